//! Visits the values that a path names.

use std::borrow::Cow;
use std::ops::ControlFlow::{self, Break, Continue};

use super::expr::{Number, Path, Step};
use crate::model::{List, Signature, Type, Value};

/// Enough for the characters of strings in the deepest list that a signature allows.
const MAX_STEPS: usize = 17;

impl Step {
    fn index(&self, depth: usize, input: &[Value], at: &[usize]) -> Option<usize> {
        match self {
            Step::Each => at.get(depth).copied(),
            Step::At(index) => Some(*index),
            Step::Computed(expr) => match expr.eval(input, at)? {
                Number::Int(index) => index.try_into().ok(),
                Number::Real(_) => None,
            },
        }
    }
}

impl Path {
    pub fn of(argument: usize) -> Self {
        Path { argument, steps: Vec::new() }
    }

    /// `argument[i][j]...`, to the given depth.
    pub fn every(argument: usize, depth: usize) -> Self {
        Path { argument, steps: vec![Step::Each; depth] }
    }

    pub fn then(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    pub fn prefix(&self, depth: usize) -> Self {
        Path { argument: self.argument, steps: self.steps[..depth].to_vec() }
    }

    /// The type of what it names. Steps past a scalar stay at that scalar.
    pub fn ty<'s>(&self, signature: &'s Signature) -> &'s Type {
        self.steps.iter().fold(&signature.params[self.argument].ty, |ty, _| ty.element().unwrap_or(ty))
    }

    /// The path to every scalar or character inside.
    pub fn leaves(mut self, signature: &Signature) -> Self {
        while self.ty(signature).element().is_some() {
            self.steps.push(Step::Each);
        }
        self
    }

    /// Whether it names the same places whatever the input holds.
    pub fn is_fixed(&self) -> bool {
        !self.steps.iter().any(|step| matches!(step, Step::Computed(_)))
    }

    /// Whether it names every place that `part` does.
    pub fn covers(&self, part: &Path) -> bool {
        let agrees = |(own, narrow): (&Step, &Step)| *own == Step::Each || own == narrow;
        (self.argument, self.steps.len()) == (part.argument, part.steps.len())
            && self.steps.iter().zip(&part.steps).all(agrees)
    }

    /// Whether what it names depends on an index.
    pub fn varies(&self) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Each => true,
            Step::At(_) => false,
            Step::Computed(expr) => expr.varies(),
        })
    }

    /// The index that each step takes, given those of the place being tested.
    pub fn indices(&self, input: &[Value], at: &[usize]) -> Option<Vec<usize>> {
        self.steps.iter().enumerate().map(|(depth, step)| step.index(depth, input, at)).collect()
    }

    pub fn get<'a>(&self, input: &'a [Value], at: &[usize]) -> Option<Cow<'a, Value>> {
        let mut value = Cow::Borrowed(input.get(self.argument)?);
        for (depth, step) in self.steps.iter().enumerate() {
            let index = step.index(depth, input, at)?;
            match value {
                Cow::Borrowed(Value::Str(text)) => {
                    return text.chars().nth(index).map(|c| Cow::Owned(Value::Char(c)));
                }
                Cow::Borrowed(Value::List(items)) => value = items.get(index)?,
                _ => return None,
            }
        }
        Some(value)
    }

    /// The indices of the first value that is as `wanted`.
    pub fn find(
        &self,
        input: &[Value],
        mut wanted: impl FnMut(&Value, &[usize]) -> bool,
    ) -> Option<Vec<usize>> {
        self.walk(input, |value, at| if wanted(&value, at) { Break(at.to_vec()) } else { Continue(()) })
    }

    /// Like [`find`](Self::find) for numbers and characters, but with one tight loop a row.
    pub fn find_number(&self, input: &[Value], wanted: impl Fn(Number) -> bool) -> Option<Vec<usize>> {
        let is_wanted = |value: &Value| match value {
            // Testing for the usual case first avoids a jump table.
            Value::Int(n) => wanted(Number::Int((*n).into())),
            _ => Number::of(value).is_some_and(&wanted),
        };
        let [rows @ .., Step::Each] = &self.steps[..] else {
            return self.find(input, |value, _| is_wanted(value));
        };
        self.walk_to(rows.len(), input, |row, at| {
            let found = match &*row {
                Value::Str(text) => text.chars().position(|c| wanted(Number::Int(u32::from(c).into()))),
                Value::List(items) => match items.as_ints() {
                    Some(numbers) => numbers.iter().position(|&n| wanted(Number::Int(n.into()))),
                    None => items.values().iter().position(is_wanted),
                },
                _ => None,
            };
            found.map_or(Continue(()), |index| Break([at, &[index]].concat()))
        })
    }

    /// Whether it names whole rows of packed integers, which all lie from `low` to `high`.
    /// The answer is false for a number of more than 62 bits, even if it lies there.
    pub fn has_packed_rows_within(&self, input: &[Value], low: i128, high: i128) -> bool {
        const LARGEST: i128 = (1 << 62) - 1;
        let [rows @ .., Step::Each] = &self.steps[..] else { return false };
        let (Ok(low), Ok(high)) = (i64::try_from(low.max(-LARGEST)), i64::try_from(high.min(LARGEST))) else {
            return false;
        };
        // One of the two differences is negative for a number outside. Without branches, this is vectorised.
        let is_within = |numbers: &[i64]| {
            numbers.iter().fold(0, |signs, n| signs | n.wrapping_sub(low) | high.wrapping_sub(*n)) >= 0
        };
        let visit = |row: Cow<'_, Value>, _: &[usize]| match row.as_list().and_then(List::as_ints) {
            Some(numbers) if is_within(numbers) => Continue(()),
            _ => Break(()),
        };
        low <= high && self.walk_to(rows.len(), input, visit).is_none()
    }

    pub fn for_each(&self, input: &[Value], mut visit: impl FnMut(&Value, &[usize])) {
        self.walk(input, |value, at| {
            visit(&value, at);
            Continue::<()>(())
        });
    }

    /// Visits every value that it names, in reading order, until the visitor breaks off.
    pub fn walk<'a, B>(
        &self,
        input: &'a [Value],
        visit: impl FnMut(Cow<'a, Value>, &[usize]) -> ControlFlow<B>,
    ) -> Option<B> {
        self.walk_to(self.steps.len(), input, visit)
    }

    fn walk_to<'a, B>(
        &self,
        depth: usize,
        input: &'a [Value],
        mut visit: impl FnMut(Cow<'a, Value>, &[usize]) -> ControlFlow<B>,
    ) -> Option<B> {
        let mut at = [0; MAX_STEPS];
        let at = at.get_mut(..depth)?;
        self.descend(input, input.get(self.argument)?, 0, at, &mut visit).break_value()
    }

    fn descend<'a, B>(
        &self,
        input: &[Value],
        value: &'a Value,
        depth: usize,
        at: &mut [usize],
        visit: &mut impl FnMut(Cow<'a, Value>, &[usize]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (first, count) = match self.steps[..at.len()].get(depth) {
            None => return visit(Cow::Borrowed(value), at),
            Some(Step::Each) => (0, usize::MAX),
            Some(step) => step.index(depth, input, at).map_or((0, 0), |index| (index, 1)),
        };
        match value {
            Value::Str(text) => {
                for (index, c) in text.chars().enumerate().skip(first).take(count) {
                    at[depth] = index;
                    visit(Cow::Owned(Value::Char(c)), at)?;
                }
            }
            Value::List(items) => {
                let last = depth + 1 == at.len();
                for index in (first..items.len()).take(count) {
                    let Some(item) = items.get(index) else { break };
                    at[depth] = index;
                    if last {
                        visit(item, at)?;
                    } else if let Cow::Borrowed(item) = item {
                        self.descend(input, item, depth + 1, at, visit)?;
                    }
                }
            }
            _ => {}
        }
        Continue(())
    }
}
