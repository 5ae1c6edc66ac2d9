//! Solutions' time and memory side by side.

use std::io::{self, Write};

use crate::model::{Problem, Series};

pub fn bench(out: &mut dyn Write, problem: &Problem, _series: &[Series], _width: usize) -> io::Result<()> {
    writeln!(out, "{}", super::visible(&problem.name))
}
