//! Valid inputs for a problem, from its constraints or from its `generator` file.

use super::context::ignore_faults;
use super::evaluator::Evaluator;
use super::evidence::is_trusted;
use super::helper::HelperProgram;
use crate::generate::{Generator, GeneratorOptions, MAX_VALUES, size_for_scale};
use crate::model::{Author, Case, CaseOrigin, Diagnostic, Source, Value, input_size};
use crate::worker::Halt;

/// How often an input is drawn again when the validator refuses it.
const ATTEMPTS: u64 = 12;
/// The largest `size` for a generator file, when the constraints do not tell.
const DEFAULT_SIZE: usize = 100;
/// New inputs are modelled on at most this many stored ones, each of at most `MAX_EXAMPLE_SIZE` values.
const MAX_EXAMPLES: usize = 200;
const MAX_EXAMPLE_SIZE: usize = 3000;

/// Opens the stored cases, which come in batches.
pub type StoredCases<'a> = &'a (dyn Fn() -> Box<dyn Iterator<Item = Vec<Case>> + Send + 'a> + Sync);

/// The stored cases that new inputs may be modelled on: the small ones that are certainly allowed.
pub fn small_cases(evaluator: &Evaluator<'_>, stored: StoredCases<'_>) -> Result<Vec<Case>, Halt> {
    let is_usable =
        |case: &Case| !case.unchecked && case.doubt.is_none() && input_size(&case.input) <= MAX_EXAMPLE_SIZE;
    let with_trusted_answer = |case: Case| match case.source {
        Some(Source::Witness(_)) => Case { expected: None, ..case },
        _ => case,
    };
    let cases = stored().flatten().filter(is_usable).take(MAX_EXAMPLES).map(with_trusted_answer);
    let cases: Vec<Case> = cases.collect();
    // A validator that fails is reported with the first input that is judged.
    Ok(ignore_faults(evaluator.without_refused(cases.clone()).map(Some))?.unwrap_or(cases))
}

/// The inputs that show what a problem's inputs look like. What `stress` saved says nothing new about that.
pub fn example_inputs(cases: &[Case]) -> Vec<Vec<Value>> {
    cases.iter().filter(|case| case.origin != CaseOrigin::Found).map(|case| case.input.clone()).collect()
}

/// An input to make. A scale runs from 0, the smallest, to 1, the largest.
#[derive(Clone, Copy)]
pub enum Request<'a> {
    Random {
        index: u64,
        scale: f64,
    },
    /// One that also keeps what the examples have in common.
    LikeExamples {
        index: u64,
        scale: f64,
    },
    /// The values of `base` in another order, which keeps most promises that a statement can make.
    Rearranged {
        index: u64,
        base: &'a [Value],
    },
    /// A small edit of `base`, which may take parts of `other`.
    Mutation {
        index: u64,
        base: &'a [Value],
        other: &'a [Value],
    },
    /// An edit of `base` that may make two numbers equal, which the solution compared.
    Steered {
        index: u64,
        base: &'a [Value],
        sides: [i64; 2],
    },
    /// An input of at most `size` values that repeats a part of `base`.
    Enlarged {
        index: u64,
        base: &'a [Value],
        size: usize,
    },
    /// One of the styles that tend to be slow, such as all equal or descending.
    Hard {
        style: usize,
        scale: f64,
    },
    /// Plain noise, with every length as near `length` as is allowed.
    Sized {
        index: u64,
        length: usize,
    },
}

pub struct Inputs<'a> {
    evaluator: &'a Evaluator<'a>,
    /// With a generator file, this is absent if the constraints alone give no input.
    pub generator: Option<Generator<'a>>,
    /// The `size` that gives the largest inputs of a generator file.
    largest_size: usize,
}

