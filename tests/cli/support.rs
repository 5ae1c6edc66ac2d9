//! Temporary workspaces, and the judge's output in a form that is easy to assert on.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// Whether `program` is installed. A test without it is skipped aloud, or fails under CI.
pub fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success());
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{program} must be installed under CI");
        // Written directly, since the test harness hides what a passing test prints.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "skipping {test}: {program} is not installed");
    }
    found
}

/// Waits for something that another process does. The deadline only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A judge that runs until it is signalled, or until its test fails.
pub struct Running(pub Child);

impl Running {
    pub fn send(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Its exit status after `signal`.
    pub fn end_by(mut self, signal: &str) -> Option<i32> {
        self.send(signal);
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

pub struct Workspace {
    pub root: PathBuf,
    /// Shared by all tests, unless a test sets its own.
    pub cache: PathBuf,
    _folder: TempDir,
}

impl Workspace {
    /// An empty workspace. Its path holds spaces, quotes and letters beyond ASCII, as does the cache's.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let root = folder.path().canonicalize().unwrap().join("it's a \"wörk\" späce");
        fs::create_dir_all(root.join("cases")).unwrap();
        let shared = std::env::var_os("GRIDJUDGE_TEST_CACHE")
            .map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from);
        Workspace { root, cache: shared.join("the judge's cäche"), _folder: folder }
    }

    /// A workspace with one problem, `p`, whose one case file is `cases.yaml`.
    pub fn with_problem(problem: &str, cases: &str) -> Self {
        let workspace = Workspace::new();
        workspace.write("cases/p/problem.yaml", problem).write("cases/p/cases.yaml", cases);
        workspace
    }

    /// A workspace with these files and folders of the repository.
    pub fn with_bundled(paths: &[&str]) -> Self {
        let workspace = Workspace::new();
        paths.iter().for_each(|path| copy(&Path::new(REPOSITORY).join(path), &workspace.path(path)));
        workspace
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(&self.root).stdin(Stdio::null());
        command.env("GRIDJUDGE_CACHE", &self.cache).env("COLUMNS", "80");
        // The builds of all the tests exceed the usual limit, so none would last until the next run.
        command.env("GRIDJUDGE_CACHE_LIMIT", "4GiB");
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.command(args).output().unwrap().into()
    }

    pub fn json(&self, args: &[&str]) -> Run {
        self.run(&[args, &["--format", "json"]].concat())
    }
}

pub fn copy(from: &Path, to: &Path) {
    if let Ok(target) = fs::read_link(from) {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, to).unwrap();
    } else if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{:.6000}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that one of the two streams holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{:.6000}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in\n{:.6000}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn document(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}\n{:.6000}\n{}", self.stdout, self.stderr))
    }

    pub fn results(&self) -> Vec<Value> {
        self.document()["results"].as_array().unwrap().clone()
    }

    /// One text field of every result.
    pub fn column(&self, field: &str) -> Vec<String> {
        self.results().iter().map(|result| result[field].as_str().unwrap_or_default().to_owned()).collect()
    }

    /// Asserts the verdicts, in order and separated by spaces.
    #[track_caller]
    pub fn gives(self, verdicts: &str) -> Self {
        assert_eq!(self.column("verdict").join(" "), verdicts, "{:.6000}\n{}", self.stdout, self.stderr);
        self
    }
}

/// A problem whose answer is twice its argument, with Rust solutions that tests can share builds of.
pub mod doubling {
    pub const PROBLEM: &str = "signature: \"twice(x: int) -> int\"\nconstraints:\n  - 0 <= x <= 1000\n";
    pub const RIGHT: &str = "pub fn twice(x: i32) -> i32 { 2 * x }\n";
    /// Wrong from 10 up.
    pub const WRONG: &str = "pub fn twice(x: i32) -> i32 { if x < 10 { 2 * x } else { x } }\n";

    pub fn cases(inputs: impl IntoIterator<Item = i32>) -> String {
        inputs.into_iter().map(|x| format!("- input: {{x: {x}}}\n  expected: {}\n", 2 * x)).collect()
    }

    /// The problem, these cases, and a right reference.
    pub fn workspace(inputs: impl IntoIterator<Item = i32>) -> super::Workspace {
        let workspace = super::Workspace::with_problem(PROBLEM, &cases(inputs));
        workspace.write("solutions/p/reference.rs", RIGHT);
        workspace
    }
}
