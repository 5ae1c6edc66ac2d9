//! gridjudge: a local online judge for problems whose answer is one function.

mod cli;
mod generate;
mod import;
mod judge;
mod lang;
mod model;
mod report;
mod sys;
mod worker;
mod workspace;

fn main() -> std::process::ExitCode {
    cli::main()
}
