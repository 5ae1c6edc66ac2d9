//! Small tools for pasted text.

pub use crate::lang::declared::code::{is_name, is_name_char};

pub(super) use crate::model::regex;

/// The text with plain spaces and line ends, and without invisible characters.
pub fn clean(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\t' => Some(c),
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '\u{2212}' => Some('-'),
        '\u{ff1a}' => Some(':'),
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() => None,
        _ => Some(c),
    };
    let uncoloured = regex!(r"\x1b\[[0-9;]*m").replace_all(text, "");
    uncoloured.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// The runs of letters, digits and `_`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_name_char(c)).filter(|word| !word.is_empty())
}

pub fn mentions(text: &str, name: &str) -> bool {
    words(text).any(|word| word == name)
}

/// Each position at which `prefix` starts a word.
pub fn word_starts(text: &str, prefix: &'static str) -> impl Iterator<Item = usize> {
    text.match_indices(prefix).map(|(at, _)| at).filter(|&at| !text[..at].ends_with(char::is_alphabetic))
}

/// Whether only spaces and a heading's `#` come before `at` on its line.
pub fn starts_line(text: &str, at: usize) -> bool {
    text[..at].trim_end_matches([' ', '\t', '#']).chars().next_back().is_none_or(|c| c == '\n')
}

/// The line in which `text` starts, and what follows it.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(". "))
}

/// At most the first `limit` characters. A search that looks no further from each match takes linear time.
pub fn first_chars(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(at, _)| &text[..at])
}

/// At most the last `limit` characters.
pub fn last_chars(text: &str, limit: usize) -> &str {
    text.char_indices().nth_back(limit - 1).map_or(text, |(at, _)| &text[at..])
}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let line = split_line(text.trim()).0;
    let start = first_chars(line, 40);
    format!("{start}{}", if start.len() < line.len() { "…" } else { "" })
}

/// The text after the match of a pattern that starts with `^`.
pub fn after<'a>(pattern: &regex_lite::Regex, text: &'a str) -> Option<&'a str> {
    pattern.find(text).map(|found| &text[found.end()..])
}

/// A title in lower case with hyphens, to name a folder.
pub fn slug(title: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug = words.join("-");
    slug[..slug.floor_char_boundary(120)].trim_end_matches('-').to_owned()
}
