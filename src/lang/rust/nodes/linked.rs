use std::cell::RefCell;
use std::rc::Rc;

pub struct Node {
    pub val: i32,
    pub link: Option<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        Node { val, link: None }
    }
}
