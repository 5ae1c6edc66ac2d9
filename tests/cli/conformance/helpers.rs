//! A problem's checker, validator, generator and reference work in any language.

use super::language::Language;
use crate::support::{Workspace, copy};

in_every_language! {
    a_checker_accepts_any_right_answer,
    a_checker_that_crashes_blames_no_solution,
    a_validator_refuses_a_case,
    a_generator_makes_the_inputs,
    a_reference_answers_what_a_case_leaves_open,
}

/// A problem whose `key` is the `helpers` fixture, and a solution that adds `k` to the first number.
fn workspace(language: Language, key: &str, cases: &str) -> Workspace {
    let helpers = language.file("helpers");
    let workspace = language.returning("signature: 'pick(nums: int[], k: int) -> int'", cases, "nums[0] + k");
    copy(&language.fixture(&helpers), &workspace.path(&format!("cases/p/{helpers}")));
    let problem = workspace.read("cases/p/problem.yaml");
    workspace.write("cases/p/problem.yaml", format!("{problem}\n{key}: {helpers}"));
    workspace
}

fn a_checker_accepts_any_right_answer(language: Language) {
    let cases = "[{input: {nums: [2, 4], k: 0}, expected: 4}, {input: {nums: [2, 4], k: 100}, expected: 4}]";
    workspace(language, "checker", cases).json(&["run"]).exits(1).gives("AC WA").says("the checker rejects");
}

fn a_checker_that_crashes_blames_no_solution(language: Language) {
    let cases = "[{input: {nums: [2], k: 13}, expected: 2}, {input: {nums: [2], k: 0}, expected: 2}]";
    let workspace = workspace(language, "checker", cases);
    workspace.json(&["run"]).exits(2).gives("SKIP AC").says("the checker failed").says("unlucky");
    workspace.write(&language.file("cases/p/helpers"), "}");
    workspace.json(&["run"]).exits(2).gives("SKIP SKIP").says("the checker failed (CE)");
}

fn a_validator_refuses_a_case(language: Language) {
    let cases = "[{input: {nums: [2], k: 0}, expected: 2}, {input: {nums: [3], k: 0}, expected: 3}]";
    let run = workspace(language, "validator", cases).json(&["run"]).exits(2).gives("AC");
    run.says("the validator refuses").says("cases.yaml::2");
}

fn with_reference(language: Language, workspace: &Workspace) {
    workspace.write(&language.file("solutions/p/reference"), workspace.read(&language.solution()));
}

fn a_generator_makes_the_inputs(language: Language) {
    let workspace = workspace(language, "generator", "[]");
    with_reference(language, &workspace);
    workspace.run(&["generate", "p", "--seed", "1", "--count", "3", "--out", "made.yaml"]).exits(0);
    assert_eq!(workspace.read("made.yaml").matches("k: 77").count(), 3);
}

fn a_reference_answers_what_a_case_leaves_open(language: Language) {
    let workspace = workspace(language, "validator", "input: {nums: [2], k: 0}");
    workspace.json(&["run"]).exits(2).gives("SKIP");
    with_reference(language, &workspace);
    workspace.json(&["run", &language.solution()]).exits(0).gives("AC");
}
