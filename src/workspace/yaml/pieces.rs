//! Cuts a file into pieces that parse on their own, and refuses what the parser would choke on.
//!
//! The parser holds a whole document's events in memory, at about a hundred bytes each, and takes
//! quadratic time over nested brackets. This scan knows just enough YAML to prevent both.

use std::collections::HashSet;
use std::ops::Range;

use super::context::QUOTE_IT;
use super::{MAX_VALUES, place};
use crate::model::Diagnostic;

const PIECE_BYTES: usize = 32 << 10;
const MAX_NESTING: usize = 64;

#[derive(Debug)]
pub struct Piece {
    pub range: Range<usize>,
    /// Whether it is cut from inside a `[...]` list, and so lacks the opening and the closing bracket.
    pub lacks: (bool, bool),
}

impl Piece {
    pub fn len(&self) -> usize {
        self.range.len()
    }
}

/// A place where one case ends and another starts.
struct Cut {
    at: usize,
    /// Whether a comma of the outermost `[...]` list is there.
    is_comma: bool,
    /// The number of values before it.
    values: usize,
}

#[derive(Default)]
struct Scan<'a> {
    cuts: Vec<Cut>,
    values: usize,
    depth: usize,
    /// The quote that is open, if one is.
    quote: Option<u8>,
    /// The indentation of the line that opened the block scalar that we are in.
    block: Option<usize>,
    document: Document<'a>,
}

#[derive(Default)]
struct Document<'a> {
    /// How many cuts came before it.
    first_cut: usize,
    /// Its first character: `-` or `[` if it is a list of cases.
    opener: Option<u8>,
    anchors: HashSet<&'a str>,
    repeated_anchor: Option<(&'a str, usize)>,
    has_alias: bool,
}

/// At least one piece. An error, if there is one, comes last.
pub fn pieces(text: &str) -> Vec<Result<Piece, Diagnostic>> {
    let mut scan = Scan::default();
    if let Err((at, error)) = scan.file(text) {
        return vec![Err(error.at(Some(place(text, at))))];
    }
    let (mut pieces, mut start, mut after_comma, mut values) = (Vec::new(), 0, false, 0);
    for cut in scan.cuts.iter().chain([&Cut { at: text.len(), is_comma: false, values: scan.values }]) {
        if cut.at < text.len() && cut.at < start + PIECE_BYTES {
            continue;
        }
        if cut.values - values > MAX_VALUES {
            let error = Diagnostic::new("what starts here has more than the limit of 5 million values")
                .at(Some(place(text, start)));
            pieces.push(Err(error.help("draw large boards as pictures, and put `---` between cases")));
            break;
        }
        pieces.push(Ok(Piece { range: start..cut.at, lacks: (after_comma, cut.is_comma) }));
        (start, after_comma, values) = (cut.at + usize::from(cut.is_comma), cut.is_comma, cut.values);
    }
    pieces
}

type Refusal = (usize, Diagnostic);

impl<'a> Scan<'a> {
    fn file(&mut self, text: &'a str) -> Result<(), Refusal> {
        let (mut at, mut has_directive) = (0, false);
        // The indentation and the length of the first row of the block that we are in.
        let mut first_row = None;
        for line in text.split_inclusive('\n') {
            let content = line.trim_start_matches(' ');
            let indent = line.len() - content.len();
            let starts_with_word = |word: &str| {
                content
                    .strip_prefix(word)
                    .is_some_and(|rest| rest.starts_with([' ', '\n']) || rest.is_empty())
            };
            let is_stray = |(row_indent, length)| indent < row_indent && content.trim_end().len() == length;
            if content.starts_with('#')
                && first_row.is_some_and(is_stray)
                && !content.trim_end().contains(' ')
            {
                let error =
                    Diagnostic::new("YAML would drop this row as a comment, since it is indented less");
                return Err((at + indent, error.help("line it up with the rows above")));
            }
            if indent == 0 && starts_with_word("---") {
                self.end_document()?;
                if !std::mem::take(&mut has_directive) {
                    self.cuts.push(Cut { at, is_comma: false, values: self.values });
                }
                (self.document.first_cut, first_row) = (self.cuts.len(), None);
                self.line(&line[3..], at + 3, 0)?;
            } else if content != "\n" && self.block.is_some_and(|parent| indent > parent) {
                first_row.get_or_insert((indent, content.trim_end().len()));
            } else if content != "\n" {
                (self.block, first_row) = (None, None);
                has_directive |= line.starts_with('%');
                let is_outermost = indent == 0 && self.depth == 0 && self.quote.is_none();
                if is_outermost && self.document.opener == Some(b'-') && starts_with_word("-") {
                    self.cuts.push(Cut { at, is_comma: false, values: self.values });
                }
                self.line(line, at, indent)?;
            }
            at += line.len();
        }
        self.end_document()
    }

