signature: "mirror(root: TreeNode) -> TreeNode"
constraints:
  - The number of nodes in the tree is in the range [1, 10^6]
  - 0 <= Node.val <= 1000
