//! Recognises a copy of a solution, whatever its comments, layout, type hints and local names.
//!
//! To miss a copy is worse than to take two near copies for one, so what a formatter may change is left out.

use std::collections::HashMap;

use super::Language;
use super::lexer::{Family, Kind, Token};

/// Stands for the end of a block in Python, which has no token of its own.
const BLOCK_END: Token<'static> = Token { kind: Kind::Mark, text: "}", offset: 0, depth: 0 };
const BLOCK_KEYWORDS: [&str; 11] =
    ["async", "class", "def", "elif", "else", "except", "finally", "for", "if", "try", "while"];

/// A text that is the same for two sources if one is a copy of the other.
pub fn fingerprint(language: &dyn Language, source: &str) -> String {
    let syntax = language.syntax();
    let mut tokens = syntax.tokens(source);
    tokens.retain(|token| token.kind != Kind::Comment);
    if syntax.family == Family::Python {
        tokens = with_block_ends(source, &tokens);
    }
    let mut numbers = HashMap::new();
    let mut parts = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let ends_list = tokens.get(index + 1).is_some_and(|next| matches!(next.text, ")" | "]" | "}"));
        if token.text == ";" || (token.text == "," && ends_list) {
            continue;
        }
        let is_name = token.kind == Kind::Word
            && !token.text.starts_with(|c: char| c.is_ascii_digit())
            && !syntax.is_keyword(token.text);
        if is_name && !is_member(&tokens[..index]) {
            let next_number = numbers.len();
            parts.push(format!("#{}", numbers.entry(token.text).or_insert(next_number)));
        } else if token.kind == Kind::Literal {
            // Local names may follow a brace, as in `f"{count}"`.
            parts.push(token.text.split('{').next().unwrap_or_default().replace('\'', "\""));
        } else {
            parts.push(token.text.to_owned());
        }
    }
    parts.join(" ")
}

/// Whether the name after these tokens is a member that the author did not choose, such as `append`.
fn is_member(before: &[Token<'_>]) -> bool {
    matches!(before, [.., owner, dot] if dot.text == "." && !matches!(owner.text, "." | "self" | "this"))
}

/// Python's tokens without docstrings, imports and the type hints of functions, and with a mark wherever a block ends.
fn with_block_ends<'a>(source: &str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut result = Vec::new();
    // The indentation of each line whose block is still open.
    let mut headings: Vec<usize> = Vec::new();
    for line in logical_lines(source, tokens) {
        let (first, last) = (line[0], line[line.len() - 1]);
        let indentation = first.offset - source[..first.offset].rfind('\n').map_or(0, |at| at + 1);
        while headings.pop_if(|heading| *heading >= indentation).is_some() {
            result.push(BLOCK_END);
        }
        if last.text == ":" || BLOCK_KEYWORDS.contains(&first.text) {
            headings.push(indentation);
        }
        if first.text == "def" {
            result.extend(without_type_hints(line));
        } else if !matches!(first.text, "import" | "from")
            && line.iter().any(|token| token.kind != Kind::Literal)
        {
            result.extend(line.iter().filter(|token| token.text != "\\"));
        }
    }
    result.extend(headings.iter().map(|_| BLOCK_END));
    result
}

fn without_type_hints<'a>(definition: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut kept, mut nesting) = (Vec::new(), 0);
    let (mut is_hint, mut is_return_type) = (false, false);
    for (index, token) in definition.iter().enumerate() {
        nesting -= i64::from(matches!(token.text, ")" | "]" | "}"));
        match (nesting, token.text) {
            (0, ":") => return [&kept, &definition[index..]].concat(),
            (0, "-" | "->") => (is_hint, is_return_type) = (true, true),
            (1, ":") => is_hint = true,
            (1, "," | "=") | (0, ")") => is_hint = is_return_type,
            _ => {}
        }
        nesting += i64::from(matches!(token.text, "(" | "[" | "{"));
        kept.extend((!is_hint).then_some(*token));
    }
    kept
}

/// The tokens of each line of Python. A line goes on inside brackets and after a backslash.
fn logical_lines<'t, 'a>(source: &str, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut nesting = 0;
    let is_same_line = |token: &Token<'_>, next: &Token<'_>| {
        nesting += i64::from(matches!(token.text, "(" | "[" | "{"));
        nesting -= i64::from(matches!(token.text, ")" | "]" | "}"));
        nesting > 0
            || token.text == "\\"
            || !source[token.offset + token.text.len()..next.offset].contains('\n')
    };
    tokens.chunk_by(is_same_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_copy(language: &str, first: &str, second: &str) -> bool {
        let language = crate::lang::named(language).unwrap();
        fingerprint(language, first) == fingerprint(language, second)
    }

    #[test]
    fn comments_layout_and_local_names_do_not_count() {
        for (language, first, second) in [
            (
                "python",
                "def top(self, f):\n  if not f: return f'{f}'\n  return self.best(f) + 1",
                "def top(self, row):\n    'Doc.'\n    if not row:  # none\n        return f\"{row}\"\n\n\
                \x20   return self.most(\nrow,\n    ) \\\n + 1\n",
            ),
            (
                "python",
                "def f(a, k=1): return a[k:]",
                "from typing import *\ndef f(a: Dict[int, int], k: int = 1) -> Tuple[int, int]:\n  return a[k:]",
            ),
            (
                "rust",
                "fn f(b: u8) { for i in 0..b { g(b'x') } }",
                "fn f(n: u8) { /* /* */ */ for j in 0..n { g(b'x'); } }",
            ),
            ("cpp", "int f(int a) { return a; }", "#include <map>\nint f(int b) {\n  return b; // it's b\n}"),
            (
                "java",
                "int f(int[] a) { return a.length; }",
                "/** Doc. */ int f(int[] length) { return length.length; }",
            ),
            ("javascript", "const f = (a) => [...a, 'x']", "const f = (b) => [\n  ...b,\n  \"x\",\n];"),
            ("typescript", "let a: number = 1", "let b : number=1;"),
            ("go", "func f() { a := `\\`; g(a) }", "func f() {\n\tb := `\\`\n\tg(b)\n}"),
        ] {
            assert!(is_copy(language, first, second), "{second}");
        }
    }

    #[test]
    fn keywords_literals_members_and_blocks_count() {
        let source = "for a in b:\n    if a > 1:\n        b.pop('x')\n    a += b\n";
        for (old, new) in [("if", "while"), ("1", "2"), ("'x'", "'y'"), ("pop", "add"), ("a += b", "b += a")]
        {
            assert!(!is_copy("python", source, &source.replace(old, new)), "{new}");
        }
        assert!(!is_copy("python", source, &source.replace("a +=", "    a +=")));
    }
}
