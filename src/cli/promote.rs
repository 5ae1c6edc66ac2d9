//! `promote`: makes a copy of a passing solution the problem's reference.

use clap::Args;

use super::args::Global;
use super::exit::{CommandResult, Status};
use super::output::Output;
use super::session::{Session, plan};
use super::stub::refuse_reference_of_codec;
use crate::judge::{self, Evaluator, Overrides, RunOptions, Show};
use crate::model::{CaseOrigin, Diagnostic, Event, Verdict};
use crate::report::style::{BAD, BOLD, WARNING};
use crate::report::{Line, visible};
use crate::worker::Halt;
use crate::workspace::Selection;

#[derive(Args)]
pub struct Arguments {
    /// The solution
    file: String,
    /// The problem, if the file is not in its folder
    problem: Option<String>,
}

pub fn command(global: &Global, args: &Arguments, output: &Output) -> CommandResult {
    let session = Session::open(global, output)?;
    let words: Vec<String> = [&args.file].into_iter().chain(&args.problem).cloned().collect();
    let Some((solution, mut selection)) = session.select_solution(&words)? else {
        return Ok(Status::CouldNotJudge);
    };
    refuse_reference_of_codec(&selection.loaded.problem)?;
    let name = &selection.loaded.problem.name;
    // An adopted reference is only set aside, since a file in the problem's own folder takes precedence.
    let own_folder = session.workspace.solutions_folder(name);
    let replaced = selection.reference.take_if(|reference| !reference.path.starts_with(&own_folder));
    if let Some(reference) = &selection.reference {
        let fault = Diagnostic::new(format!("{name} has a reference already")).in_file(&reference.id);
        return Err(fault.help("to replace it, rename or remove that file first").into());
    }

    let report = session.with_judge(Overrides::default(), |judge| {
        let show = Show { failures: 1, rerun: &|judgement| session.rerun(&selection, judgement) };
        let options =
            RunOptions { required: &selection.solutions, show: Some(show), ..RunOptions::default() };
        // A case that `stress` saved has the answer of an earlier reference, which may be the wrong one.
        let cases = session.case_batches(&selection).map(|mut cases| {
            cases.retain(|case| {
                case.expected.is_some() && case.doubt.is_none() && case.origin != CaseOrigin::Found
            });
            cases
        });
        judge::run(&Evaluator::new(judge, plan(&selection)), &selection.solutions, cases, &options)
    })?;
    output.drop_report();
    if report.has_fault || session.has_bad_files() {
        return Err(Diagnostic::new("the solution could not be judged, so it is not promoted").into());
    }
    // A reference may be slow, but it may not be wrong.
    let tally = &report.tallies[0];
    if tally.failed() > tally.count(Verdict::TimeLimit) {
        output.say(format_args!("\n{BAD}Not promoted{BAD:#}  a reference must pass the stored cases"));
        return Ok(Status::Failed);
    }
    if tally.passed() + tally.doubts == 0 {
        return Err(Diagnostic::new("it passed no stored case, so it is not promoted")
            .help("add examples to the problem")
            .into());
    }

    let extension = solution.path.extension().unwrap_or_default();
    let path = own_folder.join("reference").with_extension(extension);
    session.workspace.create(&path, &session.source(&solution, &selection.loaded.problem)?)?;
    output.say(format_args!("\nwrote {BOLD}{}{BOLD:#}", visible(&session.workspace.id(&path))));
    output.say("Other solutions are now compared with it, so a bug that it has goes unseen.");
    if let Some(replaced) = replaced {
        output.say(format_args!("It replaces {}.", visible(&replaced.id)));
        name_disputed_cases(&session, &selection)?;
    }
    Ok(Status::Passed)
}

/// Lists the saved cases whose answers, which came from the old reference, the selection's solution differs from.
fn name_disputed_cases(session: &Session<'_>, selection: &Selection) -> Result<(), Halt> {
    let (result, events) = session.output.capture(|| {
        session.with_judge(Overrides::default(), |judge| {
            let cases = session.case_batches(selection).map(|mut cases| {
                cases.retain(|case| case.origin == CaseOrigin::Found && case.expected.is_some());
                cases
            });
            judge::run(
                &Evaluator::new(judge, plan(selection)),
                &selection.solutions,
                cases,
                &RunOptions::default(),
            )
        })
    });
    result?;
    let disputed = |event: &Event| match event {
        Event::Judged(judgement) if judgement.answer_differs => judgement.case.clone(),
        _ => None,
    };
    let cases: Vec<_> = events.iter().filter_map(disputed).collect();
    if !cases.is_empty() {
        let advice = "These files hold answers of the old reference that the new one differs from. \
                      Delete them, or their `expected`, before the next `run`:";
        session.output.say("");
        session.output.say_wrapped(Line::default(), WARNING, advice);
    }
    for case in cases {
        let file = case.split_once("::").map_or(&*case, |(file, _)| file);
        session.output.say(format_args!("  {}", visible(file)));
    }
    Ok(())
}
