//! Warnings and errors, laid out as rustc's are.

use std::io::{self, Write};

use crate::model::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

pub fn diagnostic(out: &mut dyn Write, _: Severity, diagnostic: &Diagnostic, _: usize) -> io::Result<()> {
    writeln!(out, "{}", super::visible(&diagnostic.to_string()))
}
