//! Regression testing: baselines, shards, JUnit, changed problems, the CI recipe and `bench`.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::support::doubling::{self, RIGHT, WRONG};
use crate::support::{BINARY, REPOSITORY, Run, Workspace, has};

#[test]
fn only_failures_that_the_baseline_lacks_fail_the_run() {
    let workspace = doubling::workspace([1, 20, 2]);
    let mine = "solutions/p/mine.rs";
    let baseline = workspace.write(mine, WRONG).json(&[]).exits(1).stdout;
    workspace.write("base.json", baseline);
    let changes = |code, targets: &[&str]| {
        workspace.json(&[targets, &["--baseline", "base.json"]].concat()).exits(code).document()["baseline"]
            .clone()
    };
    let pair = |case: &str| json!([{"solution": mine, "case": format!("cases/p/{case}")}]);
    assert_eq!(
        changes(0, &[]),
        json!({"newly_failing": [], "fixed": [], "new": [], "gone": [], "still_failing": 1})
    );
    assert_eq!(changes(0, &["cases/p/cases.yaml::1"])["gone"], json!([]));
    assert_eq!(changes(0, &["--shard=1/2"])["gone"], json!([]));

    workspace
        .write("cases/p/cases.yaml", doubling::cases([1, 20]))
        .write("cases/p/new.yaml", doubling::cases([30]));
    let new = pair("new.yaml::1");
    assert_eq!(
        changes(1, &[mine]),
        json!({"newly_failing": new, "fixed": [], "new": new, "gone": pair("cases.yaml::3"), "still_failing": 1})
    );
    workspace.write(mine, RIGHT);
    assert_eq!(changes(0, &[mine])["fixed"], pair("cases.yaml::2"));
    workspace
        .write("base.json", "{}")
        .run(&["--baseline", "base.json"])
        .exits(2)
        .says("base.json")
        .says("not a JSON report");
}

#[test]
fn shards_cover_every_case_exactly_once_and_keep_their_cases() {
    let workspace = doubling::workspace(0..200);
    let shard = |index: usize| workspace.json(&["--shard", &format!("{index}/4")]).exits(0).column("case");
    let (mut all, mut sharded) =
        (workspace.json(&[]).column("case"), (1..=4).flat_map(shard).collect::<Vec<_>>());
    all.sort();
    sharded.sort();
    assert_eq!(all, sharded);
    let before = shard(2);
    workspace.write("cases/p/added.yaml", doubling::cases([1]));
    assert!(shard(2).ends_with(&before));
    workspace.run(&["--shard", "0/4"]).exits(2).says("from 1 to N");
}

