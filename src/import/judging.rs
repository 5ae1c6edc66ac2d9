//! Reads how answers are to be compared: in any order, within a tolerance, or as one of several right ones.

use super::text::{self, regex};
use super::tolerance::{self, Tolerance};
use super::wording::Prose;
use crate::constraints::prose::{find, has, sentences_of};
use crate::model::{Interface, Order, Problem, Signature, Type};

/// Lists whose own elements have no order.
const SETS: &str =
    "triplets|quadruplets|combinations|subsets|groups|group the|group them|connections|components";
/// Words with which a statement fixes the order of an answer.
const ORDERED: &str =
    "order|ordered|sorted|sort|ascending|descending|increasing|lexicographically|lexicographical";

pub const SEVERAL_ANSWERS_NOTE: &str = "The text accepts any of several answers. Until the problem has a `checker`, a different answer is a doubt.";

pub fn apply(prose: &Prose<'_>, problem: &mut Problem, notes: &mut Vec<String>) {
    match problem.interface {
        Interface::Function(_) => apply_to_function(prose, problem, notes),
        Interface::Class(_) => apply_to_class(prose, problem, notes),
        // Only the original itself is a right answer.
        Interface::Codec(_) | Interface::Program(_) => {}
    }
}

fn apply_to_function(prose: &Prose<'_>, problem: &mut Problem, notes: &mut Vec<String>) {
    let mut texts: Vec<&str> = sentences_of(prose.description).collect();
    texts.extend(prose.constraints.iter().map(String::as_str));
    let explained: Vec<&str> = prose.explanations.iter().flat_map(|text| text::sentences(text)).collect();
    let answer_type = problem.signature().answer_type();

    if let Type::List(element) = &answer_type {
        let is_nested = matches!(**element, Type::List(_));
        let (order, note) = order(&texts, &explained, is_nested);
        problem.comparison.order = order;
        notes.extend(note.map(str::to_owned));
    }
    if *answer_type.scalar() == Type::Double
        && let Some(tolerance) = tolerance::read(texts.iter().chain(&explained).copied())
    {
        let comparison = &mut problem.comparison;
        match tolerance {
            Tolerance::AbsoluteOrRelative(error) => comparison.tolerance = error,
            Tolerance::Absolute(error) => comparison.absolute_tolerance = error,
            // An exact answer and its rounded form both pass.
            Tolerance::Rounded(last_digit) => {
                comparison.absolute_tolerance = 6.0 / (10.0 / last_digit).round()
            }
        }
        let error = comparison.tolerance.max(comparison.absolute_tolerance);
        notes.push(format!("Answers within {error:e} are accepted."));
    }
    let is_copied = |text: &&str| has(text, "return") && has(text, "deep copy");
    problem.deep_copy = problem.signature().can_check_copy() && texts.iter().any(is_copied);
    problem.keep_input = texts.iter().any(|text| forbids_changes(text, problem.signature()));
    if problem.keep_input {
        notes.push("The input must not be modified, so `keep_input` is on.".to_owned());
    }
    problem.several_answers = several_answers(&texts, &explained, problem.comparison.order)
        .or_else(|| allows_any_order_of_characters(&texts, &answer_type))
        .or_else(|| asks_for_a_rearrangement(&texts, &answer_type))
        .map(str::to_owned);
    if problem.several_answers.is_some() {
        notes.push(SEVERAL_ANSWERS_NOTE.to_owned());
    }
}

