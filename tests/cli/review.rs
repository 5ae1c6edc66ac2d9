//! Each kind of doubt is settled with one key, or with one flag.

use crate::evidence::{BRUTE, ENDS, MINE, PROBLEM, REFERENCE, RIGHT, STRESS, gap};
use crate::support::Workspace;
use crate::terminal::Terminal;

/// A problem with an unclear line, and a solution that fails on a list which the examples do not rule out.
fn with_doubt() -> Option<(Workspace, String)> {
    let workspace = gap(&format!("{PROBLEM}  - The heights never jump by much\n"))?;
    workspace.write(
        "cases/p/examples.yaml",
        "- {input: {a: [6, 2, 1]}, expected: 5}\n- {input: {a: [3, 4, 9]}, expected: 6}\n",
    );
    workspace.write(REFERENCE, BRUTE).write(MINE, "def gap(a):\n    return abs(a[-1] - a[0])\n");
    let case = workspace.json(&STRESS).exits(1).says("\"doubt\"").column("case").remove(0);
    Some((workspace, case))
}

#[test]
fn an_input_that_is_allowed_makes_the_failure_certain() {
    let Some((workspace, case)) = with_doubt() else { return };
    workspace.run(&[MINE]).exits(0);
    workspace.run(&["review"]).exits(0).says(&case).says("--allowed");
    Terminal::start(&workspace, &["review", "p"])
        .shows("the input is allowed")
        .press("a")
        .shows("Settled")
        .exits(0);
    workspace.json(&[MINE]).exits(1).gives("AC AC WA").omits("doubt");
    workspace.run(&["review"]).says("nothing to review");
}

#[test]
fn a_doubt_is_offered_when_it_appears_and_not_allowed_offers_a_rule() {
    let Some(workspace) = gap(&format!("{PROBLEM}  - The heights are all above the ground\n")) else {
        return;
    };
    workspace
        .write("cases/p/examples.yaml", "- {input: {a: [1, 2, 6]}, expected: 5}\n")
        .write(REFERENCE, BRUTE)
        .write(MINE, "def gap(a):\n    return max(a) - min(a) if len(a) != 2 or a[0] != a[1] else 1\n");
    let mut terminal = Terminal::start(&workspace, &STRESS);
    terminal
        .shows("the input is not allowed")
        .press("n")
        .shows("1  a is sorted in strictly increasing order");
    terminal.press("s").exits(1);
    assert_eq!(std::fs::read_dir(workspace.path("cases/p/found")).unwrap().count(), 1);
    let refused = workspace.read("cases/p/found/not-allowed.yaml");

    let result = workspace.json(&STRESS).exits(1).results().remove(0);
    assert!(!refused.contains(&result["input"]["a"].to_string().replace(',', ", ")), "{refused}");
    let case = result["case"].as_str().unwrap();
    workspace.run(&["review", case, "--not-allowed", "--rule", "a is purple"]).exits(2);
    workspace.run(&["review", case, "--not-allowed", "--rule", "a.length != 2"]).exits(0);
    assert!(workspace.read("cases/p/problem.yaml").ends_with("ground\n  - a.length != 2\n"));
    workspace.json(&STRESS).gives("AC");
}

#[test]
fn a_doubt_goes_away_when_its_line_is_understood() {
    let Some((workspace, _)) = with_doubt() else { return };
    workspace.write("cases/p/problem.yaml", PROBLEM).json(&[MINE]).exits(1).gives("AC AC WA").omits("doubt");
    workspace.write(
        "cases/p/problem.yaml",
        format!("{PROBLEM}  - a[0] >= 3\n  - a[a.length - 1] >= 1\n  - a[0] != a[2]\n  - a[1] >= 2\n"),
    );
    workspace.json(&[MINE]).exits(0).gives("AC AC");
}

#[test]
fn the_user_says_which_of_two_candidates_is_right() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(MINE, ENDS).write("solutions/p/other.py", RIGHT);
    workspace.json(&["stress", "p", "--seed=1", "--count=200"]).exits(1).says("either may be wrong");
    workspace.run(&["p"]).exits(0);
    Terminal::start(&workspace, &["review"]).shows("\"expected\" is right").press("e").exits(0);
    workspace.json(&["p"]).exits(1).gives("AC AC AC AC WA AC");
}

#[test]
fn the_user_says_that_their_reference_is_the_wrong_one() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let result =
        workspace.write(REFERENCE, ENDS).write(MINE, RIGHT).json(&STRESS).exits(1).results().remove(0);
    let case = result["case"].as_str().unwrap();
    workspace.run(&["review", case, "--answer", "[1]"]).exits(2).says("cannot read the answer");
    workspace.run(&["review", case, "--answer", &result["actual"].to_string()]).exits(0);
    workspace.json(&[MINE]).exits(0).gives("AC AC AC");
    workspace.json(&STRESS).exits(2).says("correct the reference");
}

#[test]
fn an_edited_reference_disputes_its_recorded_answers_until_they_are_reviewed() {
    let Some(workspace) = gap(PROBLEM) else { return };
    workspace.write(REFERENCE, ENDS).write(MINE, RIGHT).run(&STRESS).exits(1);
    workspace.write(REFERENCE, BRUTE).run(&["p"]).exits(2).says("recorded before the reference changed");
    Terminal::start(&workspace, &["review"]).shows("the reference's new answer is right").press("g").exits(0);
    workspace.run(&["p"]).exits(0);
}

#[test]
fn where_several_answers_are_right_the_user_judges_the_other_one() {
    for (key, code, verdicts) in [("e", 1, "AC AC WA"), ("g", 0, "AC AC AC")] {
        let Some(workspace) = gap(&format!("{PROBLEM}several_answers: true\n")) else { return };
        workspace.write(REFERENCE, BRUTE).write(MINE, ENDS).run(&STRESS).exits(1).says("DOUBT");
        Terminal::start(&workspace, &["review"]).shows("is right too").press(key).exits(0);
        workspace.json(&[MINE]).exits(code).gives(verdicts).omits("doubt");
        workspace.json(&STRESS).gives(if key == "e" { "WA" } else { "UNCHECKED" }).omits("\"doubt\"");
    }
}

#[test]
fn a_case_that_a_person_wrote_is_not_changed() {
    let Some(workspace) = gap(PROBLEM) else { return };
    let examples = workspace.read("cases/p/examples.yaml");
    workspace.run(&["review", "cases/p/examples.yaml::1", "--answer", "4"]).exits(2).says("in an editor");
    workspace.run(&["review", "cases/p/examples.yaml::1", "--not-allowed"]).exits(2);
    assert_eq!(workspace.read("cases/p/examples.yaml"), examples);
    workspace.write(MINE, RIGHT).json(&[MINE]).exits(0).gives("AC AC");
}

#[test]
fn another_answer_to_an_example_can_be_judged_and_judged_again() {
    let Some(workspace) = gap(&format!("{PROBLEM}several_answers: true\n")) else { return };
    for answer in ["7", "8"] {
        workspace
            .write(MINE, format!("def gap(a):\n    return {answer} * (len(a) > 1)\n"))
            .run(&[MINE])
            .exits(1);
        workspace.run(&["review", "cases/p/examples.yaml::1", "--answer", answer]).exits(0);
        workspace.json(&[MINE]).exits(0).gives("AC AC AC");
    }
}
