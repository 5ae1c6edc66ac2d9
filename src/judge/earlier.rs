//! A solution's earlier version as its reference: whether it can serve as one, and which failures are no regression.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::calls::{Callable, Wait, call_fresh};
use super::context::{Plan, ignore_faults};
use super::evaluator::{
    Evaluation, Evaluator, Expected, Finding, RunningSolution, Test, VARIATION_RUNS, VARIATION_TIME,
};
use super::evidence::is_trusted_reference;
use super::generate::inputs_for;
use super::inputs::{Request, StoredCases, small_cases};
use crate::generate::schedule;
use crate::lang::Variant;
use crate::model::{Diagnostic, Solution, Verdict};
use crate::worker::Halt;

/// A version that crashes on this many generated inputs does not run at all.
const PROBES: u64 = 200;

pub enum EarlierVersion {
    Comparable,
    /// It fails where the solution now passes, so its answers are meant to change. This says where.
    Corrected(String),
    /// Neither it nor the solution gives any answer.
    BothBroken,
}

/// The evaluator's reference is the earlier version of `solution`.
pub fn try_earlier_version(
    evaluator: &Evaluator<'_>,
    solution: &Arc<Solution>,
    stored: StoredCases<'_>,
) -> Result<EarlierVersion, Halt> {
    let Some(earlier) = evaluator.plan.reference else { return Ok(EarlierVersion::Comparable) };
    evaluator.prebuild(std::slice::from_ref(solution));
    let evaluator = Evaluator::new(evaluator.judge, Plan { reference: None, ..evaluator.plan });
    let cases = small_cases(&evaluator, stored)?;
    let stated = cases.iter().map(|case| Test {
        input: case.input.clone(),
        expected: case.expected.clone().map_or(Expected::Unknown, Expected::Stated),
    });
    let requests: Vec<_> =
        (0..PROBES).map(|index| Request::Random { index, scale: schedule(index) }).collect();
    let generated = inputs_for(&evaluator, stored, None)?.draw(0, &requests)?.into_iter().flatten();
    let tests: Vec<Test> =
        stated.chain(generated.map(|input| Test { input, expected: Expected::Unknown })).collect();

    // A version that cannot be built is reported by the search.
    let verdicts = |version| -> Result<Vec<Verdict>, Halt> {
        let Ok(running) = evaluator.start(version) else { return Ok(Vec::new()) };
        let mut verdicts = Vec::new();
        for evaluation in evaluator.preview(&running, &tests, Wait::Short) {
            verdicts.push(evaluation?.verdict());
            if verdicts.len() >= cases.len() && !never_answers(&verdicts) {
                break;
            }
        }
        Ok(verdicts)
    };
    let before = verdicts(earlier)?;
    if never_answers(&before) {
        return Ok(match never_answers(&verdicts(solution)?) {
            true => EarlierVersion::BothBroken,
            false => EarlierVersion::Corrected("every input".to_owned()),
        });
    }
    if !before.contains(&Verdict::WrongAnswer) {
        return Ok(EarlierVersion::Comparable);
    }
    let mut pairs = cases.iter().zip(before.into_iter().zip(verdicts(solution)?));
    let corrected = pairs.find(|(_, verdicts)| *verdicts == (Verdict::WrongAnswer, Verdict::Accepted));
    Ok(corrected
        .map_or(EarlierVersion::Comparable, |(case, _)| EarlierVersion::Corrected(case.id.to_string())))
}

fn never_answers(verdicts: &[Verdict]) -> bool {
    let is_broken = |verdict: &Verdict| matches!(verdict, Verdict::CompileError | Verdict::RuntimeError);
    !verdicts.is_empty() && verdicts.iter().all(is_broken)
}

