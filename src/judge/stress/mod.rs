//! Finds an input that breaks a candidate, shrinks it, and explains it.

mod answers;
mod budget;
mod costs;
mod coverage;
mod guide;
mod large;
mod options;
mod overflow;
mod phases;
mod reach;
mod search;
mod shared;
mod shrink;
mod small;
mod stored;
mod strategy;
mod variants;
mod worst_case;

use std::sync::Arc;
use std::time::Instant;

pub use answers::describe_input;
pub(super) use answers::{Answers, Effort};
pub use budget::Budget;
pub use options::StressOptions;

use super::context::{Plan, ignore_faults};
use super::evaluator::{Evaluation, Evaluator, Expected, Finding, RunningSolution, StateLeak};
use super::evidence::Compared;
use super::explain::explain_one;
use super::hint::give_hint;
use super::inputs::{Inputs, example_inputs, small_cases};
use super::reference::check_reference;
use crate::generate::{GeneratorOptions, Literals};
use crate::model::{
    Case, Doubt, Ending, Event, Explanation, Judgement, Role, SkipReason, Solution, Source, StressSummary,
    Support, Verdict, input_size,
};
use crate::worker::Halt;
use coverage::Circumstances;
use phases::{Found, Phases};
use search::{Counterexample, Reported, Search, SearchRecord};
use shared::SharedAnswers;

/// A time-out on an input with at most this many values is an endless loop rather than slowness.
const TINY_INPUT: usize = 20;

/// The result of the search for one candidate.
pub struct StressResult {
    pub summary: StressSummary,
    pub(super) state_leak: Option<StateLeak>,
}

/// Emits a summary for each candidate, followed by the explanation of its failure.
pub fn stress(
    evaluator: &Evaluator<'_>,
    candidates: &[Arc<Solution>],
    options: &StressOptions<'_>,
) -> Result<Vec<StressResult>, Halt> {
    let emit = evaluator.judge.emit;
    evaluator.prebuild(candidates);
    let small_cases = small_cases(evaluator, options.stored)?;
    emit(Event::ProblemStarted(Arc::clone(evaluator.plan.problem)));
    stored::warn_of_unchecked_cases(evaluator, options);
    let reference_check = match options.stored_first {
        true => check_reference(evaluator, &[(evaluator.plan.examples)(), small_cases.clone()].concat()),
        false => check_reference(evaluator, &small_cases),
    };
    let shared = (candidates.len() > 1 && evaluator.reference.is_some()).then(SharedAnswers::default);
    let stress = Stress { evaluator, candidates, small_cases, reference_check, shared, options };
    let mut results: Vec<StressResult> = Vec::new();
    for (position, candidate) in candidates.iter().enumerate() {
        let result = stress.candidate(candidate, stress.peer(position), &results)?;
        results.push(result);
    }
    let lacks_reference =
        evaluator.reference.is_none() && candidates.iter().all(|candidate| candidate.role != Role::Reference);
    if lacks_reference && !options.is_for_submission {
        evaluator.judge.warn(evaluator.no_reference());
    }
    emit(Event::ProblemFinished);
    Ok(results)
}

/// What is the same for every candidate of a problem.
struct Stress<'a, 'o> {
    evaluator: &'a Evaluator<'a>,
    candidates: &'a [Arc<Solution>],
    small_cases: Vec<Case>,
    reference_check: Result<(), Halt>,
    shared: Option<SharedAnswers>,
    options: &'a StressOptions<'o>,
}

impl Stress<'_, '_> {
    /// Without a reference, each candidate is compared with the next one that passes the stored cases.
    fn peer(&self, position: usize) -> Option<&Arc<Solution>> {
        if self.evaluator.reference.is_some() {
            return None;
        }
        let mut others = self.candidates[position + 1..].iter().chain(&self.candidates[..position]);
        others.find(|other| {
            let evaluator =
                Evaluator::new(self.evaluator.judge, Plan { reference: Some(other), ..self.evaluator.plan });
            check_reference(&evaluator, &self.small_cases).is_ok()
        })
    }

