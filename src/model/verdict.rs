//! What the judge decided about one solution on one case.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::{Solution, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    Skipped,
}

impl Verdict {
    const ALL: [Verdict; 8] = [
        Verdict::Accepted,
        Verdict::WrongAnswer,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::OutputLimit,
        Verdict::RuntimeError,
        Verdict::CompileError,
        Verdict::Skipped,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
            Verdict::Skipped => "SKIP",
        }
    }

    pub fn from_code(code: &str) -> Option<Verdict> {
        Verdict::ALL.into_iter().find(|verdict| verdict.code().eq_ignore_ascii_case(code))
    }

    /// A skipped case neither passes nor fails.
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Skipped)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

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
}

#[derive(Clone, Debug)]
pub struct Evidence {
    pub input: Vec<Value>,
    pub expected: Option<Value>,
    /// Absent when no value of the right type came back. It can equal `expected`:
    /// a right answer still fails if the solution changed its input.
    pub actual: Option<Value>,
}
