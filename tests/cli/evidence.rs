//! Accepted needs evidence, and a reference is held to account.

use serde_json::json;

use crate::support::{Workspace, has};

pub const PROBLEM: &str =
    "signature: \"gap(a: int[]) -> int\"\nconstraints:\n  - 1 <= a.length <= 40\n  - 0 <= a[i] <= 99\n";
pub const RIGHT: &str = "def gap(a):\n    return max(a) - min(a)\n";
pub const BRUTE: &str = "def gap(a):\n    return max(x - y for x in a for y in a)\n";
/// Right only for a sorted list, as the examples are.
pub const ENDS: &str = "def gap(a):\n    return a[-1] - a[0]\n";
pub const MINE: &str = "solutions/p/mine.py";
pub const REFERENCE: &str = "solutions/p/reference.py";
pub const STRESS: [&str; 4] = ["stress", MINE, "--seed=1", "--count=400"];

/// A problem with two examples and no reference. `None` without Python.
pub fn gap(problem: &str) -> Option<Workspace> {
    has("python3").then(|| {
        let workspace = Workspace::new();
        let examples = "- {input: {a: [1, 2, 2, 6]}, expected: 5}\n- {input: {a: [4]}, expected: 0}\n";
        workspace.write("cases/p/problem.yaml", problem).write("cases/p/examples.yaml", examples);
        workspace
    })
}

#[test]
fn a_submission_says_what_it_was_compared_with() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let report =
        workspace.write(REFERENCE, BRUTE).write(MINE, RIGHT).json(&["submit", MINE]).exits(0).document();
    let submission = &report["submissions"][0];
    assert_eq!((&submission["verdict"], &submission["score"]), (&json!("accepted"), &json!(100)));
    let compared = submission["compared"].as_str().unwrap();
    assert!(
        compared.starts_with(&format!("compared with {REFERENCE} on "))
            && compared.ends_with("up to length 40")
    );
    assert_eq!(report["results"][2]["ended"], "time");
}

#[test]
fn few_inputs_are_unchecked_unless_there_are_no_more() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, BRUTE).write(MINE, RIGHT);
    workspace.json(&["stress", MINE, "--count=30"]).exits(0).gives("UNCHECKED").says("\"ended\":\"count\"");
    workspace.json(&STRESS).gives("AC");
    workspace.write("cases/p/problem.yaml", PROBLEM.replace("<= 40", "<= 2").replace("99", "1"));
    workspace.write("cases/p/examples.yaml", "- {input: {a: [0, 1]}, expected: 1}\n");
    workspace.json(&STRESS).gives("AC").says("6 of them different");
}

#[test]
fn the_users_own_copy_is_no_evidence_and_nor_are_its_recorded_answers() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(MINE, ENDS).run(&["promote", MINE]).exits(0);
    workspace.run(&["generate", "p", "--seed=1"]).exits(0);
    workspace.write(MINE, "# the ends\ndef gap(values):\n\n    return values[ -1 ]-values[0]\n");
    workspace.json(&STRESS).exits(0).gives("UNCHECKED").says("a copy of this solution");
    for file in [MINE, REFERENCE] {
        workspace.run(&["submit", file, "--no-stress"]).exits(0).says("Unchecked").says("gridjudge draft p");
    }
    workspace.run(&["list"]).omits("solved");
}

#[test]
fn the_examples_alone_solve_nothing() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let run = workspace.write(REFERENCE, BRUTE).write(MINE, ENDS).run(&["submit", MINE, "--no-stress"]);
    run.exits(0).says("Unchecked").says(&format!("gridjudge submit {MINE}"));
    workspace.run(&["list"]).omits("solved");
}

