//! The choices that a command makes for a search.

use std::sync::Arc;
use std::time::Duration;

use crate::generate::Literals;
use crate::judge::explain::Show;
use crate::judge::inputs::StoredCases;
use crate::model::{Case, Diagnostic, Solution};

/// The search ends at whichever limit comes first.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    /// With a count, the inputs depend only on the seed: not on the machine, nor on the number of threads.
    pub count: Option<u64>,
    pub time: Option<Duration>,
}

/// Stores a case, and returns its id. `None` means that it is too large to store.
pub type SaveCase<'a> = &'a dyn Fn(&Case) -> Result<Option<String>, Diagnostic>;

#[derive(Clone, Copy)]
pub struct StressOptions<'a> {
    pub seed: u64,
    pub limits: SearchLimits,
    pub max_len: Option<usize>,
    pub stored: StoredCases<'a>,
    /// Whether stored cases are tried before generated inputs, rather than after.
    pub stored_first: bool,
    /// The numbers and characters written in these solutions' files.
    pub literals: &'a dyn Fn(&[&Solution]) -> Literals,
    pub save: Option<SaveCase<'a>>,
    /// The solutions for which a missing toolchain is an error.
    pub required: &'a [Arc<Solution>],
    pub show: Show<'a>,
    /// A submission has its own closing lines, which give the notes on a thin search and ask for a reference.
    pub is_for_submission: bool,
}
