//! Files as people save them, a machine that misbehaves, and what earlier releases stored.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::support::doubling::{self, RIGHT, WRONG};
use crate::support::{REPOSITORY, Run, Running, Workspace, copy, eventually, has};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_clean_result() {
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n")),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| text.replace('\n', "  \r\n").into(),
    ];
    for save in savers {
        let workspace = Workspace::new();
        workspace
            .write("cases/p/Problem.YML", save("Signature: \"f(b: string[], k: int) -> string[]\"\n---\n"));
        workspace.write("cases/p/STATEMENT.MD", save("Un café.\n"));
        workspace.write(
            "cases/p/a.YAML",
            save("Input:\n  B: |\n    #é\n    *.\n  k: \"1\"\nEXPECTED: [\"#é\", \"é\"]\n---\n"),
        );
        workspace.write(
            "solutions/p/Reference.RS",
            save("pub fn f(b: Vec<String>, _: i32) -> Vec<String> {\n vec![b[0].clone(), \"é\".into()] }\n"),
        );
        workspace.json(&[]).exits(0).gives("AC").omits("warning:");
        workspace.run(&["show", "p"]).says("Un café.");
    }
}

#[test]
fn backups_are_ignored_links_are_followed_and_near_misses_are_named() {
    let workspace = doubling::workspace([1]);
    for junk in [
        "cases/p/a.yaml~",
        "cases/p/a.yaml.bak",
        "cases/p/#a.yaml#",
        "cases/p/._a.yaml",
        "solutions/p/a.rs.orig",
        "solutions/p/.a.rs.swp",
    ] {
        workspace.write(junk, "junk");
    }
    symlink("nowhere", workspace.path("cases/p/.#a.yaml")).unwrap();
    workspace.write("elsewhere/b.yaml", doubling::cases([2])).write("elsewhere/mine.rs", RIGHT);
    symlink(workspace.path("elsewhere"), workspace.path("cases/p/linked")).unwrap();
    symlink(workspace.path("elsewhere/mine.rs"), workspace.path("solutions/p/mine.rs")).unwrap();
    workspace.json(&[]).exits(0).gives("AC AC AC AC").omits("warning:");

    workspace
        .write("cases/p/d.ymal", doubling::cases([1]))
        .write("cases/p/c.yaml.txt", "")
        .write("solutions/p/mine.kt", "")
        .write("solutions/typo/a.rs", "");
    symlink(".", workspace.path("cases/p/loop")).unwrap();
    workspace
        .json(&[])
        .exits(0)
        .gives("AC AC AC AC")
        .says("c.yaml.txt")
        .says("d.ymal")
        .says("mine.kt")
        .says("solutions/typo")
        .says("cases/p/loop");
    symlink("nowhere", workspace.path("cases/p/broken.yaml")).unwrap();
    workspace.json(&[]).exits(2).gives("AC AC AC AC").says("broken.yaml");
}

#[test]
fn two_cases_of_one_name_and_two_references_are_errors() {
    let workspace = doubling::workspace([]);
    workspace.write("cases/p/cases.yaml", "- {name: a, input: {x: 1}}\n- {name: a, input: {x: 2}}\n");
    workspace.json(&[]).exits(2).gives("AC").says("cases.yaml:2:").says("same name");
    workspace.write("solutions/p/reference.py", "").run(&[]).exits(2).says("is the reference already");
}

#[test]
fn a_file_over_the_limit_or_of_the_wrong_kind_is_refused_unread() {
    let workspace = doubling::workspace([1]);
    File::create(workspace.path("cases/p/huge.yaml")).unwrap().set_len(1 << 40).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(workspace.path("cases/p/pipe.yaml"))
            .status()
            .unwrap()
            .success()
    );
    workspace.json(&[]).exits(2).gives("AC").says("limit of 128 MiB").says("not a regular file");
}

