//! The vocabulary that every other module shares. Nothing here performs I/O.

mod bench;
mod board;
mod compare;
mod constraint;
mod diagnostic;
mod event;
mod limits;
mod problem;
mod signature;
mod value;
mod verdict;

pub use bench::{Point, Series};
pub use board::{Board, Cell};
pub use compare::{Comparison, Order};
pub use constraint::{Constraints, rule};
pub use diagnostic::{Diagnostic, Place, count, nearest};
pub use event::{Changes, Event, Explanation, Hint, Step, StressSummary, Tally};
pub use limits::{Limits, format_bytes, format_duration, parse_bytes, parse_duration};
pub use problem::{Case, Mark, Problem, Role, Solution};
pub use signature::{Param, Signature, Type, same_name};
pub use value::{Value, input_size};
pub use verdict::{Evidence, Judgement, Verdict};
