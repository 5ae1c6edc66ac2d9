//! Finds where two answers first differ, and says so in one sentence.

use std::collections::VecDeque;
use std::fmt;

use super::table::NodeTable;
use crate::model::calls::CallSequence;
use crate::model::{AnswerForm, NodeKind, Problem, Type, Value, count};

/// A value or a call is cut short in a message after this many characters.
const LONGEST_TEXT: usize = 60;
/// A longer path is given by its depth.
const LONGEST_PATH: usize = 6;

/// The way from the root of a tree to a node, as the number of the link to take at each step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreePath {
    pub kind: NodeKind,
    pub links: Vec<usize>,
}

/// The place nearest to the root where two trees differ. A tree has no value where it has no node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeDifference {
    pub path: TreePath,
    pub expected: Option<i64>,
    pub actual: Option<i64>,
}

/// Such as `root.left.right`.
impl fmt::Display for TreePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.links.len() > LONGEST_PATH {
            return write!(f, "a node at depth {}", self.links.len());
        }
        f.write_str("root")?;
        self.links.iter().try_for_each(|link| match (self.kind, link) {
            (NodeKind::Tree, 0) => f.write_str(".left"),
            (NodeKind::Tree, _) => f.write_str(".right"),
            _ => write!(f, ".children[{link}]"),
        })
    }
}

/// A place in both trees, and how the search got there.
struct Place {
    nodes: [Option<usize>; 2],
    /// The position in the list of steps of the step that led here.
    step: Option<usize>,
}

struct PathStep {
    previous: Option<usize>,
    link: usize,
}

impl TreeDifference {
    pub fn first(kind: NodeKind, expected: &NodeTable, actual: &NodeTable) -> Option<Self> {
        let mut steps: Vec<PathStep> = Vec::new();
        let mut queue = VecDeque::from([Place { nodes: [expected.root(), actual.root()], step: None }]);
        while let Some(Place { nodes: [left, right], step }) = queue.pop_front() {
            match (left.map(|index| &expected.nodes[index]), right.map(|index| &actual.nodes[index])) {
                (None, None) => {}
                (Some(left), Some(right)) if left.value == right.value => {
                    for link in 0..left.links.len().max(right.links.len()) {
                        let nodes = [left, right].map(|node| node.links.get(link).copied().flatten());
                        queue.push_back(Place { nodes, step: Some(steps.len()) });
                        steps.push(PathStep { previous: step, link });
                    }
                }
                (left, right) => {
                    let back = std::iter::successors(step, |&step| steps[step].previous);
                    let mut links: Vec<usize> = back.map(|step| steps[step].link).collect();
                    links.reverse();
                    return Some(TreeDifference {
                        path: TreePath { kind, links },
                        expected: left.map(|node| node.value),
                        actual: right.map(|node| node.value),
                    });
                }
            }
        }
        None
    }
}

/// What is wrong with an answer made of nodes or of the results of calls. Other answers give `None`.
pub fn describe_difference(
    problem: &Problem,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Option<String> {
    if let Some(sequence) = CallSequence::of(problem, input) {
        let wrong = sequence.first_wrong(expected, actual)?;
        let noun = if sequence.list.is_some() { "operation" } else { "call" };
        return Some(format!(
            "{noun} {}, {}, returned {}, expected {}",
            wrong.index + 1,
            short(&sequence.calls[wrong.index]),
            short(&wrong.actual),
            short(&wrong.expected)
        ));
    }
    let signature = problem.signature();
    match (signature.answer, signature.answer_type().form()) {
        _ if signature.answer_is_levels() => describe_levels(expected, actual),
        (AnswerForm::NodeOf(argument), _) => {
            let ty = &signature.params[argument].ty;
            Some(format!("returned {}, expected {}", name_node(ty, actual), name_node(ty, expected)))
        }
        (_, Type::Nodes(kind @ (NodeKind::Tree | NodeKind::Nary))) => describe_trees(kind, expected, actual),
        (_, Type::Nodes(NodeKind::Multilevel)) if has_child_list(actual) && !has_child_list(expected) => {
            Some("a node still has a `child`, but the list must have one level".to_owned())
        }
        (_, Type::Nodes(NodeKind::Multilevel)) if has_child_list(expected) => None,
        (_, Type::Nodes(kind)) => describe_node_by_node(kind, expected, actual),
        _ => None,
    }
}

/// A `node of` value in words, given the type of the list or tree that holds the node.
pub fn name_node(ty: &Type, key: &Value) -> String {
    match (key, ty.form()) {
        (Value::Null, _) => "null".to_owned(),
        (_, Type::Nodes(NodeKind::List)) => format!("the node at index {key}"),
        _ => format!("the node with value {key}"),
    }
}

fn has_child_list(multilevel: &Value) -> bool {
    multilevel.as_list().is_some_and(|items| items.has_null())
}

fn describe_levels(expected: &Value, actual: &Value) -> Option<String> {
    let (expected, actual) = (expected.as_list()?, actual.as_list()?);
    if expected.len() != actual.len() {
        return Some(format!("the tree has {}, expected {}", count(actual.len(), "level"), expected.len()));
    }
    let (depth, (expected, actual)) =
        expected.iter().zip(actual.iter()).enumerate().find(|(_, (expected, actual))| expected != actual)?;
    Some(format!(
        "at depth {depth}, following `next` gives {}, expected {}",
        short(&actual),
        short(&expected)
    ))
}

fn describe_trees(kind: NodeKind, expected: &Value, actual: &Value) -> Option<String> {
    let (expected, actual) =
        (NodeTable::from_value(kind, expected).ok()?, NodeTable::from_value(kind, actual).ok()?);
    let TreeDifference { path, expected, actual } = TreeDifference::first(kind, &expected, &actual)?;
    let text = |value: Option<i64>| value.map_or_else(|| "null".to_owned(), |value| value.to_string());
    Some(format!("in the answer, {path} is {}, expected {}", text(actual), text(expected)))
}

/// For lists and graphs, which print one item for each node.
fn describe_node_by_node(kind: NodeKind, expected: &Value, actual: &Value) -> Option<String> {
    let (expected, actual) = (expected.as_list()?, actual.as_list()?);
    if expected.len() != actual.len() {
        let noun = if kind == NodeKind::Graph { "graph" } else { "list" };
        return Some(format!("the {noun} has {}, expected {}", count(actual.len(), "node"), expected.len()));
    }
    let (index, (expected, actual)) =
        expected.iter().zip(actual.iter()).enumerate().find(|(_, (expected, actual))| expected != actual)?;
    let (expected, actual) = (short(&expected), short(&actual));
    Some(match kind {
        NodeKind::Graph => format!("node {} has the neighbours {actual}, expected {expected}", index + 1),
        _ => format!("the node at index {index} is {actual}, expected {expected}"),
    })
}

fn short(item: &impl fmt::Display) -> String {
    let mut text = item.to_string();
    if let Some((end, _)) = text.char_indices().nth(LONGEST_TEXT) {
        text.replace_range(end.., "…");
    }
    text
}
