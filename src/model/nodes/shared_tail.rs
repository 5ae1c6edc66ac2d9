//! Two linked lists that end in the same nodes. A case writes both in full, and counts the nodes that they share.

use crate::model::Value;

/// Where the shared nodes start in each list, if both lists end in the same `count` values.
pub fn shared_tail_starts(first: &Value, second: &Value, count: &Value) -> Option<[usize; 2]> {
    let (first, second) = (first.as_list()?, second.as_list()?);
    let count = usize::try_from(count.as_int()?).ok()?;
    let starts = [first.len().checked_sub(count)?, second.len().checked_sub(count)?];
    first.iter().skip(starts[0]).eq(second.iter().skip(starts[1])).then_some(starts)
}
