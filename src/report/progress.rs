//! A transient line on standard error that says what is going on.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::visible;

/// Quicker work shows nothing, so that it does not flicker.
const DELAY: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_millis(100);

pub struct Progress {
    /// Absent when standard error is not a terminal.
    state: Option<Arc<Mutex<State>>>,
}

#[derive(Default)]
struct State {
    /// The first update since the line was last cleared.
    since: Option<Instant>,
    label: String,
    done: usize,
    total: Option<usize>,
    bar: Option<ProgressBar>,
}

impl Progress {
    #[expect(clippy::disallowed_methods, reason = "it only asks what the stream is")]
    pub fn new() -> Self {
        let state = io::stderr().is_terminal().then(Arc::default);
        if let Some(state) = state.as_ref().map(Arc::downgrade) {
            // A thread draws, because a build sends no updates. The run can do without it.
            let _ = thread::Builder::new().name("progress".into()).spawn(move || tick(&state));
        }
        Progress { state }
    }

    pub fn update(&mut self, label: &str, done: usize, total: Option<usize>) {
        let Some(mut state) = self.state.as_deref().map(lock) else { return };
        state.since.get_or_insert_with(Instant::now);
        label.clone_into(&mut state.label);
        (state.done, state.total) = (done, total);
    }

    /// Erases the line. It stays away until work has again lasted a while.
    pub fn clear(&mut self) {
        let Some(mut state) = self.state.as_deref().map(lock) else { return };
        state.since = None;
        if let Some(bar) = state.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tick(state: &Weak<Mutex<State>>) {
    loop {
        thread::sleep(TICK);
        let Some(state) = state.upgrade() else { return };
        lock(&state).draw();
    }
}

impl State {
    fn draw(&mut self) {
        let Some(elapsed) = self.since.map(|since| since.elapsed()).filter(|time| *time >= DELAY) else {
            return;
        };
        let count = match (self.done, self.total) {
            (done, Some(total)) => format!("  {done}/{total}"),
            (0, None) => String::new(),
            (done, None) => format!("  {done}"),
        };
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
        });
        bar.set_message(format!("{}{count}  {:.1} s", visible(&self.label), elapsed.as_secs_f64()));
        bar.tick();
    }
}
