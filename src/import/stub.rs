//! Reads a function's declaration, in our syntax or in any of the five languages.

use super::text::{first_chars, is_name, is_name_char, last_chars, regex, split_line};
use super::{spelling, unsupported};
use crate::model::{Diagnostic, Type, same_name};

/// How many characters on each side of its `(` a declaration and its doc comment may take.
const REACH: usize = 1000;
/// A page with more than this is a listing of code, and not worth searching further.
const MAX_DECLARATIONS: usize = 100;

/// A declaration, with `None` for each type that it leaves out.
#[derive(Clone, Debug)]
pub struct Stub {
    pub name: String,
    pub params: Vec<(String, Option<Type>)>,
    /// `Some(None)` is `void`.
    pub returns: Option<Option<Type>>,
    /// Python and JavaScript do not tell `int` from `long`, or `char` from `string`.
    pub loose: bool,
}

impl Stub {
    pub fn is_typed(&self) -> bool {
        self.returns.is_some() && self.params.iter().all(|(_, ty)| ty.is_some())
    }
}

/// Reads a text that was given as the signature.
pub fn parse(text: &str) -> Result<Stub, Diagnostic> {
    unsupported::check_stub(text)?;
    let found = declarations(text, true).next().map(|(_, stub)| stub);
    found.unwrap_or_else(|| Err("it declares no function".to_owned())).map_err(|fault| {
        Diagnostic::new(format!("cannot read the signature: {fault}")).help(
            "give a stub's first line, or write `name(a: int[], k: int) -> int` \
             with the types int, long, double, bool, char, string and T[]",
        )
    })
}

/// The declaration in a page that takes these arguments, or else one that the page labels as its function.
pub fn find(text: &str, arguments: &[&str]) -> Option<Stub> {
    let mut labelled = None;
    for (at, stub) in declarations(text, false).take(MAX_DECLARATIONS) {
        let Ok(stub) = stub else { continue };
        let is_argument = |name: &str| arguments.iter().any(|argument| same_name(argument, name));
        if stub.params.len() == arguments.len() && stub.params.iter().all(|(name, _)| is_argument(name)) {
            return Some(stub);
        }
        let before = last_chars(&text[..at], 100);
        if labelled.is_none()
            && ["Function", "Solution", "@return"].iter().any(|label| before.contains(label))
        {
            labelled = Some(stub);
        }
    }
    labelled
}

/// Each declaration, with the position of its `(`. Unless the text is known to be `code`,
/// what merely looks like `f(x)` does not count.
fn declarations(text: &str, code: bool) -> impl Iterator<Item = (usize, Result<Stub, String>)> {
    text.match_indices('(').filter_map(move |(at, _)| {
        let length = text[at + 1..].find(['(', ')'])?;
        let after = text[at + 1 + length..].strip_prefix(')').filter(|_| length <= REACH)?;
        let list = &text[at + 1..][..length];
        // Checked first because it is cheap, and most brackets in prose fail it.
        let opens_body = after.trim_start().starts_with(['{', ':', '-', '→', '=']);
        let typed = list.trim().contains([' ', ':']) && text[..at].trim_end().ends_with(is_name_char);
        (code || (!list.is_empty() && (opens_body || typed))).then_some(())?;
        Some((at, declaration(&text[..at], list, after, code)?))
    })
}

fn declaration(before: &str, list: &str, after: &str, code: bool) -> Option<Result<Stub, String>> {
    let line = last_chars(before, 120).rsplit('\n').next()?.trim();
    let assigned = line.strip_suffix("function").unwrap_or(line).trim_end().strip_suffix('=');
    let head = assigned.map_or(line, |head| head.trim_end());
    let head = head.strip_suffix("<'a>").unwrap_or(head);
    let (prefix, name) = head.split_at(head.trim_end_matches(is_name_char).len());
    if !is_name(name) || ["main", "new", "__init__"].contains(&name) || line.starts_with(['*', '#', '/']) {
        return None;
    }

    let tail = first_chars(after.trim_start(), 120);
    let arrow = tail.strip_prefix("->").or(tail.strip_prefix('→'));
    let keyword = prefix.split_whitespace().next_back().unwrap_or_default();
    let is_script = match assigned {
        Some(_) => line.ends_with("function") || tail.starts_with("=>"),
        None => keyword == "function" && (code || tail.starts_with(['{', ':'])),
    };
    let loose = is_script || keyword == "def";
    let type_first = leading_type(prefix).filter(|_| !loose && arrow.is_none() && keyword != "fn");
    let is_declared =
        loose || keyword == "fn" || type_first.is_some() || (arrow.is_some() && list.contains(':'));
    if !is_declared && (!code || assigned.is_some()) {
        return None;
    }

    let docs = if is_script { last_chars(before, REACH) } else { first_chars(after, REACH) };
    let docs = if loose { docs } else { "" };
    let returns = match arrow.or(tail.strip_prefix(':').filter(|_| is_script)) {
        Some(text) => Some(trailing_type(text)),
        None if keyword == "fn" && (tail.starts_with('{') || list.contains("&mut")) => Some("void"),
        None => type_first.or_else(|| documented(docs, None)),
    };
    let stub = || {
        let items = split_params(list).filter(|item| !["", "self", "&self", "&mut self"].contains(item));
        let params = items.map(|item| param(item, docs)).collect::<Result<Vec<_>, _>>()?;
        let returns = returns.map(spelling::parse_return).transpose()?;
        Ok(Stub { name: name.to_owned(), params, returns, loose })
    };
    Some(stub().and_then(|stub: Stub| match type_first {
        Some(_) if !stub.is_typed() => Err("an argument has no type".to_owned()),
        _ => Ok(stub),
    }))
}

