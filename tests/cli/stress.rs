//! `stress`, `verify` and `generate`, and the explanations of a failure.

use serde_json::json;

use crate::support::doubling::{self, PROBLEM, RIGHT, WRONG};
use crate::support::{Workspace, has};

fn without_cases(problem: &str) -> Workspace {
    Workspace::with_bundled(&[&format!("cases/{problem}/problem.yaml"), &format!("solutions/{problem}")])
}

#[test]
fn a_failure_is_shrunk_saved_once_and_repeated_by_run() {
    let workspace = doubling::workspace([1]);
    workspace.write("solutions/p/mine.rs", WRONG);
    assert_eq!(workspace.json(&["stress", "p", "--no-save"]).exits(1).results()[0]["case"], json!(null));
    assert!(!workspace.path("cases/p/found").exists());
    for seed in ["1", "2"] {
        let document = workspace.json(&["stress", "solutions/p/mine.rs", "--seed", seed]).exits(1).document();
        let result = &document["results"][0];
        assert_eq!(
            (&result["input"], &result["expected"], &result["actual"]),
            (&json!({"x": 10}), &json!(20), &json!(10))
        );
        assert_eq!(document["seed"].to_string(), seed);
        workspace.json(&["solutions/p/mine.rs", result["case"].as_str().unwrap()]).gives("WA");
    }
    workspace.json(&["solutions/p/mine.rs"]).gives("AC WA");
}

#[test]
fn a_search_ends_at_its_count_however_much_time_is_left() {
    let workspace = doubling::workspace([1]);
    workspace.write("solutions/p/mine.rs", RIGHT.replace("2 * x", "x + x"));
    let run = workspace.json(&["stress", "p", "--count=20", "--time=60m"]).exits(0);
    assert_eq!(run.column("ended"), ["count"]);
}

#[test]
fn every_pitfall_of_the_first_two_problems_is_found_and_recognised() {
    for problem in ["reversi", "bubbles"] {
        let run = without_cases(problem)
            .json(&[
                "stress",
                &format!("solutions/{problem}/pitfalls"),
                "--seed=3",
                "--count=3000",
                "--no-save",
            ])
            .exits(1);
        assert!(run.results().len() >= 8);
        for (solution, hint) in run.column("solution").iter().zip(run.column("hint")) {
            assert_eq!(*solution, format!("solutions/{problem}/pitfalls/{hint}.rs"));
        }
    }
}

#[test]
fn a_seed_gives_the_same_result_at_any_number_of_jobs() {
    let workspace = without_cases("bubbles");
    let result = |jobs| {
        let args =
            ["stress", "solutions/bubbles/pitfalls/flood-fill.rs", "--seed=11", "--no-save", "-j", jobs];
        let mut result = workspace.json(&args).exits(1).results().remove(0);
        result["time_ms"].take();
        result
    };
    assert_eq!(result("1"), result("5"));
}

#[test]
fn a_right_solution_passes_after_exactly_count_inputs() {
    let run = without_cases("reversi")
        .json(&["stress", "solutions/reversi/bitmask.rs", "--count=500"])
        .exits(0)
        .gives("AC");
    assert_eq!(run.results()[0]["inputs_tried"], 500);
}

#[test]
fn a_bug_that_is_no_known_pitfall_gets_no_hint() {
    let workspace = without_cases("reversi");
    // Where it fails, it answers as the four-directions pitfall does.
    let one_diagonal_short =
        workspace.read("solutions/reversi/reference.rs").replace("(1, 0), (1, 1)]", "(1, 0), (1, 0)]");
    let result = workspace
        .write("mine.rs", one_diagonal_short)
        .json(&["stress", "mine.rs", "--seed=1"])
        .exits(1)
        .results()
        .remove(0);
    assert_eq!((result["input"]["board"].as_array().unwrap().len(), &result["hint"]), (3, &json!(null)));
}

