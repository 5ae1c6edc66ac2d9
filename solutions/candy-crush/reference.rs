//! Each round marks every three equal candies in a line, and only then clears them and lets the rest fall.
//!
//! A longer run is covered by its overlapping threes, so it needs no rule of its own.

pub fn candy_crush(mut board: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    loop {
        let crushed = cells_in_runs(&board);
        if crushed.is_empty() {
            return board;
        }
        for (row, col) in crushed {
            board[row][col] = 0;
        }
        for col in 0..board[0].len() {
            let mut candies: Vec<i32> = board.iter().map(|line| line[col]).filter(|&c| c != 0).collect();
            for line in board.iter_mut().rev() {
                line[col] = candies.pop().unwrap_or(0);
            }
        }
    }
}

fn cells_in_runs(board: &[Vec<i32>]) -> Vec<(usize, usize)> {
    let candy_at = |&(r, c): &(usize, usize)| board.get(r)?.get(c);
    let mut cells = Vec::new();
    for (r, line) in board.iter().enumerate() {
        for (c, candy) in line.iter().enumerate().filter(|&(_, &candy)| candy != 0) {
            for three in [[(r, c), (r, c + 1), (r, c + 2)], [(r, c), (r + 1, c), (r + 2, c)]] {
                if three.iter().all(|cell| candy_at(cell) == Some(candy)) {
                    cells.extend(three);
                }
            }
        }
    }
    cells
}
