pub fn mirror(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
    if let Some(node) = &root {
        let node = &mut *node.borrow_mut();
        (node.left, node.right) = (mirror(node.right.take()), mirror(node.left.take()));
    }
    root
}
