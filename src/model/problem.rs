//! Problems, their cases and their solutions.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Cell, Comparison, Limits, Signature, Value, Verdict};

/// What `problem.yaml` says.
#[derive(Debug)]
pub struct Problem {
    /// The name of its folder.
    pub name: String,
    pub title: String,
    pub signature: Signature,
    pub keep_input: bool,
    pub comparison: Comparison,
    pub limits: Limits,
    /// The position of the argument that is applied one element at a time.
    pub steps: Option<usize>,
    pub mark: Option<Mark>,
    pub checker: Option<Arc<Solution>>,
    pub validator: Option<Arc<Solution>>,
    pub generator: Option<Arc<Solution>>,
}

impl Problem {
    /// A problem with every optional key at its default.
    pub fn new(name: &str, signature: Signature) -> Self {
        Problem {
            name: name.to_owned(),
            title: name.to_owned(),
            signature,
            keep_input: false,
            comparison: Comparison::default(),
            limits: Limits::default(),
            steps: None,
            mark: None,
            checker: None,
            validator: None,
            generator: None,
        }
    }
}

/// Which arguments, by position, name the cell to mark on the input board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `[row, col]`
    Coordinates(usize, usize),
    /// `click`
    Pair(usize),
    /// `operations[i]`
    Step(usize),
}

impl Mark {
    /// The marked cell. Without a `step`, a list of steps marks a cell only if it has just one.
    pub fn cell(self, input: &[Value], step: Option<usize>) -> Option<Cell> {
        let cell =
            |row: &Value, col: &Value| Some((row.as_int()?.try_into().ok()?, col.as_int()?.try_into().ok()?));
        let pair = |pair: &Value| pair.as_list()?.first_chunk().and_then(|[row, col]| cell(row, col));
        match self {
            Mark::Coordinates(row, col) => cell(&input[row], &input[col]),
            Mark::Pair(argument) => pair(&input[argument]),
            Mark::Step(argument) => {
                let steps = input[argument].as_list()?;
                pair(steps.get(step.or((steps.len() == 1).then_some(0))?)?)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The workspace-relative path, `::`, then the name or the 1-based position.
    pub id: Arc<str>,
    /// One value for each argument, in the signature's order.
    pub input: Vec<Value>,
    pub expected: Option<Value>,
    /// Whether the constraints are waived.
    pub unchecked: bool,
}

/// A source file that holds one function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Its name in reports: the path from the workspace, when it lies inside.
    pub id: String,
    pub path: PathBuf,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Reference,
    Candidate,
    /// Wrong on purpose, with the verdict and hint that its opening comment declares.
    Pitfall {
        verdict: Verdict,
        hint: Option<String>,
    },
    /// A checker, validator or generator.
    Helper,
}

impl Solution {
    /// The file's name without its extension.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}
