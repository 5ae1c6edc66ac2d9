//! The evaluator's decisions, with closures in place of worker processes.

use std::sync::atomic::AtomicUsize;

use super::*;
use crate::constraints::Constraints;
use crate::judge::Overrides;
use crate::judge::calls::{Callable, Launch, Launcher, NewProcess};
use crate::model::Signature;

/// What a fake solution knows about one call.
struct FakeCall {
    x: i64,
    /// The number of earlier calls in this process, and of earlier processes.
    earlier_calls: usize,
    process: usize,
}

type Body = fn(FakeCall) -> Result<i64, Failure>;

struct Fake {
    body: Body,
    warm_calls: AtomicUsize,
    processes: AtomicUsize,
}

impl Fake {
    fn boxed(body: Body) -> Box<dyn Callable> {
        Box::new(Fake { body, warm_calls: AtomicUsize::new(0), processes: AtomicUsize::new(1) })
    }

    fn outcome(&self, input: &[Value], earlier_calls: usize, process: usize) -> Outcome {
        let result = (self.body)(FakeCall { x: input[0].as_int().unwrap(), earlier_calls, process });
        let result = result.map(|n| Answer { value: Value::Int(n), changed: None });
        Outcome {
            result,
            time: Duration::ZERO,
            stdout: String::new(),
            is_fresh: earlier_calls == 0,
            trace: None,
        }
    }
}

impl Callable for Fake {
    /// Answers at most two inputs at once, as a worker that ends does.
    fn call_some(&self, inputs: &[&[Value]], _: Wait) -> Result<Vec<Outcome>, Halt> {
        let outcome =
            |input: &&[Value]| self.outcome(input, self.warm_calls.fetch_add(1, Ordering::Relaxed), 0);
        Ok(inputs.iter().take(2).map(outcome).collect())
    }

    fn call_in_new_process(&self, inputs: &[&[Value]], _: Wait) -> Result<NewProcess, Halt> {
        let process = self.processes.fetch_add(1, Ordering::Relaxed);
        let outcomes =
            inputs.iter().enumerate().map(|(earlier, input)| self.outcome(input, earlier, process));
        Ok(NewProcess { outcomes: outcomes.collect(), peak_memory: 0 })
    }

    fn stop_reusing_processes(&self) {}

    fn warm_up(&self) -> Result<(), Halt> {
        Ok(())
    }

    fn time_allowed(&self, _: Wait) -> Duration {
        Duration::from_secs(1)
    }
}

#[derive(Clone, Copy)]
struct Fakes {
    reference: Body,
    candidate: Body,
    wrapping: Body,
}

impl Launcher for Fakes {
    fn launch(&self, launch: Launch<'_>) -> Result<Box<dyn Callable>, BuildError> {
        Ok(Fake::boxed(if launch.solution.role == Role::Reference { self.reference } else { self.candidate }))
    }

    fn launch_variant(&self, _: Launch<'_>, _: Variant) -> Result<Option<Box<dyn Callable>>, Halt> {
        Ok(Some(Fake::boxed(self.wrapping)))
    }
}

const TWICE: Body = |call| Ok(2 * call.x);
const RIGHT: Fakes = Fakes { reference: TWICE, candidate: TWICE, wrapping: TWICE };

fn crash() -> Result<i64, Failure> {
    Err(Failure::new(Verdict::RuntimeError, "crashed"))
}

/// The evaluations of `x = 1, 2, ...` against these answers, and the warnings about the candidate.
fn evaluate(fakes: Fakes, expected: Vec<Expected>) -> (Vec<Evaluation>, Vec<Diagnostic>) {
    let problem = Arc::new(Problem::new("p", "twice(x: int) -> int".parse::<Signature>().unwrap()));
    let reference = Arc::new(Solution::new("reference.py", "reference.py", Role::Reference));
    let judge = Judge { launcher: &fakes, emit: &|_| {}, overrides: Overrides::default() };
    let constraints = Constraints::read(&[], &problem.interface);
    let plan = Plan {
        problem: &problem,
        constraints: &constraints,
        reference: Some(&reference),
        second_opinion: None,
        pitfalls: &[],
        examples: &Vec::new,
    };
    let evaluator = Evaluator::new(&judge, plan);
    let Ok(candidate) = evaluator.start(&Arc::new(Solution::new("mine.py", "mine.py", Role::Candidate)))
    else {
        panic!("a fake always starts")
    };
    let tests: Vec<Test> =
        (1..).zip(expected).map(|(x, expected)| Test { input: vec![Value::Int(x)], expected }).collect();
    let evaluations = evaluator.evaluate(&candidate, &tests, Wait::Full).collect::<Result<_, _>>().unwrap();
    (evaluations, candidate.warnings())
}

