//! The commands, and the options that all of them take.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use super::{bench, debug, generate, import, init, run, show, start, stress, submit, verify};
use crate::judge::Overrides;
use crate::model::{Diagnostic, nearest, parse_bytes, parse_duration};

const EXAMPLES: &str = "\
Examples:
  gridjudge init practice                     make a workspace with the bundled problems
  gridjudge start reversi --lang python       read a problem and get a stub
  gridjudge run solutions/reversi/mine.py     judge it on every case
  gridjudge stress solutions/reversi/mine.py  find an input that breaks it
  gridjudge                                   judge every solution of every problem

Exit status:
  0 all passed, 1 a solution failed, 2 could not judge, 130 interrupted";

/// A local online judge: it finds the input that breaks your function, shrinks it, and shows the cell.
#[derive(Parser)]
#[command(name = "gridjudge", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// Act as if started in DIR
    #[arg(short = 'C', value_name = "DIR", global = true, default_value = ".", hide_default_value = true)]
    pub directory: PathBuf,
    /// When to colour the output; `auto` honours NO_COLOR
    #[arg(long, value_name = "WHEN", global = true, default_value = "auto")]
    pub color: Color,
    /// How many cases run at once [default: the number of cores]
    #[arg(short, long, value_name = "N", global = true, value_parser = clap::value_parser!(u16).range(1..=512))]
    pub jobs: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

impl Color {
    pub fn apply(self) {
        match self {
            Color::Auto => {}
            Color::Always => anstream::ColorChoice::Always.write_global(),
            Color::Never => anstream::ColorChoice::Never.write_global(),
        }
    }
}

#[derive(Args, Default)]
pub struct LimitArgs {
    /// CPU time for one call, the same in every language, such as 500ms
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    time_limit: Option<Duration>,
    /// Memory for one call, such as 64MiB
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory_limit: Option<u64>,
    /// Start a new process for every call
    #[arg(long)]
    fresh: bool,
}

impl LimitArgs {
    pub fn overrides(&self) -> Overrides {
        Overrides { time: self.time_limit, memory: self.memory_limit, fresh: self.fresh }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Judge solutions on the stored cases (the default command)
    #[command(after_help = run::EXAMPLES)]
    Run(run::Arguments),
    /// Find an input that breaks a solution, shrink it and save it
    #[command(after_help = stress::EXAMPLES)]
    Stress(stress::Arguments),
    /// Show a problem's statement, write a stub and start the clock
    #[command(after_help = "Example:\n  gridjudge start reversi --lang python --minutes 30")]
    Start(start::Arguments),
    /// The site's Submit button: every case, stress, a score
    #[command(after_help = "Example:\n  gridjudge submit solutions/reversi/mine.py")]
    Submit(submit::Arguments),
    /// Run one case in the language's debugger, stopped at your function
    #[command(
        after_help = "Example:\n  gridjudge debug solutions/reversi/mine.py cases/reversi/examples.yaml::1"
    )]
    Debug(debug::Arguments),
    /// Turn a pasted statement into a problem
    #[command(after_help = import::EXAMPLES)]
    Import(import::Arguments),
    /// List the problems, with your progress
    List,
    /// Show a problem's statement
    #[command(after_help = "Example:\n  gridjudge show reversi")]
    Show(show::Arguments),
    /// Check problems themselves: valid cases, a passing reference, every pitfall caught
    #[command(after_help = "Example:\n  gridjudge verify reversi bubbles")]
    Verify(verify::Arguments),
    /// Write generated cases with the reference's answers
    #[command(after_help = "Example:\n  gridjudge generate reversi --count 50 --max-len 8 --seed 1")]
    Generate(generate::Arguments),
    /// Compare solutions' time and memory as inputs grow
    #[command(after_help = "Example:\n  gridjudge bench bubbles --max-len 64")]
    Bench(bench::Arguments),
    /// Make a workspace that holds the bundled problems
    #[command(after_help = "Example:\n  gridjudge init practice")]
    Init(init::Arguments),
    /// Say which toolchains were found, and how to get the others
    Doctor,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(gridjudge completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// A mistyped command is taken for a target of `run`, so its error suggests the command.
pub fn with_command_hint(fault: Diagnostic, targets: &[String]) -> Diagnostic {
    let cli = Cli::command();
    let unknown = targets.first().filter(|word| fault.message.contains(&format!("`{word}`")));
    match unknown.and_then(|word| nearest(word, cli.get_subcommands().map(clap::Command::get_name))) {
        Some(command) => fault.help(format!("did you mean the command `{command}`?")),
        None => fault,
    }
}

/// The command line, with `run` put in if it names no command.
pub fn with_default_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    while let Some(word) = words.get(at).and_then(|word| word.to_str()) {
        at += match word {
            "-C" | "-j" | "--jobs" | "--color" => 2,
            _ if ["-C", "-j", "--jobs=", "--color="].iter().any(|option| word.starts_with(option)) => 1,
            "help" | "-h" | "--help" | "-V" | "--version" => return words,
            _ if Command::has_subcommand(word) => return words,
            _ => break,
        };
    }
    words.insert(1.min(words.len()), "run".into());
    words
}

/// A cap on lengths, which must leave room for an input.
pub fn length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..)
}
