//! `promote`: makes a copy of a passing solution the problem's reference.

use std::collections::HashMap;

use super::Session;
use crate::judge::{self, Overrides, RunOptions, RunReport, Show};
use crate::model::{Case, CaseOrigin, Diagnostic, Doubt, Event, Problem, Verdict};
use crate::worker::Halt;
use crate::workspace::{Replacement, Selection};

pub struct Promotion {
    /// The ids of the new reference, and of the adopted one that it replaces.
    pub file: String,
    pub replaced: Option<String>,
    pub answers: RecordedAnswers,
}

/// The recorded answers that a new reference contradicts.
pub struct RecordedAnswers {
    /// Those of `generate` are replaced.
    pub changed: usize,
    /// A search may have saved the very input on which the new reference is wrong, so those are left for `review`.
    pub disputed: usize,
}

pub fn refuse_reference_of_codec(problem: &Problem) -> Result<(), Diagnostic> {
    match problem.interface.codec() {
        Some(_) => Err(Diagnostic::new(format!("{} needs no reference", problem.name)).help(
            "it is a codec, so the right answer is the input; `stress` and `submit` check that already",
        )),
        None => Ok(()),
    }
}

impl Session<'_> {
    /// The selection holds one solution. `None` if that fails a case.
    pub fn promote(&self, mut selection: Selection) -> Result<Option<Promotion>, Halt> {
        refuse_reference_of_codec(&selection.loaded.problem)?;
        let name = &selection.loaded.problem.name;
        // An adopted reference is only set aside, since a file in the problem's own folder takes precedence.
        let own_folder = self.workspace.solutions_folder(name);
        let replaced = selection.reference.take_if(|reference| !reference.path.starts_with(&own_folder));
        if let Some(reference) = &selection.reference {
            let fault = Diagnostic::new(format!("{name} has a reference already")).in_file(&reference.id);
            return Err(fault.help("to replace it, rename or remove that file first").into());
        }

        // The answers of an earlier reference may be the wrong ones.
        let is_certain = |case: &Case| case.expected.is_some() && case.doubt.is_none() && !case.is_recorded();
        let show = Show { failures: 1, rerun: &|judgement| self.rerun(&selection, judgement) };
        let report = self.run_some(&selection, is_certain, Some(show))?;
        if report.has_fault || self.has_bad_files() {
            return Err(Diagnostic::new("the solution could not be judged, so it is not promoted").into());
        }
        // A reference may be slow, but it may not be wrong.
        let tally = &report.tallies[0];
        if tally.failed() > tally.count(Verdict::TimeLimit) {
            return Ok(None);
        }
        if tally.passed() + tally.doubts == 0 {
            return Err(Diagnostic::new("it passed no stored case, so it is not promoted")
                .help("add examples to the problem")
                .into());
        }

        let solution = &selection.solutions[0];
        let path = own_folder.join("reference").with_extension(solution.path.extension().unwrap_or_default());
        self.workspace.create(&path, &self.source(solution, &selection.loaded.problem)?)?;
        Ok(Some(Promotion {
            file: self.workspace.id(&path),
            replaced: replaced.map(|replaced| replaced.id.clone()),
            answers: self.ask_again(&selection)?,
        }))
    }

    /// Judges the selection's solutions on the cases that are wanted.
    pub(super) fn run_some(
        &self,
        selection: &Selection,
        mut is_wanted: impl FnMut(&Case) -> bool + Send,
        show: Option<Show<'_>>,
    ) -> Result<RunReport, Halt> {
        let options = RunOptions { required: &selection.named, show, ..RunOptions::default() };
        let cases = self.case_batches(selection).map(|mut cases| {
            cases.retain(&mut is_wanted);
            cases
        });
        self.with_evaluator(selection, Overrides::default(), |evaluator| {
            judge::run(evaluator, &selection.solutions, cases, &options)
        })
    }

    /// Compares the answers of the selection's solution with the recorded ones.
    fn ask_again(&self, selection: &Selection) -> Result<RecordedAnswers, Halt> {
        let mut recorded = HashMap::new();
        let is_recorded = |case: &Case| {
            let is_wanted = case.expected.is_some() && case.is_recorded();
            recorded.extend(is_wanted.then(|| (case.id.clone(), case.clone())));
            is_wanted
        };
        let (result, events) = self.capture(|| self.run_some(selection, is_recorded, None));
        result?;
        let replacement = |event: Event| {
            let Event::Judged(judgement) = event else { return None };
            let is_other =
                judgement.answer_differs && !matches!(judgement.doubt, Some(Doubt::SeveralAnswers(_)));
            let old = recorded.remove(judgement.case.as_ref().filter(|_| is_other)?)?;
            let new = Some(Case { expected: judgement.evidence?.actual.clone(), ..old.clone() });
            Some(Replacement { old, new })
        };
        let (disputed, replacements): (Vec<Replacement>, Vec<Replacement>) =
            events.into_iter().filter_map(replacement).partition(|case| case.old.origin == CaseOrigin::Found);
        let refusals = self.workspace.replace_cases(&selection.loaded.problem, &replacements)?;
        let changed = replacements.len() - refusals.len();
        refusals.into_iter().for_each(|refusal| self.warn(refusal));
        Ok(RecordedAnswers { changed, disputed: disputed.len() })
    }
}
