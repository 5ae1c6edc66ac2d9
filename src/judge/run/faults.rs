//! Gathers what is wrong with the problem rather than with a candidate.

use std::sync::Arc;

use super::lane::Lane;
use super::task::Task;
use crate::judge::trial::{DISPUTED, Source, settle};
use crate::model::{Diagnostic, Event, Judgement, Role, Verdict, count};

const ERRORS_SHOWN: usize = 5;

/// Faults that may recur on many cases, each with the first of them and a count.
#[derive(Default)]
pub(super) struct Faults(Vec<(Diagnostic, Arc<str>, usize)>);

impl Faults {
    pub(super) fn add(&mut self, fault: Diagnostic, case: &Arc<str>) {
        let has_room = self.0.len() < ERRORS_SHOWN;
        match self.0.iter_mut().find(|(known, ..)| *known == fault) {
            Some((_, first, cases)) => *cases += usize::from(first != case),
            None if has_room => self.0.push((fault, Arc::clone(case), 1)),
            None => {}
        }
    }

    pub(super) fn into_events(self) -> impl Iterator<Item = Event> {
        self.0.into_iter().map(|(fault, first, cases)| {
            let others =
                if cases > 1 { format!(" and {}", count(cases - 1, "more result")) } else { String::new() };
            Event::Error(fault.in_file(format!("{first}{others}")))
        })
    }
}

/// Notes as a fault of the problem what is not the fault of a candidate.
pub(super) fn attribute(
    mut judgement: Judgement,
    lane: &Lane,
    task: &Task,
    faults: &mut Faults,
) -> Judgement {
    if lane.entrant.is_err() || task.expected.is_err() {
        return judgement;
    }
    let is_reference = lane.solution.role == Role::Reference && judgement.verdict.is_failure();
    let is_stated = matches!(task.expected, Ok((_, Source::Case)));
    if judgement.message == DISPUTED
        || (is_reference && is_stated && judgement.verdict == Verdict::WrongAnswer)
    {
        faults.add(Diagnostic::new(DISPUTED).help(settle(&task.id)), &task.id);
        if is_reference {
            judgement.message = format!("{DISPUTED}: {}", judgement.message);
        }
    } else if is_reference {
        faults.add(
            Diagnostic::new(format!(
                "the reference fails ({}), so it or the case is wrong",
                judgement.verdict
            )),
            &task.id,
        );
    } else if judgement.verdict == Verdict::Skipped {
        faults.add(
            Diagnostic::new(format!("cannot judge {}: {}", lane.solution.id, judgement.message)),
            &task.id,
        );
    }
    judgement
}
