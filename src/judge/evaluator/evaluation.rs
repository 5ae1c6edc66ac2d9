//! What goes into the evaluator, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use crate::model::{Evidence, Judgement, SkipReason, Solution, Value, Verdict};
use crate::worker::{Answer, Failure};

/// The answer that an input is judged by.
#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// Written in a case.
    Stated(Value),
    FromReference(Value),
    /// Written in a case by this program, which may be wrong.
    Suggested(Value, String),
    /// There is none, so only a crash, a broken limit or a changed input can fail.
    Unknown,
}

impl Expected {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Expected::Stated(value) | Expected::FromReference(value) | Expected::Suggested(value, _) => {
                Some(value)
            }
            Expected::Unknown => None,
        }
    }
}

/// An input, with the answer that it is judged by.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub input: Vec<Value>,
    pub expected: Expected,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Passed,
    /// It returned an answer that nothing could check.
    Unchecked,
    /// Its answer does not fit the return type, and nothing says that the right one does.
    Oversized,
    /// It returned an answer that is not the expected one.
    Differs(String),
    /// It failed in a way that does not depend on the expected answer.
    Failed(Failure),
    /// It could not be judged, through no fault of its own.
    Skipped(SkipReason),
}

/// The result of judging one call.
#[derive(Clone, Debug)]
pub struct Evaluation {
    pub finding: Finding,
    pub answer: Option<Answer>,
    /// Replaces the expected answer, if the reference gave another in a new process.
    pub corrected: Option<Value>,
    pub time: Duration,
    pub stdout: String,
}

impl Evaluation {
    pub fn without_call(finding: Finding) -> Self {
        Evaluation { finding, answer: None, corrected: None, time: Duration::ZERO, stdout: String::new() }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Passed => Verdict::Accepted,
            Finding::Unchecked | Finding::Oversized => Verdict::Unchecked,
            Finding::Differs(_) => Verdict::WrongAnswer,
            Finding::Failed(failure) => failure.verdict,
            Finding::Skipped(_) => Verdict::Skipped,
        }
    }

    pub fn is_failure(&self) -> bool {
        self.verdict().is_failure()
    }

    /// Adds a line to the message of a failure.
    pub fn add_to_message(&mut self, line: &str) {
        if let Finding::Differs(message) | Finding::Failed(Failure { message, .. }) = &mut self.finding {
            message.push('\n');
            message.push_str(line);
        }
    }

    /// Whether two failures are alike enough that one may be shrunk to the other.
    pub fn fails_like(&self, other: &Evaluation) -> bool {
        let changed_argument =
            |evaluation: &Evaluation| evaluation.answer.as_ref().and_then(|answer| answer.changed);
        self.verdict() == other.verdict()
            && self.answer.is_some() == other.answer.is_some()
            && changed_argument(self) == changed_argument(other)
    }

    /// `test` is left out where there was no call.
    pub fn into_judgement(
        self,
        solution: &Arc<Solution>,
        case: Option<Arc<str>>,
        test: Option<&Test>,
    ) -> Judgement {
        let verdict = self.verdict();
        let has_evidence = verdict.is_failure() && verdict != Verdict::CompileError;
        let evidence = test.filter(|_| has_evidence).map(|test| Evidence {
            input: test.input.clone(),
            expected: self.corrected.or_else(|| test.expected.value().cloned()),
            actual: self.answer.map(|answer| answer.value),
            failed_call: if let Finding::Failed(failure) = &self.finding { failure.call } else { None },
        });
        let answer_differs = matches!(self.finding, Finding::Differs(_));
        let skip_reason =
            if let Finding::Skipped(reason) = &self.finding { Some(reason.clone()) } else { None };
        let message = match self.finding {
            Finding::Passed => String::new(),
            Finding::Unchecked | Finding::Oversized => {
                "nothing failed, but there is no expected answer to compare with".to_owned()
            }
            Finding::Differs(message) | Finding::Failed(Failure { message, .. }) => message,
            Finding::Skipped(reason) => reason.to_string(),
        };
        Judgement {
            solution: Arc::clone(solution),
            case,
            verdict,
            time: self.time,
            message,
            stdout: self.stdout,
            evidence: evidence.map(Arc::new),
            answer_differs,
            skip_reason,
            doubt: None,
            counts_despite_doubt: false,
            own_reference: None,
            is_in_baseline: false,
        }
    }
}
