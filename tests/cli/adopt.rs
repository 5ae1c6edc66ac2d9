//! `adopt`, on small made-up repositories.

use std::fs;

use crate::support::{Workspace, has};

const PAGE: &str = "\
# 7. Tallest Tower

Given the heights of some towers, return the largest.

Example 1:
Input: heights = [3,9,2]
Output: 9

Constraints:
1 <= heights.length <= 50
1 <= heights[i] <= 100
";
const RIGHT: &str = "\
impl Solution {
    pub fn tallest_tower(heights: Vec<i32>) -> i32 { heights.into_iter().max().unwrap() }
}
";
const WRONG: &str = "\
impl Solution {
    pub fn tallest_tower(heights: Vec<i32>) -> i32 { heights[0] }
}
";
const LIST: &str = "cases/tallest-tower/adopted.yaml";
const FIRST: &str = "../first/easy/0007.Tallest Tower/Solution.rs";
const SECOND: &str = "../first/easy/0007.Tallest Tower/Solution2.rs";

/// An empty workspace, and beside it a repository with a folder for its one problem.
fn beside_a_repository() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("../first/easy/0007.Tallest Tower/README.md", PAGE)
        .write(FIRST, RIGHT)
        .write(SECOND, RIGHT);
    workspace
}

#[test]
fn solutions_are_judged_where_they_lie() {
    let workspace = beside_a_repository();
    fs::remove_dir(workspace.path("cases")).unwrap();
    workspace.run(&["adopt", "../first"]).exits(0).says("adopted 1 problem with 2 solutions");
    assert!(workspace.read(LIST).ends_with(&format!("- reference: {FIRST}\n- candidate: {SECOND}\n")));
    assert_eq!(workspace.json(&[]).exits(0).gives("AC AC").column("solution"), [FIRST, SECOND]);

    workspace.write(SECOND, WRONG);
    workspace.json(&["tallest-tower"]).exits(1).gives("AC WA");
    workspace.json(&["../first/easy"]).exits(1).gives("AC WA");
    assert_eq!(workspace.json(&[SECOND]).exits(1).gives("WA").column("solution"), [SECOND]);
    workspace.run(&["start", "tallest-tower", "--lang", "rust"]).exits(0).says("largest").omits("into_iter");
    assert_eq!(fs::read_dir(workspace.path("../first/easy/0007.Tallest Tower")).unwrap().count(), 3);
}

#[test]
fn a_second_run_adds_what_is_new_and_keeps_edits() {
    let workspace = beside_a_repository();
    workspace.run(&["adopt", "../first"]).exits(0);
    let edited = workspace.read(LIST).replace("- candidate", "- ignore").replace('\n', "\r\n");
    let definition = workspace.read("cases/tallest-tower/problem.yaml") + "time_limit: 3s\n";
    workspace.write(LIST, &edited).write("cases/tallest-tower/problem.yaml", &definition);
    fs::rename(workspace.path("cases/tallest-tower"), workspace.path("cases/towers")).unwrap();
    workspace.run(&["adopt", "../first"]).exits(0).says("kept 2 solutions").omits("added");

    let third = FIRST.replace("Solution", "Solution3");
    workspace.write(&third, WRONG).run(&["adopt", "../first"]).exits(0).says("added 1 solution to 1 problem");
    assert_eq!(workspace.read("cases/towers/adopted.yaml"), format!("{edited}- candidate: {third}\r\n"));
    assert_eq!(workspace.read("cases/towers/problem.yaml"), definition);
    workspace.json(&[]).exits(1).gives("AC WA");

    fs::remove_file(workspace.path(&third)).unwrap();
    workspace.json(&[]).exits(0).gives("AC").says("there is no solution").says("Solution3.rs");
}

#[test]
fn a_second_repository_joins_by_title_or_by_number() {
    let workspace = beside_a_repository();
    workspace.run(&["adopt", "../first"]).exits(0);
    for path in ["rust/0007-the-tallest.rs", "flat/tallestTower.rs", "7-tallest-tower/rust/solution.rs"] {
        workspace.write(&format!("../second/{path}"), RIGHT);
    }
    // The number is the same, but the function is not.
    workspace.write("../second/other/0007-shortest.rs", RIGHT.replace("tallest", "shortest"));
    workspace
        .run(&["adopt", "../second"])
        .exits(0)
        .says("added 3 solutions to 1 problem")
        .says("adopted 1 problem with 1 solution")
        .says("no examples for 1");
    workspace.json(&["tallest-tower"]).exits(0).gives("AC AC AC AC AC");
    assert!(workspace.read("cases/shortest/problem.yaml").contains("(heights: int[]) -> int"));
}

