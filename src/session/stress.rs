//! `stress`: looks for a generated input that breaks a candidate.

use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use tempfile::TempDir;

use super::Session;
use super::earlier::History;
use super::regression::RegressionOptions;
use crate::judge::{self, Budget, EarlierVersion, Evaluator, Judge, Overrides, Plan, Show, StressOptions};
use crate::model::{Author, Case, Diagnostic, Event, Role, Solution, Verdict, parse_duration};
use crate::worker::Halt;
use crate::workspace::{Files, Revision, Selection, Workspace};

/// A larger counterexample is not saved. Its seed finds it again.
const MAX_SAVED_BYTES: usize = 200_000;

#[derive(Args)]
pub struct StressRequest {
    /// Solution files or problems, and any stored cases to start from [default: everything]
    #[arg(value_name = "TARGET")]
    targets: Vec<String>,
    /// The same seed gives the same inputs [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Stop after this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Stop after this long, for each candidate [default: 5s, and up to 4s more if few answers were compared]
    #[arg(long, value_parser = parse_duration)]
    time: Option<Duration>,
    /// Cap every length; the largest inputs are still timed
    #[arg(long, value_name = "N", value_parser = length())]
    max_len: Option<usize>,
    /// Do not save what is found
    #[arg(long)]
    no_save: bool,
    /// Compare each changed solution with its own version at a git revision
    #[arg(long, value_name = "REV", conflicts_with = "changed_since")]
    against: Option<String>,
    #[command(flatten)]
    regression: RegressionOptions,
    #[command(flatten)]
    overrides: Overrides,
}

/// How `stress` or `submit` is to search.
pub struct SearchSettings {
    pub seed: u64,
    pub budget: Budget,
    pub max_len: Option<usize>,
    pub saves: bool,
    /// Whether a missing toolchain is an error for every candidate, and not only for those named.
    pub strict: bool,
}

/// Short enough to type back in.
pub fn random_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

/// A cap on lengths, which must leave room for an input.
pub fn length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..)
}

impl Session<'_> {
    /// Returns whether a solution failed.
    pub fn stress(&self, request: &StressRequest, seed: u64) -> Result<bool, Halt> {
        let options = &request.regression;
        self.open_ledger(options)?;
        let revision = self.revision(request.against.as_deref().or(options.changed_since.as_deref()))?;
        let files = if request.against.is_some() { Files::Solutions } else { Files::All };
        let selections = match self.targets(&request.targets, revision.as_ref(), files) {
            Some(targets) => self.select(&targets)?,
            None => Vec::new(),
        };
        self.note_missing_files(&selections);
        let mut verdicts = Vec::new();
        for mut selection in selections {
            let has_candidate = selection.solutions.iter().any(|solution| solution.role != Role::Reference);
            if has_candidate {
                self.carry_on(self.supply_reference(&mut selection))?;
            }
            let stress = Stress { session: self, request, seed, selection: &selection };
            verdicts.extend(self.carry_on(stress.problem(revision.as_ref()))?);
        }
        let is_empty = verdicts.iter().all(|verdict| *verdict == Verdict::Skipped);
        if !self.has_errors() && is_empty && revision.is_none() {
            self.error(Diagnostic::new("no candidate was tested"));
        }
        let Some(baseline) = self.close_ledger(options, &request.targets, revision.as_ref())? else {
            return Ok(verdicts.into_iter().any(Verdict::is_failure));
        };
        let has_failed = baseline.has_new_failure();
        self.emit(Event::Compared(baseline.finish(|_, _, _| false)));
        Ok(has_failed)
    }

    /// Calls `search` with options that read and save the selection's files.
    pub(super) fn with_search_options<T>(
        &self,
        selection: &Selection,
        settings: &SearchSettings,
        search: impl FnOnce(&StressOptions<'_>) -> T,
    ) -> T {
        let problem = &selection.loaded.problem;
        let save = |case: &Case| {
            if Workspace::case_text(problem, case).len() > MAX_SAVED_BYTES {
                return Ok(None);
            }
            self.workspace.save_found(problem, case).map(Some)
        };
        search(&StressOptions {
            seed: settings.seed,
            budget: settings.budget,
            max_len: settings.max_len,
            stored: &|| self.case_batches(selection),
            stored_first: selection.is_partial,
            source: &|solution| self.source(solution, problem).unwrap_or_default(),
            save: if settings.saves { Some(&save) } else { None },
            required: if settings.strict { &selection.solutions } else { &selection.named },
            show: Show {
                failures: self.settings.failures_shown,
                rerun: &|judgement| self.rerun(selection, judgement),
            },
            is_for_submission: false,
        })
    }
}

/// The searches of one problem.
struct Stress<'a> {
    session: &'a Session<'a>,
    request: &'a StressRequest,
    seed: u64,
    selection: &'a Selection,
}

/// What a solution is searched against.
enum Basis {
    /// Its files last as long as the folder.
    EarlierVersion(Arc<Solution>, TempDir),
    /// The problem's reference, if it has one and this is not it.
    Usual,
    NotSearched,
}

