//! A quarter turn is two reflections: turn the matrix upside down, then mirror it in its main diagonal.

pub fn rotate(matrix: &mut [Vec<i32>]) {
    matrix.reverse();
    for row in 1..matrix.len() {
        // Splitting lets the current row and the rows above it be borrowed at once.
        let (above, rest) = matrix.split_at_mut(row);
        for (col, line) in above.iter_mut().enumerate() {
            std::mem::swap(&mut rest[0][col], &mut line[row]);
        }
    }
}