    fn end_document(&mut self) -> Result<(), Refusal> {
        (self.depth, self.quote, self.block) = (0, None, None);
        let document = std::mem::take(&mut self.document);
        if document.has_alias {
            self.cuts.truncate(document.first_cut);
            // The parser would resolve such aliases to the wrong definition.
            if let Some((name, at)) = document.repeated_anchor {
                return Err((
                    at,
                    Diagnostic::new(format!("the anchor `&{name}` is defined twice"))
                        .help("give each anchor its own name"),
                ));
            }
        }
        Ok(())
    }

    fn line(&mut self, line: &'a str, start: usize, mut indent: usize) -> Result<(), Refusal> {
        let bytes = line.as_bytes();
        // Quotes, brackets and the rest mean something only where a value can start.
        let (mut index, mut at_value) = (0, true);
        self.values += 1;
        while let Some(&byte) = bytes.get(index) {
            index += 1;
            if let Some(quote) = self.quote {
                if (byte == b'\\' && quote == b'"')
                    || (byte == b'\'' && quote == byte && bytes.get(index) == Some(&byte))
                {
                    index += 1;
                } else if byte == quote {
                    self.quote = None;
                }
                continue;
            }
            let before_blank = bytes.get(index).is_none_or(u8::is_ascii_whitespace);
            match byte {
                b' ' | b'\t' | b'\n' => continue,
                b'#' if index == 1 || bytes[index - 2].is_ascii_whitespace() => {
                    if self.depth > 0 && !before_blank {
                        return Err((
                            start + index - 1,
                            Diagnostic::new("YAML would drop this as a comment").help(QUOTE_IT),
                        ));
                    }
                    break;
                }
                b'!' if at_value && bytes.get(index) != Some(&b'!') => {
                    return Err((
                        start + index - 1,
                        Diagnostic::new("YAML would drop this as a tag").help(QUOTE_IT),
                    ));
                }
                b'|' | b'>' if at_value && self.depth == 0 => {
                    self.block = Some(indent);
                    break;
                }
                b'&' | b'*' | b'!' if at_value => {
                    let name = line[index..].split([' ', '\n', ',', ']', '}']).next().unwrap_or_default();
                    self.document.has_alias |= byte == b'*';
                    if byte == b'&' && !self.document.anchors.insert(name) {
                        self.document.repeated_anchor.get_or_insert((name, start + index - 1));
                    }
                    index += name.len();
                }
                b'-' if at_value && before_blank => {
                    // In `- key: |` the block belongs to the key, but in `- |` to the dash.
                    let rest = line[index..].trim_start();
                    indent = if rest.starts_with(['|', '>']) { index - 1 } else { line.len() - rest.len() };
                    self.values += 1;
                }
                b'"' | b'\'' if at_value => (self.quote, at_value) = (Some(byte), false),
                b'[' | b'{' if at_value || self.depth > 0 => {
                    (self.depth, self.values, at_value) = (self.depth + 1, self.values + 1, true);
                    if self.depth > MAX_NESTING {
                        let error =
                            Diagnostic::new(format!("brackets nest deeper than the limit of {MAX_NESTING}"));
                        return Err((
                            start + index - 1,
                            error.help("close them, or put text that is made of brackets in quotes"),
                        ));
                    }
                }
                b']' | b'}' if self.depth > 0 => (self.depth, at_value) = (self.depth - 1, false),
                b',' if self.depth > 0 => {
                    (self.values, at_value) = (self.values + 1, true);
                    if self.depth == 1 && self.document.opener == Some(b'[') {
                        self.cuts.push(Cut { at: start + index - 1, is_comma: true, values: self.values });
                    }
                }
                b':' | b'?' => at_value = before_blank || self.depth > 0,
                _ => at_value = false,
            }
            self.document.opener.get_or_insert(byte);
        }
        Ok(())
    }
}
