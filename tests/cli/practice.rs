//! Practising: import, start, watch, submit, and the history.

use std::fs::{self, File};

use crate::support::doubling::{self, RIGHT, WRONG};
use crate::support::{Run, Running, Workspace, eventually};

const PAGE: &str = "\
7. Largest Value

Given an integer array nums, return its largest value.

Example 1:
Input: nums = [3,9,2]
Output: 9

Constraints:
1 <= nums.length <= 103
-100 <= nums[i] <= 100
The stars are aligned.
";
const MINE: &str = "solutions/largest-value/mine.rs";

#[test]
fn from_a_pasted_page_to_an_accepted_submission() {
    let workspace = Workspace::new();
    workspace.write("page.txt", PAGE);
    let mut import = workspace.command(&["import", "--signature", "int largest(vector<int>& nums) {"]);
    let imported = Run::from(import.stdin(File::open(workspace.path("page.txt")).unwrap()).output().unwrap());
    imported.exits(0).says("largest(nums: int[]) -> int").says("10^3").says("`The stars are aligned");
    let problem = "cases/largest-value/problem.yaml";
    workspace.write(problem, workspace.read(problem).replace("  - The stars are aligned", "#"));
    workspace.run(&["list"]).says("new");

    workspace
        .run(&["start", "largest-value", "--lang", "rust", "--minutes", "20"])
        .exits(0)
        .says("return its largest value");
    workspace.json(&["run", MINE, "--examples"]).exits(1).gives("RE");
    let attempt = |start: &str| {
        workspace.write(
            MINE,
            format!("pub fn largest(nums: Vec<i32>) -> i32 {{ nums.into_iter().fold({start}, i32::max) }}"),
        )
    };
    attempt("0").json(&["run", MINE, "--examples"]).exits(0).gives("AC");
    workspace.run(&["stress", MINE, "--count=50"]).exits(0).says("UNCHECKED").says("no reference");

    let reference = "pub fn largest(nums: Vec<i32>) -> i32 { *nums.iter().max().unwrap() } // the secret";
    workspace.write("solutions/largest-value/reference.rs", reference);
    workspace
        .run(&["submit", MINE])
        .exits(1)
        .says("nums = [-1]")
        .says("score 50/100")
        .says("of 20:00")
        .omits("secret");
    workspace.run(&["list"]).says("tried, 50/100");
    workspace.run(&["show", "largest-value", "--reference"]).exits(2).omits("secret");

    attempt("i32::MIN")
        .run(&["submit", MINE])
        .exits(0)
        .says("score 100/100")
        .says("2/2 cases")
        .says("time used");
    workspace.run(&["list"]).says("solved");
    workspace.run(&["show", "largest-value", "--reference"]).exits(0).says("secret");
}

#[test]
fn import_start_and_init_overwrite_nothing_and_leave_nothing_half_written() {
    let workspace = doubling::workspace([1]);
    workspace
        .write("page.txt", PAGE)
        .write("junk.txt", "no problem here")
        .write("solutions/p/mine.py", "my work");
    workspace.run(&["import", "page.txt", "--name", "p"]).exits(2).says("exists already");
    workspace.run(&["import", "page.txt", "--name", "../up"]).exits(2);
    workspace.run(&["import", "junk.txt", "--name", "junk"]).exits(2).says("junk.txt").says("no examples");
    assert_eq!(fs::read_dir(workspace.path("cases")).unwrap().count(), 1);
    assert_eq!(workspace.read("cases/p/problem.yaml"), doubling::PROBLEM);
    workspace.run(&["start", "p", "--lang", "python"]).exits(2).says("--name");
    assert_eq!(workspace.read("solutions/p/mine.py"), "my work");
    workspace.write("solutions/reversi/reference.rs", "my work").run(&["init"]).exits(0);
    assert_eq!(workspace.read("solutions/reversi/reference.rs"), "my work");
}

#[test]
fn the_history_survives_a_write_that_was_cut_short() {
    let workspace = doubling::workspace([1, 20]);
    workspace.write("solutions/p/mine.rs", WRONG).run(&["submit", "solutions/p/mine.rs"]).exits(1);
    let whole = workspace.read(".gridjudge/history.jsonl");
    let torn = whole.clone() + &whole[..whole.len() / 2];
    workspace
        .write(".gridjudge/history.jsonl", &torn)
        .run(&["list"])
        .exits(0)
        .says("tried, 50/100")
        .omits("warning");
    workspace
        .write("solutions/p/mine.rs", RIGHT.replace("2 * x", "x + x"))
        .run(&["submit", "solutions/p/mine.rs"])
        .exits(0);
    workspace.run(&["list"]).exits(0).says("solved").omits("warning");
    assert!(workspace.read(".gridjudge/history.jsonl").starts_with(&torn));
}

#[test]
fn a_submission_that_could_not_be_judged_is_not_recorded() {
    let workspace = doubling::workspace([1]);
    workspace.write("cases/p/bad.yaml", "input: 1").write("solutions/p/mine.rs", RIGHT);
    workspace.run(&["submit", "solutions/p/mine.rs"]).exits(2).says("not recorded").omits("Accepted");
    assert!(!workspace.path(".gridjudge").exists());
}

