//! Counts what a search has covered, and says where that is too little to mean much.

use std::collections::{BTreeSet, HashSet};

use super::answers::Crashes;
use crate::generate::fingerprint;
use crate::judge::evaluator::Test;
use crate::judge::evidence::{Compared, ENOUGH_OTHER_ANSWERS, PLENTY_OF_INPUTS};
use crate::judge::inputs::longest;
use crate::model::{Extent, count};

const FEW_INPUTS: u64 = 100;
/// A search in which this share of the inputs has one answer tests little else.
const NEARLY_ALL: f64 = 0.98;
/// If one answer is nearly always right, it is among the first few that come up.
const ANSWERS_COUNTED: usize = 8;
const LINES_NAMED: usize = 8;

#[derive(Default)]
pub struct Coverage {
    /// The inputs that the candidate was run on.
    pub tried: u64,
    /// Those of them that had an expected answer.
    pub compared: u64,
    /// Requests for which the validator allowed no input.
    pub refused: u64,
    pub has_reached_count: bool,
    /// The first lines of the candidate's branches that the guided search did not reach.
    pub unreached_lines: BTreeSet<usize>,
    /// A line of the candidate on which an overflow decided an answer that the reference could not check.
    pub unchecked_overflow: Option<usize>,
    /// Whether an answer that the reference could not check was too large for its type.
    pub has_oversized_answer: bool,
    /// The hashes of the first inputs that were compared.
    different: HashSet<u64>,
    longest_tried: usize,
    longest_compared: usize,
    largest_number_compared: u64,
    first_answers: Vec<AnswerCount>,
    /// The hashes of the first inputs with any other answer.
    with_later_answers: HashSet<u64>,
}

struct AnswerCount {
    hash: u64,
    text: String,
    count: u64,
    /// The hashes of the first inputs that have it.
    inputs: HashSet<u64>,
}

/// What takes time to work out about a test.
#[derive(Clone, Copy)]
pub struct Measures {
    length: usize,
    answer_hash: u64,
}

impl Measures {
    pub fn of(test: &Test) -> Self {
        let answer = test.expected.value().map(std::slice::from_ref).unwrap_or_default();
        Measures { length: longest(&test.input), answer_hash: fingerprint(answer) }
    }
}

/// What the notes depend on, besides the counts.
pub struct Circumstances {
    /// The candidate's file.
    pub file: String,
    pub has_reference: bool,
    pub reference_was_too_slow: bool,
    pub discarded: u64,
    pub crashes: Crashes,
    /// Whether nothing says which inputs are allowed.
    pub has_no_constraints: bool,
    /// The greatest length that the constraints allow.
    pub longest_allowed: usize,
}

impl Coverage {
    pub fn record(&mut self, test: &Test, measures: Measures) {
        let Measures { length, answer_hash: hash } = measures;
        self.tried += 1;
        self.longest_tried = self.longest_tried.max(length);
        let Some(answer) = test.expected.value() else { return };
        self.compared += 1;
        if self.different.len() < PLENTY_OF_INPUTS {
            self.different.insert(fingerprint(&test.input));
        }
        self.longest_compared = self.longest_compared.max(length);
        if length == 0 {
            self.largest_number_compared =
                self.largest_number_compared.max(Extent::of(&test.input).magnitude);
        }

        let is_new = self.first_answers.iter().all(|known| known.hash != hash);
        if is_new && self.first_answers.len() < ANSWERS_COUNTED {
            let text = answer.abbreviated(30);
            self.first_answers.push(AnswerCount { hash, text, count: 0, inputs: HashSet::new() });
        }
        let inputs = match self.first_answers.iter_mut().find(|known| known.hash == hash) {
            Some(known) => {
                known.count += 1;
                &mut known.inputs
            }
            None => &mut self.with_later_answers,
        };
        if inputs.len() < ENOUGH_OTHER_ANSWERS {
            inputs.insert(fingerprint(&test.input));
        }
    }

    /// Whether more time is likely to give more evidence.
    pub fn wants_more(&self) -> bool {
        let compared =
            Compared { inputs: self.compared, different_inputs: self.different.len(), ..Compared::default() };
        compared.different_inputs < PLENTY_OF_INPUTS && !compared.is_every_input()
    }

