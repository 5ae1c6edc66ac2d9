//! Judges a solution on inputs. Every command gets its verdicts from here.
//!
//! A failure is reported only once it is known to be the solution's own: it must not come from earlier calls in
//! the same process, from state in the reference, or from a case that the reference disagrees with.

mod difference;
mod evaluation;
mod running;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

pub use evaluation::{Evaluation, Expected, Finding, Test};
pub use running::{RunningSolution, StateLeak};

use super::calls::{Wait, call_each, call_fresh, call_in_batches, one_by_one, retry_if_state_may_matter};
use super::context::{Judge, Plan, ignore_faults};
use super::earlier::EarlierBuilds;
use super::helper::{HelperKind, HelperProgram};
use super::reference::check_reference;
use crate::lang::Variant;
use crate::model::{Author, Diagnostic, Problem, Role, SkipReason, Solution, Value, Verdict};
use crate::worker::{Answer, BuildError, Cause, Failure, Halt, Outcome};
use difference::difference;

/// To tell a varying answer from leaked state, an input is run in up to this many new processes, for this long.
pub(super) const VARIATION_RUNS: usize = 16;
pub(super) const VARIATION_TIME: Duration = Duration::from_millis(1500);

pub struct Evaluator<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) plan: Plan<'a>,
    pub(super) problem: &'a Problem,
    pub(super) reference: Option<HelperProgram<'a>>,
    pub(super) second_opinion: Option<HelperProgram<'a>>,
    pub(super) generator: Option<HelperProgram<'a>>,
    checker: Option<HelperProgram<'a>>,
    pub(super) validator: Option<HelperProgram<'a>>,
    reference_check: OnceLock<Result<(), Halt>>,
    pub(super) earlier: EarlierBuilds,
}

impl<'a> Evaluator<'a> {
    pub fn new(judge: &'a Judge<'a>, plan: Plan<'a>) -> Self {
        let problem = &**plan.problem;
        let helper = |kind, file: Option<&Arc<Solution>>| {
            file.map(|file| HelperProgram::new(judge, problem, kind, file))
        };
        Evaluator {
            judge,
            plan,
            problem,
            reference: match problem.interface.codec() {
                Some(_) => Some(HelperProgram::identity(judge, problem)),
                None => helper(HelperKind::Reference, plan.reference),
            },
            second_opinion: helper(HelperKind::Reference, plan.second_opinion),
            generator: helper(HelperKind::Generator, problem.generator.as_ref()),
            checker: helper(HelperKind::Checker, problem.checker.as_ref()),
            validator: helper(HelperKind::Validator, problem.validator.as_ref()),
            reference_check: OnceLock::new(),
            earlier: EarlierBuilds::default(),
        }
    }

    /// Builds the solutions and the reference in parallel, before they are needed.
    pub fn prebuild(&self, solutions: &[Arc<Solution>]) {
        let programs = solutions.iter().chain(self.plan.reference);
        self.judge.prebuild(&programs.map(|solution| (solution, self.problem)).collect::<Vec<_>>());
    }

    /// Builds a solution so that it can be evaluated.
    pub(super) fn start(&self, solution: &Arc<Solution>) -> Result<RunningSolution, BuildError> {
        let callable = self.judge.launch(self.judge.as_solution(solution, self.problem))?;
        Ok(RunningSolution::new(solution, callable))
    }

