//! Walks straight ahead, and turns right whenever the next cell is off the matrix or already visited.

pub fn spiral_order(matrix: &[Vec<i32>]) -> Vec<i32> {
    let (height, width) = (matrix.len(), matrix[0].len());
    let mut visited = vec![vec![false; width]; height];
    let mut order = Vec::new();
    let (mut row, mut col) = (0, 0);
    let (mut dr, mut dc) = (0, 1);
    for _ in 0..height * width {
        order.push(matrix[row][col]);
        visited[row][col] = true;
        // A step off the top or the left wraps to a huge index, which fails the same test.
        let (r, c) = (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc));
        if r >= height || c >= width || visited[r][c] {
            (dr, dc) = (dc, -dr);
        }
        (row, col) = (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc));
    }
    order
}
