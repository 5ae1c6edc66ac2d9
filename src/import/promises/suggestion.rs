//! Decides which suggested lines become constraints.

use std::collections::HashSet;

use super::sentence::{Sentence, has};
use crate::constraints::Constraints;
use crate::import::text::regex;
use crate::model::{Case, Interface};

/// Only this many suggestions are considered. No real statement comes near it.
const MAX_SUGGESTIONS: usize = 100;

/// Ways to write one promise as a line.
pub struct Suggestion {
    /// The position of the sentence that it was read from.
    pub sentence: usize,
    /// The most likely reading comes first.
    pub readings: Vec<String>,
    /// Whether the sentence certainly promises something, so that it is kept even if no reading fits.
    pub is_certain: bool,
    /// Whether the only reading is the sentence itself.
    is_own_words: bool,
}

impl Suggestion {
    pub fn possible(sentence: &Sentence<'_>, readings: impl Into<Vec<String>>) -> Self {
        Suggestion {
            sentence: sentence.index,
            readings: readings.into(),
            is_certain: false,
            is_own_words: false,
        }
    }

    pub fn certain(sentence: &Sentence<'_>, readings: impl Into<Vec<String>>) -> Self {
        Suggestion { is_certain: true, ..Suggestion::possible(sentence, readings) }
    }

    /// A sentence that may already be worded as a constraint.
    pub fn itself(sentence: &Sentence<'_>) -> Self {
        let mut text = sentence.text.to_owned();
        // A pasted page shows 2^53 as 253, and that limit on the answer would rule out most inputs.
        if has(sentence.text, "answer|result|output") {
            let power = regex!(r"\b(?:(2)(31|32|53|63|64)|(10)([4-9]|1[0-8]))\b");
            text = power.replace_all(sentence.text, "$1$3^$2$4").into_owned();
        }
        Suggestion { is_own_words: true, ..Suggestion::certain(sentence, [text]) }
    }
}

/// Tests lines against the grammar and the examples.
pub struct LineTester<'a> {
    pub interface: &'a Interface,
    pub cases: &'a [Case],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    New,
    AlreadySaid,
    /// It is not understood, or an example breaks it.
    Wrong,
}

impl LineTester<'_> {
    pub fn parse(&self, lines: &[String]) -> Constraints {
        Constraints::of_interface(lines, self.interface)
    }

    /// How a line would fit after the others.
    pub fn fit(&self, lines: &[String], line: &str) -> Fit {
        let position = lines.len();
        let constraints = self.parse(&[lines, &[line.to_owned()]].concat());
        let is_broken =
            |case: &Case| constraints.violations(&case.input).any(|broken| broken.line == position);
        if constraints.not_understood().iter().any(|other| other.line == position)
            || self.cases.iter().any(is_broken)
        {
            Fit::Wrong
        } else if constraints.repeats_earlier_lines(position) {
            Fit::AlreadySaid
        } else {
            Fit::New
        }
    }

    /// Rewords the lines in prose that an example breaks. Such a line was misread, or does not mean what it
    /// says, so inputs that obey it are not certain to be allowed. The new wording makes it a source of doubts.
    pub fn set_aside_misread(&self, lines: &mut [String]) {
        let constraints = self.parse(lines);
        for (number, case) in (1..).zip(self.cases) {
            for broken in constraints.violations(&case.input) {
                let is_bound = broken.text.contains(['<', '>']);
                if let Some(line) =
                    lines.get_mut(broken.line).filter(|line| !is_bound && **line == broken.text)
                {
                    *line = format!("Except in example {number}, {line}");
                }
            }
        }
    }

    /// Statements say "non-decreasing" where values may repeat, so "increasing" is taken strictly if the examples allow.
    pub fn make_increasing_strict(&self, lines: &mut [String]) {
        for position in 0..lines.len() {
            let strict = lines[position].replace(" in increasing order", " in strictly increasing order");
            if strict != lines[position] && self.fit(lines, &strict) == Fit::New {
                lines[position] = strict;
            }
        }
    }

    /// The lines to add to `stated`.
    pub fn select(
        &self,
        suggestions: &[Suggestion],
        sentences: &[Sentence<'_>],
        stated: &[String],
    ) -> Vec<String> {
        let mut lines = stated.to_vec();
        let mut reworded = HashSet::new();
        let mut unmatched = Vec::new();
        for suggestion in suggestions.iter().take(MAX_SUGGESTIONS) {
            let text = sentences[suggestion.sentence].text;
            // A reworded sentence needs no second line, unless it may make a second promise.
            if suggestion.is_own_words && reworded.contains(&suggestion.sentence) && !has(text, "and|but") {
                continue;
            }
            let mut fits = suggestion.readings.iter().map(|line| (line, self.fit(&lines, line)));
            match fits.find(|(_, fit)| *fit != Fit::Wrong) {
                Some((line, fit)) => {
                    lines.extend((fit == Fit::New).then(|| line.clone()));
                    reworded.extend(suggestion.is_certain.then_some(suggestion.sentence));
                }
                None => unmatched.extend(suggestion.is_certain.then_some(suggestion)),
            }
        }
        for suggestion in unmatched {
            let sentence = &sentences[suggestion.sentence];

            let text = if suggestion.is_own_words || sentence.facts.is_empty() {
                sentence.text
            } else {
                sentence.facts
            };
            if !lines.iter().any(|line| line == text || text.ends_with(&format!("that {line}"))) {
                lines.push(text.to_owned());
            }
        }
        lines.split_off(stated.len())
    }
}
