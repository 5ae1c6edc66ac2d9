//! The languages under test, and workspaces that hold a solution in one of them.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::support::{REPOSITORY, Run, Workspace, copy};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    /// This language's of five things, given in the order of the variants.
    pub fn pick<T: Copy>(self, options: [T; 5]) -> T {
        options[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.pick(["rust", "python", "cpp", "java", "javascript"])
    }

    pub fn program(self) -> &'static str {
        self.pick(["rustc", "python3", "g++", "javac", "node"])
    }

    /// `stem` with this language's extension.
    pub fn file(self, stem: &str) -> String {
        format!("{stem}.{}", self.pick(["rs", "py", "cpp", "java", "js"]))
    }

    /// Where the workspaces made here keep their one solution.
    pub fn solution(self) -> String {
        self.file("solutions/p/mine")
    }

    pub fn fixture(self, path: &str) -> PathBuf {
        Path::new(REPOSITORY).join("tests/cli/conformance/fixtures").join(self.name()).join(path)
    }

    /// A workspace whose solution is the problem's stub, with `body` for the function's body.
    pub fn solving(self, problem: &str, cases: &str, body: &str) -> Workspace {
        let workspace = Workspace::with_problem(problem, cases);
        workspace.run(&["start", "p", "--lang", self.name()]).exits(0);
        let stub = workspace.read(&self.solution());
        let is_placeholder = |line: &&str| ["todo!", "raise", "throw"].iter().any(|word| line.contains(word));
        let placeholder = stub.lines().find(is_placeholder).unwrap();
        workspace.write(&self.solution(), stub.replace(placeholder.trim(), body));
        workspace
    }

    /// The same for a function that returns `expression`.
    pub fn returning(self, problem: &str, cases: &str, expression: &str) -> Workspace {
        self.solving(problem, cases, &format!("return {expression};"))
    }

    /// A workspace with the `acts` fixture, and a case for each act that expects its number back.
    pub fn acting(self, acts: &[(&str, i32)]) -> Workspace {
        let case = |&(what, n): &(&str, i32)| json!({"input": {"what": what, "n": n}, "expected": n});
        let cases = json!(acts.iter().map(case).collect::<Vec<_>>()).to_string();
        let workspace = Workspace::with_problem("signature: 'act(what: string, n: int) -> int'", &cases);
        copy(&self.fixture(&self.file("acts")), &workspace.path(&self.solution()));
        workspace
    }

    pub fn act(self, acts: &[(&str, i32)], flags: &[&str]) -> Run {
        self.acting(acts).json(&[&["run"], flags].concat())
    }
}

/// Asserts that there is a result for each of `texts`, whose `field` holds it.
#[track_caller]
pub fn assert_each_holds(run: &Run, field: &str, texts: &[impl AsRef<str>]) {
    let column = run.column(field);
    assert_eq!(column.len(), texts.len(), "{column:#?}");
    for (found, text) in column.iter().zip(texts) {
        assert!(found.contains(text.as_ref()), "no {:?} in {found:?}", text.as_ref());
    }
}
