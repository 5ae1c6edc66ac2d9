//! Tries the largest inputs in each hard style, the slowest styles first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::answers::Effort;
use super::budget::LargeInputsTime;
use super::coverage::Measures;
use super::search::{Counterexample, Reported, Search};
use crate::judge::calls::Wait;
use crate::judge::evaluator::{Expected, Test};
use crate::judge::inputs::{Request, longest};
use crate::model::{Extent, Value, Verdict, format_duration};
use crate::worker::Halt;

/// Every style is first timed at this scale, where even a quadratic solution is quick.
const PROBE_SCALE: f64 = 0.75;
/// This many styles are run even when their share of the time is spent.
const MIN_STYLES: usize = 2;
/// The slowest style is run on this many more seeds, if it took this many times as long as the median one.
const EXTRA_SEEDS: u64 = 3;
const CLEARLY_SLOWER: u32 = 3;
/// Growth is measured up to a call that takes this long.
const LONGEST_GROWTH_CALL: Duration = Duration::from_millis(40);
const SHORTEST_GROWTH_CALL: Duration = Duration::from_micros(100);

pub struct LargeInputs<'a> {
    search: Search<'a>,
    styles: Vec<String>,
    time: LargeInputsTime,
    has_found: AtomicBool,
}

/// One large input to try.
#[derive(Clone, Copy)]
struct Job {
    style: usize,
    seed: u64,
}

struct Measured {
    job: Job,
    time: Duration,
    found: Option<Counterexample>,
}

impl<'a> LargeInputs<'a> {
    pub fn new(search: Search<'a>, time: LargeInputsTime) -> Self {
        LargeInputs { search, styles: search.inputs.hard_styles(), time, has_found: AtomicBool::new(false) }
    }

    pub fn search(&self) -> Result<Option<Counterexample>, Halt> {
        let deadline = self.time.end;
        let jobs: Vec<Job> =
            (0..self.styles.len()).map(|style| Job { style, seed: self.search.seed }).collect();
        let end_of_probes = Instant::now() + deadline.saturating_duration_since(Instant::now()) / 4;
        let mut probed = self.run_all(&jobs, PROBE_SCALE, end_of_probes)?;
        if let Some(found) = self.take_found(&mut probed)? {
            return Ok(Some(found));
        }

        // Styles that stand out go first. The others keep their order, which has the most telling ones first.
        let usual = median_time(&probed);
        let time_of =
            |job: &Job| probed.iter().find(|probe| probe.job.style == job.style).map(|probe| probe.time);
        let mut jobs = jobs;
        jobs.sort_by_key(|job| std::cmp::Reverse(time_of(job).filter(|time| *time > CLEARLY_SLOWER * usual)));
        let mut measured = self.run_all(&jobs, 1.0, deadline)?;
        if let Some(found) = self.take_found(&mut measured)? {
            return Ok(Some(found));
        }

        let usual = median_time(&measured);
        let slowest = measured.iter().max_by_key(|measured| measured.time);
        let has_time = |slowest: &&Measured| Instant::now() + slowest.time < deadline;
        let Some(slowest) = slowest.filter(|slowest| slowest.time > CLEARLY_SLOWER * usual).filter(has_time)
        else {
            return Ok(None);
        };
        let seeds = (1..=EXTRA_SEEDS)
            .map(|offset| Job { seed: self.search.seed.wrapping_add(offset), ..slowest.job });
        self.take_found(&mut self.run_all(&seeds.collect::<Vec<_>>(), 1.0, deadline)?)
    }

    /// Runs the jobs in order, on every thread, until one fails or time is up.
    fn run_all(&self, jobs: &[Job], scale: f64, deadline: Instant) -> Result<Vec<Measured>, Halt> {
        let label = format!("testing {} on large inputs", self.search.solution.solution.id);
        let is_wanted = |position: usize| {
            !self.has_found.load(Ordering::Relaxed)
                && Instant::now() < if position < MIN_STYLES { self.time.ceiling } else { deadline }
        };
        let run = |(position, job): (usize, &Job)| {
            self.search.evaluator.judge.progress(&label, position, Some(jobs.len()));
            match self.run(*job, scale) {
                // Another thread's failure has cancelled this call.
                Err(Halt::Stopped) if self.has_found.load(Ordering::SeqCst) => Ok((position, None)),
                measured => Ok((position, measured?)),
            }
        };
        let wanted = jobs.iter().enumerate().take_while(|(position, _)| is_wanted(*position));
        let results = wanted.par_bridge().map(run).collect::<Result<Vec<_>, Halt>>();
        self.search.solution.callable.resume_calls();
        let mut results = results?;
        results.sort_by_key(|(position, _)| *position);
        Ok(results.into_iter().filter_map(|(_, measured)| measured).collect())
    }

