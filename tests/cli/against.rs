//! Comparing a solution with its own earlier version, and saying what was not compared.

use serde_json::{Value, json};

use crate::regression::{COMMIT, shell};
use crate::support::{REPOSITORY, Run, Workspace, has};

const PAGE: &str =
    "Count the steps of 7.\n\nExample 1:\nInput: x = 15\nOutput: 2\n\nConstraints:\n0 <= x <= 1000\n";
const FILE: &str = "4-steps/solution.py";
const RIGHT: &str = "def steps(x: int) -> int:\n    return x // 7\n";
/// Wrong from 70 up.
const WRONG: &str = "def steps(x: int) -> int:\n    return x // 7 % 10\n";
const CRASHES: &str = "def steps(x: int) -> int:\n    return list(range(10))[x // 7]\n";

/// An adopted repository with these files committed. `None` if the test cannot run here.
fn committed(files: &[(&str, &str)]) -> Option<Workspace> {
    (has("git") && has("python3")).then(|| {
        let workspace = Workspace::new();
        for (path, text) in files {
            workspace.write(path, text);
        }
        shell(&workspace, &format!("git init -q; gridjudge adopt .; {COMMIT}")).exits(0);
        workspace
    })
}

fn with_statement(source: &str) -> Option<Workspace> {
    committed(&[("4-steps/README.md", PAGE), (FILE, source)])
}

fn stress(workspace: &Workspace, more: &[&str]) -> Run {
    workspace.json(&[&["stress", "--seed=1", "--count=300"], more].concat())
}

fn against_head(workspace: &Workspace) -> Run {
    stress(workspace, &["--against=HEAD", "--no-save", "--strict"])
}

fn counted(run: &Run, which: &str) -> Value {
    run.document()["solutions"][which].clone()
}

#[test]
fn an_edit_is_compared_with_the_commit_and_git_is_left_alone() {
    let Some(workspace) = with_statement(RIGHT) else { return };
    against_head(&workspace).exits(0).gives("");
    workspace.write(FILE, format!("# A comment\n{RIGHT}"));
    let index = std::fs::read(workspace.path(".git/index")).unwrap();
    assert_eq!(counted(&against_head(&workspace).exits(0), "compared"), json!([FILE]));

    workspace.write(FILE, WRONG);
    let result = &against_head(&workspace).exits(1).gives("WA").results()[0];
    assert_eq!((&result["input"], &result["expected"]), (&json!({"x": 70}), &json!(10)));
    stress(&workspace, &["--changed-since=HEAD", "--no-save"]).exits(1).gives("WA");
    assert_eq!(std::fs::read(workspace.path(".git/index")).unwrap(), index);
    assert_eq!(shell(&workspace, "git status --short").stdout, format!(" M {FILE}\n"));
    workspace.run(&["stress", "--against=nowhere"]).exits(2).says("no revision `nowhere`");
}

#[test]
fn a_moved_file_is_compared_without_a_statement() {
    let Some(workspace) = committed(&[("4-steps.py", RIGHT)]) else { return };
    shell(&workspace, "mkdir easy; mv 4-steps.py easy").exits(0);
    workspace.write("easy/4-steps.py", WRONG);
    against_head(&workspace).exits(1).gives("WA").says("easy/4-steps.py").omits("warning:");
    workspace.run(&["adopt", "."]).exits(0).says("followed 1 file");
    against_head(&workspace).exits(1).gives("WA").says("4-steps.py@HEAD");
}

#[test]
fn negative_numbers_are_tried_where_nothing_says_what_a_list_holds() {
    let top = |start: &str| format!("def top(a: list[int]) -> int:\n    return max([{start}, *a])\n");
    let Some(workspace) = committed(&[("4-top.py", &top("a[0]"))]) else { return };
    workspace.write("4-top.py", top("a[0] + 0"));
    against_head(&workspace).exits(0).says("has no constraints");
    workspace.write("4-top.py", top("0"));
    against_head(&workspace).exits(1).gives("WA").says("[-1]").says("\"doubt\"");
}

