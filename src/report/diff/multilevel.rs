//! Writes a multilevel list as one chain, with each lower level in parentheses after its parent.

use crate::model::nodes::NodeTable;
use crate::model::{NodeKind, Value};

/// One item for each node, in the order of the text. A node beside a parenthesis is a string that includes it.
pub fn nested_items(list: &Value) -> Option<Vec<Value>> {
    let table = NodeTable::from_value(NodeKind::Multilevel, list).ok()?;
    let levels = table.levels(table.root()).ok()?;
    let mut texts: Vec<String> = Vec::new();
    // For each level that is open, the values after the parent of the next.
    let mut rests = Vec::new();
    for (depth, level) in levels.iter().enumerate() {
        let split = levels.get(depth + 1).map_or(level.values.len(), |below| below.parent + 1);
        let (start, rest) = level.values.split_at(split);
        let first = texts.len();
        texts.extend(start.iter().map(i64::to_string));
        if depth > 0 {
            texts[first].insert_str(0, "(child: ");
        }
        rests.push(rest);
    }
    while let Some(rest) = rests.pop() {
        texts.extend(rest.iter().map(i64::to_string));
        if !rests.is_empty() {
            texts.last_mut()?.push(')');
        }
    }
    Some(texts.into_iter().map(|text| text.parse().map_or(Value::Str(text), Value::Int)).collect())
}

pub fn item_text(item: &Value) -> String {
    match item {
        Value::Str(text) => text.clone(),
        _ => item.to_string(),
    }
}
