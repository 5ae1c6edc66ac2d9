//! A solution that is being judged, and what has been learnt about it from earlier calls.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::evaluation::{Evaluation, Test};
use crate::judge::calls::Callable;
use crate::model::{Diagnostic, Solution};
use crate::worker::Halt;

/// A failure after other calls, on an input that the solution passes in a new process.
#[derive(Clone, Debug)]
pub struct StateLeak {
    pub test: Test,
    pub evaluation: Evaluation,
}

pub struct RunningSolution {
    pub solution: Arc<Solution>,
    pub callable: Box<dyn Callable>,
    /// The first failure that was caused by earlier calls.
    pub state_leak: OnceLock<StateLeak>,
    /// Whether it has both passed and failed one input in new processes.
    pub varies: AtomicBool,
    /// The build in which integers wrap around, made when one first overflows.
    pub(super) wrapping: OnceLock<Result<Option<Box<dyn Callable>>, Halt>>,
    /// The first overflow that did no harm in that build.
    pub(super) harmless_overflow: OnceLock<String>,
    /// The first one on an input whose answer is not known.
    pub(super) unchecked_overflow: OnceLock<String>,
}

impl RunningSolution {
    pub fn new(solution: &Arc<Solution>, callable: Box<dyn Callable>) -> Self {
        RunningSolution {
            solution: Arc::clone(solution),
            callable,
            state_leak: OnceLock::new(),
            varies: AtomicBool::new(false),
            wrapping: OnceLock::new(),
            harmless_overflow: OnceLock::new(),
            unchecked_overflow: OnceLock::new(),
        }
    }

    /// Whether an integer overflowed, and only where nothing could check the answer.
    pub fn has_suspect_overflow(&self) -> bool {
        self.unchecked_overflow.get().is_some() && self.harmless_overflow.get().is_none()
    }

    /// What the user should know even if every verdict is AC.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        if self.state_leak.get().is_some() && !self.varies.load(Ordering::Relaxed) {
            let message =
                "state leaks between calls: an input that failed after others passed in a fresh process";
            let help =
                "reset global and static variables on each call, since assessment sites reuse the process";
            warnings.push(Diagnostic::new(message).help(help));
        }
        if let Some(overflow) = self.harmless_overflow.get().or(self.unchecked_overflow.get()) {
            let message =
                format!("an integer overflows, so this was judged with wrapping arithmetic: {overflow}");
            let help = "the sites' builds wrap around too; if you mean that, say so with `wrapping_sub` and the like";
            warnings.push(Diagnostic::new(message).help(help));
        }
        warnings.into_iter().map(|warning| warning.in_file(&self.solution.id)).collect()
    }
}
