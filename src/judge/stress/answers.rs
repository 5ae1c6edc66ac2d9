//! Finds the expected answers of generated inputs: from the reference as far as it reaches, and unknown beyond.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::reach::{Extent, Reach};
use super::shared::SharedAnswers;
use crate::judge::calls::Wait;
use crate::judge::context::ignore_faults;
use crate::judge::evaluator::{Evaluator, Expected, Test};
use crate::judge::helper::{HelperProgram, Reply};
use crate::model::{Diagnostic, Problem, Value, Verdict};
use crate::worker::{Cause, Failure, Halt};

/// A timed search among small inputs avoids calls that take longer than this.
pub const COSTLY_CALL: Duration = Duration::from_millis(15);
/// This many calls that the reference rejects are dropped from a sequence. At the next one, the sequence ends.
const MAX_DROPPED_CALLS: usize = 6;
/// A reference that runs out of stack on a smaller input than this has a bug.
const DEEP_INPUT: Extent = Extent { size: 1000, magnitude: 1000 };

/// How much time an answer is worth.
#[derive(Clone, Copy)]
pub struct Effort {
    pub wait: Wait,
    /// Whether to leave out inputs like those that took more than [`COSTLY_CALL`].
    pub avoids_costly_calls: bool,
}

pub struct Answers<'a> {
    evaluator: &'a Evaluator<'a>,
    /// Whether the evaluator's reference is only another candidate, whose failures are no fault of the problem.
    is_peer: bool,
    /// Whether an input may be invalid, so that a failure of the reference is likely to be the input's fault.
    inputs_may_be_invalid: bool,
    shared: Option<&'a SharedAnswers>,
    time_outs: Reach,
    costly_calls: Reach,
    has_missed_some: AtomicBool,
    discarded: AtomicU64,
}

/// What became of one input.
enum Answered {
    With(Expected),
    Discarded,
    /// The reference rejected this call of a sequence.
    RejectedCall(usize),
}

impl<'a> Answers<'a> {
    pub fn new(evaluator: &'a Evaluator<'a>, is_peer: bool) -> Self {
        Answers {
            evaluator,
            is_peer,
            inputs_may_be_invalid: evaluator.unenforced_promises().is_some(),
            shared: None,
            time_outs: Reach::default(),
            costly_calls: Reach::default(),
            has_missed_some: AtomicBool::new(false),
            discarded: AtomicU64::new(0),
        }
    }

    /// Makes it use, and add to, the answers from other candidates' searches.
    pub(super) fn sharing(self, shared: Option<&'a SharedAnswers>) -> Self {
        Answers { shared, ..self }
    }

    /// The number of inputs that were dropped because the reference showed them to be invalid.
    pub fn discarded(&self) -> u64 {
        self.discarded.load(Ordering::Relaxed)
    }

    /// Whether some input was too large for the reference.
    pub fn has_missed_some(&self) -> bool {
        self.has_missed_some.load(Ordering::Relaxed)
    }

    /// Adds a test to `tests` for each input that is not discarded, in order.
    /// An error means that the reference failed on a valid input; the tests before that input are still added.
    pub fn add_tests(
        &self,
        inputs: Vec<Vec<Value>>,
        effort: Effort,
        tests: &mut Vec<Test>,
    ) -> Result<(), Halt> {
        let Some(reference) = &self.evaluator.reference else {
            tests.extend(inputs.into_iter().map(|input| Test { input, expected: Expected::Unknown }));
            return Ok(());
        };
        let mut answers = Vec::with_capacity(inputs.len());
        let result = self.answer_each(reference, &inputs, effort, &mut answers);
        for (input, answered) in inputs.into_iter().zip(answers) {
            let test = match answered {
                Answered::With(expected) => Some(Test { input, expected }),
                Answered::Discarded => None,
                Answered::RejectedCall(call) => {
                    self.without_rejected_calls(reference, input, call, effort)?
                }
            };
            self.discarded.fetch_add(u64::from(test.is_none()), Ordering::Relaxed);
            tests.extend(test);
        }
        result
    }

    /// The test of exactly this input, if the reference does not fail on it.
    pub fn test(&self, input: &[Value], wait: Wait) -> Result<Option<Test>, Halt> {
        let mut answers = Vec::new();
        let inputs = [input.to_vec()];
        match &self.evaluator.reference {
            None => answers.push(Answered::With(Expected::Unknown)),
            Some(reference) => {
                let effort = Effort { wait, avoids_costly_calls: false };
                ignore_faults(self.answer_each(reference, &inputs, effort, &mut answers))?;
            }
        }
        let [input] = inputs;
        Ok(match answers.pop() {
            Some(Answered::With(expected)) => Some(Test { input, expected }),
            _ => None,
        })
    }

