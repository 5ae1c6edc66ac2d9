//! What every judging command starts from: a way to build solutions, a place for events, and a problem.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use clap::Args;
use rayon::prelude::*;

use super::calls::{Callable, Launch, Launcher};
use crate::constraints::Constraints;
use crate::model::{
    Case, Diagnostic, Event, Limits, Problem, SkipReason, Solution, parse_bytes, parse_duration,
};
use crate::worker::{BuildError, Contract, Halt};

pub struct Judge<'a> {
    pub launcher: &'a dyn Launcher,
    pub emit: &'a (dyn Fn(Event) + Sync),
    pub overrides: Overrides,
}

// What the command line sets for every problem.
#[derive(Args, Clone, Copy, Default)]
pub struct Overrides {
    /// CPU time for one call, the same in every language, such as 500ms
    #[arg(id = "time_limit", long = "time-limit", value_name = "TIME", value_parser = parse_duration)]
    pub time: Option<Duration>,
    /// Memory for one call, such as 64MiB
    #[arg(long = "memory-limit", value_name = "SIZE", value_parser = parse_bytes)]
    pub memory: Option<u64>,
    /// Start a new process for every call
    #[arg(long)]
    pub fresh: bool,
}

/// A problem, with what is needed to judge answers to it.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub problem: &'a Arc<Problem>,
    pub constraints: &'a Constraints,
    pub reference: Option<&'a Arc<Solution>>,
    /// The problem's own reference, if `reference` is the earlier version of another solution.
    pub second_opinion: Option<&'a Arc<Solution>>,
    pub pitfalls: &'a [Arc<Solution>],
    /// Reads the statement's examples.
    pub examples: &'a (dyn Fn() -> Vec<Case> + Sync),
}

impl Judge<'_> {
    /// Builds solutions in parallel, before they are needed. An error is reported later, when one is used.
    pub fn prebuild(&self, solutions: &[(&Arc<Solution>, &Problem)]) {
        let built = AtomicUsize::new(0);
        self.progress("building", 0, Some(solutions.len()));
        solutions.par_iter().with_max_len(1).for_each(|(solution, problem)| {
            drop(self.launcher.launch(self.as_solution(solution, problem)));
            self.progress("building", 1 + built.fetch_add(1, Ordering::Relaxed), Some(solutions.len()));
        });
    }

    pub(super) fn progress(&self, label: impl Into<String>, done: usize, total: Option<usize>) {
        (self.emit)(Event::Progress { label: label.into(), done, total });
    }

    pub(super) fn warn(&self, warning: Diagnostic) {
        (self.emit)(Event::Warning(warning));
    }

    pub(super) fn limits(&self, problem: &Problem) -> Limits {
        let Overrides { time, memory, .. } = self.overrides;
        Limits {
            time: time.unwrap_or(problem.limits.time),
            scale_time: time.is_none() && problem.limits.scale_time,
            memory: memory.unwrap_or(problem.limits.memory),
        }
    }

    /// How a solution is run when it is being judged.
    pub(super) fn as_solution<'l>(&self, solution: &'l Arc<Solution>, problem: &'l Problem) -> Launch<'l> {
        let (contract, limits) = (Contract::of(problem), self.limits(problem));
        Launch { solution, interface: &problem.interface, contract, limits }
    }

    pub(super) fn launch(&self, launch: Launch<'_>) -> Result<Box<dyn Callable>, BuildError> {
        let callable = self.launcher.launch(launch)?;
        if self.overrides.fresh {
            callable.stop_reusing_processes();
        }
        Ok(callable)
    }

    /// Reports why a solution cannot run. A missing toolchain is only a warning, unless the solution is required.
    pub(super) fn report_build_error(
        &self,
        solution: &Solution,
        error: BuildError,
        is_required: bool,
    ) -> Result<SkipReason, Halt> {
        let skipped_language = match &error {
            BuildError::Missing(info) if !is_required => Some(info.title),
            _ => None,
        };
        let Halt::Fault(fault) = error.required(solution) else { return Err(Halt::Stopped) };
        let reason = fault.message.lines().next().unwrap_or_default().to_owned();
        let Some(language) = skipped_language else {
            (self.emit)(Event::Error(fault));
            return Ok(SkipReason::BuildFailed(reason));
        };
        self.warn(Diagnostic {
            message: format!("{language} solutions are skipped; {reason}"),
            path: None,
            ..fault
        });
        Ok(SkipReason::NoToolchain(reason))
    }
}

/// For work that a verdict can do without, such as an explanation: a fault gives the default value.
pub fn ignore_faults<T: Default>(result: Result<T, Halt>) -> Result<T, Halt> {
    match result {
        Err(Halt::Fault(_)) => Ok(T::default()),
        result => result,
    }
}
