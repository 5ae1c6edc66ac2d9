//! Walks outward from the cell in each direction, and flips the runs that end on the player's own piece.

const DIRECTIONS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn apply_reversi_move(board: &[String], row: i32, col: i32, player: char) -> Vec<String> {
    let mut grid: Vec<Vec<char>> = board.iter().map(|line| line.chars().collect()).collect();
    let opponent = if player == 'B' { 'W' } else { 'B' };
    if cell(&grid, row, col) != Some('.') {
        return board.to_vec();
    }

    let mut captured = Vec::new();
    for (dr, dc) in DIRECTIONS {
        let mut run = Vec::new();
        let (mut r, mut c) = (row + dr, col + dc);
        while cell(&grid, r, c) == Some(opponent) {
            run.push((r, c));
            (r, c) = (r + dr, c + dc);
        }
        if cell(&grid, r, c) == Some(player) {
            captured.extend(run);
        }
    }
    if captured.is_empty() {
        return board.to_vec();
    }

    grid[row as usize][col as usize] = player;
    for (r, c) in captured {
        grid[r as usize][c as usize] = player;
    }
    grid.iter().map(String::from_iter).collect()
}

/// What lies at (`r`, `c`), or `None` beyond the edge.
fn cell(grid: &[Vec<char>], r: i32, c: i32) -> Option<char> {
    grid.get(usize::try_from(r).ok()?)?.get(usize::try_from(c).ok()?).copied()
}
