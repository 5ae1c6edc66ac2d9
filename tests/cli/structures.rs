//! Stress tests of trees, classes and lists of operations, from the problem's files to the report.

use crate::support::{Run, Workspace, has};

/// Stresses `wrong` against `right`, and checks that a second right solution passes.
fn stress(problem: &str, examples: &str, right: &str, wrong: &str) -> (Workspace, Run) {
    let workspace = Workspace::new();
    workspace.write("cases/p/problem.yaml", problem).write("cases/p/examples.yaml", examples);
    workspace.write("solutions/p/reference.py", right).write("solutions/p/same.py", right);
    workspace.write("solutions/p/wrong.py", wrong);
    workspace.run(&["run", "solutions/p/wrong.py"]).exits(0);
    workspace.run(&["stress", "solutions/p/same.py", "--seed", "1", "--count", "100"]).exits(0);
    let run = workspace.run(&["stress", "solutions/p/wrong.py", "--seed", "1", "--count", "3000"]).exits(1);
    // The failure was saved in a form that reads back.
    workspace.run(&["run", "solutions/p/same.py"]).exits(0);
    workspace.run(&["run", "solutions/p/wrong.py"]).exits(1);
    (workspace, run)
}

#[test]
fn a_search_tree_check_that_looks_only_at_children_fails_on_three_nodes() {
    if !has("python3") {
        return;
    }
    let problem = r#"
signature: "isOrdered(root: TreeNode) -> bool"
constraints:
  - The number of nodes in the tree is in the range [1, 200].
  - -10^9 <= Node.val <= 10^9
"#;
    let right = "
def isOrdered(root):
    def values(node):
        return values(node.left) + [node.val] + values(node.right) if node else []
    return values(root) == sorted(set(values(root)))
";
    let wrong = "
def isOrdered(root):
    if not root:
        return True
    if (root.left and root.left.val >= root.val) or (root.right and root.right.val <= root.val):
        return False
    return isOrdered(root.left) and isOrdered(root.right)
";
    let (_workspace, run) = stress(problem, "- input: {root: [2, 1, 3]}\n  expected: true\n", right, wrong);
    let run = run.says("┌─┘").says("└─┐");
    let printed = run.stdout.lines().find_map(|line| line.trim().strip_prefix("root = ")).unwrap();
    let nodes: Vec<Option<i64>> = serde_json::from_str(printed).unwrap();
    let values: Vec<i64> = nodes.into_iter().flatten().collect();
    assert!(values.len() == 3 && values.iter().all(|value| value.abs() <= 2), "{printed}");
}

#[test]
fn a_cache_whose_get_does_not_refresh_fails_on_five_calls() {
    if !has("python3") {
        return;
    }
    let problem = r#"
class: "Cache(capacity: int)"
methods: ["get(key: int) -> int", "put(key: int, value: int) -> void"]
constraints:
  - 1 <= capacity <= 3000
  - 0 <= key, value <= 10^4
  - At most 500 calls will be made to get and put.
"#;
    let examples = "- input: {capacity: 1}\n  calls:\n    - put(1, 7)\n    - get(1) -> 7\n";
    let wrong = "
class Cache:
    def __init__(self, capacity):
        self.capacity, self.items = capacity, {}

    def put(self, key, value):
        self.items.pop(key, None)
        self.items[key] = value
        if len(self.items) > self.capacity:
            del self.items[next(iter(self.items))]

    def get(self, key):
        return self.items.get(key, -1)
";
    let refresh =
        "if key in self.items:\n            self.put(key, self.items[key])\n        return self.items.get";
    let (_workspace, run) =
        stress(problem, examples, &wrong.replace("return self.items.get", refresh), wrong);
    run.says("capacity = 2").says("call 5, get(").says("← wrong").omits("later call");
}

