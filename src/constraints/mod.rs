//! Constraint lines, read as statements print them, and the inputs that they allow.
//!
//! A line becomes rules (`rule`), which compare numbers, lengths and sets; properties (`property`), which
//! describe a structure such as a tree; and promises about the answer (`answer`).

mod answer;
pub mod calls;
mod coverage;
pub mod nodes;
pub mod property;
mod read;
pub mod rule;
pub mod structures;
#[cfg(test)]
pub mod tests;
mod violation;

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use crate::model::{Signature, Value};
use answer::AnswerPromise;
pub use coverage::Coverage;
use property::Promise;
use rule::Rule;
pub use violation::Violation;

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    lines: Vec<String>,
    /// The names of the arguments, for messages.
    arguments: Vec<String>,
    rules: Vec<Rule>,
    promises: Vec<Promise>,
    /// Each with the position of its line.
    answers: Vec<(usize, AnswerPromise)>,
    not_understood: Vec<NotUnderstood>,
    /// For a class or a function of nodes, these take the place of the rules and the properties.
    structure: Option<Arc<dyn Structure>>,
}

/// The rules of a class or a function of nodes. `structures` builds them out of plain constraints.
trait Structure: Any + Debug + Send + Sync {
    fn check(&self, input: &[Value]) -> Result<(), Violation>;
}

/// A line that was not understood, or only in part. Inputs may break it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotUnderstood {
    /// Its position among the lines, from 0.
    pub line: usize,
    pub text: String,
    pub reason: String,
}

impl Constraints {
    /// Reads what it can, and lists the rest under [`not_understood`](Self::not_understood).
    pub fn parse(lines: &[String], signature: &Signature) -> Self {
        let arguments = signature.params.iter().map(|param| param.name.clone()).collect();
        let mut constraints = Constraints { lines: lines.to_vec(), arguments, ..Constraints::default() };
        for (line, reading) in read::lines(lines, signature).into_iter().enumerate() {
            constraints.rules.extend(reading.tests.into_iter().map(|test| Rule { line, test }));
            constraints
                .promises
                .extend(reading.properties.into_iter().map(|property| Promise { line, property }));
            constraints.answers.extend(reading.answers.into_iter().map(|answer| (line, answer)));
            if let Some(reason) = reading.doubt {
                constraints.not_understood.push(NotUnderstood { line, text: lines[line].clone(), reason });
            }
        }
        constraints
    }

    /// A copy with only the rules and properties whose arguments, given by position, are to be kept.
    pub fn only(&self, keep: impl Fn(&[usize]) -> bool) -> Constraints {
        let mut part = self.clone();
        part.rules.retain(|rule| keep(&rule.test.arguments()));
        part.promises.retain(|promise| keep(&promise.property.arguments()));
        part
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn not_understood(&self) -> &[NotUnderstood] {
        &self.not_understood
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn promises(&self) -> &[Promise] {
        &self.promises
    }

    /// The text of the line at a position that a [`Rule`] or a [`Promise`] gave.
    pub fn line(&self, line: usize) -> &str {
        &self.lines[line]
    }

    /// Like [`check`](Self::check), without the cost of a message.
    pub fn allows(&self, input: &[Value]) -> bool {
        self.rules.iter().all(|rule| rule.test.holds(input))
            && self.promises.iter().all(|promise| promise.property.fault(input).is_none())
            && self.structure.as_ref().is_none_or(|structure| structure.check(input).is_ok())
    }

    /// Reports a line that the input breaks.
    pub fn check(&self, input: &[Value]) -> Result<(), Violation> {
        self.violations(input).next().map_or(Ok(()), Err)
    }

    /// Every rule and then every property that the input breaks.
    pub fn violations(&self, input: &[Value]) -> impl Iterator<Item = Violation> {
        let violation = |line: usize, detail| Violation { line, text: self.lines[line].clone(), detail };
        let of_rules = self.rules.iter().filter_map(move |rule| {
            Some(violation(rule.line, violation::describe(&rule.test, &self.arguments, input)?))
        });
        let of_properties = self
            .promises
            .iter()
            .filter_map(move |promise| Some(violation(promise.line, promise.property.fault(input)?)));
        let of_structure = self.structure.iter().filter_map(|structure| structure.check(input).err());
        of_rules.chain(of_properties).chain(of_structure)
    }

    /// Whether a line is understood, and says nothing that the lines before it have not said.
    pub fn repeats_earlier_lines(&self, line: usize) -> bool {
        let rule_is_old =
            |rule: &Rule| self.rules.iter().any(|old| old.line < line && old.test.same_as(&rule.test));
        let promise_is_old = |promise: &Promise| {
            self.promises.iter().any(|old| old.line < line && old.property == promise.property)
        };
        let answer_is_old =
            |answer: &AnswerPromise| self.answers.iter().any(|(old, same)| *old < line && same == answer);
        self.structure.is_none()
            && self.not_understood.iter().all(|other| other.line != line)
            && self.rules.iter().filter(|rule| rule.line == line).all(rule_is_old)
            && self.promises.iter().filter(|promise| promise.line == line).all(promise_is_old)
            && self.answers.iter().filter(|(own, _)| *own == line).all(|(_, answer)| answer_is_old(answer))
    }

    /// False if a line such as `the answer fits in a 32-bit integer` rules out an input with this right answer.
    pub fn allows_answer(&self, answer: &Value) -> bool {
        self.answers.iter().all(|(_, promise)| promise.allows(answer))
    }

    /// The line that limits the length of the answer. Without the right answer, no input is known to obey it.
    pub fn limit_on_answer_length(&self) -> Option<&str> {
        self.line_about_answer(|promise| matches!(promise, AnswerPromise::LengthAtMost(_)))
    }

    /// The same for a line that limits the integers in the answer.
    pub fn limit_on_answer_value(&self) -> Option<&str> {
        self.line_about_answer(|promise| matches!(promise, AnswerPromise::Within(_)))
    }

    fn line_about_answer(&self, is_wanted: impl Fn(&AnswerPromise) -> bool) -> Option<&str> {
        self.answers.iter().find(|(_, promise)| is_wanted(promise)).map(|(line, _)| self.line(*line))
    }

    pub fn coverage(&self) -> Coverage<'_> {
        Coverage::new(&self.lines, &self.rules)
    }
}
