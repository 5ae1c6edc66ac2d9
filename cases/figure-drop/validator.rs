//! Accepts a field with room at the top and no full row, and a figure in one piece on the floor of its box.

pub fn validate(field: &[Vec<i32>], figure: &[Vec<i32>]) -> bool {
    field[..3].iter().all(|line| !line.contains(&1))
        && field.iter().all(|line| line.contains(&0))
        && figure[2].contains(&1)
        && is_connected(figure)
}

fn is_connected(figure: &[Vec<i32>]) -> bool {
    let mut unreached: Vec<(usize, usize)> =
        (0..9).map(|k| (k / 3, k % 3)).filter(|&(r, c)| figure[r][c] == 1).collect();
    let mut pending = Vec::from_iter(unreached.pop());
    while let Some((row, col)) = pending.pop() {
        let touches = |&(r, c): &(usize, usize)| r.abs_diff(row) + c.abs_diff(col) == 1;
        pending.extend(unreached.iter().copied().filter(touches));
        unreached.retain(|block| !touches(block));
    }
    unreached.is_empty()
}
