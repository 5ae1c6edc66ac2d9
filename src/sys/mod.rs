//! Processes, signals and files: everything that asks the operating system, and all `unsafe`.
#![allow(unsafe_code, clippy::disallowed_methods)]

mod channel;
mod files;
mod keeper;
mod linux;
mod process;
mod stop;
mod terminal;
mod text;

pub use channel::Channel;
pub use files::{append_line, create, create_folder, replace, which};
pub use keeper::{shut_down, sweep};
pub use linux::{Usage, keep_freed_memory};
pub use process::{Group, describe_exit, hand_over, is_abort, is_segfault, output};
pub use stop::{cancel, catch_interrupts, interrupted, resume, stopping};
pub use terminal::read_paste;
pub use text::{MAX_FILE_BYTES, decode, read_text};
