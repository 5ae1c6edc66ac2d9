//! Splits a description into sentences, and tells those that describe the input from those that set the task.

use crate::constraints::grammar::reader::Reader;
use crate::model::Signature;

/// A longer sentence is cut to this many bytes.
const MAX_LENGTH: usize = 600;

const BULLETS: [char; 3] = ['-', '*', '•'];
/// What follows these is not part of the problem.
const END: &str = "follow up|follow-up|custom judge";

/// Words after which a sentence is about the task, and no longer about the input.
const TASK: &str = "return|returns|find|determine|write|implement|compute|calculate|check|count the|output|print|\
    sort|remove|delete|reverse|flatten|insert|swap|rotate|trim|invert|decide|tell|\
    merge|choose|select|pick|construct|reconstruct|build|create|convert|rearrange|reorder|partition|\
    split|make|replace|modify|add|perform|consider|your task|your goal|you need|you want|you have to|you must|\
    you should|you can|you may|you are allowed|then sorted|sorted them|we want|we need|we can";
/// Words that make a sentence a definition, a condition or an example.
const NOT_A_FACT: &str = "if|called|defined|considered|said|for example|for instance|e.g|must|should|after|until|\
    note that a|recall|let|define|in other words|that is,|above example|allowed";
const GUARANTEE: &str =
    "guaranteed|guarantee|guarantees|generated so|generated such|is generated that|are generated that";
/// A sentence on how these were made promises something, in whatever words.
const TESTS: &str = "test|tests|testcase|testcases|input|inputs";
/// These promise something too, unless they are part of a condition or of a requirement on the answer.
const PREDICTION: &str = "there will be no|there will not be|there will never be|there will be at most|\
    there will be at least|will always be|will always have|will always represent|will never be|the input represents|\
    the input will|input is always|represented in a 32-bit|fit in a 32-bit|fits in a 32-bit";
/// With one of these, "you may assume" is about the input, not about the rules of the puzzle.
const ABOUT_INPUT: &str = "input|inputs|solution|answer|valid|always|exists|exist|at least|at most|exactly|no|\
    never|unique|distinct|sorted|well-formed|does not contain|fit|fits";

/// Words that make a sentence a rule of play.
const ACTION: &str =
    "can|cannot|may|you can|you will|we|want|wants|need|needs|turn|move|moves|operation|step|when|once|while";

/// With one of these, it is about the rules of the puzzle.
const PUZZLE_RULES: &str = "surrounded|outside|infinite|unlimited|optimally";

pub struct Sentence<'a> {
    pub text: &'a str,
    /// The part that describes the input. It is empty if there is none.
    pub facts: &'a str,
    /// Whether it says in so many words that it promises something about the input.
    pub is_guarantee: bool,
    /// The position of the method that it describes.
    pub method: Option<usize>,
}

pub fn split<'a>(description: &'a str, reader: &Reader) -> Vec<Sentence<'a>> {
    let signature = &reader.signature;
    let mut sentences: Vec<Sentence<'_>> = Vec::new();
    // What the line that ended with a colon makes of the items under it: facts about the input, or not.
    let mut items_are_facts: Option<bool> = None;
    let mut items_seen = 0;
    let mut task_is_set = false;
    for line in description.lines() {
        let is_item =
            line.starts_with([' ', '\t', '-', '*', '•']) || line.starts_with(|c: char| c.is_ascii_digit());
        let line = line.trim().trim_start_matches(BULLETS).trim_start();
        if line.is_empty() {
            items_are_facts = items_are_facts.filter(|_| items_seen == 0);
            continue;
        }
        if has(line, END) {
            break;
        }
        if !is_item && has(line, "given") {
            items_are_facts = None;
        }
        items_seen += 1;
        // CodeSignal describes each argument, and the result, on a line of its own.
        let label = line.split_once(": ").map_or("", |(label, _)| label);
        let describes_argument = signature.position(label).is_some();
        let methods = reader.class.iter().flat_map(|class| &class.methods);
        let declared = line.split_once('(').and_then(|(start, _)| start.rsplit(' ').next());
        let method = methods.map(|method| &method.name[..]).position(|name| Some(name) == declared);
        for text in sentences_in(line) {
            let task = [find(text, TASK), definition(text).filter(|&at| at > 0)].into_iter().flatten().min();
            let before_task = &text[..task.unwrap_or(text.len())];
            let is_introduced = describes_argument || has(before_task, "given|initializes");
            let says_given =
                is_introduced && label != "Result" && method.is_none() && !has(before_task, "if|for example");
            let is_fact = items_are_facts.unwrap_or(!task_is_set || names_argument(before_task, signature))
                && method.is_none()
                && label != "Result"
                && !has(before_task, NOT_A_FACT)
                && !text.ends_with(':')
                && definition(text) != Some(0);
            let facts = if says_given || is_fact { before_task.trim_end_matches([' ', ',']) } else { "" };
            task_is_set |= has(text, "return|your task");
            let is_guarantee =
                guarantees(text, signature) || (items_are_facts != Some(false) && predicts(text));
            if text.ends_with(':') && find(text, "note|notes") == Some(0) {
                items_are_facts = None;
            } else if text.ends_with(':') {
                (items_are_facts, items_seen) = (Some(says_given && before_task.len() == text.len()), 0);
            }
            sentences.push(Sentence { text, facts, is_guarantee, method });
        }
    }
    sentences
}

