//! Borrowed and drafted references: witnesses, which are examined before they are believed.

use crate::evidence::{BRUTE, ENDS, MINE, PROBLEM, RIGHT, STRESS, gap};
use crate::support::{REPOSITORY, Run, Workspace, has};
use crate::terminal::Terminal;

const STATEMENT: &str = "# Gap\n\nYou are given a list a. Return the largest value less the smallest.\n";

fn pasted(problem: &str) -> Option<Workspace> {
    let workspace = gap(problem)?;
    workspace.write("cases/p/statement.md", STATEMENT);
    Some(workspace)
}

fn reply(files: &[(&str, &str)]) -> String {
    let blocks: String =
        files.iter().map(|(name, code)| format!("### {name}\n```python\n{code}```\n")).collect();
    format!("Certainly! Here they are.\n\n{blocks}\nGood luck!\n")
}

fn install(workspace: &Workspace, files: &[(&str, &str)]) -> Run {
    workspace.write("reply.md", reply(files)).run(&["draft", "p", "--reply", "reply.md"])
}

#[test]
fn the_request_has_the_statement_and_the_declarations_but_no_solution() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    let run = workspace.write(MINE, ENDS).run(&["draft", "p"]).exits(0).omits("a[-1]").omits("checker.py");
    run.says("less the smallest")
        .says("a = [1, 2, 2, 6] -> 5")
        .says("a.length <= 40")
        .says("def validate(a: list[int])");
}

#[test]
fn agreement_with_a_draft_is_accepted_and_disagreement_is_a_doubt() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    install(&workspace, &[("reference.py", BRUTE)]).exits(0).says("wrote cases/p/draft/reference.py");
    workspace.run(&["show", "p", "--reference"]).exits(2).omits("for x in");
    let case = workspace
        .write(MINE, ENDS)
        .json(&STRESS)
        .exits(1)
        .says("the drafted reference")
        .column("case")
        .remove(0);
    let expected = workspace.json(&[MINE]).exits(0).results().remove(2)["expected"].to_string();
    workspace.run(&["review", &case, "--answer", &expected]).exits(0);
    workspace.json(&[MINE]).exits(1).omits("doubt");
    workspace
        .write(MINE, RIGHT)
        .run(&["submit", MINE])
        .exits(0)
        .says("Accepted")
        .says("compared with the drafted reference");
    workspace.run(&["show", "p", "--reference"]).exits(0).says("for x in");
}

#[test]
fn a_wrong_draft_blames_nobody_and_is_set_aside_once_the_user_says_so() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    install(&workspace, &[("reference.py", ENDS)]).exits(0);
    let result =
        workspace.write(MINE, RIGHT).json(&["submit", MINE]).exits(2).says("in-doubt").results().remove(2);
    workspace
        .run(&["review", result["case"].as_str().unwrap(), "--answer", &result["actual"].to_string()])
        .exits(0);
    workspace.json(&STRESS).exits(0).gives("UNCHECKED").says("the drafted reference is not used");
    install(&workspace, &[("reference.py", ENDS)]).exits(1).says("but the right answer is");
    install(&workspace, &[("reference.py", BRUTE)]).exits(0);
    workspace.json(&STRESS).gives("AC");
    assert_eq!(workspace.read(".gridjudge/drafts/p/1/reference.py"), ENDS);
}

#[test]
fn a_file_that_fails_its_examination_is_left_out_with_a_follow_up() {
    let Some(workspace) = pasted(&format!("{PROBLEM}several_answers: true\n")) else { return };
    install(&workspace, &[("reference.py", "def gap(a)\n")]).exits(1).says("reference.py does not load");
    install(
        &workspace,
        &[("reference.py", "def gap(a):\n    return a[-1] - a[0] + a[9 * (len(a) == 2)] * 0\n")],
    )
    .exits(1)
    .says("IndexError");
    assert!(!workspace.path("cases/p/draft").exists());
    let run = install(
        &workspace,
        &[
            ("reference.py", BRUTE),
            ("validator.py", "def validate(a):\n    return len(a) > 1\n"),
            ("generator.py", "def generate(seed, size):\n    return [[100] * size]\n"),
            ("checker.py", "def check(a, expected, actual):\n    return True\n"),
        ],
    );
    let run = run
        .exits(0)
        .says("validator.py refuses the valid input a = [4]")
        .says("which breaks `0 <= a[i] <= 99`");
    run.says("checker.py accepts wrong answers");
    let run = install(
        &workspace,
        &[
            ("fast.py", ENDS),
            ("checker.py", "def check(a, expected, actual):\n    return actual == expected\n"),
        ],
    );
    run.exits(0)
        .says("fast.py returns")
        .says("wrote cases/p/draft/checker.py")
        .omits("wrote cases/p/draft/fast.py");
}

