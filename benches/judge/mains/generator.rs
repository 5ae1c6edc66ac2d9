//! What other judges make one write for a stress test: a Reversi case of up to 8x8, from a seed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut state: u64 = std::env::args().nth(1).ok_or("no seed")?.parse()?;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let (height, width) = (1 + below(8), 1 + below(8));
    let mut text = format!("{} {} {}\n", below(height), below(width), ['B', 'W'][below(2)]);
    for _ in 0..height {
        text.extend((0..width).map(|_| ['.', 'B', 'W'][below(3)]).chain(['\n']));
    }
    print!("{text}");
    Ok(())
}
