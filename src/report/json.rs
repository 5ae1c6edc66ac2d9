//! The Json report.

use std::io::{self, Write};

use super::Reporter;
use crate::model::Event;

pub struct Json<W: Write> {
    out: W,
}

impl<W: Write + Send> Json<W> {
    pub fn new(out: W, _seed: Option<u64>) -> Self {
        Json { out }
    }
}

impl<W: Write + Send> Reporter for Json<W> {
    fn event(&mut self, _event: &Event) -> io::Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
