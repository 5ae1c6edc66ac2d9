//! Plays the minutes one by one, each from a copy of the last, until all is rotten or nothing changes.

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
    let mut minutes = 0;
    while grid.iter().flatten().any(|&cell| cell == FRESH) {
        let next = after_a_minute(&grid);
        if next == grid {
            return -1;
        }
        grid = next;
        minutes += 1;
    }
    minutes
}

fn after_a_minute(grid: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let is_rotten = |(r, c): (usize, usize)| grid.get(r).and_then(|line| line.get(c)) == Some(&ROTTEN);
    let mut next = grid.to_vec();
    for (r, line) in next.iter_mut().enumerate() {
        for (c, cell) in line.iter_mut().enumerate() {
            let beside = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            if *cell == FRESH && beside.into_iter().any(is_rotten) {
                *cell = ROTTEN;
            }
        }
    }
    next
}
