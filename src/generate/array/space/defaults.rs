//! Decides what the constraints leave open, and applies the limits of the types and of `--max-len`.

use super::Space;
use crate::constraints::rule::{Expr, Op, Path, Relation, Step, Term, Test};
use crate::generate::array::domain::Kind;
use crate::generate::array::interval::Interval;
use crate::generate::array::solver::{self, Condition, Formula, QuantityId};
use crate::generate::engine::{GeneratorOptions, MAX_VALUES};
use crate::model::{Problem, Type, Value};

/// A bound beyond this came from no line. It is what remains of infinity after some arithmetic.
const UNBOUNDED: i128 = 1 << 70;
const LOWEST_WIDENED_ELEMENT: i128 = -20;
/// An argument with one of these in its name is a board.
const BOARD_WORDS: [&str; 7] = ["board", "grid", "mat", "maze", "map", "field", "image"];

impl Space {
    /// `None` if no values are left.
    pub(super) fn apply_defaults_and_limits(&mut self, options: &GeneratorOptions) -> Option<()> {
        let has_empty_range = self.ranges.iter().any(|range| range.is_empty());
        if has_empty_range || !solver::propagate(&self.conditions, &mut self.ranges) {
            return None;
        }
        let lengths: Vec<QuantityId> = self.lengths().collect();
        for &length in &lengths {
            // A list is empty only where a line allows it.
            if !self.has_stated_minimum(length) {
                self.restrict(length, Interval::at_least(1));
            }
        }
        let values = (0..self.quantities.len()).filter(|quantity| !lengths.contains(quantity));
        for quantity in lengths.iter().copied().chain(values) {
            self.bound_open_ends(quantity, options);
            self.restrict(quantity, self.quantities[quantity].kind.limits()).then_some(())?;
        }
        for &length in &lengths {
            self.restrict(length, Interval::at_most(self.max_len as i128)).then_some(())?;
        }
        let mut conditions = std::mem::take(&mut self.conditions);
        for condition in &mut conditions {
            self.count_listed_choices(&mut condition.right)?;
        }
        conditions.push(self.total_size_limit());
        self.conditions = conditions;
        solver::propagate(&self.conditions, &mut self.ranges).then_some(())
    }

    /// Whether a line gives a constant lower bound to a length, or to something that it is equal to.
    fn has_stated_minimum(&self, length: QuantityId) -> bool {
        let mut bounded = self.conditions.iter().filter_map(|condition| match condition {
            Condition { left: Formula::Constant(_), right: Formula::Quantity(quantity), .. } => {
                Some(*quantity)
            }
            _ => None,
        });
        let is_equated = |other: QuantityId| {
            self.conditions.iter().any(|condition| {
                let is_equation = condition.relation == Relation::Equal && condition.left != condition.right;
                is_equation && condition.mentions(length) && condition.mentions(other)
            })
        };
        bounded.any(|quantity| quantity == length || is_equated(quantity))
    }

    /// Gives each open end of a range a default bound, unless that contradicts the other lines.
    fn bound_open_ends(&mut self, quantity: QuantityId, options: &GeneratorOptions) {
        let range = self.ranges[quantity];
        let (is_open_below, is_open_above) = (range.low < -UNBOUNDED, range.high > UNBOUNDED);
        if !is_open_below && !is_open_above {
            return;
        }
        let default = self.default_range(quantity, options);
        let span = default.high - default.low;
        let low = if range.high > default.low { default.low } else { range.high - span };
        let high = if range.low < default.high { default.high } else { range.low + span };
        let low = if is_open_below { low } else { range.low };
        let high = if is_open_above { high } else { range.high };
        self.restrict(quantity, Interval::new(low, high));
    }

