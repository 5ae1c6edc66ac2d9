//! Seeded inputs that obey a problem's constraints, and shrinking of those that fail.

use std::time::Instant;

use crate::model::{Constraints, Diagnostic, Problem, Value};

/// The most scalars and characters that one generated input holds.
pub const MAX_VALUES: usize = 2_000_000;

pub struct Generator<'a> {
    constraints: &'a Constraints,
}

impl<'a> Generator<'a> {
    pub fn new(
        _problem: &'a Problem,
        constraints: &'a Constraints,
        _max_len: Option<usize>,
    ) -> Result<Self, Diagnostic> {
        Ok(Generator { constraints })
    }

    pub fn input(&self, _seed: u64, _index: u64, _scale: f64) -> Option<Vec<Value>> {
        None
    }

    pub fn sized(&self, _seed: u64, _len: usize) -> Option<Vec<Value>> {
        None
    }
}

/// The scale of the `index`-th input of an open-ended search.
pub fn schedule(_index: u64) -> f64 {
    0.0
}

pub fn shrink(
    _problem: &Problem,
    _constraints: &Constraints,
    input: Vec<Value>,
    _deadline: Instant,
    _fails: &mut dyn FnMut(&[Value]) -> bool,
) -> Vec<Value> {
    input
}