    /// The evaluation of each test, in order. Calls are made in batches, as their evaluations are asked for.
    pub(super) fn evaluate<'e>(
        &'e self,
        solution: &'e RunningSolution,
        tests: impl IntoIterator<Item = &'e Test, IntoIter: Clone + 'e>,
        wait: Wait,
    ) -> impl Iterator<Item = Result<Evaluation, Halt>> + 'e {
        let tests = tests.into_iter();
        let inputs = tests.clone().map(|test| &test.input[..]).collect();
        let mut remaining_tests = tests.clone();
        let checked = call_in_batches(&*solution.callable, inputs, wait).map(move |outcomes| {
            let outcomes = outcomes?;
            let accepted = self.accepted_by_checker(outcomes.iter().zip(&mut remaining_tests))?;
            Ok(outcomes
                .into_iter()
                .enumerate()
                .map(|(index, outcome)| (outcome, accepted.get(index) == Some(&true)))
                .collect())
        });
        tests.zip(one_by_one(checked)).map(move |(test, checked)| match checked? {
            (Outcome { result: Ok(answer), time, stdout, .. }, true) => Ok(Evaluation {
                finding: Finding::Passed,
                answer: Some(answer),
                corrected: None,
                time,
                stdout,
            }),
            (outcome, _) => self.confirm(solution, test, wait, outcome),
        })
    }

    /// Asks the checker about a whole batch at once. Empty if there is no checker.
    fn accepted_by_checker<'o, 't>(
        &self,
        batch: impl Iterator<Item = (&'o Outcome, &'t Test)>,
    ) -> Result<Vec<bool>, Halt> {
        let Some(checker) = &self.checker else { return Ok(Vec::new()) };
        let arguments = |(outcome, test): (&Outcome, &Test)| {
            let answer = outcome.result.as_ref().ok().filter(|answer| answer.changed.is_none())?;
            Some(checker_arguments(&test.input, test.expected.value()?, &answer.value))
        };
        let calls: Vec<Option<Vec<Value>>> = batch.map(arguments).collect();
        let mut verdicts =
            checker.ask_all(&calls.iter().flatten().map(|call| &call[..]).collect::<Vec<_>>())?.into_iter();
        Ok(calls
            .iter()
            .map(|call| call.is_some() && verdicts.next() == Some(Ok(Value::Bool(true))))
            .collect())
    }

    pub(super) fn evaluate_one(
        &self,
        solution: &RunningSolution,
        test: &Test,
        wait: Wait,
    ) -> Result<Evaluation, Halt> {
        self.evaluate(solution, [test], wait).next().expect("there is one evaluation for each test")
    }

    /// Like [`evaluate`](Self::evaluate), but a failure is not confirmed. This is quicker, and gives no verdict.
    pub(super) fn preview<'e>(
        &'e self,
        solution: &'e RunningSolution,
        tests: &'e [Test],
        wait: Wait,
    ) -> impl Iterator<Item = Result<Evaluation, Halt>> + 'e {
        let outcomes =
            call_each(&*solution.callable, tests.iter().map(|test| &test.input[..]).collect(), wait);
        tests.iter().zip(outcomes).map(move |(test, outcome)| self.compare(solution, test, wait, outcome?))
    }

    /// Judges an outcome, and makes sure that a failure is the solution's own.
    pub(super) fn confirm(
        &self,
        solution: &RunningSolution,
        test: &Test,
        wait: Wait,
        outcome: Outcome,
    ) -> Result<Evaluation, Halt> {
        let was_fresh = outcome.is_fresh;
        let first = self.compare(solution, test, wait, outcome)?;
        if !first.is_failure() {
            return Ok(first);
        }

        // The expected answer is checked first, so that the solution is not suspected of the reference's state.
        let (test, corrected) = match self.confirm_expected(test, &first)? {
            Ok(None) => (test, None),
            Ok(Some(answer)) => (
                &Test { input: test.input.clone(), expected: Expected::FromReference(answer.clone()) },
                Some(answer),
            ),
            Err(_) if self.earlier_version().is_some() => {
                return Ok(Evaluation { finding: Finding::Unchecked, ..first });
            }
            Err(reason) => return Ok(Evaluation { finding: Finding::Skipped(reason), ..first }),
        };
        let mut evaluation = first;
        if let (Some(_), Some(answer)) = (&corrected, &evaluation.answer) {
            evaluation.finding = self.compare_answer(test, answer)?;
        }

        let callable = &*solution.callable;
        if let Some(outcome) =
            retry_if_state_may_matter(callable, &test.input, wait, evaluation.verdict(), was_fresh)?
        {
            let retried = self.compare(solution, test, wait, outcome)?;
            let was_wrong = matches!(evaluation.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
            evaluation = if was_wrong && matches!(retried.verdict(), Verdict::Accepted | Verdict::Unchecked) {
                self.settle_inconsistency(solution, test, wait, evaluation, retried)?
            } else {
                retried
            };
        }
        if self.is_disputed(solution, test, &evaluation)? {
            evaluation.finding = Finding::Skipped(SkipReason::Disputed);
        }
        if evaluation.is_failure() && self.is_old_failure(solution, &evaluation, test, wait)? {
            evaluation.finding = Finding::Unchecked;
        }
        Ok(Evaluation { corrected, ..evaluation })
    }

    /// Judges an outcome as it stands.
    pub(super) fn compare(
        &self,
        solution: &RunningSolution,
        test: &Test,
        wait: Wait,
        outcome: Outcome,
    ) -> Result<Evaluation, Halt> {
        if let Err(failure) = &outcome.result
            && failure.cause == Cause::IntegerOverflow
            && let Some(wrapped) = self.evaluate_with_wrapping(solution, test, wait)?
        {
            // A short wait that runs out says nothing about the overflow, so the caller must wait longer.
            if wrapped.verdict() == Verdict::TimeLimit && wait != Wait::Full {
                return Ok(wrapped);
            }
            if !wrapped.is_failure() || self.doubt_about_answer(&test.expected, &wrapped).is_some() {
                let is_unchecked = wrapped.verdict() == Verdict::Unchecked;
                let first =
                    if is_unchecked { &solution.unchecked_overflow } else { &solution.harmless_overflow };
                first.get_or_init(|| failure.message.clone());
                return Ok(wrapped);
            }
        }
        self.compare_outcome(test, outcome)
    }

    fn compare_outcome(&self, test: &Test, outcome: Outcome) -> Result<Evaluation, Halt> {
        let Outcome { result, time, stdout, .. } = outcome;
        let (finding, answer) = match result {
            Ok(answer) => (self.compare_answer(test, &answer)?, Some(answer)),
            Err(failure) if failure.verdict == Verdict::Skipped => {
                (Finding::Skipped(SkipReason::UnsupportedInput(failure.message)), None)
            }
            // Without an expected answer, the right answer may be just as large, or there may be none.
            Err(failure)
                if test.expected == Expected::Unknown && failure.cause == Cause::AnswerOutOfRange =>
            {
                (Finding::Oversized, None)
            }
            Err(failure) => (Finding::Failed(failure), None),
        };
        Ok(Evaluation { finding, answer, corrected: None, time, stdout })
    }

    fn compare_answer(&self, test: &Test, answer: &Answer) -> Result<Finding, Halt> {
        if let Some(position) = answer.changed {
            let name = &self.problem.signature().params[position].name;
            let message =
                format!("changed its argument `{name}`, which must be left as it was; work on a copy");
            return Ok(Finding::Failed(Failure::new(Verdict::WrongAnswer, message)));
        }
        let Some(expected) = test.expected.value() else { return Ok(Finding::Unchecked) };
        Ok(match self.accepts(&test.input, expected, &answer.value)? {
            Ok(true) => Finding::Passed,
            Ok(false) => Finding::Differs(difference(self.problem, &test.input, expected, &answer.value)),
            Err(reason) => Finding::Skipped(reason),
        })
    }

    /// Runs the test in the build whose integers wrap around, as on the sites, if the language has one.
    fn evaluate_with_wrapping(
        &self,
        solution: &RunningSolution,
        test: &Test,
        wait: Wait,
    ) -> Result<Option<Evaluation>, Halt> {
        let wrapping = solution.wrapping.get_or_init(|| {
            let launch = self.judge.as_solution(&solution.solution, self.problem);
            let wrapping = self.judge.launcher.launch_variant(launch, Variant::Wrapping);
            // A bundled pitfall runs without a compiler, and is meant to fail, so its overflow simply stands.
            match solution.solution.role {
                Role::Pitfall { .. } => ignore_faults(wrapping),
                _ => wrapping,
            }
        });
        let Some(wrapping) = wrapping.as_ref().map_err(Halt::clone)? else { return Ok(None) };
        let outcome = call_each(&**wrapping, vec![&test.input[..]], wait).next().transpose()?;
        outcome.map(|outcome| self.compare_outcome(test, outcome)).transpose()
    }

    /// Asks the reference again in a new process before a failure is shown with its answer.
    /// Gives the new answer if it is another one.
    fn confirm_expected(
        &self,
        test: &Test,
        failed: &Evaluation,
    ) -> Result<Result<Option<Value>, SkipReason>, Halt> {
        let (Expected::FromReference(expected), Some(reference)) = (&test.expected, &self.reference) else {
            return Ok(Ok(None));
        };
        if failed.verdict() == Verdict::CompileError {
            return Ok(Ok(None));
        }
        Ok(match reference.ask_fresh(&test.input)? {
            Ok(answer) if answer == *expected => Ok(None),
            Ok(answer) => {
                if !self.problem.same_answer(expected, &answer) && self.checker.is_none() {
                    reference.callable()?.stop_reusing_processes();
                    let message =
                        "the reference answers differently in a fresh process, so each call now gets one";
                    let help = "reset its global and static variables on each call";
                    self.judge.warn(Diagnostic::new(message).in_file(&reference.solution.id).help(help));
                }
                Ok(Some(answer))
            }
            Err(failure) => Err(SkipReason::HelperFailed(reference.failed(&failure).to_string())),
        })
    }

    /// Decides about a test that failed after other calls and then passed in a new process.
    ///
    /// If it fails in some new process too, the answer varies and the failure stands. If not, the failure came
    /// from state that earlier calls left. That is recorded, and the test passes.
    fn settle_inconsistency(
        &self,
        solution: &RunningSolution,
        test: &Test,
        wait: Wait,
        mut failed: Evaluation,
        passed: Evaluation,
    ) -> Result<Evaluation, Halt> {
        if !solution.varies.load(Ordering::Relaxed) && solution.state_leak.get().is_none() {
            let started = Instant::now();
            for _ in (0..VARIATION_RUNS).take_while(|_| started.elapsed() < VARIATION_TIME) {
                let outcome = call_fresh(&*solution.callable, &test.input, wait)?;
                let verdict = self.compare(solution, test, wait, outcome)?.verdict();
                if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
                    solution.varies.store(true, Ordering::Relaxed);
                    break;
                }
            }
        }
        if !solution.varies.load(Ordering::Relaxed) {
            if self.problem.interface.program().is_some() {
                // The sites give a program a new process for each case, so what it leaves behind is no mistake.
                solution.callable.stop_reusing_processes();
            } else {
                solution.state_leak.get_or_init(|| StateLeak { test: test.clone(), evaluation: failed });
            }
            return Ok(passed);
        }
        failed.add_to_message(
            "the answer varies between runs: this input has passed too\n\
             look for a use of a hash table's order, of random numbers or of memory that was never set",
        );
        Ok(failed)
    }

    /// Whether the reference agrees with a candidate's answer, and not with the case.
    fn is_disputed(
        &self,
        solution: &RunningSolution,
        test: &Test,
        evaluation: &Evaluation,
    ) -> Result<bool, Halt> {
        let (Expected::Stated(stated), Finding::Differs(_), Some(answer)) =
            (&test.expected, &evaluation.finding, &evaluation.answer)
        else {
            return Ok(false);
        };
        if solution.solution.role == Role::Reference
            || !self.has_trusted_reference()
            || self.several_answers().is_some()
        {
            return Ok(false);
        }
        let wait = Wait::AtMost(Duration::from_secs(2));
        let Some(opinion) = self.reference_answer(&test.input, wait)? else { return Ok(false) };
        Ok(self.accepts(&test.input, &opinion, &answer.value)? == Ok(true)
            && self.accepts(&test.input, stated, &opinion)? == Ok(false))
    }

    pub(super) fn check_reference_on_examples(&self) -> Result<(), Halt> {
        self.reference_check.get_or_init(|| check_reference(self, &(self.plan.examples)())).clone()
    }

    /// The reference's answer, if there is a reference and it gives one.
    pub(super) fn reference_answer(&self, input: &[Value], wait: Wait) -> Result<Option<Value>, Halt> {
        let Some(reference) = &self.reference else { return Ok(None) };
        match reference.ask(input, wait) {
            Err(Halt::Fault(_)) => Ok(None),
            result => Ok(result?.ok()),
        }
    }

    /// Whether `actual` is right, given one right answer. The inner error is a failure of the checker.
    pub(super) fn accepts(
        &self,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<Result<bool, SkipReason>, Halt> {
        let verdict = self.ask_checker(input, expected, actual)?;
        // A drafted checker may trip over a wrong answer, and what it rejects is only a doubt.
        let is_drafted = self.problem.checker.as_ref().is_some_and(|checker| checker.author == Author::Model);
        Ok(if is_drafted {
            Ok(verdict == Ok(true) || self.problem.same_answer(expected, actual))
        } else {
            verdict
        })
    }

    pub(super) fn ask_checker(
        &self,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<Result<bool, SkipReason>, Halt> {
        let Some(checker) = &self.checker else {
            return Ok(Ok(self.problem.same_answer(expected, actual)));
        };
        let arguments = checker_arguments(input, expected, actual);
        Ok(match checker.ask(&arguments, Wait::Full)? {
            Ok(verdict) => Ok(verdict == Value::Bool(true)),
            Err(failure) => Err(SkipReason::HelperFailed(checker.failed(&failure).to_string())),
        })
    }

    /// Whether the validator, if there is one, allows each input.
    pub(super) fn validate(&self, inputs: &[&[Value]]) -> Result<Vec<bool>, Halt> {
        let Some(validator) = &self.validator else { return Ok(vec![true; inputs.len()]) };
        let verdicts = validator.ask_all(inputs)?.into_iter().map(|result| match result {
            Ok(verdict) => Ok(verdict == Value::Bool(true)),
            Err(_) if validator.solution.author == Author::Model => Ok(false),
            Err(failure) => Err(validator.failed(&failure).into()),
        });
        verdicts.collect()
    }

    /// Says that there is no reference, and how to get one.
    pub(super) fn no_reference(&self) -> Diagnostic {
        let name = &self.problem.name;
        Diagnostic::new(format!("{name} has no reference, so nothing can check the answers to generated inputs")).help(
            format!("`gridjudge draft {name}` gets one from an assistant, and `gridjudge stub {name} reference` starts your own"),
        )
    }
}

fn checker_arguments(input: &[Value], expected: &Value, actual: &Value) -> Vec<Value> {
    input.iter().chain([expected, actual]).cloned().collect()
}
