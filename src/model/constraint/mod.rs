//! Constraint lines, read as statements print them.

use super::{Signature, Value};

#[derive(Debug, Default)]
pub struct Constraints {
    unread: Vec<Unread>,
}

/// A line that was not understood, or only in part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub line: usize,
    pub text: String,
    pub reason: String,
}

/// The line that an input breaks, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub line: usize,
    pub text: String,
    pub detail: String,
}

/// A bound that no recorded input reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreached {
    pub line: usize,
    pub text: String,
    pub detail: String,
}

/// Which bounds a set of inputs reaches.
#[derive(Debug)]
pub struct Coverage<'a> {
    constraints: &'a Constraints,
}

impl Coverage<'_> {
    pub fn record(&mut self, _input: &[Value]) {}

    pub fn unreached(&self) -> Vec<Unreached> {
        Vec::new()
    }
}

impl Constraints {
    pub fn parse(lines: &[String], _signature: &Signature) -> Self {
        let unread = |(line, text): (usize, &String)| Unread {
            line,
            text: text.clone(),
            reason: "no grammar yet".into(),
        };
        Constraints { unread: lines.iter().enumerate().map(unread).collect() }
    }

    pub fn unread(&self) -> &[Unread] {
        &self.unread
    }

    pub fn check(&self, _input: &[Value]) -> Result<(), Violation> {
        Ok(())
    }

    pub fn coverage(&self) -> Coverage<'_> {
        Coverage { constraints: self }
    }
}