/// For a class, the comparison applies to the result of every call.
fn apply_to_class(prose: &Prose<'_>, problem: &mut Problem, notes: &mut Vec<String>) {
    let Some(class) = problem.interface.class() else { return };
    let returns_list = |method: &&Signature| matches!(method.returns, Some(Type::List(_)));
    let listing: Vec<&Signature> = class.methods.iter().filter(returns_list).collect();
    let lines = || prose.description.lines().chain(prose.constraints.iter().map(String::as_str));
    let allows_any = |text: &&str| has(text, "order") && allows_any_order(&text.replace("eturns", "eturn"));
    let Some(sentence) = lines().flat_map(text::sentences).find(allows_any) else { return };
    let is_unordered = |method: &&Signature| {
        let mut own_lines = lines().filter(|line| line.contains(&format!("{}(", method.name)));
        listing.len() == 1 || own_lines.any(|line| text::sentences(line).any(|text| allows_any(&text)))
    };
    if !listing.iter().all(is_unordered) {
        problem.several_answers = Some(sentence.trim().to_owned());
        notes.push("Only some results may be in any order, so a different result is a doubt.".to_owned());
    } else if !listing.is_empty() {
        problem.comparison.order = Order::Any;
        notes.push("A list that a method returns may be in any order.".to_owned());
    }
}

/// The order in which the answer is compared, and a note for the user.
fn order(texts: &[&str], explained: &[&str], is_nested: bool) -> (Order, Option<&'static str>) {
    let about_order = || texts.iter().chain(explained).filter(|text| text.contains("order"));
    let asks = || texts.iter().filter(|text| has(text, "return|find|group"));
    let is_stated = about_order().any(|text| allows_any_order(text));
    // "Return all such words" asks for a set, unless the text says how to order it.
    let is_implied = asks().any(|text| asks_for_all(text)) && !texts.iter().any(|text| orders_answer(text));
    if !is_stated && !is_implied {
        return (Order::Exact, None);
    }
    let holds_sets =
        asks().any(|text| has(text, SETS)) && !asks().any(|text| has(text, "permutations|coordinates"));
    if is_nested && (holds_sets || about_order().any(|text| allows_any_inner_order(text))) {
        return (Order::AnyDeep, Some("The answer, and each list inside it, may be in any order."));
    }
    let note = if !is_stated {
        "The text gives no order for the answer, so any is accepted; if it matters, remove `compare`."
    } else if is_nested {
        "The answer may be in any order, but each list inside it may not; if those may too, set `compare: any-order-deep`."
    } else {
        "The answer may be in any order."
    };
    (Order::Any, Some(note))
}

fn allows_any_order(text: &str) -> bool {
    let returned = regex!(
        r"(?i)\b(return(ed)?|output|(answer|result)s? (\w+ )?(can|may) be)\b(?<between>.*)\b(any|arbitrary) order"
    );
    // "Return what is left after the moves are made in any order" is about the moves, not the answer.
    let other_subject = regex!(r"\b(after|if|by \w+ing|you (can|may))\b[^,]*$");
    let is_irrelevant =
        has(text, "output|answer|result|return|returned") && has(text, "not matter|doesn't matter");
    let is_free = returned.captures(text).is_some_and(|found| !other_subject.is_match(&found["between"]));
    is_irrelevant || (is_free && !has(text, "any order that"))
}

fn allows_any_inner_order(text: &str) -> bool {
    let inner = regex!(
        r"(?i)\border of .* and (the )?order of|\b(within|inside|in|of) each\b[^,]*\b(any order|matter)"
    );
    has(text, "any order|matter") && inner.is_match(text)
}

fn asks_for_all(text: &str) -> bool {
    has(text, "all") && regex!(r"(?i)\b(return|find|generate) (an? (list|array) of )?all (the )?(possib(le|ilities)|subsets|permutations|combinations|unique|distinct|duplicate|shortest|longest|valid|such|(\w+ed )?\w+s (on|in|that|which)\b)").is_match(text)
}

/// Whether a sentence that asks for the answer also speaks of an order.
fn orders_answer(text: &str) -> bool {
    let asked = find(text, "return|returned|answer|output|result|list of").map(|at| &text[at..]);
    asked.is_some_and(|asked| has(asked, ORDERED) || asked.contains("[i]"))
}

