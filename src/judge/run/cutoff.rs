//! Giving up after some number of failures, with the same result at any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// Skips a case exactly when `allowed` cases before it, by position, have struck.
///
/// A thread may run a case before an earlier strike is known. Asking again once all are in
/// gives the answer that one thread would have got.
pub struct Cutoff {
    allowed: usize,
    strikes: Mutex<Vec<usize>>,
    last_run: AtomicUsize,
    pub reason: &'static str,
}

impl Cutoff {
    pub fn new(allowed: usize, reason: &'static str) -> Self {
        Cutoff { allowed, strikes: Mutex::default(), last_run: AtomicUsize::new(usize::MAX), reason }
    }

    pub fn strike(&self, position: usize) {
        let mut strikes = self.strikes.lock().unwrap_or_else(PoisonError::into_inner);
        strikes.push(position);
        strikes.sort_unstable();
        strikes.truncate(self.allowed);
        if let Some(&last) = strikes.get(self.allowed - 1) {
            self.last_run.store(last, Ordering::Relaxed);
        }
    }

    pub fn skips(&self, position: usize) -> bool {
        position > self.last_run.load(Ordering::Relaxed)
    }
}
