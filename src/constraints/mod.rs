//! What a statement promises about the input, and the inputs that this allows.
//!
//! The `grammar` turns sentences into checks (`check`): rules, which compare numbers, lengths and sets; properties,
//! which describe a structure such as a tree; the links of `nodes`; the order of `calls`; and limits on the answer.

mod answer;
pub mod calls;
mod check;
mod coverage;
mod grammar;
pub mod nodes;
mod program;
pub mod property;
pub mod rule;
mod signature_rules;
#[cfg(test)]
pub mod tests;
mod violation;

use std::borrow::Cow;
use std::sync::Arc;

use crate::model::{Interface, NO_CONSTRAINTS, NodeKind, Param, Signature, Type, Value};
use answer::AnswerPromise;
use calls::CallRules;
use check::Check;
pub use coverage::Coverage;
pub use grammar::prose;
use grammar::{Reader, Reading};
use nodes::{Links, flat_signature, flatten, node_kind};
pub use program::ProgramRules;
use property::{Promise, Property};
use rule::{Expr, Path, Rule, Series, Term, Test};
pub use violation::Violation;

/// The constraints of a function or a class. Rules and properties see each linked list, tree or graph as the list of
/// its values, and a class as one signature with the arguments of all its methods.
#[derive(Clone, Debug)]
pub struct Constraints {
    /// The problem's lines, and then one for each thing that the signature itself requires.
    lines: Arc<[Line]>,
    stated_lines: usize,
    /// The arguments, as a case writes them.
    signature: Signature,
    rules: Vec<Rule>,
    promises: Vec<Promise>,
    /// These two hold the position of each one's line.
    links: Vec<(usize, Links)>,
    answers: Vec<(usize, AnswerPromise)>,
    calls: Option<Arc<CallRules>>,
    program: Option<Arc<ProgramRules>>,
    /// Inputs that the user has said are not allowed.
    pub refused: Vec<Vec<Value>>,
}

/// A constraint line, or a sentence of a description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Enforced,
    /// It rules out no input.
    Harmless,
    /// It was not understood, or only in part, for this reason. Inputs may break it.
    NotUnderstood(String),
}

impl Constraints {
    /// Reads what it can, and lists the rest under [`not_understood`](Self::not_understood).
    pub fn read(lines: &[String], interface: &Interface) -> Self {
        if let Some(layout) = interface.program().and_then(|program| program.layout.as_ref()) {
            return program::read(lines, interface, layout);
        }
        let reader = Reader::new(lines, interface);
        Constraints::of_readings(&reader, &reader.readings)
    }

    fn of_readings(reader: &Reader, stated: &[Reading]) -> Self {
        let required = signature_rules::of(reader);
        let readings = || stated.iter().chain(&required);
        let mut constraints = Constraints {
            lines: readings().map(Reading::line).collect(),
            stated_lines: stated.len(),
            signature: reader.written.clone(),
            rules: Vec::new(),
            promises: Vec::new(),
            links: Vec::new(),
            answers: Vec::new(),
            calls: None,
            program: None,
            refused: Vec::new(),
        };
        let mut order = Vec::new();
        for (line, reading) in readings().enumerate() {
            for check in reading.checks.iter().cloned() {
                match check {
                    Check::Test(test) => constraints.rules.push(Rule { line, test }),
                    Check::Property(property) => constraints.promises.push(Promise { line, property }),
                    Check::Links(links) => constraints.links.push((line, links)),
                    Check::Answer(answer) => constraints.answers.push((line, answer)),
                    Check::Order(rule) => order.push((line, rule)),
                    Check::Name(..) | Check::Directed(..) | Check::Legend { .. } => {}
                }
            }
        }
        constraints.allow_roots();
        constraints.calls =
            reader.class.as_ref().map(|class| CallRules::new(class, &constraints, order).into());
        constraints
    }

    /// Statements write `0 <= parent[i]` and mean every node but the root.
    fn allow_roots(&mut self) {
        for promise in &self.promises {
            let Property::ParentArray { list } = promise.property else { continue };
            let parents = Expr::Term(Term::Value(Path::every(list, 1)));
            self.rules.retain(|rule| {
                !matches!(&rule.test, Test::Compare(bound) if bound.left.expr == Expr::int(0) && bound.right.expr == parents)
            });
        }
    }

    /// A copy with only the checks whose arguments, given by position, are to be kept.
    pub fn only(&self, keep: impl Fn(&[usize]) -> bool) -> Constraints {
        let mut part = Constraints { refused: Vec::new(), ..self.clone() };
        part.rules.retain(|rule| keep(&rule.test.arguments()));
        part.promises.retain(|promise| keep(&promise.property.arguments()));
        part.links.retain(|(_, links)| keep(&links.arguments()));
        part
    }

