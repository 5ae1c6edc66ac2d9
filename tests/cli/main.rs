//! Drives the real binary on real files.
#![allow(clippy::disallowed_methods)]

mod bundled;
mod conformance;
mod files;
mod manual;
mod practice;
mod regression;
mod run;
mod stress;
mod support;
