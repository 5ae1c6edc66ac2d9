//! Makes cases from generated inputs and the reference's answers.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::calls::Wait;
use super::evaluator::{Evaluator, Test};
use super::inputs::{Inputs, Request, StoredCases, example_inputs, small_cases};
use super::reference::check_reference;
use super::stress::{Answers, Effort};
use crate::generate::{GeneratorOptions, schedule};
use crate::model::{Case, Diagnostic, Value};
use crate::worker::Halt;

const INPUTS_AT_ONCE: u64 = 16;
/// How many generated inputs the reference must answer for `verify`.
const PROBES: u64 = 100;
const FULL_EFFORT: Effort = Effort { wait: Wait::Full, avoids_costly_calls: false };

pub struct GenerateOptions<'a> {
    pub seed: u64,
    pub count: u64,
    pub max_len: Option<usize>,
    pub stored: StoredCases<'a>,
}

/// Gives distinct cases to `accept`, from small to largest. Returns how many there were.
pub fn generate(
    evaluator: &Evaluator<'_>,
    options: &GenerateOptions<'_>,
    accept: &mut dyn FnMut(Case) -> Result<(), Diagnostic>,
) -> Result<u64, Halt> {
    if evaluator.reference.is_none() {
        return Err(evaluator.no_reference().into());
    }
    check_reference(evaluator, &small_cases(evaluator, options.stored)?)?;
    let inputs = inputs_for(evaluator, options.stored, options.max_len)?;
    let answers = Answers::new(evaluator);
    let doubt = evaluator.unenforced_promises();
    let hasher = RandomState::new();
    let mut seen = HashSet::new();
    let (mut made, mut next_index) = (0, 0);
    // A repeated input is drawn again, a little larger, until the problem has plainly run out of inputs.
    while made < options.count && next_index < 4 * options.count + 100 {
        let indices = next_index..next_index + INPUTS_AT_ONCE.min(options.count - made);
        next_index = indices.end;
        let request = |index: u64| {
            let scale = ((index + 1) as f64 / options.count as f64).min(1.0);
            Request::Random { index, scale }
        };
        for Test { input, expected } in
            tests_for(&inputs, &answers, options.seed, indices.map(request).collect(), FULL_EFFORT)?
        {
            let Some(answer) = expected.value() else { continue };
            if !seen.insert(hasher.hash_one(format!("{input:?}"))) {
                continue;
            }
            made += 1;
            // State that leaks in the reference would be stored as the truth.
            if made <= INPUTS_AT_ONCE || made.is_power_of_two() {
                check_in_new_process(evaluator, &input, answer)?;
            }
            let source = Some(evaluator.source_of_answers());
            accept(Case { doubt: doubt.clone(), source, ..Case::new(input, Some(answer.clone())) })?;
        }
        evaluator.judge.progress("generating", made as usize, Some(options.count as usize));
    }
    if answers.has_missed_some() {
        let warning = Diagnostic::new("the reference is too slow for larger inputs, so those were left out");
        evaluator.judge.warn(warning.help("--max-len saves the wait"));
    }
    if made == 0 { Err(inputs.no_valid_input_error().into()) } else { Ok(made) }
}

/// Contradictory constraints are an error. What only `stress` would run into is returned as a warning.
pub fn check_generation(
    evaluator: &Evaluator<'_>,
    stored: StoredCases<'_>,
) -> Result<Option<Diagnostic>, Halt> {
    let inputs = match inputs_for(evaluator, stored, None) {
        Err(Halt::Fault(fault)) if evaluator.problem.lacks_layout() => return Ok(Some(fault)),
        inputs => inputs?,
    };
    if evaluator.reference.is_none() {
        return Ok(Some(evaluator.no_reference()));
    }
    let requests = (0..PROBES).map(|index| Request::Random { index, scale: schedule(index) }).collect();
    match tests_for(&inputs, &Answers::new(evaluator), 0, requests, FULL_EFFORT) {
        Ok(tests) => Ok(tests.is_empty().then(|| inputs.no_valid_input_error())),
        Err(Halt::Fault(fault)) => Ok(Some(fault)),
        Err(Halt::Stopped) => Err(Halt::Stopped),
    }
}

pub(super) fn inputs_for<'a>(
    evaluator: &'a Evaluator<'a>,
    stored: StoredCases<'_>,
    max_len: Option<usize>,
) -> Result<Inputs<'a>, Halt> {
    let examples = example_inputs(&small_cases(evaluator, stored)?);
    Inputs::new(evaluator, &GeneratorOptions { max_len, examples, ..GeneratorOptions::default() })
}

/// The valid inputs that the requests give, each with the reference's answer if it has one in time.
pub(super) fn tests_for(
    inputs: &Inputs<'_>,
    answers: &Answers<'_>,
    seed: u64,
    requests: Vec<Request<'_>>,
    effort: Effort,
) -> Result<Vec<Test>, Halt> {
    let drawn = inputs.draw(seed, &requests)?.into_iter().flatten().collect();
    let mut tests = Vec::new();
    answers.add_tests(drawn, effort, &mut tests)?;
    Ok(tests)
}

fn check_in_new_process(evaluator: &Evaluator<'_>, input: &[Value], answer: &Value) -> Result<(), Halt> {
    let Some(reference) = &evaluator.reference else { return Ok(()) };
    match reference.ask_fresh(input)? {
        Ok(fresh) if evaluator.accepts(input, &fresh, answer)? == Ok(true) => Ok(()),
        _ => Err(Diagnostic::new("the reference answers differently in a fresh process")
            .in_file(&reference.solution.id)
            .help("reset its global and static variables on each call")
            .into()),
    }
}