    fn candidate(
        &self,
        candidate: &Arc<Solution>,
        peer: Option<&Arc<Solution>>,
        earlier: &[StressResult],
    ) -> Result<StressResult, Halt> {
        let judge = self.evaluator.judge;
        let without_input = |finding| Evaluation::without_call(finding).into_judgement(candidate, None, None);
        let mut summary = StressSummary::new(
            without_input(Finding::Unchecked),
            self.candidates.to_vec(),
            self.options.seed,
        );
        let solution = match self.evaluator.start(candidate) {
            Ok(solution) => solution,
            Err(error) => {
                let reason =
                    judge.report_build_error(candidate, error, self.options.required.contains(candidate))?;
                summary.judgement = without_input(Finding::Skipped(reason));
                (judge.emit)(Event::Stressed(summary.clone()));
                return Ok(StressResult { summary, state_leak: None });
            }
        };

        let with_peer =
            peer.map(|peer| Evaluator::new(judge, Plan { reference: Some(peer), ..self.evaluator.plan }));
        let evaluator = with_peer.as_ref().unwrap_or(self.evaluator);
        solution.callable.warm_up()?;
        let started = Instant::now();
        let searched =
            self.reference_check.clone().and_then(|()| self.search(evaluator, &solution, &mut summary));
        summary.elapsed = started.elapsed();
        let needs_sanitizer = matches!(searched, Ok(Some(Found { needs_sanitizer: true, .. })));
        let mut fault = None;
        match searched {
            Ok(None) if summary.support.missing.is_none() => {
                summary.judgement = without_input(Finding::Passed)
            }
            Ok(None) => {}
            Ok(Some(found)) => {
                summary.shrunk_from = Some(found.original_size);
                summary.ending = Ending::Failure;
                summary.judgement = self.save_and_judge(evaluator, candidate, found);
            }
            Err(Halt::Fault(diagnostic)) => {
                let first_line = diagnostic.message.lines().next().unwrap_or_default().to_owned();
                summary.judgement = without_input(Finding::Skipped(SkipReason::HelperFailed(first_line)));
                fault = Some(diagnostic);
            }
            Err(Halt::Stopped) => return Err(Halt::Stopped),
        }

        let mut shown = summary.clone();
        if self.options.is_for_submission {
            shown.support = Support::default();
        }
        (judge.emit)(Event::Stressed(shown));
        fault.into_iter().for_each(|fault| (judge.emit)(Event::Error(fault)));
        let judgement = &summary.judgement;
        if judgement.verdict.is_failure()
            && !earlier.iter().any(|other| is_same_disagreement(judgement, &other.summary.judgement))
        {
            let explanation = Explanation {
                rerun: (self.options.show.rerun)(judgement).filter(|_| !needs_sanitizer),
                ..Explanation::of(judgement.clone())
            };
            explain_one(self.evaluator, &solution, explanation)?;
            ignore_faults(give_hint(self.evaluator, &solution, [judgement]))?;
        }
        solution.warnings().into_iter().for_each(|warning| judge.warn(warning));
        Ok(StressResult { summary, state_leak: solution.state_leak.into_inner() })
    }

    /// Searches, and writes into `summary` how much was covered.
    fn search(
        &self,
        evaluator: &Evaluator<'_>,
        solution: &RunningSolution,
        summary: &mut StressSummary,
    ) -> Result<Option<Found>, Halt> {
        let options = self.options;
        let sources: Vec<String> = [&solution.solution]
            .into_iter()
            .chain(evaluator.plan.reference)
            .map(|file| (options.source)(file))
            .collect();
        let mut generator_options = GeneratorOptions {
            max_len: options.max_len,
            examples: example_inputs(&self.small_cases),
            literals: Literals::from_sources(&sources.iter().map(String::as_str).collect::<Vec<_>>()),
            ..GeneratorOptions::default()
        };
        let inputs = Inputs::new(evaluator, &generator_options)?;
        let uncapped = generator_options
            .max_len
            .take()
            .map(|_| Inputs::new(evaluator, &generator_options))
            .transpose()?;
        let answers = Answers::new(evaluator).sharing(self.shared.as_ref());
        let record = SearchRecord::default();
        let search = Search {
            evaluator,
            solution,
            inputs: &inputs,
            answers: &answers,
            record: &record,
            seed: options.seed,
            reported: match evaluator.has_other_right_answers(&self.small_cases) {
                true => Reported::AllButDifferences,
                false => Reported::All,
            },
        };
        let phases = Phases { search, uncapped: uncapped.as_ref(), small_cases: &self.small_cases, options };
        let found = phases.run();

        let coverage = record.coverage();
        summary.inputs_tried = coverage.tried;
        summary.inputs_compared = coverage.compared;
        summary.inputs_discarded = answers.discarded();
        if !matches!(found, Ok(None)) {
            return found;
        }
        if coverage.tried + answers.discarded() == 0 && coverage.refused > 0 {
            return Err(inputs.no_valid_input_error().into());
        }
        summary.ending = if coverage.has_reached_count { Ending::Count } else { Ending::Time };
        let has_reference = self.evaluator.reference.is_some();
        let circumstances = Circumstances {
            file: solution.solution.file().to_owned(),
            has_reference,
            reference_was_too_slow: answers.has_missed_some() && has_reference,
            discarded: answers.discarded(),
            crashes: answers.crashes(),
            has_no_constraints: evaluator.plan.constraints.are_unknown() && evaluator.generator.is_none(),
            longest_allowed: uncapped.as_ref().unwrap_or(&inputs).longest_allowed(),
        };
        let mut compared =
            Compared { longest_allowed: inputs.longest_allowed(), ..coverage.compared(&circumstances) };
        compared.has_unchecked_overflow |= solution.has_suspect_overflow();
        let is_own_copy = evaluator.is_own_copy(&solution.solution, options.source);
        let support = evaluator.weigh_search(&compared, is_own_copy, &self.small_cases);
        summary.support = Support { notes: coverage.notes(&circumstances), ..support };
        Ok(None)
    }

