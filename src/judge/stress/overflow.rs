//! Looks for an `int` that overflows on an input which is too large for the reference.
//!
//! Java defines overflow, and hashes rely on it, so it is no failure. But if it decides an answer that nothing can
//! check, and was never seen to be harmless, a pass lacks evidence.

use std::collections::BTreeSet;

use super::budget::{Deadlines, PATIENT_WAIT, is_past};
use super::search::{Counterexample, Search};
use crate::generate::schedule;
use crate::judge::calls::{Callable, Wait};
use crate::judge::evaluator::Finding;
use crate::judge::inputs::Request;
use crate::model::Verdict;
use crate::worker::Halt;

/// These many small inputs show on which lines an overflow is meant.
const SMALL_INPUTS: u64 = 60;
const LARGEST_SMALL_SCALE: f64 = 0.55;

/// Records the line of such an overflow. It gives a failure only if the usual build fails.
pub fn search(
    search: &Search<'_>,
    checked: &dyn Callable,
    deadlines: Deadlines,
) -> Result<Option<Counterexample>, Halt> {
    let small = (0..SMALL_INPUTS)
        .map(|index| Request::Random { index, scale: schedule(1000 + index).min(LARGEST_SMALL_SCALE) });
    let large = (0..search.inputs.hard_styles().len()).map(|style| Request::Hard { style, scale: 1.0 });
    let (mut harmless, mut unchecked) = (BTreeSet::new(), BTreeSet::new());
    for request in small.chain(large) {
        let is_large = matches!(request, Request::Hard { .. });
        if is_past(deadlines.ceiling()) || (is_large && !unchecked.is_subset(&harmless)) {
            break;
        }
        let Some(input) = search.inputs.draw_one(search.seed, request)? else { continue };
        let outcome = checked.call_some(&[&input], PATIENT_WAIT)?.swap_remove(0);
        // A hash that stops at its bound collides with every other.
        if outcome.result.as_ref().is_err_and(|failure| failure.verdict == Verdict::TimeLimit) {
            break;
        }
        let probes = outcome.trace.unwrap_or_default().0;
        let lines: BTreeSet<usize> =
            (0..probes.len()).filter(|&line| probes[line].counts != [0; 3]).collect();
        if lines.is_subset(&harmless) {
            continue;
        }
        let Some(test) = search.answers.test(&input, Wait::Short)? else { continue };
        let evaluation = search.evaluate_one(&test, Wait::Full)?;
        match evaluation.finding {
            Finding::Passed => harmless.extend(lines),
            // The checked build does not wrap, so the same answer did not depend on the overflow.
            Finding::Unchecked if evaluation.answer == outcome.result.ok() => {}
            Finding::Unchecked | Finding::Oversized => unchecked.extend(lines),
            _ => return Ok(search.counterexample(&test, evaluation)),
        }
    }
    search.record.coverage().unchecked_overflow = unchecked.difference(&harmless).next().copied();
    Ok(None)
}
