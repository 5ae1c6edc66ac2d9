//! Decides which kind of node a page or a stub means by `Node`.

use std::collections::HashSet;

use super::text::{mentions, regex};
use super::unsupported;
use crate::lang::declared::{Declaration, DeclaredType};
use crate::model::{Diagnostic, NodeKind, Type};

/// Replaces the sites' `Node` by its kind. The fields that `code` or the description gives it tell which, or
/// else the description's words.
pub fn resolve(function: &mut Declaration, code: &str, description: &str) -> Result<(), Diagnostic> {
    let types = function.params.iter_mut().map(|param| &mut param.ty).chain([&mut function.returns]);
    for ty in types {
        let DeclaredType::Node { lists } = *ty else { continue };
        let nodes = Type::Nodes(kind(code, description).ok_or_else(unsupported::unknown_node)?);
        *ty = DeclaredType::Known((0..lists).fold(nodes, |ty, _| Type::list(ty)));
    }
    Ok(())
}

fn kind(code: &str, description: &str) -> Option<NodeKind> {
    let (code, text) = (code.to_lowercase(), description.to_lowercase());
    let fields = fields_in(&format!("{code}\n{text}"));
    let fits = |kind: &NodeKind| kind.links().iter().all(|link| fields.contains(*link));
    // A solution may have a variable or a field of its own that is named like a link.
    let is_confirmed = |kind: &NodeKind| match kind {
        _ if text.trim().is_empty() => true,
        NodeKind::NextTree => mentions(&text, "next"),
        NodeKind::ParentTree => mentions(&text, "parent"),
        NodeKind::Doubly | NodeKind::Multilevel => text.contains("doubly") && !text.contains("circular"),
        _ => true,
    };
    let is_mentioned = |kind: &NodeKind| kind.links().last().is_some_and(|link| mentions(&code, link));
    let with_own_field = [NodeKind::Nary, NodeKind::Graph, NodeKind::Random];
    let with_extra_link = [NodeKind::NextTree, NodeKind::ParentTree, NodeKind::Multilevel, NodeKind::Doubly];
    let by_fields = with_own_field.into_iter().chain(with_extra_link).filter(is_confirmed).find(fits);
    by_fields
        .or_else(|| from_words(description))
        .or_else(|| with_own_field.into_iter().find(is_mentioned))
        .or_else(|| plain_kind(&fields, &text))
}

/// The link fields that the text declares on a node or reads from one.
fn fields_in(text: &str) -> HashSet<String> {
    let patterns = [
        // `node.next` and `node->next`, but not a call.
        regex!(r"[\w)\]!?](?:\.|->)([a-z]+)\b(?:[^(]|$)"),
        // `Node* next;` and `List<Node> children;`
        regex!(r"\bnode[ *>]+([a-z]+);"),
        // `next *Node`, `next: Node | null` and `next: Option<Rc<...`, each on a line of its own.
        regex!(
            r"(?m)^[\s*/#]*(?:pub )?([a-z]+)(?:\s+(?:\[\])?\*node|: (?:_?node|option<rc|vec<)[^,(=]*,?)\s*$"
        ),
    ];
    let names =
        patterns.into_iter().flat_map(|pattern| pattern.captures_iter(text)).map(|found| found[1].to_owned());
    names.filter(|name| NodeKind::ALL.iter().any(|kind| kind.link(name).is_some())).collect()
}

/// The kind of `Node` that the description is about, if its words leave no doubt.
pub fn from_words(description: &str) -> Option<NodeKind> {
    let text = description.to_lowercase().replace('-', " ");
    let is_tree = text.contains("binary tree") || text.contains("binary search tree");
    let is_circular = regex!(r"\bgiven (\w+ ){0,6}circular (singly )?linked list").is_match(&text);
    if description.to_lowercase().contains("n-ary") {
        Some(NodeKind::Nary)
    } else if text.contains("random pointer") {
        Some(NodeKind::Random)
    } else if text.contains("graph") && text.contains("deep copy") {
        Some(NodeKind::Graph)
    } else if is_tree && text.contains("next pointer") && text.contains("next right") {
        Some(NodeKind::NextTree)
    } else if is_tree
        && regex!(r"\b(reference|pointer|link) to (its|the) parent\b|\bparent pointers?\b").is_match(&text)
    {
        Some(NodeKind::ParentTree)
    } else if is_tree {
        None
    } else if regex!(r"\bgiven (\w+ ){0,6}doubly linked list").is_match(&text) && !text.contains("circular") {
        Some(if text.contains("child pointer") { NodeKind::Multilevel } else { NodeKind::Doubly })
    } else {
        (is_circular && !text.contains("doubly")).then_some(NodeKind::Circular)
    }
}

/// A plain tree or list under the name `Node`, unless the answer is to be linked in a way that is not checked.
fn plain_kind(fields: &HashSet<String>, text: &str) -> Option<NodeKind> {
    if regex!(r"circular|doubly|deep copy|\bclone").is_match(text) {
        return None;
    }
    let has_exactly = |kind: &NodeKind| {
        fields.len() == kind.links().len() && kind.links().iter().all(|link| fields.contains(*link))
    };
    [NodeKind::PlainTree, NodeKind::PlainList].into_iter().find(has_exactly)
}