impl<'a> Inputs<'a> {
    pub fn new(evaluator: &'a Evaluator<'a>, options: &GeneratorOptions) -> Result<Self, Halt> {
        let options = &GeneratorOptions {
            keeps_to_examples: evaluator.unenforced_promises().is_some() && evaluator.validator.is_none(),
            // Nothing says what the values are like, and an input that the earlier version cannot take is left out.
            widens_defaults: evaluator.earlier_version().is_some() && options.examples.is_empty(),
            ..options.clone()
        };
        let generator = match Generator::new(evaluator.problem, evaluator.plan.constraints, options) {
            Ok(generator) => Some(generator),
            Err(_) if evaluator.generator.is_some() => None,
            Err(fault) => {
                return Err(fault.in_file(format!("cases/{}/problem.yaml", evaluator.problem.name)).into());
            }
        };
        let mut inputs =
            Inputs { evaluator, generator, largest_size: options.max_len.unwrap_or(DEFAULT_SIZE) };
        if evaluator.generator.is_some()
            && let longest @ 1.. = inputs.longest_allowed()
        {
            inputs.largest_size = longest;
        }
        Ok(inputs)
    }

    /// The greatest length in the largest inputs, or 0 if they have no lists or strings.
    pub fn longest_allowed(&self) -> usize {
        let largest = self.generator.as_ref().and_then(|generator| generator.sized(0, MAX_VALUES));
        largest.map_or(0, |input| longest(&input))
    }

    /// Whether an edited input can be known to be allowed. A generator file may follow rules that nothing checks.
    pub fn can_edit(&self) -> bool {
        let problem = self.evaluator.problem;
        self.generator.is_some() && (!is_trusted(&problem.generator) || is_trusted(&problem.validator))
    }

    /// The names of the hard styles. A generator file has no styles, so it is just asked a few times.
    pub fn hard_styles(&self) -> Vec<String> {
        match &self.generator {
            Some(generator) if !is_trusted(&self.evaluator.problem.generator) => (0..generator.hard_styles())
                .map(|style| generator.hard_style_name(style).to_string())
                .collect(),
            _ => vec!["from the generator".to_owned(); 3],
        }
    }

