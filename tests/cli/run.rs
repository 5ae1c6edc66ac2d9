//! `run`: targets, the reference's two jobs, exit statuses and the report.

use serde_json::json;

use crate::support::doubling::{self, PROBLEM, RIGHT, WRONG};
use crate::support::{Workspace, has};

#[test]
fn with_no_command_every_solution_but_the_pitfalls_is_judged() {
    let workspace = doubling::workspace([1, 20]);
    workspace.write("solutions/p/good.rs", RIGHT).write("solutions/p/pitfalls/bad.rs", WRONG);
    workspace.run(&[]).exits(0).says("2 solutions passed");
    workspace.json(&["-j", "1"]).exits(0).gives("AC AC AC AC");
}

#[test]
fn a_failure_has_every_field_of_the_interface() {
    let workspace = doubling::workspace([20]);
    let mut document = workspace
        .write("solutions/p/mine.rs", WRONG)
        .json(&["run", "solutions/p/mine.rs"])
        .exits(1)
        .document();
    assert!(document["results"][0]["time_ms"].take().is_number());
    let result = json!({
        "problem": "p", "solution": "solutions/p/mine.rs", "case": "cases/p/cases.yaml::1", "verdict": "WA", "time_ms": null,
        "input": {"x": 20}, "expected": 40, "actual": 20, "message": "the answer differs", "stdout": "", "hint": null,
    });
    assert_eq!(document, json!({"version": 1, "results": [result], "warnings": [], "errors": []}));
}

#[test]
fn targets_are_problems_files_folders_and_ids_from_any_folder() {
    let workspace = doubling::workspace([1, 2]);
    workspace
        .write("cases/p/more/deep/a.yml", "name: with::colons\ninput: {x: 3}\n")
        .write("cases/p/examples.yaml", doubling::cases([4]));
    let cases =
        |args: &[&str]| workspace.json(args).exits(0).column("case").join(" ").replace("cases/p/", "");
    assert_eq!(cases(&["p"]), "examples.yaml::1 cases.yaml::1 cases.yaml::2 more/deep/a.yml::with::colons");
    assert_eq!(cases(&["run", "--examples"]), "examples.yaml::1");
    assert_eq!(
        cases(&["cases/p/more/", "cases/p/cases.yaml::2"]),
        "cases.yaml::2 more/deep/a.yml::with::colons"
    );
    assert_eq!(
        cases(&["-C", "solutions/p", "run", "reference.rs", "cases/p/more/deep/a.yml::with::colons"]),
        "more/deep/a.yml::with::colons"
    );
    assert_eq!(cases(&["-C", "cases/p/more", "../examples.yaml"]), "examples.yaml::1");
    workspace.run(&["cases/p/cases.yaml::3"]).exits(2).says("no case `3`");
    workspace.run(&["sumbit"]).exits(2).says("the command `submit`");
    workspace.run(&["--examples", "cases/p/cases.yaml"]).exits(2).says("leaves it out");
    workspace.run(&["nothing"]).exits(2).says("no problem or file `nothing`");
    workspace.run(&["solutions/p/gone.py"]).exits(2).says("no such file");
}

#[test]
fn a_solution_from_elsewhere_finds_its_problem_by_its_function() {
    let workspace = doubling::workspace([1]);
    workspace.write("cases/q/problem.yaml", "signature: \"half(x: int) -> int\"").write("drafts/a.rs", RIGHT);
    assert_eq!(workspace.json(&["drafts/a.rs"]).exits(0).column("problem"), ["p"]);
    workspace.write("drafts/b.rs", "fn solution() {}").run(&["drafts/b.rs"]).exits(2).says("which problem");
}

#[test]
fn the_rerun_command_works_when_pasted() {
    let workspace = doubling::workspace([1]);
    workspace
        .write("cases/p/odd.yaml", "name: it's $HOME; `x`\ninput: {x: 10}\n")
        .write("solutions/p/my try.rs", WRONG);
    let report = workspace.run(&[]).exits(1).stdout;
    let words =
        shlex::split(report.split_once("rerun: gridjudge ").unwrap().1.lines().next().unwrap()).unwrap();
    let rerun = workspace.json(&words.iter().map(String::as_str).collect::<Vec<_>>()).gives("WA");
    assert_eq!(rerun.column("case"), ["cases/p/odd.yaml::it's $HOME; `x`"]);
}

