//! Recognises the kinds of problem that are not one function over plain values.

use super::literal::Literal;
use super::page::Page;
use super::text::regex;
use crate::model::Diagnostic;

const LINKED_LIST: &str = "linked-list";
const TREE: &str = "tree";
const CLASS: &str = "class-design";

pub fn check_stub(code: &str) -> Result<(), Diagnostic> {
    let class = regex!(r"\b(?:class|impl) (\w+)").captures(code);
    if code.contains("ListNode") {
        refuse(LINKED_LIST)
    } else if regex!(r"TreeNode|\b_?Node\b").is_match(code) {
        refuse(TREE)
    } else if code.contains(".prototype.")
        || class.is_some_and(|class| !["Solution", "Result"].contains(&&class[1]))
    {
        refuse(CLASS)
    } else {
        Ok(())
    }
}

/// Such problems write their nodes as lists, so without a signature only the wording tells them apart.
pub fn check_page(page: &Page<'_>) -> Result<(), Diagnostic> {
    let text = &page.description;
    let calls_methods = regex!(r#"^Input:?\s*\["[A-Z]\w*"(,\s*"\w+")+\]\s*\[\["#);
    if regex!(r"(?i)\b(implement|design) (the|a) `?\w+`? class\b").is_match(text)
        || page.examples.iter().any(|example| calls_methods.is_match(example.text))
    {
        return refuse(CLASS);
    }

    let lists = || {
        let items = page.calls().flat_map(|call| call.arguments.iter().chain([&call.output]));
        items.filter(|item| matches!(item.literal, Literal::List(_)))
    };
    let named = |stem| {
        lists().any(|item| item.name.is_some_and(|name| name.trim_end_matches(char::is_numeric) == stem))
    };
    if lists().next().is_some() && regex!(r"(?i)\blinked[- ]lists?\b|ListNode").is_match(text) {
        return refuse(LINKED_LIST);
    }
    let mut has_gap = false;
    for item in lists() {
        item.literal.leaves(0, &mut |leaf, _| has_gap |= *leaf == Literal::Bare("null"));
    }
    let takes_tree = regex!(r"(?i)\bgiven (the|a) roots? (node )?of (a|an|two)\b[^.]*tree|TreeNode");
    if named("root") || takes_tree.is_match(text) || (has_gap && text.contains("tree")) {
        return refuse(TREE);
    }
    Ok(())
}

fn refuse(kind: &str) -> Result<(), Diagnostic> {
    Err(Diagnostic::new(format!("this is a {kind} problem, and those are not supported")).help(
        "a problem must be one function over numbers, booleans, characters, strings and lists; \
         if this one is, give its types with --signature",
    ))
}
