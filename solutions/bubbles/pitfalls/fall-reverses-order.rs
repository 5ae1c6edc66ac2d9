// verdict: WA
// hint: the bubbles of a column keep their order as they fall

const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn pop_diagonal_bubbles(mut board: Vec<Vec<i32>>, operations: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (height, width) = (board.len(), board[0].len());
    for operation in operations {
        let (row, col) = (operation[0] as usize, operation[1] as usize);
        let value = board[row][col];
        if value == 0 {
            continue;
        }
        board[row][col] = 0;
        for (dr, dc) in DIAGONALS {
            // A step off the top or the left wraps to a huge index, which fails the same test.
            let (r, c) = (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc));
            if r < height && c < width && board[r][c] == value {
                board[r][c] = 0;
            }
        }
        for c in 0..width {
            settle(&mut board, c);
        }
    }
    board
}

/// Moves the bubbles of one column to its bottom.
fn settle(board: &mut [Vec<i32>], col: usize) {
    let bubbles: Vec<i32> = board.iter().map(|line| line[col]).filter(|&bubble| bubble != 0).collect();
    for (level, line) in board.iter_mut().rev().enumerate() {
        line[col] = bubbles.get(level).copied().unwrap_or(0);
    }
}
