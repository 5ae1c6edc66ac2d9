//! Judges solutions on stored cases, a wave of cases at a time.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use super::cutoff::Cutoff;
use super::explain::{Exhibits, Show};
use super::trial::{DISPUTED, Entrant, Finding, Source};
use super::{Oracle, batches, fair_share};
use crate::model::{Case, Diagnostic, Event, Judgement, Role, Solution, Tally, Value, Verdict, count};
use crate::worker::{Failure, Halt, Unbuilt};

const TIMEOUTS_ALLOWED: usize = 3;
const ERRORS_SHOWN: usize = 5;

/// When a solution's remaining cases are skipped, time-outs apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    TheEnd,
    /// After the first case that any solution fails.
    AnyFailure,
    /// After a pitfall has got the verdict that it declares.
    Caught,
}

pub struct RunOptions<'a> {
    pub until: Until,
    /// Whether a solution goes on after three time-outs.
    pub keep_going: bool,
    /// The solutions for which a missing toolchain is an error.
    pub required: &'a [Arc<Solution>],
    /// How failures are explained, if they are.
    pub show: Option<Show<'a>>,
}

/// A case with the answer that it is judged by, or why there is none.
struct Task {
    position: usize,
    id: Arc<str>,
    input: Vec<Value>,
    expected: Result<(Value, Source), String>,
}

/// One solution's way through the cases.
struct Lane {
    solution: Arc<Solution>,
    /// The solution ready to run, or why it cannot be.
    entrant: Result<Entrant, String>,
    timeouts: Cutoff,
    until: Arc<Cutoff>,
}

/// A job's judgements, with the lane and the position of the first.
type Done = (usize, usize, Vec<Judgement>);

impl Lane {
    fn cutoff_at(&self, position: usize) -> Option<&'static str> {
        [&self.timeouts, &*self.until]
            .into_iter()
            .find(|cutoff| cutoff.skips(position))
            .map(|cutoff| cutoff.reason)
    }

    fn skip(&self, task: &Task, reason: &str) -> Judgement {
        Finding::from(Failure::new(Verdict::Skipped, reason)).judgement(
            &self.solution,
            Some(task.id.clone()),
            &[],
            None,
        )
    }
}

/// Faults that may recur on many cases, each with the first of them and a count.
#[derive(Default)]
struct Faults(Vec<(Diagnostic, Arc<str>, usize)>);

impl Faults {
    fn add(&mut self, fault: Diagnostic, case: &Arc<str>) {
        let has_room = self.0.len() < ERRORS_SHOWN;
        match self.0.iter_mut().find(|(known, ..)| *known == fault) {
            Some((_, first, cases)) => *cases += usize::from(first != case),
            None if has_room => self.0.push((fault, Arc::clone(case), 1)),
            None => {}
        }
    }

    fn into_events(self) -> impl Iterator<Item = Event> {
        self.0.into_iter().map(|(fault, first, cases)| {
            let others =
                if cases > 1 { format!(" and {}", count(cases - 1, "more result")) } else { String::new() };
            Event::Error(fault.in_file(format!("{first}{others}")))
        })
    }
}

