//! Keeps no grid, only a sorted list of the bubbles: a pop filters the list, and a fall renumbers its rows.

/// The order of the fields is the order of the list: by column, then from the top down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bubble {
    col: i32,
    row: i32,
    value: i32,
}

pub fn pop_diagonal_bubbles(board: Vec<Vec<i32>>, operations: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut bubbles: Vec<Bubble> = (0..)
        .zip(&board)
        .flat_map(|(row, line)| (0..).zip(line).map(move |(col, &value)| Bubble { col, row, value }))
        .filter(|bubble| bubble.value != 0)
        .collect();
    bubbles.sort_unstable();

    for operation in operations {
        let target = (operation[1], operation[0]);
        let Ok(index) = bubbles.binary_search_by_key(&target, |b| (b.col, b.row)) else { continue };
        let hit = bubbles[index];
        bubbles.retain(|b| {
            let offset = (b.row.abs_diff(hit.row), b.col.abs_diff(hit.col));
            b.value != hit.value || !matches!(offset, (0, 0) | (1, 1))
        });
        for column in bubbles.chunk_by_mut(|a, b| a.col == b.col) {
            let top = (board.len() - column.len()) as i32;
            (top..).zip(column).for_each(|(row, bubble)| bubble.row = row);
        }
    }

    let mut result = vec![vec![0; board[0].len()]; board.len()];
    for bubble in bubbles {
        result[bubble.row as usize][bubble.col as usize] = bubble.value;
    }
    result
}
