//! `promote`: makes a copy of a passing solution the problem's reference.

use super::args::SolutionArgs;
use super::exit::{CommandResult, Status};
use super::output::Output;
use crate::model::count;
use crate::report::style::{BAD, BOLD};
use crate::report::visible;
use crate::session::{Promotion, Session};

pub fn command(session: &Session<'_>, args: &SolutionArgs, output: &Output) -> CommandResult {
    let Some((_, selection)) = session.select_solution(&args.words())? else {
        return Ok(Status::CouldNotJudge);
    };
    let promotion = session.promote(selection);
    output.drop_report();
    let Some(Promotion { file, replaced, answers }) = promotion? else {
        output.say(format_args!("\n{BAD}Not promoted{BAD:#}  a reference must pass the stored cases"));
        return Ok(Status::Failed);
    };
    output.say(format_args!("\nwrote {BOLD}{}{BOLD:#}", visible(&file)));
    output.say("Other solutions are now compared with it, so a bug that it has goes unseen.");
    if let Some(replaced) = replaced {
        output.say(format_args!("It replaces {}.", visible(&replaced)));
    }
    if answers.changed > 0 {
        let answers = count(answers.changed, "recorded answer");
        output.say(format_args!("It changed {answers} of the reference before it."));
    }
    if answers.disputed > 0 {
        let (cases, review) = (count(answers.disputed, "case"), session.command(&["review"]));
        output.say(format_args!(
            "It fails {cases} that a search saved. `{}` asks which is right.",
            visible(&review)
        ));
    }
    Ok(Status::Passed)
}
