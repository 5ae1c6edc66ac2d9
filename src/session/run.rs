//! `run`: judges solutions on the stored cases.

use std::collections::HashSet;
use std::sync::Arc;

use clap::Args;
use sha2::{Digest, Sha256};

use super::regression::RegressionOptions;
use super::{Session, mock_rules};
use crate::import;
use crate::judge::{self, Baseline, Evaluator, Judge, Overrides, RunOptions, RunReport, Show, Until};
use crate::mock::Assessment;
use crate::model::{Case, CaseOrigin, Diagnostic, Event, Solution, Verdict};
use crate::sys;
use crate::worker::Halt;
use crate::workspace::{Files, Selection};

#[derive(Args, Clone, Default)]
pub struct RunRequest {
    /// Problems, solution files, case files, folders or case ids [default: everything]
    #[arg(value_name = "TARGET")]
    pub targets: Vec<String>,
    /// Only the statement's examples
    #[arg(long)]
    pub examples: bool,
    /// One input of your own, as a statement prints it, such as 'a = [1,2], k = 3'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["examples", "baseline", "shard", "changed_since"])]
    pub input: Option<String>,
    /// Show every failure, not just the smallest few
    #[arg(long)]
    pub all: bool,
    /// Stop after the first case that fails
    #[arg(long)]
    pub fail_fast: bool,
    /// Do not give up on a solution after three time-outs
    #[arg(long)]
    pub keep_going: bool,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub regression: RegressionOptions,
    /// Judge only the I-th of N parts of the cases, counting from 1
    #[arg(long, value_name = "I/N", value_parser = Shard::parse)]
    pub shard: Option<Shard>,
    /// The ids of the cases that go before the others.
    #[arg(skip)]
    pub first: HashSet<Arc<str>>,
}

#[derive(Clone, Copy)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    fn parse(text: &str) -> Result<Shard, String> {
        let shard = text.split_once('/').and_then(|(index, count)| {
            Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? })
        });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or("write I/N, with I from 1 to N, such as 2/4".to_owned())
    }

    /// A case's shard depends on its id alone, so adding cases moves no others.
    fn holds(self, case: &str) -> bool {
        Sha256::digest(case)[..7].iter().fold(0, |number, &byte| number << 8 | u64::from(byte)) % self.count
            + 1
            == self.index
    }
}

#[derive(Default)]
pub struct RunResult {
    pub has_failed: bool,
    /// The mock assessment under way, if it kept cases hidden.
    pub assessment: Option<Assessment>,
}