    /// For each request, a valid input if one was found. It depends only on the seed and the request.
    pub fn draw(&self, seed: u64, requests: &[Request<'_>]) -> Result<Vec<Option<Vec<Value>>>, Halt> {
        let mut drawn = vec![None; requests.len()];
        let mut open: Vec<usize> = (0..requests.len()).collect();
        let attempts = if self.evaluator.problem.validator.is_some() || self.evaluator.generator.is_some() {
            ATTEMPTS
        } else {
            1
        };
        for attempt in 0..attempts {
            self.evaluator.judge.launcher.check_stop()?;
            let seed = seed ^ attempt.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let made =
                self.make(seed, open.iter().map(|&position| requests[position]).collect(), attempt > 0)?;
            let made: Vec<(usize, Vec<Value>)> =
                open.iter().zip(made).filter_map(|(&position, input)| Some((position, input?))).collect();
            let verdicts =
                self.evaluator.validate(&made.iter().map(|(_, input)| &input[..]).collect::<Vec<_>>())?;
            for ((position, input), is_valid) in made.into_iter().zip(verdicts) {
                drawn[position] = is_valid.then_some(input);
            }
            open.retain(|&position| drawn[position].is_none());
            if open.is_empty() {
                break;
            }
        }
        Ok(drawn)
    }

    pub fn draw_one(&self, seed: u64, request: Request<'_>) -> Result<Option<Vec<Value>>, Halt> {
        Ok(self.draw(seed, &[request])?.pop().flatten())
    }

    /// The error to report when no request gave an input.
    pub fn no_valid_input_error(&self) -> Diagnostic {
        match &self.evaluator.generator {
            Some(file) => Diagnostic::new(
                "every input that it makes breaks the constraints or is refused by the validator",
            )
            .in_file(&file.solution.id)
            .help("keep its lengths and values within the constraints, whatever `size` is"),
            None => {
                Diagnostic::new(format!("no input generated for {} was valid", self.evaluator.problem.name))
                    .help("add a `generator` file that makes inputs which the validator allows")
            }
        }
    }

    /// One try at each request. The inputs that come of it obey the constraints.
    fn make(
        &self,
        seed: u64,
        requests: Vec<Request<'_>>,
        is_retry: bool,
    ) -> Result<Vec<Option<Vec<Value>>>, Halt> {
        let Some(file) = &self.evaluator.generator else {
            return Ok(requests
                .into_iter()
                .map(|request| self.make_from_constraints(seed, request))
                .collect());
        };
        // A drafted generator knows the promises, but few of the inputs that break solutions, so it shares the work.
        let is_shared = file.solution.author == Author::Model && self.generator.is_some();
        let is_ours = |request: &Request<'_>| match *request {
            Request::Mutation { .. } | Request::Steered { .. } | Request::Enlarged { .. } => self.can_edit(),
            Request::Random { index, .. } => is_shared && !is_retry && index % 4 == 0,
            _ => is_shared && !is_retry,
        };
        let calls: Vec<[Value; 2]> = requests
            .iter()
            .filter(|request| !is_ours(request))
            .map(|request| self.file_arguments(seed, request))
            .collect();
        let mut generated = self.call_file(file, &calls)?.into_iter();
        let input = |request: Request<'_>| {
            if is_ours(&request) {
                self.make_from_constraints(seed, request)
            } else {
                generated.next().flatten()
            }
        };
        Ok(requests.into_iter().map(input).collect())
    }

    fn make_from_constraints(&self, seed: u64, request: Request<'_>) -> Option<Vec<Value>> {
        let generator = self.generator.as_ref()?;
        match request {
            Request::Random { index, scale } => generator.input(seed, index, scale),
            Request::LikeExamples { index, scale } => {
                generator.like_examples(seed, index, scale).or_else(|| generator.input(seed, index, scale))
            }
            Request::Mutation { index, base, other } => {
                generator.mutate(seed, index, base, other).or_else(|| generator.input(seed, index, 0.25))
            }
            Request::Steered { index, base, sides } => generator
                .steer(seed, index, base, sides)
                .or_else(|| self.make_from_constraints(seed, Request::Mutation { index, base, other: base })),
            Request::Enlarged { index, base, size } => generator.enlarge(seed, index, base, size),
            Request::Rearranged { index, base } => {
                generator.rearrange(seed, index, base).or_else(|| generator.like_examples(seed, index, 0.25))
            }
            Request::Hard { style, scale } => generator.hard(seed, style, scale),
            Request::Sized { index, length } => generator.sized(seed.wrapping_add(index), length),
        }
    }

    /// The `seed` and `size` with which the generator file is called.
    fn file_arguments(&self, seed: u64, request: &Request<'_>) -> [Value; 2] {
        let largest = self.largest_size;
        let (index, size) = match *request {
            Request::Random { index, scale } | Request::LikeExamples { index, scale } => {
                (index, size_for_scale(largest, scale))
            }
            Request::Mutation { index, base, .. }
            | Request::Steered { index, base, .. }
            | Request::Enlarged { index, base, .. }
            | Request::Rearranged { index, base } => (index, longest(base).clamp(1, largest)),
            Request::Hard { style, scale } => (style as u64, size_for_scale(largest, scale)),
            Request::Sized { index, length } => (index, length.min(largest)),
        };
        // The seed is small enough to be a plain number in JavaScript.
        let seed = fastrand::Rng::with_seed(seed ^ index.rotate_left(32)).i64(0..1 << 53);
        [Value::Int(seed), Value::Int(size as i64)]
    }

    fn call_file(
        &self,
        file: &HelperProgram<'_>,
        calls: &[[Value; 2]],
    ) -> Result<Vec<Option<Vec<Value>>>, Halt> {
        let (mut inputs, is_drafted) = (Vec::new(), file.solution.author == Author::Model);
        for result in file.ask_all(&calls.iter().map(|call| &call[..]).collect::<Vec<_>>())? {
            let result = result
                .or_else(|failure| if is_drafted { Ok(Value::Null) } else { Err(file.failed(&failure)) });
            let Value::List(arguments) = result? else {
                inputs.push(None);
                continue;
            };
            let input = arguments.into_vec();
            if input_size(&input) > MAX_VALUES && !is_drafted {
                let fault = Diagnostic::new("it made an input over the limit of 2 million values");
                return Err(fault.in_file(&file.solution.id).into());
            }
            inputs.push(self.evaluator.plan.constraints.allows(&input).then_some(input));
        }
        Ok(inputs)
    }
}

/// The length of the longest list or string in an input. The nulls in a tree do not count.
pub fn longest(input: &[Value]) -> usize {
    let length = |argument: &Value| {
        let unpacked = argument.as_list().filter(|items| items.as_ints().is_none());
        let nulls = unpacked.map_or(0, |items| items.iter().filter(|item| **item == Value::Null).count());
        argument.longest() - nulls
    };
    input.iter().map(length).max().unwrap_or(0)
}
