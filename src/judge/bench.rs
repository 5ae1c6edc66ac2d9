//! Measures solutions side by side on inputs of growing size.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::calls::Wait;
use super::evaluator::{Evaluation, Evaluator, Expected, Finding, RunningSolution, Test};
use super::generate::{inputs_for, tests_for};
use super::inputs::{Inputs, Request, StoredCases, longest};
use super::stress::{Answers, Effort};
use crate::generate::schedule;
use crate::model::{Diagnostic, Doubt, Event, Judgement, Point, Series, Solution, Verdict, input_size};
use crate::worker::Halt;

/// The timed inputs are plain noise, which shows few bugs, so this many varied small ones are checked first.
const FIRST_CHECK_INPUTS: u64 = 200;
const INPUTS_PER_SIZE: u64 = 3;
const MIN_ROUNDS: usize = 3;
const MAX_ROUNDS: usize = 31;
const TIME_PER_SIZE: Duration = Duration::from_millis(400);
/// A solution that takes this long for a call is not tried on larger inputs.
const SLOW: Duration = Duration::from_millis(500);
const REFERENCE_EFFORT: Effort =
    Effort { wait: Wait::AtMost(Duration::from_secs(1)), avoids_costly_calls: false };

pub struct BenchOptions<'a> {
    pub seed: u64,
    pub max_len: Option<usize>,
    pub stored: StoredCases<'a>,
    /// The solutions for which a missing toolchain is an error.
    pub required: &'a [Arc<Solution>],
}

pub struct BenchReport {
    /// One for each solution that can run.
    pub series: Vec<Series>,
    pub failures: Vec<Judgement>,
}

/// A solution and its measurements so far.
struct Measured {
    running: RunningSolution,
    series: Series,
    failure: Option<Judgement>,
}

pub fn bench(
    evaluator: &Evaluator<'_>,
    solutions: &[Arc<Solution>],
    options: &BenchOptions<'_>,
) -> Result<BenchReport, Halt> {
    let judge = evaluator.judge;
    let inputs = inputs_for(evaluator, options.stored, options.max_len)?;
    let answers = Answers::new(evaluator);
    let mut all = Vec::new();
    for solution in solutions {
        match evaluator.start(solution) {
            Ok(running) => {
                let series = Series { solution: Arc::clone(solution), points: Vec::new(), stopped: None };
                all.push(Measured { running, series, failure: None });
            }
            Err(error) => {
                drop(judge.report_build_error(solution, error, options.required.contains(solution))?)
            }
        }
    }

    let bench = Bench { evaluator, inputs: &inputs, answers: &answers, seed: options.seed };
    bench.check_small_inputs(&mut all)?;
    if !bench.measure_each_size(&mut all)? && all.iter().any(Measured::is_running) {
        return Err(inputs.no_valid_input_error().into());
    }

    if evaluator.reference.is_none() {
        judge.warn(evaluator.no_reference());
    } else if answers.has_missed_some() {
        judge.warn(Diagnostic::new(
            "the reference is too slow for larger inputs, so those were timed but not compared",
        ));
    }
    let mut report = BenchReport { series: Vec::new(), failures: Vec::new() };
    for Measured { running, series, failure } in all {
        running.warnings().into_iter().for_each(|warning| judge.warn(warning));
        report.series.push(series);
        report.failures.extend(failure);
    }
    Ok(report)
}

impl Measured {
    fn is_running(&self) -> bool {
        self.series.stopped.is_none()
    }
}

struct Bench<'a> {
    evaluator: &'a Evaluator<'a>,
    inputs: &'a Inputs<'a>,
    answers: &'a Answers<'a>,
    seed: u64,
}

