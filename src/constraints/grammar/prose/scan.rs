//! Finds claims in the middle of a sentence: "You are given a sorted array nums of distinct integers".

use std::cmp::Reverse;
use std::ops::Range;

use super::ProseReader;
use super::sentence::{Sentence, has};
use crate::constraints::check::Check;
use crate::constraints::grammar::amount::Amount;
use crate::constraints::grammar::claim::Claim;
use crate::constraints::grammar::meaning::Meaning;
use crate::constraints::grammar::parser::{Found, Parser};
use crate::constraints::grammar::predicates::{ROTATED, SORTED, Table};
use crate::constraints::grammar::subject::Subject;
use crate::constraints::grammar::token::{Kind, Token, Tokens, normalize};

/// After these, a phrase says what the values mean, not what they are like.
const MEANING: [&str; 4] = [
    "representing|denoting|denotes|denote|indicating|indicates|indicate|meaning|means|describing|describes",
    "represents|represent|is|are the",
    "number of",
    "used to",
];
/// With one of these, a phrase promises nothing.
const UNCERTAIN: &str = "may|might|could|necessarily|possibly|potentially|whether|either";
/// The stems of words that say what an argument is like. One that no claim reads is a promise that would be lost.
const PROMISING: &str = "sorted|ascending|descending|increasing|decreasing|nondecreasing|nonincreasing|distinct|unique|\
    permutation|valid|balanced|disjoint|overlapping|acyclic|dag|palindromic|symmetric|rotated|mountain|\
    coprime|monotonic|bitonic|anagram|encoded|serialized";
/// The same in a problem with a graph.
const PROMISING_OF_GRAPHS: &str = "tree|forest|bipartite";
/// Words with which a sentence says what holds throughout the input.
const THROUGHOUT: [&str; 11] = [
    "odd|even number of",
    "never|always",
    "no two",
    "well -? formed",
    "none of",
    "there is|are|will be? no|not",
    "exactly|only one|two|once",
    "at least|most one|two|once|twice",
    "has|have|contains|contain no",
    "does|do not contain|have|overlap|intersect|repeat",
    "all|every|each of? the? ... before|after|same|equal|different|less|greater|smaller|larger|shorter|longer",
];

/// These start like a promise, and are none.
const NO_PROMISES: [&str; 3] =
    ["valid i|j|index|indices|path|move", "unique id|ids|identifier|label", "does|do not have to"];
/// The rest of a phrase only explains what came before.
const ASIDES: [&str; 2] = ["( i . e", "( e . g"];

#[derive(Default)]
pub struct Facts {
    pub has_claim: bool,
    /// Words that seem to promise something, and that no claim read.
    pub unread_promise: Option<String>,
}

/// A claim, and the tokens that make it.
struct Placed {
    start: usize,
    end: usize,
    claim: Claim,
    is_certain: bool,
}

impl Placed {
    /// If an example breaks "a and b, sorted", the words still promise something of `a` once `b` is known to be sorted.
    fn is_same_claim_about_more_arguments(&self, other: &Placed) -> bool {
        self.end == other.end
            && self.claim.is(other.claim.predicate)
            && self.claim.operands.subjects().len() > other.claim.operands.subjects().len()
    }
}

/// A part of a sentence, and the arguments that it may describe, the most likely first.
struct Phrase {
    tokens: Range<usize>,
    /// Where it stops describing them.
    description_end: usize,
    topics: Vec<Vec<Subject>>,
    is_certain: bool,
}

