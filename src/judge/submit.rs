//! Judges a submission: every stored case, then state between calls, then generated inputs.

use std::sync::Arc;

use super::evaluator::{Evaluator, StateLeak};
use super::inputs::small_cases;
use super::run::{RunOptions, run};
use super::state::failure_after_other_calls;
use super::stress::{StressOptions, stress};
use crate::model::{CaseOrigin, Event, Explanation, Role, Solution, Verdict, input_size};
use crate::worker::Halt;

/// Without a reference, a problem needs this many cases with answers, besides its examples, to give a score.
const ENOUGH_STORED_ANSWERS: usize = 10;

/// A stored case with more values than this is judged after the others.
const LARGE_INPUT: usize = 1000;

/// What can be said of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission {
    /// A failure that the stored cases missed counts as one more case.
    Scored {
        passed: usize,
        total: usize,
        /// The ways in which a submission that passed was tested only a little.
        notes: Vec<String>,
    },
    /// Nothing failed, but nothing could check the answers beyond `passed` stored cases.
    Unchecked {
        passed: usize,
    },
    /// Nothing certainly failed, but there is a doubt.
    InDoubt,
    /// The problem or the machine is at fault, and that has been reported.
    NotJudged,
    NoCases,
}

/// Without `searches`, only the stored cases are judged.
pub fn submit(
    evaluator: &Evaluator<'_>,
    solution: &Arc<Solution>,
    options: &StressOptions<'_>,
    searches: bool,
) -> Result<Submission, Halt> {
    let solutions = [Arc::clone(solution)];
    let mut stored_answers = 0;
    // Time-outs end the run, so the large cases come last. A slow solution then gets credit for the small ones.
    let of_size = |is_large: bool| {
        (options.stored)().map(move |mut cases| {
            cases.retain(|case| (input_size(&case.input) > LARGE_INPUT) == is_large);
            cases
        })
    };
    let cases = of_size(false).chain(of_size(true)).filter(|cases| !cases.is_empty()).map(|mut cases| {
        cases.retain(|case| case.doubt.is_none());
        stored_answers +=
            cases.iter().filter(|case| case.expected.is_some() && case.origin == CaseOrigin::Other).count();
        cases
    });
    let run_options = RunOptions { required: &solutions, show: Some(options.show), ..RunOptions::default() };
    let mut report = run(evaluator, &solutions, cases, &run_options)?;
    let tally = &report.tallies[0];
    let passed = tally.passed();
    // Cases that were skipped after time-outs count against the solution. Any others were not its fault.
    let total =
        if tally.failed() > 0 { passed + tally.failed() + tally.count(Verdict::Skipped) } else { passed };
    let scored = |failed: usize, notes| Submission::Scored { passed, total: total + failed, notes };
    let has_doubt = tally.doubts > 0;
    if report.has_fault {
        return Ok(Submission::NotJudged);
    }
    if tally.cases() == 0 {
        return Ok(Submission::NoCases);
    }
    if tally.failed() > 0 {
        return Ok(scored(0, Vec::new()));
    }

    if carries_state(evaluator, solution, options, report.state_leaks.pop())? {
        return Ok(scored(1, Vec::new()));
    }
    if !searches || solution.role == Role::Reference {
        return Ok(match total {
            _ if has_doubt => Submission::InDoubt,
            0 => Submission::Unchecked { passed },
            _ if evaluator.reference.is_none() && stored_answers < ENOUGH_STORED_ANSWERS => {
                Submission::Unchecked { passed }
            }
            _ => scored(0, vec!["only the stored cases were judged".to_owned()]),
        });
    }

    let result =
        stress(evaluator, &solutions, &StressOptions { is_for_submission: true, ..*options })?.swap_remove(0);
    let judgement = &result.summary.judgement;
    if judgement.verdict == Verdict::Skipped {
        return Ok(Submission::NotJudged);
    }
    let has_failed = judgement.verdict.is_failure() && judgement.doubt.is_none();
    let seen = result.state_leak.filter(|_| !has_failed && evaluator.unenforced_promises().is_none());
    if has_failed || (seen.is_some() && carries_state(evaluator, solution, options, seen)?) {
        return Ok(scored(1, Vec::new()));
    }
    Ok(match judgement.verdict {
        _ if has_doubt || judgement.doubt.is_some() => Submission::InDoubt,
        Verdict::Unchecked if stored_answers < ENOUGH_STORED_ANSWERS => Submission::Unchecked { passed },
        Verdict::Unchecked => scored(0, vec!["answers were checked only on the stored cases".to_owned()]),
        // If no stored case has an answer, the search is the only case.
        _ if total == 0 => Submission::Scored { passed: 1, total: 1, notes: result.summary.notes },
        _ => scored(0, result.summary.notes),
    })
}

/// Whether the solution fails after other calls in one process. Such a failure is shown.
fn carries_state(
    evaluator: &Evaluator<'_>,
    solution: &Arc<Solution>,
    options: &StressOptions<'_>,
    seen: Option<StateLeak>,
) -> Result<bool, Halt> {
    if evaluator.judge.overrides.fresh {
        return Ok(false);
    }
    let cases = small_cases(options.stored);
    let Some(judgement) = failure_after_other_calls(evaluator, solution, &cases, seen)? else {
        return Ok(false);
    };
    (evaluator.judge.emit)(Event::Explained(Explanation::of(judgement)));
    Ok(true)
}
