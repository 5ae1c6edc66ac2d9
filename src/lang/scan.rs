//! Finds the functions in Rust, C++ or Java text, which need not compile.

use crate::model::{Signature, same_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Rust,
    Cpp,
    Java,
}

/// A word or one punctuation mark. Comments, literals and preprocessor lines make none.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// How many braces are open around it.
    pub depth: usize,
}

pub struct Function<'a> {
    pub name: Token<'a>,
    /// The class or `impl` that holds it.
    pub owner: Option<&'a str>,
    pub is_generic: bool,
    pub params: Vec<Vec<&'a str>>,
}

pub struct Outline<'a> {
    pub tokens: Vec<Token<'a>>,
    pub functions: Vec<Function<'a>>,
    /// Whether the text ends between items, so that more can be appended.
    pub is_finished: bool,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str, dialect: Dialect) -> Self {
        let (tokens, is_balanced) = tokenize(source, dialect);
        let (mut functions, mut owner, mut heading) = (Vec::new(), None, 0);
        for (index, token) in tokens.iter().enumerate() {
            if token.depth == 0 && matches!(token.text, "{" | "}" | ";") {
                owner = if token.text == "{" { owner_in(&tokens[heading..index]) } else { None };
                heading = index + 1;
            } else if token.depth == usize::from(owner.is_some()) && index > 0 {
                functions.extend(function_at(&tokens[index - 1..], owner, dialect));
            }
        }
        let is_finished = is_balanced && tokens.last().is_none_or(|last| matches!(last.text, "}" | ";"));
        Outline { tokens, functions, is_finished }
    }

    /// The function to call: by the signature's name, else `solution`.
    pub fn entry(&self, signature: &Signature) -> Option<&Function<'a>> {
        let rank = |f: &&Function<'_>| {
            let takes = f.params.iter().filter(|param| !param.contains(&"self")).count();
            let name = f.name.text;
            (
                takes != signature.params.len(),
                !same_name(name, &signature.name),
                f.owner != Some("Solution"),
                name != signature.name,
            )
        };
        let named = |f: &&Function<'_>| same_name(f.name.text, &signature.name) || f.name.text == "solution";
        self.functions.iter().filter(named).min_by_key(rank)
    }

    /// The token after `words`, where those stand in a row outside all braces.
    pub fn after(&self, words: &[&str]) -> Option<Token<'a>> {
        let matches = |run: &&[Token<'a>]| {
            run[0].depth == 0 && run.iter().zip(words).all(|(token, word)| token.text == *word)
        };
        self.tokens.windows(words.len() + 1).find(matches).map(|run| run[words.len()])
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The type whose body follows `heading`, if it is the heading of one.
fn owner_in<'a>(heading: &[Token<'a>]) -> Option<&'a str> {
    let after = |words: &[&str]| {
        heading.windows(2).rfind(|pair| words.contains(&pair[0].text)).map(|pair| pair[1].text)
    };
    let is_function = heading.iter().any(|token| token.text == "fn")
        || heading.last().is_some_and(|token| token.text == ")");
    after(&["class", "struct", "impl"]).filter(|_| !is_function).map(|name| after(&["for"]).unwrap_or(name))
}

/// The function whose name is the second of `tokens`, if a definition starts there.
fn function_at<'a>(tokens: &[Token<'a>], owner: Option<&'a str>, dialect: Dialect) -> Option<Function<'a>> {
    let ([before, name], rest) = tokens.split_first_chunk()?;
    let is_definition = match dialect {
        Dialect::Rust => before.text == "fn",
        _ => {
            let ends_type = before.text.starts_with(is_word) || matches!(before.text, ">" | "]" | "&" | "*");
            ends_type && before.text != "new" && Some(name.text) != owner && rest.first()?.text == "("
        }
    };
    if !is_definition || !name.text.starts_with(is_word) {
        return None;
    }
    let open = rest.iter().position(|token| token.text == "(")?;
    let (mut params, mut nesting) = (vec![Vec::new()], 0_usize);
    for token in &rest[open + 1..] {
        match token.text {
            ")" if nesting == 0 => break,
            "," if nesting == 0 => {
                params.push(Vec::new());
                continue;
            }
            "(" | "[" | "<" => nesting += 1,
            ")" | "]" | ">" => nesting = nesting.saturating_sub(1),
            _ => {}
        }
        params.last_mut()?.push(token.text);
    }
    params.retain(|param| !param.is_empty());
    let is_generic = rest[..open].iter().any(|token| token.text.starts_with(is_word));
    Some(Function { name: *name, owner, is_generic, params })
}