pub fn sentences_of(description: &str) -> impl Iterator<Item = &str> {
    let lines = description.lines().take_while(|line| !has(line, END));
    lines.flat_map(|line| sentences_in(line.trim().trim_start_matches(BULLETS)))
}

fn sentences_in(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (at, _) in line.match_indices(". ") {
        let is_abbreviation = ["i.e", "e.g", "etc", ".."].iter().any(|short| line[..at].ends_with(short));
        if !is_abbreviation {
            sentences.push(&line[start..at]);
            start = at + 2;
        }
    }
    sentences.push(line[start..].strip_suffix('.').unwrap_or(&line[start..]));
    let cut = sentences.into_iter().map(|text| text[..text.floor_char_boundary(MAX_LENGTH)].trim());
    cut.filter(|text| !text.is_empty()).collect()
}

impl<'a> Sentence<'a> {
    /// The words that make its promise, if it makes one.
    pub fn promise(&self) -> &'a str {
        if self.is_guarantee || self.facts.is_empty() { self.text } else { self.facts }
    }

    /// Whether it says how things are, and not what somebody does with them.
    pub fn is_plain_statement(&self) -> bool {
        !has(self.text, ACTION)
    }
}

/// Where a clause such as "a good path is a path that" starts.
fn definition(text: &str) -> Option<usize> {
    let text = text.to_ascii_lowercase();
    let starts = std::iter::once(0)
        .chain([", ", ": "].iter().flat_map(|stop| text.match_indices(stop)).map(|(at, _)| at + 2));
    let defines = |&start: &usize| {
        let words: Vec<&str> = text[start..].split(' ').take(10).collect();
        let verb = words.iter().position(|word| matches!(*word, "is" | "are" | "where" | "that" | "which"));
        let rest = verb.map_or(&[][..], |verb| &words[verb..]);
        matches!(
            (words[0], rest),
            ("a" | "an", ["is", "a" | "an" | "any" | "every" | "the", ..])
                | ("the", ["is" | "are", "the", ..])
        )
    };
    starts.filter(defines).min()
}

fn names_argument(text: &str, signature: &Signature) -> bool {
    signature.params.iter().any(|param| param.name.len() > 1 && has(text, &param.name.to_ascii_lowercase()))
}

fn guarantees(text: &str, signature: &Signature) -> bool {
    let assumes = has(text, "may assume|can assume|safely assume")
        && (has(text, ABOUT_INPUT) || names_argument(text, signature));
    // "Students that are guaranteed to pass" is a rule of the puzzle.
    let is_story =
        has(text, "that are guaranteed|who are guaranteed|to guarantee|not guaranteed|no guarantee");
    let is_about_tests = has(text, TESTS) && has(text, "generated|designed|constructed such|chosen such");
    (assumes && !has(text, PUZZLE_RULES)) || (has(text, GUARANTEE) && !is_story) || is_about_tests
}

/// "There will be no ties", "All the times are unique", "No two pieces will share a square"
fn predicts(text: &str) -> bool {
    let text = text.trim_start_matches("Note:").trim_start();
    let all_differ =
        find(text, "all|the elements") == Some(0) && (text.ends_with("unique") || text.ends_with("distinct"));
    let is_claim = has(text, PREDICTION) || all_differ || (text.starts_with("No two") && has(text, "will"));
    is_claim && !has(text, "if|for example|return|can be shown|can be proven|can be proved")
}

/// Where the first of the phrases in `a|b c` occurs as whole words, in any letter case.
pub fn find(text: &str, phrases: &str) -> Option<usize> {
    let lower = text.to_ascii_lowercase();
    let is_name_char = |c: char| c.is_alphanumeric() || c == '_';
    let is_whole = |at: usize, phrase: &str| {
        !lower[..at].ends_with(is_name_char) && !lower[at + phrase.len()..].starts_with(is_name_char)
    };
    let first = |phrase: &str| lower.match_indices(phrase).map(|(at, _)| at).find(|&at| is_whole(at, phrase));
    phrases.split('|').filter_map(first).min()
}

pub fn has(text: &str, phrases: &str) -> bool {
    find(text, phrases).is_some()
}