    fn answer_each(
        &self,
        reference: &HelperProgram<'_>,
        inputs: &[Vec<Value>],
        effort: Effort,
        answers: &mut Vec<Answered>,
    ) -> Result<(), Halt> {
        let extents: Vec<Extent> = inputs.iter().map(|input| Extent::of(input)).collect();
        let is_costly = |extent: Extent| effort.avoids_costly_calls && self.costly_calls.excludes(extent);
        while let Some(&next) = extents.get(answers.len()) {
            if self.time_outs.excludes(next) || is_costly(next) {
                answers.push(Answered::With(Expected::Unknown));
                continue;
            }
            let start = answers.len();
            let in_reach = extents[start + 1..]
                .iter()
                .take_while(|&&extent| !self.time_outs.excludes(extent) && !is_costly(extent));
            let wanted = &inputs[start..=start + in_reach.count()];
            let known: Vec<Option<Reply>> = wanted.iter().map(|input| self.shared?.get(input)).collect();
            let unknown = wanted.iter().zip(&known).filter(|(_, known)| known.is_none());
            let asked: Vec<&[Value]> = unknown.map(|(input, _)| &input[..]).collect();
            let mut replies = reference.replies(&asked, effort.wait)?;
            for (input, known) in wanted.iter().zip(known) {
                let reply = match known {
                    Some(reply) => reply,
                    None => {
                        let reply = replies.next().expect("there is one reply for each input")?;
                        self.shared.inspect(|shared| shared.offer(input, &reply));
                        reply
                    }
                };
                let timed_out =
                    reply.result.as_ref().is_err_and(|failure| failure.verdict == Verdict::TimeLimit);
                answers.push(self.interpret(reference, input, extents[answers.len()], reply)?);
                // What this showed about the reference's reach may spare the next inputs the same wait.
                if timed_out {
                    break;
                }
            }
        }
        Ok(())
    }

    fn interpret(
        &self,
        reference: &HelperProgram<'_>,
        input: &[Value],
        extent: Extent,
        reply: Reply,
    ) -> Result<Answered, Halt> {
        let is_too_large = reply.result.as_ref().is_err_and(|failure| is_too_large(failure, extent));
        self.time_outs.record(extent, is_too_large);
        self.costly_calls.record(extent, is_too_large || reply.time > COSTLY_CALL);
        let failure = match reply.result {
            Ok(answer) if self.evaluator.plan.constraints.allows_answer(&answer) => {
                return Ok(Answered::With(Expected::FromReference(answer)));
            }
            Ok(_) => return Ok(Answered::Discarded),
            Err(failure) => failure,
        };
        if is_too_large {
            self.has_missed_some.store(true, Ordering::Relaxed);
            return Ok(if self.inputs_may_be_invalid {
                Answered::Discarded
            } else {
                Answered::With(Expected::Unknown)
            });
        }
        match failure.call {
            _ if failure.cause == Cause::AnswerOutOfRange => Ok(Answered::Discarded),
            _ if self.is_peer => Ok(Answered::With(Expected::Unknown)),
            _ if failure.verdict == Verdict::CompileError => Err(reference.failed(&failure).into()),
            Some(call) => Ok(Answered::RejectedCall(call)),
            None if self.inputs_may_be_invalid => Ok(Answered::Discarded),
            None => Err(fails_on_generated_input(self.evaluator.problem, reference, input, &failure).into()),
        }
    }

    /// A sequence of calls without those that the reference rejects, which break a precondition.
    fn without_rejected_calls(
        &self,
        reference: &HelperProgram<'_>,
        mut input: Vec<Value>,
        mut rejected: usize,
        effort: Effort,
    ) -> Result<Option<Test>, Halt> {
        for dropped in 0..=MAX_DROPPED_CALLS {
            let Some(Value::List(calls)) = input.last_mut() else { break };
            let end = if dropped < MAX_DROPPED_CALLS { rejected + 1 } else { calls.len() };
            let end = end.min(calls.len());
            calls.to_mut().drain(rejected.min(end)..end);
            if calls.is_empty() || !self.evaluator.plan.constraints.allows(&input) {
                break;
            }
            match reference.ask(&input, effort.wait)? {
                Ok(answer) => return Ok(Some(Test { input, expected: Expected::FromReference(answer) })),
                Err(Failure { call: Some(call), .. }) => rejected = call,
                Err(_) => break,
            }
        }
        Ok(None)
    }
}

/// Whether a failure of the reference means only that the input is too large for a brute force.
fn is_too_large(failure: &Failure, extent: Extent) -> bool {
    let is_deep = extent.size >= DEEP_INPUT.size || extent.magnitude >= DEEP_INPUT.magnitude;
    matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
        || (failure.cause == Cause::StackOverflow && is_deep)
}

fn fails_on_generated_input(
    problem: &Problem,
    reference: &HelperProgram<'_>,
    input: &[Value],
    failure: &Failure,
) -> Diagnostic {
    let what = if failure.verdict == Verdict::RuntimeError { "crashed" } else { "failed" };
    let mut message =
        format!("the reference {what} on a generated input ({}): {}", failure.verdict, failure.message);
    for (param, value) in problem.signature().params.iter().zip(input) {
        message += &format!("\n  {} = {}", param.name, value.abbreviated(200));
    }
    Diagnostic::new(message).in_file(&reference.solution.id).help(
        "a constraint is probably missing from problem.yaml; if this input is allowed, fix the reference",
    )
}