    fn run(&self, job: Job, scale: f64) -> Result<Option<Measured>, Halt> {
        let search = &self.search;
        let Some(test) = self.test(job, scale)? else { return Ok(None) };
        let is_sanitized = search.reported == Reported::SanitizerFindings;
        let wait = if scale < 1.0 || is_sanitized { Wait::Short } else { Wait::Full };
        let evaluation = search.evaluate_one(&test, wait)?;
        search.record.coverage().record(&test, Measures::of(&test));

        let time = evaluation.time;
        let found = if evaluation.verdict() == Verdict::TimeLimit && scale < 1.0 && !is_sanitized {
            // This style is slow already, so its largest input is the likeliest to pass the limit.
            let Some(_turn) = search.record.turn_to_wait() else { return Ok(None) };
            let largest = self.test(job, 1.0)?.unwrap_or(test);
            search.try_with_full_time(&largest)?
        } else {
            search.counterexample(&test, evaluation)
        };
        if found.is_some() {
            self.has_found.store(true, Ordering::SeqCst);
            search.solution.callable.cancel_calls();
        }
        Ok(Some(Measured { job, time, found }))
    }

    /// The first failure. A time-out gets a table of how the time grew.
    fn take_found(&self, measured: &mut [Measured]) -> Result<Option<Counterexample>, Halt> {
        let Some((job, mut found)) =
            measured.iter_mut().find_map(|measured| Some((measured.job, measured.found.take()?)))
        else {
            return Ok(None);
        };
        if found.evaluation.verdict() == Verdict::TimeLimit {
            let growth = self.describe_growth(job, &found)?;
            found.evaluation.add_to_message(&growth);
        }
        Ok(Some(found))
    }

    fn test(&self, job: Job, scale: f64) -> Result<Option<Test>, Halt> {
        let Some(input) = self.search.inputs.draw_one(job.seed, Request::Hard { style: job.style, scale })?
        else {
            self.search.record.coverage().refused += 1;
            return Ok(None);
        };
        if self.search.reported == Reported::BrokenLimits
            && self.search.evaluator.unenforced_promises().is_none()
        {
            return Ok(Some(Test { input, expected: Expected::Unknown }));
        }
        let mut tests = Vec::new();
        self.search.add_tests(
            vec![input],
            Effort { wait: Wait::AtMost(self.time.reference_wait), avoids_costly_calls: false },
            &mut tests,
        )?;
        Ok(tests.pop())
    }

    /// Times the candidate on smaller inputs of the style that timed out.
    fn describe_growth(&self, job: Job, found: &Counterexample) -> Result<String, Halt> {
        let mut points: Vec<(u64, Duration)> = Vec::new();
        for scale in (12..40).map(|step| f64::from(step) / 40.0) {
            let Some(input) =
                self.search.inputs.draw_one(job.seed, Request::Hard { style: job.style, scale })?
            else {
                continue;
            };
            let length = length_of(&input);
            if points.last().is_some_and(|&(previous, _)| length <= previous + previous / 8) {
                continue;
            }
            let tests = [Test { input, expected: Expected::Unknown }];
            let evaluation = self
                .search
                .evaluator
                .preview(self.search.solution, &tests, Wait::Short)
                .next()
                .transpose()?;
            let Some(evaluation) = evaluation.filter(|evaluation| !evaluation.is_failure()) else { break };
            points.push((length, evaluation.time));
            if evaluation.time > LONGEST_GROWTH_CALL {
                break;
            }
        }
        points.retain(|(_, time)| *time >= SHORTEST_GROWTH_CALL);

        let what = if longest(&found.test.input) == 0 { "number" } else { "length" };
        let mut text =
            format!("the input is the largest of its kind ({}). Time by {what}:", self.styles[job.style]);
        for (length, time) in &points[points.len().saturating_sub(4)..] {
            text += &format!("\n  {length:>10}  {}", format_duration(*time));
        }
        let limit = format_duration(self.search.solution.callable.time_allowed(Wait::Full));
        Ok(text + &format!("\n  {:>10}  over {limit}", length_of(&found.test.input)))
    }
}

/// What grows in an input: its longest list, or its largest number if it has no list.
fn length_of(input: &[Value]) -> u64 {
    match longest(input) {
        0 => Extent::of(input).magnitude,
        length => length as u64,
    }
}

fn median_time(measured: &[Measured]) -> Duration {
    let mut times: Vec<Duration> = measured.iter().map(|measured| measured.time).collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or_default()
}
