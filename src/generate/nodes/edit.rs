//! Changes to nodes that make an input special, as random links and values would almost never be.

use fastrand::Rng;

use super::multilevel::move_level;
use crate::model::nodes::{NodeTable, print_levels};
use crate::model::{NodeKind, Value};

/// Gives a list of values a pattern that problems about lists and trees ask about. In a tree, ascending
/// values make a search tree. Half of the patterns then get one flaw.
pub fn add_pattern(kind: NodeKind, values: &mut Vec<Value>, rng: &mut Rng) {
    let mut numbers: Vec<i64> = values.iter().filter_map(Value::as_int).collect();
    if kind == NodeKind::Tree {
        numbers.sort_unstable();
        if rng.bool() {
            numbers.dedup();
        } else {
            for index in 1..numbers.len() {
                numbers[index] = numbers[index].max(numbers[index - 1] + 1);
            }
        }
    } else {
        let count = numbers.len();
        (0..count / 2).for_each(|index| numbers[count - 1 - index] = numbers[index]);
    }
    if numbers.len() > 1 && rng.bool() {
        let index = rng.usize(1..numbers.len());
        match rng.u8(..3) {
            0 => numbers[index] = numbers[index - 1],
            _ => numbers.swap(index, index - 1),
        }
    }
    *values = numbers.into_iter().map(Value::Int).collect();
}

/// The tree with its root's right subtree replaced by the mirror image of the left one.
pub fn symmetric(tree: &Value) -> Option<Value> {
    let mut table = NodeTable::from_value(NodeKind::Tree, tree).ok()?;
    let count = table.nodes.len();
    for index in 0..count {
        let mut mirrored = table.nodes[index].clone();
        mirrored.links.reverse();
        mirrored.links.iter_mut().flatten().for_each(|child| *child += count);
        table.nodes.push(mirrored);
    }
    let root = table.nodes.first_mut()?;
    root.links[1] = root.links[0].map(|left| left + count);
    table.to_value(NodeKind::Tree, Some(0)).ok()
}

/// A copy of a list or tree, or of what lies below one of its nodes.
pub fn copy_or_part(kind: NodeKind, value: &Value, rng: &mut Rng) -> Option<Value> {
    let table = NodeTable::from_value(kind, value).ok()?;
    if table.nodes.is_empty() || rng.bool() {
        return Some(value.clone());
    }
    table.to_value(kind, Some(rng.usize(..table.nodes.len()))).ok()
}

/// One small change to the links of a tree, of a multilevel list or of a list with random links.
pub fn relink(kind: NodeKind, value: &Value, rng: &mut Rng) -> Option<Value> {
    let mut table = NodeTable::from_value(kind, value).ok()?;
    let count = table.nodes.len();
    let (index, other) = (rng.choice(0..count)?, rng.usize(..count));
    let side = rng.usize(..2);
    let new_value = table.nodes[other].value + rng.i64(-1..=1);
    match (kind, rng.u8(..5)) {
        (NodeKind::Tree | NodeKind::Nary, 0) => table.nodes[index].links.reverse(),
        (NodeKind::Tree, 1) => table.nodes[index].links[side] = None,
        (NodeKind::Tree, 2) => rotate(&mut table, index, side)?,
        (NodeKind::Tree, _) => {
            let added = table.push(new_value, 2);
            table.nodes[added].links[rng.usize(..2)] = table.nodes[index].links[side].replace(added);
        }
        (NodeKind::Nary, 1) => drop(table.nodes[index].links.pop()),
        (NodeKind::Nary, _) => {
            let added = table.push(new_value, 0);
            table.nodes[index].links.push(Some(added));
        }
        (NodeKind::Random, choice) => table.nodes[index].links[1] = (choice > 0).then_some(other),
        (NodeKind::Multilevel, _) => {
            let mut levels = table.levels(table.root()).ok()?;
            return move_level(&mut levels, rng).map(|()| print_levels(&levels));
        }
        _ => return None,
    }
    table.to_value(kind, Some(0)).ok()
}

/// Moves a node's child on one side up into its place. A search tree stays one.
fn rotate(tree: &mut NodeTable, index: usize, side: usize) -> Option<()> {
    let child = tree.nodes[index].links[side]?;
    tree.nodes[index].links[side] = tree.nodes[child].links[1 - side];
    // The two nodes trade places in the table, so that the link from above leads to the child.
    tree.nodes[child].links[1 - side] = Some(child);
    tree.nodes.swap(index, child);
    Some(())
}