#[test]
fn a_case_without_expected_needs_a_working_reference() {
    let workspace = Workspace::with_problem(PROBLEM, "- input: {x: 20}\n- {input: {x: 1}, expected: 2}\n");
    workspace.write("solutions/p/mine.rs", WRONG);
    let run = || workspace.json(&["solutions/p/mine.rs"]);
    run().exits(2).gives("SKIP AC").says("there is no reference");
    workspace.write("solutions/p/reference.rs", "pub fn twice(x: i32) -> i32 { assert!(x < 9); 2 * x }");
    run().exits(2).gives("SKIP AC").says("the reference failed (RE)").omits("assert!");
    workspace.write("solutions/p/reference.rs", "pub fn twice(x: i32) -> i32 { secret(x + x) }");
    workspace.json(&[]).exits(2).gives("CE SKIP CE AC").omits("x + x");
    workspace.write("solutions/p/reference.rs", RIGHT);
    assert_eq!(run().exits(1).gives("WA AC").results()[0]["expected"], 40);
}

#[test]
fn a_case_that_the_reference_disputes_is_not_held_against_a_candidate() {
    let workspace = doubling::workspace([]);
    workspace
        .write("cases/p/cases.yaml", "input: {x: 20}\nexpected: 41\n")
        .write("solutions/p/a.rs", RIGHT)
        .write("solutions/p/b.rs", WRONG);
    workspace.json(&[]).exits(2).gives("WA SKIP WA").says("one of the two is wrong");
    workspace.json(&["solutions/p/a.rs"]).exits(2).gives("SKIP").says("one of the two is wrong");
}

#[test]
fn a_bad_file_is_shown_with_its_line_and_the_others_still_run() {
    let workspace = doubling::workspace([1]);
    workspace.write("cases/p/bad.yaml", "input: {x: 1}\nexpceted: 2\n");
    workspace
        .json(&[])
        .exits(2)
        .gives("AC")
        .says("cases/p/bad.yaml:2:1")
        .says("2 | expceted: 2")
        .says("did you mean `expected`");
}

#[test]
fn a_case_outside_the_constraints_is_an_error_unless_unchecked() {
    let workspace = doubling::workspace([1, 2000, 3]);
    workspace.json(&[]).exits(2).gives("AC AC").says("cases/p/cases.yaml:3:").says("`0 <= x <= 1000`");
    workspace
        .write("cases/p/cases.yaml", "input: {x: 2000}\nunchecked: true\n")
        .json(&[])
        .exits(0)
        .gives("AC");
}

#[test]
fn nothing_judged_is_not_success() {
    let workspace = doubling::workspace([]);
    workspace.run(&[]).exits(2).says("cases/p/cases.yaml").says("holds no case");
    std::fs::remove_file(workspace.path("cases/p/cases.yaml")).unwrap();
    workspace.run(&[]).exits(2).says("cases/p").says("no case files");
    Workspace::new().json(&[]).exits(2).gives("").says("no problems");
    Workspace::new().run(&["-C", ".."]).exits(2).says("gridjudge init");
}

#[test]
fn results_are_the_same_and_in_the_same_order_at_any_number_of_jobs() {
    let workspace = doubling::workspace((0..600).map(|x| x % 11));
    workspace.write("solutions/p/mine.rs", WRONG);
    for flags in [&[][..], &["--fail-fast"]] {
        let results = |jobs| {
            let run = workspace.json(&[&["run", "-j", jobs], flags].concat()).exits(1);
            (run.column("solution"), run.column("case"), run.column("verdict"))
        };
        let alone = results("1");
        assert_eq!(
            alone.2.iter().filter(|verdict| *verdict == "WA").count(),
            if flags.is_empty() { 54 } else { 1 }
        );
        assert_eq!((&alone, &alone), (&results("2"), &results("7")));
    }
}

