//! Holds a reference to the stored cases before its answers are used.

use super::calls::Wait;
use super::evaluator::Evaluator;
use super::inputs::{StoredCases, small_cases};
use crate::model::{Case, Diagnostic, SkipReason, Source, Value, Verdict, input_size};
use crate::worker::Halt;

pub fn check_usable(evaluator: &Evaluator<'_>, stored: StoredCases<'_>) -> Result<(), Halt> {
    let mut cases = [(evaluator.plan.examples)(), small_cases(evaluator, stored)?].concat();
    cases.retain(|case| !case.is_recorded());
    check_reference(evaluator, &cases)
}

/// An error if the reference answers one of the cases wrongly, or finishes none. It is then not used.
pub fn check_reference(evaluator: &Evaluator<'_>, small_cases: &[Case]) -> Result<(), Halt> {
    let Some(reference) = &evaluator.reference else { return Ok(()) };
    // What an earlier version gets wrong is only left out of the comparison.
    if evaluator.earlier_version().is_some() {
        return Ok(());
    }
    let cases: Vec<(&Case, &Value)> =
        small_cases.iter().filter_map(|case| Some((case, case.expected.as_ref()?))).collect();
    let inputs: Vec<&[Value]> = cases.iter().map(|(case, _)| &case.input[..]).collect();
    let mut time_outs = 0;
    for ((case, expected), reply) in cases.iter().zip(reference.replies(&inputs, Wait::Short)?) {
        let is_right = |answer: &Value| -> Result<bool, Halt> {
            let accepted = evaluator.accepts(&case.input, expected, answer)?;
            Ok(accepted.map_err(|why| Diagnostic::new(why.to_string()))?
                || evaluator.several_answers().is_some())
        };
        match reply?.result {
            Ok(answer) if is_right(&answer)? => continue,
            Err(failure) if failure.verdict == Verdict::CompileError => {
                return Err(reference.failed(&failure).into());
            }
            // A slow reference is not a wrong one.
            Err(failure) if failure.verdict == Verdict::TimeLimit => {
                time_outs += 1;
                if time_outs < 3 { continue } else { break }
            }
            _ => {}
        }
        let mut fault = match reference.ask_fresh(&case.input)? {
            Ok(answer) if is_right(&answer)? => continue,
            Ok(_) => dispute(case).in_file(&*case.id),
            Err(failure) => reference.failed(&failure).help(format!("it fails on {}", case.id)),
        };
        let show = format!("`gridjudge run {}` shows that", reference.solution.id);
        fault.help = fault.help.map(|help| format!("{help}; {show}"));
        return Err(fault.into());
    }
    let smallest = cases.iter().map(|(case, _)| *case).min_by_key(|case| input_size(&case.input));
    if let Some(case) = smallest.filter(|_| time_outs == cases.len())
        && let Err(failure) = reference.ask_fresh(&case.input)?
    {
        let help = format!("it finishes no stored case, not even {}; add a smaller one", case.id);
        return Err(reference.failed(&failure).help(help).into());
    }
    Ok(())
}

/// Says that the reference disagrees with a case, and how to find out which is wrong.
pub fn dispute(case: &Case) -> Diagnostic {
    Diagnostic::new(SkipReason::Disputed.to_string()).help(match case.source {
        Some(Source::Snapshot) => "the answer is a snapshot from before a change; if that was intended, `gridjudge review` accepts it",
        _ if case.is_recorded() => "the answer was recorded before the reference changed; `gridjudge review` settles it",
        Some(_) => "you gave this answer in `review`, so correct the reference, or replace it with `gridjudge promote`",
        None => "check `expected` against the statement",
    })
}