/// The C++ or Java return type that ends `text`: the longest run of last words that is one.
fn leading_type(text: &str) -> Option<&str> {
    let starts = text.rmatch_indices([' ', '\t', '{', ':']).map(|(at, _)| at + 1).chain([0]).take(6);
    starts.map(|at| text[at..].trim()).filter(|ty| spelling::parse_return(ty).is_ok()).last()
}

/// The type that starts `text`, where prose or a body may follow.
fn trailing_type(text: &str) -> &str {
    let text = split_line(text.trim_start()).0;
    let ty = regex!(r"^(\(\)|(&('\w+ )?)?\w+(::\w+)*(<.*>|\[[\w\[\], ]*\]| ?\[ ?\])*)").find(text);
    ty.map_or(text, |ty| ty.as_str())
}

fn split_params(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_separator = move |c| {
        depth += i32::from(matches!(c, '<' | '[')) - i32::from(matches!(c, '>' | ']'));
        c == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim)
}

fn param(item: &str, docs: &str) -> Result<(String, Option<Type>), String> {
    let item = item.split_once('=').map_or(item, |(declared, _default)| declared).trim();
    let (name, ty) = match item.split_once(':').filter(|(_, ty)| !ty.starts_with(':')) {
        Some((name, ty)) => (name.trim().trim_start_matches("mut "), Some(ty.to_owned())),
        None => {
            // Java and C++ allow brackets after the name.
            let (declared, brackets) = item.split_at(item.trim_end_matches(['[', ']']).len());
            let (ty, name) = declared.split_at(declared.trim_end_matches(is_name_char).len());
            let ty = if ty.is_empty() { documented(docs, Some(name)) } else { Some(ty) };
            (name, ty.map(|ty| format!("{ty}{brackets}")))
        }
    };
    if !is_name(name) {
        return Err(format!("`{item}` is not an argument"));
    }
    Ok((name.to_owned(), ty.as_deref().map(spelling::parse).transpose()?))
}

/// The type that JSDoc or a docstring gives an argument, or with no `name` the result.
fn documented<'a>(docs: &'a str, name: Option<&str>) -> Option<&'a str> {
    let tag =
        regex!(r"@(?:param|returns?) *\{(?<js>[^}]*)\} *(?<a>\w*)|:r?type *(?<b>\w*): *(?<py>[\w\[\]]+)");
    let tags = docs.contains(['@', ':']).then(|| tag.captures_iter(docs))?;
    tags.filter_map(|tag| {
        let is_result = tag[0].starts_with("@return") || tag[0].starts_with(":rtype");
        let subject = tag.name("a").or(tag.name("b")).filter(|_| !is_result).map(|name| name.as_str());
        tag.name("js").or(tag.name("py")).filter(|_| subject == name).map(|ty| ty.as_str())
    })
    .last()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(stub: &Stub) -> String {
        let ty = |ty: &Option<Type>, absent: &str| ty.as_ref().map_or(absent.to_owned(), Type::to_string);
        let params: Vec<_> = stub.params.iter().map(|(name, t)| format!("{name}: {}", ty(t, "?"))).collect();
        let returns = stub.returns.as_ref().map_or("?".to_owned(), |returns| ty(returns, "void"));
        format!("{}({}) -> {returns}", stub.name, params.join(", "))
    }

    #[test]
    fn every_language_gives_the_same_signature() {
        for text in [
            "f(a: Int[][], s: String) → Int[]",
            "impl Solution {\n    pub fn f(mut a: Vec<Vec<i32>>,\n s: &str) -> Vec<i32> {\n    }\n}",
            "class Solution:\n    def f(self, a: List[List[int]], s: str) -> list[int]:\n",
            "def f(self, a, s):\n  \"\"\"\n  :type a: List[List[int]]\n  :type s: str\n  :rtype: List[int]\n",
            "class Solution { public: std::vector<int> f(vector<vector<int>> &a, const std::string& s) {",
            "class Solution {\n  public static List<Integer> f(final int a[][], String s) {",
            "/**\n * @param {number[][]} a\n * @param {string} s\n * @return {number[]}\n */\nvar f = function(a, s) {",
        ] {
            assert_eq!(shown(&parse(text).unwrap()), "f(a: int[][], s: string) -> int[]", "{text}");
        }
    }

    #[test]
    fn every_language_can_return_nothing() {
        for text in [
            "f(a: char[]) -> void",
            "pub fn f(a: &mut Vec<char>) {",
            "def f(a: List[char]) -> None:",
            "void f(vector<char>& a)",
            "/** @param {character[]} a\n@return {void} Do not return anything. */\nfunction f(a) {",
        ] {
            assert_eq!(shown(&parse(text).unwrap()), "f(a: char[]) -> void", "{text}");
        }
    }

    #[test]
    fn types_may_be_left_out() {
        for text in ["def f(a, k):", "const f = (a, k) => {", "function f(a, k)", "f(a, k)"] {
            assert_eq!(shown(&parse(text).unwrap()), "f(a: ?, k: ?) -> ?", "{text}");
        }
    }

    #[test]
    fn prose_declares_nothing() {
        let text = "Write the function f(n), where g(n) = 2 and int k = f(n); gives the number h(n) -> 1.";
        assert!(find(text, &["n"]).is_none());
    }
}
