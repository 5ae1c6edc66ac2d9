//! `generate`: writes generated cases with the reference's answers.

use std::path::PathBuf;

use clap::Args;

use super::args::{Global, length};
use super::exit::{CommandResult, Status};
use super::output::Output;
use super::session::{Session, plan, random_seed};
use crate::judge::{Evaluator, GenerateOptions, Overrides, generate};
use crate::model::{Case, Diagnostic, count};
use crate::report::visible;
use crate::sys::MAX_FILE_BYTES;
use crate::worker::Halt;
use crate::workspace::{Selection, Workspace};

#[derive(Args)]
pub struct Arguments {
    /// The problem [default: every one that has a reference]
    problem: Option<String>,
    /// The same seed gives the same cases [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many cases, from the smallest size to the largest
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    count: u64,
    /// Cap every length
    #[arg(long, value_name = "N", value_parser = length())]
    max_len: Option<usize>,
    /// A new file, or `-` for standard output [default: cases/PROBLEM/generated/seed-N.yaml]
    #[arg(long, value_name = "FILE", requires = "problem")]
    out: Option<PathBuf>,
}

pub fn command(global: &Global, args: &Arguments, output: &Output) -> CommandResult {
    let session = Session::open(global, output)?;
    let name = args.problem.as_ref().map(|name| session.workspace.problem_named(name)).transpose()?;
    let seed = args.seed.unwrap_or_else(random_seed);
    let mut selections = session.select(name.as_slice())?;
    if name.is_none() {
        let left_out = selections.extract_if(.., |selection| !selection.has_answers()).count();
        if left_out > 0 {
            let notice =
                Diagnostic::new(format!("left out {} with no reference", count(left_out, "problem")));
            if selections.is_empty() {
                return Err(notice.help("`gridjudge stub PROBLEM reference` writes the stub of one").into());
            }
            output.warn(notice);
        }
    }
    for selection in &selections {
        output.carry_on(write_cases(&session, selection, args, seed))?;
    }
    Ok(Status::Passed)
}

fn write_cases(
    session: &Session<'_>,
    selection: &Selection,
    args: &Arguments,
    seed: u64,
) -> Result<(), Halt> {
    let (workspace, output) = (&session.workspace, session.output);
    let problem = &selection.loaded.problem;
    selection.loaded.not_understood().for_each(|warning| output.warn(warning));

    let mut text = String::new();
    let mut is_in_doubt = false;
    let mut add_case = |case: Case| {
        is_in_doubt |= case.doubt.is_some();
        text += &Workspace::case_text(problem, &case);
        if text.len() as u64 <= MAX_FILE_BYTES {
            return Ok(());
        }
        Err(Diagnostic::new(format!(
            "the cases would pass the limit of {} MiB for one file",
            MAX_FILE_BYTES >> 20
        ))
        .help("lower --count or --max-len, or write several files with different seeds"))
    };
    let stored = || session.readable_cases(selection);
    let options = GenerateOptions { seed, count: args.count, max_len: args.max_len, stored: &stored };
    let written = session.with_judge(Overrides::default(), |judge| {
        generate(&Evaluator::new(judge, plan(selection)), &options, &mut add_case)
    })?;
    if written < args.count {
        output.warn(Diagnostic::new(format!(
            "only {} came up for {}",
            count(written as usize, "different input"),
            problem.name
        )));
    }

    if is_in_doubt {
        let warning = Diagnostic::new(
            "the cases are marked as doubts, so a solution that fails them does not fail a run",
        );
        output
            .warn(warning.help("delete the `doubt:` line of each input that is allowed, or add a validator"));
    }

    let path = match &args.out {
        Some(path) if path.as_os_str() == "-" => {
            output.write(|out| out.write_all(text.as_bytes()));
            return Ok(());
        }
        Some(path) => workspace.resolve(path),
        None => workspace.cases_folder(&problem.name).join("generated").join(format!("seed-{seed}.yaml")),
    };
    workspace.create(&path, &text)?;
    output.say(format_args!(
        "wrote {} to {} (seed {seed})",
        count(written as usize, "case"),
        visible(&workspace.id(&path))
    ));
    Ok(())
}
