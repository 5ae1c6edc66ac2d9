//! Every type crosses to a solution and back exactly, and answers are compared as the problem says.

use serde_json::{Value, json};

use super::language::{Language, assert_each_holds};
use crate::support::{Run, Workspace};

in_every_language! {
    every_type_comes_back_unchanged,
    longs_keep_all_their_bits,
    empty_lists_keep_their_shape,
    an_answer_of_the_wrong_type_says_what_was_due,
    an_in_place_answer_is_the_argument,
    keep_input_names_the_changed_argument,
    any_order_compares_multisets,
    doubles_match_within_the_tolerance,
}

/// Judges a function that returns its argument, on pairs of an input and the answer expected.
fn echo(language: Language, ty: &str, keys: &str, pairs: &[(Value, Value)]) -> Run {
    let cases: Vec<Value> =
        pairs.iter().map(|(x, expected)| json!({"input": {"x": x}, "expected": expected})).collect();
    let problem = format!("signature: 'echo(x: {ty}) -> {ty}'\n{keys}");
    language.returning(&problem, &json!(cases).to_string(), "x").json(&["run"])
}

fn every_type_comes_back_unchanged(language: Language) {
    let texts = json!(["", "'", "\"", "\\", " ", "a\nb\r\n", "\0", "010", "naïve 日本 🎲"]);
    let types = [
        ("int", json!([0, -1, i32::MIN, i32::MAX])),
        ("bool", json!([true, false])),
        ("char", json!(["a", "'", "\"", "\\", " ", "\n", "é"])),
        ("string", texts.clone()),
        ("long[]", json!([[], [1, 1_i64 << 40], [i64::MIN, 0, i64::MAX]])),
        ("double[]", json!([[], [0.1, -2.0, 1e18, 1e300, 5e-324]])),
        ("bool[][]", json!([[[true, false], [], [true]]])),
        ("char[][]", json!([[["a", "é"], [], ["\\"]]])),
        ("string[][]", json!([[texts, []]])),
        ("int[][][]", json!([[], [[]], [[[]], [[1], [i32::MIN, 3]]], [vec![vec![7; 200]; 200]]])),
    ];
    for (ty, values) in types {
        let pairs: Vec<_> = values.as_array().unwrap().iter().map(|x| (x.clone(), x.clone())).collect();
        echo(language, ty, "keep_input: true\ntolerance: 0", &pairs)
            .exits(0)
            .gives(&vec!["AC"; pairs.len()].join(" "));
    }
}

fn longs_keep_all_their_bits(language: Language) {
    let cases = "
        - {input: {x: 9007199254740992}, expected: 9007199254740993}
        - {input: {x: 9007199254740992}, expected: 9007199254740992}
        - {input: {x: 1}, expected: 2}";
    let next = if language == Language::JavaScript { "++x" } else { "x + 1" };
    let run =
        language.returning("signature: 'inc(x: long) -> long'", cases, next).json(&["run"]).gives("AC WA AC");
    assert_eq!(run.results()[1]["actual"], 9_007_199_254_740_993_i64);
}

fn empty_lists_keep_their_shape(language: Language) {
    let cases = "[{input: {a: []}, expected: 0}, {input: {a: [[]]}, expected: 1}, {input: {a: [[], [1]]}, expected: 2}]";
    let length = language.pick(["a.len() as i32", "len(a)", "a.size()", "a.length", "a.length"]);
    language
        .returning("signature: 'rows(a: int[][]) -> int'", cases, length)
        .json(&["run"])
        .gives("AC AC AC");
    echo(language, "int[][]", "", &[(json!([]), json!([[]])), (json!([[]]), json!([]))]).gives("WA WA");
}

