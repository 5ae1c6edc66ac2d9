//! Runs one candidate on generated inputs. The phases of a search all go through here.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::answers::{Answers, Effort};
use super::budget::PATIENT_WAIT;
use super::coverage::Coverage;
use super::reach::Reach;
use crate::judge::calls::Wait;
use crate::judge::evaluator::{Evaluation, Evaluator, Expected, Finding, RunningSolution, Test};
use crate::judge::inputs::Inputs;
use crate::model::{Diagnostic, Extent, Role, Value, Verdict};
use crate::worker::{Cause, Halt};

/// A timed search among small inputs avoids those that take the candidate longer than this.
const COSTLY_CALL: Duration = Duration::from_millis(15);

/// An input on which the candidate fails.
pub struct Counterexample {
    pub test: Test,
    pub evaluation: Evaluation,
}

/// Which failures a phase of the search reports.
#[derive(Clone, Copy, PartialEq)]
pub enum Reported {
    All,
    /// Any that do not depend on the expected answer.
    AllButDifferences,
    /// Only time and memory, for inputs past `--max-len`.
    BrokenLimits,
    /// Only what a sanitizer finds. Its build takes more time, memory and stack than the limits allow for.
    SanitizerFindings,
}

impl Reported {
    pub fn includes(self, evaluation: &Evaluation) -> bool {
        let is_stack_overflow =
            matches!(&evaluation.finding, Finding::Failed(failure) if failure.cause == Cause::StackOverflow);
        match self {
            Reported::All | Reported::AllButDifferences => evaluation.is_failure(),
            Reported::BrokenLimits => {
                matches!(evaluation.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
            }
            Reported::SanitizerFindings => {
                evaluation.verdict() == Verdict::RuntimeError && !is_stack_overflow
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub solution: &'a RunningSolution,
    pub inputs: &'a Inputs<'a>,
    pub answers: &'a Answers<'a>,
    pub record: &'a SearchRecord,
    pub seed: u64,
    pub reported: Reported,
}

/// What a search has learnt so far. Every thread adds to it.
#[derive(Default)]
pub struct SearchRecord {
    coverage: Mutex<Coverage>,
    /// The inputs that are costly for the candidate.
    pub costly_calls: Reach,
    long_wait: Mutex<()>,
    has_shrunk_a_loop: AtomicBool,
    pub has_timed_out: AtomicBool,
}

impl SearchRecord {
    /// Lets only one thread at a time wait for the whole time limit. `None` once a time-out has been found.
    pub fn turn_to_wait(&self) -> Option<MutexGuard<'_, ()>> {
        let turn = self.long_wait.lock().unwrap_or_else(PoisonError::into_inner);
        (!self.has_timed_out.load(Ordering::Relaxed)).then_some(turn)
    }

    /// True only once: if the first slow input was no endless loop, the candidate is just slow.
    pub fn start_shrinking_a_loop(&self) -> bool {
        !self.has_shrunk_a_loop.swap(true, Ordering::Relaxed)
    }

    pub fn coverage(&self) -> MutexGuard<'_, Coverage> {
        self.coverage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Search<'_> {
    /// Adds the tests for these inputs to `tests`, up to one on which the reference fails.
    pub fn add_tests(
        &self,
        inputs: Vec<Vec<Value>>,
        effort: Effort,
        tests: &mut Vec<Test>,
    ) -> Result<(), Halt> {
        let result = self.answers.add_tests(inputs, effort, tests);
        // The reference was still asked, since it may show that an input is invalid.
        if self.reported != Reported::All {
            tests.iter_mut().for_each(|test| test.expected = Expected::Unknown);
        }
        result
    }

    /// The evaluation of each test. An input that cannot be judged is an error, and not the candidate's.
    pub fn evaluate<'e>(
        &'e self,
        tests: &'e [Test],
        wait: Wait,
    ) -> impl Iterator<Item = Result<Evaluation, Halt>> + 'e {
        tests.iter().zip(self.evaluator.evaluate(self.solution, tests, wait)).map(|(test, evaluation)| {
            let mut evaluation = evaluation?;
            if self.may_break_a_precondition(test, &evaluation)? {
                evaluation.finding = Finding::Unchecked;
            }
            if let Finding::Skipped(reason) = &evaluation.finding {
                return Err(Diagnostic::new(reason.to_string()).in_file(&self.solution.solution.id).into());
            }
            self.record.costly_calls.record(Extent::of(&test.input), evaluation.time > COSTLY_CALL);
            Ok(evaluation)
        })
    }

    /// Whether a class threw on a sequence of calls that the reference has not accepted, and does not accept now.
    fn may_break_a_precondition(&self, test: &Test, evaluation: &Evaluation) -> Result<bool, Halt> {
        let is_unvetted_crash = test.expected == Expected::Unknown
            && evaluation.verdict() == Verdict::RuntimeError
            && self.evaluator.problem.interface.class().is_some()
            && self.evaluator.plan.reference.is_some_and(|reference| reference.role == Role::Reference);
        Ok(is_unvetted_crash && self.evaluator.reference_answer(&test.input, PATIENT_WAIT)?.is_none())
    }

    pub fn evaluate_one(&self, test: &Test, wait: Wait) -> Result<Evaluation, Halt> {
        self.evaluate(std::slice::from_ref(test), wait).next().expect("there is one evaluation for each test")
    }

    pub fn counterexample(&self, test: &Test, mut evaluation: Evaluation) -> Option<Counterexample> {
        if evaluation.finding == Finding::Oversized {
            self.record.coverage().has_oversized_answer = true;
        }
        if !self.reported.includes(&evaluation) {
            return None;
        }
        self.record.has_timed_out.fetch_or(evaluation.verdict() == Verdict::TimeLimit, Ordering::Relaxed);
        let expected =
            evaluation.corrected.take().map_or_else(|| test.expected.clone(), Expected::FromReference);
        Some(Counterexample { test: Test { input: test.input.clone(), expected }, evaluation })
    }

    pub fn try_with_full_time(&self, test: &Test) -> Result<Option<Counterexample>, Halt> {
        Ok(self.counterexample(test, self.evaluate_one(test, Wait::Full)?))
    }
}
