//! What other judges make one write: reads a Reversi case from standard input.

mod solution;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    let board =
        solution::apply_reversi_move(&words[3..], words[0].parse()?, words[1].parse()?, words[2].parse()?);
    print!("{}", board.join("\n") + "\n");
    Ok(())
}
