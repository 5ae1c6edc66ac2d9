//! What every kind of input (arrays, graphs, trees, calls on a class) must provide to the generator.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;

use super::literals::Literals;
use crate::constraints::rule::Key;
use crate::model::Value;

/// The most scalars and characters that one generated input holds.
pub const MAX_VALUES: usize = 2_000_000;

#[derive(Clone, Debug, Default)]
pub struct GeneratorOptions {
    /// No list or string is longer than this.
    pub max_len: Option<usize>,
    /// The inputs of the problem's examples.
    pub examples: Vec<Vec<Value>>,
    /// The values that are written in the solutions.
    pub literals: Literals,
    /// Whether inputs keep what the examples have in common, because a line is not understood and nothing checks it.
    pub keeps_to_examples: bool,
    /// Whether, where no line gives a bound, lists may hold negative numbers, and strings the characters in `literals`.
    pub widens_defaults: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// From the smallest inputs at 0 to the largest at 1.
    Scale(f64),
    /// Every free length as near this as the constraints allow, filled with plain noise for a benchmark.
    Length(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Patterns chosen at random.
    Varied,
    /// The same, but keeping what all the examples have in common.
    LikeExamples,
    /// The style at this position of [`Engine::hard_styles`].
    Hard(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub size: Size,
    pub style: Style,
}

/// The time for shrinking has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

/// Says whether an input still fails. It answers `false` for one that is invalid or was offered before.
pub type Fails<'a> = dyn FnMut(&[Value]) -> Result<bool, OutOfTime> + 'a;

/// Makes, edits and shrinks the inputs of one problem. The caller checks each result against the
/// constraints, and asks again if it breaks one.
pub trait Engine: Send + Sync {
    /// One attempt at an input.
    fn generate(&self, request: Request, rng: &mut Rng) -> Option<Vec<Value>>;

    /// The names of the fixed styles that tend to make solutions slow, the most useful first.
    fn hard_styles(&self) -> Vec<String>;

    /// One attempt at a small edit of `base`, which may take a part of `other`.
    fn mutate(&self, base: &[Value], other: &[Value], rng: &mut Rng) -> Option<Vec<Value>>;

    /// One attempt at putting the same values in another order, which keeps most unknown promises.
    fn rearrange(&self, _base: &[Value], _rng: &mut Rng) -> Option<Vec<Value>> {
        None
    }

    /// One attempt at an input with up to `copies` copies of a part of `base`.
    fn enlarge(&self, _base: &[Value], _copies: usize, _rng: &mut Rng) -> Option<Vec<Value>> {
        None
    }

    /// Whether an input that has other numbers and characters than `base` keeps to what is assumed where the
    /// constraints say nothing.
    fn could_make(&self, _input: &[Value], _base: &[Value]) -> bool {
        false
    }

    /// The smallest input found that still fails. When time runs out, this is the best one so far.
    fn shrink(&self, input: Vec<Value>, fails: &mut Fails<'_>) -> Vec<Value>;

    /// Whether an input has all that the examples have in common.
    fn resembles_examples(&self, _input: &[Value]) -> bool {
        true
    }
}

/// A hash by which to recognise values that were seen before.
pub fn fingerprint(values: &[Value]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for value in values {
        Key(Cow::Borrowed(value)).hash(&mut hasher);
    }
    hasher.finish()
}
