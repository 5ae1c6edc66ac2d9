//! Lays mines and then plays some safe clicks, so that every board is one that a game can reach.

pub fn generate(seed: i64, size: i32) -> (Vec<Vec<char>>, Vec<i32>) {
    let mut random = Random(seed as u64);
    let longest = size.clamp(1, 50) as usize;
    let (height, width) = (random.side(1, longest), random.side(1, longest));
    // Few mines make wide openings; many make the high digits.
    let density = [1, 4, 8, 15, 30, 80][random.between(0, 5)];
    let mut board: Vec<Vec<char>> = (0..height)
        .map(|_| (0..width).map(|_| if random.chance(density) { 'M' } else { 'E' }).collect())
        .collect();

    // Mostly a safe click, since one on a mine tests little.
    let click = (random.between(0, height - 1), random.between(0, width - 1));
    if random.chance(80) {
        board[click.0][click.1] = 'E';
    }

    for _ in 0..random.between(0, height + width) {
        let mut next = board.clone();
        open(&mut next, random.between(0, height - 1), random.between(0, width - 1));
        // An earlier click must leave the final one a closed cell to land on.
        if next[click.0][click.1] == board[click.0][click.1] {
            board = next;
        }
    }
    (board, vec![click.0 as i32, click.1 as i32])
}

/// Plays one click, unless the cell is a mine or is already open.
fn open(board: &mut [Vec<char>], row: usize, col: usize) {
    let mut pending = vec![(row, col)];
    while let Some((row, col)) = pending.pop() {
        if board[row][col] == 'E' {
            let mines = around(board, row, col).filter(|&(r, c)| board[r][c] == 'M').count();
            board[row][col] = char::from(b"B12345678"[mines]);
            if mines == 0 {
                pending.extend(around(board, row, col));
            }
        }
    }
}

/// The cell and its neighbours, as far as they are on the board.
fn around(board: &[Vec<char>], row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
    let span = |at: usize, len: usize| at.saturating_sub(1)..len.min(at + 2);
    let cols = span(col, board[0].len());
    span(row, board.len()).flat_map(move |r| cols.clone().map(move |c| (r, c)))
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
