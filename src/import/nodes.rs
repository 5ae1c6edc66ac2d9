//! Decides which arguments and answers are linked lists, trees or graphs. Pages write them all as plain lists.

use regex_lite::Regex;

use super::literal::Literal;
use super::page::Page;
use super::site_node;
use super::text::{mentions, regex, sentences, words};
use crate::model::{NodeKind, Type, Value};

/// The kind of nodes that the description is about.
fn kind_from_words(description: &str) -> Option<NodeKind> {
    let text = description.to_lowercase();
    let is_list = ["linked list", "linked-list", "listnode"].iter().any(|words| text.contains(words));
    let is_tree = text.contains("tree") || mentions(&text, "bst");
    let plain = if is_list { Some(NodeKind::List) } else { is_tree.then_some(NodeKind::Tree) };
    site_node::from_words(description).or(plain)
}

fn has_null(literal: &Literal) -> bool {
    let mut found = false;
    literal.leaves(0, &mut |leaf, _| found |= leaf.is_null());
    found
}

/// The type of an argument whose type is not stated, if its name, its values and the description make it nodes.
pub fn guess_argument(name: &str, values: &[&Literal], description: &str) -> Option<Type> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    if values.is_empty() || values.iter().any(|value| value.items().is_none()) {
        return None;
    }
    let described = kind_from_words(description);
    let is_tree_name = stem.ends_with("root") || stem == "trees";
    let takes_trees = regex!(r"(?i)\broots? (nodes? )?of (a|an|two)\b[^.]*tree");
    let kind = match described {
        Some(kind @ (NodeKind::Nary | NodeKind::NextTree | NodeKind::ParentTree))
            if is_tree_name || (stem == "tree" && kind != NodeKind::Nary) =>
        {
            kind
        }
        _ if is_tree_name => NodeKind::Tree,
        Some(NodeKind::Tree) if values.iter().any(|value| has_null(value)) => NodeKind::Tree,
        Some(NodeKind::Tree) if stem.len() == 1 && takes_trees.is_match(description) => NodeKind::Tree,
        Some(kind)
            if matches!(kind.form(), NodeKind::List | NodeKind::Random | NodeKind::Multilevel)
                && ["head", "l", "list", "lists", "heada", "headb", "lista", "listb"].contains(&&*stem) =>
        {
            kind
        }
        Some(NodeKind::Graph) => NodeKind::Graph,
        _ => return None,
    };
    fitting(kind, values)
}

/// The nodes, or the list of them, that holds all these values.
fn fitting(kind: NodeKind, values: &[&Literal]) -> Option<Type> {
    let types = [Type::Nodes(kind), Type::list(Type::Nodes(kind))];
    types.into_iter().find(|ty| values.iter().all(|value| value.typed(ty).is_ok()))
}

/// The type of an answer whose type is not stated, if the description asks for nodes.
/// `takes` is the kind of nodes among the arguments.
pub fn guess_answer(page: &Page, takes: Option<NodeKind>) -> Option<Type> {
    let answers: Vec<&Literal> = page.values().map(|values| &values.output.literal).collect();
    if answers.iter().all(|answer| answer.items().is_none()) {
        return None;
    }
    if takes == Some(NodeKind::NextTree) && answers.iter().all(|answer| levels(answer).is_ok()) {
        return Some(Type::Nodes(NodeKind::NextTree));
    }
    let described = kind_from_words(&page.description).or(takes)?;
    let has_gaps = answers.iter().any(|answer| has_null(answer));
    let kind = match described {
        NodeKind::List if has_gaps => NodeKind::Tree,
        NodeKind::Tree => takes.unwrap_or(NodeKind::Tree),
        other => other,
    };

    let nodes = regex!(
        r"(?i)\b(return|construct|convert it to|build)\b(?: [\w-]+){0,6}? (root|head|(sub)?tree|BST|linked[- ]list)s?\b"
    );
    let values = regex!(r"(?i)\breturn\b( [\w'-]+){0,6} (values|array|traversal|matrix|lists? of)\b");
    let says = |pattern: &Regex| sentences(&page.description).any(|sentence| pattern.is_match(sentence));
    let returns_root =
        page.description.contains("eturn the root") || page.description.contains("eturn the head");
    let is_nodes = match takes {
        _ if has_gaps || returns_root => true,
        Some(_) => !says(values),
        None => {
            says(nodes) && !says(values) && (kind == NodeKind::List || page.description.contains("inary"))
        }
    };
    fitting(kind, &answers).filter(|_| is_nodes)
}

/// The levels of a tree that a page prints along its `next` links, such as `[1,#,2,3,#]`.
pub fn levels(shown: &Literal) -> Result<Value, String> {
    let is_end = |item: &Literal| matches!(item, Literal::Bare(word) | Literal::Quoted(word) if word == "#");
    let items = shown.items().filter(|items| items.last().is_none_or(is_end));
    let items = items.ok_or("each level of the tree must end with `#`")?;
    let level =
        |level: &[Literal]| Literal::List(level[..level.len() - 1].to_vec()).typed(&Type::list(Type::Int));
    items.split_inclusive(is_end).map(level).collect::<Result<_, _>>().map(Value::List)
}

/// Whether the description calls this argument a node, as in "two nodes p and q" or "a target node".
pub fn is_called_node(name: &str, description: &str) -> bool {
    let words: Vec<&str> = words(description).collect();
    name == "node"
        || words.windows(4).any(|run| match *run {
            ["nodes", first, "and", second] => first == name || second == name,
            [_, _, "node", next] => next == name || run[1] == name,
            _ => false,
        })
}

/// How a case names a node of `owner`: in a tree by its value, and in a list by its position.
/// A page gives the value, or a phrase such as "connects to node index 1" or "no cycle".
pub fn node_in(owner: &Value, owner_type: &Type, shown: &Literal) -> Result<Value, String> {
    if let Literal::Phrase(phrase) = shown {
        let index = phrase
            .split_once("index ")
            .and_then(|(_, index)| index.trim().trim_end_matches('.').parse().ok());
        if let Some(index) = index {
            return Ok(Value::Int(index));
        }
        if phrase.to_lowercase().starts_with("no ") {
            return Ok(Value::Null);
        }
    }
    if shown.is_null() {
        return Ok(Value::Null);
    }
    let value = shown.typed(&Type::Int)?;
    let position = owner.as_list().and_then(|nodes| nodes.iter().position(|node| *node == value));
    match position.ok_or_else(|| format!("no node has the value {value}"))? {
        position if owner_type.form() == Type::Nodes(NodeKind::List) => Ok(Value::Int(position as i64)),
        _ => Ok(value),
    }
}
