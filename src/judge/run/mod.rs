//! Judges solutions on stored cases, one batch of case files at a time.

mod cutoff;
mod faults;
mod options;
mod prepare;
mod solution_run;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use options::{RunOptions, Until};
pub(super) use solution_run::TIME_OUTS_ALLOWED;

use super::calls::{batch_length_for_threads, batches};
use super::evaluator::{Evaluation, Evaluator, RunningSolution, StateLeak};
use super::explain::{FailureSamples, explain};
use crate::model::{Case, Event, SkipReason, Solution, Tally};
use crate::worker::{BuildError, Halt};
use cutoff::Cutoff;
use faults::Faults;
use prepare::{PreparedCase, prepare};
use solution_run::SolutionRun;

#[derive(Default)]
pub struct RunReport {
    /// One for each solution.
    pub tallies: Vec<Tally>,
    /// Whether something could not be judged because of the problem or a build. It has been reported as an error.
    pub has_fault: bool,
    /// Whether a solution differs from a case that no search saved, where several answers are right.
    pub has_other_answer: bool,
    pub(super) state_leaks: Vec<StateLeak>,
}

/// Emits a judgement for each case and solution, in that order.
pub fn run(
    evaluator: &Evaluator<'_>,
    solutions: &[Arc<Solution>],
    mut case_batches: impl Iterator<Item = Vec<Case>> + Send,
    options: &RunOptions<'_>,
) -> Result<RunReport, Halt> {
    let emit = evaluator.judge.emit;
    emit(Event::ProblemStarted(Arc::clone(evaluator.plan.problem)));
    evaluator.judge.progress(&evaluator.problem.name, 0, None);
    let (mut next_batch, runs) = rayon::join(|| case_batches.next(), || start(evaluator, solutions, options));
    let runs = runs?;
    let mut tallies: Vec<Tally> = solutions.iter().map(Tally::new).collect();
    let mut samples: Vec<FailureSamples> =
        solutions.iter().map(|_| FailureSamples::new(options.show)).collect();
    let mut faults = Faults::default();
    let (mut cases_seen, mut has_other_answer) = (0, false);

    while let Some(cases) = next_batch {
        let cases = prepare(evaluator, cases, cases_seen, &mut faults)?;
        let mut evaluations: Vec<_> =
            evaluate_all(evaluator, &runs, &cases)?.into_iter().map(Vec::into_iter).collect();
        for case in &cases {
            for (index, run) in runs.iter().enumerate() {
                let evaluation =
                    evaluations[index].next().expect("each solution has an evaluation for each case");
                let judgement = run.conclude(case, evaluation, &mut faults);
                has_other_answer |= judgement.counts_despite_doubt;
                tallies[index].add(&judgement);
                samples[index].consider(&judgement, run.is_in_baseline(case));
                emit(Event::Judged(judgement));
            }
        }
        cases_seen += cases.len();
        // Many small values take a while to free.
        cases.into_par_iter().for_each(drop);
        next_batch = case_batches.next();
    }

    if cases_seen > 0 {
        emit(Event::Tallied(tallies.clone()));
    }
    let mut report = RunReport { has_fault: !faults.is_empty(), has_other_answer, ..RunReport::default() };
    for ((run, samples), tally) in runs.iter().zip(samples).zip(&tallies) {
        report.has_fault |= matches!(run.running, Err(SkipReason::BuildFailed(_)));
        let Ok(running) = &run.running else { continue };
        if let Some(show) = &options.show {
            explain(evaluator, running, samples, tally, show)?;
        }
        running.warnings().into_iter().for_each(|warning| evaluator.judge.warn(warning));
        report.state_leaks.extend(running.state_leak.get().cloned());
    }
    faults.into_events().for_each(emit);
    emit(Event::ProblemFinished);
    Ok(RunReport { tallies, ..report })
}

/// Builds and starts the solutions in parallel.
fn start<'a>(
    evaluator: &'a Evaluator<'a>,
    solutions: &[Arc<Solution>],
    options: &'a RunOptions<'a>,
) -> Result<Vec<SolutionRun<'a>>, Halt> {
    let start_one = |solution: &Arc<Solution>| -> Result<RunningSolution, BuildError> {
        let running = evaluator.start(solution)?;
        running.callable.warm_up()?;
        Ok(running)
    };
    let started: Vec<_> = solutions.par_iter().with_max_len(1).map(start_one).collect();
    let first_failure = Arc::new(Cutoff::new(1, SkipReason::FailFast));
    let mut runs = Vec::new();
    for (solution, started) in solutions.iter().zip(started) {
        let running = match started {
            Ok(running) => Ok(running),
            Err(error) => Err(evaluator.judge.report_build_error(
                solution,
                error,
                options.required.contains(solution),
            )?),
        };
        runs.push(SolutionRun::new(evaluator, options, solution, running, &first_failure));
    }
    Ok(runs)
}

/// The evaluations of some consecutive cases by one solution.
struct FinishedJob {
    solution: usize,
    first_position: usize,
    evaluations: Vec<Evaluation>,
}

/// For each solution, its evaluation of each case.
fn evaluate_all(
    evaluator: &Evaluator<'_>,
    runs: &[SolutionRun<'_>],
    cases: &[PreparedCase],
) -> Result<Vec<Vec<Evaluation>>, Halt> {
    let calls_before = cases.first().map_or(0, |case| case.position * runs.len());
    let calls_made = AtomicUsize::new(calls_before);
    let total = calls_before + cases.len() * runs.len();
    let run_job = |(solution, batch): (usize, &[PreparedCase])| {
        let evaluations = runs[solution].evaluate(batch)?;
        let made = batch.len() + calls_made.fetch_add(batch.len(), Ordering::Relaxed);
        evaluator.judge.progress(&evaluator.problem.name, made, Some(total));
        Ok(FinishedJob { solution, first_position: batch[0].position, evaluations })
    };
    let jobs = batches(cases, batch_length_for_threads(cases.len()), |case| &case.test.input)
        .flat_map(|batch| (0..runs.len()).map(move |solution| (solution, batch)));
    // A bridge hands out the jobs in order, so little is run that a cutoff then skips.
    let mut finished = jobs.par_bridge().map(run_job).collect::<Result<Vec<FinishedJob>, Halt>>()?;
    finished.sort_unstable_by_key(|job| job.first_position);

    let mut evaluations = vec![Vec::new(); runs.len()];
    for job in finished {
        evaluations[job.solution].extend(job.evaluations);
    }
    Ok(evaluations)
}