impl ProseReader<'_> {
    pub(super) fn scan(&mut self, text: &str, sentence: &Sentence<'_>) -> Facts {
        let plain = normalize(text);
        let line = Tokens::new(&plain);
        let (phrases, claims) = self.claims_in(&line);
        let mut is_read = vec![false; line.tokens.len()];
        let mut refused: Vec<Placed> = Vec::new();
        for placed in claims {
            if is_read[placed.start] || !(placed.is_certain || self.defines_name(&placed.claim)) {
                continue;
            }
            if !self.accept(&placed.claim) {
                refused.extend(Meaning::new(&self.reader).add(&placed.claim).map(|()| placed));
            } else if !refused.iter().any(|wider| wider.is_same_claim_about_more_arguments(&placed)) {
                is_read[placed.start..placed.end].fill(true);
            }
        }
        let unread_promise = Parser::new(&line, &self.reader).unread_promise(&phrases, &is_read, sentence);
        Facts { has_claim: is_read.contains(&true), unread_promise }
    }

    /// Any sentence may explain a name that the constraints use.
    pub(super) fn scan_for_names(&mut self, text: &str) {
        let plain = normalize(text);
        let line = Tokens::new(&plain);
        let is_wanted = |word: &Token<'_>| word.text.len() == 1 || word.is("=");
        if self.reader.readings.iter().any(|line| line.doubt.is_some()) && line.tokens.iter().any(is_wanted) {
            for Placed { claim, .. } in self.claims_in(&line).1 {
                let _ = self.defines_name(&claim) && self.accept(&claim);
            }
        }
    }

    fn defines_name(&self, claim: &Claim) -> bool {
        let mut meaning = Meaning::new(&self.reader);
        let is_needed = |check: &Check| matches!(check, Check::Name(name, _) if self.is_needed(name));
        meaning.add(claim).is_some() && meaning.checks.iter().any(is_needed)
    }

    /// Every claim that some words of the line can make: from left to right, and then the longest first.
    fn claims_in(&self, line: &Tokens<'_>) -> (Vec<Phrase>, Vec<Placed>) {
        let mut parser = Parser::new(line, &self.reader);
        let (phrases, wordings) =
            (parser.phrases(), parser.possible_wordings(&[Table::Nodes, Table::Values]));
        let (graphs, is_rotated) = (vec![self.reader.the_graphs()], has(self.description, "rotated"));
        let mut placed = Vec::new();
        for Phrase { tokens, description_end, topics, is_certain } in &phrases {
            for start in tokens.clone() {
                // "indicates that there is a directed edge" still describes the graph.
                for topic in if start < *description_end && !topics.is_empty() { topics } else { &graphs } {
                    (parser.position, parser.topic) = (start, topic.clone());
                    for Found { value: mut claim, end } in parser.claims(&wordings) {
                        if is_rotated && claim.is(&SORTED) {
                            claim.predicate = &ROTATED;
                        }
                        if parser.ends_at_number_of(end) {
                            continue;
                        }
                        // "nums is the first" or "k is 2 metres" goes on to say something else.
                        if !claim.needs_whole_clause() || (parser.ends_clause(end) && !claim.is_equation()) {
                            placed.push(Placed { start, end, claim, is_certain: *is_certain });
                        }
                    }
                }
            }
        }
        placed.sort_by_key(|claim| (claim.start, Reverse(claim.end)));
        (phrases, placed)
    }
}

impl Claim {
    /// "The ith roll is rolls[i]" only says what the argument means.
    fn is_equation(&self) -> bool {
        matches!(self.operands.amount(), Some(Amount::Bare(_) | Amount::Unknown(_)))
    }

    /// Whether it ends in a bare number, value or name, which the next word may turn into something else.
    fn needs_whole_clause(&self) -> bool {
        let wording = self.predicate.wordings[0];
        wording.starts_with("X is")
            && ["{amount}", "{values}", " Y", "{value}", "board"].iter().any(|end| wording.ends_with(end))
    }
}

