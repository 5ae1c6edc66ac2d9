//! The kinds of node, and the table that describes them for every language.

/// A kind's position here is its number in the worker protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NodeKind {
    List,
    Tree,
    /// A tree whose nodes have any number of children.
    Nary,
    Graph,
    /// A list whose nodes also point to any one node of it.
    Random,
    /// A binary tree in which the solution links each node to the next one on its level.
    NextTree,
    ParentTree,
    Doubly,
    /// A doubly linked list in which one node of each level may lead to a further level.
    Multilevel,
    /// A list whose last node links to its first.
    Circular,
    /// A binary tree whose class is called `Node`.
    PlainTree,
    /// A list whose class is called `Node`.
    PlainList,
}

struct Row {
    name: &'static str,
    class: &'static str,
    links: &'static [&'static str],
    form: NodeKind,
}

impl NodeKind {
    pub const ALL: [NodeKind; 12] = [
        NodeKind::List,
        NodeKind::Tree,
        NodeKind::Nary,
        NodeKind::Graph,
        NodeKind::Random,
        NodeKind::NextTree,
        NodeKind::ParentTree,
        NodeKind::Doubly,
        NodeKind::Multilevel,
        NodeKind::Circular,
        NodeKind::PlainTree,
        NodeKind::PlainList,
    ];

    fn row(self) -> Row {
        use NodeKind::*;
        let row = |name, class, links, form| Row { name, class, links, form };
        match self {
            List => row("ListNode", "ListNode", &["next"], List),
            Tree => row("TreeNode", "TreeNode", &["left", "right"], Tree),
            Nary => row("NaryNode", "Node", &["children"], Nary),
            Graph => row("GraphNode", "Node", &["neighbors"], Graph),
            Random => row("RandomNode", "Node", &["next", "random"], Random),
            NextTree => row("NextTreeNode", "Node", &["left", "right", "next"], Tree),
            ParentTree => row("ParentTreeNode", "Node", &["left", "right", "parent"], Tree),
            Doubly => row("DoublyListNode", "Node", &["prev", "next"], List),
            Multilevel => row("MultilevelNode", "Node", &["prev", "next", "child"], Multilevel),
            Circular => row("CircularNode", "Node", &["next"], List),
            PlainTree => row("PlainTreeNode", "Node", &["left", "right"], Tree),
            PlainList => row("PlainListNode", "Node", &["next"], List),
        }
    }

    /// Its name in a signature.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What the sites call its class.
    pub fn class(self) -> &'static str {
        self.row().class
    }

    /// The fields that hold its links, in the order of the protocol and of the sites' constructors.
    pub fn links(self) -> &'static [&'static str] {
        self.row().links
    }

    /// The kind that is written in the same way. Constraints, generation and pictures need only this one.
    pub fn form(self) -> NodeKind {
        self.row().form
    }

    /// Whether its one field holds a list of links.
    pub fn has_link_list(self) -> bool {
        matches!(self, NodeKind::Nary | NodeKind::Graph)
    }

    /// The position of a field among its links.
    pub fn link(self, field: &str) -> Option<usize> {
        self.links().iter().position(|own| *own == field)
    }

    /// The position of the link that leads back, as `prev` and `parent` do.
    pub fn back_link(self) -> Option<usize> {
        self.link("prev").or(self.link("parent"))
    }

    /// The position of the link that leads along a list.
    pub(super) fn next_link(self) -> usize {
        self.link("next").unwrap_or(0)
    }

    /// Those of a tree node's links that lead to its children.
    pub fn children(self, links: &[Option<usize>]) -> &[Option<usize>] {
        if self.has_link_list() { links } else { &links[..links.len().min(2)] }
    }
}