impl Session<'_> {
    pub fn run(&self, request: &RunRequest) -> Result<RunResult, Halt> {
        let options = &request.regression;
        self.open_ledger(options)?;
        let revision = self.revision(options.changed_since.as_deref())?;
        let Some(targets) = self.targets(&request.targets, revision.as_ref(), Files::All) else {
            self.close_ledger(options, &request.targets, revision.as_ref())?;
            return Ok(RunResult::default());
        };
        let (mut selections, assessment) = self.select_visible(&targets, request)?;
        for selection in &mut selections {
            // Only these cases may need a drafted or borrowed program.
            let has_saved_cases = selection
                .files
                .iter()
                .any(|file| matches!(file.origin, CaseOrigin::Found | CaseOrigin::Generated));
            if has_saved_cases
                || request.input.is_some()
                || selection.loaded.problem.several_answers.is_some()
            {
                self.carry_on(self.supply_reference(selection))?;
            }
        }
        self.note_missing_files(&selections);
        let judge = Judge {
            launcher: self.builder()?,
            emit: &|event| self.emit(event),
            overrides: request.overrides,
        };
        if selections.len() > 1 {
            let solutions =
                selections.iter().filter(|selection| self.has_cases(selection)).flat_map(|selection| {
                    selection.solutions.iter().map(|solution| (solution, &*selection.loaded.problem))
                });
            judge.prebuild(&solutions.collect::<Vec<_>>());
        }

        let is_in_baseline = |solution: &Solution, case: &Arc<str>| {
            self.baseline_says(|baseline| baseline.has_failure(solution, case))
        };
        let is_alone = selections.len() == 1 && revision.is_none();
        let run = Run { session: self, judge: &judge, request, is_in_baseline: &is_in_baseline, is_alone };
        let (mut tallies, mut reached, mut has_other_answer) = (Vec::new(), 0, false);
        for selection in &selections {
            let report = self.carry_on(run.problem(selection))?;
            tallies.extend(report.tallies);
            has_other_answer |= report.has_other_answer;
            reached += 1;
            let has_failed = || match options.baseline {
                Some(_) => self.baseline_says(Baseline::has_new_failure),
                None => tallies.iter().any(|tally| tally.failed() > 0),
            };
            if request.fail_fast && has_failed() {
                break;
            }
        }
        let may_be_empty = revision.is_some() && request.shard.is_none();
        if !self.has_errors()
            && !may_be_empty
            && tallies.iter().all(|tally| tally.count(Verdict::Skipped) == tally.cases())
        {
            self.error(Diagnostic::new(match request.shard {
                Some(_) => "this shard has no case; use fewer shards",
                None => "no case was judged",
            }));
        }

        let Some(baseline) = self.close_ledger(options, &request.targets, revision.as_ref())? else {
            let has_failed = has_other_answer || tallies.iter().any(|tally| tally.failed() > 0);
            return Ok(RunResult { has_failed, assessment });
        };
        let was_asked = |problem: &str, solution: &str, case: &str| {
            let covers = |selection: &Selection| {
                let takes_solution = selection.takes_any_solution
                    || selection.solutions.iter().any(|chosen| chosen.id == solution);
                selection.loaded.problem.name == problem && takes_solution && !selection.is_partial
            };
            let is_whole = targets.is_empty() && !request.examples && reached == selections.len();
            request.shard.is_none_or(|shard| shard.holds(case))
                && (is_whole || selections[..reached].iter().any(covers))
        };
        let changes = baseline.finish(was_asked);
        let has_failed = !changes.newly_failing.is_empty();
        self.emit(Event::Compared(changes));
        Ok(RunResult { has_failed, assessment })
    }

    fn note_no_cases(&self, selection: &Selection) {
        let why = "its problem has no cases; `gridjudge generate` records some, and `stress` needs none";
        for solution in &selection.solutions {
            self.with_ledger(|ledger| ledger.note_not_judged(&solution.id, why));
        }
    }

    /// Whether a case file may hold a case. `adopt` writes one with only a comment if it finds no examples.
    fn has_cases(&self, selection: &Selection) -> bool {
        let is_comment = |text: String| text.len() < 200 && text.lines().all(|line| line.starts_with('#'));
        selection.files.iter().any(|file| !sys::read_start(&file.path, 200).is_ok_and(is_comment))
    }

    /// The problems to judge, and the mock assessment if it hides some of their cases.
    fn select_visible(
        &self,
        targets: &[String],
        request: &RunRequest,
    ) -> Result<(Vec<Selection>, Option<Assessment>), Diagnostic> {
        let mut selections = self.select_any(targets, request.examples)?;
        if request.input.is_some()
            && (selections.len() > 1 || selections.iter().any(|selection| selection.is_partial))
        {
            return Err(Diagnostic::new("--input is for one problem, and takes the place of its cases")
                .help("name just a solution file or a problem"));
        }
        let assessment = mock_rules::under_way(&self.workspace).filter(|assessment| {
            selections.iter().any(|selection| assessment.asks(&selection.loaded.problem.name))
        });
        if let Some(assessment) = &assessment {
            selections = mock_rules::hide(&self.workspace, assessment, selections)?;
        }
        if request.input.is_some() {
            // Of several open levels, the last one has every method.
            selections = Vec::from_iter(selections.pop());
        }
        Ok((selections, assessment))
    }
}