#[test]
fn a_brute_force_over_subsets_is_spent_on_small_inputs() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let subsets = "def gap(a):\n    parts = [[]]\n    for x in a:\n        parts += [part + [x] for part in parts]\n    return max(max(part) - min(part) for part in parts if part)\n";
    let wrong_on_five =
        "def gap(a):\n    return max(a) - min(a) + (len(a) == 5 and a[1] > a[2] > a[3] < a[4])\n";
    let run = workspace.write(REFERENCE, subsets).write(MINE, wrong_on_five).run(&[
        "stress",
        MINE,
        "--time=60s",
        "--seed=1",
    ]);
    run.exits(1).says("either may be wrong").says("--answer VALUE");
}

#[test]
fn the_crashes_of_a_reference_are_shown_and_too_many_are_no_evidence() {
    let Some(workspace) = gap(&format!("{PROBLEM}  - a is what the story says\n")) else { return };
    let crashing = "def gap(a):\n    if len(a) not in (1, 4):\n        raise KeyError('lost')\n    return max(a) - min(a)\n";
    let run = workspace.write(REFERENCE, crashing).write(MINE, RIGHT).json(&STRESS);
    run.exits(0).gives("UNCHECKED").says("KeyError");
}

#[test]
fn a_reference_that_fails_an_example_answers_nothing() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, "def gap(a):\n    return 5\n").write(MINE, RIGHT);
    workspace.run(&["generate", "p"]).exits(2).says("cases/p/examples.yaml::2");
    assert!(!workspace.path("cases/p/generated").exists());
    workspace.write("cases/p/open.yaml", "- input: {a: [7, 7]}\n");
    workspace.json(&[MINE, "cases/p/open.yaml"]).exits(2).gives("SKIP");
}

#[test]
fn promote_asks_again_for_recorded_answers_and_keeps_comments() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, ENDS).write(MINE, RIGHT).run(&["generate", "p", "--seed=1"]).exits(0);
    let file = "cases/p/generated/seed-1.yaml";
    workspace
        .write(file, format!("# mine\n{}", workspace.read(file)).replace('\n', "\r\n"))
        .run(&[MINE])
        .exits(1);
    std::fs::remove_file(workspace.path(REFERENCE)).unwrap();
    workspace.run(&["promote", MINE]).exits(0).says("recorded answers");
    workspace.run(&["p"]).exits(0);
    assert!(workspace.read(file).starts_with("# mine\r\n- input:\r\n"));
}

#[test]
fn a_helper_file_is_used_without_being_named() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, BRUTE).write(MINE, ENDS);
    workspace
        .write("cases/p/validator.py", "def validate(a):\n    return a == sorted(a)\n")
        .json(&STRESS)
        .gives("AC");
}

#[test]
fn a_file_of_two_solutions_keeps_its_clock() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.run(&["start", "p", "--lang=python"]).exits(0);
    workspace.write(MINE, [ENDS, RIGHT].join("\n\n")).run(&["submit", MINE, "--no-stress"]).says("time used");
}

#[test]
fn a_mock_assessment_starts_once_and_ends_after_the_submission_that_is_being_judged() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, BRUTE);
    let start = || workspace.run(&["mock", "p", "--lang=python"]).code;
    let mut codes =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(start)).map(|run| run.join().unwrap()));
    codes.sort();
    assert_eq!(codes, [0, 2, 2, 2].map(Some));

    workspace.write(MINE, RIGHT);
    let submitted = std::thread::scope(|scope| {
        let submission = scope.spawn(|| workspace.run(&["submit", MINE]));
        crate::support::eventually("it is handed in", || workspace.path(".gridjudge/submissions").exists());
        workspace.run(&["mock", "--finish"]).exits(0);
        submission.join().unwrap()
    });
    submitted.exits(0).says("Accepted");
    workspace.run(&["status"]).says("100/100");
}