#[test]
fn after_three_time_outs_the_rest_is_skipped_unless_asked() {
    let workspace = doubling::workspace([1, 0, 2, 3, 0, 4]);
    workspace.write(
        "solutions/p/mine.rs",
        "pub fn twice(x: i32) -> i32 { while std::hint::black_box(x) > 0 {} 0 }",
    );
    let run = |flags: &[&str]| {
        workspace.json(&[&["solutions/p/mine.rs", "--time-limit=50ms"], flags].concat()).exits(1)
    };
    run(&["-j1"]).gives("TLE AC TLE TLE SKIP SKIP");
    run(&["-j6"]).gives("TLE AC TLE TLE SKIP SKIP");
    run(&["--keep-going"]).gives("TLE AC TLE TLE AC TLE");
    std::fs::rename(workspace.path("cases/p/cases.yaml"), workspace.path("cases/p/examples.yaml")).unwrap();
    run(&["-j6"]).gives("TLE SKIP SKIP SKIP SKIP SKIP");
}

#[test]
fn fresh_gives_every_call_its_own_process() {
    let workspace = doubling::workspace([1, 1]);
    let right_only_when_warm =
        "static mut CALLS: i32 = 0;\npub fn twice(x: i32) -> i32 { unsafe { CALLS += 1; x * CALLS } }";
    workspace
        .write("solutions/p/mine.rs", right_only_when_warm)
        .json(&["solutions/p/mine.rs", "--fresh", "-j1"])
        .gives("WA WA");
}

#[test]
fn colour_comes_only_when_wanted() {
    let workspace = doubling::workspace([1]);
    workspace.run(&[]).omits("\x1b");
    workspace.run(&["--color", "always"]).says("\x1b[");
}

#[test]
fn only_the_smallest_failures_are_shown_unless_all_are_asked_for() {
    let workspace = doubling::workspace(10..15);
    workspace.write("solutions/p/mine.rs", WRONG);
    workspace.run(&[]).says("2 more cases fail").omits("cases.yaml::5");
    workspace.run(&["--all"]).says("cases.yaml::5").omits("more cases fail");
}

#[test]
fn a_large_board_is_cropped_to_what_differs() {
    let picture = format!("|\n{}", format!("    {}\n", "0 ".repeat(200)).repeat(200));
    let case = |all| format!("input:\n  all: {all}\n  board: {picture}expected: {picture}---\n");
    let workspace = Workspace::with_problem(
        "signature: \"f(board: int[][], all: bool) -> int[][]\"",
        &(case(false) + &case(true)),
    );
    let spoil = "pub fn f(mut b: Vec<Vec<i32>>, all: bool) -> Vec<Vec<i32>> { b[187][193] = 7; if all { b.fill(vec![7; 200]) } b }";
    let report = workspace
        .write("solutions/p/mine.rs", spoil)
        .run(&[])
        .exits(1)
        .says("1 of 40000")
        .says("(187,193)")
        .says("40000 of 40000")
        .stdout;
    assert!(
        report.lines().count() < 200 && report.lines().all(|line| line.chars().count() <= 80),
        "{report}"
    );
}

#[test]
fn forgotten_gravity_marks_exactly_one_column() {
    let workspace =
        Workspace::with_bundled(&["cases/bubbles/problem.yaml", "solutions/bubbles/reference.rs"]);
    workspace.write("cases/bubbles/a.yaml", "input: {board: [[1,2],[3,4],[5,6]], operations: [[2,0]]}");
    let forgets = "pub fn pop_diagonal_bubbles(mut b: Vec<Vec<i32>>, _: Vec<Vec<i32>>) -> Vec<Vec<i32>> { b[2][0] = 0; b }";
    let report = workspace.write("mine.rs", forgets).run(&["mine.rs"]).exits(1).stdout;
    insta::assert_snapshot!(report.lines().skip(2).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_reference_that_leaks_state_accuses_no_one() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::with_problem(PROBLEM, "[{input: {x: 6}}, {input: {x: 0}}]");
    let leaky = "best = 0\ndef twice(x):\n    global best\n    best = max(best, x)\n    return 2 * best\n";
    workspace.write("solutions/p/reference.py", leaky).write("solutions/p/mine.rs", RIGHT);
    workspace.json(&["solutions/p/mine.rs", "-j1"]).exits(0).gives("AC AC");
}
