//! `practice`: one screen that shows a statement, judges each save, and has a key for every other step.

mod screen;
mod task;
mod terminal;
mod view;

use std::process::Command;
use std::time::Duration;

use clap::Args;
use crossterm::event::KeyCode;

use super::args::Global;
use super::exit::{CommandResult, Status};
use super::output::Output;
use crate::lang::{self, Language};
use crate::model::Diagnostic;
use crate::session::{InHand, Session, language, mock_rules};
use crate::sys;
use crate::worker::Halt;
use screen::Screen;
use task::{Context, Task};
use terminal::{Input, Terminal};

/// How often the file and the task under way are looked at.
const TICK: Duration = Duration::from_millis(40);

#[derive(Args)]
pub struct Arguments {
    /// The problem to begin with [default: the one in hand, or else the next]
    problem: Option<String>,
    /// The language of the stubs [default: that of the solution in hand, or else Python]
    #[arg(long, value_parser = language(), ignore_case = true)]
    lang: Option<&'static dyn Language>,
}

pub fn command(global: &Global, session: &Session<'_>, args: &Arguments, output: &Output) -> CommandResult {
    if !output.is_interactive() {
        let help = "in a script, use `gridjudge start`, `run` and `submit`";
        return Err(Diagnostic::new("`practice` needs a terminal").help(help).into());
    }
    let in_hand = session.in_hand();
    let language_in_hand = in_hand.as_ref().and_then(|in_hand| lang::for_path(in_hand.file.as_ref()));
    let language = args.lang.or(language_in_hand).unwrap_or(lang::DEFAULT_LANGUAGE);
    let named = args.problem.as_ref().map(|name| session.workspace.problem_named(name)).transpose()?;

    let context = Context { global: global.clone(), language, in_hand: None };
    let mut screen = Screen::new(&session.workspace, context);
    let history = session.history();
    let is_unfinished = |in_hand: &InHand| {
        history.clock(&in_hand.file).is_some() || !history.standing(&in_hand.problem).is_solved
    };
    match (mock_rules::under_way(&session.workspace), in_hand) {
        (Some(assessment), Some(in_hand)) => {
            let question =
                assessment.open_questions().iter().find(|question| Some(&question.problem) == named.as_ref());
            screen.open(question.map_or(in_hand, InHand::from), Vec::new());
        }
        (_, in_hand) => match named.or(in_hand.filter(is_unfinished).map(|in_hand| in_hand.problem)) {
            Some(problem) => screen.start(Task::Open(problem)),
            None => screen.start(Task::Next(Vec::new())),
        },
    }

    let shown = sys::catch_interrupts().and_then(|()| show(&mut screen, &mut Terminal::open()?));
    screen.cancel();
    match shown {
        Err(error) if !sys::interrupted() => Err(Halt::from_io("use the terminal", &error)),
        _ => Ok(Status::Passed),
    }
}

/// Returns when the user quits.
fn show(screen: &mut Screen<'_>, terminal: &mut Terminal) -> std::io::Result<()> {
    loop {
        screen.update();
        if let Some(request) = screen.take_request() {
            let then = "Paste that into a chat assistant; most terminals have put it on the clipboard.\n\
                        Then paste the reply here, or press a key to go back.";
            terminal.offer_to_copy(&request, then)?;
        }
        terminal.draw(screen.rows(terminal.size()))?;
        let key = match terminal.read(TICK)? {
            None => continue,
            Some(Input::Interrupt) => return Ok(()),
            Some(Input::Paste(text)) => {
                screen.start(Task::Paste(text));
                continue;
            }
            Some(Input::Key(key)) => key,
        };
        if screen.answers(key) || screen.moves(key) {
            continue;
        }
        let program = match key {
            KeyCode::Char('q') => return Ok(()),
            KeyCode::Char('e') => editor(screen),
            KeyCode::Char('b') => debugger(screen),
            key => {
                screen.press(key);
                continue;
            }
        };
        match program {
            Ok(_) if !screen.make_way() => {}
            Ok(program) => {
                let name = program.get_program().to_string_lossy().into_owned();
                if let Err(error) = terminal.lend(program) {
                    screen.note = format!("Cannot start {name}: {error}");
                }
            }
            Err(why) => why.clone_into(&mut screen.note),
        }
    }
}

fn editor(screen: &Screen<'_>) -> Result<Command, &'static str> {
    let file = screen.file().ok_or("No problem is open.")?;
    let chosen = ["VISUAL", "EDITOR"].iter().filter_map(|name| shlex::split(&std::env::var(name).ok()?));
    let installed = ["nano", "vi"].iter().filter(|name| sys::which(name).is_some());
    let mut editors = chosen.chain(installed.map(|name| vec![(*name).to_owned()]));
    let words =
        editors.find(|words| !words.is_empty()).ok_or("Set EDITOR, or open the file in any editor.")?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).arg(file);
    Ok(command)
}

/// `debug` becomes the debugger, so it needs a process of its own.
fn debugger(screen: &Screen<'_>) -> Result<Command, &'static str> {
    let (file, case) =
        screen.file().zip(screen.failing_case()).ok_or("No case fails, so there is none to debug.")?;
    let mut command = Command::new(std::env::current_exe().unwrap_or_else(|_| "gridjudge".into()));
    command.arg("-C").arg(screen.workspace.root()).arg("debug").arg(file).arg(case);
    command.args(screen.context.global.unconfined.then_some("--unconfined"));
    Ok(command)
}