#[test]
fn a_known_mistake_that_differs_in_a_detail_gets_its_hint() {
    for (pitfall, detail, other_detail) in [
        ("gravity-at-the-end", "let mut popped = false", "let mut popped = true"),
        (
            "gravity-in-touched-columns",
            "col.saturating_sub(1)..width.min(col + 2)",
            "col..width.min(col + 2)",
        ),
        ("no-bounds-check", "if board[r][c] == value", "if r < board.len() && board[r][c] == value"),
    ] {
        let workspace = without_cases("bubbles");
        let source = workspace.read(&format!("solutions/bubbles/pitfalls/{pitfall}.rs"));
        assert!(source.contains(detail));
        workspace.write("mine.rs", source.replace(detail, other_detail));
        let run = workspace.json(&["stress", "mine.rs", "bubbles", "--seed=1", "--count=2000"]).exits(1);
        assert_eq!(run.column("hint"), [pitfall]);
    }
}

#[test]
fn the_first_wrong_step_is_shown_with_the_board_before_it() {
    let workspace = without_cases("bubbles");
    workspace.write(
        "cases/bubbles/a.yaml",
        "input: {board: [[1,2,3,9],[4,1,5,9],[6,7,1,8]], operations: [[0,3],[0,0],[2,3]]}",
    );
    let args = ["solutions/bubbles/pitfalls/flood-fill.rs"];
    let result = workspace.json(&args).exits(1).results().remove(0);
    assert_eq!((&result["step"]["index"], &result["hint"]), (&json!(1), &json!("flood-fill")));
    assert_eq!(result["step"]["before"], json!([[1, 2, 3, 0], [4, 1, 5, 9], [6, 7, 1, 8]]));
    workspace.run(&args).says("operations[1] = [0, 0]").says("hint: ");
}

#[test]
fn a_stored_case_is_shrunk_even_when_generation_would_miss_it() {
    let workspace =
        Workspace::with_problem("signature: \"sum(a: int[]) -> long\"", "input: {a: [5, 1, 271828, 3, 4]}");
    let sum =
        |keep: &str| format!("pub fn sum(a: Vec<i64>) -> i64 {{ a.into_iter().filter(|&x| {keep}).sum() }}");
    workspace.write("solutions/p/reference.rs", sum("x == x")).write("mine.rs", sum("x != 271828"));
    for targets in [&["mine.rs"][..], &["mine.rs", "cases/p/cases.yaml::1"]] {
        let run = workspace.json(&[&["stress", "--count=50", "--no-save"], targets].concat()).exits(1);
        assert_eq!(run.results()[0]["input"], json!({"a": [271828]}));
    }
}

#[test]
fn an_endless_loop_is_shrunk_too() {
    let workspace = doubling::workspace([1]);
    workspace.write("mine.rs", "pub fn twice(x: i32) -> i32 { while std::hint::black_box(x) > 3 {} 2 * x }");
    let run = workspace.json(&["stress", "mine.rs", "--seed=1", "--time-limit=200ms"]).exits(1).gives("TLE");
    assert_eq!(run.results()[0]["input"], json!({"x": 4}));
}

#[test]
fn a_faulty_reference_never_gets_a_candidate_blamed() {
    let workspace = doubling::workspace([1]);
    let stress = || workspace.json(&["stress", "mine.rs", "--count=500"]).exits(2);
    workspace
        .write("mine.rs", RIGHT)
        .write("solutions/p/reference.rs", "pub fn twice(x: i32) -> i32 { assert!(x < 9); 2 * x }");
    stress().gives("SKIP").says("a constraint is probably missing");
    workspace.write("solutions/p/reference.rs", WRONG).write("cases/p/cases.yaml", doubling::cases([20]));
    stress().gives("SKIP").says("one of the two is wrong");
    std::fs::remove_file(workspace.path("solutions/p/reference.rs")).unwrap();
    let alone = workspace.json(&["stress", "mine.rs", "--count=500"]);
    alone.exits(0).gives("UNCHECKED").says("gridjudge stub p reference");
    assert!(!workspace.path("cases/p/found").exists());
}

#[test]
fn a_constraint_that_is_not_understood_is_listed_and_run_still_works() {
    let workspace = doubling::workspace([0, 1000]);
    workspace
        .write("cases/p/problem.yaml", format!("{PROBLEM}  - x is a lucky number\n"))
        .write("mine.rs", RIGHT);
    workspace.run(&[]).exits(0).omits("lucky");
    workspace
        .run(&["verify"])
        .exits(0)
        .says("problem.yaml:4:")
        .says("x is a lucky number")
        .says("may break it");
    workspace.json(&["stress", "mine.rs", "--count=5"]).exits(0).says("x is a lucky number");
}

