//! `run`: judges solutions on the stored cases.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use clap::Args;
use sha2::{Digest, Sha256};

use super::args::{Global, LimitArgs};
use super::exit::{CommandResult, Status};
use super::mock_rules;
use super::output::{Format, Output};
use super::session::{self, Session, plan};
use crate::import;
use crate::judge::{self, Baseline, Evaluator, Judge, RunOptions, Show, Until};
use crate::model::nodes::name_node;
use crate::model::{
    AnswerForm, Case, CaseOrigin, Diagnostic, Doubt, Event, Judgement, Signature, Solution, Tally, Verdict,
};
use crate::report::style::{BOLD, DIM};
use crate::report::visible;
use crate::sys;
use crate::worker::Halt;
use crate::workspace::Selection;

pub const EXAMPLES: &str = "\
Examples:
  gridjudge run reversi                                  the reference and every candidate
  gridjudge run solutions/reversi/mine.py --examples     the site's Run button
  gridjudge run solutions/reversi/mine.py --watch        again on every save
  gridjudge run mine.py --input 'a = [1,2], k = 3'       the site's custom test
  gridjudge run mine.py cases/reversi/examples.yaml::2   one case
  gridjudge run --format junit --baseline main.json      in CI";

#[derive(Args)]
pub struct Arguments {
    /// Problems, solution files, case files, folders or case ids [default: everything]
    #[arg(value_name = "TARGET")]
    pub targets: Vec<String>,
    /// Only the statement's examples
    #[arg(long)]
    pub examples: bool,
    /// One input of your own, as a statement prints it, such as 'a = [1,2], k = 3'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["examples", "baseline", "shard", "changed_since"])]
    input: Option<String>,
    /// Run again whenever a solution or a case is saved
    #[arg(long)]
    pub watch: bool,
    /// Show every failure, not just the smallest few
    #[arg(long)]
    all: bool,
    /// Stop after the first case that fails
    #[arg(long)]
    fail_fast: bool,
    /// Do not give up on a solution after three time-outs
    #[arg(long)]
    keep_going: bool,
    /// Make a missing toolchain an error
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    limits: LimitArgs,
    /// The form of the report
    #[arg(long, default_value = "human")]
    pub format: Format,
    /// Compare with an earlier JSON report, and fail only for what is new
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Only the problems whose files differ from those of a git revision
    #[arg(long, value_name = "REV", conflicts_with_all = ["targets", "watch"])]
    changed_since: Option<String>,
    /// Judge only the I-th of N parts of the cases, counting from 1
    #[arg(long, value_name = "I/N", value_parser = Shard::parse)]
    shard: Option<Shard>,
}

