//! `stub`: writes the stub of a problem's reference, validator or checker.

use clap::{Args, ValueEnum};

use super::exit::{CommandResult, Status};
use super::output::Output;
use crate::judge::HelperKind;
use crate::lang::{self, Language};
use crate::model::{Diagnostic, Role};
use crate::report::style::{ACCENT, BOLD};
use crate::report::visible;
use crate::session::{Session, language, refuse_reference_of_codec};
use crate::workspace::Selection;

#[derive(Args)]
pub struct Arguments {
    problem: String,
    /// What to write
    what: Kind,
    /// The language [default: that of your latest solution to the problem, or else Python]
    #[arg(long, value_parser = language(), ignore_case = true)]
    lang: Option<&'static dyn Language>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// A plain solution, however slow, that answers generated inputs
    Reference,
    /// Says whether an input keeps the statement's promises
    Validator,
    /// Says whether an answer is right, where several are
    Checker,
}

pub fn command(session: &Session<'_>, args: &Arguments, output: &Output) -> CommandResult {
    let workspace = &session.workspace;
    let name = workspace.problem_named(&args.problem)?;
    let Some(selection) = session.select_any(std::slice::from_ref(&name), false)?.pop() else {
        return Ok(Status::CouldNotJudge);
    };
    let problem = &selection.loaded.problem;
    if matches!(args.what, Kind::Reference) {
        refuse_reference_of_codec(problem)?;
    }
    let (kind, existing, task) = match args.what {
        Kind::Reference => (
            HelperKind::Reference,
            &selection.reference,
            "Write the plainest right solution; it may be slow.",
        ),
        Kind::Validator => (
            HelperKind::Validator,
            &problem.validator,
            "Return true if the input keeps every promise of the statement.",
        ),
        Kind::Checker => (
            HelperKind::Checker,
            &problem.checker,
            "Return true if `actual` is a right answer; `expected` is one.",
        ),
    };
    if let Some(existing) = existing {
        let fault = Diagnostic::new(format!("{name} has a {} already", kind.name()));
        return Err(fault.in_file(&existing.id).help("edit that file").into());
    }

    let language = args.lang.or_else(|| latest_language(&selection)).unwrap_or(lang::DEFAULT_LANGUAGE);
    lang::check_serves(language, &kind.interface(problem)?)?;
    let file = format!("{}.{}", kind.name(), language.info().extensions[0]);
    let path = if kind == HelperKind::Reference {
        let path = workspace.solutions_folder(&name).join(&file);
        workspace.create(&path, &lang::stub_for(language, problem))?;
        path
    } else {
        let path = workspace.cases_folder(&name).join(&file);
        workspace
            .create(&path, &language.free_stub(&lang::as_declared(kind.interface(problem)?.signature())))?;
        path
    };

    output.say(format_args!("wrote {BOLD}{}{BOLD:#}\n{task}", visible(&workspace.id(&path))));
    if kind == HelperKind::Validator {
        for line in selection.loaded.constraints.not_understood() {
            output.say(format_args!("  not checked yet: {}", visible(&line.text)));
        }
    }
    output.say(format_args!("then: {ACCENT}{}{ACCENT:#}", visible(&session.command(&["stress", &name]))));
    Ok(Status::Passed)
}

/// The language of the candidate that was saved last.
fn latest_language(selection: &Selection) -> Option<&'static dyn Language> {
    let candidates = selection.solutions.iter().filter(|solution| solution.role == Role::Candidate);
    let latest =
        candidates.max_by_key(|solution| solution.path.metadata().and_then(|file| file.modified()).ok())?;
    lang::for_path(&latest.path)
}
