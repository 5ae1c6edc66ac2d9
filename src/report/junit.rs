//! The Junit report.

use std::io::{self, Write};

use super::Reporter;
use crate::model::Event;

pub struct Junit<W: Write> {
    out: W,
}

impl<W: Write + Send> Junit<W> {
    pub fn new(out: W) -> Self {
        Junit { out }
    }
}

impl<W: Write + Send> Reporter for Junit<W> {
    fn event(&mut self, _event: &Event) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
