//! The values that each part of one input may take, once its sizes are known.

use fastrand::Rng;

use super::domain::Domain;
use super::draft;
use super::interval::Interval;
use super::solver::{self, QuantityId};
use super::space::Space;
use crate::constraints::rule::{Path, Step};
use crate::model::Value;

/// Means that numbers are not kept small.
pub const NO_NUMBER_LIMIT: i128 = 1 << 70;

pub struct Bounds<'a> {
    pub(super) space: &'a Space,
    /// The space's ranges, narrowed for this input.
    pub(super) ranges: Vec<Interval>,
    /// How far from the value nearest zero the numbers are drawn.
    pub(super) number_limit: i128,
}

impl<'a> Bounds<'a> {
    /// The bounds for a known input, given its lengths and those of its scalars that `is_fixed` accepts.
    pub(super) fn of_input(space: &'a Space, input: &[Value], is_fixed: impl Fn(usize) -> bool) -> Self {
        let mut known: Vec<(QuantityId, Interval)> = Vec::with_capacity(space.quantities.len());
        let mut fix = |quantity, value: i128| known.push((quantity, Interval::point(value)));
        for length in space.lengths() {
            let mut longest = None;
            space.path(length).for_each(input, |list, _| longest = longest.max(list.length()));
            if let Some(longest) = longest {
                fix(length, longest as i128);
            }
        }
        for (argument, layout) in space.layouts.iter().enumerate() {
            if layout.is_scalar()
                && is_fixed(argument)
                && let Some(number) = space.kind_of(argument).number(&input[argument])
            {
                fix(layout.values, number.into());
            }
        }
        // They usually fit together, and then one propagation is enough.
        let mut ranges = space.ranges.clone();
        for &(quantity, value) in &known {
            ranges[quantity] = ranges[quantity].intersection(value);
        }
        if ranges.iter().any(|range| range.is_empty()) || !solver::propagate(&space.conditions, &mut ranges) {
            ranges.clone_from(&space.ranges);
            for (quantity, value) in known {
                solver::restrict(&space.conditions, &mut ranges, quantity, value);
            }
        }
        Bounds { space, ranges, number_limit: NO_NUMBER_LIMIT }
    }

    /// The lengths that the lists at a depth of an argument may have, given the other arguments.
    pub fn length(&self, argument: usize, depth: usize) -> Interval {
        let space = self.space;
        let Some(&wanted) = space.layouts[argument].lengths.get(depth) else { return Interval::EMPTY };
        let mut ranges = space.ranges.clone();
        for (quantity, range) in self.ranges.iter().enumerate() {
            let is_size = quantity != wanted && space.lengths().any(|length| length == quantity);
            if is_size || space.layouts[space.path(quantity).argument].is_scalar() {
                solver::restrict(&space.conditions, &mut ranges, quantity, *range);
            }
        }
        ranges[wanted]
    }

    /// The values to draw for the scalars at a path, such as `edges[i][2]` or `s[i]`.
    pub fn values(&self, path: &Path) -> Option<Domain> {
        self.domain(self.space.values_at(path))
    }

    /// The values to draw for a quantity. At a small scale, these are only the small ones.
    pub(super) fn domain(&self, quantity: QuantityId) -> Option<Domain> {
        Some(self.whole_domain(quantity)?.limited_to(self.number_limit))
    }

    pub(super) fn whole_domain(&self, quantity: QuantityId) -> Option<Domain> {
        self.space.domain(quantity, &self.ranges)
    }

    /// The length that was chosen for a list, or for the longest of ragged rows.
    pub(super) fn chosen_length(&self, quantity: QuantityId) -> usize {
        self.ranges[quantity].low as usize
    }

    /// A random element, as a draft, for a list at `depth` of an argument.
    pub(super) fn new_element(&self, argument: usize, depth: usize, rng: &mut Rng) -> Option<Value> {
        let layout = &self.space.layouts[argument];
        let mut element = self.noise(&layout.lengths[depth + 1..], &self.domain(layout.values)?, rng);
        for &column in &layout.columns {
            let (outer, inner) = self.space.path(column).steps.split_at(depth + 1);
            if outer.iter().all(|step| *step == Step::Each) {
                let domain = self.domain(column)?;
                for place in draft::places(&mut element, inner) {
                    *place = domain.kind.value(domain.uniform(rng));
                }
            }
        }
        Some(element)
    }

    fn noise(&self, lengths: &[QuantityId], domain: &Domain, rng: &mut Rng) -> Value {
        let Some((&length, inner)) = lengths.split_first() else {
            return domain.kind.value(domain.uniform(rng));
        };
        Value::List((0..self.chosen_length(length)).map(|_| self.noise(inner, domain, rng)).collect())
    }

    /// Whether an input is one that generation could make: its lengths and values are in their ranges,
    /// and its rows are equal unless they may differ.
    pub(super) fn contains(space: &Space, input: &[Value]) -> bool {
        let bounds = Bounds::of_input(space, input, |_| true);
        (0..space.quantities.len()).all(|id| !bounds.is_outside(id, input, |n, range| !range.contains(n)))
    }

    /// Whether an edited input is below or above a range only where `base` is so too.
    pub(super) fn leaves_no_other_range(space: &Space, input: &[Value], base: &[Value]) -> bool {
        let [edited, original] = [input, base].map(|input| Bounds::of_input(space, input, |_| true));
        let sides: [fn(i128, Interval) -> bool; 2] = [|n, range| n < range.low, |n, range| n > range.high];
        (0..space.quantities.len()).all(|id| {
            sides
                .iter()
                .all(|side| !edited.is_outside(id, input, side) || original.is_outside(id, base, side))
        })
    }

    /// Whether one of a quantity's numbers in an input is outside its range, in the way that `test` tells.
    fn is_outside(&self, id: QuantityId, input: &[Value], test: impl Fn(i128, Interval) -> bool) -> bool {
        let (space, quantity) = (self.space, &self.space.quantities[id]);
        let layout = &space.layouts[quantity.term.path().argument];
        let is_free = layout.is_ragged && layout.lengths.last() == Some(&id);
        let range = if is_free { space.ranges[id] } else { self.ranges[id] };
        quantity.term.find(input, |number| test(quantity.kind.round(number).down, range)).is_some()
    }
}