#[test]
fn a_delete_that_does_not_delete_fails_on_three_operations() {
    if !has("python3") {
        return;
    }
    let problem =
        "signature: \"run(queries: string[][]) -> string[]\"\nconstraints:\n  - 1 <= queries.length <= 200\n";
    let examples = r#"
- input: {queries: [[SET, a, red], [GET, a], [SET, b, blue], [DELETE, b], [GET, c]]}
  expected: ["", red, "", "", ""]
"#;
    let right = r#"
def run(queries):
    store, results = {}, []
    for name, key, *rest in queries:
        if name == "SET":
            store[key] = rest[0]
        elif name == "DELETE":
            store.pop(key, None)
        results.append(store.get(key, "") if name == "GET" else "")
    return results
"#;
    let (_workspace, run) = stress(problem, examples, right, &right.replace("store.pop", "store.get"));
    let run = run.says(r#"1  SET("a", "red")"#).says(r#"2  DELETE("a")"#);
    run.says(r#"operation 3, GET("a"), returned "red", expected """#);
}

#[test]
fn a_case_that_breaks_a_line_about_nodes_or_calls_is_refused_with_that_line() {
    let tree = "signature: \"f(root: TreeNode) -> int\"\nconstraints:\n  - root is a binary search tree\n";
    let stack = "class: \"Stack()\"\nmethods: [\"push(x: int) -> void\", \"pop() -> int\"]\n\
                 constraints:\n  - pop is called on non-empty stacks\n";
    for (problem, cases, message) in [
        (tree, "- input: {root: [1, 2]}\n  expected: 0\n", "`root is a binary search tree`"),
        (stack, "- calls: [push(1), pop() -> 1, pop() -> 1]\n", "in call 3, pop"),
    ] {
        let workspace = Workspace::with_problem(problem, cases);
        workspace.write("solutions/p/mine.rs", "").run(&["run"]).exits(2).says(message);
    }
}

#[test]
fn the_calls_are_listed_up_to_a_crash() {
    if !has("python3") {
        return;
    }
    let problem = "class: \"Ratio()\"\nmethods: [\"of(n: int) -> int\"]\n";
    let workspace = Workspace::with_problem(problem, "- calls: [of(2) -> 3, of(0) -> 0, of(6) -> 1]\n");
    workspace.write("solutions/p/mine.py", "class Ratio:\n    def of(self, n):\n        return 6 // n\n");
    workspace.run(&["run"]).exits(1).says("← failed").says("1 later call").omits("of(6)");
}

const TREE_CODEC: &str = r#"
codec: Codec
methods: ["serialize(root: TreeNode) -> string", "deserialize(data: string) -> TreeNode"]
constraints:
  - The number of nodes in the tree is in the range [0, 100].
  - -99 <= Node.val <= 99
"#;

#[test]
fn a_codec_is_stressed_and_accepted_without_a_reference() {
    if !has("python3") {
        return;
    }
    let right = "
def serialize(root):
    return f'{root.val} {serialize(root.left)} {serialize(root.right)}' if root else '#'

def deserialize(data):
    words = iter(data.split())
    def read():
        word = next(words)
        return TreeNode(int(word), read(), read()) if word != '#' else None
    return read()
";
    let workspace = Workspace::with_problem(TREE_CODEC, "- input: {root: [1, 2]}\n");
    workspace.write("solutions/p/right.py", right);
    workspace.write("solutions/p/wrong.py", right.replace("int(word)", "abs(int(word))"));
    workspace.run(&["submit", "solutions/p/right.py"]).exits(0).says("Accepted").omits("no reference");
    let run = workspace.run(&["stress", "solutions/p/wrong.py", "--seed", "1", "--count", "300"]);
    run.exits(1).says("root = [-1]").says("root is 1, expected -1");
    workspace.run(&["generate", "--count=3"]).exits(0).omits("no reference");
    workspace.run(&["stub", "p", "reference"]).exits(2).says("needs no reference");
    workspace.write("cases/p/mistyped.yaml", "- {input: {root: [1, 2]}, expected: [1, null, 2]}\n");
    workspace.json(&["solutions/p/right.py", "cases/p/mistyped.yaml"]).exits(2).gives("SKIP");
}

#[test]
fn a_deep_copy_of_a_tree_holds_no_given_node() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::with_problem(
        "signature: 'clone(root: NaryNode) -> NaryNode'\ndeep_copy: true\n",
        "- {input: {root: [1, null, 2]}, expected: [1, null, 2]}\n",
    );
    workspace
        .write("solutions/p/deep.py", "def clone(root): return Node(root.val, [*map(clone, root.children)])");
    workspace.write("solutions/p/shallow.py", "def clone(root): return Node(root.val, root.children)");
    workspace.json(&[]).exits(1).gives("AC WA").says("not a copy");
}

#[test]
fn a_codec_cannot_pass_the_tree_by_another_way_than_text() {
    let in_python = [
        ("def serialize(root): return root\ndef deserialize(data): return data", "must return a string"),
        (
            "kept = []\ndef serialize(root): return kept.append(root) or ''\ndef deserialize(data): return kept.pop()",
            "not a copy",
        ),
    ];
    let in_javascript =
        [("var serialize = (root) => [root], deserialize = (data) => data[0];", "must return a string")];
    for (program, file, sources) in
        [("python3", "mine.py", &in_python[..]), ("node", "mine.js", &in_javascript[..])]
    {
        for (source, message) in sources.iter().filter(|_| has(program)) {
            let workspace = Workspace::with_problem(TREE_CODEC, "- input: {root: [1, 2]}\n");
            workspace
                .write(&format!("solutions/p/{file}"), source)
                .json(&["run"])
                .exits(1)
                .gives("WA")
                .says(message);
        }
    }
}

#[test]
fn a_codec_whose_methods_do_not_undo_each_other_is_refused() {
    let workspace =
        Workspace::with_problem(&TREE_CODEC.replace("-> TreeNode", "-> int"), "- input: {root: []}\n");
    workspace.write("solutions/p/mine.rs", "").run(&["run"]).exits(2).says("the first method of a codec");
}

#[test]
fn a_codec_may_encode_the_empty_tree_as_null() {
    for (program, file, source) in [
        ("python3", "mine.py", "def serialize(root): return None\ndef deserialize(data): return data"),
        ("node", "mine.js", "var serialize = (root) => null, deserialize = (data) => data;"),
        (
            "javac",
            "mine.java",
            "String serialize(TreeNode root) { return null; } TreeNode deserialize(String data) { return null; }",
        ),
    ] {
        if has(program) {
            let workspace =
                Workspace::with_problem(TREE_CODEC, "[{input: {root: []}}, {input: {root: [1]}}]");
            workspace.write(&format!("solutions/p/{file}"), source).json(&["run"]).exits(1).gives("AC WA");
        }
    }
}

#[test]
fn every_form_of_a_codec_is_adopted_as_a_candidate() {
    if !has("python3") {
        return;
    }
    let in_class = "class Codec:\n    def encode(self, words: List[str]) -> str: return json.dumps(words)\n    \
        def decode(self, text: str) -> List[str]: return json.loads(text)\n";
    let free = "def encode(words): return ' '.join(words)\ndef decode(text): return text.split()\n";
    let page = "# Words\nPack them.\n\nExample 1:\nInput: words = [\"a b\"]\nOutput: [\"a b\"]\n";
    let workspace = Workspace::new();
    workspace
        .write("old/words/README.md", page)
        .write("old/words/a.py", in_class)
        .write("old/words/b.py", free);
    workspace.run(&["adopt", "old"]).exits(0);
    workspace.json(&["run"]).exits(1).gives("AC WA");
    assert!(!workspace.run(&["stress", "words", "--count", "20"]).says("a.py").stdout.contains("reference"));
}
