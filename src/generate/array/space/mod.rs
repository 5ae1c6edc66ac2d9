//! The constraints as ranges: one quantity for each length and each sort of value, and the conditions
//! between them.
//!
//! A quantity stands for every place that its term names, so the ranges only guide generation. What they
//! cannot express, such as `a[i] != a[i + 1]`, is repaired afterwards.

mod defaults;
mod translate;

use super::domain::{Domain, Kind};
use super::interval::Interval;
use super::solver::{self, Condition, Formula, QuantityId};
use crate::constraints::rule::{Path, Set, Step, Term, Test};
use crate::generate::engine::{GeneratorOptions, MAX_VALUES};
use crate::model::{Mark, Problem, Signature};
pub use defaults::has_uneven_rows;

#[derive(Clone, Debug)]
pub struct Quantity {
    pub term: Term,
    pub kind: Kind,
    /// The values that a line lists for it.
    pub set: Option<Set>,
}

/// The quantities of one argument.
#[derive(Clone, Debug)]
pub struct Layout {
    /// One for each depth, outermost first. A scalar argument has none.
    pub lengths: Vec<QuantityId>,
    /// Stands for all of its scalars.
    pub values: QuantityId,
    /// Scalars that have rules of their own, such as `operations[i][0]`.
    pub columns: Vec<QuantityId>,
    /// Whether the innermost lists may differ in length.
    pub is_ragged: bool,
}

#[derive(Clone, Debug)]
pub struct Space {
    pub quantities: Vec<Quantity>,
    /// One for each argument.
    pub layouts: Vec<Layout>,
    /// One for each quantity.
    pub ranges: Vec<Interval>,
    pub conditions: Vec<Condition>,
    /// No list or string is longer than this.
    pub max_len: usize,
}

impl Layout {
    pub fn depth(&self) -> usize {
        self.lengths.len()
    }

    pub fn is_scalar(&self) -> bool {
        self.lengths.is_empty()
    }
}

impl Space {
    /// `None` if the tests contradict each other or the limits.
    pub fn new(problem: &Problem, tests: &[Test], options: &GeneratorOptions) -> Option<Self> {
        let mut space = Space {
            quantities: Vec::new(),
            layouts: Vec::new(),
            ranges: Vec::new(),
            conditions: Vec::new(),
            max_len: options.max_len.unwrap_or(MAX_VALUES),
        };
        for argument in 0..problem.signature().params.len() {
            space.declare_argument(argument, problem.signature(), tests);
        }
        for test in tests {
            space.add_test(test);
        }
        space.keep_mark_on_board(problem);
        for argument in 0..space.layouts.len() {
            space.layouts[argument].is_ragged = space.is_ragged(problem, tests, argument, &options.examples);
        }
        space.apply_defaults_and_limits(options)?;
        // Conditions that can no longer fail would only slow down each input.
        let ranges = &space.ranges;
        space
            .conditions
            .retain(|condition| condition.right.counts_choices() || !condition.always_holds(ranges));
        Some(space)
    }

    fn declare_argument(&mut self, argument: usize, signature: &Signature, tests: &[Test]) {
        let kind = Kind::of(&signature.params[argument].ty);
        let scalars = Path::of(argument).leaves(signature);
        let depth = scalars.steps.len();
        let lengths =
            (0..depth).map(|depth| self.declare(Term::Length(scalars.prefix(depth)), Kind::Length)).collect();
        let values = self.declare(Term::Value(scalars), kind);
        let mut columns = Vec::new();
        for path in tests.iter().flat_map(value_paths) {
            let is_column = path.argument == argument && path.steps.len() == depth && path.is_fixed();
            let term = Term::Value(path.clone());
            if is_column && self.quantity(&term).is_none() {
                columns.push(self.declare(term, kind));
            }
        }
        self.layouts.push(Layout { lengths, values, columns, is_ragged: false });
    }

    fn declare(&mut self, term: Term, kind: Kind) -> QuantityId {
        self.quantities.push(Quantity { term, kind, set: None });
        self.ranges.push(if kind == Kind::Length { Interval::at_least(0) } else { Interval::ALL });
        self.quantities.len() - 1
    }

    /// The quantity that a term names. The first row's length stands for that of every row.
    pub fn quantity(&self, term: &Term) -> Option<QuantityId> {
        match term {
            Term::Length(path) if path.steps.iter().all(|step| *step == Step::At(0)) => {
                self.layouts.get(path.argument)?.lengths.get(path.steps.len()).copied()
            }
            _ => self.quantities.iter().position(|quantity| quantity.term == *term),
        }
    }

    /// The quantity that best describes the scalars at a path: a column's if one covers it.
    pub fn values_at(&self, path: &Path) -> QuantityId {
        let layout = &self.layouts[path.argument];
        let mut columns = layout.columns.iter().copied();
        let same = columns.clone().find(|&column| self.path(column) == path);
        same.or_else(|| columns.find(|&column| self.path(column).covers(path))).unwrap_or(layout.values)
    }

    pub fn path(&self, quantity: QuantityId) -> &Path {
        self.quantities[quantity].term.path()
    }

    /// The kind of an argument's scalars.
    pub fn kind_of(&self, argument: usize) -> Kind {
        self.quantities[self.layouts[argument].values].kind
    }

    /// The values that a quantity may take within `ranges`.
    pub fn domain(&self, quantity: QuantityId, ranges: &[Interval]) -> Option<Domain> {
        let Quantity { kind, set, .. } = &self.quantities[quantity];
        Domain::new(*kind, ranges[quantity], set.as_ref())
    }

    /// The lengths of all the arguments, at every depth.
    pub fn lengths(&self) -> impl Iterator<Item = QuantityId> {
        self.layouts.iter().flat_map(|layout| &layout.lengths).copied()
    }

    /// The number of scalars in an argument.
    pub fn cell_count(&self, argument: usize) -> Formula {
        Formula::product(self.layouts[argument].lengths.iter().copied().map(Formula::Quantity))
    }

    fn restrict(&mut self, quantity: QuantityId, to: Interval) -> bool {
        solver::restrict(&self.conditions, &mut self.ranges, quantity, to)
    }
}

/// The paths of the values, not the lengths, that a test reads.
fn value_paths(test: &Test) -> Vec<&Path> {
    match test {
        Test::Distinct(series) => vec![&series.path],
        _ => test.terms().into_iter().filter(|term| matches!(term, Term::Value(_))).map(Term::path).collect(),
    }
}

/// The paths of the marked cell's row and column.
pub fn mark_paths(mark: Mark) -> [Path; 2] {
    let pair = |path: Path| [0, 1].map(|axis| path.clone().then(Step::At(axis)));
    match mark {
        Mark::Coordinates(row, col) => [Path::of(row), Path::of(col)],
        Mark::Pair(argument) => pair(Path::of(argument)),
        Mark::Step(argument) => pair(Path::every(argument, 1)),
    }
}