#[test]
fn a_closed_pipe_changes_nothing_and_a_full_disk_is_an_error() {
    let workspace = doubling::workspace([1]);
    workspace.write("solutions/p/mine.rs", WRONG);
    for (args, code) in [
        (&["stress", "p"][..], 1),
        (&["run", "--format=json"], 1),
        (&["list"], 0),
        (&["completions", "bash"], 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        Run::from(workspace.command(args).stdout(closed).output().unwrap())
            .exits(code)
            .omits("panicked")
            .omits("error");
        let full = File::create("/dev/full").unwrap();
        Run::from(workspace.command(args).stdout(full).output().unwrap())
            .exits(2)
            .says("cannot write the output");
    }
    assert_eq!(fs::read_dir(workspace.path("cases/p/found")).unwrap().count(), 1);
}

#[test]
fn without_a_place_to_write_the_verdict_still_comes() {
    let mut workspace = doubling::workspace([1]);
    // A file where a folder should be stops root too, which permissions do not.
    workspace.write("solutions/p/mine.rs", WRONG).write("cases/p/found", "").write(".gridjudge", "");
    workspace.run(&["stress", "p"]).exits(1).says("cannot write it").says("x = 10");
    workspace.run(&["submit", "solutions/p/mine.rs"]).exits(2).says("score 50/100").says("history.jsonl");
    workspace.cache = workspace.path(".gridjudge/cache");
    workspace.json(&["solutions/p/reference.rs"]).exits(0).gives("AC").says("GRIDJUDGE_CACHE");
}

#[test]
fn a_case_is_found_by_the_id_that_reports_print() {
    let workspace = doubling::workspace([1]);
    workspace
        .write("cases/p/odd\tfile.yaml", "- {name: \"up\\tdown\\u200b\", input: {x: 20}, expected: 40}\n");
    workspace.write("solutions/p/mine.rs", WRONG);
    let printed = r"cases/p/odd\tfile.yaml::up\tdown\u{200b}";
    workspace.run(&[]).exits(1).says(printed);
    workspace.json(&["solutions/p/mine.rs", printed]).exits(1).gives("WA");
}

#[test]
fn init_clears_the_drafts_of_an_interrupted_one_and_may_be_empty() {
    let workspace = Workspace::new();
    let drafts = ["cases/.gridjudge-draft-a/problem.yaml", "solutions/p/.gridjudge-draft-b"];
    workspace.write(drafts[0], "").write(drafts[1], "").write("cases/.keep", "");
    workspace.run(&["init", "--empty"]).exits(0).says("0 problems");
    assert!(!workspace.path("cases/.gridjudge-draft-a").exists() && !workspace.path(drafts[1]).exists());
    assert!(workspace.path("cases/.keep").exists());
    workspace.run(&["list"]).exits(0).says("no problems yet");
}

#[test]
fn watch_goes_on_after_its_folders_are_made_anew_and_follows_adopted_files() {
    let workspace = doubling::workspace([1, 20]);
    let log = File::create(workspace.path("log")).unwrap();
    let mut command = workspace.command(&["run", "p", "--watch"]);
    let judge = Running(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    let wait_for = |text: &str| eventually(text, || workspace.read("log").contains(text));
    wait_for("2/2  AC");

    fs::remove_dir_all(workspace.path("solutions")).unwrap();
    wait_for("no solution");
    workspace.write("solutions/p/mine.rs", WRONG);
    wait_for("1/2  WA");

    fs::remove_dir_all(workspace.path("solutions")).unwrap();
    workspace.write("elsewhere/twice.rs", WRONG).write("cases/p/cases.yaml", doubling::cases([1, 2, 20]));
    workspace.write("cases/p/adopted.yaml", "- candidate: elsewhere/twice.rs\n");
    wait_for("2/3  WA");
    workspace.write("elsewhere/twice.rs", RIGHT);
    wait_for("3/3  AC");
    assert_eq!(judge.end_by("INT"), Some(130));
}

#[test]
fn list_filters_searches_and_fits_a_narrow_window() {
    let workspace = Workspace::new();
    let long = "the-longest-name-that-any-problem-has-ever-had";
    for (name, keys) in [
        ("pairs", "title: Matching Socks\ndifficulty: easy\ntopics: [Hash Table, Two Pointers, Counting]"),
        (long, "difficulty: hard\ntopics: graph"),
    ] {
        workspace.write(&format!("cases/{name}/problem.yaml"), format!("{}{keys}\n", doubling::PROBLEM));
    }
    let list = |words: &[&str]| {
        Run::from(workspace.command(&[&["list"], words].concat()).env("COLUMNS", "60").output().unwrap())
            .exits(0)
    };
    let all = list(&[]).says(long).says("easy").says("Hash Table");
    assert!(all.stdout.lines().all(|line| line.chars().count() <= 60), "{}", all.stdout);
    list(&["socks", "MATCH"]).says("pairs").says("1 of 2").omits(long);
    list(&["--topic", "two-pointers"]).says("pairs").omits(long);
    list(&["--difficulty", "Hard", "--state", "new"]).says(long).omits("pairs");
    list(&["--state", "solved"]).says("no match");
}

#[test]
fn a_tolerance_that_accepts_anything_is_named_by_every_command() {
    let workspace = doubling::workspace([1]);
    workspace.write("cases/p/problem.yaml", format!("{}tolerance: 1e9\n", doubling::PROBLEM));
    for command in ["run", "verify"] {
        workspace.run(&[command]).exits(0).says("problem.yaml:4").says("did you mean `1e-9`?");
    }
}

/// The workspace that a release stored, once it has been seen to give the results that it gave then.
fn stored_by(release: &str) -> Workspace {
    let workspace = Workspace::new();
    copy(&Path::new(REPOSITORY).join("tests/fixtures").join(release), &workspace.root);
    fs::rename(workspace.path("dot-gridjudge"), workspace.path(".gridjudge")).unwrap();
    let run = workspace.json(&["--baseline", "baseline.json"]).exits(0);
    let stored: serde_json::Value = serde_json::from_str(&workspace.read("baseline.json")).unwrap();
    let settled = |document: &serde_json::Value| {
        let fields =
            ["problem", "solution", "case", "verdict", "input", "expected", "actual", "hint", "doubt"];
        document["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| fields.map(|field| result[field].clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(settled(&run.document()), settled(&stored));
    assert!(run.stderr.is_empty(), "{}", run.stderr);
    workspace
}

#[test]
fn a_workspace_of_the_first_release_opens_whole() {
    let workspace = stored_by("release-0.1");
    workspace.run(&["verify"]).exits(0).says("caught: WA");
    workspace.run(&["list"]).exits(0).says("solved").says("12:34").says("tried, 50/100").omits("warning");
}

#[test]
fn a_workspace_of_the_second_release_opens_whole() {
    let workspace = stored_by("release-0.2");
    workspace.run(&["list"]).exits(0).says("solved").says("tried, 50/100").omits("warning");
    workspace.run(&["status"]).exits(0).says("150/200");
    workspace.run(&["mock", "short", "--lang", "rust"]).exits(0).says("2 questions");
}

#[test]
fn the_codecs_and_linked_trees_of_the_second_release_open_whole() {
    stored_by("release-0.2-codecs").run(&["list"]).exits(0).says("word-packer").omits("warning");
}

#[test]
fn the_helpers_and_imported_promises_of_the_second_release_open_whole() {
    if !has("python3") {
        return;
    }
    let workspace = stored_by("release-0.2-helpers");
    workspace.run(&["verify", "any-hilltop", "double"]).exits(0).says("caught: RE").says("caught: WA");
    workspace.run(&["list"]).exits(0).says("solved").says("unchecked").says("started").omits("warning");
    workspace.run(&["status"]).exits(0).says("100/200");
    let stress = |file| workspace.run(&["stress", file, "--seed", "1", "--count", "200"]);
    stress("solutions/any-hilltop/mine.py").exits(0).omits("doubt");
    stress("solutions/dead-ends/mine.py").exits(0).omits("doubt");
    stress("solutions/find-a-twin/mine.py").says("doubt").says("return any of them");
    workspace.run(&["mock", "any", "--lang", "python"]).exits(0).says("loop-start");
}

#[test]
fn a_workspace_of_the_third_release_opens_whole() {
    if !has("python3") {
        return;
    }
    let workspace = stored_by("release-0.3");
    workspace.run(&["list"]).exits(0).says("solved").says("unchecked").says("tried, 66/100").omits("warning");
    workspace.run(&["status"]).exits(0).says("100/100");
    workspace.run(&["run", "--list", "not-judged"]).says("Python 2");
    let stress = |file| workspace.run(&["stress", file, "--seed", "1", "--count", "400", "--no-save"]);
    stress("solutions/calm-hours/wraps.py").exits(1).says("the drafted reference");
    stress("solutions/crate/mine.py").exits(1).omits("doubt");
    workspace.run(&["mock", "loads", "--lang", "python"]).exits(0).says("mean-load");
}

#[test]
fn the_files_of_a_problem_package_mean_nothing_beside_a_function() {
    let workspace = doubling::workspace([1]);
    workspace.write("cases/p/testdata.yaml", doubling::cases([2])).write("cases/p/cases.in", "1\n");
    workspace.write("solutions/p/mine.rs", RIGHT).json(&["solutions/p/mine.rs"]).exits(0).gives("AC AC");
}
