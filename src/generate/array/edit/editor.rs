//! An input that is being edited, and the ways to pick and change its parts.

use std::ops::Range;

use fastrand::Rng;

use crate::generate::array::bounds::Bounds;
use crate::generate::array::domain::Domain;
use crate::generate::array::draft;
use crate::generate::array::model::InputModel;
use crate::generate::array::repair::Repairer;
use crate::model::Value;

pub struct Editor<'a> {
    pub model: &'a InputModel,
    pub draft: Vec<Value>,
    /// Another input, from which parts may be taken.
    pub other: &'a [Value],
    /// For the values of the draft as its lengths now are.
    pub bounds: Bounds<'a>,
    pub rng: &'a mut Rng,
}

/// One value of the draft, at any depth.
#[derive(Clone)]
pub struct Place {
    pub argument: usize,
    pub indices: Vec<usize>,
}

impl<'a> Editor<'a> {
    pub fn new(model: &'a InputModel, base: &[Value], other: &'a [Value], rng: &'a mut Rng) -> Option<Self> {
        let has_all_arguments = !base.is_empty() && base.len() == model.space.layouts.len();
        has_all_arguments.then(|| Editor {
            model,
            draft: draft::open(base),
            other,
            bounds: bounds(model, base),
            rng,
        })
    }

    /// The edited input, unless it cannot be repaired or has left bounds that `base` was within.
    pub fn finish(mut self, base: &[Value]) -> Option<Vec<Value>> {
        let (model, space) = (self.model, &self.model.space);
        let mut input = draft::close(&self.draft, &model.signature);
        if !model.allows(&input) {
            let bounds = model.bounds_of(&self.draft);
            Repairer { bounds: &bounds, rng: self.rng }.repair(&model.tests, &mut self.draft).ok()?;
            input = draft::close(&self.draft, &model.signature);
        }
        let is_short_enough = || input.iter().all(|value| value.longest() <= space.max_len);
        (Bounds::contains(space, &input)
            || (Bounds::leaves_no_other_range(space, &input, base) && is_short_enough()))
        .then_some(input)
    }

    /// To be called after a length has changed.
    pub fn update_bounds(&mut self) {
        self.bounds = bounds(self.model, &self.draft);
    }

    pub fn depth(&self, argument: usize) -> usize {
        self.model.space.layouts[argument].depth()
    }

    /// One of the arguments that `is_wanted` accepts. Larger ones are more likely.
    pub fn random_argument(&mut self, is_wanted: impl Fn(&Self, usize) -> bool) -> Option<usize> {
        let mut choices = Vec::new();
        for argument in (0..self.draft.len()).filter(|&argument| is_wanted(self, argument)) {
            choices.extend(std::iter::repeat_n(argument, 1 + self.depth(argument).min(2)));
        }
        self.rng.choice(choices)
    }

    pub fn random_list_argument(&mut self) -> Option<usize> {
        self.random_argument(|editor, argument| editor.depth(argument) > 0)
    }

    /// A place at a depth of an argument. The first and last elements are more likely than the others.
    pub fn random_place(&mut self, argument: usize, depth: usize) -> Option<Place> {
        let mut place = Place { argument, indices: Vec::with_capacity(depth) };
        for _ in 0..depth {
            let last = self.items(&place)?.len().checked_sub(1)?;
            place.indices.push(match self.rng.u8(..12) {
                0 => 0,
                1 => last,
                _ => self.rng.usize(..=last),
            });
        }
        Some(place)
    }

    pub fn random_scalar(&mut self, argument: usize) -> Option<Place> {
        self.random_place(argument, self.depth(argument))
    }

    /// One of the innermost lists of an argument.
    pub fn random_row(&mut self, argument: usize) -> Option<Place> {
        self.random_place(argument, self.depth(argument).checked_sub(1)?)
    }

    /// A part of a list that is not empty. It is usually short, and sometimes all of it.
    pub fn random_stretch(&mut self, length: usize) -> Option<Range<usize>> {
        let size = match self.rng.u8(..8) {
            _ if length == 0 => return None,
            0 => length,
            1..=3 => self.rng.usize(1..=length),
            _ => self.rng.usize(1..=length.min(2)),
        };
        let start = self.rng.usize(..=length - size);
        Some(start..start + size)
    }

    pub fn items(&mut self, list: &Place) -> Option<&mut Vec<Value>> {
        draft::items(draft::place(&mut self.draft[list.argument], &list.indices)?)
    }

    pub fn number(&mut self, place: &Place) -> Option<i64> {
        let kind = self.model.space.kind_of(place.argument);
        kind.number(draft::place(&mut self.draft[place.argument], &place.indices)?)
    }

    pub fn domain(&self, place: &Place) -> Option<Domain> {
        self.bounds.values(&draft::path_of(place.argument, &place.indices))
    }

    /// Sets a scalar to the allowed value that is nearest to `number`.
    pub fn set(&mut self, place: &Place, number: i128) -> Option<()> {
        let domain = self.domain(place)?;
        *draft::place(&mut self.draft[place.argument], &place.indices)? =
            domain.kind.value(domain.nearest(number));
        Some(())
    }
}

/// The scalars that are not counts stay free, so that they can be edited.
fn bounds<'a>(model: &'a InputModel, input: &[Value]) -> Bounds<'a> {
    Bounds::of_input(&model.space, input, |argument| model.geometry.is_count(argument))
}

impl Place {
    pub fn element(&self, index: usize) -> Place {
        Place { argument: self.argument, indices: [&self.indices[..], &[index]].concat() }
    }
}
