//! Stops judging after some number of failures, with the same result at any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::model::SkipReason;

/// Skips a case when `allowed` cases before it, by position, have failed, or one was given to `skip_after`.
///
/// A thread may run a case before an earlier failure is known. Asking again once all results are in gives the
/// answer that a single thread would have got.
pub struct Cutoff {
    allowed: usize,
    failed_positions: Mutex<Vec<usize>>,
    last_position_to_run: AtomicUsize,
    reason: SkipReason,
}

impl Cutoff {
    pub fn new(allowed: usize, reason: SkipReason) -> Self {
        Cutoff {
            allowed,
            failed_positions: Mutex::default(),
            last_position_to_run: AtomicUsize::new(usize::MAX),
            reason,
        }
    }

    pub fn record_failure(&self, position: usize) {
        let mut positions = self.failed_positions.lock().unwrap_or_else(PoisonError::into_inner);
        positions.push(position);
        positions.sort_unstable();
        positions.truncate(self.allowed);
        if let Some(&last) = positions.get(self.allowed - 1) {
            self.skip_after(last);
        }
    }

    pub fn skip_after(&self, position: usize) {
        self.last_position_to_run.fetch_min(position, Ordering::Relaxed);
    }

    pub fn reason_to_skip(&self, position: usize) -> Option<SkipReason> {
        (position > self.last_position_to_run.load(Ordering::Relaxed)).then(|| self.reason.clone())
    }
}
