//! Multilevel doubly linked lists.
//!
//! The sites print the levels one after another. A null ends a level, and each further null moves the start of
//! the next level one node to the right. So only one node of each level can have a child.

use std::collections::HashSet;

use super::NodeKind;
use super::print::LinkError;
use super::read::{FormError, node_value};
use super::table::NodeTable;
use crate::model::{List, Value};

const PREV: usize = 0;
const NEXT: usize = 1;
const CHILD: usize = 2;

/// One level of a list. It is never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// The position of its parent in the level above. The first level has 0.
    pub parent: usize,
    pub values: Vec<i64>,
}

pub fn read_levels(items: &List) -> Result<Vec<Level>, FormError> {
    let mut levels: Vec<Level> = Vec::new();
    let mut nulls = 0;
    for (position, item) in items.iter().enumerate() {
        if *item == Value::Null {
            nulls += 1;
            continue;
        }
        let value = node_value(&item, position)?;
        match levels.last_mut() {
            Some(level) if nulls == 0 => level.values.push(value),
            None if nulls == 0 => levels.push(Level { parent: 0, values: vec![value] }),
            Some(above) if nulls <= above.values.len() => {
                levels.push(Level { parent: nulls - 1, values: vec![value] });
            }
            _ => return Err(FormError::NoParent { position }),
        }
        nulls = 0;
    }
    Ok(levels)
}

pub fn print_levels(levels: &[Level]) -> Value {
    let mut items = Vec::new();
    for level in levels {
        if !items.is_empty() {
            items.resize(items.len() + 1 + level.parent, Value::Null);
        }
        items.extend(level.values.iter().copied().map(Value::Int));
    }
    Value::list(items)
}

impl NodeTable {
    /// Adds the nodes level by level.
    pub fn add_levels(&mut self, levels: &[Level]) {
        let mut start_above = None;
        for level in levels {
            let start = self.nodes.len();
            for &value in &level.values {
                let index = self.push(value, NodeKind::Multilevel.links().len());
                if index > start {
                    self.nodes[index - 1].links[NEXT] = Some(index);
                    self.nodes[index].links[PREV] = Some(index - 1);
                }
            }
            if let Some(above) = start_above.replace(start) {
                self.nodes[above + level.parent].links[CHILD] = Some(start);
            }
        }
    }

    /// The levels that start at `root`, if their links are all right.
    pub fn levels(&self, root: Option<usize>) -> Result<Vec<Level>, LinkError> {
        let mut levels = Vec::new();
        let mut seen = HashSet::new();
        let (mut start, mut parent) = (root, 0);
        while let Some(first) = start.take() {
            let order = self.list_order(NodeKind::Multilevel, first)?;
            seen.extend(order.iter().copied());
            levels
                .push(Level { parent, values: order.iter().map(|&index| self.nodes[index].value).collect() });
            for (position, &index) in order.iter().enumerate() {
                let Some(child) = self.nodes[index].links[CHILD] else { continue };
                if seen.contains(&child) || start.is_some() {
                    return Err(self.wrong_link(NodeKind::Multilevel, index, CHILD, None));
                }
                (start, parent) = (Some(child), position);
            }
        }
        Ok(levels)
    }
}