#[test]
fn a_drafted_validator_keeps_inputs_out_but_makes_none_certain() {
    let Some(workspace) = pasted(&format!("{PROBLEM}  - a is what the story says\n")) else { return };
    let generator = "import random\ndef generate(seed, size):\n    return [sorted(random.Random(seed).choices(range(100), k=size))]\n";
    let validator = "def validate(a):\n    return a == sorted(a)\n";
    install(&workspace, &[("reference.py", BRUTE), ("validator.py", validator), ("generator.py", generator)])
        .exits(0);
    workspace.write(MINE, ENDS).json(&STRESS).gives("AC");
    workspace
        .write(MINE, "def gap(a):\n    return (a[-1] - a[0]) * a[0] // a[0]\n")
        .json(&STRESS)
        .gives("RE")
        .says("\"doubt\"");
}

#[test]
fn a_command_gets_up_to_three_rounds_and_a_time_limit() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    workspace
        .write("good.md", reply(&[("reference.py", BRUTE)]))
        .write("bad.md", reply(&[("reference.py", "def gap(a):\n    return 5\n")]));
    let with = |command: &str| workspace.run(&["draft", "p", "--with", command]);
    with("cat bad.md").exits(1).says("round 3").omits("round 4").says("send all the files again");
    with("echo no key >&2").exits(1).says("printed no reply").says("no key").omits("round 2");
    with("yes").exits(1).says("without end");
    workspace.run(&["draft", "p", "--with", "sleep 100", "--time=200ms"]).exits(1).says("did not finish");
    assert!(!workspace.path("cases/p/draft").exists());
    with("if grep -q 'returns 5 for a = .4.'; then cat good.md; else cat bad.md; fi")
        .exits(0)
        .says("round 2")
        .omits("round 3");
    let run = workspace.command(&["draft", "p"]).env("GRIDJUDGE_DRAFT", "cat good.md").output().unwrap();
    Run::from(run).exits(0).omits("round 2");
}

/// The bundled Reversi under another name, in a workspace that has nothing else.
fn reversi(edit: impl Fn(String) -> String) -> Option<Workspace> {
    has("python3").then(|| {
        let workspace = Workspace::new();
        let bundled = |path: &str| std::fs::read_to_string(format!("{REPOSITORY}/{path}")).unwrap();
        for file in ["problem.yaml", "examples.yaml", "statement.md"] {
            workspace.write(&format!("cases/p/{file}"), edit(bundled(&format!("cases/reversi/{file}"))));
        }
        let wrong = bundled("solutions/reversi/pitfalls/four-directions.rs");
        workspace.write(MINE, bundled("solutions/reversi/rays.py")).write("solutions/p/wrong.rs", wrong);
        workspace
    })
}

const STRESS_BOTH: [&str; 4] = ["stress", "p", "--seed=1", "--count=400"];

#[test]
fn the_very_same_problem_lends_a_trusted_reference() {
    let Some(workspace) = reversi(|text| text.replace("<= 50", "<= 9").replace("attempt.\n\n", "attempt.  "))
    else {
        return;
    };
    workspace
        .json(&STRESS_BOTH)
        .exits(1)
        .gives("AC WA")
        .says("compared with the reference of reversi")
        .omits("doubt");
    assert!(!workspace.path("solutions/p/reference.rs").exists());
}

#[test]
fn a_variant_is_neither_blamed_nor_accepted_until_the_user_confirms_it() {
    for (old, new, difference) in [
        ("no chain reaction", "one chain reaction", "only here: There is one chain"),
        ("<= 50", "<= 60", "only there: 1 <= m, n <= 50"),
    ] {
        let Some(workspace) = reversi(|text| text.replace(old, new)) else { return };
        workspace.json(&STRESS_BOTH).gives("UNCHECKED WA").says("\"doubt\"").says(difference);
        workspace.run(&["review", "p", "--same"]).exits(0);
        workspace.json(&STRESS_BOTH).gives("AC WA").omits("\"doubt\"");
    }
}

