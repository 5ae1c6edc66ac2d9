//! Regression testing: baselines, shards, JUnit and `bench`.

use serde_json::json;

use crate::support::Workspace;
use crate::support::doubling::{self, RIGHT, WRONG};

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
    workspace.write("mine.rs", looping("x"));
    run(&["--baseline=all.json"]).exits(1).gives("TLE TLE TLE SKIP WA");
    run(&["--baseline=all.json", "--fail-fast"]).exits(1).gives("TLE TLE TLE SKIP WA");
}
