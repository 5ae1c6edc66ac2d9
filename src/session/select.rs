//! Turns a command's targets into problems, solutions and cases.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::alternatives::split_alternatives;
use super::{Session, mock_rules};
use crate::lang;
use crate::model::{Case, CaseOrigin, Diagnostic, Event, Judgement, Problem, Solution};
use crate::worker::MAX_SOURCE_BYTES;
use crate::workspace::{Selection, Targets};

type Batches<'a> = Box<dyn Iterator<Item = Vec<Case>> + Send + 'a>;

pub fn is_source(path: &Path) -> bool {
    lang::any_for_path(path).is_some()
}

impl Session<'_> {
    /// The selections. It fails if one of them is a question of a mock assessment.
    pub fn select(&self, words: &[String]) -> Result<Vec<Selection>, Diagnostic> {
        mock_rules::refuse_any(&self.workspace, self.select_any(words, false)?)
    }

    pub fn select_any(&self, words: &[String], examples: bool) -> Result<Vec<Selection>, Diagnostic> {
        let mut notices = Vec::new();
        let words = &mock_rules::with_question_files(&self.workspace, words);
        let mut selections = self.workspace.select(&Targets { words, examples, is_source }, &mut notices)?;
        if selections.is_empty() && !notices.iter().any(|notice| matches!(notice, Event::Error(_))) {
            self.error(
                Diagnostic::new("the workspace has no problems")
                    .help("add one with `gridjudge import`, or the bundled ones with `gridjudge init`"),
            );
        }
        notices.into_iter().for_each(|notice| self.emit(notice));
        for selection in &mut selections {
            self.leave_out_programs(selection);
            split_alternatives(&self.workspace, selection);
            selection.loaded.warnings().for_each(|warning| self.warn(warning));
        }
        Ok(selections)
    }

    /// Leaves out the files in a language that runs only whole programs, if the problem is none.
    fn leave_out_programs(&self, selection: &mut Selection) {
        let is_left_out = |solution: &Arc<Solution>| {
            selection.loaded.problem.interface.program().is_none()
                && lang::for_path(&solution.path).is_none()
                && !selection.named.contains(solution)
        };
        for solution in selection.solutions.extract_if(.., |solution| is_left_out(solution)) {
            self.warn(
                Diagnostic::new("it is not run: its language runs only whole programs").in_file(&solution.id),
            );
        }
        selection.pitfalls.retain(|pitfall| !is_left_out(pitfall));
        selection.reference.take_if(|reference| is_left_out(reference));
    }

    /// The one solution file that `words` name, and its problem. `None` if an error about them has been reported.
    /// Of several solutions in the file, this is the last, as on the sites.
    pub fn select_solution(
        &self,
        words: &[String],
    ) -> Result<Option<(Arc<Solution>, Selection)>, Diagnostic> {
        let mut selections = self.select(words)?;
        let Some(selection) = selections.pop() else { return Ok(None) };
        let last = selection.named.last().cloned();
        let is_only_file = |last: &Arc<Solution>| selection.named.iter().all(|other| other.path == last.path);
        let Some(solution) = last.filter(|last| selections.is_empty() && is_only_file(last)) else {
            return Err(Diagnostic::new("name one solution file, and nothing of another problem")
                .help("such as solutions/reversi/mine.py"));
        };
        if selection.named.len() > 1 {
            let message =
                format!("the file holds {} solutions, and only the last is used", selection.named.len());
            let help = "`gridjudge run` and `gridjudge stress` judge each of them";
            self.warn(Diagnostic::new(message).in_file(&solution.id).help(help));
        }
        Ok(Some((Arc::clone(&solution), mock_rules::with_solutions(selection, &[solution]))))
    }

    /// The selection's cases. What is wrong with its files is reported as they are read.
    pub fn case_batches<'s>(&'s self, selection: &'s Selection) -> Batches<'s> {
        Box::new(self.workspace.cases(selection).map(|mut batch| {
            self.add_judged_answers(&selection.loaded.problem, &mut batch.cases);
            self.bad_cases.fetch_add(batch.errors.len(), Ordering::Relaxed);
            batch.errors.into_iter().for_each(|error| self.error(error));
            batch.cases
        }))
    }

    /// `review` keeps its judgement of another answer to a person's case in a copy of that case.
    fn add_judged_answers(&self, problem: &Problem, cases: &mut [Case]) {
        if problem.several_answers.is_none() || problem.checker.is_some() {
            return;
        }
        for case in cases.iter_mut().filter(|case| case.origin != CaseOrigin::Found) {
            if let Some(copy) = self.workspace.found_with_input(problem, &case.input) {
                case.also_right = case.also_right.take().or(copy.also_right);
                case.wrong = case.wrong.take().or(copy.wrong);
            }
        }
    }

    /// The cases that can be read, for a command that only takes them as models and so ignores a bad file.
    pub(super) fn readable_cases<'s>(&'s self, selection: &'s Selection) -> Batches<'s> {
        Box::new(self.workspace.cases(selection).map(|batch| batch.cases))
    }

    /// Whether a case file that was read had an error.
    pub fn has_bad_files(&self) -> bool {
        self.bad_cases.load(Ordering::Relaxed) > 0
    }

    /// The text of a solution, without the other alternatives in its file.
    pub(super) fn source(&self, solution: &Solution, problem: &Problem) -> Result<String, Diagnostic> {
        let source = self.workspace.read(&solution.path, MAX_SOURCE_BYTES)?;
        let alternative = solution.alternative.and_then(|index| {
            lang::alternatives(&solution.path, &source, &problem.interface).into_iter().nth(index)
        });
        Ok(alternative.unwrap_or(source))
    }

    /// The command that runs a judgement's case alone.
    pub(super) fn rerun(&self, selection: &Selection, judgement: &Judgement) -> Option<String> {
        let solution = judgement.solution.file();
        let case = judgement.case.as_deref()?;
        // A file from elsewhere does not say which problem it is for.
        let problem = (!case.starts_with("cases/") && !solution.starts_with("solutions/"))
            .then_some(&selection.loaded.problem.name[..]);
        Some(self.command(&["run", solution, case].into_iter().chain(problem).collect::<Vec<_>>()))
    }
}
