//! Seeded inputs that obey a problem's constraints, and shrinking of those that fail.
//!
//! The rules become ranges (`space`), within which an input's sizes are chosen (`sizes`). It is then filled
//! with patterns (`fill`, `paint`) and edited until it obeys every rule (`mend`).

mod domain;
mod draft;
mod fill;
mod generator;
mod geometry;
mod interval;
mod mend;
mod network;
mod paint;
mod shrink;
mod sizes;
mod space;
#[cfg(test)]
mod tests;

pub use generator::Generator;
pub use shrink::shrink;
pub use sizes::schedule;

/// The most scalars and characters that one generated input holds.
pub const MAX_VALUES: usize = 2_000_000;
