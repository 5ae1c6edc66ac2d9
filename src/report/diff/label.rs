//! The text of one value, written so that different values never look alike.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::model::Value;
use crate::report::text::clip;

const SPACE: char = '␣';

/// A value as a board shows it: characters bare, and a space as something one can see.
pub fn cell(value: &Value) -> String {
    match value {
        Value::Char(' ') => SPACE.to_string(),
        Value::Char(SPACE) => SPACE.escape_unicode().to_string(),
        Value::Char(c @ ('\'' | '"' | '\\')) => c.to_string(),
        Value::Char(c) if c.width() == Some(0) => c.escape_unicode().to_string(),
        Value::Char(c) => c.escape_debug().to_string(),
        _ => value.to_string(),
    }
}

/// A character as it is written inside a string literal.
pub fn letter(value: &Value) -> String {
    match value {
        Value::Char('\'') => "'".to_owned(),
        Value::Char(c) => c.escape_debug().to_string(),
        _ => value.to_string(),
    }
}

/// `text` in at most `width` columns, cropped so that the place where it parts from `other` shows.
pub fn contrast(text: &str, other: &str, width: usize) -> String {
    let shared = text.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum();
    let (head, tail) = text.split_at(shared);
    let tail = unmistakable(tail);
    let fits = head.width() + tail.width().max(unmistakable(&other[shared..]).width()) <= width;
    if fits || head.width() <= width / 3 {
        return clip(&format!("{head}{tail}"), width);
    }
    let context = head.char_indices().rev().take(width / 5).last().map_or(shared, |(at, _)| at);
    clip(&format!("…{}{tail}", &head[context..]), width)
}

/// Escapes the first character if it might be mistaken for another, as Cyrillic `а` is for `a`.
fn unmistakable(text: &str) -> String {
    let mut rest = text.chars();
    match rest.next() {
        Some(c) if !is_distinctive(c) => format!("{}{}", c.escape_unicode(), rest.as_str()),
        _ => text.to_owned(),
    }
}

/// ASCII, accented Latin letters, shapes and game pieces, common ideographs, and emoji.
fn is_distinctive(c: char) -> bool {
    matches!(c, '\0'..='\u{7f}' | 'À'..='ÿ' | SPACE | '■'..='⛿' | '\u{4e00}'..='\u{9fff}' | '🌀'..='🫸')
}
