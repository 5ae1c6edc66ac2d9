//! The record of practice: an append-only file of JSON lines.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::Workspace;
use super::write::unwritable;
use crate::model::Diagnostic;
use crate::sys;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Line {
    version: u32,
    /// Seconds since 1970.
    at: u64,
    problem: String,
    solution: String,
    #[serde(flatten)]
    action: Action,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Action {
    Start { minutes: Option<u64> },
    Submit { accepted: bool, score: usize, passed: usize, total: usize, seconds: Option<u64> },
}

/// An attempt that has been started and has not yet passed.
#[derive(Clone, Copy)]
pub struct Clock {
    pub used: Duration,
    pub allowed: Option<Duration>,
}

/// How far one problem has come.
#[derive(Default)]
pub struct Standing {
    pub is_started: bool,
    pub is_solved: bool,
    pub best_score: Option<usize>,
    /// The shortest time from a start to a submission that passed.
    pub best_time: Option<Duration>,
}

pub struct History {
    lines: Vec<Line>,
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

impl Workspace {
    fn history_file(&self) -> PathBuf {
        self.root.join(".gridjudge").join("history.jsonl")
    }

    pub fn record(&self, problem: &str, solution: &str, action: Action) -> Result<(), Diagnostic> {
        let line = Line {
            version: VERSION,
            at: now(),
            problem: problem.to_owned(),
            solution: solution.to_owned(),
            action,
        };
        let path = self.history_file();
        let json = serde_json::to_string(&line).map_err(std::io::Error::from);
        json.and_then(|json| sys::append_line(&path, &json))
            .map_err(|error| unwritable(self.id(&path), &error))
    }

    /// The history, and a warning for what could not be read of it.
    pub fn history(&self) -> (History, Option<Diagnostic>) {
        let path = self.history_file();
        let about = |message: String| Diagnostic::new(message).in_file(self.id(&path));
        let bytes = match std::fs::read(&path) {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                return (History { lines: Vec::new() }, Some(about(format!("cannot read it: {error}"))));
            }
            read => read.unwrap_or_default(),
        };
        let (mut lines, mut warning) = (Vec::new(), None);
        for (index, text) in String::from_utf8_lossy(&bytes).lines().enumerate() {
            match serde_json::from_str::<Line>(text.trim_matches(['\0', '\u{feff}'])) {
                Ok(line) if line.version <= VERSION => lines.push(line),
                // A crash cut this line short; what it was to record never happened.
                Err(error) if error.is_eof() => {}
                _ => {
                    warning = Some(about(format!(
                        "line {} is damaged or from a newer gridjudge; it is kept but not counted",
                        index + 1
                    )))
                }
            }
        }
        (History { lines }, warning)
    }
}

impl History {
    pub fn standing(&self, problem: &str) -> Standing {
        let mut standing = Standing::default();
        for line in self.lines.iter().filter(|line| line.problem == problem) {
            standing.is_started = true;
            if let Action::Submit { accepted, score, seconds, .. } = line.action {
                standing.is_solved |= accepted;
                standing.best_score = standing.best_score.max(Some(score));
                let time = seconds.filter(|_| accepted).map(Duration::from_secs);
                standing.best_time = standing.best_time.into_iter().chain(time).min();
            }
        }
        standing
    }

    pub fn clock(&self, solution: &str) -> Option<Clock> {
        let settles = |line: &&Line| {
            line.solution == solution && !matches!(line.action, Action::Submit { accepted: false, .. })
        };
        let line = self.lines.iter().rfind(settles)?;
        let Action::Start { minutes } = line.action else { return None };
        let allowed = minutes.map(|minutes| Duration::from_secs(minutes.saturating_mul(60)));
        Some(Clock { used: Duration::from_secs(now().saturating_sub(line.at)), allowed })
    }
}