#[derive(Clone, Copy)]
struct Shard {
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

pub fn command(global: &Global, args: &Arguments, output: &Output) -> CommandResult {
    judge(global, args, output, &HashSet::new(), &|_, _| {})
}

/// One whole run. The cases in `first` go before the others, and `observe` sees every judgement.
pub fn judge(
    global: &Global,
    args: &Arguments,
    output: &Output,
    first: &HashSet<Arc<str>>,
    observe: &(dyn Fn(&Judgement, &Output) + Sync),
) -> CommandResult {
    let session = Session::open(global, output)?;
    let baseline = args.baseline.as_ref().map(|path| {
        let path = session.workspace.resolve(path);
        Baseline::parse(&session.workspace.read(&path, 8 * sys::MAX_FILE_BYTES)?)
            .map_err(|fault| fault.in_file(session.workspace.id(&path)))
    });
    let baseline = baseline.transpose()?.map(Mutex::new);
    let Some(targets) = session.targets(&args.targets, args.changed_since.as_deref())? else {
        return Ok(Status::Passed);
    };
    let selections = select(&session, &targets, args)?;
    // A different answer where several are right is not a pass. A case that is marked as a doubt counts for nothing.
    let has_unsettled_answer = AtomicBool::new(false);
    let answers = Mutex::new(Vec::new());
    let emit = |mut event: Event| {
        if let Event::Judged(judgement) = &mut event {
            if let Some(Doubt::SeveralAnswers(_)) = judgement.doubt {
                has_unsettled_answer.store(true, Ordering::Relaxed);
            }
            if let (Some(_), [selection]) = (&args.input, &selections[..]) {
                locked(&answers).extend(describe_answer(selection.loaded.problem.signature(), judgement));
            }
            observe(judgement, output);
            baseline.iter().for_each(|baseline| locked(baseline).record(judgement));
        }
        output.emit(event);
    };
    let judge = Judge { launcher: &session.builder, emit: &emit, overrides: args.limits.overrides() };
    if selections.len() > 1 {
        let solutions = selections.iter().flat_map(|selection| {
            selection.solutions.iter().map(|solution| (solution, &*selection.loaded.problem))
        });
        judge.prebuild(&solutions.collect::<Vec<_>>());
    }

    let is_in_baseline = |solution: &Solution, case: &Arc<str>| {
        baseline.as_ref().is_some_and(|baseline| locked(baseline).has_failure(solution, case))
    };
    let run = Run {
        session: &session,
        judge: &judge,
        args,
        first,
        is_in_baseline: &is_in_baseline,
        is_alone: selections.len() == 1,
    };
    let (mut tallies, mut reached) = (Vec::new(), 0);
    for selection in &selections {
        tallies.extend(output.carry_on(run.problem(selection))?);
        reached += 1;
        let has_failed = || {
            baseline.as_ref().map_or(tallies.iter().any(|tally| tally.failed() > 0), |baseline| {
                locked(baseline).has_new_failure()
            })
        };
        if args.fail_fast && has_failed() {
            break;
        }
    }
    if args.format == Format::Human {
        locked(&answers).iter().for_each(|answer| output.say(answer));
    }
    if output.errors() == 0 && tallies.iter().all(|tally| tally.count(Verdict::Skipped) == tally.cases()) {
        let why = if args.shard.is_some() {
            "this shard has no case; use fewer shards"
        } else {
            "no case was judged"
        };
        output.error(Diagnostic::new(why));
    }

    let Some(baseline) = baseline else {
        let has_failure = tallies.iter().any(|tally| tally.failed() > 0);
        return Ok(Status::failed_if(has_failure || has_unsettled_answer.load(Ordering::Relaxed)));
    };
    let was_asked = |problem: &str, solution: &str, case: &str| {
        let covers = |selection: &Selection| {
            let takes_solution = selection.takes_any_solution
                || selection.solutions.iter().any(|chosen| chosen.id == solution);
            selection.loaded.problem.name == problem && takes_solution && !selection.is_partial
        };
        let is_whole = targets.is_empty() && !args.examples && reached == selections.len();
        args.shard.is_none_or(|shard| shard.holds(case))
            && (is_whole || selections[..reached].iter().any(covers))
    };
    let changes = baseline.into_inner().unwrap_or_else(PoisonError::into_inner).finish(was_asked);
    let status = Status::failed_if(!changes.newly_failing.is_empty());
    output.emit(Event::Compared(changes));
    Ok(status)
}

/// The problems to judge, without what a mock assessment hides.
fn select(session: &Session<'_>, targets: &[String], args: &Arguments) -> Result<Vec<Selection>, Diagnostic> {
    let Session { workspace, output, .. } = session;
    let mut selections = session::select(workspace, targets, args.examples, output)?;
    if args.input.is_some()
        && (selections.len() > 1 || selections.iter().any(|selection| selection.is_partial))
    {
        return Err(Diagnostic::new("--input is for one problem, and takes the place of its cases")
            .help("name just a solution file or a problem"));
    }
    if let Some(assessment) = mock_rules::under_way(workspace)
        && selections.iter().any(|selection| assessment.asks(&selection.loaded.problem.name))
    {
        selections = mock_rules::hide(workspace, &assessment, selections)?;
        let time = assessment.describe_time_left();
        let note = match assessment.time_left().is_zero() {
            true => "`gridjudge mock --finish` shows the scorecard",
            false => "only `submit` judges the hidden cases",
        };
        output.end_with(format!("{BOLD}{time}{BOLD:#}{DIM}; {note}{DIM:#}"));
    }
    if args.input.is_some() {
        // Of several open levels, the last one has every method.
        selections = Vec::from_iter(selections.pop());
    }
    Ok(selections)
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

/// The answer to `--input`, unless the report shows it as part of a failure.
fn describe_answer(signature: &Signature, judgement: &Judgement) -> Option<String> {
    let answer = judgement.evidence.as_ref().filter(|_| !judgement.verdict.is_failure())?.actual.as_ref()?;
    let name = judgement.solution.path.file_name().unwrap_or_default().to_string_lossy();
    let answer = match signature.answer {
        AnswerForm::NodeOf(owner) => name_node(&signature.params[owner].ty, answer),
        _ => answer.to_string(),
    };
    Some(format!("\n{} answers {BOLD}{}{BOLD:#}", visible(&name), visible(&answer)))
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What is the same for every problem of a run.
struct Run<'a> {
    session: &'a Session<'a>,
    judge: &'a Judge<'a>,
    args: &'a Arguments,
    first: &'a HashSet<Arc<str>>,
    is_in_baseline: &'a (dyn Fn(&Solution, &Arc<str>) -> bool + Sync),
    /// Whether there is just one problem.
    is_alone: bool,
}

impl Run<'_> {
    fn problem(&self, selection: &Selection) -> Result<Vec<Tally>, Halt> {
        let Run { session, judge, args, first, is_in_baseline, is_alone } = *self;
        let name = &selection.loaded.problem.name;
        if selection.files.is_empty() && args.input.is_none() && (is_alone || !args.examples) {
            let (what, file) = if args.examples {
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
            session.output.warn(notice);
            return Ok(Vec::new());
        }
        let cases = match &args.input {
            Some(text) => Box::new(std::iter::once(vec![typed_case(text, selection)?])),
            None => session.case_batches(selection),
        };
        let batches = cases.flat_map(|mut cases| {
            if let Some(shard) = args.shard {
                cases.retain(|case| shard.holds(&case.id));
            }
            let early: Vec<Case> =
                cases.extract_if(.., |case| !first.is_empty() && first.contains(&case.id)).collect();
            [early, cases].into_iter().filter(|cases| !cases.is_empty())
        });
        let options = RunOptions {
            until: if args.fail_fast { Until::AnyFailure } else { Until::TheEnd },
            keep_going: args.keep_going,
            is_in_baseline,
            required: if args.strict { &selection.solutions } else { &selection.named },
            show: Some(Show {
                failures: if args.all {
                    Show::ALL
                } else if args.watch {
                    1
                } else {
                    session.failures_shown()
                },
                rerun: &|judgement| session.rerun(selection, judgement),
            }),
        };
        let report =
            judge::run(&Evaluator::new(judge, plan(selection)), &selection.solutions, batches, &options)?;
        let has_no_cases = report.tallies.iter().all(|tally| tally.cases() == 0);
        if has_no_cases && args.shard.is_none() && !report.has_fault && !session.has_bad_files() {
            let notice = Diagnostic::new(format!("{name} has no cases, so it was not judged"))
                .help(format!("add some to cases/{name}/examples.yaml, or use `gridjudge generate {name}`"));
            if is_alone {
                return Err(notice.into());
            }
            session.output.warn(notice);
        }
        Ok(report.tallies)
    }
}