fn stated(answers: &[i64]) -> Vec<Expected> {
    answers.iter().map(|&n| Expected::Stated(Value::Int(n))).collect()
}

fn codes(evaluations: &[Evaluation]) -> String {
    evaluations.iter().map(|evaluation| evaluation.verdict().code()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_test_gets_its_own_verdict_across_batches() {
    let candidate: Body = |call| match call.x {
        2 => crash(),
        5 => Ok(0),
        x => Ok(2 * x),
    };
    let (evaluations, warnings) = evaluate(Fakes { candidate, ..RIGHT }, stated(&[2, 4, 6, 8, 10]));
    assert_eq!((codes(&evaluations), warnings), ("AC RE AC AC WA".to_owned(), Vec::new()));
}

#[test]
fn without_an_expected_answer_nothing_passes_but_a_crash_fails() {
    let candidate: Body = |call| if call.x == 2 { crash() } else { Ok(0) };
    let (evaluations, _) = evaluate(Fakes { candidate, ..RIGHT }, vec![Expected::Unknown; 2]);
    assert_eq!(codes(&evaluations), "UNCHECKED RE");
}

#[test]
fn a_failure_that_earlier_calls_cause_passes_with_a_warning() {
    let candidate: Body = |call| Ok(2 * call.x + call.earlier_calls as i64);
    let (evaluations, warnings) = evaluate(Fakes { candidate, ..RIGHT }, stated(&[2, 4, 6]));
    assert_eq!(codes(&evaluations), "AC AC AC");
    assert!(warnings[0].message.starts_with("state leaks"));
}

#[test]
fn an_answer_that_varies_between_new_processes_is_wrong() {
    let candidate: Body = |call| Ok(if call.x == 2 && call.process % 5 == 0 { 0 } else { 2 * call.x });
    let (evaluations, warnings) = evaluate(Fakes { candidate, ..RIGHT }, stated(&[2, 4]));
    assert!(
        matches!(&evaluations[1].finding, Finding::Differs(message) if message.contains("varies between runs"))
    );
    assert_eq!(warnings, []);
}

#[test]
fn a_case_that_the_reference_disputes_blames_nobody() {
    let (evaluations, _) = evaluate(RIGHT, stated(&[3]));
    assert_eq!(evaluations[0].finding, Finding::Skipped(SkipReason::Disputed));
}

#[test]
fn a_stale_answer_of_the_reference_is_replaced_before_any_failure_is_shown() {
    let stale = || vec![Expected::FromReference(Value::Int(99)); 2];
    let (evaluations, warnings) = evaluate(RIGHT, stale());
    assert_eq!((codes(&evaluations), warnings), ("AC AC".to_owned(), Vec::new()));

    let (evaluations, _) = evaluate(Fakes { candidate: |_| crash(), ..RIGHT }, stale());
    assert_eq!(
        (evaluations[1].verdict(), &evaluations[1].corrected),
        (Verdict::RuntimeError, &Some(Value::Int(4)))
    );
}

#[test]
fn a_reference_that_fails_in_a_new_process_blames_nobody() {
    let fakes = Fakes { reference: |_| crash(), candidate: |_| Ok(0), ..RIGHT };
    let (evaluations, _) = evaluate(fakes, vec![Expected::FromReference(Value::Int(2))]);
    assert!(matches!(evaluations[0].finding, Finding::Skipped(SkipReason::HelperFailed(_))));
}

#[test]
fn an_overflow_passes_with_a_warning_only_if_wrapping_gives_the_right_answer() {
    let candidate: Body = |_| Err(Failure { cause: Cause::IntegerOverflow, ..crash().unwrap_err() });
    let wrapping: Body = |call| Ok(if call.x == 1 { 2 } else { -1 });
    let (evaluations, warnings) = evaluate(Fakes { candidate, wrapping, ..RIGHT }, stated(&[2, 4]));
    assert_eq!(codes(&evaluations), "AC RE");
    assert!(warnings[0].message.contains("overflows"));
}