#[test]
fn watch_gives_every_save_a_run_and_cancels_the_one_under_way() {
    let workspace = doubling::workspace([1, 20]);
    let save = |text: &str| {
        workspace.write("solutions/p/.mine.rs.tmp", text);
        fs::rename(workspace.path("solutions/p/.mine.rs.tmp"), workspace.path("solutions/p/mine.rs"))
            .unwrap();
    };
    save(WRONG);
    let mut command =
        workspace.command(&["run", "solutions/p/mine.rs", "--watch", "--time-limit=1h", "--unconfined"]);
    let log = File::create(workspace.path("log")).unwrap();
    let judge = Running(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    let wait_for = |text: &str| eventually(text, || workspace.read("log").contains(text));
    wait_for("1/2  WA");

    save("pub fn twice(_: i32) -> i32 { std::fs::write(\"looping\", \"\").unwrap(); loop {} }");
    eventually("the endless run began", || workspace.path("looping").exists());
    save(RIGHT);
    wait_for("2/2  AC");
    wait_for("failed before, 1 now pass");
    workspace.write("cases/p/new/more.yaml", doubling::cases([3]));
    wait_for("3/3  AC");

    assert_eq!(judge.end_by("INT"), Some(130));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Workspace::new().run(&["completions", shell]).exits(0).says("stress").says("max-len");
    }
}

#[test]
fn a_doubtful_input_or_a_slow_reference_is_not_held_against_a_submission() {
    let workspace = doubling::workspace([1]);
    workspace
        .write("solutions/p/mine.rs", WRONG)
        .write("cases/p/problem.yaml", format!("{}  - x has one digit when written\n", doubling::PROBLEM));
    workspace.run(&["submit", "mine.rs"]).exits(2).says("may be invalid").says("not recorded");
    workspace.run(&["submit", "mine.rs", "--no-stress"]).exits(0);
    assert_eq!(workspace.read(".gridjudge/history.jsonl").lines().count(), 1);

    let workspace = Workspace::with_problem("signature: \"f(a: int[]) -> int\"", "input: {a: [1]}");
    workspace.write("solutions/p/mine.rs", "pub fn f(a: Vec<i32>) -> i32 { a[0] }");
    workspace.write(
        "solutions/p/reference.rs",
        "pub fn f(a: Vec<i32>) -> i32 { while std::hint::black_box(a.len()) > 20 {} a[0] }",
    );
    workspace.run(&["submit", "mine.rs"]).exits(0).says("Accepted");
}

#[test]
fn import_reads_order_from_an_explanation_and_even_rows_from_the_prose() {
    let workspace = Workspace::new();
    let page = "Given a rectangular picture, list its pairs.\nExample 1:\nInput: rows = [\"ab\",\"cd\"]\nOutput: [[1,2]]\n\
        Explanation: The order of the output and the order of the pairs does not matter.\n";
    workspace
        .write("page.txt", page)
        .run(&["import", "page.txt"])
        .exits(0)
        .says("1 of 2 constraints understood");
    let problem = workspace.read("cases/problem-1/problem.yaml");
    assert!(problem.contains("any-order-deep") && problem.contains("rows is rectangular"), "{problem}");
}

#[test]
fn a_typed_input_shows_the_answer_and_is_checked_where_there_is_a_reference() {
    let workspace = doubling::workspace([1]);
    let file = "solutions/p/mine.rs";
    workspace.write(file, WRONG);
    workspace.run(&["run", file, "--input", "x = 4"]).exits(0).says("answers 8").says("AC");
    let wrong = workspace.json(&["run", file, "--input", "x = 40"]).exits(1).gives("WA");
    assert_eq!(wrong.results()[0]["expected"], 80);
    workspace.run(&["run", file, "--input", "x = -4"]).exits(2).says("0 <= x <= 1000");
    workspace.run(&["run", file, "--input", "y = 4"]).exits(2).says("cannot read the input");

    fs::remove_file(workspace.path("solutions/p/reference.rs")).unwrap();
    let unchecked = workspace.json(&["run", file, "--input", "x = 40"]).exits(0).gives("UNCHECKED");
    assert_eq!(unchecked.results()[0]["actual"], 40);
    assert!(!workspace.path("cases/p/found").exists());
}

#[test]
fn starting_again_keeps_every_earlier_attempt() {
    let workspace = doubling::workspace([1]);
    for attempt in ["first", "second"] {
        workspace.write("solutions/p/mine.py", attempt);
        workspace.run(&["start", "p", "--lang=python", "--again"]).exits(0).says("kept the old attempt");
    }
    assert_eq!(workspace.read("solutions/p/mine-1.py"), "first");
    assert_eq!(workspace.read("solutions/p/mine-2.py"), "second");
    assert!(workspace.read("solutions/p/mine.py").contains("def twice"));
}

#[test]
fn a_slow_solution_gets_credit_for_small_cases_that_follow_large_ones() {
    let large = "- {input: {a: [{repeat: [1], times: 5000}]}, expected: 1}\n".repeat(4);
    let small = "- {input: {a: [1]}, expected: 1}\n".repeat(4);
    let workspace = Workspace::with_problem("signature: \"f(a: int[]) -> int\"", &(large + &small));
    let slow = "pub fn f(a: Vec<i32>) -> i32 { while std::hint::black_box(a.len()) > 20 {} a[0] }";
    workspace.write("solutions/p/mine.rs", slow);
    workspace.run(&["submit", "solutions/p/mine.rs", "--time-limit=50ms"]).exits(1).says("score 50/100");
}
