//! Whole programs on standard input: their cases, verdicts, languages and commands.

use std::process::Command;

use crate::support::{Workspace, has};

const SUMS: &str = "\
form: program
layout: |
  t tests:
  n
  a[n]
constraints:
  - 1 <= t <= 100
  - 1 <= n <= 1000
  - -50 <= a[i] <= 50
  - The sum of n over all tests is at most 2000
";
const CASES: &str = "\
- input: |
    2
    2
    1 2
    1
    7
  expected: |
    3
    7
- input: \"1\\n3\\n4 5 6\"
  expected: 15
";
const RIGHT: &str = "for _ in range(int(input())):\n    input()\n    print(sum(map(int, input().split())))\n";
/// It drops negative numbers.
const WRONG: &str =
    "for _ in range(int(input())):\n    input()\n    print(sum(max(0, int(x)) for x in input().split()))\n";

fn sums() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("cases/p/problem.yaml", SUMS).write("cases/p/examples.yaml", CASES);
    workspace
}

/// Each keeps a count that a second run in the same process would get wrong.
const PROGRAMS: [(&str, &str, &str); 12] = [
    (
        "python3",
        "py",
        "import sys\nsys.runs = getattr(sys, 'runs', 0) + 1\nprint(sum(map(int, open(0).read().split())) * sys.runs)",
    ),
    (
        "pypy3",
        "pypy",
        "import sys\nsys.runs = getattr(sys, 'runs', 0) + 1\nprint(sum(map(int, input().split())) * sys.runs)",
    ),
    (
        "g++",
        "cpp",
        "#include <bits/stdc++.h>\nint sum, x;\nint main() { while (std::cin >> x) sum += x;\n#ifdef ONLINE_JUDGE\nstd::cout << sum;\n#endif\n}",
    ),
    (
        "g++",
        "cc",
        "#include <cstdio>\nint read, write, close;\nint main() { scanf(\"%d %d\", &read, &write); printf(\"%d\", close += read + write); }",
    ),
    (
        "cc",
        "c",
        "#include <stdio.h>\nint sum, x;\nint main(void) { while (scanf(\"%d\", &x) == 1) sum += x; printf(\"%d\\n\", sum); }",
    ),
    (
        "javac",
        "java",
        "import java.util.*;\npublic class Sum { static int sum;\npublic static void main(String[] a) { try (Scanner in = new Scanner(System.in)) { while (in.hasNextInt()) sum += in.nextInt(); }\nSystem.out.print(sum); System.out.close(); } }",
    ),
    (
        "node",
        "js",
        "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(' ').reduce((a, b) => a + +b, 0));",
    ),
    (
        "esbuild",
        "ts",
        "import * as fs from 'fs';\nconst words: string[] = fs.readFileSync(0, 'utf8').trim().split(' ');\nconsole.log(+words[0] + +words[1]);",
    ),
    (
        "gofmt",
        "go",
        "package main\nimport \"fmt\"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }",
    ),
    (
        "rustc",
        "rs",
        "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\nprintln!(\"{}\", text.split_whitespace().map(|x| x.parse::<i32>().unwrap()).sum::<i32>()); }",
    ),
    (
        "mcs",
        "cs",
        "using System; using System.Linq;\nclass P { static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(x => int.Parse(x))); } }",
    ),
    (
        "kotlinc",
        "kt",
        "var sum = 0\nfun main() { readLine()!!.split(\" \").forEach { sum += it.toInt() }; println(sum) }",
    ),
];

fn pairs() -> Workspace {
    let cases = "- {input: 1 2, expected: 3}\n- {input: 3 4, expected: 7}\n- {input: 5 6, expected: 12}\n";
    Workspace::with_problem("form: program\ntime_limit: 20s\n", cases)
}

#[test]
fn every_language_starts_each_case_afresh() {
    for (tool, extension, source) in PROGRAMS {
        // Not every one of these tools knows `--version`, and CI does not install them all.
        if Command::new(tool).arg("--help").output().is_err() {
            continue;
        }
        let (workspace, file) = (pairs(), format!("solutions/p/mine.{extension}"));
        workspace.write(&file, source).json(&["run", &file, "-j1"]).gives("AC AC WA").omits("state leaks");
        workspace.run(&["start", "p", "--lang", extension, "--name", "stub"]).exits(0);
        let stub = format!("solutions/p/stub.{}", extension.replace("cc", "cpp"));
        workspace.json(&["run", &stub]).gives("WA WA WA");
        workspace.write(&file, "main(\n").json(&["run", &file]).gives("CE CE CE").says(&file);
    }
}

