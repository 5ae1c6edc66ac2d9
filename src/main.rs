//! gridjudge: a local online judge for problems whose answer is one function.

mod generate;
mod import;
mod model;
mod report;

fn main() {}