impl Parser<'_> {
    fn ends_clause(&self, end: usize) -> bool {
        self.tokens.get(end).is_none_or(|next| next.is_any(",|.|;|)|(|and|where"))
    }

    /// Whether a claim that ends here takes "an odd number of elements" for a word about the numbers themselves.
    fn ends_at_number_of(&self, end: usize) -> bool {
        self.tokens[end - 1..].windows(2).take(2).any(|words| words[0].is("number") && words[1].is("of"))
    }

    /// A phrase that names no argument describes the same ones as the phrase before it, unless it starts with an
    /// article: "an array a, sorted in ascending order, and an integer k".
    fn phrases(&mut self) -> Vec<Phrase> {
        let mut starts = vec![0];
        let mut depth = 0_usize;
        for (at, token) in self.tokens.iter().enumerate().skip(1) {
            depth = (depth + usize::from(token.is_any("[|("))).saturating_sub(token.is_any("]|)").into());
            self.position = at;
            let boundaries =
                [", and?", "and a|an|another|two|three|the|all", "as well as", "where|which|such|;"];
            if depth == 0 && !self.tokens[at - 1].is(",") && self.eat_any(&boundaries) {
                starts.push(at);
            }
        }
        starts.push(self.tokens.len());
        let mut phrases: Vec<Phrase> = Vec::new();
        for tokens in starts.windows(2).map(|span| span[0]..span[1]) {
            let words = &self.tokens[tokens.clone()];
            let mut topics = self.topics(tokens.clone());
            let is_new = words.iter().take(3).any(|word| word.is_any("a|an|another|two|three"));
            if let Some(before) = phrases.last().filter(|_| !is_new && !self.names_argument(tokens.clone())) {
                topics.splice(..0, before.topics.iter().cloned());
            }
            let description_end = tokens.clone().find(|&at| self.is_at(at, &MEANING)).unwrap_or(tokens.end);
            let is_open = |pair: &[Token<'_>]| {
                (pair[0].is("not") && pair[1].is_form_of(PROMISING))
                    || (pair[0].is("can") && !pair[1].is("reach"))
            };
            let is_certain =
                !words.iter().any(|word| word.is_any(UNCERTAIN)) && !words.windows(2).any(is_open);
            phrases.push(Phrase { tokens, description_end, topics, is_certain });
        }
        phrases
    }

    fn is_at(&mut self, position: usize, phrases: &[&str]) -> bool {
        self.position = position;
        self.eat_any(phrases)
    }

    fn names_argument(&mut self, tokens: Range<usize>) -> bool {
        !self.named_in(tokens).is_empty()
    }

    /// The arguments that the tokens name exactly.
    fn named_in(&mut self, tokens: Range<usize>) -> Vec<Subject> {
        let mut named: Vec<Subject> = Vec::new();
        for at in tokens.filter(|&at| self.reader.signature.position(self.tokens[at].text).is_some()) {
            self.position = at;
            let subject = self.named().filter(|subject| subject.path().is_some());
            named.extend(subject.filter(|new| named.iter().all(|old| old.side.expr != new.side.expr)));
        }
        named
    }

    /// The lists that a phrase names, or else its scalars, and then what its nouns stand for.
    fn topics(&mut self, tokens: Range<usize>) -> Vec<Vec<Subject>> {
        let end = tokens.clone().find(|&at| self.is_at(at, &MEANING)).unwrap_or(tokens.end);
        let named = self.named_in(tokens.start..end);
        let is_list = |subject: &Subject| self.reader.type_of(&subject.side.expr).element().is_some();
        let (lists, scalars): (Vec<_>, Vec<_>) = named.into_iter().partition(is_list);
        let mut topics = vec![if lists.is_empty() { scalars } else { lists.clone() }];
        for at in tokens.filter(|&at| self.tokens[at].kind == Kind::Word) {
            let is_graph = self.tokens[at].is_form_of("tree|graph|network|dag|forest|node|vertex|bst");
            if is_graph {
                topics.extend([self.reader.the_nodes(), self.reader.the_graphs()]);
            } else if lists.is_empty()
                && at < end
                && self.tokens[at].is_form_of("array|list|string|matrix|grid|board|numeral")
            {
                let nouns = self.nouns_at(at);
                let only = || self.reader.the_only_sequence();
                topics.push(
                    nouns.iter().rfind(|noun| noun.end > at).map_or_else(only, |noun| noun.value.clone()),
                );
            }
        }
        topics.retain(|topic| !topic.is_empty());
        topics
    }

    /// The first words that seem to promise something about an argument, and that no claim has read.
    fn unread_promise(
        &mut self,
        phrases: &[Phrase],
        is_read: &[bool],
        sentence: &Sentence<'_>,
    ) -> Option<String> {
        let has_graph = !self.reader.the_graphs().is_empty();
        let is_about_input = (0..self.tokens.len()).any(|at| !self.nouns_at(at).is_empty());
        for phrase in phrases.iter().filter(|phrase| phrase.is_certain && is_about_input) {
            let has_noun =
                !phrase.topics.is_empty() || phrase.tokens.clone().any(|at| !self.nouns_at(at).is_empty());
            for at in (phrase.tokens.start..phrase.description_end).filter(|&at| !is_read[at]) {
                let word = &self.tokens[at];
                if self.is_at(at, &ASIDES) {
                    break;
                }
                let describes =
                    word.is_form_of(PROMISING) || (has_graph && word.is_form_of(PROMISING_OF_GRAPHS));
                if describes
                    && has_noun
                    && !self.is_at(at, &NO_PROMISES)
                    && !self.is_said_by_a_line(word, phrase)
                {
                    return Some(word.text.to_owned());
                }
                if sentence.is_plain_statement()
                    && !self.is_at(at, &NO_PROMISES)
                    && self.says_throughout(at, phrase.description_end, is_read)
                {
                    return Some(self.text_from(at).to_owned());
                }
            }
        }
        None
    }

    /// Whether the word names an argument, or a line that is understood uses it of the same arguments.
    fn is_said_by_a_line(&mut self, word: &Token<'_>, phrase: &Phrase) -> bool {
        let alike = ["distinct|unique", "sorted|ascending|increasing|decreasing|descending|rotated"];
        let words = alike
            .into_iter()
            .find(|alike| word.is_any(alike))
            .map_or(word.text.to_lowercase(), str::to_owned);
        let mut named = self.named_in(phrase.tokens.clone());
        if named.is_empty() {
            named = phrase.topics.first().cloned().unwrap_or_default();
        }
        let lists = named.iter().filter(|list| self.reader.type_of(&list.side.expr).element().is_some());
        let lines =
            || self.reader.readings.iter().filter(|line| line.doubt.is_none() && has(&line.text, &words));
        let is_covered = |list: &Subject| lines().any(|line| has(&line.text, &list.side.text.to_lowercase()));
        self.reader.signature.position(word.text).is_some()
            || (lines().next().is_some() && lists.clone().all(is_covered))
    }

    fn says_throughout(&mut self, at: usize, end: usize, is_read: &[bool]) -> bool {
        THROUGHOUT.iter().any(|phrase| match phrase.split_once(" ... ") {
            None => self.is_at(at, &[phrase]),
            Some((first, later)) => {
                self.is_at(at, &[first]) && (at..end).any(|next| !is_read[next] && self.is_at(next, &[later]))
            }
        })
    }
}