    fn save_and_judge(
        &self,
        evaluator: &Evaluator<'_>,
        candidate: &Arc<Solution>,
        found: Found,
    ) -> Judgement {
        let Counterexample { test, evaluation } = &found.counterexample;
        let doubt = evaluator.doubt(found.input(), test, evaluation);
        let promise = evaluator.doubt_about_input(found.input(), test, evaluation);
        let own_reference = evaluator.own_reference(found.input(), test, evaluation);
        let Counterexample { mut test, mut evaluation } = found.counterexample;
        let source = match test.expected {
            Expected::FromReference(_) => Some(evaluator.source_of_answers()),
            _ => None,
        };
        // An answer that may be wrong is neither stored nor shown, unless it is what the failure is about.
        if matches!(source, Some(Source::Witness(_))) && !matches!(evaluation.finding, Finding::Differs(_)) {
            test.expected = Expected::Unknown;
        }
        // No reference has accepted this input, and the statement may rule it out in words that were not read.
        let may_be_invalid = self.evaluator.reference.is_none() && doubt.is_none();
        let is_tiny_loop =
            evaluation.verdict() == Verdict::TimeLimit && input_size(&test.input) <= TINY_INPUT;
        if may_be_invalid && (evaluation.verdict() == Verdict::RuntimeError || is_tiny_loop) {
            evaluation.add_to_message(
                "if the statement rules this input out, add that to the constraints in problem.yaml",
            );
        }
        if let Some(earlier) = evaluator
            .earlier_version()
            .filter(|_| source.is_some() && evaluation.verdict() != Verdict::CompileError)
        {
            evaluation.add_to_message(&format!("\"expected\" is the answer of {}", earlier.id));
            if matches!(evaluation.finding, Finding::Differs(_)) && self.options.save.is_some() {
                evaluation.add_to_message("if the change is intended, `gridjudge review` accepts it");
            }
        }
        let save = self.options.save.filter(|_| evaluation.verdict() != Verdict::CompileError);
        let case = found.case.map(|case| case.id).or_else(|| {
            let expected = test.expected.value().cloned();
            let source = source.filter(|_| expected.is_some());
            let doubt = promise.or(doubt.as_ref().map(Doubt::text));
            let saved = save?(&Case { doubt, source, ..Case::new(test.input.clone(), expected) });
            saved.map_err(|fault| evaluator.judge.warn(fault)).ok().flatten().map(Arc::from)
        });
        Judgement { doubt, own_reference, ..evaluation.into_judgement(candidate, case, Some(&test)) }
    }
}

/// Whether two candidates were each compared with the other, so that one picture shows both results.
fn is_same_disagreement(a: &Judgement, b: &Judgement) -> bool {
    let disagrees_with = |one: &Judgement, other: &Judgement| {
        one.doubt == Some(Doubt::Disagreement(other.solution.id.clone()))
    };
    disagrees_with(a, b) && disagrees_with(b, a)
}