#[test]
fn an_answer_too_large_for_its_type_beyond_the_reference_is_no_pass() {
    let Some(workspace) =
        gap("signature: \"gap(a: int[]) -> int\"\nconstraints: [1 <= a.length <= 40, '0 <= a[i] <= 99']\n")
    else {
        return;
    };
    let reference = "def gap(a):\n    while len(a) > 30:\n        pass\n    return max(a) - min(a)\n";
    let oversized = "def gap(a):\n    return max(a) - min(a) + (len(a) > 30) * 2**40\n";
    let stress = ["stress", MINE, "--seed=1", "--count=1600"];
    workspace
        .write(REFERENCE, reference)
        .write(MINE, oversized)
        .json(&stress)
        .exits(0)
        .gives("UNCHECKED")
        .says("does not fit");
}

#[test]
fn a_bug_that_needs_one_number_to_start_with_another_is_found() {
    let Some(workspace) = gap(&PROBLEM.replace("99", "10^9")) else { return };
    let wrong = "def gap(a):\n    return max(a) - min(a) + any(str(y) == str(x) + str(x)[1] for x in a for y in a if x > 10**6 and x % 10 not in (0, 9) and str(x)[1] not in '09')\n";
    workspace
        .write(REFERENCE, BRUTE)
        .write(MINE, wrong)
        .json(&["stress", MINE, "--seed=1", "--count=20000", "--max-len=4"])
        .exits(1);
}

#[test]
fn a_saved_input_that_the_validator_refuses_fails_no_submission() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, BRUTE).write(MINE, ENDS).run(&STRESS).exits(1);
    workspace.write("cases/p/validator.py", "def validate(a):\n    return a == sorted(a)\n");
    workspace.run(&["submit", MINE, "--no-stress"]).exits(0);
}

#[test]
fn promote_leaves_a_counterexample_for_review() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, BRUTE).write(MINE, ENDS).run(&STRESS).exits(1);
    std::fs::remove_file(workspace.path(REFERENCE)).unwrap();
    workspace.run(&["promote", MINE]).exits(0).says("It fails 1 case that a search saved");
    workspace.write("solutions/p/right.py", RIGHT).json(&["solutions/p/right.py"]).gives("AC AC AC");
}

#[test]
fn one_input_many_times_over_is_not_many_inputs() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace
        .write("cases/p/more.yaml", "- {input: {a: [1, 3]}, expected: 2}\n".repeat(12))
        .write(MINE, ENDS);
    workspace.run(&["submit", MINE, "--no-stress"]).exits(0).says("Unchecked");

    workspace.write("cases/p/more.yaml", "").write(REFERENCE, BRUTE);
    workspace
        .write("cases/p/generator.py", "def generate(seed, size):\n    return [list(range(1 + seed % 6))]\n");
    workspace.json(&STRESS).gives("UNCHECKED").says("only 6 different inputs");
}

#[test]
fn a_rare_answer_that_only_an_example_has_is_not_tested() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let reference = "def gap(a):\n    return int(hash(tuple(a)) % 999983 == hash((3, 14, 15)) % 999983)\n";
    workspace.write("cases/p/examples.yaml", "- {input: {a: [3, 14, 15]}, expected: 1}\n");
    workspace.write(REFERENCE, reference).write(MINE, "def gap(a):\n    return int(a == [3, 14, 15])\n");
    workspace.json(&STRESS).gives("UNCHECKED").says("nearly all inputs had the same answer");
}

#[test]
fn a_page_without_constraints_gives_only_doubts() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let page = "Share\n\nReturn a divided by b.\n\nExample 1:\nInput: a = 7, b = 2\nOutput: 3\n\n\
                Example 2:\nInput: a = 0, b = -2\nOutput: 0\n";
    let import = ["import", "page.txt", "--signature", "share(a: int, b: int) -> int"];
    workspace.write("page.txt", page).run(&import).exits(0).says("No constraints were found");
    workspace.write("solutions/share/mine.py", "def share(a, b):\n    return a // b\n");
    workspace.json(&["stress", "share", "--seed=1", "--count=400"]).gives("RE").says("\"doubt\"");
}
