//! Reads the examples of two linked lists that end in the same nodes.
//!
//! A page gives both lists, how many nodes of each come before the shared ones, and perhaps the value of the
//! first shared node. A case gives both lists and the number of shared nodes.

use super::literal::Literal;
use super::page::{Item, Page};
use super::text::{mentions, regex};

/// The name of the argument that counts the shared nodes.
pub const COUNT: &str = "shared";

/// The arguments of a case, and the position of the first shared node in the first list.
pub struct Joined {
    pub arguments: Vec<Item>,
    start: Option<usize>,
}

/// Rewrites a page's arguments, if they are those of two lists with a shared tail.
pub fn joined(arguments: &[Item]) -> Option<Joined> {
    let is_skip = |item: &&Item| item.name.as_deref().is_some_and(|name| name.starts_with("skip"));
    let (lists, numbers): (Vec<&Item>, Vec<&Item>) =
        arguments.iter().partition(|item| item.literal.items().is_some());
    let (skips, others): (Vec<&Item>, Vec<&Item>) = numbers.into_iter().partition(is_skip);
    let ([first, second], [first_skip, second_skip], [] | [_]) = (&lists[..], &skips[..], &others[..]) else {
        return None;
    };
    let skipped = |skip: &Item| usize::try_from(skip.literal.integer()?).ok();
    let start = skipped(first_skip)?;
    // A value of 0 says that the lists do not meet, whatever is skipped.
    let count = if others.iter().any(|value| value.literal.integer() == Some(0)) {
        0
    } else {
        let tail = first.literal.items()?.get(start..)?;
        (tail == second.literal.items()?.get(skipped(second_skip)?..)?).then_some(tail.len())?
    };
    let shared = Item::new(Some(COUNT), Literal::Bare(count.to_string()));
    Some(Joined {
        arguments: vec![(*first).clone(), (*second).clone(), shared],
        start: (count > 0).then_some(start),
    })
}

/// Whether the page asks for the node at which two lists meet.
pub fn is_shown(page: &Page) -> bool {
    page.values().any(|values| joined(&values.arguments).is_some() && values.output.literal.items().is_none())
        && regex!(r"(?i)linked[- ]list").is_match(&page.description)
        && regex!(r"(?i)\breturn the (\w+ ){0,2}node\b").is_match(&page.description)
}

/// Rewrites the examples, and drops the constraints on the values that they no longer have.
pub fn rewrite(page: &mut Page, constraints: &mut Vec<String>, notes: &mut Vec<String>) {
    for example in &mut page.examples {
        let Ok(values) = &mut example.values else { continue };
        let Some(Joined { arguments, start }) = joined(&values.arguments) else {
            example.values = Err("the two lists do not end in the same values".to_owned());
            continue;
        };
        let numbers = values.arguments.iter().filter(|item| item.literal.items().is_none());
        for name in numbers.filter_map(|item| item.name.as_deref()) {
            constraints.retain(|line| !mentions(line, name));
        }
        values.arguments = arguments;
        let answer = start.map_or("no node".to_owned(), |start| format!("the node at index {start}"));
        values.output.literal = Literal::Phrase(answer);
        example.after_output = None;
    }
    page.has_shared_tail = true;
    notes.push(format!(
        "A case gives both lists in full, and in `{COUNT}` the number of nodes that they share."
    ));
}

/// Whether the description says that the lists must be left as they are.
pub fn must_be_kept(description: &str) -> bool {
    regex!(r"(?i)\bmust (retain|keep) their (original )?structure").is_match(description)
}
