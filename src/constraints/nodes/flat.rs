//! Node arguments as plain lists of their values, so that the rules for lists apply to them.

use crate::model::nodes::NodeTable;
use crate::model::{NodeKind, Param, Signature, Type, Value};

/// The same arguments, with `int[]` in place of each list, tree or graph.
pub fn flat_signature(signature: &Signature) -> Signature {
    let params = signature.params.iter().map(|param| Param::new(&param.name, flat_type(&param.ty)));
    Signature::new(&signature.name, params.collect(), Some(Type::Int))
}

fn flat_type(ty: &Type) -> Type {
    match ty {
        Type::Nodes(_) => Type::list(Type::Int),
        Type::List(element) => Type::list(flat_type(element)),
        _ => ty.clone(),
    }
}

/// The form of the nodes in a type, which may be a list of trees, say.
pub fn node_kind(ty: &Type) -> Option<NodeKind> {
    match ty.scalar() {
        Type::Nodes(kind) => Some(kind.form()),
        _ => None,
    }
}

/// The value with each list, tree or graph replaced by its nodes' values, in [`flat_order`].
/// A malformed one gives `None`.
pub fn flatten(ty: &Type, value: &Value) -> Option<Value> {
    match &ty.form() {
        Type::Nodes(NodeKind::List) => Some(value.clone()),
        Type::Nodes(kind) => {
            let table = NodeTable::from_value(*kind, value).ok()?;
            let values = flat_order(*kind, &table).into_iter().map(|index| table.nodes[index].value);
            Some(Value::list(values.collect::<Vec<i64>>()))
        }
        Type::List(element) if node_kind(element).is_some() => {
            let items = value.as_list()?.iter().map(|item| flatten(element, &item));
            items.collect::<Option<_>>().map(Value::List)
        }
        _ => Some(value.clone()),
    }
}

/// The nodes of a binary tree from left to right, so that a search tree is a sorted list.
/// Other kinds keep their printed order.
pub fn flat_order(kind: NodeKind, table: &NodeTable) -> Vec<usize> {
    match kind {
        NodeKind::Tree => Traversal::Inorder.of(table),
        NodeKind::Nary => table.breadth_first(table.root()),
        _ => (0..table.nodes.len()).collect(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traversal {
    Preorder,
    Inorder,
    Postorder,
}

impl Traversal {
    /// The indices of the nodes of a binary tree whose root comes first in the table.
    pub fn of(self, tree: &NodeTable) -> Vec<usize> {
        enum Task {
            Expand(usize),
            Visit(usize),
        }
        let mut order = Vec::with_capacity(tree.nodes.len());
        let mut tasks: Vec<Task> = tree.root().map(Task::Expand).into_iter().collect();
        while let Some(task) = tasks.pop() {
            let index = match task {
                Task::Expand(index) => index,
                Task::Visit(index) => {
                    order.push(index);
                    continue;
                }
            };
            let [left, right] = [0, 1].map(|side| tree.nodes[index].links[side].map(Task::Expand));
            let node = Some(Task::Visit(index));
            let parts = match self {
                Traversal::Preorder => [node, left, right],
                Traversal::Inorder => [left, node, right],
                Traversal::Postorder => [left, right, node],
            };
            tasks.extend(parts.into_iter().rev().flatten());
        }
        order
    }
}
