//! What the judge decided about one solution on one case.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::problem::Solution;
use super::value::Value;
use super::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Judgement {
    pub solution: Arc<Solution>,
    /// The case's id. `None` for a generated input that was not saved.
    pub case: Option<Arc<str>>,
    pub verdict: Verdict,
    /// CPU time of the call alone.
    pub time: Duration,
    /// Why it did not pass; empty if it did. Several lines for a compile or runtime error.
    pub message: String,
    /// What the solution printed, on either stream. Raw text: it may hold control characters.
    pub stdout: String,
    /// Present when the solution ran and did not pass.
    pub evidence: Option<Arc<Evidence>>,
    /// Whether the failure is that the answer is not the expected one.
    pub answer_differs: bool,
    pub skip_reason: Option<SkipReason>,
    /// Present when the failure may not be the solution's fault.
    pub doubt: Option<Doubt>,
    /// Whether a run fails in spite of the doubt, as it does for another answer to a case that a person wrote.
    pub counts_despite_doubt: bool,
    /// The id of the user's own reference, if the answer differs from one that it gave.
    pub own_reference: Option<String>,
    /// Whether `--baseline` already has this failure.
    pub is_in_baseline: bool,
}

impl Judgement {
    /// Whether it is a doubt that has no effect on a run's result.
    pub fn is_only_a_doubt(&self) -> bool {
        self.doubt.is_some() && !self.counts_despite_doubt
    }
}

/// Why a failure may be no fault of the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The input may break this promise of the statement.
    Promise(String),
    /// The statement allows several answers, in these words.
    SeveralAnswers(String),
    /// The expected answer is that of this program, which may be wrong.
    Disagreement(String),
}

impl Doubt {
    /// The promise in question.
    pub fn text(&self) -> String {
        match self {
            Doubt::Promise(text) | Doubt::SeveralAnswers(text) => text.clone(),
            Doubt::Disagreement(other) => format!("{other} answers differently, and either may be wrong"),
        }
    }
}

/// Why a solution was not judged on a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkipReason {
    ThreeTimeOuts,
    FailFast,
    /// A pitfall has already got the verdict that it declares.
    AlreadyCaught,
    NoToolchain(String),
    BuildFailed(String),
    NoExpectedAnswer(String),
    /// The case is too large for the reference, which is only a brute force.
    BeyondReference,
    /// The reference disagrees with the case's `expected`.
    Disputed,
    /// The reference, the checker or another of the problem's programs failed.
    HelperFailed(String),
    /// The solution's language cannot hold the input.
    UnsupportedInput(String),
}

impl SkipReason {
    pub fn is_fault_of_problem(&self) -> bool {
        use SkipReason::{Disputed, HelperFailed, NoExpectedAnswer, UnsupportedInput};
        matches!(self, NoExpectedAnswer(_) | Disputed | HelperFailed(_) | UnsupportedInput(_))
    }
}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SkipReason::ThreeTimeOuts => {
                "skipped after three time-outs, or one on an example; --keep-going runs the rest"
            }
            SkipReason::FailFast => "stopped at the first failure",
            SkipReason::AlreadyCaught => "caught already",
            SkipReason::NoExpectedAnswer(why) => return write!(f, "no `expected`, and {why}"),
            SkipReason::BeyondReference => "the reference cannot answer a case that stress saved",
            SkipReason::Disputed => "the reference disagrees with the case, so one of the two is wrong",
            SkipReason::NoToolchain(why)
            | SkipReason::BuildFailed(why)
            | SkipReason::HelperFailed(why)
            | SkipReason::UnsupportedInput(why) => why,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Evidence {
    pub input: Vec<Value>,
    pub expected: Option<Value>,
    /// Absent when no value of the right type came back. It can equal `expected`:
    /// a right answer still fails if the solution changed its input.
    pub actual: Option<Value>,
    /// The position of the call on a class that crashed, or that returned a value of the wrong type.
    pub failed_call: Option<usize>,
}
