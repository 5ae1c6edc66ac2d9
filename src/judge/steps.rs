//! Finds the operation of `steps` after which a solution first differs from the reference.

use std::time::{Duration, Instant};

use super::calls::Wait;
use super::evaluator::{Evaluator, Expected, Finding, RunningSolution, Test};
use crate::model::{Evidence, Judgement, Step, Value, Verdict};
use crate::worker::Halt;

/// How long steps are tried one by one. After that they are bisected, which may miss the first wrong one,
/// since two boards can differ and then agree again.
const STEP_BY_STEP_TIME: Duration = Duration::from_millis(700);

/// How the solution and the reference compare after some of the steps.
enum AfterSteps {
    Agree(Value),
    Differ {
        expected: Value,
        actual: Value,
    },
    /// The shorter input is not allowed, or one of the two has no answer to it.
    Unknown,
}

pub fn first_wrong_step(
    evaluator: &Evaluator<'_>,
    solution: &RunningSolution,
    judgement: &Judgement,
) -> Result<Option<Step>, Halt> {
    let problem = evaluator.problem;
    let (Some(steps), Verdict::WrongAnswer) = (problem.steps, judgement.verdict) else { return Ok(None) };
    let Some(Evidence { input, expected: Some(expected), actual: Some(actual), .. }) =
        judgement.evidence.as_deref()
    else {
        return Ok(None);
    };
    let step_count = input[steps].length().unwrap_or(0);
    if step_count == 0 || problem.comparison.accepts(expected, actual) {
        return Ok(None);
    }

    let signature = problem.signature();
    let start = (0..input.len())
        .find(|&index| index != steps && signature.params[index].ty == signature.answer_type());
    let mut before = start.map(|index| input[index].clone());
    let (mut expected, mut actual) = (expected.clone(), actual.clone());
    let (mut agree_after, mut differ_after) = (0, step_count);
    let started = Instant::now();
    let mut is_first = true;
    while agree_after + 1 < differ_after {
        is_first &= started.elapsed() < STEP_BY_STEP_TIME;
        let taken = if is_first { agree_after + 1 } else { agree_after.midpoint(differ_after) };
        match compare_after(evaluator, solution, first_steps(input, steps, taken))? {
            AfterSteps::Agree(state) => (agree_after, before) = (taken, Some(state)),
            AfterSteps::Unknown => (agree_after, before) = (taken, None),
            AfterSteps::Differ { expected: right, actual: wrong } => {
                (differ_after, expected, actual) = (taken, right, wrong);
            }
        }
    }
    Ok(before.map(|before| Step { index: agree_after, is_first, before, expected, actual }))
}

/// The input with only the first `taken` elements of the argument `steps`.
fn first_steps(input: &[Value], steps: usize, taken: usize) -> Vec<Value> {
    let mut input = input.to_vec();
    match &mut input[steps] {
        Value::List(items) => items.to_mut().truncate(taken),
        Value::Str(text) => *text = text.chars().take(taken).collect(),
        _ => {}
    }
    input
}

fn compare_after(
    evaluator: &Evaluator<'_>,
    solution: &RunningSolution,
    input: Vec<Value>,
) -> Result<AfterSteps, Halt> {
    if !evaluator.plan.constraints.allows(&input) || evaluator.validate(&[&input])? != [true] {
        return Ok(AfterSteps::Unknown);
    }
    let Some(expected) = evaluator.reference_answer(&input, Wait::Full)? else {
        return Ok(AfterSteps::Unknown);
    };
    let test = Test { input, expected: Expected::FromReference(expected.clone()) };
    let evaluation = evaluator.evaluate_one(solution, &test, Wait::Full)?;
    let expected = evaluation.corrected.unwrap_or(expected);
    Ok(match (evaluation.finding, evaluation.answer) {
        (Finding::Passed, _) => AfterSteps::Agree(expected),
        (Finding::Differs(_), Some(answer)) => AfterSteps::Differ { expected, actual: answer.value },
        _ => AfterSteps::Unknown,
    })
}
