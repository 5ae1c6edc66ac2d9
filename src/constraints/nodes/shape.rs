//! What a line can promise about the links of a list, tree or graph.

use std::collections::HashSet;

use crate::model::nodes::{Node, NodeTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Every level is filled from the left, and only the last may have gaps.
    Complete,
    /// Every level is filled.
    Perfect,
    /// Every node has two children or none.
    Full,
    /// The heights of every node's subtrees differ by at most one.
    Balanced,
    /// The tree has at most this many levels. Since statements count depth from 0 or from 1, a case
    /// may have one more.
    MaxDepth(usize),
    /// The list holds a number's digits. Statements put the leading digit first or last, so a case needs
    /// only one end that is not zero. Generated lists have two.
    NoLeadingZeros,
    /// The graph has no repeated edge, and no node is its own neighbour.
    SimpleGraph,
    /// The list is in ascending order if it is read round from the right node.
    SortedCircle,
}

impl Shape {
    /// Whether the nodes have this shape, however the statement meant it.
    pub fn certainly_holds(self, table: &NodeTable) -> bool {
        match self {
            Shape::MaxDepth(levels) => height(table) <= levels,
            Shape::NoLeadingZeros => zeros_at_the_ends(table) == 0,
            _ => self.violation(table).is_none(),
        }
    }

    /// How the nodes break the promise, as words that follow the argument's name.
    /// The table must be in printed order.
    pub fn violation(self, table: &NodeTable) -> Option<&'static str> {
        let (holds, detail) = match self {
            Shape::Complete => (is_complete(table), "has a gap before its last node"),
            Shape::Perfect => (
                is_complete(table) && (table.nodes.len() + 1).is_power_of_two(),
                "has a level that is not filled",
            ),
            Shape::Full => (
                table.nodes.iter().all(|node| node.links.iter().flatten().count() != 1),
                "has a node with one child",
            ),
            Shape::Balanced => {
                (is_balanced(table), "has a node whose subtrees differ in height by more than 1")
            }
            Shape::MaxDepth(levels) => (height(table) <= levels.saturating_add(1), "is deeper"),
            Shape::NoLeadingZeros => (zeros_at_the_ends(table) < 2, "has a leading zero"),
            Shape::SortedCircle => (descents_round(table) <= 1, "is not in order from any of its nodes"),
            Shape::SimpleGraph => (is_simple(table), "has a repeated edge or a self-loop"),
        };
        (!holds).then_some(detail)
    }
}

fn is_complete(tree: &NodeTable) -> bool {
    let links = tree.nodes.iter().flat_map(|node| &node.links);
    links.skip_while(|link| link.is_some()).all(Option::is_none)
}

/// The number of levels in each node's subtree. In printed order, children come after their parents.
fn heights(tree: &NodeTable) -> Vec<usize> {
    let mut heights = vec![0; tree.nodes.len()];
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        heights[index] = 1 + node.links.iter().flatten().map(|&child| heights[child]).max().unwrap_or(0);
    }
    heights
}

fn height(tree: &NodeTable) -> usize {
    heights(tree).first().copied().unwrap_or(0)
}

fn is_balanced(tree: &NodeTable) -> bool {
    let heights = heights(tree);
    let side = |node: &Node, side: usize| node.links[side].map_or(0, |child| heights[child]);
    tree.nodes.iter().all(|node| side(node, 0).abs_diff(side(node, 1)) <= 1)
}

fn zeros_at_the_ends(list: &NodeTable) -> usize {
    match &list.nodes[..] {
        [first, .., last] => usize::from(first.value == 0) + usize::from(last.value == 0),
        _ => 0,
    }
}

/// How often a value is followed by a lower one, where the first follows the last.
fn descents_round(list: &NodeTable) -> usize {
    let following = list.nodes.iter().cycle().skip(1);
    list.nodes.iter().zip(following).filter(|(node, next)| node.value > next.value).count()
}

fn is_simple(graph: &NodeTable) -> bool {
    graph.nodes.iter().enumerate().all(|(index, node)| {
        let mut seen = HashSet::from([Some(index)]);
        node.links.iter().all(|link| seen.insert(*link))
    })
}