#[test]
fn a_page_that_has_a_known_title_gets_a_name_of_its_own_and_may_borrow() {
    let workspace = Workspace::new();
    let page =
        "Rotting Oranges\n\nSay when all have rotted.\n\nExample 1:\nInput: grid = [[2,1]]\nOutput: 1\n";
    workspace.write("page.txt", page).run(&["init"]).exits(0);
    workspace.run(&["import", "page.txt"]).exits(0).says("cases/rotting-oranges-2");
    workspace.run(&["import", "page.txt"]).exits(0).says("cases/rotting-oranges-2 holds this page already");
    assert!(workspace.read("cases/rotting-oranges-2/problem.yaml").contains("wide_answer"));
    workspace.run(&["review", "rotting-oranges-2"]).says("looks like rotting-oranges");
}

#[test]
fn another_answer_than_a_drafts_may_be_right_too() {
    let Some(workspace) = pasted(&format!("{PROBLEM}several_answers: true\n")) else { return };
    install(&workspace, &[("reference.py", BRUTE)]);
    workspace.write(MINE, ENDS).run(&STRESS).exits(1).says("DOUBT");
    Terminal::start(&workspace, &["review"]).shows("is right too").press("g").exits(0);
    workspace.run(&["submit", MINE]).exits(0).says("only a checker").omits("DOUBT");
}

#[test]
fn a_problem_of_the_workspace_lends_to_a_wording_that_it_lists() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    workspace.write("cases/spread/problem.yaml", PROBLEM).write("solutions/spread/reference.py", BRUTE);
    workspace.write("cases/spread/statement.md", "# Spread\n\nHow far apart can two readings be?\n");
    workspace.write(MINE, RIGHT).json(&STRESS).gives("UNCHECKED").omits("spread");
    let shown = workspace.run(&["show", "p", "--constraints"]).stdout;
    let fingerprint = shown.split_whitespace().last().unwrap();
    workspace.write("cases/spread/problem.yaml", format!("{PROBLEM}wordings: [{fingerprint}]\n"));
    workspace.json(&STRESS).gives("AC").says("the reference of spread");
    workspace.write(MINE, BRUTE).json(&STRESS).gives("UNCHECKED");
}

#[test]
fn a_drafted_validator_hides_no_input_that_is_certainly_allowed() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    let validator = "def validate(a):\n    return a == sorted(a)\n";
    install(&workspace, &[("reference.py", BRUTE), ("validator.py", validator)]).exits(0);
    workspace.write(MINE, ENDS).json(&STRESS).gives("WA");
}

#[test]
fn a_drafted_validator_does_not_vouch_for_edits_of_the_users_inputs() {
    let Some(workspace) = pasted(&format!("{PROBLEM}  - a is what the story says\n")) else { return };
    let generator = "import random\ndef generate(seed, size):\n    return [sorted(random.Random(seed).choices(range(100), k=size))]\n";
    workspace.write("cases/p/generator.py", generator);
    install(&workspace, &[("reference.py", BRUTE), ("validator.py", "def validate(a):\n    return True\n")])
        .exits(0);
    workspace.write(MINE, ENDS).json(&STRESS).gives("AC");
}

#[test]
fn a_corrected_draft_takes_the_place_of_its_fast_version() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    install(&workspace, &[("reference.py", ENDS), ("fast.py", ENDS)])
        .exits(0)
        .says("wrote cases/p/draft/fast.py");
    workspace.write(MINE, ENDS).json(&STRESS).gives("AC");
    workspace.write("cases/p/draft/reference.py", BRUTE).json(&STRESS).gives("WA");
}

#[test]
fn a_doubt_is_no_new_failure_for_a_baseline() {
    let Some(workspace) = pasted(PROBLEM) else { return };
    install(&workspace, &[("reference.py", BRUTE)]).exits(0);
    let baseline = workspace.write(MINE, ENDS).json(&[]).exits(0).stdout;
    workspace.write("base.json", baseline).run(&STRESS).exits(1);
    workspace.run(&["--baseline", "base.json"]).exits(0).says("DOUBT");
}
