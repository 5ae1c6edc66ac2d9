//! Builds the field around the figure, because a random field hardly ever has a row that one drop completes.
//!
//! It drops the figure at a few columns and fills a row around each landing. Later rows and stray blocks
//! spoil some of the earlier landings, which gives the near misses.

type Grid = Vec<Vec<i32>>;

pub fn generate(seed: i64, size: i32) -> (Grid, Grid) {
    let mut random = Random(seed as u64);
    let longest = size.clamp(3, 100) as usize;
    // Only the rows below the top three can hold anything, so short fields are seldom worth trying.
    let shortest = if random.chance(90) { longest.min(5) } else { 3 };
    let (height, width) = (random.side(shortest, longest), random.side(3, longest));
    let figure = grow_figure(&mut random);

    let mut field = vec![vec![0; width]; height];
    let (surface, density) = (random.between(3, height), random.between(0, 90));
    for line in &mut field[surface..] {
        line.fill_with(|| i32::from(random.chance(density)));
        line[random.between(0, width - 1)] = 0;
    }
    for _ in 0..random.between(1, 4) {
        fill_a_row(&mut field, &figure, &mut random);
    }
    if height > 3 && random.chance(40) {
        let line = &mut field[random.between(3, height - 1)];
        let col = random.between(0, width - 1);
        if line.iter().filter(|&&cell| cell == 0).count() > 1 || line[col] == 1 {
            line[col] ^= 1;
        }
    }
    (field, figure)
}

/// A random walk from the bottom row, which keeps the figure in one piece.
fn grow_figure(random: &mut Random) -> Grid {
    let mut figure = vec![vec![0; 3]; 3];
    let mut at = [2, random.between(0, 2)];
    for _ in 0..random.between(1, 20) {
        figure[at[0]][at[1]] = 1;
        let axis = random.between(0, 1);
        at[axis] = if at[axis] == 1 { 2 * random.between(0, 1) } else { 1 };
    }
    figure
}

/// Drops the figure somewhere, and fills one of the rows that it lands in, all but the figure's own cells.
fn fill_a_row(field: &mut Grid, figure: &Grid, random: &mut Random) {
    let left = random.between(0, field[0].len() - 3);
    let fits = |top: usize| {
        top + 3 <= field.len() && (0..9).all(|k| figure[k / 3][k % 3] & field[top + k / 3][left + k % 3] == 0)
    };
    let top = (1..field.len()).take_while(|&top| fits(top)).count();
    let rows: Vec<usize> = (0..3).filter(|&r| top + r >= 3 && figure[r].contains(&1)).collect();
    if rows.is_empty() {
        return;
    }
    let r = rows[random.between(0, rows.len() - 1)];
    field[top + r].fill(1);
    for (cell, block) in field[top + r][left..].iter_mut().zip(&figure[r]) {
        *cell = 1 - block;
    }
}

/// SplitMix64, so that a seed gives the same input on every machine.
struct Random(u64);

impl Random {
    /// A number from `low` to `high`, both included.
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as usize
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.between(0, 99) < percent
    }

    /// A length from `low` to `high`; often `high` itself, so that the largest boards come up.
    fn side(&mut self, low: usize, high: usize) -> usize {
        if self.chance(30) {
            high
        } else {
            self.between(low, high)
        }
    }
}
