//! Values as statements write them, before a type gives them a meaning.

use super::text::{excerpt, regex};
use crate::model::{Type, Value};

/// As deep as a type may nest.
pub const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Literal<'a> {
    /// A number, `true`, `null` or any other unquoted word.
    Bare(&'a str),
    Quoted(String),
    List(Vec<Literal<'a>>),
}

impl<'a> Literal<'a> {
    /// Reads the value at the start of `text`, and returns it with what follows.
    pub fn read(text: &'a str) -> Result<(Self, &'a str), String> {
        read(text, 0)
    }

    /// Calls `visit` on everything inside that is not a list, and on each empty list, with its depth.
    pub fn leaves<'s>(&'s self, depth: usize, visit: &mut impl FnMut(&'s Self, usize)) {
        match self {
            Literal::List(items) if !items.is_empty() => {
                items.iter().for_each(|item| item.leaves(depth + 1, visit));
            }
            _ => visit(self, depth),
        }
    }

    pub fn typed(&self, ty: &Type) -> Result<Value, String> {
        let value = match (self, ty) {
            (Literal::List(items), Type::List(element)) => {
                Some(Value::List(items.iter().map(|item| item.typed(element)).collect::<Result<_, _>>()?))
            }
            (Literal::Quoted(text), Type::List(element)) if **element == Type::Char => {
                Some(Value::List(text.chars().map(Value::Char).collect()))
            }
            (Literal::Quoted(text), _) => textual(text, ty),
            (Literal::Bare("null" | "None"), _) | (Literal::List(_), _) => None,
            (Literal::Bare(word), Type::Int) => {
                integer(word).filter(|&n| i32::try_from(n).is_ok()).map(Value::Int)
            }
            (Literal::Bare(word), Type::Long) => integer(word).map(Value::Int),
            (Literal::Bare(word), Type::Double) => {
                word.parse().ok().filter(|x: &f64| x.is_finite()).map(Value::Double)
            }
            (Literal::Bare(word), Type::Bool) => word.to_lowercase().parse().ok().map(Value::Bool),
            (Literal::Bare(word), _) => textual(word, ty),
        };
        value.ok_or_else(|| match self {
            Literal::Bare(word) => format!("`{}` does not fit the type {ty}", excerpt(word)),
            Literal::Quoted(text) => format!("`\"{}\"` does not fit the type {ty}", excerpt(text)),
            Literal::List(_) => format!("a list does not fit the type {ty}"),
        })
    }
}

fn textual(text: &str, ty: &Type) -> Option<Value> {
    match ty {
        Type::Str => Some(Value::Str(text.to_owned())),
        Type::Char => text.parse().ok().map(Value::Char),
        _ => None,
    }
}

/// Leading zeros are refused: statements use them for numbers written in binary.
fn integer(word: &str) -> Option<i64> {
    word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'))
}

fn read(text: &str, depth: usize) -> Result<(Literal<'_>, &str), String> {
    let text = text.trim_start();
    let mut chars = text.chars();
    match chars.next() {
        Some('[') => list(chars.as_str(), depth + 1),
        Some('"') => quoted(chars.as_str(), '"'),
        Some('\'') => quoted(chars.as_str(), '\''),
        Some('“') => quoted(chars.as_str(), '”'),
        Some('‘') => quoted(chars.as_str(), '’'),
        Some(_) => bare(text),
        None => Err("a value is missing".to_owned()),
    }
}

fn list(mut rest: &str, depth: usize) -> Result<(Literal<'_>, &str), String> {
    if depth > MAX_DEPTH {
        return Err(format!("lists nest more than {MAX_DEPTH} deep"));
    }
    let mut items = Vec::new();
    loop {
        if let Some(after) = rest.trim_start().strip_prefix(']') {
            return Ok((Literal::List(items), after));
        }
        let (item, after) = read(rest, depth)?;
        items.push(item);
        let after = after.trim_start();
        rest = match after.strip_prefix(',') {
            Some(next) => next,
            None if after.starts_with(']') => after,
            None if after.is_empty() => return Err("a list is not closed".to_owned()),
            None => return Err(format!("a list lacks `,` or `]` before `{}`", excerpt(after))),
        };
    }
}

fn quoted(text: &str, close: char) -> Result<(Literal<'_>, &str), String> {
    let mut chars = text.chars();
    let mut content = String::new();
    loop {
        match chars.next() {
            Some(c) if c == close => return Ok((Literal::Quoted(content), chars.as_str())),
            None | Some('\n') => return Err("a string is not closed".to_owned()),
            Some('\\') => {
                let (c, length) = escape(chars.as_str());
                content.push(c);
                chars = chars.as_str()[length..].chars();
            }
            Some(c) => content.push(c),
        }
    }
}

/// What a backslash before `text` stands for, and how many bytes of `text` that uses.
fn escape(text: &str) -> (char, usize) {
    match text.chars().next() {
        Some('n') => ('\n', 1),
        Some('t') => ('\t', 1),
        Some('r') => ('\r', 1),
        Some(c @ ('\\' | '"' | '\'')) => (c, 1),
        Some('u') => {
            let code = text.get(1..5).and_then(|hex| u32::from_str_radix(hex, 16).ok());
            code.and_then(char::from_u32).map_or(('\\', 0), |c| (c, 5))
        }
        _ => ('\\', 0),
    }
}

fn bare(text: &str) -> Result<(Literal<'_>, &str), String> {
    let end = text.find(|c: char| c.is_whitespace() || ",;[]()=\"".contains(c)).unwrap_or(text.len());
    // Some sites paste with nothing between a value and the label that follows it.
    let end = regex!("Output|Explanation").find(&text[..end]).map_or(end, |label| label.start());
    match text[..end].trim_end_matches('.') {
        "" => Err(format!("`{}` is not a value", excerpt(text))),
        word => Ok((Literal::Bare(word), &text[word.len()..])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str, ty: &str) -> Result<String, String> {
        Ok(Literal::read(text)?.0.typed(&ty.parse()?)?.to_string())
    }

    #[test]
    fn the_type_decides_what_a_literal_is() {
        for (text, ty, expected) in [
            ("[1, -2,\n 3,] and more", "int[]", "[1, -2, 3]"),
            ("2.", "double", "2.0"),
            ("3000000000", "long", "3000000000"),
            ("True", "bool", "true"),
            (r#"["a", 'é']"#, "char[]", "['a', 'é']"),
            (r#"["ab"]"#, "char[][]", "[['a', 'b']]"),
            (r#""\\ \" \d \u0041""#, "string", r#""\\ \" \\d A""#),
            ("“x, y]”", "string", r#""x, y]""#),
        ] {
            assert_eq!(value(text, ty).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn a_doubtful_value_is_refused() {
        for (text, ty) in [
            ("3000000000", "int"),
            ("0101", "int"),
            ("3/4", "int"),
            ("1.5", "int"),
            ("[1, 2, ..., 9]", "int[]"),
            ("[1 2]", "int[]"),
            ("[null]", "string[]"),
            ("\"ab\"", "char"),
            ("\"ab", "string"),
        ] {
            assert!(value(text, ty).is_err(), "{text}");
        }
    }
}
