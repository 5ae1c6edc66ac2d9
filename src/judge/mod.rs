//! Decides verdicts.
//!
//! The [`Evaluator`] judges a solution on inputs. Everything else here is one of its clients: `run`, `stress`,
//! `submit`, `bench`, `verify` and `generate` return values, and reach the user through events.

mod baseline;
mod bench;
mod calls;
mod context;
mod draft;
mod earlier;
mod evaluator;
mod evidence;
mod explain;
mod generate;
mod helper;
mod hint;
mod identity;
mod inputs;
mod program;
mod reference;
mod run;
mod state;
mod steps;
mod stress;
mod submit;

pub use baseline::Baseline;
pub use bench::{BenchOptions, bench};
pub use context::{Judge, Overrides, Plan};
pub use draft::{DraftFile, Drafted, examine};
pub use earlier::{EarlierVersion, try_earlier_version};
pub use evaluator::Evaluator;
pub use evidence::{is_copy, several_answers};
pub use explain::Show;
pub use generate::{GenerateOptions, check_generation, generate};
pub use helper::HelperKind;
pub use reference::check_usable;
pub use run::{RunOptions, RunReport, Until, run};
pub use stress::{Budget, StressOptions, describe_input, stress};
pub use submit::{not_judged, submit};
