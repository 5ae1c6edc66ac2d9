//! Works from the far end: each of the player's pieces that is in line with the move captures what lies
//! between the two, if all of that is the opponent's. No walk can leave the board, so none checks bounds.

pub fn apply_reversi_move(board: &[String], row: i32, col: i32, player: char) -> Vec<String> {
    let before: Vec<Vec<char>> = board.iter().map(|line| line.chars().collect()).collect();
    if before[row as usize][col as usize] != '.' {
        return board.to_vec();
    }
    let opponent = if player == 'B' { 'W' } else { 'B' };
    let mut after = before.clone();

    for (r, line) in (0..).zip(&before) {
        for (c, _) in (0..).zip(line).filter(|&(_, &piece)| piece == player) {
            let (dr, dc): (i32, i32) = (r - row, c - col);
            let in_line = dr == 0 || dc == 0 || dr.abs() == dc.abs();
            let distance = dr.abs().max(dc.abs());
            let toward = |k: i32| ((row + k * dr.signum()) as usize, (col + k * dc.signum()) as usize);
            if in_line && distance > 1 && (1..distance).map(toward).all(|(r, c)| before[r][c] == opponent) {
                (0..distance).map(toward).for_each(|(r, c)| after[r][c] = player);
            }
        }
    }
    after.iter().map(String::from_iter).collect()
}