#[test]
fn inside_a_repository_the_paths_can_be_committed() {
    let workspace = Workspace::new();
    let with_statement = format!("/*\n{PAGE}*/\n{RIGHT}");
    workspace
        .write("solutions/0007-tallest-tower.rs", with_statement)
        .write("solutions/old/7_tallest_tower.rs", RIGHT);
    workspace.run(&["adopt", "."]).exits(0).says("adopted 1 problem with 2 solutions");
    let clone = Workspace::new();
    crate::support::copy(&workspace.root, &clone.root);
    drop(workspace);
    clone.json(&[]).exits(0).gives("AC AC").omits("warning:");
}

#[test]
fn an_odd_file_stops_nothing_and_is_accounted_for() {
    let workspace = beside_a_repository();
    let folder = "../first/easy/0007.Tallest Tower";
    workspace
        .write(&format!("{folder}/Solution3.rs"), b"\xff\x00\x00\x00")
        .write(&format!("{folder}/notes.rs"), "fn sketch() { dbg!(); }")
        .write(&format!("{folder}/solution_test.rs"), RIGHT)
        .write(&format!("{folder}/Solution.kt"), "")
        .write(&format!("{folder}/Solution.swift"), "")
        .write("../first/tools/format.rs", "pub fn indent(text: String) -> String { text }")
        .write("../first/target/0008-built.rs", RIGHT);
    let account = workspace.run(&["adopt", "../first", "--verbose"]).exits(0);
    account
        .says("adopted 1 problem with 2 solutions")
        .says("skipped 3 files")
        .says("Solution3.rs: it cannot be read")
        .says("notes.rs: it does not define `tallest")
        .says("format.rs: nothing shows that it solves a problem")
        .says("2 files in other languages (.kt .swift)");
    workspace.run(&["adopt", "../first/tools"]).exits(2).says("no solution in it");
    workspace.run(&["adopt", "../nowhere"]).exits(2).says("../nowhere");
}

#[test]
fn two_problems_with_one_title_stay_apart() {
    let workspace = beside_a_repository();
    let folder = "../first/book/01.02.Tallest Tower";
    workspace.write(&format!("{folder}/README.md"), PAGE.replace("Output: 9", "Output: 3"));
    workspace.write(&format!("{folder}/Solution.rs"), WRONG);
    workspace.run(&["adopt", "../first"]).exits(0).says("adopted 2 problems");
    workspace.json(&["tallest-tower"]).exits(0).gives("AC AC");
    workspace.json(&["tallest-tower-1-2"]).exits(0).gives("AC");
}

#[test]
fn python_is_the_reference_unless_the_user_has_one() {
    if !has("python3") {
        return;
    }
    let workspace = beside_a_repository();
    let python = FIRST.replace(".rs", ".py");
    workspace.write(
        &python,
        "class Solution:\n    def tallestTower(self, heights):\n        return max(heights)\n",
    );
    workspace.run(&["adopt", "../first"]).exits(0);
    assert_eq!(workspace.json(&[]).gives("AC AC AC").column("solution")[0], python);
    let own = "solutions/tallest-tower/reference.rs";
    assert_eq!(
        workspace.write(own, RIGHT).json(&[]).exits(0).gives("AC AC AC AC").column("solution")[0],
        own
    );
}

#[test]
fn a_brute_force_is_the_reference_until_another_is_promoted() {
    let workspace = beside_a_repository();
    let brute = FIRST.replace("Solution.rs", "brute.rs");
    let ignores_the_last = RIGHT.replace("into_iter()", "into_iter().take(2)");
    workspace.write(&brute, ignores_the_last).run(&["adopt", "../first"]).exits(0);
    assert!(workspace.read(LIST).contains(&format!("- reference: {brute}\n")));
    workspace.run(&["stress", SECOND, "--seed=1", "--count=500"]).exits(1);
    let promoted = workspace.run(&["promote", SECOND]).exits(0);
    promoted.says(&format!("It replaces {brute}")).says("fails 1 case that a search saved");
    let disputed = workspace.json(&["solutions/tallest-tower/reference.rs"]).exits(2).results().remove(1);
    workspace
        .run(&["review", disputed["case"].as_str().unwrap(), "--answer", &disputed["actual"].to_string()])
        .exits(0);
    // The old reference now fails the saved case.
    let run = workspace.json(&[]).exits(1).gives("AC AC AC AC AC WA AC AC");
    assert_eq!(run.column("solution")[0], "solutions/tallest-tower/reference.rs");
}
