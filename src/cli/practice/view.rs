//! Lays the screen out: a heading, a page that scrolls, a note, and the keys.

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::report::style::{ACCENT, BOLD, DIM, PLAIN};
use crate::report::{Line, clip};

/// The rows that are not the page's.
const FRAME_ROWS: usize = 4;

/// Styled text, and how far it is scrolled.
#[derive(Default)]
pub struct Page {
    pub text: Vec<u8>,
    /// The first row that is shown. `None` follows the end, as a terminal does.
    pub top: Option<usize>,
    /// The first row that was shown last, and how many there was room for.
    shown: (usize, usize),
}

impl Page {
    pub fn from_top(text: Vec<u8>) -> Page {
        Page { text, top: Some(0), ..Page::default() }
    }

    pub fn following(text: Vec<u8>) -> Page {
        Page { text, ..Page::default() }
    }

    pub fn scroll(&mut self, rows: isize) {
        self.top = Some(self.shown.0.saturating_add_signed(rows));
    }

    pub fn turn(&mut self, pages: isize) {
        self.scroll(pages * (self.shown.1.cast_signed() - 1).max(1));
    }
}

pub struct View<'a> {
    pub title: &'a str,
    pub file: &'a str,
    pub clock: String,
    pub page: &'a mut Page,
    /// What Tab shows.
    pub other_page: &'a str,
    pub note: &'a str,
    pub keys: &'a [(&'a str, &'a str)],
}

impl View<'_> {
    pub fn rows(self, (width, height): (usize, usize)) -> Vec<String> {
        let room = height.saturating_sub(FRAME_ROWS).max(1);
        let text = String::from_utf8_lossy(&self.page.text);
        let mut body: Vec<String> = text.trim_end().lines().flat_map(|line| broken(line, width)).collect();
        let last_top = body.len().saturating_sub(room);
        let top = self.page.top.map_or(last_top, |top| top.min(last_top));
        self.page.shown = (top, room);
        body.resize(body.len().max(room), String::new());

        let file = clip(self.file, width.saturating_sub(self.clock.width() + 12));
        let title = clip(self.title, width.saturating_sub(self.clock.width() + file.width() + 4));
        let mut heading = Line::new(BOLD, &title).with(DIM, &format!("  {file}"));
        heading.pad(width.saturating_sub(self.clock.width()));
        let hidden = [("↑", top), ("↓", last_top - top)].into_iter().filter(|(_, rows)| *rows > 0);
        let hidden: String = hidden.map(|(arrow, rows)| format!(" {arrow} {rows} more ──")).collect();
        let rule = format!("── Tab: {} ──{hidden}", self.other_page);
        let mut keys = Line::default();
        for (key, label) in self.keys {
            keys = keys.with(ACCENT.bold(), key).with(PLAIN, &format!(" {label}  "));
        }

        let first_row = |line: Line| broken(line.as_str(), width).swap_remove(0);
        let plain = |style: Style, text: &str| first_row(Line::new(style, text));
        let mut rows = vec![first_row(heading.with(PLAIN, &self.clock))];
        rows.extend(body.drain(top..top + room));
        rows.extend([plain(DIM, &(rule + &"─".repeat(width))), plain(BOLD, &clip(self.note, width))]);
        rows.push(first_row(keys));
        rows.truncate(height);
        rows
    }
}

/// A styled line as rows of at most `width` columns. Each row starts in the style that the last one ended in.
fn broken(line: &str, width: usize) -> Vec<String> {
    let (mut rows, mut row, mut used) = (Vec::new(), String::new(), 0);
    let mut styles = String::new();
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        if letter == '\x1b' {
            let style = format!("\x1b{}m", letters.by_ref().take_while(|c| *c != 'm').collect::<String>());
            styles = if style == "\x1b[0m" { String::new() } else { styles + &style };
            row += &style;
            continue;
        }
        let columns = letter.width().unwrap_or(0);
        // The whole of a word goes to the next row, if it fits there.
        let starts_word = letter != ' ' && row.ends_with(' ');
        let rest_of_word = letters.as_str().split([' ', '\x1b']).next().filter(|_| starts_word);
        let rest_of_word = rest_of_word.map(str::width).filter(|&rest| rest < width / 2).unwrap_or(0);
        if used + columns + rest_of_word > width {
            rows.push(std::mem::replace(&mut row, styles.clone()));
            used = 0;
        }
        row.push(letter);
        used += columns;
    }
    rows.push(row);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_keeps_its_style_on_the_next_row() {
        assert_eq!(broken("a\x1b[1mb日c\x1b[0md", 3), ["a\x1b[1mb", "\x1b[1m日c\x1b[0m", "d"]);
    }

    #[test]
    fn a_long_line_is_broken_between_words() {
        assert_eq!(broken("an input whose row", 12), ["an input ", "whose row"]);
    }

    #[test]
    fn the_screen_fits_any_window() {
        for (width, height) in [(80, 24), (200, 60), (30, 6), (2, 1)] {
            let mut page = Page { text: "wide ".repeat(900).into_bytes(), ..Page::default() };
            let long = "long ".repeat(60);
            let (title, file, note) = (&long[..], &long[..], &long[..]);
            let keys = [("s", "submit"); 30];
            let view = View {
                title,
                file,
                clock: "1:00".into(),
                page: &mut page,
                other_page: "result",
                note,
                keys: &keys,
            };
            let rows = view.rows((width, height));
            assert_eq!(rows.len(), height);
            assert!(rows.iter().all(|row| anstream::adapter::strip_str(row).to_string().width() <= width));
        }
    }
}
