//! Gives the nodes of a shrunk input different values, so that a reader can tell them apart.

use std::collections::HashSet;

use crate::constraints::nodes::flat_order;
use crate::generate::engine::{Fails, OutOfTime};
use crate::model::nodes::NodeTable;
use crate::model::{NodeKind, Signature, Type, Value};

/// A larger tree or list is not read node by node anyway.
const MOST_NODES: usize = 32;

/// Replaces repeated values with small distinct ones, wherever the input still fails.
pub fn make_values_distinct(
    signature: &Signature,
    best: &mut Vec<Value>,
    fails: &mut Fails<'_>,
) -> Result<(), OutOfTime> {
    for (position, param) in signature.params.iter().enumerate() {
        let Type::Nodes(kind) = param.ty else { continue };
        let Ok(mut table) = NodeTable::from_value(kind, &best[position]) else { continue };
        if table.nodes.len() > MOST_NODES || repeats(&table).is_empty() {
            continue;
        }
        let mut keep_if_it_fails = |table: &NodeTable| {
            let Ok(printed) = table.to_value(kind, table.root()) else { return Ok(false) };
            let mut candidate = best.clone();
            candidate[position] = printed;
            let still_fails = fails(&candidate)?;
            if still_fails {
                *best = candidate;
            }
            Ok(still_fails)
        };
        if !number_all(kind, &table, &mut keep_if_it_fails)? {
            for index in repeats(&table) {
                let mut changed = table.clone();
                changed.nodes[index].value = lowest_unused(&table);
                if keep_if_it_fails(&changed)? {
                    table = changed;
                }
            }
        }
    }
    Ok(())
}

/// Numbers the nodes from 1: as they are printed, or else by their values, which keeps a search tree one.
fn number_all(
    kind: NodeKind,
    table: &NodeTable,
    keep_if_it_fails: &mut dyn FnMut(&NodeTable) -> Result<bool, OutOfTime>,
) -> Result<bool, OutOfTime> {
    let mut by_value = flat_order(kind, table);
    by_value.sort_by_key(|&index| table.nodes[index].value);
    for order in [(0..table.nodes.len()).collect(), by_value] {
        let mut numbered = table.clone();
        for (number, index) in (1..).zip(order) {
            numbered.nodes[index].value = number;
        }
        if keep_if_it_fails(&numbered)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The nodes whose value an earlier node has too.
fn repeats(table: &NodeTable) -> Vec<usize> {
    let mut seen = HashSet::new();
    (0..table.nodes.len()).filter(|&index| !seen.insert(table.nodes[index].value)).collect()
}

fn lowest_unused(table: &NodeTable) -> i64 {
    (1..).find(|&value| table.nodes.iter().all(|node| node.value != value)).unwrap_or_default()
}