#[test]
fn a_java_program_may_exit_use_threads_or_change_the_runtime() {
    if !has("javac") {
        return;
    }
    let sum =
        "java.util.Scanner in = new java.util.Scanner(System.in); int sum = in.nextInt() + in.nextInt();";
    for body in [
        format!("{sum} System.out.println(sum); System.exit(0);"),
        format!("new Thread(null, () -> {{ {sum} System.out.println(sum); }}, \"\", 1 << 26).start();"),
        format!(
            "{sum} System.out.println(sum + Integer.getInteger(\"k\", 0)); System.setProperty(\"k\", \"9\");"
        ),
    ] {
        let source = format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
        pairs().write("solutions/p/a.java", source).json(&["run", "-j1"]).gives("AC AC WA").omits("leaks");
    }
}

#[test]
fn failures_get_their_verdicts() {
    if !has("python3") || !has("g++") {
        return;
    }
    let workspace =
        Workspace::with_problem("form: program\nmemory_limit: 64MiB\n", "{input: 1, expected: 1}");
    for (file, source, time, verdict, words) in [
        ("a.py", "print(1)\nprint(1 // 0)", "60s", "RE", "solutions/p/a.py"),
        ("a.py", "print(1)\nexit(3)", "60s", "RE", "exited with status 3"),
        ("a.py", "while True: pass", "200ms", "TLE", "CPU time"),
        ("a.py", "a = b'x' * (200 << 20)\nprint(1)", "60s", "MLE", "64 MiB"),
        ("a.py", "while True: print('x' * 9999)", "60s", "OLE", "does a loop never end?"),
        ("a.cpp", "#include <cstdio>\nint main() { for (;;) puts(\"1 2 3 4 5\"); }", "60s", "OLE", "64 MiB"),
        ("a.c", "int main(void) { return *(volatile int *)0; }", "60s", "RE", "segmentation fault"),
        ("a.py", "import sys\nprint('hello', file=sys.stderr)\nprint(1)", "60s", "AC", "hello"),
    ] {
        let file = format!("solutions/p/{file}");
        workspace.write(&file, source).json(&["run", &file, "--time-limit", time]).gives(verdict).says(words);
    }
}

#[test]
fn programs_are_confined_and_keep_no_files() {
    let workspace = pairs();
    if !has("python3") || !workspace.run(&["doctor"]).stdout.contains("Code is confined") {
        return;
    }
    let secret = workspace.path("cases/p/cases.yaml");
    workspace.write("solutions/p/a.py", format!("print(open({secret:?}).read())"));
    workspace.json(&["run"]).gives("RE RE RE").says("confined code may not");
    workspace.write("solutions/p/a.py", "open('note', 'x')\nprint(sum(map(int, input().split())))");
    workspace.json(&["run", "-j1"]).gives("AC AC WA");
}

#[test]
fn outputs_are_compared_as_the_problem_says() {
    if !has("python3") {
        return;
    }
    for (keys, output, verdict) in [
        ("", "Yes  0.5\\n\\n", "AC"),
        ("", "YES 0.5", "WA"),
        ("", "Yes 0.50", "WA"),
        ("", "Yes 0.5 1", "WA"),
        ("ignore_case: true", "YES 0.5", "AC"),
        ("exact_spacing: true", "Yes  0.5", "WA"),
        ("exact_spacing: true", "Yes 0.5", "AC"),
        ("tolerance: 1e-3", "Yes 0.5009", "AC"),
        ("tolerance: 1e-3", "Yes nan", "WA"),
        ("relative_tolerance: 1e-3", "Yes 0.5009", "WA"),
    ] {
        let workspace =
            Workspace::with_problem(&format!("form: program\n{keys}"), "{input: '', expected: Yes 0.5}");
        workspace.write("solutions/p/a.py", format!("print('{output}')")).json(&["run"]).gives(verdict);
    }
}

