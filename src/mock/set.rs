//! A set: the small YAML file that says how long an assessment lasts and what kind of questions it asks.

use std::path::{Path, PathBuf};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::model::{Diagnostic, Difficulty, Problem};
use crate::workspace::{self, Workspace};

/// The name and the text of each set that is built in.
pub const BUNDLED_SETS: [(&str, &str); 5] = [
    ("general", include_str!("sets/general.yaml")),
    ("pair", include_str!("sets/pair.yaml")),
    ("levels", include_str!("sets/levels.yaml")),
    ("levels-car-park", include_str!("sets/levels-car-park.yaml")),
    ("levels-planner", include_str!("sets/levels-planner.yaml")),
];
pub const MAX_MINUTES: u64 = 100_000;
const MAX_QUESTIONS: usize = 20;
/// The YAML parser is slow on deep nesting, and this size bounds that too.
const MAX_BYTES: u64 = 8 << 10;
/// The time for each problem that is named on the command line.
const MINUTES_FOR_A_PROBLEM: u64 = 30;
/// A problem with this topic builds on another, so it is asked only when a set names it.
pub const LEVELS_TOPIC: &str = "levels";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the keys `minutes` and `questions`")]
pub struct Set {
    #[serde(default)]
    pub title: String,
    pub minutes: u64,
    /// Whether the questions share one file and open one after another.
    #[serde(default)]
    pub levels: bool,
    pub questions: Vec<Wanted>,
}

/// What a set asks of one question. Every key that is given must fit.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a question, such as `problem: reversi` or `difficulty: easy`")]
pub struct Wanted {
    pub problem: Option<String>,
    #[serde(default, deserialize_with = "difficulty")]
    pub difficulty: Option<Difficulty>,
    /// The problem must have at least one of these, unless there are none.
    #[serde(default)]
    pub topics: Vec<String>,
}

fn difficulty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Difficulty>, D::Error> {
    let name = String::deserialize(deserializer)?;
    match Difficulty::named(&name) {
        Some(difficulty) => Ok(Some(difficulty)),
        None => Err(D::Error::custom(format!("the difficulty `{name}` is not easy, medium or hard"))),
    }
}

/// Sites write one topic in several ways, such as `Hash Table` and `hash-table`.
fn is_same_topic(first: &str, second: &str) -> bool {
    let letters = |topic: &str| topic.to_lowercase().replace([' ', '-', '_'], "");
    letters(first) == letters(second)
}

impl Wanted {
    pub fn fits(&self, problem: &Problem) -> bool {
        let has_topic = |wanted: &str| problem.topics.iter().any(|topic| is_same_topic(topic, wanted));
        !has_topic(LEVELS_TOPIC)
            && (self.difficulty.is_none() || self.difficulty == problem.difficulty)
            && (self.topics.is_empty() || self.topics.iter().any(|topic| has_topic(topic)))
    }
}

impl Set {
    /// The set that the words after `mock` mean: a file, the name of a set, or a list of problems.
    pub fn named(workspace: &Workspace, words: &[String]) -> Result<Set, Diagnostic> {
        if let [word] = words {
            if let Some(path) = file_of(workspace, word) {
                let text = workspace.read(&path, MAX_BYTES)?;
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                return Set::parse(&name, &text).map_err(|error| error.in_file(workspace.id(&path)));
            }
            if let Some((name, text)) = BUNDLED_SETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
            {
                return Set::parse(name, text);
            }
            if let Err(error) = workspace.problem_named(word) {
                let sets = BUNDLED_SETS.map(|(name, _)| name).join(", ");
                let help =
                    format!("the bundled sets are {sets}; for a problem, {}", error.help.unwrap_or_default());
                return Err(Diagnostic::new(format!("there is no set or problem `{word}`")).help(help));
            }
        }
        let named = |word: &String| Wanted { problem: Some(word.clone()), ..Wanted::default() };
        let set = Set {
            title: "Mock assessment".to_owned(),
            minutes: MINUTES_FOR_A_PROBLEM * words.len() as u64,
            levels: false,
            questions: words.iter().map(named).collect(),
        };
        set.checked()
    }

    fn parse(name: &str, text: &str) -> Result<Set, Diagnostic> {
        let shape =
            "a set has `minutes` and `questions`; a question has `problem`, or `difficulty` and `topics`";
        let mut set: Set = workspace::settings(text, shape)?;
        if set.title.is_empty() {
            set.title = name.to_owned();
        }
        set.checked()
    }

    fn checked(self) -> Result<Set, Diagnostic> {
        if !(1..=MAX_QUESTIONS).contains(&self.questions.len()) {
            return Err(Diagnostic::new(format!("there are {} questions", self.questions.len()))
                .help(format!("an assessment has from 1 to {MAX_QUESTIONS}")));
        }
        if !(1..=MAX_MINUTES).contains(&self.minutes) {
            return Err(Diagnostic::new(format!("`minutes` is {}", self.minutes))
                .help(format!("give a number from 1 to {MAX_MINUTES}")));
        }
        for (number, wanted) in (1..).zip(&self.questions) {
            if wanted.problem.is_some() && (wanted.difficulty.is_some() || !wanted.topics.is_empty()) {
                return Err(Diagnostic::new(format!(
                    "question {number} both names a problem and describes one"
                ))
                .help("keep `problem`, or keep `difficulty` and `topics`"));
            }
            if self.levels && wanted.problem.is_none() {
                return Err(Diagnostic::new(format!("level {number} names no problem"))
                    .help("with `levels: true`, give each question a `problem`"));
            }
        }
        Ok(self)
    }
}

/// The file that `word` names: a path, or a set in the workspace's `sets/` folder.
fn file_of(workspace: &Workspace, word: &str) -> Option<PathBuf> {
    const EXTENSIONS: [&str; 2] = ["yaml", "yml"];
    let extension = Path::new(word).extension().unwrap_or_default();
    if EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return Some(workspace.resolve(Path::new(word)));
    }
    let folder = workspace.root().join("sets");
    EXTENSIONS.iter().map(|extension| folder.join(format!("{word}.{extension}"))).find(|path| path.is_file())
}