#[test]
fn the_characters_that_the_code_names_are_tried_where_nothing_says_what_a_string_holds() {
    let floor =
        |sign: &str| format!("def floor(s: str) -> int:\n    return s.count('U') {sign} s.count('D')\n");
    let Some(workspace) = committed(&[("4-floor.py", &floor("-"))]) else { return };
    workspace.write("4-floor.py", floor("+"));
    against_head(&workspace).exits(1).gives("WA").says(r#""s":"D""#);
}

#[test]
fn review_accepts_an_intended_change() {
    let Some(workspace) = with_statement(WRONG) else { return };
    workspace.write(FILE, RIGHT);
    let case = stress(&workspace, &["--against=HEAD"]).exits(1).column("case").remove(0);
    assert!(workspace.read(case.trim_end_matches("::1")).contains("source: snapshot"));
    workspace.run(&["review"]).says(&case);
    workspace.run(&["review", &case, "--answer=10"]).exits(0);
    against_head(&workspace).exits(0);
    workspace.json(&[]).exits(0).gives("AC AC");
}

#[test]
fn only_a_crash_that_is_new_is_a_regression() {
    let Some(workspace) = with_statement(CRASHES) else { return };
    against_head(workspace.write(FILE, CRASHES.replace('x', "length"))).exits(0);
    against_head(workspace.write(FILE, CRASHES.replace("10", "9"))).exits(1).gives("RE");
    against_head(workspace.write(FILE, "def steps(x:\n")).exits(1).gives("CE");
}

#[test]
fn an_answer_that_came_from_outside_an_array_may_change() {
    let source = "class Solution { public: int steps(int x) {\n\
        int* table = new int[80]; for (int i = 0; i < 80; i++) table[i] = x < 560 ? i : 0;\n\
        int found = table[x < 560 ? x / 7 : 80]; delete[] table; return x < 560 ? found : found < 0 ? 1 : 2; } };";
    if !has("g++") {
        return;
    }
    let file = "4-steps/solution.cpp";
    let Some(workspace) = committed(&[("4-steps/README.md", PAGE), (file, source)]) else { return };
    against_head(workspace.write(file, source.replace("1 : 2", "3 : 4"))).exits(0);
}

#[test]
fn a_changed_helper_changes_the_solutions_that_import_it() {
    let solution = "from units import STEP\ndef steps(x: int) -> int:\n    return x // STEP\n";
    let Some(workspace) =
        committed(&[("4-steps/README.md", PAGE), (FILE, solution), ("units.py", "STEP = 7\n")])
    else {
        return;
    };
    workspace.write("units.py", "STEP = 6\n");
    assert_eq!(against_head(&workspace).exits(1).gives("WA").column("solution"), [FILE]);
}

#[test]
fn a_lone_solution_is_only_run_and_a_baseline_excuses_its_crash() {
    let Some(workspace) = with_statement(RIGHT) else { return };
    assert_eq!(counted(&stress(&workspace, &["--strict"]).exits(0), "only_run"), json!([FILE]));
    workspace.write("passing.json", stress(&workspace, &[]).stdout).write(FILE, CRASHES);
    workspace.write("failing.json", stress(&workspace, &["--no-save"]).exits(1).gives("RE").stdout);
    stress(&workspace, &["--no-save", "--baseline=passing.json"]).exits(1);
    stress(&workspace, &["--baseline=failing.json"]).exits(0).gives("RE");
    workspace
        .run(&["stress", "--count=300", "--seed=1", "--baseline=failing.json"])
        .exits(0)
        .omits("IndexError");
    assert!(!workspace.path("cases/steps/found").exists());
    // The commit did not crash, whatever the baseline says.
    stress(&workspace, &["--against=HEAD", "--baseline=failing.json"]).exits(1);
}

#[test]
fn a_snapshot_fails_the_run_once_its_answers_change() {
    let Some(workspace) = committed(&[("4-steps.py", RIGHT)]) else { return };
    workspace.run(&["generate", "--count=20", "--seed=1"]).exits(0).says("snapshot");
    workspace.run(&["run", "--strict"]).exits(0);
    let changed = workspace.write("4-steps.py", RIGHT.replace("// 7", "// 7 + 1")).run(&["run"]);
    assert_ne!(changed.says("snapshot").code, Some(0));
}

#[test]
fn strict_fails_on_a_file_that_is_not_judged_unless_the_baseline_has_it() {
    let (old, new) = ("4-steps/solution2.py", "4-steps/solution3.py");
    let misfit = "def steps(x, size):\n    return x // size\n";
    let wrong_on_example = RIGHT.replace('7', "3");
    let Some(workspace) = committed(&[("4-steps/README.md", PAGE), (FILE, &wrong_on_example), (old, misfit)])
    else {
        return;
    };
    workspace.run(&["run", "--list=not-judged"]).says("1 compared, 0 only run, 1 not judged").says(old);
    workspace.write("baseline.json", workspace.json(&[]).gives("WA").stdout);
    workspace.run(&["run", "--strict", "--baseline=baseline.json"]).exits(0).omits("actual");

    workspace.write(new, misfit).run(&["adopt", "."]).exits(0);
    let changed = ["run", "--changed-since=HEAD", "--baseline=baseline.json"];
    workspace.run(&changed).exits(0);
    workspace.run(&[&changed[..], &["--strict"]].concat()).exits(2).says(new).omits(old);
}

#[test]
fn a_change_inside_a_submodule_is_compared() {
    let Some(workspace) = committed(&[("8-other.py", RIGHT)]) else { return };
    workspace.write("../library/4-steps/README.md", PAGE).write(&format!("../library/{FILE}"), RIGHT);
    let add = "git -c protocol.file.allow=always submodule -q add ../library library";
    shell(&workspace, &format!("(cd ../library; git init -q; {COMMIT}); {add}; gridjudge adopt .; {COMMIT}"))
        .exits(0);
    against_head(&workspace).exits(0).gives("");
    against_head(workspace.write(&format!("library/{FILE}"), WRONG)).exits(1).gives("WA");
}

#[test]
fn the_hook_stops_a_commit_that_changes_an_answer() {
    let Some(workspace) = with_statement(RIGHT) else { return };
    let hooks = std::fs::read_to_string(format!("{REPOSITORY}/.pre-commit-hooks.yaml")).unwrap();
    let entry = hooks.lines().find_map(|line| line.trim().strip_prefix("entry: ")).unwrap();
    workspace
        .write(".git/hooks/pre-commit", format!("#!/bin/sh\n{entry} --seed 1 --count 300\n"))
        .write(FILE, WRONG);
    shell(&workspace, &format!("chmod +x .git/hooks/pre-commit; {COMMIT}")).exits(1).says("WA");
    shell(workspace.write(FILE, RIGHT.replace('x', "length")), COMMIT).exits(0);
}

#[test]
fn a_new_file_is_not_taken_for_a_removed_solution_of_another_problem() {
    let Some(workspace) = committed(&[("4-steps.py", RIGHT)]) else { return };
    workspace.write("6-weeks.py", WRONG.replace("steps", "weeks"));
    shell(&workspace, "rm 4-steps.py; git add -A").exits(0);
    let run =
        stress(&workspace, &["--against=HEAD"]).exits(0).gives("").says("no problem uses 1 changed file");
    assert!(counted(&run, "not_judged")["4-steps.py"].is_string());
}

#[test]
fn the_reference_counts_as_compared_when_a_candidate_is() {
    let other = "4-steps/solution2.py";
    let Some(workspace) = committed(&[("4-steps/README.md", PAGE), (FILE, RIGHT), (other, RIGHT)]) else {
        return;
    };
    assert_eq!(counted(&stress(&workspace, &[]).exits(0), "compared"), json!([FILE, other]));
}

#[test]
fn a_solution_that_never_ran_is_not_judged_until_it_is_corrected() {
    let broken = RIGHT.replace('7', "0");
    let Some(workspace) = committed(&[("4-steps.py", &broken)]) else { return };
    against_head(workspace.write("4-steps.py", broken.replace('x', "length")))
        .exits(2)
        .says("fails on every input");
    let corrected = against_head(workspace.write("4-steps.py", RIGHT)).exits(0);
    assert_eq!(counted(&corrected, "only_run"), json!(["4-steps.py"]));
}

#[test]
fn each_of_several_solutions_in_a_file_is_compared_with_its_own_version() {
    let file = |second: &str| RIGHT.to_owned() + &RIGHT.replace("x // 7", second);
    let Some(workspace) = with_statement(&file("x // 7 % 10")) else { return };
    against_head(workspace.write(FILE, file("(x // 7) % 10"))).exits(0);
    let run = against_head(workspace.write(FILE, file("x // 7 % 9"))).exits(1).gives("UNCHECKED WA");
    assert_eq!(run.column("solution")[1], format!("{FILE}#2"));
}

#[test]
fn an_answer_that_already_varied_is_no_difference() {
    let varying = "import os\ndef steps(x: int) -> int:\n    return os.getpid() if x < 3 else x // 7\n";
    let Some(workspace) = with_statement(varying) else { return };
    against_head(workspace.write(FILE, varying.replace('x', "length"))).exits(0).says("vary between runs");
    against_head(workspace.write(FILE, varying.replace("// 7", "// 7 % 10"))).exits(1).gives("WA");
}

#[test]
fn a_change_of_an_answer_that_the_reference_says_was_wrong_is_no_regression() {
    let second = "4-steps/solution2.py";
    let Some(workspace) = committed(&[("4-steps/README.md", PAGE), (FILE, RIGHT), (second, WRONG)]) else {
        return;
    };
    against_head(workspace.write(second, RIGHT)).exits(0);
    against_head(workspace.write(second, WRONG.replace("% 10", "% 5"))).exits(1).gives("WA");
}
