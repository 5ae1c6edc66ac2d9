//! What the search finds by watching a solution: costly shapes, and overflows beyond the reference's reach.

use crate::search::{failure, python_problem};
use crate::support::{Workspace, has};

#[test]
fn a_guided_search_is_the_same_on_any_number_of_threads() {
    if !has("python3") {
        return;
    }
    let workspace = python_problem(
        "signature: \"size(a: int[]) -> int\"\nconstraints: [\"-10^9 <= a[i] <= 10^9\"]\n",
        "- {input: {a: [4, 2]}, expected: 2}\n",
        "def size(a):\n    return len(a)\n",
        "def size(a):\n    return len(a) - (-7919 * len(a) - 31337 in a)\n",
    );
    let [one, three] = ["1", "3"].map(|jobs| failure(&workspace, &["--seed=1", "--count=4400", "-j", jobs]));
    assert_eq!((&one["input"], &one["inputs_tried"]), (&three["input"], &three["inputs_tried"]));
}

#[test]
fn a_solution_that_fails_only_with_probes_is_not_blamed() {
    if !has("python3") {
        return;
    }
    let workspace = python_problem(
        "signature: \"f(x: int) -> int\"\nconstraints: [\"0 <= x <= 10^9\"]\n",
        "- {input: {x: 4}, expected: 4}\n",
        "def f(x):\n    return x\n",
        "def f(x):\n    gridjudge_probes = None\n    return x if x > 0 else 0\n",
    );
    workspace.json(&["stress", "--seed=1", "--count=2600"]).exits(0).gives("AC");
}

#[test]
fn a_cost_that_explodes_on_one_shape_is_grown_to_a_time_out() {
    if !has("python3") {
        return;
    }
    let solution = |decorator: &str| {
        format!(
            "import functools\n\
             def height(n, edges):\n\
             \x20   below = [[b for a, b in edges if a == node] for node in range(n)]\n\
             \x20   {decorator}\n\
             \x20   def walk(node):\n\
             \x20       return max([walk(child) + 1 for child in below[node]], default=0)\n\
             \x20   return walk(0)\n"
        )
    };
    let workspace = python_problem(
        "signature: \"height(n: int, edges: int[][]) -> int\"\n\
         constraints: ['2 <= n <= 120', '1 <= edges.length <= 160', 'edges[i].length == 2', '0 <= edges[i][j] < n',\n\
         \x20 'edges is a directed acyclic graph', 'There are no repeated edges']\n",
        "- {input: {n: 3, edges: [[0, 2]]}, expected: 1}\n",
        &solution("@functools.cache"),
        &solution(""),
    );
    let found = failure(&workspace, &["--seed=1", "--count=6500", "--time-limit=1s"]);
    assert_eq!(found["verdict"], "TLE");
    assert!(found["message"].as_str().unwrap().contains("the input repeats a part of this one"), "{found}");
}

/// A Java solution to a sum, whose reference never answers a long list.
fn beyond_the_reference(body: &str) -> Workspace {
    let workspace = Workspace::with_problem(
        "signature: \"total(a: int[]) -> long\"\nconstraints: ['1 <= a.length <= 5000', '0 <= a[i] <= 10^6']\n",
        "- {input: {a: [4, 2]}, expected: 6}\n",
    );
    let reference = "def total(a):\n    while len(a) > 2000:\n        pass\n    return sum(a)\n";
    let source = format!("class Solution {{\n    long total(int[] a) {{\n        {body}\n    }}\n}}\n");
    workspace.write("solutions/p/reference.py", reference).write("solutions/p/Mine.java", source);
    workspace
}

#[test]
fn an_overflow_that_the_reference_cannot_check_leaves_java_unchecked() {
    if !has("python3") || !has("javac") {
        return;
    }
    let workspace = beyond_the_reference("int sum = 0; for (int x : a) sum += x; return sum;");
    let run = workspace.json(&["stress", "--seed=1", "--count=1600"]).exits(0).gives("UNCHECKED");
    run.says("an `int` overflows on line 3 of solutions/p/Mine.java");
}

#[test]
fn a_hash_may_overflow_in_java() {
    if !has("python3") || !has("javac") {
        return;
    }
    let workspace = beyond_the_reference(
        "long sum = 0; int hash = 0; for (int x : a) { sum += x; hash = 31 * hash + x; } return sum;",
    );
    workspace.json(&["stress", "--seed=1", "--count=1600"]).exits(0).gives("AC").omits("overflows");
}

#[test]
fn an_overflow_that_the_reference_cannot_check_leaves_rust_unchecked() {
    if !has("python3") {
        return;
    }
    let workspace = beyond_the_reference("");
    workspace
        .write("solutions/p/mine.rs", "pub fn total(a: Vec<i32>) -> i64 { a.iter().sum::<i32>() as i64 }\n");
    let run = workspace.json(&["stress", "solutions/p/mine.rs", "--seed=1", "--count=1600"]);
    run.exits(0).gives("UNCHECKED").says("only a faster reference can check");
}