#[test]
fn a_failure_shows_the_token_or_the_cell() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::new();
    workspace
        .write("cases/p/problem.yaml", "form: program")
        .write("solutions/p/a.py", "print(open(0).read())");
    workspace
        .write("cases/p/words.in", "ok\nred green blue\n")
        .write("cases/p/words.out", "ok\nred grey blue\n");
    workspace.write("cases/p/board.in", "#..\r\n.#.\r\n").write("cases/p/board.ans", "#..\r\n.##\r\n");
    let words = workspace.run(&["run", "cases/p/words.in::1"]).exits(1);
    words.says("line 2, token 2: expected \"grey\", got \"green\"").says("red grey blue");
    workspace.run(&["run", "cases/p/board.in"]).exits(1).says(".  # [.]");
}

#[test]
fn stress_shrinks_to_one_small_test_and_saves_its_text() {
    if !has("python3") {
        return;
    }
    let workspace = sums();
    workspace.write("solutions/p/reference.py", RIGHT).write("solutions/p/mine.py", WRONG);
    let found = workspace.json(&["stress", "p", "--seed", "1", "--count", "200"]).exits(1).gives("WA");
    assert_eq!(found.column("input"), ["1\n1\n-1\n"]);
    assert_eq!(found.column("expected"), ["-1\n"]);
    workspace.json(&["run", "solutions/p/mine.py"]).gives("AC AC WA");
    workspace.run(&["submit", "solutions/p/mine.py"]).exits(1);
    workspace.run(&["run", "solutions/p/mine.py", "--input", "1\\n2\\n3 4"]).exits(0).says("prints\n  7");
    workspace.run(&["run", "solutions/p/mine.py", "--input", "1\\n2\\n3"]).exits(2).says("line 3");
    workspace
        .run(&["debug", "solutions/p/mine.py", "cases/p/examples.yaml::1", "--print"])
        .exits(0)
        .says("debug");
}

#[test]
fn generated_inputs_keep_to_the_limits_on_all_tests() {
    if !has("python3") {
        return;
    }
    let workspace = sums();
    workspace.write("solutions/p/reference.py", RIGHT);
    let cases =
        workspace.run(&["generate", "p", "--seed", "1", "--count", "40", "--out", "-"]).exits(0).stdout;
    let cases: Vec<serde_yaml::Value> = serde_yaml::from_str(&cases).unwrap();
    let lengths = |case: &serde_yaml::Value| -> Vec<usize> {
        case["input"].as_str().unwrap().lines().skip(1).step_by(2).map(|n| n.parse().unwrap()).collect()
    };
    assert!(cases.iter().any(|case| lengths(case).len() > 1));
    assert!(cases.iter().all(|case| lengths(case).iter().sum::<usize>() <= 2000));
    workspace.write("cases/p/big.in", format!("3\n{}", format!("700\n{}\n", ["1"; 700].join(" ")).repeat(3)));
    workspace.run(&["run"]).exits(2).says("the sum is 2100");
}

#[test]
fn without_a_layout_a_draft_supplies_the_inputs_and_review_settles_them() {
    let workspace = Workspace::new();
    if !has("python3") {
        return;
    }
    workspace.write("cases/p/problem.yaml", "form: program").write("cases/p/examples.yaml", CASES);
    workspace
        .write("cases/p/statement.md", "Print the sum of each list.")
        .write("solutions/p/mine.py", WRONG);
    workspace.run(&["submit", "solutions/p/mine.py"]).exits(0).says("Unchecked").says("gridjudge draft p");
    workspace.run(&["draft", "p"]).exits(0).says("whole programs").says("def validate(input: str)");
    let generator = "def generate(seed, size):\n    return f'1\\n2\\n{size} {seed % 9 - 4}'\n";
    let reply = format!("reference.py\n```python\n{RIGHT}```\ngenerator.py\n```python\n{generator}```\n");
    workspace.write("reply.md", reply).run(&["draft", "p", "--reply", "reply.md", "--unconfined"]).exits(0);
    let found =
        workspace.json(&["stress", "p", "--seed", "1", "--count", "50", "--unconfined"]).says("doubt");
    let [case, expected] = ["case", "expected"].map(|field| found.column(field).remove(0));
    workspace.run(&["review", &case, "--answer", &expected]).exits(0);
    workspace.json(&["run", "solutions/p/mine.py"]).exits(1).gives("AC AC WA");
}

