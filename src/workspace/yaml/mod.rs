//! Reads and writes YAML. No other module knows which crate parses it.

mod case;
mod context;
mod lift;
mod picture;
mod pieces;
mod problem;
mod value;
mod write;

pub use case::{Written, cases, place_of_case};
pub use context::place;
pub use pieces::{Piece, pieces};
pub use problem::problem;
pub use write::{write_case, write_problem};

pub const MAX_PROBLEM_BYTES: u64 = 1 << 20;
/// The most values in one case, or in one document that cannot be read in pieces.
const MAX_VALUES: usize = 5_000_000;

#[cfg(test)]
mod tests;
