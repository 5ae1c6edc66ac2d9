//! Takes each solution through a wave of cases, on every thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::cutoff::Cutoff;
use super::task::Task;
use super::{RunOptions, Until};
use crate::judge::trial::{Entrant, Finding};
use crate::judge::{Oracle, batches, fair_share};
use crate::model::{Judgement, Role, Solution, Verdict};
use crate::worker::{Failure, Halt, Unbuilt};

const TIMEOUTS_ALLOWED: usize = 3;

/// One solution's way through the cases.
pub(super) struct Lane {
    pub solution: Arc<Solution>,
    /// The solution ready to run, or why it cannot be.
    pub entrant: Result<Entrant, String>,
    timeouts: Cutoff,
    until: Arc<Cutoff>,
}

/// A job's judgements, with the lane and the position of the first.
type Done = (usize, usize, Vec<Judgement>);

impl Lane {
    pub(super) fn cutoff_at(&self, position: usize) -> Option<&'static str> {
        [&self.timeouts, &*self.until]
            .into_iter()
            .find(|cutoff| cutoff.skips(position))
            .map(|cutoff| cutoff.reason)
    }

    pub(super) fn skip(&self, task: &Task, reason: &str) -> Judgement {
        Finding::from(Failure::new(Verdict::Skipped, reason)).judgement(
            &self.solution,
            Some(task.id.clone()),
            &[],
            None,
        )
    }
}

impl Oracle<'_> {
    pub(super) fn lanes(
        &self,
        solutions: &[Arc<Solution>],
        options: &RunOptions<'_>,
    ) -> Result<Vec<Lane>, Halt> {
        let start = |solution: &Arc<Solution>| {
            let runner = self.judge.runner(solution, self.problem, self.judge.limits(self.problem))?;
            runner.warm_up()?;
            Ok(Entrant::new(runner))
        };
        let started: Vec<Result<Entrant, Unbuilt>> =
            solutions.par_iter().with_max_len(1).map(start).collect();
        let first_failure = Arc::new(Cutoff::new(1, "stopped at the first failure"));
        let lane = |(solution, started): (&Arc<Solution>, Result<Entrant, Unbuilt>)| {
            let entrant = match started {
                Ok(entrant) => Ok(entrant),
                Err(unbuilt) => {
                    Err(self.judge.excuse(solution, unbuilt, options.required.contains(solution))?)
                }
            };
            let until = match options.until {
                Until::Caught => Arc::new(Cutoff::new(1, "caught already")),
                _ => Arc::clone(&first_failure),
            };
            let timeouts =
                Cutoff::new(TIMEOUTS_ALLOWED, "skipped after three time-outs; --keep-going runs the rest");
            Ok(Lane { solution: Arc::clone(solution), entrant, timeouts, until })
        };
        solutions.iter().zip(started).map(lane).collect()
    }

    /// For each lane, its judgement of each task.
    pub(super) fn judge_wave(
        &self,
        lanes: &[Lane],
        tasks: &[Task],
        options: &RunOptions<'_>,
    ) -> Result<Vec<impl Iterator<Item = Judgement> + use<>>, Halt> {
        let before = tasks.first().map_or(0, |task| task.position * lanes.len());
        let (done, total) = (AtomicUsize::new(before), before + tasks.len() * lanes.len());
        let batches = batches(tasks, fair_share(tasks.len()), |task| &task.input);
        let job = |(index, batch): (usize, &[Task])| {
            let judgements = self.judge_batch(&lanes[index], batch, options)?;
            self.judge.progress(
                &self.problem.name,
                batch.len() + done.fetch_add(batch.len(), Ordering::Relaxed),
                Some(total),
            );
            Ok((index, batch[0].position, judgements))
        };
        // A bridge hands jobs out in order, so little is run that a cutoff then skips.
        let jobs = batches.flat_map(|batch| (0..lanes.len()).map(move |index| (index, batch))).par_bridge();
        let mut done = jobs.map(job).collect::<Result<Vec<Done>, Halt>>()?;
        done.sort_unstable_by_key(|(_, position, _)| *position);
        let mut rows = vec![Vec::new(); lanes.len()];
        done.into_iter().for_each(|(index, _, judgements)| rows[index].push(judgements));
        Ok(rows.into_iter().map(|row| row.into_iter().flatten()).collect())
    }

    fn judge_batch(
        &self,
        lane: &Lane,
        batch: &[Task],
        options: &RunOptions<'_>,
    ) -> Result<Vec<Judgement>, Halt> {
        let mut judgements = Vec::with_capacity(batch.len());
        let mut outcomes = Vec::new().into_iter();
        for (index, task) in batch.iter().enumerate() {
            let (entrant, (expected, source)) =
                match (lane.cutoff_at(task.position), &lane.entrant, &task.expected) {
                    (None, Ok(entrant), Ok(expected)) => (entrant, expected),
                    // The reference's own failure to answer is its verdict.
                    (None, Ok(entrant), Err(_))
                        if lane.solution.role == Role::Reference
                            && let Err(failure) = entrant.runner.run(&task.input)?.result =>
                    {
                        judgements.push(self.strike(lane, task, Finding::from(failure), options));
                        continue;
                    }
                    (Some(reason), ..) => {
                        judgements.push(lane.skip(task, reason));
                        continue;
                    }
                    (_, Err(reason), _) | (_, _, Err(reason)) => {
                        judgements.push(lane.skip(task, reason));
                        continue;
                    }
                };
            if outcomes.len() == 0 {
                let runnable = batch[index..].iter().take_while(|task| task.expected.is_ok());
                outcomes = entrant
                    .runner
                    .run_some(&runnable.map(|task| &task.input[..]).collect::<Vec<_>>())?
                    .into_iter();
            }
            for outcome in outcomes.by_ref().take(1) {
                let finding = self.confirm(entrant, &task.input, expected, *source, outcome)?;
                judgements.push(self.strike(lane, task, finding, options));
            }
        }
        Ok(judgements)
    }

    /// The judgement, once the lane's cutoffs have heard of it.
    fn strike(&self, lane: &Lane, task: &Task, finding: Finding, options: &RunOptions<'_>) -> Judgement {
        let verdict = finding.verdict();
        if verdict == Verdict::TimeLimit && !options.keep_going {
            lane.timeouts.strike(task.position);
        }
        match (options.until, &lane.solution.role) {
            (Until::AnyFailure, _) if verdict.is_failure() => lane.until.strike(task.position),
            (Until::Caught, Role::Pitfall { verdict: declared, .. }) if verdict == *declared => {
                lane.until.strike(task.position)
            }
            _ => {}
        }
        finding.judgement(
            &lane.solution,
            Some(task.id.clone()),
            &task.input,
            task.expected.as_ref().ok().map(|(expected, _)| expected),
        )
    }
}
