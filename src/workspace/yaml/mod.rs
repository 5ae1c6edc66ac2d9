//! Reads and writes YAML. No other module knows which crate parses it.

mod adopted;
mod calls;
mod case;
mod compact;
mod context;
mod literal;
mod nodes;
mod numbers;
mod picture;
mod pieces;
mod problem;
mod program;
mod runs;
mod scalar;
mod scan;
mod value;
mod write;

use serde::de::DeserializeOwned;

use crate::model::Diagnostic;

pub use adopted::{AdoptedFile, AdoptedRole, adopted_files, write_adopted_file};
pub use case::{ParsedCase, ParsedPiece, cases, place_of_case};
pub use context::place;
pub use pieces::{Piece, pieces};
pub use problem::{Definition, problem};
pub use write::{text as write_text, write_case, write_key, write_problem};

pub const MAX_PROBLEM_BYTES: u64 = 1 << 20;

/// Reads a small file of settings. `shape` says what it holds, for a fault that has no better help.
pub fn settings<T: DeserializeOwned>(text: &str, shape: &str) -> Result<T, Diagnostic> {
    serde_yaml::from_str(text).map_err(|error| {
        let diagnostic = context::Context::new(text).explain(&error, text, 0).diagnostic;
        if diagnostic.help.is_some() { diagnostic } else { diagnostic.help(shape) }
    })
}

#[cfg(test)]
mod tests;
