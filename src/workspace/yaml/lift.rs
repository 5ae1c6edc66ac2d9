//! Takes large pictures of numbers out of the text before it is parsed.
//!
//! The parser copies a block one character at a time, which costs more than reading its numbers.
//! Each picture leaves a marker. Unless the reading then succeeds and meets every marker as a
//! board of numbers, the caller reads the original text instead, so this never changes a result.

use std::cell::Cell;

const MIN_BYTES: usize = 2048;
const MARKER: char = '\u{e000}';

#[derive(Default)]
pub struct Lifted<'a> {
    pictures: Vec<(&'a str, Cell<bool>)>,
}

impl<'a> Lifted<'a> {
    /// The text with markers in place of its large pictures, if it has any.
    pub fn from(text: &'a str) -> Option<(String, Self)> {
        // An alias could lead to a marker as well, and read it as text.
        if text.len() < MIN_BYTES || text.contains(MARKER) || text.contains('*') {
            return None;
        }
        let (mut rest, mut marked, mut pictures) = (text, String::new(), Vec::new());
        while let Some(at) = rest.find(": |\n") {
            let (head, body) = rest.split_at(at + 4);
            let indent = &body[..body.len() - body.trim_start_matches(' ').len()];
            // No early exit, so that the compiler can check many bytes at once.
            let is_numbers = |row: &str| {
                row.bytes().fold(true, |all, b| all & (b.is_ascii_digit() | matches!(b, b' ' | b'-' | b'\n')))
            };
            let is_row = |row: &&str| !indent.is_empty() && row.starts_with(indent) && is_numbers(row);
            let length: usize = body.split_inclusive('\n').take_while(is_row).map(str::len).sum();
            marked += head;
            rest = body;
            if length >= MIN_BYTES {
                marked += &format!("{indent}{MARKER}{}\n", pictures.len());
                pictures.push((&body[..length], Cell::new(false)));
                rest = &body[length..];
            }
        }
        (!pictures.is_empty()).then(|| (marked + rest, Lifted { pictures }))
    }

    /// The picture, still indented, that `text` is the marker of.
    pub fn take(&self, text: &str) -> Option<&'a str> {
        let (picture, is_taken) = self.pictures.get(text.strip_prefix(MARKER)?.parse::<usize>().ok()?)?;
        is_taken.set(true);
        Some(picture)
    }

    pub fn is_all_taken(&self) -> bool {
        self.pictures.iter().all(|(_, is_taken)| is_taken.get())
    }
}