#[test]
fn contradictory_constraints_are_an_error() {
    let workspace = doubling::workspace([]);
    workspace.write("cases/p/problem.yaml", format!("{PROBLEM}  - x > 5000\n")).write("mine.rs", RIGHT);
    workspace.run(&["stress", "mine.rs"]).exits(2).says("x > 5000");
}

#[test]
fn a_validator_guards_cases_generation_and_shrinking() {
    let workspace = doubling::workspace([7, 8]);
    workspace.write("cases/p/problem.yaml", format!("{PROBLEM}validator: odd.rs\n")).write("mine.rs", WRONG);
    workspace.write("cases/p/odd.rs", "pub fn validate(x: i32) -> bool { x % 2 == 1 }");
    workspace.json(&[]).exits(2).gives("AC").says("cases.yaml::2").says("validator refuses");
    let found = workspace.json(&["stress", "mine.rs", "--seed=1"]).exits(1).results()[0]["input"]["x"]
        .as_i64()
        .unwrap();
    assert!(found > 10 && found % 2 == 1, "{found}");
}

#[test]
fn verify_wants_each_pitfall_caught_as_declared_and_each_bound_reached() {
    let workspace = doubling::workspace([0, 5]);
    workspace.write("solutions/p/pitfalls/big.rs", format!("// verdict: WA\n{WRONG}"));
    workspace.run(&["verify"]).exits(1).says("passes every case").says("1000");
    workspace
        .write("cases/p/cases.yaml", doubling::cases([0, 1000]))
        .run(&["verify", "p"])
        .exits(0)
        .says("caught: WA")
        .omits("warning");
    workspace.write("solutions/p/pitfalls/big.rs", format!("// verdict: RE\n{WRONG}"));
    workspace.run(&["verify"]).exits(1).says("declares RE but gets WA");
    workspace
        .write("solutions/p/reference.rs", WRONG)
        .run(&["verify"])
        .exits(2)
        .says("one of the two is wrong");
}

#[test]
fn generate_writes_valid_cases_repeatably_and_overwrites_nothing() {
    let workspace = without_cases("bubbles");
    let generate =
        |out| workspace.run(&["generate", "bubbles", "--seed=1", "--count=40", "--max-len=9", "--out", out]);
    generate("cases/bubbles/a.yaml").exits(0);
    assert_eq!(generate("-").exits(0).stdout, workspace.read("cases/bubbles/a.yaml"));
    assert_eq!(workspace.json(&["solutions/bubbles/stacks.rs"]).exits(0).results().len(), 40);
    workspace.write("notes.yaml", "mine");
    generate("notes.yaml").exits(2).says("exists already");
    assert_eq!(workspace.read("notes.yaml"), "mine");
}

#[test]
fn a_solution_that_leaks_state_is_warned_and_not_accused() {
    if has("python3") {
        let workspace = doubling::workspace([1]);
        workspace
            .write("mine.py", "seen = []\ndef twice(x):\n    seen.append(x)\n    return 2 * max(seen)\n");
        workspace
            .json(&["stress", "mine.py", "--count=30", "--seed=1"])
            .exits(0)
            .gives("UNCHECKED")
            .says("state leaks");
    }
}

#[test]
fn a_reference_that_leaks_or_returns_nan_is_at_fault() {
    let workspace = doubling::workspace([]);
    let leaky =
        "static mut CALLS: i32 = 0;\npub fn twice(x: i32) -> i32 { unsafe { CALLS += 1; x + CALLS } }";
    workspace.write("solutions/p/reference.rs", leaky).run(&["generate", "p"]).exits(2).says("fresh process");

    let workspace = Workspace::with_problem("signature: \"f(x: int) -> double\"", "input: {x: 1}");
    let nan = "pub fn f(_: i32) -> f64 { f64::NAN }";
    workspace.write("solutions/p/reference.rs", nan).write("mine.rs", nan);
    workspace.json(&["stress", "mine.rs"]).exits(2).gives("SKIP").says("NaN");
    workspace.json(&["run", "mine.rs"]).exits(2).gives("SKIP").says("NaN");
}

#[test]
fn a_cap_that_leaves_no_input_is_a_usage_error() {
    for command in ["stress", "generate", "bench", "submit"] {
        Workspace::new()
            .run(&[command, "p", "--max-len=0"])
            .exits(2)
            .says("invalid value '0' for '--max-len");
    }
}