fn tokenize(source: &str, dialect: Dialect) -> (Vec<Token<'_>>, bool) {
    let (mut tokens, mut offset, mut depth, mut overclosed) = (Vec::new(), 0, 0_usize, false);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        if let Some(length) = skipped(rest, dialect) {
            offset += length;
            continue;
        }
        // C++ separates digits with an apostrophe.
        let continues = |c: char| is_word(c) || (c == '\'' && first.is_ascii_digit());
        let length = if is_word(first) {
            rest.find(|c| !continues(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if first == '}' {
            overclosed |= depth == 0;
            depth = depth.saturating_sub(1);
        }
        if !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], offset, depth });
        }
        depth += usize::from(first == '{');
        offset += length;
    }
    (tokens, depth == 0 && !overclosed)
}

/// The length of the comment, literal, lifetime or preprocessor line that opens `text`.
fn skipped(text: &str, dialect: Dialect) -> Option<usize> {
    let through =
        |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    match (text.as_bytes(), dialect) {
        ([b'/', b'/', ..], _) => Some(through(2, "\n")),
        ([b'/', b'*', ..], Dialect::Rust) => Some(nested_comment(text)),
        ([b'/', b'*', ..], _) => Some(through(2, "*/")),
        ([b'#', ..], Dialect::Cpp) => Some(escaped_until(text, "\n")),
        ([b'R', b'"', ..], Dialect::Cpp) => {
            let open = text.find('(')?;
            Some(through(open, &format!("){}\"", &text[2..open])))
        }
        ([b'r', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..], Dialect::Rust) => {
            let body = text.trim_start_matches(['b', 'r', '#']).strip_prefix('"')?;
            let opening = &text[..text.len() - body.len()];
            Some(through(opening.len(), &format!("\"{}", opening.trim_matches(|c| c != '#'))))
        }
        ([b'"', b'"', b'"', ..], Dialect::Java) => Some(2 + escaped_until(&text[2..], "\"\"\"")),
        ([b'"', ..], _) => Some(escaped_until(text, "\"")),
        ([b'\'', next, ..], Dialect::Rust) if *next != b'\\' && text.chars().nth(2) != Some('\'') => {
            Some(1 + text[1..].find(|c| !is_word(c)).unwrap_or(text.len() - 1))
        }
        ([b'\'', ..], _) => Some(escaped_until(text, "'")),
        _ => None,
    }
}

/// The length through the first `end`, past the opening character, that no backslash escapes.
fn escaped_until(text: &str, end: &str) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, c)) = characters.next() {
        if c == '\\' {
            characters.next();
        } else if text[at..].starts_with(end) {
            return at + end.len();
        }
    }
    text.len()
}

fn nested_comment(text: &str) -> usize {
    let (mut at, mut open) = (2, 1);
    while open > 0 && at < text.len() {
        (at, open) = match &text.as_bytes()[at..] {
            [b'/', b'*', ..] => (at + 2, open + 1),
            [b'*', b'/', ..] => (at + 2, open - 1),
            _ => (at + 1, open),
        };
    }
    at
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn entry(source: &str, dialect: Dialect) -> Option<(Option<&str>, &str)> {
        let outline = Outline::of(source, dialect);
        assert!(outline.is_finished, "{source}");
        outline.entry(&"twoSum(a: int) -> int".parse().unwrap()).map(|f| (f.owner, f.name.text))
    }

    #[test]
    fn comments_and_literals_hide_nothing_and_invent_nothing() {
        let rust = r##"/* /* { */ fn twoSum(a: i32) */ const A: &str = r#"" {"#; const B: char = '{';
            impl Solution { fn two_sum<'a>(a: &'a i32) -> i32 { '\'' as i32 } }"##;
        assert_eq!(entry(rust, Dialect::Rust), Some((Some("Solution"), "two_sum")));
        let cpp = "#define OPEN \\\n {\nint big = 1'000; auto s = R\"x(\"{)x\";\ntemplate <class T> T solution(T a) { return twoSum(a); }";
        assert_eq!(entry(cpp, Dialect::Cpp), Some((None, "solution")));
        let java =
            "class Result { String s = \"\"\"\n \"{ \"\"\"; static int[] two_sum(int a) { return null; } }";
        assert_eq!(entry(java, Dialect::Java), Some((Some("Result"), "two_sum")));
    }

    #[test]
    fn a_call_is_not_a_definition() {
        assert_eq!(entry("int main() { return twoSum(1); } int x = twoSum(2);", Dialect::Cpp), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn tokens_are_slices_of_any_text(source in r#"([{}()<>'"\\/*#,\n éRrb1]|fn |class ){0,40}"#) {
            for dialect in [Dialect::Rust, Dialect::Cpp, Dialect::Java] {
                for token in Outline::of(&source, dialect).tokens {
                    prop_assert!(source[token.offset..].starts_with(token.text));
                }
            }
        }
    }
}