fn forbids_changes(text: &str, signature: &Signature) -> bool {
    if signature.returns.is_none()
        || signature.has_hidden_argument()
        || !["modif", "mutat", "alter", "chang"].iter().any(|stem| text.contains(stem))
    {
        return false;
    }
    let forbidden = regex!(
        r"(?i)(?:\b(?:do|must|should|may) not|\bdon['’]t|\bwithout|\bnot allowed to) (?:modify|mutat|alter|(chang))\w* (?:the |any |your )?(?:given |original )?(?:array )?(\w+)|\binputs?( \w+)? (?:must|should) (?:not be (?:modified|mutated|changed)|(?:remain|stay) unchanged)"
    );
    forbidden.captures_iter(text).any(|found| match found.get(2).map(|object| object.as_str()) {
        None | Some("input" | "inputs" | "arguments") => true,
        // "Without changing nums" is as likely to be a rule of the puzzle.
        Some(object) => found.get(1).is_none() && signature.position(object).is_some(),
    })
}

/// The sentence that accepts more than one answer.
fn several_answers<'a>(texts: &[&'a str], explained: &[&'a str], order: Order) -> Option<&'a str> {
    let is_accepted = |text: &str| {
        regex!(r"(?i)\bany (one )?of (them|these)( \w+){0,2} (accepted|acceptable|valid)|\bany (valid|correct|such) \w+ (will be|is) accepted|\balso (be )?(an? )?(accepted|(valid|correct|acceptable) (answer|output))|\bother (\w+ )?(answers|outputs|solutions)\b.*\baccepted").is_match(text)
    };
    let is_stated = |text: &&&str| {
        let is_returned = has(
            text,
            "return any|output any|print any|any order that|any one is ok|return a valid|choose any place",
        ) || (has(text, "any")
            && regex!(r"(?i)\breturn the (index|size|position) (of|to) any\b").is_match(text));
        is_returned || (has(text, "accepted|acceptable|valid|correct") && is_accepted(text))
    };
    // In an explanation, "also a valid answer" may only be another way to the same result, or another order.
    let is_shown = |text: &&&str| {
        let offers_two = text.contains("Either") && regex!(r"Either \S+ or \S+ is").is_match(text);
        let is_offered = offers_two
            || text.starts_with("The function may return")
            || (text.contains("accepted") && is_accepted(text));
        is_offered && (order == Order::Exact || shows_different_elements(text))
    };
    texts.iter().find(is_stated).or_else(|| explained.iter().find(is_shown)).copied()
}

/// Whether a sentence shows flat lists that differ in more than their order.
fn shows_different_elements(text: &str) -> bool {
    let mut lists = regex!(r"(?:^|\s)\[([^\[\]]*)\]").captures_iter(text).filter_map(|found| {
        let mut elements: Vec<&str> = found.get(1)?.as_str().split(',').map(str::trim).collect();
        elements.sort_unstable();
        Some(elements)
    });
    lists.next().is_some_and(|first| lists.any(|other| other != first))
}

/// The sentence that lets the characters of a string be in any order, which no `compare` does.
fn allows_any_order_of_characters<'a>(texts: &[&'a str], answer_type: &Type) -> Option<&'a str> {
    let allows_any = |text: &&str| has(text, "order") && allows_any_order(text);
    texts.iter().copied().find(allows_any).filter(|_| *answer_type == Type::Str)
}

/// The sentence that asks for a string's letters in an order with some property, unless another picks one such order.
fn asks_for_a_rearrangement<'a>(texts: &[&'a str], answer_type: &Type) -> Option<&'a str> {
    let picks_one = texts.iter().any(|text| has(text, "lexicographically|smallest|largest|minimum|maximum"));
    let asks = |text: &&str| has(text, "rearrange") && has(text, "such that|so that");
    texts.iter().copied().find(asks).filter(|_| *answer_type == Type::Str && !picks_one)
}
