//! Looks for the first generated input, by index, on which a candidate fails.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::trial::{Entrant, Finding, Source};
use super::{Inputs, Oracle, batches};
use crate::generate::schedule;
use crate::model::Value;
use crate::worker::Halt;

/// The scales of the inputs that close a timed search, which may not have got that far.
const FINALE: [f64; 4] = [0.8, 0.9, 1.0, 1.0];

/// The search ends at whichever comes first.
#[derive(Clone, Copy)]
pub struct Budget {
    pub count: Option<u64>,
    pub time: Option<Duration>,
}

pub struct Counterexample {
    pub input: Vec<Value>,
    pub expected: Value,
    pub finding: Finding,
}

/// How far one stretch of indices got: the inputs tried, and what stopped it.
type Stretch = (u64, Result<Option<Counterexample>, Halt>);

pub struct Search<'a> {
    pub oracle: &'a Oracle<'a>,
    pub entrant: &'a Entrant,
    pub inputs: &'a Inputs<'a>,
    pub seed: u64,
}

impl Search<'_> {
    /// The number of inputs up to and including the failing one, and that one.
    pub fn run(&self, budget: Budget) -> Stretch {
        let deadline = budget.time.map(|time| Instant::now() + time);
        let (mut tried, mut found) = self.spread(budget.count.unwrap_or(u64::MAX), deadline, &schedule);
        if budget.count.is_none() && matches!(found, Ok(None)) {
            let (more, last) = self.spread(FINALE.len() as u64, None, &|index| FINALE[index as usize]);
            (tried, found) = (tried + more, last);
        }
        match found {
            Ok(None) if tried == 0 => (0, Err(self.inputs.barren().into())),
            found => (tried, found),
        }
    }

    /// Threads take stretches of indices in order, and finish all that come before a failure.
    fn spread(&self, count: u64, deadline: Option<Instant>, scale: &(dyn Fn(u64) -> f64 + Sync)) -> Stretch {
        let (next, end) = (AtomicU64::new(0), AtomicU64::new(count));
        let label = format!("testing {}", self.entrant.solution().id);
        // The first stretches are short, so that a slow solution does not overrun the deadline.
        let after = |start: u64| (start + (start / 4).clamp(1, 64)).min(count);
        let stretches = Mutex::new(Vec::new());
        rayon::broadcast(|_| {
            let is_due = |start: u64| {
                start < end.load(Ordering::Relaxed)
                    && (start == 0 || deadline.is_none_or(|deadline| Instant::now() < deadline))
            };
            while let Ok(start) = next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |start| {
                is_due(start).then(|| after(start))
            }) {
                let mut tried = 0;
                let result = self.stretch(start..after(start), scale, &end, &mut tried);
                if !matches!(result, Ok(None)) {
                    end.fetch_min(start, Ordering::Relaxed);
                }
                stretches.lock().unwrap_or_else(PoisonError::into_inner).push((start, (tried, result)));
                self.oracle.judge.progress(&label, start as usize, None);
            }
        });
        let mut stretches = stretches.into_inner().unwrap_or_else(PoisonError::into_inner);
        stretches.sort_unstable_by_key(|(start, _)| *start);
        let mut total = 0;
        for (_, (tried, result)) in stretches {
            total += tried;
            if !matches!(result, Ok(None)) {
                return (total, result);
            }
        }
        (total, Ok(None))
    }

    fn stretch(
        &self,
        indices: Range<u64>,
        scale: &dyn Fn(u64) -> f64,
        end: &AtomicU64,
        tried: &mut u64,
    ) -> Result<Option<Counterexample>, Halt> {
        let drawn = self.inputs.draw(self.seed, indices.clone(), scale)?;
        for batch in batches(&drawn, usize::MAX, |(_, input)| input) {
            if end.load(Ordering::Relaxed) < indices.start {
                break;
            }
            let inputs: Vec<&[Value]> = batch.iter().map(|(_, input)| &input[..]).collect();
            if let Some(found) = self.oracle.first_failure(self.entrant, &inputs, tried)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

impl Oracle<'_> {
    /// The first of the inputs on which the candidate does not agree with the reference.
    pub(super) fn first_failure(
        &self,
        entrant: &Entrant,
        inputs: &[&[Value]],
        tried: &mut u64,
    ) -> Result<Option<Counterexample>, Halt> {
        let answers = self.answers(inputs)?;
        // What the reference cannot answer is not an input that the candidate should see.
        let answered = answers.iter().take_while(|answer| answer.is_ok()).count();
        let mut outcomes = Vec::new().into_iter();
        for (index, expected) in answers.into_iter().enumerate() {
            let (input, expected) = (inputs[index], expected?);
            if outcomes.len() == 0 {
                outcomes = entrant.runner.run_some(&inputs[index..answered])?.into_iter();
            }
            let Some(outcome) = outcomes.next() else { break };
            *tried += 1;
            let mut finding = self.confirm(entrant, input, &expected, Source::Reference, outcome)?;
            if finding.failure.is_some() {
                return Ok(Some(Counterexample {
                    input: input.to_vec(),
                    expected: finding.corrected.take().unwrap_or(expected),
                    finding,
                }));
            }
        }
        Ok(None)
    }
}
