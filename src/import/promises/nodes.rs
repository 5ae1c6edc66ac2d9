//! Reads what the prose says about a given tree or linked list: a search tree, complete, sorted.

use super::sentence::{Sentence, has};
use super::suggestion::Suggestion;
use crate::import::text::mentions;
use crate::model::{NodeKind, Param, Passing, Signature, Type};

pub fn suggest(sentences: &[Sentence<'_>], signature: &Signature) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    for sentence in sentences.iter().filter(|sentence| sentence.is_given) {
        for param in &signature.params {
            let lines = match param.ty.scalar().form() {
                Type::Nodes(_) if param.ty == Type::Nodes(NodeKind::Circular) => {
                    about_circle(sentence.text, param)
                }
                Type::Nodes(NodeKind::Tree) => about_tree(sentence.facts, param),
                Type::Nodes(NodeKind::List) => about_list(sentence.facts, param),
                Type::Int if matches!(param.passing, Passing::NodeOf(_)) => leaf(sentence.facts, param),
                Type::Int if signature.returns == Some(Type::Nodes(NodeKind::Tree)) => {
                    traversal(sentence.facts, param)
                }
                _ => Vec::new(),
            };
            suggestions.extend(lines.into_iter().map(|readings| Suggestion::certain(sentence, readings)));
        }
    }
    suggestions
}

/// Each promise, with its readings.
type Promises = Vec<Vec<String>>;

fn subject(param: &Param) -> String {
    if param.ty.element().is_some() { format!("{}[i]", param.name) } else { param.name.clone() }
}

fn about_tree(facts: &str, param: &Param) -> Promises {
    let name = subject(param);
    let mut promises = Vec::new();
    if has(facts, "binary search tree|binary search trees|bst") {
        let plain = format!("{name} is a binary search tree");
        let with_duplicates = format!("{plain} with duplicates");
        promises.push(if has(facts, "duplicates") {
            vec![with_duplicates]
        } else {
            vec![plain, with_duplicates]
        });
    }
    for kind in ["complete", "perfect", "full", "balanced"] {
        if has(facts, &format!("{kind} binary")) {
            promises.push(vec![format!("{name} is {kind}")]);
        }
    }
    if has(facts, "unique values|distinct values|values are unique|unique value") {
        promises.push(vec!["All Node.val are unique".to_owned()]);
    }
    promises
}

fn about_list(facts: &str, param: &Param) -> Promises {
    let name = subject(param);
    let mut promises = Vec::new();
    if has(facts, "sorted") {
        promises.push(vec![format!("{name} is sorted in ascending order")]);
    }
    if has(facts, "non-empty") {
        promises.push(vec![format!("{name} is not empty")]);
    }
    if has(facts, "unique|distinct") {
        promises.push(vec!["All Node.val are unique".to_owned()]);
    }
    promises
}

/// "a leaf node", of an argument that is called so or is named next
fn leaf(facts: &str, param: &Param) -> Promises {
    let name = &param.name;
    let is_leaf =
        has(facts, &format!("leaf {name}|leaf node {name}")) || (name == "leaf" && has(facts, "leaf"));
    is_leaf.then(|| vec![format!("{name} is a leaf")]).into_iter().collect()
}

/// A circular list may be given by any of its nodes, so its lowest value need not come first.
fn about_circle(sentence: &str, param: &Param) -> Promises {
    let is_sorted = has(sentence, "sorted");
    is_sorted.then(|| vec![format!("{} is a sorted circular list", param.name)]).into_iter().collect()
}

/// "preorder is the preorder traversal of a binary tree"
fn traversal(facts: &str, param: &Param) -> Promises {
    let name = &param.name;
    let is_described = mentions(facts, name) && has(facts, "traversal");
    let order = ["preorder", "inorder", "postorder"]
        .into_iter()
        .find(|order| name.to_ascii_lowercase().contains(order));
    let tree = if has(facts, "binary search tree|bst") { "a binary search tree" } else { "the tree" };
    let line =
        order.filter(|_| is_described).map(|order| format!("{name} is the {order} traversal of {tree}"));
    line.into_iter().map(|line| vec![line]).collect()
}
