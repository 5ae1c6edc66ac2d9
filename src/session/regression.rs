//! What `run` and `stress` share: the baseline, and the count of what was judged.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Session, locked};
use crate::judge::Baseline;
use crate::model::{Counted, Depth, Diagnostic, Event, Judgement, SkipReason, Solution, Verdict};
use crate::sys;
use crate::workspace::{AdoptedRole, Revision, Selection};

#[derive(Args, Clone, Default)]
pub struct RegressionOptions {
    /// Make it an error if a solution cannot be judged
    #[arg(long)]
    pub strict: bool,
    /// Compare with an earlier JSON report, and fail only for what is new
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Only the problems whose files differ from those of a git revision
    #[arg(long, value_name = "REV", conflicts_with = "targets")]
    pub changed_since: Option<String>,
    /// Name the solutions that were compared, only run, or not judged
    #[arg(long, value_name = "WHICH", value_delimiter = ',')]
    pub list: Vec<Depth>,
}

/// What is kept while a command goes through the problems.
#[derive(Default)]
pub struct Ledger {
    pub baseline: Option<Baseline>,
    solutions: BTreeMap<String, Entry>,
    /// Set during a comparison with an earlier version, whose failures are new whatever the baseline says.
    pub failures_are_new: bool,
}

/// How far a solution got.
enum Entry {
    Compared,
    OnlyRun,
    NotJudged {
        why: String,
        /// Whether it has had a verdict of its own, or was left out on request, so that `--strict` adds no error.
        is_explained: bool,
    },
}

impl Entry {
    fn of(event: &Event, judgement: &Judgement) -> Entry {
        let not_judged = |why: &str, is_explained| Entry::NotJudged { why: why.to_owned(), is_explained };
        let had_answer = judgement.evidence.as_ref().is_some_and(|evidence| evidence.expected.is_some());
        match (judgement.verdict, event) {
            (Verdict::Skipped, _) => {
                not_judged(&judgement.message, judgement.skip_reason == Some(SkipReason::FailFast))
            }
            (Verdict::CompileError, _) => not_judged("it does not compile", true),
            _ if had_answer => Entry::Compared,
            (_, Event::Stressed(search)) if search.inputs_compared > 0 => Entry::Compared,
            (Verdict::Unchecked, Event::Stressed(search)) if search.inputs_tried == 0 => {
                not_judged("its reference answers no input", false)
            }
            (Verdict::Accepted, Event::Judged(_)) => Entry::Compared,
            _ => Entry::OnlyRun,
        }
    }

    fn depth(&self) -> Depth {
        match self {
            Entry::Compared => Depth::Compared,
            Entry::OnlyRun => Depth::OnlyRun,
            Entry::NotJudged { .. } => Depth::NotJudged,
        }
    }
}

impl Ledger {
    /// Keeps the furthest that a solution got.
    fn note(&mut self, solution: &str, entry: Entry) {
        if self.solutions.get(solution).is_none_or(|known| entry.depth() < known.depth()) {
            self.solutions.insert(solution.to_owned(), entry);
        }
    }

    pub fn note_not_judged(&mut self, solution: &str, why: &str) {
        self.note(solution, Entry::NotJudged { why: why.to_owned(), is_explained: false });
    }

    /// An adopted reference is one of the repository's solutions, and was compared if a candidate was compared with it.
    pub fn note_reference(&mut self, reference: &str, candidates: &[Arc<Solution>]) {
        if candidates
            .iter()
            .any(|candidate| matches!(self.solutions.get(&candidate.id), Some(Entry::Compared)))
        {
            self.note(reference, Entry::Compared);
        } else {
            self.note_not_judged(reference, "no other solution could be compared with it");
        }
    }

    /// Counts an event, and marks what the baseline excuses.
    pub fn record(&mut self, mut event: Event) -> Event {
        if let Some(judgement) = event.judgement() {
            self.note(&judgement.solution.id, Entry::of(&event, judgement));
        }
        let Some(baseline) = &mut self.baseline else { return event };
        match &mut event {
            Event::Judged(judgement) => baseline.record(judgement),
            Event::Stressed(search) => baseline.record_search(&mut search.judgement, self.failures_are_new),
            Event::Error(error) if baseline.has_error(error) => {
                return Event::Warning(error.clone().help("the baseline has this too"));
            }
            _ => {}
        }
        event
    }
}

impl Session<'_> {
    pub(super) fn open_ledger(&self, options: &RegressionOptions) -> Result<(), Diagnostic> {
        let read = |path: &PathBuf| {
            let path = self.workspace.resolve(path);
            Baseline::parse(&self.workspace.read(&path, 8 * sys::MAX_FILE_BYTES)?)
                .map_err(|fault| fault.in_file(self.workspace.id(&path)))
        };
        let baseline = options.baseline.as_ref().map(read).transpose()?;
        *locked(&self.ledger) = Some(Ledger { baseline, ..Ledger::default() });
        Ok(())
    }

    pub(super) fn with_ledger<T>(&self, work: impl FnOnce(&mut Ledger) -> T) -> T {
        work(locked(&self.ledger).get_or_insert_default())
    }

    pub(super) fn baseline_says(&self, question: impl FnOnce(&Baseline) -> bool) -> bool {
        self.with_ledger(|ledger| ledger.baseline.as_ref().is_some_and(question))
    }

    /// Notes the listed solutions that are not there.
    pub(super) fn note_missing_files(&self, selections: &[Selection]) {
        for Selection { loaded, takes_any_solution, .. } in selections {
            for file in self.workspace.adopted_files(&loaded.problem.name).unwrap_or_default() {
                let is_wanted = file.role == AdoptedRole::Reference
                    || (file.role == AdoptedRole::Candidate && *takes_any_solution);
                if is_wanted && !self.workspace.adopted_path(&file.path).is_file() {
                    let why = "it is listed in adopted.yaml, but is not there";
                    self.with_ledger(|ledger| ledger.note_not_judged(&file.path, why));
                }
            }
        }
    }

    /// Reports how far each solution was judged. With no `targets`, that includes what `adopt` left out.
    pub(super) fn close_ledger(
        &self,
        options: &RegressionOptions,
        targets: &[String],
        revision: Option<&Revision>,
    ) -> Result<Option<Baseline>, Diagnostic> {
        let mut ledger = locked(&self.ledger).take().unwrap_or_default();
        for (file, why) in if targets.is_empty() { self.workspace.not_adopted()? } else { BTreeMap::new() } {
            if revision.is_none_or(|revision| revision.has_changed(&self.workspace.adopted_path(&file))) {
                ledger.note_not_judged(&file, &why);
            }
        }
        let mut counted = Counted { listed: options.list.clone(), ..Counted::default() };
        for (solution, entry) in ledger.solutions {
            match entry {
                Entry::Compared => counted.compared.push(solution),
                Entry::OnlyRun => counted.only_run.push(solution),
                Entry::NotJudged { why, is_explained } => {
                    let why = why.lines().next().unwrap_or_default();
                    let is_excused = ledger.baseline.as_ref().is_some_and(|old| old.had_trouble(&solution));
                    if options.strict && !is_excused && !is_explained {
                        let error = Diagnostic::new(format!("it was not judged: {why}")).in_file(&solution);
                        self.error(
                            error.help("--strict allows that only for a solution that the baseline has too"),
                        );
                    }
                    counted.not_judged.insert(solution, why.to_owned());
                }
            }
        }
        if targets.is_empty() || revision.is_some() || options.baseline.is_some() || !options.list.is_empty()
        {
            self.emit(Event::Counted(counted));
        }
        Ok(ledger.baseline)
    }
}