    pub fn compared(&self, circumstances: &Circumstances) -> Compared {
        let commonest =
            self.first_answers.iter().max_by_key(|answer| answer.count).map_or(0, |answer| answer.hash);
        let others = self.first_answers.iter().filter(|answer| answer.hash != commonest);
        Compared {
            inputs: self.compared,
            different_inputs: self.different.len(),
            commonest_answer: commonest,
            other_answers: others.map(|answer| answer.inputs.len()).sum::<usize>()
                + self.with_later_answers.len(),
            longest: self.longest_compared,
            longest_allowed: circumstances.longest_allowed,
            largest_number: self.largest_number_compared,
            rejected: self.refused + circumstances.discarded,
            has_unchecked_overflow: self.unchecked_overflow.is_some()
                || self.suspects_oversized_answer(circumstances),
            reference_crashes: circumstances.crashes.count,
        }
    }

    /// If the reference's own answers are too large at times, such an answer is no sign of a bug.
    fn suspects_oversized_answer(&self, circumstances: &Circumstances) -> bool {
        self.has_oversized_answer && circumstances.discarded == 0
    }

    /// One sentence for each way in which a search that found nothing was thin.
    pub fn notes(&self, circumstances: &Circumstances) -> Vec<String> {
        let &Circumstances { discarded, .. } = circumstances;
        let mut notes = Vec::new();
        if let Some(line) = self.unchecked_overflow {
            let file = &circumstances.file;
            notes.push(format!("an `int` overflows on line {line} of {file} for an input that is too large for the reference; it may need to be a `long`"));
        }
        if self.suspects_oversized_answer(circumstances) {
            notes.push("on a large input its answer does not fit the return type; is a final `%` missing, or should the signature say `long`?".to_owned());
        }
        if circumstances.has_no_constraints {
            notes.push("problem.yaml has no constraints, so no input was large or empty".to_owned());
        }
        if let Crashes { count: crashes, smallest: Some((_, smallest)) } = &circumstances.crashes {
            let inputs = count(*crashes as usize, "input");
            notes.push(format!("the reference crashed on {inputs}, such as {smallest}"));
        }
        if discarded > self.tried {
            let all = discarded + self.tried;
            notes.push(format!("most inputs were discarded, {discarded} of {all}, because the reference had no valid answer to them"));
        }
        if self.refused > self.tried {
            notes.push(
                "most inputs were refused as invalid; a `generator` file can make valid ones".to_owned(),
            );
        }
        notes.extend(self.note_on_sizes(circumstances));
        let commonest = self.first_answers.iter().max_by_key(|answer| answer.count);
        if let Some(AnswerCount { text, count, .. }) = commonest
            && self.compared >= FEW_INPUTS
            && *count as f64 >= NEARLY_ALL * self.compared as f64
        {
            notes.push(format!(
                "nearly all inputs have the same answer: {text}, for {count} of {}",
                self.compared
            ));
        }
        notes.extend(self.note_on_lines(&circumstances.file));
        notes
    }

    fn note_on_lines(&self, file: &str) -> Option<String> {
        let mut lines: Vec<String> = self.unreached_lines.iter().map(usize::to_string).collect();
        if lines.len() > LINES_NAMED {
            let others = lines.drain(LINES_NAMED..).count();
            lines.push(format!("and {others} more"));
        }
        let branches = if lines.len() == 1 { "branch on line" } else { "branches on lines" };
        (!lines.is_empty())
            .then(|| format!("the guided search never reached the {branches} {} of {file}", lines.join(", ")))
    }

    fn note_on_sizes(&self, circumstances: &Circumstances) -> Option<String> {
        let &Circumstances { has_reference, reference_was_too_slow, longest_allowed, .. } = circumstances;
        let is_short = |length: usize| 2 * length < longest_allowed;
        if is_short(self.longest_tried) {
            return Some(format!(
                "inputs reached only length {} of the {longest_allowed} allowed, so the time limit was not tested",
                self.longest_tried
            ));
        }
        if reference_was_too_slow {
            return Some(
                "the reference is too slow for larger inputs, which were checked only for crashes and limits"
                    .to_owned(),
            );
        }
        (has_reference && self.compared > 0 && is_short(self.longest_compared)).then(|| {
            format!(
                "answers were compared up to length {} of the {longest_allowed} allowed",
                self.longest_compared
            )
        })
    }
}
