//! Turns claims into checks, with the help of what the other lines say.

use super::amount::Amount;
use super::claim::{Claim, Rules};
use super::indices;
use super::reader::Reader;
use crate::constraints::check::Check;
use crate::constraints::property::Property;
use crate::constraints::rule::{Compare, Expr, Path, Relation, Series, Set, Side, Step, Term, Test};

/// A bound is followed through at most this many others, as in `1 <= k <= n`.
const MAX_BOUND_DEPTH: usize = 3;

/// The checks of one line so far.
#[derive(Clone)]
pub struct Meaning<'a> {
    pub reader: &'a Reader,
    pub checks: Vec<Check>,
    /// Why the checks say less than the claims.
    pub doubt: Option<String>,
    /// Why a claim has no checks, if the user can do something about it.
    pub refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Lowest,
    Highest,
}

impl<'a> Meaning<'a> {
    pub fn new(reader: &'a Reader) -> Self {
        Meaning { reader, checks: Vec::new(), doubt: None, refusal: None }
    }

    /// Adds the checks of a claim, or changes nothing but `refusal`.
    pub fn add(&mut self, Claim { predicate, operands }: &Claim) -> Option<()> {
        let (count, doubt) = (self.checks.len(), self.doubt.clone());
        let result = match predicate.rules {
            Rules::Harmless => Some(()),
            Rules::Once(rules) => rules(self, operands),
            Rules::ForEachSubject(rules) => {
                operands.subjects().into_iter().try_for_each(|subject| rules(self, subject, operands))
            }
        };
        if result.is_none() {
            self.checks.truncate(count);
            self.doubt = doubt;
        }
        result
    }

    /// It always succeeds, so that rules can end with it.
    pub fn check(&mut self, check: Check) -> Option<()> {
        self.checks.push(check);
        Some(())
    }

    pub fn promise(&mut self, property: Property) -> Option<()> {
        self.check(Check::Property(property))
    }

    pub fn refuse<T>(&mut self, reason: impl Into<String>) -> Option<T> {
        self.refusal.get_or_insert_with(|| reason.into());
        None
    }

    pub fn member(&mut self, mut term: Term, set: Set) -> Option<()> {
        *term.path_mut() = indices::free(term.path())?;
        self.check(Check::Test(Test::Member(term, set)))
    }

    /// The values at a path differ, within each choice of its first `depth` indices.
    pub fn distinct(&mut self, path: &Path, depth: usize) -> Option<()> {
        self.check(Check::Test(Test::Distinct(self.series(path, depth)?)))
    }

    pub fn series(&self, path: &Path, depth: usize) -> Option<Series> {
        let path = indices::free(path).filter(|path| path.is_fixed() && path.steps.len() > depth)?;
        self.reader.ty(&path.prefix(path.steps.len() - 1)).element()?;
        Some(Series { path, depth })
    }

    /// Says that something has an amount, which may define a name.
    pub fn has_amount(&mut self, side: &Side, amount: &Amount) -> Option<()> {
        let Amount::Unknown(unknown) = amount else {
            return amount
                .comparisons(side)?
                .into_iter()
                .try_for_each(|(a, relation, b)| self.compare(a, relation, b));
        };
        let Expr::Term(Term::Length(_)) = side.expr else { return None };
        let defined = self.known().find_map(|check| match check {
            Check::Name(name, meaning) if *name == unknown.name => Some(meaning.clone()),
            _ => None,
        });
        let defined = defined.or_else(|| self.reader.defined(&unknown.name));
        let meaning = defined.clone().unwrap_or_else(|| unknown.solve(side.expr.clone()));
        if defined.is_none() {
            self.check(Check::Name(unknown.name.clone(), meaning.clone()))?;
        }
        let name = Side { expr: unknown.operand(meaning), text: unknown.name.clone() };
        self.compare(name, Relation::Equal, side.clone())
    }

    pub fn length_is(&mut self, list: &Path, relation: Relation, limit: Side) -> Option<()> {
        self.compare(self.reader.length_of(list)?, relation, limit)
    }

    pub fn length_is_at_least(&mut self, list: &Path, limit: Side) -> Option<()> {
        self.compare(limit, Relation::AtMost, self.reader.length_of(list)?)
    }

