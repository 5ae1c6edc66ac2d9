//! When two answers count as the same.

use std::cmp::Ordering;

use super::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Exact,
    /// The outer list is a multiset.
    Any,
    /// Every list is a multiset.
    AnyDeep,
}

impl Order {
    /// Each order beside its name in `problem.yaml`.
    pub const NAMES: [(&str, Order); 3] =
        [("exact", Order::Exact), ("any-order", Order::Any), ("any-order-deep", Order::AnyDeep)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub order: Order,
    /// For doubles: absolute, or relative to the expected value.
    pub tolerance: f64,
    /// An error that passes too, but does not grow with the expected value.
    pub absolute_tolerance: f64,
}

impl Default for Comparison {
    fn default() -> Self {
        Comparison { order: Order::Exact, tolerance: 1e-6, absolute_tolerance: 0.0 }
    }
}

impl Comparison {
    /// Whether `actual` is a right answer, given one right answer.
    pub fn accepts(&self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            _ if self.same(expected, actual) => true,
            (Value::List(expected), Value::List(actual)) if self.order != Order::Exact => {
                expected.len() == actual.len() && self.same_multiset(&expected.values(), &actual.values())
            }
            _ => false,
        }
    }

    /// Equality position by position, doubles within the tolerance.
    pub fn same(&self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::Int(a), Value::Int(b)) => a == b,
            (Value::Double(a), Value::Double(b)) => {
                let allowed = (self.tolerance * a.abs().max(1.0)).max(self.absolute_tolerance);
                a == b || (a.is_finite() && b.is_finite() && (a - b).abs() <= allowed)
            }
            (Value::List(a), Value::List(b)) => {
                if let (Some(a), Some(b)) = (a.as_ints(), b.as_ints()) {
                    return a == b;
                }
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| self.same(&a, &b))
            }
            _ => expected == actual,
        }
    }

    /// The value with its order-free lists sorted, so that two answers line up.
    pub fn canonical(&self, value: &Value) -> Value {
        match value {
            Value::List(items) if self.order != Order::Exact => Value::list(self.sorted(&items.values())),
            _ => value.clone(),
        }
    }

    fn for_elements(&self) -> Comparison {
        let order = if self.order == Order::AnyDeep { Order::AnyDeep } else { Order::Exact };
        Comparison { order, ..*self }
    }

    fn sorted(&self, items: &[Value]) -> Vec<Value> {
        let mut items: Vec<Value> = items.iter().map(|item| self.for_elements().canonical(item)).collect();
        items.sort_by(total_order);
        items
    }

    fn same_multiset(&self, expected: &[Value], actual: &[Value]) -> bool {
        let (expected, actual) = (self.sorted(expected), self.sorted(actual));
        if expected.iter().zip(&actual).all(|(a, b)| self.same(a, b)) {
            return true;
        }
        // Rounding can sort two lists of doubles differently, so those are paired off instead.
        expected.iter().any(|item| item.as_list().is_some() && has_double(item))
            && pair_off(expected.len(), |e, a| self.for_elements().accepts(&expected[e], &actual[a]))
    }
}

fn has_double(value: &Value) -> bool {
    matches!(value, Value::Double(_))
        || value.as_list().is_some_and(|items| items.iter().any(|item| has_double(&item)))
}

fn total_order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Double(a), Value::Double(b)) => a.total_cmp(b),
        (Value::List(a), Value::List(b)) => {
            let first_difference =
                a.iter().zip(b.iter()).map(|(a, b)| total_order(&a, &b)).find(|order| order.is_ne());
            first_difference.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => a.partial_cmp(b).unwrap_or(Ordering::Equal),
    }
}

/// Whether `n` expected items can each have an actual item of their own (bipartite matching).
fn pair_off(n: usize, fits: impl Fn(usize, usize) -> bool) -> bool {
    // Both sides are sorted, so most partners are at the same position.
    let mut owner: Vec<Option<usize>> = (0..n).map(|at| fits(at, at).then_some(at)).collect();
    let unpaired: Vec<usize> = (0..n).filter(|&at| owner[at].is_none()).collect();
    // Searching from the actual side too ends at once when an item fits nothing.
    if unpaired.iter().any(|&a| !(0..n).any(|e| fits(e, a))) {
        return false;
    }
    unpaired.into_iter().all(|start| {
        // Breadth first: each entry is an actual item, and the entry whose owner would move to it.
        let (mut reached, mut unseen) = (Vec::<(usize, Option<usize>)>::new(), (0..n).collect::<Vec<_>>());
        let (mut seeker, mut from) = (start, None);
        loop {
            reached.extend(unseen.extract_if(.., |a| fits(seeker, *a)).map(|a| (a, from)));
            let next = from.map_or(0, |from| from + 1);
            let Some(&(a, _)) = reached.get(next) else { return false };
            from = Some(next);
            match owner[a] {
                Some(other) => seeker = other,
                None => break,
            }
        }
        while let Some((a, earlier)) = from.map(|at| reached[at]) {
            owner[a] = earlier.map_or(Some(start), |at| owner[reached[at].0]);
            from = earlier;
        }
        true
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(rows: &[&[f64]]) -> Value {
        Value::List(
            rows.iter().map(|row| Value::List(row.iter().map(|&x| Value::Double(x)).collect())).collect(),
        )
    }

    fn with(order: Order) -> Comparison {
        Comparison { order, ..Comparison::default() }
    }

    #[test]
    fn only_deep_order_frees_inner_lists() {
        let (expected, turned) = (rows(&[&[1.0, 2.0], &[3.0]]), rows(&[&[3.0], &[2.0, 1.0]]));
        assert!(!with(Order::Any).accepts(&expected, &turned));
        assert!(with(Order::AnyDeep).accepts(&expected, &turned));
    }

    #[test]
    fn rounding_that_changes_the_sort_order_still_matches() {
        let expected = rows(&[&[0.3, 1.0], &[0.3, 2.0]]);
        assert!(with(Order::Any).accepts(&expected, &rows(&[&[0.1 + 0.2, 1.0], &[0.3, 2.0]])));
        assert!(!with(Order::Any).accepts(&expected, &rows(&[&[0.1 + 0.2, 1.0], &[0.3, 1.0]])));
    }

    #[test]
    fn pairing_moves_earlier_partners_and_copes_with_many_equal_items() {
        assert!(pair_off(4, |e, a| a == (e + 1) % 4 || (a == e && e < 3)));
        assert!(!pair_off(3, |e, a| (e == 0) != (a == 0)));
        let mut actual = vec![&[0.0, 0.0][..]; 20_000];
        let expected = rows(&actual);
        actual[0] = &[1.0, 0.0];
        assert!(!with(Order::Any).accepts(&expected, &rows(&actual)));
    }

    #[test]
    fn nan_matches_nothing_and_infinity_only_itself() {
        let same = |a, b| Comparison::default().same(&Value::Double(a), &Value::Double(b));
        assert!(!same(f64::NAN, f64::NAN));
        assert!(!same(f64::INFINITY, 1.0));
        assert!(same(f64::INFINITY, f64::INFINITY));
        assert!(same(1e12, 1e12 + 1.0));
    }
}
