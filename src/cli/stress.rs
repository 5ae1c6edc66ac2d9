//! `stress`: looks for a generated input that breaks a candidate.

use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::args::{Global, LimitArgs, length};
use super::exit::{CommandResult, Status};
use super::output::{Format, Output};
use super::session::{SearchSettings, Session, plan};
use crate::judge::{self, Evaluator, Judge, SearchLimits};
use crate::model::{Diagnostic, Role, Solution, Verdict, parse_duration};
use crate::worker::Halt;
use crate::workspace::Selection;

pub const EXAMPLES: &str = "\
Examples:
  gridjudge stress solutions/reversi/mine.py                    search for five seconds
  gridjudge stress reversi --seed 7 --count 10000 --max-len 8   every candidate, repeatably
  gridjudge stress mine.py cases/reversi/largest.yaml           shrink a stored case that fails
  gridjudge stress --time 1s --no-save --format junit           every problem, in CI";

const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Arguments {
    /// Solution files or problems, and any stored cases to start from [default: everything]
    #[arg(value_name = "TARGET")]
    targets: Vec<String>,
    /// The same seed gives the same inputs [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Stop after this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Stop after this long, for each candidate [default: 5s, unless --count is given]
    #[arg(long, value_parser = parse_duration)]
    time: Option<Duration>,
    /// Cap every length; the largest inputs are still timed
    #[arg(long, value_name = "N", value_parser = length())]
    max_len: Option<usize>,
    /// Do not save what is found
    #[arg(long)]
    no_save: bool,
    /// Make a missing toolchain an error
    #[arg(long)]
    strict: bool,
    /// Only the problems whose files differ from those of a git revision
    #[arg(long, value_name = "REV", conflicts_with = "targets")]
    changed_since: Option<String>,
    #[command(flatten)]
    limits: LimitArgs,
    /// The form of the report
    #[arg(long, default_value = "human")]
    pub format: Format,
}

pub fn command(global: &Global, args: &Arguments, seed: u64, output: &Output) -> CommandResult {
    let session = Session::open(global, output)?;
    let Some(targets) = session.targets(&args.targets, args.changed_since.as_deref())? else {
        return Ok(Status::Passed);
    };
    let time = args.time.or(args.count.is_none().then_some(DEFAULT_TIME));
    let settings = SearchSettings {
        seed,
        limits: SearchLimits { count: args.count, time },
        max_len: args.max_len,
        saves: !args.no_save,
        strict: args.strict,
    };
    let mut verdicts = Vec::new();
    for selection in session.select(&targets)? {
        // Among all the problems of a workspace, most may have nothing to test.
        if args.targets.is_empty() && candidates(&selection).is_empty() {
            continue;
        }
        let result = session
            .with_judge(args.limits.overrides(), |judge| stress(&session, judge, &selection, &settings));
        verdicts.extend(output.carry_on(result)?);
    }
    let may_be_empty = args.changed_since.is_some() && verdicts.is_empty();
    if output.errors() == 0 && !may_be_empty && verdicts.iter().all(|verdict| *verdict == Verdict::Skipped) {
        output.error(Diagnostic::new("no candidate was tested"));
    }
    Ok(Status::failed_if(verdicts.into_iter().any(Verdict::is_failure)))
}

fn candidates(selection: &Selection) -> Vec<Arc<Solution>> {
    selection.solutions.iter().filter(|solution| solution.role != Role::Reference).cloned().collect()
}

/// The verdict of each of the selection's candidates.
fn stress(
    session: &Session<'_>,
    judge: &Judge<'_>,
    selection: &Selection,
    settings: &SearchSettings,
) -> Result<Vec<Verdict>, Halt> {
    let problem = &*selection.loaded.problem;
    let candidates = candidates(selection);
    if let ([], Some(reference)) = (&candidates[..], selection.named.first()) {
        let fault =
            Diagnostic::new("it is the reference, which gives the answers that `stress` compares with");
        return Err(fault.in_file(&reference.id).help("name another solution, or `run` this one").into());
    }
    if candidates.is_empty() {
        let help = format!("name one, or write one with `gridjudge start {} --lang python`", problem.name);
        return Err(Diagnostic::new(format!("{} has no candidate to test", problem.name)).help(help).into());
    }
    selection.loaded.not_understood().for_each(|warning| session.output.warn(warning));
    let programs = candidates.iter().chain(&selection.reference);
    judge.prebuild(&programs.map(|solution| (solution, problem)).collect::<Vec<_>>());

    let evaluator = Evaluator::new(judge, plan(selection));
    let results = session.with_search_options(selection, settings, |options| {
        judge::stress(&evaluator, &candidates, options)
    })?;
    Ok(results.iter().map(|result| result.summary.judgement.verdict).collect())
}
