//! Lists and trees whose pages say more than their stubs do.

use super::{draft, interface};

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