    /// The constraints on inputs that have been [flattened](Self::flatten).
    pub fn flat(&self) -> Constraints {
        Constraints {
            signature: flat_signature(&self.signature),
            links: Vec::new(),
            calls: None,
            refused: Vec::new(),
            ..self.clone()
        }
    }

    /// Adds the rule that a list has no duplicates, under the last line.
    pub fn require_distinct(&mut self, list: usize) {
        let test = Test::Distinct(Series { path: Path::every(list, 1), depth: 0 });
        self.rules.push(Rule { line: self.lines.len() - 1, test });
    }

    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    pub fn has_nodes(&self) -> bool {
        self.signature.params.iter().any(|param| node_kind(&param.ty).is_some())
    }

    /// The rules of each method, if these are the constraints of a class.
    pub fn calls(&self) -> Option<&CallRules> {
        self.calls.as_deref()
    }

    /// The rules of each test, if these are the constraints of a program with a layout.
    pub fn program(&self) -> Option<&Arc<ProgramRules>> {
        self.program.as_ref()
    }

    /// The problem's own lines.
    pub fn lines(&self) -> &[Line] {
        &self.lines[..self.stated_lines]
    }

    pub fn are_unknown(&self) -> bool {
        self.lines().iter().all(|line| line.text == NO_CONSTRAINTS)
    }

    pub fn not_understood(&self) -> Vec<&Line> {
        self.lines().iter().filter(|line| matches!(line.status, Status::NotUnderstood(_))).collect()
    }

    /// Whether a line that is not understood may be about the argument: it names that one, or none at all.
    pub fn is_unclear_about(&self, argument: usize) -> bool {
        let names = |line: &Line, param: &Param| prose::has(&line.text, &param.name.to_ascii_lowercase());
        let params = &self.signature.params;
        let is_about =
            |line: &&Line| names(line, &params[argument]) || !params.iter().any(|param| names(line, param));
        self.not_understood().iter().any(is_about)
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn promises(&self) -> &[Promise] {
        &self.promises
    }

    /// The text of the line at a position that a [`Rule`] or a [`Promise`] gave.
    pub fn line(&self, line: usize) -> &str {
        &self.lines[line].text
    }

    /// The arguments with nodes replaced by their values, unless some nodes are malformed.
    pub fn flatten<'a>(&self, input: &'a [Value]) -> Option<Cow<'a, [Value]>> {
        if !self.has_nodes() {
            return Some(Cow::Borrowed(input));
        }
        self.signature.params.iter().zip(input).map(|(param, value)| flatten(&param.ty, value)).collect()
    }

    /// Like [`check`](Self::check), without the cost of a message.
    pub fn allows(&self, input: &[Value]) -> bool {
        if self.refused.iter().any(|refused| refused == input) {
            return false;
        }
        if let Some(calls) = &self.calls {
            return calls.check(input).is_ok();
        }
        if let Some(program) = &self.program {
            return program.allows(input);
        }
        self.flatten(input).is_some_and(|flat| {
            self.rules.iter().all(|rule| rule.test.holds(&flat))
                && self.promises.iter().all(|promise| promise.property.fault(&flat).is_none())
                && self.links().all(|links| self.link_fault(links, input).is_none())
        })
    }

    /// Reports a line that the input breaks.
    pub fn check(&self, input: &[Value]) -> Result<(), Violation> {
        if self.refused.iter().any(|refused| refused == input) {
            let (text, detail) =
                ("found/not-allowed.yaml".to_owned(), "it was reviewed as not allowed".to_owned());
            return Err(Violation { line: self.lines.len(), text, detail });
        }
        if let Some(calls) = &self.calls {
            return calls.check(input);
        }
        if let Some(program) = &self.program {
            return program.check(input);
        }
        let Some(flat) = self.flatten(input) else {
            let (text, detail) = (self.signature.head(), "its nodes are not written correctly".to_owned());
            return Err(Violation { line: self.lines.len(), text, detail });
        };
        let is_tree = |argument: &usize| self.signature.params[*argument].ty == Type::Nodes(NodeKind::Tree);
        let of_rules = self.rules.iter().filter_map(|Rule { line, test }| {
            let mut detail = violation::describe(test, &self.signature, &flat)?;
            if detail.contains('[') && test.arguments().iter().any(is_tree) {
                detail += ", counting its nodes from left to right";
            }
            Some((*line, detail))
        });
        let of_properties =
            self.promises.iter().filter_map(|promise| Some((promise.line, promise.property.fault(&flat)?)));
        let of_links =
            self.links.iter().filter_map(|(line, links)| Some((*line, self.link_fault(links, input)?)));
        let broken = of_rules.chain(of_properties).chain(of_links).next();
        broken.map_or(Ok(()), |(line, detail)| Err(self.violation(line, detail)))
    }

    fn violation(&self, line: usize, detail: String) -> Violation {
        Violation { line, text: self.line(line).to_owned(), detail }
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
        Coverage::new(self)
    }
}
