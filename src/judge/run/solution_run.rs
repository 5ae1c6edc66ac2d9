//! One solution's part in a run: which cases it is given, and the judgement that it gets for each.

use std::sync::Arc;

use super::cutoff::Cutoff;
use super::faults::Faults;
use super::options::{RunOptions, Until};
use super::prepare::PreparedCase;
use crate::judge::calls::Wait;
use crate::judge::evaluator::{Evaluation, Evaluator, Expected, Finding, RunningSolution};
use crate::judge::evidence::Input;
use crate::judge::reference::dispute;
use crate::model::{CaseOrigin, Diagnostic, Doubt, Evidence, Judgement, Role, SkipReason, Solution, Verdict};
use crate::worker::Halt;

pub const TIME_OUTS_ALLOWED: usize = 3;

pub struct SolutionRun<'a> {
    pub solution: Arc<Solution>,
    pub running: Result<RunningSolution, SkipReason>,
    evaluator: &'a Evaluator<'a>,
    options: &'a RunOptions<'a>,
    time_outs: Cutoff,
    /// Time-outs that the baseline already has are counted apart, so that they hide no regression.
    time_outs_in_baseline: Cutoff,
    /// The cutoff for [`RunOptions::until`].
    until: Arc<Cutoff>,
}

impl<'a> SolutionRun<'a> {
    /// All solutions of a run share `first_failure`.
    pub fn new(
        evaluator: &'a Evaluator<'a>,
        options: &'a RunOptions<'a>,
        solution: &Arc<Solution>,
        running: Result<RunningSolution, SkipReason>,
        first_failure: &Arc<Cutoff>,
    ) -> Self {
        let until = match options.until {
            Until::Caught => Arc::new(Cutoff::new(1, SkipReason::AlreadyCaught)),
            Until::TheEnd | Until::AnyFailure => Arc::clone(first_failure),
        };
        SolutionRun {
            solution: Arc::clone(solution),
            running,
            evaluator,
            options,
            time_outs: Cutoff::new(TIME_OUTS_ALLOWED, SkipReason::ThreeTimeOuts),
            time_outs_in_baseline: Cutoff::new(TIME_OUTS_ALLOWED, SkipReason::ThreeTimeOuts),
            until,
        }
    }

    fn is_reference(&self) -> bool {
        self.solution.role == Role::Reference
    }

    pub fn is_in_baseline(&self, case: &PreparedCase) -> bool {
        (self.options.is_in_baseline)(&self.solution, &case.stored.id)
    }

    fn cutoff_at(&self, case: &PreparedCase) -> Option<SkipReason> {
        let in_baseline =
            || self.time_outs_in_baseline.reason_to_skip(case.position).filter(|_| self.is_in_baseline(case));
        self.time_outs
            .reason_to_skip(case.position)
            .or_else(|| self.until.reason_to_skip(case.position))
            .or_else(in_baseline)
    }

    fn reason_to_skip(&self, case: &PreparedCase) -> Option<SkipReason> {
        if let Some(reason) = self.cutoff_at(case) {
            return Some(reason);
        }
        if !self.is_reference() {
            return case.no_answer.clone();
        }
        // A reference that could not answer a case is run on it, since that failure is its verdict.
        // But it may be too slow for a case that `stress` saved, which is normal for a brute force.
        let is_optional = case.stored.origin == CaseOrigin::Found && case.test.expected == Expected::Unknown;
        is_optional.then_some(SkipReason::BeyondReference)
    }

    /// The evaluation of each case. Batches of one solution may be evaluated at the same time.
    pub fn evaluate(&self, batch: &[PreparedCase]) -> Result<Vec<Evaluation>, Halt> {
        let skipped = |reason| Evaluation::without_call(Finding::Skipped(reason));
        let running = match &self.running {
            Ok(running) => running,
            Err(reason) => return Ok(vec![skipped(reason.clone()); batch.len()]),
        };
        let mut evaluations = Vec::with_capacity(batch.len());
        while let Some(case) = batch.get(evaluations.len()) {
            if let Some(reason) = self.reason_to_skip(case) {
                evaluations.push(skipped(reason));
                continue;
            }
            let remaining = &batch[evaluations.len()..];
            let runnable =
                1 + remaining[1..].iter().take_while(|case| self.reason_to_skip(case).is_none()).count();
            let tests = remaining[..runnable].iter().map(|case| &case.test);
            for (case, evaluation) in
                remaining.iter().zip(self.evaluator.evaluate(running, tests, Wait::Full))
            {
                let mut evaluation = evaluation?;
                self.evaluator.accept_reviewed_answer(&case.stored, &mut evaluation);
                self.update_cutoffs(case, &evaluation);
                // An answer that will not be shown is freed at once, so that the next call can reuse its memory.
                if !evaluation.is_failure() && case.stored.origin != CaseOrigin::CommandLine {
                    evaluation.answer = None;
                }
                evaluations.push(evaluation);
                if batch.get(evaluations.len()).is_some_and(|next| self.cutoff_at(next).is_some()) {
                    break;
                }
            }
        }
        Ok(evaluations)
    }

