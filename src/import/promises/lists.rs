//! Reads the words that describe a given list or string: sorted, distinct, rotated, a permutation, balanced.

use super::sentence::{Sentence, find, has};
use super::suggestion::Suggestion;
use crate::import::text::{regex, words};
use crate::model::{Param, Signature, Type};

const SORTED: &str = "sorted|ascending|descending|increasing|decreasing|nondecreasing|nonincreasing";
const DISTINCT: &str =
    "distinct|unique|without duplicates|without any duplicates|no duplicates|without repetition";
/// After these, a phrase says what the values mean, not what they are like.
const MEANING: &str = "representing|denoting|denotes|indicating|indicates|represents the|represent the|is the|\
    number of|meaning|means";
const UNCERTAIN: &str = "not|may|might|can|could|necessarily|possibly|whether";

/// A part of a sentence, and the arguments that it describes.
struct Phrase<'a> {
    text: &'a str,
    about: Vec<&'a Param>,
}

pub fn suggest(sentences: &[Sentence<'_>], signature: &Signature) -> Vec<Suggestion> {
    let is_rotated =
        sentences.iter().any(|sentence| has(sentence.text, "rotated") && has(sentence.text, "sorted|pivot"));
    let mut suggestions = Vec::new();
    for sentence in sentences.iter().filter(|sentence| !sentence.facts.is_empty()) {
        let mut reworded = Vec::new();
        for phrase in phrases(sentence, signature) {
            let text = &phrase.text[..find(phrase.text, MEANING).unwrap_or(phrase.text.len())];
            if has(text, UNCERTAIN) {
                continue;
            }
            for param in phrase.about {
                let readings =
                    [distinct(text, param), order(text, param, is_rotated), kind(text, param, signature)];
                reworded.extend(readings.into_iter().flatten());
                suggestions.extend(alphabet(text, param).map(|line| Suggestion::possible(sentence, [line])));
            }
        }
        let suggest = if sentence.is_given { Suggestion::certain } else { Suggestion::possible };
        suggestions.extend(reworded.into_iter().map(|readings: Vec<String>| suggest(sentence, readings)));
        if sentence.guarantees(signature) {
            continue;
        }
        // A clause may already be worded as a constraint: "where a is a subset of b".
        let clauses = clauses(sentence).into_iter().filter(|clause| !clause.contains(['<', '>', '=']));
        suggestions.extend(clauses.map(|clause| Suggestion::possible(sentence, [clause.to_owned()])));
    }
    suggestions
}

fn clauses<'a>(sentence: &Sentence<'a>) -> Vec<&'a str> {
    let facts = sentence.facts;
    if !has(facts, "given") {
        return vec![facts];
    }
    let starts = regex!(r",? where |,? such that |, and |, ").find_iter(facts).take(6);
    starts.map(|start| &facts[start.end()..]).collect()
}

/// A phrase that names no argument describes the same ones as the phrase before it, unless it starts with an
/// article: `an array a, sorted in ascending order, and an integer k`.
fn phrases<'a>(sentence: &Sentence<'a>, signature: &'a Signature) -> Vec<Phrase<'a>> {
    let boundary = regex!(
        r"(?:,? and|,? as well as|,) (?:an?|another|two|three|the|all) |, |,? (?:where|which|that|such that) "
    );
    let facts = sentence.facts;
    let mut starts: Vec<usize> = boundary.find_iter(facts).map(|found| found.start()).collect();
    starts.insert(0, 0);
    starts.push(facts.len());

    let mut phrases: Vec<Phrase<'a>> = Vec::new();
    for span in starts.windows(2) {
        let text = &facts[span[0]..span[1]];
        let mut about: Vec<&Param> = lists(signature).filter(|param| names(text, &param.name)).collect();
        let is_new_subject =
            words(text).take(4).any(|word| matches!(word, "a" | "an" | "another" | "two" | "three"));
        let names_a_scalar =
            signature.params.iter().any(|param| words(text).take(3).any(|word| word == param.name));
        if about.is_empty() {
            about = match phrases.last() {
                Some(before) if !before.about.is_empty() && !is_new_subject && !names_a_scalar => {
                    before.about.clone()
                }
                _ => unnamed(text, sentence.is_given, signature),
            };
        }
        phrases.push(Phrase { text, about });
    }
    phrases
}

fn lists(signature: &Signature) -> impl Iterator<Item = &Param> {
    let is_list =
        |param: &&Param| param.ty.element().is_some() && !matches!(param.ty.scalar(), Type::Nodes(_));
    signature.params.iter().filter(is_list)
}

/// Whether the text names the argument. An argument called `a` must not be confused with the article.
fn names(text: &str, name: &str) -> bool {
    let words: Vec<&str> = words(text).collect();
    words.iter().enumerate().filter(|(_, word)| **word == name).any(|(at, _)| {
        let follows_noun =
            at > 0 && has(words[at - 1], "array|arrays|list|lists|string|strings|matrix|integers");
        let precedes_verb =
            words.get(at + 1).is_none_or(|next| has(next, "is|are|and|has|contains|consists"));
        name != "a" || text.starts_with("a:") || follows_noun || precedes_verb
    })
}

