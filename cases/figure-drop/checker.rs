//! Accepts any column at which the figure completes a row, and -1 only when there is none.
//!
//! It replays the drop, as the statement's rule is written, although no valid input has two such columns.

pub fn check(field: &[Vec<i32>], figure: &[Vec<i32>], expected: i32, actual: i32) -> bool {
    match usize::try_from(actual) {
        Ok(left) => left <= field[0].len() - 3 && completes_a_row(field, figure, left),
        Err(_) => actual == -1 && expected == -1,
    }
}

fn completes_a_row(field: &[Vec<i32>], figure: &[Vec<i32>], left: usize) -> bool {
    let blocks: Vec<(usize, usize)> =
        (0..9).map(|k| (k / 3, k % 3)).filter(|&(r, c)| figure[r][c] == 1).collect();
    let fits =
        |top: usize| blocks.iter().all(|&(r, c)| field.get(top + r).is_some_and(|line| line[left + c] == 0));
    let mut top = 0;
    while fits(top + 1) {
        top += 1;
    }

    let mut rows = field[top..top + 3].to_vec();
    for &(r, c) in &blocks {
        rows[r][left + c] = 1;
    }
    rows.iter().any(|line| !line.contains(&0))
}
