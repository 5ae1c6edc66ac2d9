//! Signatures from stubs and whole solutions, and nodes with or without them.

use super::{draft, examples, interface};
use crate::import::{Draft, Missing, SolutionSource, Sources};
use crate::lang;
use crate::model::Diagnostic;

pub fn from_solutions(page: &str, files: &[(&str, &str)]) -> Result<Draft, Diagnostic> {
    let solutions: Vec<SolutionSource<'_>> = files
        .iter()
        .map(|(name, text)| SolutionSource { language: lang::named(name).unwrap(), text })
        .collect();
    crate::import::draft(&Sources { page, signature: None, solutions: &solutions })
}

#[test]
fn the_function_is_told_from_its_helpers_and_takes_the_most_exact_types() {
    let page = "Input: grid = [[1]]\nOutput: 1";
    let python = "def walk(grid): pass\nclass Solution:\n  def scan(self, grid) -> int: pass\n  \
        def totalRain(self, grid: List[List[int]]) -> int:\n    return self.scan(grid)";
    let rust = "impl Solution { pub fn total_rain(grid: Vec<Vec<i32>>) -> i64 { 0 } }";
    let java = "class Cell { int sum(int[][] grid) {} }\nclass Solution { private int dfs(int[][] grid) {}\n\
        public long totalRain(int[][] grid) { return dfs(grid); } }";
    let files = [("python", python), ("rust", rust), ("java", java)];
    assert_eq!(interface(&from_solutions(page, &files[..1]).unwrap()), "totalRain(grid: int[][]) -> int");
    assert_eq!(interface(&from_solutions(page, &files).unwrap()), "totalRain(grid: int[][]) -> long");
    assert_eq!(from_solutions("", &files).unwrap().missing, [Missing::Examples]);
}

#[test]
fn a_file_without_types_does_not_hide_a_type_that_is_not_supported() {
    let files = [("js", "var f = function(a) {};"), ("java", "class Solution { int f(List<Parcel> a) {} }")];
    let error = from_solutions("Input: a = [1]\nOutput: 1", &files).unwrap_err();
    assert!(error.message.contains("`List<Parcel>` is not supported"), "{error}");
}

#[test]
fn where_typed_solutions_differ_most_of_them_decide() {
    let page = "Input: n = 1\nOutput: 1";
    let files =
        [("cpp", "uint32_t f(uint32_t n) {}"), ("java", "int f(int n) {}"), ("go", "func f(n int) int {}")];
    assert_eq!(interface(&from_solutions(page, &files).unwrap()), "f(n: int) -> int");
    let files = [("cpp", "int f(int n) {}"), ("java", "int f(Dial n) {}"), ("go", "func f(n *Dial) int {}")];
    assert!(from_solutions(page, &files).unwrap_err().message.contains("`Dial` is not supported"));
}

#[test]
fn prose_is_not_taken_for_a_stub() {
    for prose in [
        "Solution: return the string b (of the same length) that is smaller.",
        "Write the function f(n), where g(n) = 2 and int k = f(n); gives the number h(n) -> 1.",
    ] {
        let draft = draft(&format!("{prose}\nInput: n = 1\nOutput: 2"), None).unwrap();
        assert_eq!(interface(&draft), "solution(n: int) -> int", "{prose}");
    }
}

#[test]
fn nodes_of_the_input_and_cycles_are_recognised_with_or_without_a_stub() {
    for (page, stub, signature, example) in [
        (
            "Given a binary tree, return the common ancestor of nodes p and q.\nInput: root = [3,5,1], p = 5, q = 1\nOutput: 3",
            "TreeNode* solution(TreeNode* root, TreeNode* p, TreeNode* q) {",
            "solution(root: TreeNode, p: node of root, q: node of root) -> node of root",
            "[[3, 5, 1], 5, 1] -> 3",
        ),
        (
            "Return the node of the linked list where its cycle starts.\nInput: head = [7,8], pos = 1\n\
             Output: the tail joins node index 1",
            "def solution(self, head: Optional[ListNode]) -> Optional[ListNode]:",
            "solution(head: ListNode, pos: cycle of head) -> node of head",
            "[[7, 8], 1] -> 1",
        ),
        (
            "Turn the linked list around, and return its head.\nInput: head = [1,2]\nOutput: [2,1]",
            "function solution(head: ListNode | null): ListNode | null {",
            "solution(head: ListNode) -> ListNode",
            "[[1, 2]] -> [2, 1]",
        ),
        (
            "Return the values of the n-ary tree's leaves.\nInput: root = [1,null,2,3]\nOutput: [2,3]",
            "/* class Node { List<Node> children; } */ class Solution { List<Integer> solution(Node root) {} }",
            "solution(root: NaryNode) -> int[]",
            "[[1, null, 2, 3]] -> [2, 3]",
        ),
    ] {
        for stub in [Some(stub), None] {
            let draft = draft(page, stub).unwrap();
            assert_eq!(
                (interface(&draft), &examples(&draft)[0]),
                (signature.to_owned(), &example.to_owned())
            );
        }
    }
}

#[test]
fn a_signature_in_our_own_syntax_is_taken_as_it_is() {
    let page = "Input: a = [4,0,6]\nOutput: 2, a = [4,6,_]";
    assert_eq!(
        examples(&draft(page, Some("f(a: int[]) -> length of a")).unwrap()),
        ["[[4, 0, 6]] -> [4, 6]"]
    );
}