    /// The checks of this line and of the others.
    pub fn known(&self) -> impl Iterator<Item = &Check> {
        self.reader.checks().chain(&self.checks)
    }

    pub fn known_tests(&self) -> impl Iterator<Item = &Test> {
        self.known().filter_map(|check| if let Check::Test(test) = check { Some(test) } else { None })
    }

    /// Whether some line says anything about the length of these lists.
    pub fn knows_length(&self, lists: &Path) -> bool {
        self.known_tests().any(|test| test.terms().contains(&&Term::Length(lists.clone())))
    }

    /// The one length that the lines allow these lists.
    pub fn fixed_length(&self, lists: &Path) -> Option<i128> {
        let length = Expr::Term(Term::Length(lists.clone()));
        self.bound(&length, End::Lowest).filter(|&lowest| self.bound(&length, End::Highest) == Some(lowest))
    }

    /// Whether the lines show that these lists are longer than a pair.
    pub fn has_more_than_two(&self, lists: &Path) -> bool {
        let third = Term::Value(lists.clone().then(Step::At(2)));
        self.fixed_length(lists).is_some_and(|length| length > 2)
            || self.known_tests().any(|test| test.terms().contains(&&third))
    }

    /// The lowest or highest whole number that the lines allow, as far as a plain look at them shows.
    pub fn bound(&self, of: &Expr, end: End) -> Option<i128> {
        self.bound_within(of, end, MAX_BOUND_DEPTH)
    }

    fn bound_within(&self, of: &Expr, end: End, depth: usize) -> Option<i128> {
        let Expr::Term(term) = of else { return of.constant()?.int() };
        let depth = depth.checked_sub(1)?;
        let covers = |general: &Term| {
            std::mem::discriminant(general) == std::mem::discriminant(term)
                && general.path().covers(term.path())
        };
        let is_about = |side: &Side| matches!(&side.expr, Expr::Term(general) if covers(general));
        let bounds = self.known_tests().filter_map(|test| match test {
            Test::Member(general, set) if covers(general) && end == End::Lowest => {
                Some(set.ranges().first()?.0)
            }
            Test::Member(general, set) if covers(general) => Some(set.ranges().last()?.1),
            Test::Compare(Compare { left, relation, right, .. }) if *relation != Relation::Unequal => {
                let (own, other, step) =
                    if end == End::Lowest { (right, left, 1) } else { (left, right, -1) };
                let other = match relation {
                    _ if is_about(own) => other,
                    Relation::Equal if is_about(other) => own,
                    _ => return None,
                };
                let gap = if *relation == Relation::Less { step } else { 0 };
                Some(self.bound_within(&other.expr, end, depth)?.saturating_add(gap))
            }
            _ => None,
        });
        if end == End::Lowest { bounds.max() } else { bounds.min() }
    }

    /// Whether the check plainly follows from those that are known.
    pub fn already_says(&self, check: &Check) -> bool {
        let follows = match check {
            Check::Test(Test::Compare(Compare { left, relation, right, .. }))
                if *relation != Relation::Unequal =>
            {
                let is_below = |low: &Side, high: &Side, gap: i128| {
                    let ends = self.bound(&low.expr, End::Highest).zip(self.bound(&high.expr, End::Lowest));
                    (gap == 0 && low.expr == high.expr)
                        || ends.is_some_and(|(low, high)| low.saturating_add(gap) <= high)
                };
                is_below(left, right, (*relation == Relation::Less).into())
                    && (*relation != Relation::Equal || is_below(right, left, 0))
            }
            Check::Test(Test::Member(term, set)) => {
                let is_narrower = |test: &Test| matches!(test, Test::Member(own, known) if own == term && known.is_part_of(set));
                let value = Expr::Term(term.clone());
                let range = self.bound(&value, End::Lowest).zip(self.bound(&value, End::Highest));
                self.known_tests().any(is_narrower)
                    || range.is_some_and(|range| Set::of_ranges([range]).is_part_of(set))
            }
            _ => false,
        };
        follows || self.known().any(|known| known == check)
    }
}
