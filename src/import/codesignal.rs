//! CodeSignal's `Input/Output` section, which gives each argument's type, meaning and constraints.

use std::iter;

use super::spelling;
use super::stub::Stub;
use super::text::{is_name, split_line};

const CONSTRAINTS: &str = "Guaranteed constraints";

/// The text before the section, and the section, which is empty on other sites.
pub fn split(text: &str) -> (&str, &str) {
    let Some(first) = text.find("[input]") else { return (text, "") };
    let opening = ["Input/Output", "[execution time limit]", "[time limit]"];
    text.split_at(opening.iter().filter_map(|label| text[..first].find(label)).min().unwrap_or(first))
}

/// The text after each `[input]`, and the text after `[output]`.
fn entries(text: &str) -> (impl Iterator<Item = &str>, &str) {
    let (inputs, output) = text.split_once("[output]").unwrap_or((text, ""));
    (inputs.split("[input]").skip(1), output)
}

/// An `[input]` entry's type, name and remaining text.
fn argument(entry: &str) -> Option<(&str, &str, &str)> {
    let (ty, rest) = entry.trim_start().split_once(' ')?;
    let (name, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    is_name(name).then_some((ty, name, rest))
}

pub fn stub(text: &str) -> Option<Stub> {
    let (inputs, output) = entries(text);
    let param = |entry| {
        let (ty, name, _) = argument(entry)?;
        Some((name.to_owned(), Some(spelling::parse(ty).ok()?)))
    };
    let params: Vec<_> = inputs.map(param).collect::<Option<_>>()?;
    let returns = spelling::parse_return(output.split_whitespace().next()?).ok();
    (!params.is_empty()).then(|| Stub { name: "solution".to_owned(), params, returns, loose: false })
}

pub fn constraints(section: &str) -> Vec<&str> {
    let blocks = entries(section).0.filter_map(|entry| entry.split_once(CONSTRAINTS));
    blocks.map(|(_, block)| block.trim_start_matches([':', ' '])).collect()
}

/// What the section says of each argument and of the result, as list items to follow the description.
pub fn argument_list(section: &str) -> String {
    let (inputs, output) = entries(section);
    let arguments = inputs
        .filter_map(argument)
        .map(|(_, name, rest)| (name, rest.split_once(CONSTRAINTS).map_or(rest, |(meaning, _)| meaning)));
    let result = split_line(split_line(output).1.trim_start()).0;
    let items = arguments.chain([("Result", result)]).filter(|(_, meaning)| !meaning.trim().is_empty());
    let item = |(name, meaning): (&str, &str)| {
        format!("\n\t{name}: {}", meaning.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    iter::once("\n".to_owned()).chain(items.map(item)).collect()
}
