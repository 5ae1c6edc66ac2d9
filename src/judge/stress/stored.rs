//! The part that stored cases play in a search.

use super::budget::PATIENT_WAIT;
use super::options::StressOptions;
use super::search::{Counterexample, Reported, Search};
use crate::judge::calls::Wait;
use crate::judge::evaluator::{Evaluator, Expected, Finding, Test};
use crate::judge::inputs::StoredCases;
use crate::model::{Case, Diagnostic};
use crate::worker::Halt;

/// The first stored case that the candidate fails. Such an input is certainly allowed.
pub fn failing_stored_case(
    search: &Search<'_>,
    stored: StoredCases<'_>,
) -> Result<Option<(Case, Counterexample)>, Halt> {
    let wait = if search.reported == Reported::SanitizerFindings { Wait::Short } else { Wait::Full };
    for mut cases in stored() {
        cases.retain(|case| !case.unchecked && case.doubt.is_none());
        let (mut tested, mut tests) = (Vec::new(), Vec::new());
        for mut case in search.evaluator.without_refused(cases)? {
            let input = std::mem::take(&mut case.input);
            let test = match search.evaluator.stored_answer(&mut case) {
                _ if search.reported != Reported::All => Some(Test { input, expected: Expected::Unknown }),
                Some(expected) => Some(Test { input, expected }),
                None => search.answers.test(&input, PATIENT_WAIT)?,
            };
            tested.extend(test.is_some().then_some(case));
            tests.extend(test);
        }
        let evaluations = search.evaluator.evaluate(search.solution, &tests, wait);
        for ((case, test), evaluation) in tested.into_iter().zip(&tests).zip(evaluations) {
            let mut evaluation = evaluation?;
            search.evaluator.accept_reviewed_answer(&case, &mut evaluation);
            if let Finding::Skipped(reason) = &evaluation.finding {
                let fault = Diagnostic::new(format!("a stored case cannot be judged: {reason}"));
                return Err(fault
                    .help(format!("`gridjudge run {}` names it", search.solution.solution.id))
                    .into());
            }
            if let Some(found) = search.counterexample(test, evaluation) {
                return Ok(Some((Case { input: test.input.clone(), ..case }, found)));
            }
        }
    }
    Ok(None)
}

/// A warning if the user named cases that the search leaves out.
pub fn warn_of_unchecked_cases(evaluator: &Evaluator<'_>, options: &StressOptions<'_>) {
    if options.stored_first && (options.stored)().flatten().any(|case| case.unchecked) {
        let message = "cases marked `unchecked` are left out, since shrinking keeps to the constraints";
        evaluator.judge.warn(Diagnostic::new(message).help("`gridjudge run` judges them"));
    }
}
