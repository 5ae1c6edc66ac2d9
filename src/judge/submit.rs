//! Judges a submission: every stored case, then state between calls, then generated inputs.

use std::collections::HashSet;
use std::sync::Arc;

use super::evaluator::{Evaluator, StateLeak};
use super::inputs::small_cases;
use super::run::{RunOptions, run};
use super::state::failure_after_other_calls;
use super::stress::{StressOptions, stress};
use crate::generate::fingerprint;
use crate::model::{
    Diagnostic, Event, Explanation, Grade, Role, Solution, Source, Submitted, Support, Verdict, input_size,
};
use crate::worker::Halt;

/// A stored case with more values than this is judged after the others.
const LARGE_INPUT: usize = 1000;

/// The error when the problem or the machine is at fault, and that has been reported.
pub fn not_judged() -> Diagnostic {
    Diagnostic::new("the submission could not be judged, and is not recorded")
        .help("fix the errors above; --no-stress judges the stored cases alone")
}

/// Without `searches`, only the stored cases that are not in doubt are judged.
pub fn submit(
    evaluator: &Evaluator<'_>,
    solution: &Arc<Solution>,
    options: &StressOptions<'_>,
    searches: bool,
) -> Result<Submitted, Halt> {
    let solutions = [Arc::clone(solution)];
    let is_own_copy = evaluator.is_own_copy(solution, options.source);
    let has_inputs = !evaluator.problem.lacks_layout() || evaluator.generator.is_some();
    let trusts_recorded = !searches && evaluator.has_trusted_reference() && !is_own_copy;
    let mut inputs_with_answers = HashSet::new();
    // Time-outs end the run, so the large cases come last. A slow solution then gets credit for the small ones.
    let of_size = |is_large: bool| {
        (options.stored)().map(move |mut cases| {
            cases.retain(|case| (input_size(&case.input) > LARGE_INPUT) == is_large);
            cases
        })
    };
    let cases = of_size(false).chain(of_size(true)).filter(|cases| !cases.is_empty()).map(|mut cases| {
        cases.retain(|case| {
            searches || (case.doubt.is_none() && !matches!(case.source, Some(Source::Witness(_))))
        });
        let evidence = cases.iter().filter(|case| evaluator.is_evidence(case, trusts_recorded));
        inputs_with_answers.extend(evidence.map(|case| fingerprint(&case.input)));
        cases
    });
    let run_options = RunOptions { required: &solutions, show: Some(options.show), ..RunOptions::default() };
    let mut report = run(evaluator, &solutions, cases, &run_options)?;
    let tally = &report.tallies[0];
    if report.has_fault {
        return Err(not_judged().into());
    }
    if tally.cases() == 0 {
        return Err(not_judged().help("add cases to the problem").into());
    }
    let passed = tally.passed();
    let graded = |grade, support| Submitted {
        problem: evaluator.problem.name.clone(),
        solution: Arc::clone(solution),
        grade,
        support,
        clock: None,
        next: None,
        hidden_failures: None,
    };
    let failed =
        |failures: usize| Ok(graded(Grade::Scored { passed, total: passed + failures }, Support::default()));
    if tally.failed() > 0 {
        // Cases that were skipped after time-outs count against the solution.
        return failed(tally.failed() + tally.count(Verdict::Skipped));
    }
    if carries_state(evaluator, solution, options, report.state_leaks.pop())? {
        return failed(1);
    }

    let (mut has_doubt, mut searched) = (tally.doubts > 0, None);
    if searches && has_inputs && solution.role != Role::Reference {
        let result = stress(evaluator, &solutions, &StressOptions { is_for_submission: true, ..*options })?
            .swap_remove(0);
        let judgement = &result.summary.judgement;
        if judgement.verdict == Verdict::Skipped {
            return Err(not_judged().into());
        }
        let has_failed = judgement.verdict.is_failure() && judgement.doubt.is_none();
        let seen = result.state_leak.filter(|_| !has_failed && evaluator.unenforced_promises().is_none());
        if has_failed || (seen.is_some() && carries_state(evaluator, solution, options, seen)?) {
            return failed(1);
        }
        has_doubt |= judgement.doubt.is_some();
        searched = Some(result.summary.support);
    }
    if has_doubt {
        return Ok(graded(Grade::InDoubt, Support::default()));
    }
    let support = evaluator.weigh_submission(solution, inputs_with_answers.len(), searched, is_own_copy);
    let grade = match support.missing {
        Some(_) => Grade::Unchecked { passed },
        // If no stored case has an answer, the search is the only case.
        None => Grade::Scored { passed: passed.max(1), total: passed.max(1) },
    };
    Ok(graded(grade, support))
}

/// Whether the solution fails after other calls in one process. Such a failure is shown.
fn carries_state(
    evaluator: &Evaluator<'_>,
    solution: &Arc<Solution>,
    options: &StressOptions<'_>,
    seen: Option<StateLeak>,
) -> Result<bool, Halt> {
    if evaluator.judge.overrides.fresh || evaluator.problem.interface.program().is_some() {
        return Ok(false);
    }
    let cases = small_cases(evaluator, options.stored)?;
    let Some(judgement) = failure_after_other_calls(evaluator, solution, &cases, seen)? else {
        return Ok(false);
    };
    (evaluator.judge.emit)(Event::Explained(Explanation::of(judgement)));
    Ok(true)
}