#[test]
fn junit_is_valid_whatever_was_printed() {
    let workspace = doubling::workspace([1, 20]);
    workspace
        .write("mine.rs", r#"pub fn twice(x: i32) -> i32 { print!("]]><a>&\0\x1b[31m\u{ffff}"); x + 1 }"#);
    let xml = workspace.run(&["mine.rs", "--format", "junit"]).exits(1).stdout;
    assert!(!xml.contains(['\0', '\x1b', '\u{ffff}']), "{xml}");
    let report = quick_junit::Report::deserialize_from_str(&xml).unwrap();
    assert_eq!((report.tests, report.failures), (2, 1));
}

#[test]
fn bench_measures_growing_inputs_and_checks_the_answers() {
    let workspace = Workspace::with_bundled(&["cases/bubbles/problem.yaml", "solutions/bubbles"]);
    let bench = |other| workspace.run(&["bench", "solutions/bubbles/reference.rs", other, "--max-len=16"]);
    bench("solutions/bubbles/stacks.rs").exits(0).says("stacks.rs").says("median").says("memory");
    bench("solutions/bubbles/pitfalls/orthogonal-neighbours.rs").exits(1).says("WA on a small input");
}

#[test]
fn known_failures_hide_no_regression_behind_a_cutoff() {
    let workspace = doubling::workspace([1, 2, 3, 4, 20]);
    let looping = |then: &str| {
        format!("pub fn twice(x: i32) -> i32 {{ while std::hint::black_box(x) < 9 {{}} {then} }}")
    };
    let run = |flags: &[&str]| workspace.json(&[&["mine.rs", "--time-limit=50ms"], flags].concat());
    workspace.write("mine.rs", looping("2 * x"));
    workspace
        .write("skipped.json", run(&[]).gives("TLE TLE TLE SKIP SKIP").stdout)
        .write("all.json", run(&["--keep-going"]).stdout);
    run(&["--baseline=skipped.json"]).exits(0);
    run(&["--baseline=skipped.json", "--keep-going"]).exits(0).gives("TLE TLE TLE TLE AC");
    workspace.write("mine.rs", looping("x"));
    run(&["--baseline=all.json"]).exits(1).gives("TLE TLE TLE SKIP WA");
    run(&["--baseline=all.json", "--fail-fast"]).exits(1).gives("TLE TLE TLE SKIP WA");
}

#[test]
fn a_known_failure_is_no_failure_in_junit() {
    let workspace = doubling::workspace([1, 20]);
    let baseline = workspace.write("mine.rs", doubling::WRONG).json(&["mine.rs"]).gives("AC WA").stdout;
    workspace.write("baseline.json", baseline);
    let run = || workspace.run(&["mine.rs", "--baseline=baseline.json", "--format=junit"]);
    run().exits(0).says("<skipped").omits("<failure");
    workspace.write("cases/p/cases.yaml", doubling::cases([1, 20, 30]));
    assert_eq!(run().exits(1).stdout.matches("<failure").count(), 1);
}

/// Runs a shell script in the workspace, with the judge on the PATH and git's settings at their defaults.
pub fn shell(workspace: &Workspace, script: &str) -> Run {
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    command.args(["-ec", script]).current_dir(&workspace.root).env("PATH", path);
    command.env("GRIDJUDGE_CACHE", &workspace.cache).env("BASE", "HEAD");
    command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
    command.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
    command.output().unwrap().into()
}

pub const COMMIT: &str = "git add -A; git -c user.name=test -c user.email=test@example.com commit -qm test";

#[test]
fn only_the_problems_that_changed_since_a_revision_are_judged() {
    if !has("git") {
        return;
    }
    let workspace = Workspace::new();
    for name in ["adopted", "edited", "edited-not", "linked", "new-case"] {
        workspace.write(&format!("cases/{name}/problem.yaml"), doubling::PROBLEM);
        workspace.write(&format!("cases/{name}/cases.yaml"), doubling::cases([1]));
        workspace.write(&format!("solutions/{name}/reference.rs"), RIGHT);
    }
    workspace
        .write("../theirs/é.rs", RIGHT)
        .write("cases/adopted/adopted.yaml", "- candidate: ../theirs/é.rs\n");
    workspace.write("shared.rs", RIGHT);
    // The workspace is a folder inside the repository.
    shell(&workspace, &format!("ln -s ../../shared.rs solutions/linked/; cd ..; git init -q; {COMMIT}"))
        .exits(0);
    workspace.run(&["--changed-since", "HEAD"]).exits(0).says("no problem has changed");

    for path in ["../theirs/é.rs", "shared.rs", "solutions/edited/reference.rs"] {
        workspace.write(path, WRONG);
    }
    workspace.write("cases/new-case/more.yaml", doubling::cases([2]));
    let mut judged = workspace.json(&["--changed-since", "HEAD"]).exits(0).column("problem");
    judged.dedup();
    assert_eq!(judged, ["adopted", "edited", "linked", "new-case"]);
    workspace.run(&["--changed-since", "nowhere"]).exits(2).says("no revision `nowhere`");
}

#[test]
fn the_ci_recipe_finds_a_bug_that_the_examples_miss() {
    if !has("git") {
        return;
    }
    let page = std::fs::read_to_string(Path::new(REPOSITORY).join("docs/regression-testing.md")).unwrap();
    let steps = page.lines().filter_map(|line| line.trim().strip_prefix("- run: "));
    let steps: Vec<&str> = steps.filter(|step| step.starts_with("gridjudge ")).collect();
    let [adopt, run, stress] = steps[..] else { panic!("{steps:?}") };

    let workspace = Workspace::new();
    let statement = "Double it.\n\nExample 1:\nInput: x = 2\nOutput: 4\n\nConstraints:\n0 <= x <= 1000\n";
    workspace.write("1-twice/README.md", statement).write("1-twice/solution.rs", RIGHT);
    let set_up =
        format!("git init -q; gridjudge adopt .; gridjudge run --format json > baseline.json; {COMMIT}");
    shell(&workspace, &set_up).exits(0);
    shell(&workspace, &steps.join("\n")).exits(0);

    workspace.write("1-twice/solution2.rs", WRONG);
    shell(&workspace, &[adopt, run].join("\n")).exits(0);
    shell(&workspace, stress).exits(1).says("\n::error file=1-twice/solution2.rs,line=1,title=WA::");

    // The only solution of a problem is compared with its earlier version.
    shell(&workspace, "git checkout -q .; git clean -qfd").exits(0);
    workspace.write("1-twice/solution.rs", format!("\n\n{WRONG}"));
    shell(&workspace, &[adopt, run].join("\n")).exits(0);
    shell(&workspace, stress).exits(1).says("\n::error file=1-twice/solution.rs,line=3,title=WA::");
}

#[test]
fn a_solution_cannot_print_a_command_for_github() {
    let workspace = doubling::workspace([1]);
    let source = "pub fn twice(x: i32) -> i32 {\n println!(\"\\n::notice::100%\");\n [0][x as usize]\n}";
    let report = workspace.write("a,b.rs", source).run(&["a,b.rs", "--format=github"]).exits(1).stdout;
    let stop_word = report.lines().next().unwrap().strip_prefix("::stop-commands::").unwrap();
    let (_, annotation) = report.split_once(&format!("\n::{stop_word}::\n")).unwrap();
    assert!(annotation.starts_with("::error file=a%2Cb.rs,line=3,title=RE::"), "{annotation}");
    assert!(annotation.contains("100%25") && annotation.lines().count() == 1, "{annotation}");
}

#[test]
fn an_old_error_in_a_file_excuses_no_case_there_that_passed() {
    let workspace =
        Workspace::with_problem(doubling::PROBLEM, "- {input: {x: 1}}\n- {input: {x: 20}, expected: 40}\n");
    workspace.write("cases/p/more.yaml", doubling::cases([3]));
    let baseline = workspace.write("solutions/p/mine.rs", RIGHT).json(&[]).exits(2).stdout;
    workspace.write("base.json", baseline).run(&["--baseline", "base.json"]).exits(0);
    workspace.write("cases/p/cases.yaml", "- {input: {x: 1}}\n- {input: {x: 20}}\n");
    workspace.run(&["--baseline", "base.json"]).exits(1).says("cases.yaml::2");
}
