//! The files of a workspace: finding them, reading them as problems and cases, and adding to them.

mod adopted;
mod bundled;
mod cases;
mod changes;
mod discover;
mod found;
pub mod history;
mod in_hand;
mod lenders;
mod load;
mod not_adopted;
mod rename;
mod revision;
mod root;
mod select;
mod targets;
mod write;
mod yaml;

pub use adopted::Adoption;
pub use bundled::unpack;
pub use changes::{Files, Snapshot};
pub use discover::{file_named, has_extension, is_ignored};
pub use found::Replacement;
pub use lenders::{Lender, bundled_lenders};
pub use load::Loaded;
pub use revision::{Revision, common_ending, last_text, likeness};
pub use root::Workspace;
pub use select::Selection;
pub use targets::{Targets, mentions};
pub use yaml::{AdoptedFile, AdoptedRole, settings};
