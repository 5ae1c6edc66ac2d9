// verdict: WA
// hint: a pop reaches the four diagonal neighbours and spreads no further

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
        let mut pending = vec![(row, col)];
        while let Some((row, col)) = pending.pop() {
            for (dr, dc) in DIAGONALS {
                let (r, c) = (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc));
                if r < height && c < width && board[r][c] == value {
                    board[r][c] = 0;
                    pending.push((r, c));
                }
            }
        }
        for c in 0..width {
            settle(&mut board, c);
        }
    }
    board
}

/// Moves the bubbles of one column to its bottom, keeping their order.
fn settle(board: &mut [Vec<i32>], col: usize) {
    let mut floor = board.len();
    for row in (0..board.len()).rev() {
        let bubble = std::mem::take(&mut board[row][col]);
        if bubble != 0 {
            floor -= 1;
            board[floor][col] = bubble;
        }
    }
}