impl Oracle<'_> {
    /// Emits a judgement for each case and solution, in that order, and returns the tallies.
    pub fn run(
        &self,
        solutions: &[Arc<Solution>],
        mut waves: impl Iterator<Item = Vec<Case>> + Send,
        options: &RunOptions<'_>,
    ) -> Result<Vec<Tally>, Halt> {
        let emit = self.judge.emit;
        emit(Event::ProblemStarted(Arc::clone(self.plan.problem)));
        self.judge.progress(&self.problem.name, 0, None);
        let (mut wave, lanes) = rayon::join(|| waves.next(), || self.lanes(solutions, options));
        let lanes = lanes?;
        let tally = |lane: &Lane| Tally {
            solution: lane.solution.clone(),
            verdicts: BTreeMap::new(),
            time: Duration::ZERO,
            skipped_because: None,
        };
        let mut tallies: Vec<Tally> = lanes.iter().map(tally).collect();
        let mut exhibits: Vec<Exhibits> =
            lanes.iter().map(|_| Exhibits::new(options.show.is_some_and(|show| show.all))).collect();
        let (mut faults, mut position) = (Faults::default(), 0);

        while let Some(cases) = wave {
            let tasks = self.tasks(cases, position, &mut faults)?;
            let mut rows = self.judge_wave(&lanes, &tasks, options)?;
            for task in &tasks {
                for (index, lane) in lanes.iter().enumerate() {
                    let Some(judgement) = rows[index].next() else { continue };
                    let judgement = match lane.cutoff_at(task.position) {
                        Some(reason) => lane.skip(task, reason),
                        None => attribute(judgement, lane, task, &mut faults),
                    };
                    add(&mut tallies[index], &judgement);
                    exhibits[index].consider(&judgement);
                    emit(Event::Judged(judgement));
                }
            }
            position += tasks.len();
            // Many small values take a while to free.
            tasks.into_par_iter().for_each(drop);
            wave = waves.next();
        }

        if position > 0 {
            emit(Event::Tallied(tallies.clone()));
        }
        for ((lane, exhibits), tally) in lanes.iter().zip(exhibits).zip(&tallies) {
            if let (Ok(entrant), Some(show)) = (&lane.entrant, &options.show) {
                self.explain(entrant, exhibits, tally, show)?;
            }
            lane.entrant.iter().filter_map(Entrant::leak_warning).for_each(emit);
        }
        faults.into_events().for_each(emit);
        emit(Event::ProblemFinished);
        Ok(tallies)
    }

    fn lanes(&self, solutions: &[Arc<Solution>], options: &RunOptions<'_>) -> Result<Vec<Lane>, Halt> {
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
                Err(unbuilt) => Err(self.excuse(solution, unbuilt, options.required.contains(solution))?),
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

    /// Reports why a solution cannot run, and returns that in short.
    pub(super) fn excuse(
        &self,
        solution: &Solution,
        unbuilt: Unbuilt,
        is_required: bool,
    ) -> Result<String, Halt> {
        let notice = match &unbuilt {
            Unbuilt::Missing(facts) if !is_required => Some(facts.title),
            _ => None,
        };
        let Halt::Fault(fault) = unbuilt.required(solution) else { return Err(Halt::Stopped) };
        let reason = fault.message.lines().next().unwrap_or_default().to_owned();
        (self.judge.emit)(match notice {
            Some(language) => Event::Warning(Diagnostic {
                message: format!("{language} solutions are skipped; {reason}"),
                path: None,
                ..fault
            }),
            None => Event::Error(fault),
        });
        Ok(reason)
    }

    /// Drops the cases that the validator refuses, and has the reference answer those that need it.
    fn tasks(
        &self,
        mut cases: Vec<Case>,
        first_position: usize,
        faults: &mut Faults,
    ) -> Result<Vec<Task>, Halt> {
        if self.problem.validator.is_some() {
            let mut verdicts =
                in_parallel(cases.iter().filter(|case| !case.unchecked), |inputs| self.validate(inputs))?
                    .into_iter();
            cases.retain(|case| {
                let is_valid = case.unchecked || verdicts.next() == Some(true);
                if !is_valid {
                    let fault = Diagnostic::new("the validator refuses the input")
                        .help("mend it, or add `unchecked: true` to the case");
                    (self.judge.emit)(Event::Error(fault.in_file(&*case.id)));
                }
                is_valid
            });
        }

        let name = &self.problem.name;
        let open = cases.iter().filter(|case| case.expected.is_none());
        let answers = match &self.reference {
            Some(reference) => in_parallel(open, |inputs| {
                let results = self.ask(reference, inputs)?.into_iter();
                Ok(results
                    .map(|result| {
                        result
                            .map_err(|failure| reference.broken("the reference failed", &failure).to_string())
                    })
                    .collect())
            }),
            None => Err(Diagnostic::new(format!(
                "there is no reference; add `expected`, or solutions/{name}/reference.py"
            ))
            .into()),
        };
        let (mut answers, otherwise) = match answers {
            Ok(answers) => (answers.into_iter(), String::new()),
            Err(Halt::Fault(fault)) => (Vec::new().into_iter(), fault.to_string()),
            Err(Halt::Stopped) => return Err(Halt::Stopped),
        };
        let task = |(position, case): (usize, Case)| {
            let expected = match case.expected {
                Some(stated) => Ok((stated, Source::Case)),
                None => answers
                    .next()
                    .unwrap_or_else(|| Err(otherwise.clone()))
                    .map(|answer| (answer, Source::Reference)),
            };
            let expected = expected.map_err(|why| format!("no `expected`, and {why}"));
            if let Err(why) = &expected {
                faults.add(Diagnostic::new(why), &case.id);
            }
            Task { position, id: case.id, input: case.input, expected }
        };
        Ok((first_position..).zip(cases).map(task).collect())
    }

    /// For each lane, its judgement of each task.
    fn judge_wave(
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

/// Notes as a fault of the problem what is not the fault of a candidate.
fn attribute(mut judgement: Judgement, lane: &Lane, task: &Task, faults: &mut Faults) -> Judgement {
    if lane.entrant.is_err() || task.expected.is_err() {
        return judgement;
    }
    let is_reference = lane.solution.role == Role::Reference && judgement.verdict.is_failure();
    let is_stated = matches!(task.expected, Ok((_, Source::Case)));
    if judgement.message == DISPUTED
        || (is_reference && is_stated && judgement.verdict == Verdict::WrongAnswer)
    {
        faults.add(Diagnostic::new(DISPUTED).help("check `expected` against the statement"), &task.id);
        if is_reference {
            judgement.message = format!("{DISPUTED}: {}", judgement.message);
        }
    } else if is_reference {
        faults.add(
            Diagnostic::new(format!(
                "the reference fails ({}), so it or the case is wrong",
                judgement.verdict
            )),
            &task.id,
        );
    } else if judgement.verdict == Verdict::Skipped {
        faults.add(
            Diagnostic::new(format!("cannot judge {}: {}", lane.solution.id, judgement.message)),
            &task.id,
        );
    }
    judgement
}

fn add(tally: &mut Tally, judgement: &Judgement) {
    *tally.verdicts.entry(judgement.verdict).or_default() += 1;
    tally.time += judgement.time;
    if judgement.verdict == Verdict::Skipped && tally.skipped_because.is_none() {
        tally.skipped_because = judgement.message.lines().next().map(str::to_owned);
    }
}

/// `ask` for every case's input, spread over the threads.
fn in_parallel<'c, T: Send>(
    cases: impl Iterator<Item = &'c Case>,
    ask: impl Fn(&[&[Value]]) -> Result<Vec<T>, Halt> + Sync,
) -> Result<Vec<T>, Halt> {
    let inputs: Vec<&[Value]> = cases.map(|case| &case.input[..]).collect();
    let shares = inputs.par_chunks(fair_share(inputs.len()).max(1)).with_max_len(1);
    Ok(shares.map(&ask).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}
