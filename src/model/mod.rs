//! The types that every other module shares. Nothing here performs I/O.

mod bench;
mod board;
pub mod calls;
mod codec;
mod compare;
mod diagnostic;
mod event;
mod extent;
mod interface;
mod judgement;
mod limits;
mod node_kind;
pub mod nodes;
mod pattern;
mod problem;
pub mod program;
mod signature;
mod site;
mod submission;
mod types;
mod value;
mod verdict;

pub use bench::{Point, Series};
pub use board::{Board, Cell};
pub use codec::Codec;
pub use compare::{Comparison, Order};
pub use diagnostic::{Diagnostic, Place, count, nearest};
pub use event::{Changes, Counted, Depth, Ending, Event, Explanation, Hint, Step, StressSummary, Tally};
pub use extent::Extent;
pub use interface::{Call, Class, Interface};
pub use judgement::{Doubt, Evidence, Judgement, SkipReason};
pub use limits::{Limits, format_bytes, format_duration, parse_bytes, parse_duration};
pub use node_kind::NodeKind;
pub(crate) use pattern::regex;
pub use problem::{
    Author, Case, CaseOrigin, Difficulty, Loan, Mark, NO_CONSTRAINTS, Problem, Role, Solution, Source,
    StubForm,
};
pub use signature::{AnswerForm, Param, Passing, Signature, check_node_classes, same_name};
pub use site::Site;
pub use submission::{Clock, Grade, Missing, Submitted, Support, clock_time};
pub use types::Type;
pub use value::{List, Value, input_size};
pub use verdict::Verdict;
