//! Each command as a function of a [`Session`]. It decides, writes files and emits events, and prints nothing.

mod alternatives;
mod bench;
mod changed;
mod draft;
mod earlier;
mod generate;
mod in_hand;
mod mock;
pub mod mock_rules;
mod next;
mod promote;
mod regression;
mod review;
mod run;
mod select;
pub mod shell;
mod start;
mod stress;
mod submit;
mod verify;
mod witness;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

pub use bench::BenchRequest;
pub use draft::{DraftResult, MAX_REPLY_BYTES, is_reply};
pub use generate::GenerateRequest;
pub use in_hand::InHand;
pub use mock::{MissedQuestion, MockRequest};
pub use promote::{Promotion, refuse_reference_of_codec};
pub use review::{Decision, OpenDoubt};
pub use run::RunRequest;
pub use select::is_source;
pub use start::{StartRequest, language, plain_name};
pub use stress::{StressRequest, random_seed};
pub use submit::{MockProgress, MockStep, SubmitOptions, SubmitResult};
pub use verify::RoleCheck;
pub use witness::fingerprint;

use crate::judge::{Evaluator, Judge, Overrides, Plan};
use crate::model::{Diagnostic, Event};
use crate::sys::Stop;
use crate::worker::{Builder, Confinement, Halt};
use crate::workspace::history::History;
use crate::workspace::{Selection, Workspace};

/// What a client chooses once for all its commands.
#[derive(Clone)]
pub struct Settings {
    /// The folder from which the workspace is looked for.
    pub directory: PathBuf,
    pub confinement: Confinement,
    /// How many failures of a solution are explained.
    pub failures_shown: usize,
    /// Ends the work under way when it is set.
    pub stop: Stop,
}

pub struct Session<'a> {
    pub workspace: Workspace,
    settings: Settings,
    client: &'a (dyn Fn(Event) + Sync),
    builder: OnceLock<Result<Builder, Diagnostic>>,
    /// While this is set, events are collected here and not sent to the client.
    captured: Mutex<Option<Vec<Event>>>,
    /// Set during `run` and `stress`.
    ledger: Mutex<Option<regression::Ledger>>,
    errors: AtomicUsize,
    /// How many of the errors were in case files.
    bad_cases: AtomicUsize,
}

impl<'a> Session<'a> {
    pub fn open(settings: Settings, client: &'a (dyn Fn(Event) + Sync)) -> Result<Self, Diagnostic> {
        Ok(Session {
            workspace: Workspace::find(&settings.directory)?,
            settings,
            client,
            builder: OnceLock::new(),
            captured: Mutex::default(),
            ledger: Mutex::default(),
            errors: AtomicUsize::new(0),
            bad_cases: AtomicUsize::new(0),
        })
    }

    pub fn builder(&self) -> Result<&Builder, Diagnostic> {
        let new = || {
            let (builder, warning) = Builder::new(self.settings.confinement, self.settings.stop.clone())?;
            warning.into_iter().for_each(|warning| self.warn(warning));
            Ok(builder)
        };
        self.builder.get_or_init(new).as_ref().map_err(Diagnostic::clone)
    }

    pub fn history(&self) -> History {
        let (history, warning) = self.workspace.history();
        warning.into_iter().for_each(|warning| self.warn(warning));
        history
    }

    /// A gridjudge command that works from where the user stands.
    pub fn command(&self, words: &[&str]) -> String {
        shell::command(&self.settings.directory, words)
    }

    fn emit(&self, event: Event) {
        if !matches!(event, Event::Progress { .. })
            && let Some(captured) = &mut *locked(&self.captured)
        {
            return captured.push(event);
        }
        let event = match &mut *locked(&self.ledger) {
            Some(ledger) => ledger.record(event),
            None => event,
        };
        if let Event::Error(_) = event {
            self.errors.fetch_add(1, Ordering::Relaxed);
        }
        (self.client)(event);
    }

    fn warn(&self, warning: Diagnostic) {
        self.emit(Event::Warning(warning));
    }

    fn error(&self, fault: Diagnostic) {
        self.emit(Event::Error(fault));
    }

    fn has_errors(&self) -> bool {
        self.errors.load(Ordering::Relaxed) > 0
    }

    /// Runs `work`, and returns its events instead of sending them to the client.
    fn capture<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<Event>) {
        *locked(&self.captured) = Some(Vec::new());
        let result = work();
        (result, locked(&self.captured).take().unwrap_or_default())
    }

    /// Sends the errors among captured events to the client.
    fn report_errors(&self, events: &[Event]) {
        events
            .iter()
            .filter(|event| matches!(event, Event::Error(_)))
            .for_each(|event| self.emit(event.clone()));
    }

    /// Reports a fault, so that work on other problems can go on.
    fn carry_on<T: Default>(&self, result: Result<T, Halt>) -> Result<T, Halt> {
        match result {
            Err(Halt::Fault(fault)) => self.error(fault),
            result => return result,
        }
        Ok(T::default())
    }

    fn with_evaluator<T>(
        &self,
        selection: &Selection,
        overrides: Overrides,
        work: impl FnOnce(&Evaluator<'_>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let judge = Judge { launcher: self.builder()?, emit: &|event| self.emit(event), overrides };
        self.with_plan(selection, |plan| work(&Evaluator::new(&judge, plan)))
    }

    fn with_plan<T>(&self, selection: &Selection, work: impl FnOnce(Plan<'_>) -> T) -> T {
        let Selection { loaded, reference, pitfalls, .. } = selection;
        work(Plan {
            problem: &loaded.problem,
            constraints: &loaded.constraints,
            reference: reference.as_ref(),
            second_opinion: None,
            pitfalls,
            examples: &|| self.workspace.examples(loaded),
        })
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
