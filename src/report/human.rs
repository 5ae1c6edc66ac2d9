//! The Human report.

use std::io::{self, Write};

use super::Reporter;
use crate::model::Event;

pub struct Human<W: Write> {
    out: W,
}

impl<W: Write + Send> Human<W> {
    pub fn new(out: W, _width: usize) -> Self {
        Human { out }
    }
}

impl<W: Write + Send> Reporter for Human<W> {
    fn event(&mut self, _event: &Event) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