/// The earlier version, run as a solution. Each build is started when a failure first needs it.
#[derive(Default)]
pub struct EarlierBuilds {
    usual: OnceLock<Option<RunningSolution>>,
    sanitized: OnceLock<Option<Box<dyn Callable>>>,
    /// Whether an input has been repeated, to see if its answer stays the same.
    was_repeated: AtomicBool,
    /// Whether it has given two answers to one input.
    answers_vary: AtomicBool,
}

impl Evaluator<'_> {
    /// Whether a failure is no regression, because the earlier version fails on that input too, or passes by luck.
    pub(super) fn is_old_failure(
        &self,
        solution: &RunningSolution,
        failed: &Evaluation,
        test: &Test,
        wait: Wait,
    ) -> Result<bool, Halt> {
        let Some(version) = self.earlier_version() else { return Ok(false) };
        let Some(earlier) = self.earlier.usual.get_or_init(|| self.start(version).ok()) else {
            return Ok(false);
        };
        let run_fresh = |version: &RunningSolution| {
            self.compare(version, test, wait, call_fresh(&*version.callable, &test.input, wait)?)
        };
        if !matches!((&failed.finding, &test.expected), (Finding::Differs(_), Expected::FromReference(_))) {
            let before = run_fresh(earlier)?;
            let was_slow = 2 * before.time > earlier.callable.time_allowed(wait);
            return Ok(before.is_failure()
                || (was_slow && failed.verdict() == Verdict::TimeLimit)
                || self.had_undefined_behaviour(version, test, wait)?);
        }
        if self.was_wrong(test, wait)? || self.had_undefined_behaviour(version, test, wait)? {
            return Ok(true);
        }

        // A hash table's order can change the answer in some runs only.
        let is_first = !self.earlier.was_repeated.swap(true, Ordering::Relaxed);
        let varies = self.earlier.answers_vary.load(Ordering::Relaxed);
        let needs_repeats = is_first || varies || solution.varies.load(Ordering::Relaxed);
        let started = Instant::now();
        for _ in 0..if needs_repeats { VARIATION_RUNS } else { 1 } {
            let before = run_fresh(earlier)?;
            if matches!(before.finding, Finding::Differs(_))
                && !self.earlier.answers_vary.swap(true, Ordering::Relaxed)
            {
                let message =
                    "its answers vary between runs, so a difference counts only if it is always there";
                self.judge.warn(Diagnostic::new(message).in_file(&version.id));
            }
            if before.is_failure() || (varies && !run_fresh(solution)?.is_failure()) {
                return Ok(true);
            }
            if !varies && started.elapsed() > VARIATION_TIME {
                break;
            }
        }
        Ok(false)
    }

    /// Whether the problem's trusted reference contradicts the earlier version's answer.
    fn was_wrong(&self, test: &Test, wait: Wait) -> Result<bool, Halt> {
        let trusted =
            self.second_opinion.as_ref().filter(|reference| is_trusted_reference(&reference.solution));
        let (Some(reference), Some(old_answer), None) =
            (trusted, test.expected.value(), self.several_answers())
        else {
            return Ok(false);
        };
        let Some(Ok(answer)) = ignore_faults(reference.ask(&test.input, wait).map(Some))? else {
            return Ok(false);
        };
        Ok(self.accepts(&test.input, &answer, old_answer)? == Ok(false))
    }

    /// What a read outside an array gives can change with any edit, however harmless.
    fn had_undefined_behaviour(
        &self,
        version: &Arc<Solution>,
        test: &Test,
        wait: Wait,
    ) -> Result<bool, Halt> {
        let sanitize = || {
            let launch = self.judge.as_solution(version, self.problem);
            self.judge.launcher.launch_variant(launch, Variant::Sanitized).ok().flatten()
        };
        let Some(sanitized) = self.earlier.sanitized.get_or_init(sanitize) else { return Ok(false) };
        let outcome = call_fresh(&**sanitized, &test.input, wait)?;
        Ok(outcome.result.is_err_and(|failure| failure.verdict == Verdict::RuntimeError))
    }
}
