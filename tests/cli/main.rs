//! Drives the real binary on real files.
#![allow(clippy::disallowed_methods)]

mod support;