fn no_cases(name: &str) -> Diagnostic {
    Diagnostic::new(format!("{name} has no cases, so it was not judged"))
        .help(format!("add some to cases/{name}/examples.yaml, or use `gridjudge generate {name}`"))
}

/// The case that `--input` gives.
fn typed_case(text: &str, selection: &Selection) -> Result<Case, Diagnostic> {
    let input = import::input(text, &selection.loaded.problem.interface)?;
    if let Err(violation) = selection.loaded.constraints.check(&input) {
        let message = format!("the input breaks the constraint `{}`: {}", violation.text, violation.detail);
        return Err(Diagnostic::new(message).help("give an input that the statement allows"));
    }
    Ok(Case { id: "--input".into(), origin: CaseOrigin::CommandLine, ..Case::new(input, None) })
}

/// What is the same for every problem of a run.
struct Run<'a> {
    session: &'a Session<'a>,
    judge: &'a Judge<'a>,
    request: &'a RunRequest,
    is_in_baseline: &'a (dyn Fn(&Solution, &Arc<str>) -> bool + Sync),
    /// Whether there is just one problem.
    is_alone: bool,
}

impl Run<'_> {
    fn problem(&self, selection: &Selection) -> Result<RunReport, Halt> {
        let Run { session, judge, request, is_in_baseline, is_alone } = *self;
        let name = &selection.loaded.problem.name;
        if selection.files.is_empty() && request.input.is_none() && (is_alone || !request.examples) {
            let (what, file) = if request.examples {
                ("no examples", "examples.yaml")
            } else {
                ("no case files", "a .yaml file")
            };
            let fault = Diagnostic::new(format!("{what} here")).in_file(format!("cases/{name}"));
            return Err(fault
                .help(format!("add {file} with `input:` and `expected:`, or use `gridjudge generate`"))
                .into());
        }
        if selection.solutions.is_empty() {
            let notice = Diagnostic::new(format!("{name} has no solution to judge"))
                .help(format!("`gridjudge start {name} --lang python` writes a stub"));
            if is_alone {
                return Err(notice.into());
            }
            session.warn(notice);
            return Ok(RunReport::default());
        }
        if !is_alone && request.input.is_none() && !request.examples && !session.has_cases(selection) {
            session.note_no_cases(selection);
            // Where the solutions are counted, a warning for each would bury the report.
            if !request.targets.is_empty() {
                session.warn(no_cases(name));
            }
            return Ok(RunReport::default());
        }
        let cases = match &request.input {
            Some(text) => Box::new(std::iter::once(vec![typed_case(text, selection)?])),
            None => session.case_batches(selection),
        };
        let batches = cases.flat_map(|mut cases| {
            if let Some(shard) = request.shard {
                cases.retain(|case| shard.holds(&case.id));
            }
            let early: Vec<Case> = cases
                .extract_if(.., |case| !request.first.is_empty() && request.first.contains(&case.id))
                .collect();
            [early, cases].into_iter().filter(|cases| !cases.is_empty())
        });
        let options = RunOptions {
            until: if request.fail_fast { Until::AnyFailure } else { Until::TheEnd },
            keep_going: request.keep_going,
            is_in_baseline,
            required: if request.regression.strict { &selection.solutions } else { &selection.named },
            show: Some(Show {
                failures: if request.all { Show::ALL } else { session.settings.failures_shown },
                rerun: &|judgement| session.rerun(selection, judgement),
            }),
        };
        let report = session.with_plan(selection, |plan| {
            judge::run(&Evaluator::new(judge, plan), &selection.solutions, batches, &options)
        })?;
        let has_no_cases = report.tallies.iter().all(|tally| tally.cases() == 0);
        if has_no_cases && request.shard.is_none() && !report.has_fault && !session.has_bad_files() {
            session.note_no_cases(selection);
            let notice = no_cases(name);
            if is_alone {
                return Err(notice.into());
            }
            session.warn(notice);
        }
        Ok(report)
    }
}