impl Bench<'_> {
    fn tests(&self, requests: Vec<Request<'_>>, effort: Effort) -> Result<Vec<Test>, Halt> {
        let mut tests = tests_for(self.inputs, self.answers, self.seed, requests, effort)?;
        if self.evaluator.several_answers().is_some() {
            tests.iter_mut().for_each(|test| test.expected = Expected::Unknown);
        }
        Ok(tests)
    }

    fn check_small_inputs(&self, all: &mut [Measured]) -> Result<(), Halt> {
        let requests = (0..FIRST_CHECK_INPUTS).map(|index| Request::Random { index, scale: schedule(index) });
        let tests =
            self.tests(requests.collect(), Effort { wait: Wait::Short, avoids_costly_calls: true })?;
        for measured in all {
            let mut failure = None;
            for (test, evaluation) in
                tests.iter().zip(self.evaluator.evaluate(&measured.running, &tests, Wait::Short))
            {
                let evaluation = evaluation?;
                // Slowness is what the sizes are there to measure.
                if evaluation.verdict() == Verdict::TimeLimit {
                    break;
                }
                if !matches!(evaluation.verdict(), Verdict::Accepted | Verdict::Unchecked) {
                    failure = Some((test, evaluation));
                    break;
                }
            }
            if let Some((test, evaluation)) = failure {
                self.stop(measured, "on a small input", test, evaluation);
            }
        }
        Ok(())
    }

    /// Doubles the lengths until the inputs stop growing. Returns whether there was any input.
    fn measure_each_size(&self, all: &mut [Measured]) -> Result<bool, Halt> {
        let mut last_size = 0;
        for length in (1..=21).map(|power| 1 << power) {
            if !all.iter().any(Measured::is_running) {
                break;
            }
            let requests = (0..INPUTS_PER_SIZE).map(|index| Request::Sized { index, length });
            let tests = self.tests(requests.collect(), REFERENCE_EFFORT)?;
            let Some(longest) = tests.iter().map(|test| longest(&test.input)).max() else { continue };
            let size = tests.iter().map(|test| input_size(&test.input)).sum::<usize>() / tests.len();
            let point = match longest {
                // Without lists, it is a number that grows, while the size stays the same.
                0 => Point { len: length, size: length, times: Vec::new(), memory: 0 },
                _ if size > last_size + last_size / 8 => {
                    Point { len: longest, size, times: Vec::new(), memory: 0 }
                }
                _ if length > 2 * longest => break,
                _ => continue,
            };
            last_size = size;
            self.evaluator.judge.progress(
                format!("{}: measuring length {}", self.evaluator.problem.name, point.len),
                0,
                None,
            );
            self.measure(all, &tests, &point)?;
        }
        Ok(last_size > 0)
    }

    fn measure(&self, all: &mut [Measured], tests: &[Test], empty_point: &Point) -> Result<(), Halt> {
        let mut timed = Vec::new();
        for measured in all.iter_mut().filter(|measured| measured.is_running()) {
            if let Some(memory) = self.check_and_weigh(measured, tests, empty_point.len)? {
                timed.push((measured, Point { memory, ..empty_point.clone() }));
            }
        }

        // Solutions take turns, so that a slow spell of the machine affects all of them. Round 0 warms up.
        let unchecked: Vec<Test> = tests
            .iter()
            .map(|test| Test { input: test.input.clone(), expected: Expected::Unknown })
            .collect();
        let started = Instant::now();
        for round in
            (0..=MAX_ROUNDS).take_while(|&round| round <= MIN_ROUNDS || started.elapsed() < TIME_PER_SIZE)
        {
            for (measured, point) in &mut timed {
                let evaluations = self
                    .evaluator
                    .preview(&measured.running, &unchecked, Wait::Full)
                    .collect::<Result<Vec<_>, _>>()?;
                if round > 0 && !evaluations.iter().any(Evaluation::is_failure) {
                    let total: Duration = evaluations.iter().map(|evaluation| evaluation.time).sum();
                    point.times.push(total / tests.len() as u32);
                }
            }
        }

        for (Measured { series, .. }, point) in timed {
            if point.times.is_empty() {
                series.stopped = Some(format!("fails when called again at length {}", point.len));
                continue;
            }
            series.stopped =
                (point.median() > SLOW).then(|| format!("too slow to go past length {}", point.len));
            series.points.push(point);
        }
        Ok(())
    }

    /// Checks each test in a new process, and returns the most memory that one took. `None` if one fails.
    fn check_and_weigh(
        &self,
        measured: &mut Measured,
        tests: &[Test],
        length: usize,
    ) -> Result<Option<u64>, Halt> {
        let mut memory = 0;
        for test in tests {
            let mut process = measured.running.callable.call_in_new_process(&[&test.input], Wait::Full)?;
            memory = memory.max(process.peak_memory);
            let evaluation = self.evaluator.confirm(
                &measured.running,
                test,
                Wait::Full,
                process.outcomes.swap_remove(0),
            )?;
            if !matches!(evaluation.verdict(), Verdict::Accepted | Verdict::Unchecked) {
                self.stop(measured, &format!("at length {length}"), test, evaluation);
                return Ok(None);
            }
        }
        Ok(Some(memory))
    }

    fn stop(&self, measured: &mut Measured, when: &str, test: &Test, evaluation: Evaluation) {
        let solution = &measured.running.solution;
        let verdict = evaluation.verdict();
        measured.series.stopped = Some(format!("{verdict} {when}"));
        if let Finding::Skipped(reason) = &evaluation.finding {
            (self.evaluator.judge.emit)(Event::Error(
                Diagnostic::new(reason.to_string()).in_file(&solution.id),
            ));
            return;
        }
        let is_slow_reference =
            verdict == Verdict::TimeLimit && self.evaluator.plan.reference == Some(solution);
        if !is_slow_reference {
            let doubt = self
                .evaluator
                .unenforced_promises()
                .filter(|_| verdict != Verdict::CompileError)
                .map(Doubt::Promise);
            measured.failure =
                Some(Judgement { doubt, ..evaluation.into_judgement(solution, None, Some(test)) });
        }
    }
}
