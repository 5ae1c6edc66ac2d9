//! `submit`: every case, then stress, a score, the clock and a line of history.

use clap::Args;

use super::args::Global;
use super::exit::{CommandResult, Status};
use super::output::Output;
use super::session::{self, Session};
use super::submission::{SubmitOptions, judge_submission, not_judged};
use super::{mock_rules, mock_submit};
use crate::judge::Submission;
use crate::model::{Diagnostic, count};
use crate::report::style::{ACCENT, BAD, DIM, GOOD, PLAIN, WARNING};
use crate::report::{Line, visible};
use crate::workspace::history::{Action, Clock, clock_time};

#[derive(Args)]
pub struct Arguments {
    /// The solution or, in a mock assessment, the number of a question
    file: String,
    /// The problem, if the file is not in its folder
    problem: Option<String>,
    #[command(flatten)]
    options: SubmitOptions,
}

pub fn command(global: &Global, args: &Arguments, output: &Output) -> CommandResult {
    let session = Session::open(global, output)?;
    let words: Vec<String> = [&args.file].into_iter().chain(&args.problem).cloned().collect();
    if let Some(assessment) = mock_rules::under_way(&session.workspace)
        && let [selection] = &session::select(&session.workspace, &words, false, output)?[..]
        && let Some(file) = selection.named.last()
        && assessment.asks(&selection.loaded.problem.name)
    {
        let (problem, file) = (
            &selection.loaded.problem.name,
            mock_rules::answer_file(&session.workspace, &session.workspace.id(&file.path)),
        );
        return mock_submit::submit(global, &session, assessment, problem, &file, &args.options);
    }
    let Some((solution, selection)) = session.select_solution(&words)? else {
        return Ok(Status::CouldNotJudge);
    };
    let name = &selection.loaded.problem.name;
    if selection.is_partial {
        return Err(Diagnostic::new("`submit` takes every case")
            .help("use `gridjudge run` for some of them")
            .into());
    }
    let (history, warning) = session.workspace.history();
    warning.into_iter().for_each(|warning| output.warn(warning));
    let clock = history.clock(&solution.id);

    let submission = judge_submission(&session, &selection, &solution, &args.options)?;
    output.drop_report();

    let time = clock.map(time_used).unwrap_or_default();
    let seconds = clock.map(|clock| clock.used.as_secs());
    match submission {
        Submission::NoCases | Submission::NotJudged => Err(not_judged(&submission).into()),
        Submission::InDoubt => {
            output.say(format_args!("\n{WARNING}In doubt{WARNING:#}  no score, and not recorded{time}"));
            output
                .say("Settle the doubt above and submit again.\n--no-stress scores the stored cases alone.");
            Ok(Status::CouldNotJudge)
        }
        Submission::Unchecked { passed } => {
            output.say(format_args!("\n{WARNING}Unchecked{WARNING:#}  no score{time}"));
            output.say(format_args!(
                "It passes {}, but no other answer could be checked.",
                count(passed, "stored case")
            ));
            if selection.reference.is_none() {
                let stub = global.command(&["stub", name, "reference"]);
                output.say(format_args!(
                    "To have them checked, write a brute force:\n  {ACCENT}{}{ACCENT:#}",
                    visible(&stub)
                ));
            }
            session.workspace.record(name, &solution.id, Action::Unchecked { seconds })?;
            Ok(Status::Passed)
        }
        Submission::Scored { passed, total, notes } => {
            let (accepted, score) = (passed == total, 100 * passed / total);
            let (style, word) = if accepted { (GOOD, "Accepted") } else { (BAD, "Not accepted") };
            output.say(format_args!(
                "\n{style}{word}{style:#}  score {score}/100  {passed}/{total} cases{time}"
            ));
            for note in &notes {
                output.say_wrapped(Line::new(WARNING, "but "), PLAIN, note);
            }
            if accepted && selection.reference.is_some() {
                let show = global.command(&["show", name, "--reference"]);
                output.say(format_args!("{DIM}compare with the reference: {}{DIM:#}", visible(&show)));
            }
            session.workspace.record(
                name,
                &solution.id,
                Action::Submit { accepted, score, passed, total, seconds },
            )?;
            Ok(Status::failed_if(!accepted))
        }
    }
}

fn time_used(Clock { used, allowed }: Clock) -> String {
    let against = match allowed {
        Some(allowed) if used > allowed => {
            format!(" of {}, {WARNING}{} over{WARNING:#}", clock_time(allowed), clock_time(used - allowed))
        }
        Some(allowed) => format!(" of {}", clock_time(allowed)),
        None => String::new(),
    };
    format!("  time used {}{against}", clock_time(used))
}