/// The arguments that `a sorted array` or `two sorted arrays` can mean.
fn unnamed<'a>(text: &str, is_given: bool, signature: &'a Signature) -> Vec<&'a Param> {
    let (strings, arrays): (Vec<&Param>, Vec<&Param>) =
        lists(signature).partition(|param| param.ty == Type::Str);
    let fitting =
        if has(text, "array|arrays|list|lists|matrix|sequence") && (is_given || has(text, "the|each|both")) {
            arrays
        } else if is_given && has(text, "string|strings|numeral|address|expression") {
            strings
        } else {
            Vec::new()
        };
    if fitting.len() == 1 || has(text, "two|both|each") { fitting } else { Vec::new() }
}

fn speaks_of_rows(text: &str, param: &Param) -> bool {
    has(text, "each") || text.contains(&format!("{}[", param.name))
}

fn distinct(text: &str, param: &Param) -> Option<Vec<String>> {
    has(text, DISTINCT).then_some(())?;
    let name = &param.name;
    let of_rows = format!("All the rows of {name} are distinct");
    let in_each_row = format!("The integers in {name}[i] are distinct");
    let of_cells = format!("All the integers in {name} are distinct");
    Some(match param.ty.element()? {
        Type::Char if param.ty == Type::Str && !has(text, "characters|letters|digits") => return None,
        Type::Char => vec![format!("All the characters of {name} are distinct")],
        Type::List(_) if !has(text, "integers|numbers|values") => vec![of_rows],
        Type::List(_) if speaks_of_rows(text, param) => vec![in_each_row],
        Type::List(_) => vec![of_cells, in_each_row],
        _ => vec![format!("All the elements of {name} are distinct")],
    })
}

fn order(text: &str, param: &Param, is_rotated: bool) -> Option<Vec<String>> {
    let name = &param.name;
    let is_nested = matches!(param.ty.element()?, Type::List(_));
    if is_nested && has(text, "non-overlapping|disjoint") {
        let line = format!("The intervals in {name} are disjoint");
        let line = if has(text, SORTED) { format!("{line} and sorted") } else { line };
        return Some(vec![line.clone(), format!("{line}, but may touch")]);
    }
    has(text, SORTED).then_some(())?;
    if is_rotated && !is_nested {
        return Some(vec![format!("{name} is sorted and rotated")]);
    }
    let descends = has(text, "non-increasing|nonincreasing|descending")
        || (has(text, "decreasing") && !has(text, "non-decreasing"));
    let direction = match (has(text, "strictly"), descends) {
        (true, false) => "strictly increasing",
        (true, true) => "strictly decreasing",
        (false, false) => "non-decreasing",
        (false, true) => "non-increasing",
    };
    let sorted = format!("sorted in {direction} order");
    Some(if !is_nested {
        vec![format!("{name} is {sorted}")]
    } else if has(text, "column|columns") {
        let lines = if has(text, "row|rows") { "rows and columns" } else { "columns" };
        vec![format!("The {lines} of {name} are {sorted}")]
    } else if let Some(key) = regex!(r"\bby (\w+)").captures(text).map(|found| found[1].to_owned()) {
        let column = usize::from(has(text, "end|ends|ending|second"));
        vec![format!("{name} is {sorted} by {key}"), format!("{name} is {sorted} by {name}[i][{column}]")]
    } else if speaks_of_rows(text, param) {
        vec![format!("{name}[i] is {sorted}")]
    } else {
        vec![format!("{name} is {sorted} by {name}[i][0]")]
    })
}

/// Kinds of list or string that have a name.
fn kind(text: &str, param: &Param, signature: &Signature) -> Option<Vec<String>> {
    let name = &param.name;
    let line = |claim: &str| Some(vec![format!("{name} {claim}")]);
    let related =
        regex!(r"(\w+) (?:\w+ )?is an? (permutation|anagram|subset|subsequence) of (\w+)").captures(text);
    if let Some(found) = related.filter(|found| signature.position(&found[3]).is_some()) {
        let subject = if signature.position(&found[1]).is_some() { &found[1] } else { name };
        return (subject != &found[3])
            .then(|| vec![format!("{subject} is a {} of {}", &found[2], &found[3])]);
    }
    if has(text, "permutation") && matches!(param.ty.element(), Some(Type::Int | Type::Long)) {
        let ranges = [format!("0 to {name}.length - 1"), format!("1 to {name}.length")];
        Some(ranges.map(|range| format!("{name} is a permutation of {range}")).to_vec())
    } else if has(text, "mountain array") {
        line("is a mountain array")
    } else if has(text, "roman numeral") {
        line("is a valid Roman numeral")
    } else if has(text, "balanced|valid") && has(text, "parentheses|brackets|bracket") {
        line("is a balanced parentheses string")
    } else if has(text, "valid") && has(text, "ipv4") {
        line("is a valid IPv4 address")
    } else if has(text, "without leading zeros|without leading zeroes|no leading zeros|no leading zeroes") {
        line("has no leading zeros")
    } else if has(text, "valid|well-formed") && !has(text, "valid i|valid j|valid index") {
        // Only the statement knows what "valid" means, so no line can say it.
        Some(Vec::new())
    } else {
        None
    }
}

fn alphabet(text: &str, param: &Param) -> Option<String> {
    if has(text, "binary string|binary strings|binary array|binary matrix|binary grid") {
        return Some(format!("{} is binary", param.name));
    }
    let found =
        regex!(r"\b(?:consisting (?:only )?of|containing (?:only|just)|made up of) (.*)").captures(text)?;
    (*param.ty.scalar() == Type::Str).then(|| format!("{} consists of {}", param.name, &found[1]))
}