impl Stress<'_> {
    /// The verdict of each solution that is searched.
    fn problem(&self, revision: Option<&Revision>) -> Result<Vec<Verdict>, Halt> {
        let Stress { session, request, selection, .. } = *self;
        if !self.has_candidate() && revision.is_none() && !request.targets.is_empty() {
            self.refuse_without_candidate()?;
        }
        let (mut verdicts, mut others) = (Vec::new(), Vec::new());
        for solution in &selection.solutions {
            match self.basis(solution, revision)? {
                Basis::EarlierVersion(earlier, _files) => match self.against(solution, earlier)? {
                    Some(verdict) => verdicts.push(verdict),
                    None => others.push(Arc::clone(solution)),
                },
                Basis::Usual => others.push(Arc::clone(solution)),
                Basis::NotSearched => {}
            }
        }
        let (references, candidates): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|solution| solution.role == Role::Reference);
        verdicts.extend(self.search(&references, None)?);
        verdicts.extend(self.search(&candidates, selection.reference.as_ref())?);

        let is_adopted_reference =
            |solution: &&Arc<Solution>| solution.role == Role::Reference && solution.repository.is_some();
        if revision.is_none()
            && self.has_candidate()
            && let Some(reference) = selection.solutions.iter().find(is_adopted_reference)
        {
            session.with_ledger(|ledger| ledger.note_reference(&reference.id, &candidates));
        }
        Ok(verdicts)
    }

    fn has_candidate(&self) -> bool {
        self.selection.solutions.iter().any(|solution| solution.role != Role::Reference)
    }

    fn basis(&self, solution: &Solution, revision: Option<&Revision>) -> Result<Basis, Diagnostic> {
        let interface = &self.selection.loaded.problem.interface;
        let (is_reference, is_against) = (solution.role == Role::Reference, self.request.against.is_some());
        let Some(revision) = revision else {
            let is_lone_solution = !self.has_candidate() && solution.author == Author::User;
            return Ok(if is_reference && !is_lone_solution { Basis::NotSearched } else { Basis::Usual });
        };
        if !is_against && !is_reference && self.selection.has_answers() {
            return Ok(Basis::Usual);
        }
        Ok(match self.session.history_of(solution, interface, revision)? {
            History::Unchanged if is_against || (is_reference && self.has_candidate()) => Basis::NotSearched,
            // The answer of a codec is always known.
            History::Changed(earlier, files) if interface.codec().is_none() => {
                Basis::EarlierVersion(earlier, files)
            }
            _ => Basis::Usual,
        })
    }

    /// An adopted reference is a solution like any other, but one in `solutions/` is only there to give answers.
    fn refuse_without_candidate(&self) -> Result<(), Diagnostic> {
        let name = &self.selection.loaded.problem.name;
        if self.selection.solutions.iter().any(|solution| solution.repository.is_some()) {
            return Ok(());
        }
        Err(match self.selection.named.first() {
            Some(reference) => {
                Diagnostic::new("it is the reference, which gives the answers that `stress` compares with")
                    .in_file(&reference.id)
                    .help("name another solution, or `run` this one")
            }
            None => Diagnostic::new(format!("{name} has no candidate to test"))
                .help(format!("name one, or write one with `gridjudge start {name} --lang python`")),
        })
    }

    /// `None` if the earlier version is known to be wrong, so that nothing was compared with it.
    fn against(&self, solution: &Arc<Solution>, earlier: Arc<Solution>) -> Result<Option<Verdict>, Halt> {
        let Stress { session, selection, .. } = *self;
        let stored = || session.readable_cases(selection);
        match self.with_references(Some(&earlier), None, |evaluator| {
            judge::try_earlier_version(evaluator, solution, &stored)
        })? {
            EarlierVersion::Comparable => {}
            EarlierVersion::Corrected(case) => {
                let remark =
                    format!("{} is not compared with {}, which fails {case}", solution.id, earlier.id);
                session.emit(Event::Remark(remark));
                return Ok(None);
            }
            EarlierVersion::BothBroken => {
                let why = format!(
                    "it fails on every input tried, as does {}; if they are not allowed, add an example or constraints",
                    earlier.id
                );
                session.with_ledger(|ledger| ledger.note_not_judged(&solution.id, &why));
                return Ok(Some(Verdict::Skipped));
            }
        }
        session.with_ledger(|ledger| ledger.failures_are_new = true);
        let verdicts = self.search(std::slice::from_ref(solution), Some(&earlier));
        session.with_ledger(|ledger| ledger.failures_are_new = false);
        Ok(verdicts?.pop())
    }

    fn search(
        &self,
        solutions: &[Arc<Solution>],
        reference: Option<&Arc<Solution>>,
    ) -> Result<Vec<Verdict>, Halt> {
        let Stress { session, request, seed, selection } = *self;
        if solutions.is_empty() {
            return Ok(Vec::new());
        }
        if !request.targets.is_empty() {
            selection.loaded.not_understood().for_each(|warning| session.warn(warning));
        }
        // A case that is saved for a known failure would be a new failure of `run`.
        let is_known_to_fail =
            |solution: &Arc<Solution>| session.baseline_says(|baseline| baseline.had_failure(&solution.id));
        let settings = SearchSettings {
            seed,
            budget: Budget::for_stress(request.count, request.time),
            max_len: request.max_len,
            saves: !request.no_save && (request.against.is_some() || !solutions.iter().any(is_known_to_fail)),
            strict: request.regression.strict,
        };
        let is_candidate = solutions.iter().all(|solution| solution.role != Role::Reference);
        let second_opinion =
            selection.reference.as_ref().filter(|own| is_candidate && Some(*own) != reference);
        let results = self.with_references(reference, second_opinion, |evaluator| {
            session.with_search_options(selection, &settings, |options| {
                judge::stress(evaluator, solutions, options)
            })
        })?;
        Ok(results.iter().map(|result| result.summary.judgement.verdict).collect())
    }

    fn with_references<T>(
        &self,
        reference: Option<&Arc<Solution>>,
        second_opinion: Option<&Arc<Solution>>,
        work: impl FnOnce(&Evaluator<'_>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let Stress { session, request, selection, .. } = *self;
        let judge = Judge {
            launcher: session.builder()?,
            emit: &|event| session.emit(event),
            overrides: request.overrides,
        };
        session.with_plan(selection, |plan| {
            work(&Evaluator::new(&judge, Plan { reference, second_opinion, ..plan }))
        })
    }
}
