//! Turns a statement, and any stub or solutions that come with it, into a problem. Nothing here performs I/O.
//!
//! `markup` makes plain text of the page, and `layout` cuts that into its parts. `function`, `class` or `codec`
//! then works out the interface and the cases, and `judging` reads how answers are compared. `draft` runs these steps.
//! `contest` does all this for the page of a whole program.

mod chinese;
mod class;
mod codec;
mod constraints;
pub mod contest;
mod draft;
mod function;
mod infer;
mod input;
mod judging;
mod layout;
mod literal;
mod markup;
mod nodes;
mod page;
mod powers;
mod prototype;
mod run_on;
mod shared_tail;
mod site_node;
mod statement;
mod stub;
#[cfg(test)]
mod tests;
mod text;
mod tolerance;
mod unsupported;
mod wording;

pub use draft::{Draft, Missing, Sources, description, draft};
pub use input::{answer, input};
pub use stub::SolutionSource;
pub use text::slug;