    fn update_cutoffs(&self, case: &PreparedCase, evaluation: &Evaluation) {
        let verdict = evaluation.verdict();
        if !verdict.is_failure() {
            return;
        }
        let is_in_baseline = self.is_in_baseline(case);
        // A doubt must not keep the other cases from being judged.
        if verdict == Verdict::TimeLimit && !self.options.keep_going && case.stored.doubt.is_none() {
            let time_outs = if is_in_baseline { &self.time_outs_in_baseline } else { &self.time_outs };
            time_outs.record_failure(case.position);
            // An example is small, so this is an endless loop, and the other cases would only repeat the wait.
            if case.stored.origin == CaseOrigin::Example {
                time_outs.skip_after(case.position);
            }
        }
        let is_last = match (self.options.until, &self.solution.role) {
            (Until::AnyFailure, _) => !is_in_baseline && self.doubt(case, evaluation).is_none(),
            (Until::Caught, Role::Pitfall { verdict: declared, .. }) => verdict == *declared,
            _ => false,
        };
        if is_last {
            self.until.record_failure(case.position);
        }
    }

    fn doubt(&self, case: &PreparedCase, evaluation: &Evaluation) -> Option<Doubt> {
        let doubt = self.evaluator.doubt(Input::Stored(&case.stored), &case.test, evaluation);
        doubt.filter(|_| !self.evaluator.breaks_own_record(&self.solution, &case.stored, evaluation))
    }

    /// The final judgement, once every earlier case has been evaluated. What is not a candidate's fault goes to `faults`.
    pub fn conclude(
        &self,
        case: &PreparedCase,
        mut evaluation: Evaluation,
        faults: &mut Faults,
    ) -> Judgement {
        if let Some(reason) = self.cutoff_at(case) {
            evaluation = Evaluation::without_call(Finding::Skipped(reason));
        }
        // An adopted reference is under test too, and agreeing with itself shows nothing.
        let is_own_answer = self.is_reference() && matches!(case.test.expected, Expected::FromReference(_));
        if is_own_answer
            && self.solution.repository.is_some()
            && matches!(evaluation.finding, Finding::Passed)
        {
            evaluation.finding = Finding::Unchecked;
        }
        if let (Verdict::Unchecked, Some(reason)) = (evaluation.verdict(), &case.no_answer) {
            evaluation.finding = Finding::Skipped(reason.clone());
        }
        let doubt = self.doubt(case, &evaluation);
        let verdict = evaluation.verdict();
        match &mut evaluation.finding {
            _ if doubt.is_some() || case.no_answer.is_some() => {}
            Finding::Skipped(SkipReason::Disputed) if case.stored.doubt.is_some() => {}
            Finding::Skipped(SkipReason::Disputed) => faults.add(dispute(&case.stored), &case.stored.id),
            Finding::Skipped(reason @ (SkipReason::HelperFailed(_) | SkipReason::UnsupportedInput(_))) => {
                faults.add(
                    Diagnostic::new(format!("cannot judge {}: {reason}", self.solution.id)),
                    &case.stored.id,
                );
            }
            Finding::Differs(message)
                if self.is_reference() && matches!(case.test.expected, Expected::Stated(_)) =>
            {
                faults.add(dispute(&case.stored), &case.stored.id);
                *message = format!("{}: {message}", SkipReason::Disputed);
            }
            _ if self.is_reference() && verdict.is_failure() => {
                let message = format!("the reference fails ({verdict}), so it or the case is wrong");
                faults.add(Diagnostic::new(message), &case.stored.id);
            }
            _ => {}
        }
        // The answer to an input from the command line is shown even if nothing is wrong with it.
        let typed_answer =
            evaluation.answer.as_ref().filter(|_| case.stored.origin == CaseOrigin::CommandLine);
        let typed_evidence = typed_answer.map(|answer| Evidence {
            input: case.test.input.clone(),
            expected: case.test.expected.value().cloned(),
            actual: Some(answer.value.clone()),
            failed_call: None,
        });
        let own_reference = self
            .evaluator
            .own_reference(Input::Stored(&case.stored), &case.test, &evaluation)
            .filter(|_| !self.is_reference());
        let mut judgement =
            evaluation.into_judgement(&self.solution, Some(case.stored.id.clone()), Some(&case.test));
        judgement.evidence = judgement.evidence.or(typed_evidence.map(Arc::new));
        let counts_despite_doubt =
            matches!(doubt, Some(Doubt::SeveralAnswers(_))) && case.stored.doubt.is_none();
        Judgement { doubt, counts_despite_doubt, own_reference, ..judgement }
    }
}
