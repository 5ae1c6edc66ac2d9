//! gridjudge: a local online judge for problems whose answer is one function.

mod generate;
mod import;
mod lang;
mod model;
mod report;
mod sys;
mod worker;
mod workspace;

fn main() {}
