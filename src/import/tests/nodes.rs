//! Lists and trees whose pages say more than their stubs do.

use super::{draft, examples, interface};

#[test]
fn without_a_stub_a_tree_that_is_changed_in_place_is_not_returned() {
    let page = |task: &str| {
        let text = format!(
            "Given the root of a binary tree, {task}.\nExample 1:\nInput: root = [1,2]\nOutput: [1,null,2]\n\
             Constraints:\n0 <= Node.val <= 9\n\nFollow up: Can you do it in place?"
        );
        interface(&draft(&text, None).unwrap())
    };
    assert_eq!(page("mirror it"), "solution(root: TreeNode) -> void");
    assert_eq!(page("mirror it and return the root"), "solution(root: TreeNode) -> TreeNode");
}

fn example(description: &str, input: &str, output: &str) -> String {
    format!("{description}\n\nExample 1:\nInput: {input}\nOutput: {output}\n")
}

#[test]
fn the_fields_of_a_stub_or_the_words_of_a_page_give_the_kind_of_node() {
    let python = |fields: &str, argument: &str| {
        let lines: String =
            fields.split(' ').map(|field| format!("#         self.{field} = None\n")).collect();
        let function = format!("solution(self, {argument}: 'Node') -> 'Node'");
        format!("# class Node:\n#     def __init__(self):\n{lines}class Solution:\n    def {function}:\n")
    };
    for (description, [input, output], stub, signature, case) in [
        (
            "Given a binary tree, set each next pointer to the next right node.",
            ["root = [4,5,6]", "[4,#,5,6,#]"],
            python("left right next", "root"),
            "solution(root: NextTreeNode) -> NextTreeNode",
            "[[4, 5, 6]] -> [[4], [5, 6]]",
        ),
        (
            "Given a node of a binary tree, in which each node has a link to its parent, return the node beside it.",
            ["tree = [4,5,6], node = 5", "6"],
            python("left right parent", "node"),
            "solution(tree: hidden ParentTreeNode, node: node of tree) -> node of tree",
            "[[4, 5, 6], 5] -> 6",
        ),
        (
            "Given the head of a doubly linked list, turn it round and return the head.",
            ["head = [4,5]", "[5,4]"],
            python("prev next", "head"),
            "solution(head: DoublyListNode) -> DoublyListNode",
            "[[4, 5]] -> [5, 4]",
        ),
        (
            "You are given a doubly linked list with a child pointer in each node. Return the head of its last level.",
            ["head = [4,5,null,null,6]", "[6]"],
            python("prev next child", "head"),
            "solution(head: MultilevelNode) -> MultilevelNode",
            "[[4, 5, null, null, 6]] -> [6]",
        ),
        (
            "Given a circular linked list, double each value and return the head.",
            ["head = [4,5]", "[8,10]"],
            python("next", "head"),
            "solution(head: CircularNode) -> CircularNode",
            "[[4, 5]] -> [8, 10]",
        ),
    ] {
        for stub in [Some(&stub[..]), None] {
            let draft = draft(&example(description, input, output), stub).unwrap();
            assert_eq!((interface(&draft), examples(&draft)), (signature.to_owned(), vec![case.to_owned()]));
        }
    }
}

#[test]
fn a_node_that_is_called_a_leaf_must_be_one() {
    let page = example(
        "Given the root of a binary tree and a leaf node p, return its depth.",
        "root = [4,5], p = 5",
        "1",
    );
    let draft = draft(&page, Some("int depth(TreeNode root, TreeNode p) {}")).unwrap();
    assert_eq!(
        draft.constraints,
        ["p is a leaf", "No constraints were found, so replace this line with them"]
    );
}

#[test]
fn a_plain_tree_may_be_called_node_unless_it_becomes_something_else() {
    let stub = "/* class Node { int val; Node left; Node right; } */\n\
        class Solution { public Node change(Node root) { Node parent = null; } }";
    let page = |task: &str| example(&format!("Given a binary tree, {task}."), "root = [2,1]", "[1,2]");
    let mirrored = draft(&page("swap each value with its parent's"), Some(stub)).unwrap();
    assert_eq!(interface(&mirrored), "change(root: PlainTreeNode) -> PlainTreeNode");
    assert!(draft(&example("Change it.", "root = [2,1]", "[1,2]"), Some(stub)).is_err());
    for stub in [Some(stub), None] {
        let refusal = draft(&page("make a circular doubly linked list of it"), stub).unwrap_err();
        assert!(refusal.message.contains("not supported"));
    }
}

#[test]
fn two_lists_that_meet_become_two_lists_and_a_count() {
    let page = "Given two linked lists, return the node where they meet. They must keep their structure.\n\n\
        Example 1:\nInput: meetVal = 7, one = [3,7,2], two = [7,2], skipOne = 1, skipTwo = 0\nOutput: They meet at 7\n\n\
        Example 2:\nInput: meetVal = 0, one = [3], two = [3], skipOne = 0, skipTwo = 0\nOutput: No meeting\n\n\
        Constraints:\n1 <= one.length, two.length <= 50\n0 <= skipOne <= 50\n";
    for stub in [Some("ListNode solution(ListNode a, ListNode b) {}"), None] {
        let page = page.replace("one", "list1").replace("two =", "list2 =").replace("two.", "list2.");
        let draft = draft(&page, stub).unwrap();
        let signature =
            "solution(list1: ListNode, list2: ListNode, shared: tail of list1 and list2) -> node of list1";
        assert_eq!(interface(&draft), signature);
        assert_eq!(examples(&draft), ["[[3, 7, 2], [7, 2], 2] -> 1", "[[3], [3], 0] -> null"]);
        assert_eq!(draft.constraints, ["1 <= list1.length, list2.length <= 50"]);
        assert!(draft.problem.keep_input && draft.statement.contains("skipOne = 1"));
    }
}
