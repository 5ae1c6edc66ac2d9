//! Turns the box first, then lets each column's stones drop to the lowest free cell above an obstacle.

pub fn rotate_the_box(box_grid: &[Vec<char>]) -> Vec<Vec<char>> {
    let mut turned: Vec<Vec<char>> =
        (0..box_grid[0].len()).map(|col| box_grid.iter().rev().map(|line| line[col]).collect()).collect();
    for col in 0..box_grid.len() {
        settle(&mut turned, col);
    }
    turned
}

fn settle(grid: &mut [Vec<char>], col: usize) {
    // The row of whatever the next stone will land on.
    let mut support = grid.len();
    for row in (0..grid.len()).rev() {
        match grid[row][col] {
            '*' => support = row,
            '#' => {
                support -= 1;
                grid[row][col] = '.';
                grid[support][col] = '#';
            }
            _ => {}
        }
    }
}