#[test]
fn a_checker_is_a_function_or_follows_another_judge() {
    if !has("python3") || !has("g++") {
        return;
    }
    let testlib =
        "#include \"testlib.h\"\nint main(int, char** a) { return first(a[2]) % first(a[1]) != 0; }";
    let kattis = "import sys\nsys.exit(43 if int(input()) % int(open(sys.argv[1]).read()) or sys.argv[4] != 'x' else 42)";
    for (keys, file, checker) in [
        ("", "checker.py", "def check(input, expected, actual):\n    return int(actual) % int(input) == 0"),
        ("checker_protocol: testlib", "checker.cpp", testlib),
        ("checker_protocol: kattis x", "checker.py", kattis),
    ] {
        let cases = "- {input: 3, expected: 3}\n- {input: 4, expected: 4}";
        let workspace = Workspace::with_problem(&format!("form: program\n{keys}"), cases);
        let header = "#include <fstream>\nint first(char* f) { int n; std::ifstream(f) >> n; return n; }";
        workspace.write(&format!("cases/p/{file}"), checker).write("cases/p/testlib.h", header);
        workspace.write("solutions/p/a.py", "print(6)").json(&["run"]).gives("AC WA");
    }
}

#[test]
fn languages_come_from_the_users_folder_and_never_from_the_workspace() {
    let workspace = pairs();
    let shell =
        "- {name: shell, extensions: [sh], tools: [bash], run: 'bash {dir}/solution.sh', stub: 'read a'}";
    workspace
        .write("settings/gridjudge/languages.yaml", shell)
        .write("solutions/p/a.sh", "read a b; echo $((a + b))");
    let run = |folder: &std::path::Path, args: &[&str]| {
        crate::support::Run::from(workspace.command(args).env("XDG_CONFIG_HOME", folder).output().unwrap())
    };
    let folder = workspace.path("settings");
    run(&folder, &["run", "--format", "json"]).gives("AC AC WA");
    run("settings".as_ref(), &["run"]).says("its extension is not that of a language");
    run(&folder, &["start", "p", "--lang", "shell"]).exits(0);
    assert_eq!(workspace.read("solutions/p/mine.sh"), "read a");
    workspace.write("cases/f/problem.yaml", "signature: \"f(x: int) -> int\"");
    run(&folder, &["start", "f", "--lang", "shell"]).exits(2).says("runs only whole programs");
    workspace.write("settings/gridjudge/languages.yaml", shell.replace("[sh]", "[py]"));
    run(&folder, &["run"]).exits(2).says("languages.yaml").says("built-in language");
    workspace.write("settings/gridjudge/languages.yaml", "- name:\u{a0}shell\n  tools: [bash]\n");
    run(&folder, &["run"]).exits(2).says("languages.yaml:1").says("no-break space");
    workspace.write("settings/gridjudge/languages.yaml", shell.replace("[bash]", "['false']"));
    run(&folder, &["run"]).exits(2).says("`false --version` must succeed");
}

#[test]
fn a_mock_assessment_may_ask_for_a_program() {
    if !has("python3") {
        return;
    }
    let workspace = sums();
    workspace.write("solutions/p/reference.py", RIGHT).run(&["mock", "p", "--lang", "python"]).exits(0);
    assert!(workspace.read("solutions/p/mine.py").contains("sys.stdin"));
    workspace.write("solutions/p/mine.py", WRONG).run(&["submit", "solutions/p/mine.py"]).exits(1);
    workspace.run(&["mock", "--finish"]).says("line 1, token 1");
}

#[test]
fn mistakes_in_the_definition_name_their_place() {
    for (problem, words) in [
        ("form: program\nlayout: |\n  a[n]\n", "`n` is not made of numbers that come earlier"),
        ("form: program\nsignature: \"f() -> int\"\n", "has no signature"),
        ("signature: \"f() -> int\"\nignore_case: true\n", "only a whole program"),
        ("form: program.\nlayout: n\n", "unknown form `program.`"),
        ("form: program\ncompare: any-order\n", "cannot have `compare`"),
    ] {
        Workspace::with_problem(problem, "").run(&["run"]).exits(2).says(words).says("problem.yaml:");
    }
}
