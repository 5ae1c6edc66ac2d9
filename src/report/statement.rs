//! A problem's statement, from Markdown to the terminal.

use std::io::{self, Write};

pub fn statement(out: &mut dyn Write, markdown: &str, _width: usize) -> io::Result<()> {
    markdown.lines().try_for_each(|line| writeln!(out, "{}", super::visible(line)))
}
