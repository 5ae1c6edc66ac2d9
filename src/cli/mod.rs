//! The command line: one file a command, and the exit status that each comes to.

mod args;
mod bench;
mod debug;
mod doctor;
mod generate;
mod import;
mod init;
mod list;
mod output;
mod run;
mod session;
mod show;
mod start;
mod stress;
mod submit;
mod verify;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::model::Diagnostic;
use crate::sys;
use crate::worker::Halt;
use args::{Cli, Command, Global};
use output::{Format, Output};

/// In order of precedence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Passed = 0,
    Failed = 1,
    CouldNotJudge = 2,
    Interrupted = 130,
}

/// What a command comes to, before the errors that it reported along the way are counted.
type Outcome = Result<Status, Halt>;

impl Status {
    fn failed_if(failed: bool) -> Status {
        if failed { Status::Failed } else { Status::Passed }
    }
}

pub fn main() -> ExitCode {
    let Cli { global, command } = Cli::parse_from(args::with_default_command(std::env::args_os().collect()));
    global.color.apply();
    let status = match &command {
        Command::Run(args) if args.watch => {
            perform(&global, Format::Human, None, |output| watch::command(&global, args, output))
        }
        Command::Run(args) => {
            perform(&global, args.format, None, |output| run::command(&global, args, output))
        }
        Command::Stress(args) => {
            let seed = args.seed.unwrap_or_else(session::random_seed);
            perform(&global, args.format.into(), Some(seed), |output| {
                stress::command(&global, args, seed, output)
            })
        }
        Command::Verify(args) => {
            perform(&global, Format::Plain, None, |output| verify::command(&global, args, output))
        }
        Command::Generate(args) => {
            perform(&global, Format::Plain, None, |output| generate::command(&global, args, output))
        }
        Command::Bench(args) => {
            perform(&global, Format::Human, None, |output| bench::command(&global, args, output))
        }
        Command::Submit(args) => {
            perform(&global, Format::Human, None, |output| submit::command(&global, args, output))
        }
        Command::Debug(args) => {
            perform(&global, Format::Plain, None, |output| debug::command(&global, args, output))
        }
        Command::Doctor => perform(&global, Format::Plain, None, doctor::command),
        Command::Import(args) => {
            Output::with(Format::Plain, None, |output| import::command(&global, args, output))
        }
        Command::Start(args) => {
            Output::with(Format::Plain, None, |output| start::command(&global, args, output))
        }
        Command::List => Output::with(Format::Plain, None, |output| list::command(&global, output)),
        Command::Show(args) => {
            Output::with(Format::Plain, None, |output| show::command(&global, args, output))
        }
        Command::Init(args) => {
            Output::with(Format::Plain, None, |output| init::command(&global, args, output))
        }
        Command::Completions { shell } => Output::with(Format::Plain, None, |output| {
            // The generator panics if its writer fails, which memory does not.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "gridjudge", &mut script);
            output.write(|out| out.write_all(&script));
            Ok(Status::Passed)
        }),
    };
    sys::shut_down();
    ExitCode::from(status as u8)
}

/// Runs a command that starts workers, on the threads that `-j` asks for.
fn perform(
    global: &Global,
    format: Format,
    seed: Option<u64>,
    command: impl FnOnce(&Output) -> Outcome + Send,
) -> Status {
    Output::with(format, seed, |output| {
        sys::catch_interrupts().map_err(|error| Diagnostic::new(format!("cannot catch Ctrl-C: {error}")))?;
        sys::keep_freed_memory();
        let threads = rayon::ThreadPoolBuilder::new().num_threads(global.jobs.map_or(0, usize::from)).build();
        let threads = threads
            .map_err(|error| Diagnostic::new(format!("cannot start threads: {error}")).help("lower -j"))?;
        threads.install(|| command(output))
    })
}
