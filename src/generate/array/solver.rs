//! Conditions between quantities, and narrowing the quantities' ranges until they agree with them.

use super::interval::Interval;
use crate::constraints::rule::{Op, Relation};

/// `a < b` together with `b < a` narrows the ranges by only one in each round, so rounds are limited.
/// A contradiction that is missed here is caught when the finished input is checked.
const MAX_ROUNDS: usize = 64;

/// A quantity's position in a list of ranges.
pub type QuantityId = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Constant(i128),
    Quantity(QuantityId),
    /// How many values a quantity can still take.
    Choices(QuantityId),
    Binary(Op, Box<Formula>, Box<Formula>),
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub left: Formula,
    pub relation: Relation,
    pub right: Formula,
}

impl Formula {
    pub fn binary(op: Op, left: Formula, right: Formula) -> Self {
        Formula::Binary(op, Box::new(left), Box::new(right))
    }

    pub fn product(factors: impl IntoIterator<Item = Formula>) -> Self {
        factors.into_iter().reduce(|a, b| Formula::binary(Op::Multiply, a, b)).unwrap_or(Formula::Constant(1))
    }

    pub fn is_constant(&self) -> bool {
        matches!(self, Formula::Constant(_))
    }

    pub fn mentions(&self, quantity: QuantityId) -> bool {
        match self {
            Formula::Constant(_) => false,
            Formula::Quantity(own) | Formula::Choices(own) => *own == quantity,
            Formula::Binary(_, left, right) => left.mentions(quantity) || right.mentions(quantity),
        }
    }

    pub fn counts_choices(&self) -> bool {
        match self {
            Formula::Constant(_) | Formula::Quantity(_) => false,
            Formula::Choices(_) => true,
            Formula::Binary(_, left, right) => left.counts_choices() || right.counts_choices(),
        }
    }

    /// Nearly every formula is a single quantity, and that case is inlined.
    #[inline]
    fn range(&self, ranges: &[Interval]) -> Interval {
        if let Formula::Quantity(quantity) = self { ranges[*quantity] } else { self.computed_range(ranges) }
    }

    fn computed_range(&self, ranges: &[Interval]) -> Interval {
        match self {
            Formula::Constant(n) => Interval::point(*n),
            Formula::Quantity(quantity) => ranges[*quantity],
            Formula::Choices(quantity) => Interval::new(0, ranges[*quantity].count()),
            Formula::Binary(op, left, right) => left.range(ranges).apply(*op, right.range(ranges)),
        }
    }

    /// Narrows the quantities so that the result can lie in `wanted`. Returns whether any range changed,
    /// or `None` if the result cannot lie there.
    fn narrow(&self, wanted: Interval, ranges: &mut [Interval]) -> Option<bool> {
        let before = self.range(ranges);
        let wanted = wanted.intersection(before);
        if wanted.is_empty() {
            return None;
        }
        match self {
            _ if wanted == before => Some(false),
            Formula::Constant(_) | Formula::Choices(_) => Some(false),
            Formula::Quantity(quantity) => {
                ranges[*quantity] = wanted;
                Some(true)
            }
            Formula::Binary(op, left, right) => {
                let (a, b) = wanted.operands(*op, left.range(ranges), right.range(ranges));
                Some(left.narrow(a, ranges)? | right.narrow(b, ranges)?)
            }
        }
    }
}

impl Condition {
    pub fn new(left: Formula, relation: Relation, right: Formula) -> Self {
        Condition { left, relation, right }
    }

    pub fn mentions(&self, quantity: QuantityId) -> bool {
        self.left.mentions(quantity) || self.right.mentions(quantity)
    }

    /// Whether it holds for all the values in the ranges.
    pub fn always_holds(&self, ranges: &[Interval]) -> bool {
        let (left, right) = (self.left.range(ranges), self.right.range(ranges));
        match self.relation {
            Relation::Less => left.high < right.low,
            Relation::AtMost => left.high <= right.low,
            Relation::Equal => left == right && left.single().is_some(),
            Relation::Unequal => left.intersection(right).is_empty(),
        }
    }

    fn narrow(&self, ranges: &mut [Interval]) -> Option<bool> {
        let (left, right) = (self.left.range(ranges), self.right.range(ranges));
        let is_settled = match self.relation {
            Relation::Less => left.high < right.high && left.low < right.low,
            Relation::AtMost => left.high <= right.high && left.low <= right.low,
            Relation::Equal => left == right,
            Relation::Unequal => false,
        };
        if is_settled && !left.is_empty() && !right.is_empty() {
            return Some(false);
        }
        let without = |range: Interval, other: Interval| match other.single() {
            Some(n) if n == range.low => Interval::at_least(n + 1),
            Some(n) if n == range.high => Interval::at_most(n - 1),
            _ => range,
        };
        let (left, right) = match self.relation {
            Relation::Less => (Interval::at_most(right.high - 1), Interval::at_least(left.low + 1)),
            Relation::AtMost => (Interval::at_most(right.high), Interval::at_least(left.low)),
            Relation::Equal => (right, left),
            Relation::Unequal => (without(left, right), without(right, left)),
        };
        Some(self.left.narrow(left, ranges)? | self.right.narrow(right, ranges)?)
    }
}

/// Narrows the ranges by the conditions. `false` means that no values satisfy them all.
pub fn propagate(conditions: &[Condition], ranges: &mut [Interval]) -> bool {
    for _ in 0..MAX_ROUNDS {
        let mut changed = false;
        for condition in conditions {
            let Some(narrowed) = condition.narrow(ranges) else { return false };
            changed |= narrowed;
        }
        if !changed {
            break;
        }
    }
    true
}

/// Restricts one quantity and narrows the others. If that is impossible, nothing changes.
pub fn restrict(
    conditions: &[Condition],
    ranges: &mut Vec<Interval>,
    quantity: QuantityId,
    to: Interval,
) -> bool {
    let to = to.intersection(ranges[quantity]);
    if to.is_empty() || to == ranges[quantity] {
        return !to.is_empty();
    }
    let mut trial = ranges.clone();
    trial[quantity] = to;
    let is_possible = propagate(conditions, &mut trial);
    if is_possible {
        *ranges = trial;
    }
    is_possible
}

/// Gives a quantity one value: `target`, or else a possible one near it.
pub fn fix_near(
    conditions: &[Condition],
    ranges: &mut Vec<Interval>,
    quantity: QuantityId,
    target: i128,
) -> Option<i128> {
    let range = ranges[quantity];
    let target = range.nearest(target);
    let distances = (0..16).chain((4..64).map(|power| 1 << power));
    for distance in distances.take_while(|distance| *distance < 2 * range.count()) {
        for value in [range.nearest(target - distance), range.nearest(target + distance)] {
            if restrict(conditions, ranges, quantity, Interval::point(value)) {
                return Some(value);
            }
        }
    }
    None
}