fn an_answer_of_the_wrong_type_says_what_was_due(language: Language) {
    // A return type, and the answer expected.
    const NUMBER: (&str, &str) = ("int", "1");
    const ROWS: (&str, &str) = ("string[]", "[ab]");
    let mistakes = language.pick::<&[_]>([
        &[
            (NUMBER, "fn f(x: i32) -> bool { true }", "got true"),
            (NUMBER, "fn f(x: i32) -> i64 { 1 << 32 | 1 }", "32 bits"),
        ],
        &[
            (NUMBER, "def f(x): pass", "got None"),
            (NUMBER, "def f(x): return True", "got true"),
            (NUMBER, "def f(x): return 1.0", "got 1.0"),
            (NUMBER, "def f(x): return 2**64 + 1", "65 bits"),
            (ROWS, "def f(x): return [['a', 'b']]", r#"got ["a", "b"]"#),
            (ROWS, "def f(x): return {'ab'}", "got a set"),
        ],
        &[
            (NUMBER, "void f(int x) {}", "got nothing"),
            (ROWS, "string f(int x) { return \"ab\"; }", "got \"ab\""),
        ],
        &[
            (ROWS, "String[] f(int x) { return null; }", "got null"),
            (("string", "'?'"), r#"String f(int x) { return "\ud83c"; }"#, "not valid Unicode"),
        ],
        &[
            (NUMBER, "function f(x) {}", "got undefined"),
            (NUMBER, "const f = (x) => '1'", "got \"1\""),
            (NUMBER, "const f = async (x) => 1", "got Promise"),
            (("string", "'\u{fffd}'"), r"const f = (x) => '\ud83c'", "not valid Unicode"),
        ],
    ]);
    for ((ty, expected), source, got) in mistakes {
        let cases = format!("{{input: {{x: 1}}, expected: {expected}}}");
        let workspace = Workspace::with_problem(&format!("signature: 'f(x: int) -> {ty}'"), &cases);
        let run = workspace.write(&language.solution(), source).json(&["run"]).exits(1).gives("WA");
        assert_each_holds(&run, "message", &[format!("expected {}", ty.trim_end_matches("[]"))]);
        assert_each_holds(&run, "message", &[got]);
    }
}

fn an_in_place_answer_is_the_argument(language: Language) {
    let problem = "signature: 'zero(a: int[][]) -> void'";
    let cases = "{input: {a: [[1], [2]]}, expected: [[1], [0]]}";
    let workspace = language.solving(problem, cases, "a[1][0] = 0;");
    workspace.json(&["run"]).exits(0).gives("AC");
    let on_a_copy = language.pick([
        "fn zero(mut a: Vec<Vec<i32>>) -> Vec<Vec<i32>> { a[1][0] = 0; a }",
        "def zero(a):\n    a = [[1], [0]]\n    return a",
        "auto zero(vector<vector<int>> a) { a[1][0] = 0; return a; }",
        "int[][] zero(int[][] a) { return a = new int[][] {{1}, {0}}; }",
        "const zero = (a) => (a = [[1], [0]]);",
    ]);
    let run = workspace.write(&language.solution(), on_a_copy).json(&["run"]).exits(1).gives("WA");
    run.says("the argument `a` is what is judged, and it did not change");
}

fn keep_input_names_the_changed_argument(language: Language) {
    let source = language.pick([
        "fn f(a: &[i32], b: &mut Vec<Vec<i32>>) -> i32 { b[0][0] = a[0]; 0 }",
        "def f(a, b):\n    b[0][0] = a[0]\n    return 0",
        "int f(vector<int> a, vector<vector<int>>& b) { b[0][0] = a[0]++; return 0; }",
        "int f(int[] a, List<List<Integer>> b) { b.get(0).set(0, a[0]); return 0; }",
        "function f(a, b) { b[0][0] = a[0]; return 0; }",
    ]);
    let problem = "signature: 'f(a: int[], b: int[][]) -> int'";
    let cases = "[{input: {a: [1], b: [[1]]}, expected: 0}, {input: {a: [1], b: [[2]]}, expected: 0}]";
    let workspace = Workspace::with_problem(problem, cases);
    workspace.write(&language.solution(), source).json(&["run"]).gives("AC AC");
    workspace.write("cases/p/problem.yaml", format!("{problem}\nkeep_input: true"));
    workspace.json(&["run"]).exits(1).gives("AC WA").says("changed its argument `b`");
}

fn any_order_compares_multisets(language: Language) {
    let pairs = [
        (json!([[3], [1, 2]]), json!([[1, 2], [3]])),
        (json!([[3], [2, 1]]), json!([[1, 2], [3]])),
        (json!([[1], [1], [2]]), json!([[1], [2], [2]])),
        (json!([[1, 1, 2]]), json!([[1, 2, 2]])),
    ];
    for (compare, verdicts) in
        [("exact", "WA WA WA WA"), ("any-order", "AC WA WA WA"), ("any-order-deep", "AC AC WA WA")]
    {
        echo(language, "int[][]", &format!("compare: {compare}"), &pairs).gives(verdicts);
    }
}

fn doubles_match_within_the_tolerance(language: Language) {
    let cases = "
        - {input: {a: 0.1, b: 0.2, c: 1}, expected: 0.3}
        - {input: {a: 0.1, b: 0.21, c: 1}, expected: 0.3}
        - {input: {a: 1e308, b: 0, c: 10}, expected: 0.3}
        - {input: {a: 1e308, b: 1e308, c: 0}, expected: 0.3}";
    let problem = "signature: 'f(a: double, b: double, c: double) -> double'";
    let workspace = language.returning(problem, cases, "(a + b) * c");
    workspace.json(&["run"]).gives("AC WA WA WA");
    workspace.write("cases/p/problem.yaml", format!("{problem}\ntolerance: 0.1"));
    workspace.json(&["run"]).gives("AC AC WA WA");
}
