//! What other judges make one write: reads a bubbles case from standard input.

use std::io::{BufWriter, Write};

mod solution;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let numbers = text.split_ascii_whitespace().map(str::parse).collect::<Result<Vec<i32>, _>>()?;
    let (height, width) = (numbers[0] as usize, numbers[1] as usize);
    let (cells, clicks) = numbers[2..].split_at(height * width);
    let rows = |numbers: &[i32], width| numbers.chunks(width).map(<[i32]>::to_vec).collect::<Vec<_>>();
    let mut out = BufWriter::new(std::io::stdout().lock());
    for row in solution::pop_diagonal_bubbles(rows(cells, width), &rows(clicks, 2)) {
        for (index, cell) in row.iter().enumerate() {
            write!(out, "{cell}{}", if index + 1 == width { '\n' } else { ' ' })?;
        }
    }
    Ok(out.flush()?)
}
