//! Keeps each column as a stack, bottom first, so that gravity is just dropping the zeros from it.
//!
//! The stacks start with their zeros in place, because bubbles may float until the first pop.

pub fn pop_diagonal_bubbles(board: Vec<Vec<i32>>, operations: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (height, width) = (board.len(), board[0].len());
    let mut stacks: Vec<Vec<i32>> =
        (0..width).map(|col| board.iter().rev().map(|line| line[col]).collect()).collect();
    let mut settled = false;

    for operation in operations {
        let (level, col) = (height - 1 - operation[0] as usize, operation[1] as usize);
        let Some(&value) = stacks[col].get(level).filter(|&&value| value != 0) else { continue };
        stacks[col][level] = 0;
        for side in [col.wrapping_sub(1), col + 1] {
            for near in [level.wrapping_sub(1), level + 1] {
                match stacks.get_mut(side).and_then(|stack| stack.get_mut(near)) {
                    Some(bubble) if *bubble == value => *bubble = 0,
                    _ => {}
                }
            }
        }
        // After the first fall, only the three columns of a pop can have gaps.
        let loose = if settled { col.saturating_sub(1)..width.min(col + 2) } else { 0..width };
        for stack in &mut stacks[loose] {
            stack.retain(|&bubble| bubble != 0);
        }
        settled = true;
    }

    let line = |level| stacks.iter().map(|stack| stack.get(level).copied().unwrap_or(0)).collect();
    (0..height).rev().map(line).collect()
}
