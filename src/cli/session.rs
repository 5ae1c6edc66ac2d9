//! What the judging commands share: the workspace, the builder and the output, tied together.

use std::path::Path;
use std::sync::Arc;

use super::args::Global;
use super::output::Output;
use crate::judge::{Judge, Overrides, Plan};
use crate::lang;
use crate::model::{Case, Diagnostic, Event, Judgement, Solution};
use crate::worker::{Builder, Halt};
use crate::workspace::{Selection, Targets, Workspace};

pub struct Session<'a> {
    pub workspace: Workspace,
    pub builder: Builder,
    pub output: &'a Output,
    global: &'a Global,
}

pub fn is_source(path: &Path) -> bool {
    lang::for_path(path).is_some()
}

/// Short enough to type back in.
pub fn random_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

pub fn plan(selection: &Selection) -> Plan<'_> {
    let Selection { loaded, reference, pitfalls, .. } = selection;
    Plan {
        problem: &loaded.problem,
        constraints: &loaded.constraints,
        reference: reference.as_ref(),
        pitfalls,
    }
}

pub fn builder(output: &Output) -> Result<Builder, Diagnostic> {
    let (builder, warning) = Builder::new()?;
    warning.into_iter().for_each(|warning| output.warn(warning));
    Ok(builder)
}

pub fn select(
    workspace: &Workspace,
    words: &[String],
    examples: bool,
    output: &Output,
) -> Result<Vec<Selection>, Diagnostic> {
    let mut notices = Vec::new();
    let selections = workspace.select(&Targets { words, examples, is_source }, &mut notices)?;
    if selections.is_empty() && !notices.iter().any(|notice| matches!(notice, Event::Error(_))) {
        notices.push(Event::Error(
            Diagnostic::new("the workspace has no problems")
                .help("add one with `gridjudge import`, or the bundled ones with `gridjudge init`"),
        ));
    }
    notices.into_iter().for_each(|notice| output.emit(notice));
    Ok(selections)
}

/// The words as one line that a shell reads back as those words.
pub fn shell_line<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let quote =
        |word: &'w str| match word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:=+,".contains(c))
            && !word.is_empty()
        {
            true => word.into(),
            false => shlex::try_quote(word).unwrap_or_default(),
        };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

impl Global {
    /// A gridjudge command that works from where the user stands.
    pub fn command(&self, words: &[&str]) -> String {
        let directory = self.directory.to_string_lossy();
        let start = ["gridjudge", "-C", &directory];
        shell_line(start[..if directory == "." { 1 } else { 3 }].iter().chain(words).copied())
    }
}

impl<'a> Session<'a> {
    pub fn open(global: &'a Global, output: &'a Output) -> Result<Self, Diagnostic> {
        Ok(Session {
            workspace: Workspace::find(&global.directory)?,
            builder: builder(output)?,
            output,
            global,
        })
    }

    pub fn select(&self, words: &[String]) -> Result<Vec<Selection>, Diagnostic> {
        select(&self.workspace, words, false, self.output)
    }

    /// The one solution file that `words` name, and its problem. `None` if that has been reported as faulty.
    pub fn select_solution(
        &self,
        words: &[String],
    ) -> Result<Option<(Arc<Solution>, Selection)>, Diagnostic> {
        let mut selections = self.select(words)?;
        match (selections.pop(), &selections[..]) {
            (None, _) => Ok(None),
            (Some(selection), []) if selection.named.len() == 1 => {
                Ok(Some((selection.named[0].clone(), selection)))
            }
            _ => Err(Diagnostic::new("name one solution file, and nothing of another problem")
                .help("such as solutions/reversi/mine.py")),
        }
    }

    pub fn with_judge<T>(
        &self,
        overrides: Overrides,
        work: impl FnOnce(&Judge<'_>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        work(&Judge { builder: &self.builder, emit: &|event| self.output.emit(event), overrides })
    }

    /// The selection's cases. What is wrong with its files is reported as they are read.
    pub fn waves<'s>(&'s self, selection: &'s Selection) -> impl Iterator<Item = Vec<Case>> + Send + 's {
        self.workspace.cases(selection).map(|wave| {
            wave.errors.into_iter().for_each(|error| self.output.error(error));
            wave.cases
        })
    }

    pub fn rerun(&self, selection: &Selection, judgement: &Judgement) -> Option<String> {
        let (solution, case) = (&judgement.solution.id, judgement.case.as_deref()?);
        // A file from elsewhere does not say which problem it is for.
        let problem = (!case.starts_with("cases/") && !solution.starts_with("solutions/"))
            .then_some(&selection.loaded.problem.name[..]);
        Some(self.global.command(&["run", solution, case].into_iter().chain(problem).collect::<Vec<_>>()))
    }
}