    /// The default range of a quantity's kind, widened to hold the examples.
    fn default_range(&self, quantity: QuantityId, options: &GeneratorOptions) -> Interval {
        let super::Quantity { term, kind, .. } = &self.quantities[quantity];
        let mut range = kind.default_range();
        if options.widens_defaults {
            let is_element_of_flat_list = term.path().steps.len() == 1;
            match kind {
                Kind::Int | Kind::Long if is_element_of_flat_list => range.low = LOWEST_WIDENED_ELEMENT,
                Kind::Char => {
                    for &character in options.literals.characters.iter().filter(|c| c.is_ascii()) {
                        range = range.union(Interval::point(character as i128));
                    }
                }
                _ => {}
            }
        }
        for example in &options.examples {
            term.path().for_each(example, |value, _| {
                if let Some(number) = term.measure(value) {
                    range = range.union(Interval::point(kind.round(number).down));
                }
            });
        }
        range
    }

    /// A range overstates how many values a listed set has, so those are counted once, here.
    fn count_listed_choices(&self, formula: &mut Formula) -> Option<()> {
        match formula {
            Formula::Choices(quantity) if self.quantities[*quantity].set.is_some() => {
                *formula = Formula::Constant(self.domain(*quantity, &self.ranges)?.count());
            }
            Formula::Binary(_, left, right) => {
                self.count_listed_choices(left)?;
                self.count_listed_choices(right)?;
            }
            _ => {}
        }
        Some(())
    }

    fn total_size_limit(&self) -> Condition {
        // An empty list takes memory too, so each length counts as at least 1.
        let at_least_one =
            |&length: &QuantityId| Formula::binary(Op::Max, Formula::Quantity(length), Formula::Constant(1));
        let mut total = Formula::Constant(0);
        for layout in &self.layouts {
            total =
                Formula::binary(Op::Add, total, Formula::product(layout.lengths.iter().map(at_least_one)));
        }
        Condition::new(total, Relation::AtMost, Formula::Constant(MAX_VALUES as i128))
    }

    /// Whether to give the rows of an argument different lengths.
    ///
    /// Statements often do not say that a board is rectangular, and equal rows are valid either way. So
    /// rows differ only where there is a sign that they may, and no sign that they may not.
    pub(super) fn is_ragged(
        &self,
        problem: &Problem,
        tests: &[Test],
        argument: usize,
        examples: &[Vec<Value>],
    ) -> bool {
        let [_, .., row_length] = self.layouts[argument].lengths[..] else { return false };
        let signature = problem.signature();
        let rows = self.path(row_length);
        let name = signature.params[argument].name.to_lowercase();
        let is_board = BOARD_WORDS.iter().any(|word| name.contains(word))
            || (problem.mark.is_some() && signature.board() == Some(argument));
        let holds_words = *rows.ty(signature) == Type::Str;
        let may_differ = examples.iter().any(|example| has_uneven_rows(rows, example))
            || (!is_board && (holds_words || tests.iter().any(|test| sums_lengths(test, argument))));

        let names_first_row = tests.iter().flat_map(Test::terms).any(|term| match term {
            Term::Length(path) => path.argument == argument && path.steps.contains(&Step::At(0)),
            _ => false,
        });
        let is_tied = self.conditions.iter().any(|condition| match condition.relation {
            Relation::Less | Relation::AtMost => {
                let is_needed = condition.right.mentions(row_length) && !condition.left.is_constant();
                is_needed && !matches!(condition.right, Formula::Binary(Op::Power, ..))
            }
            Relation::Equal | Relation::Unequal => condition.mentions(row_length),
        });
        may_differ && !names_first_row && !is_tied && self.quantities[row_length].set.is_none()
    }
}

pub fn has_uneven_rows(rows: &Path, input: &[Value]) -> bool {
    let mut first = None;
    rows.find(input, |row, _| *first.get_or_insert(row.length()) != row.length()).is_some()
}

/// Whether a test bounds the total length of an argument's rows.
fn sums_lengths(test: &Test, argument: usize) -> bool {
    let Test::Compare(compare) = test else { return false };
    matches!(&compare.left.expr, Expr::Sum(Term::Length(path)) if path.argument == argument)
}
