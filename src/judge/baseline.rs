//! Compares a run with an earlier JSON report.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::Deserialize;

use super::run::TIME_OUTS_ALLOWED;
use crate::model::{Changes, Diagnostic, Judgement, SkipReason, Solution, Verdict};

#[derive(Deserialize)]
struct Report {
    version: u32,
    results: Vec<Earlier>,
    #[serde(default)]
    errors: Vec<String>,
    #[serde(default)]
    solutions: Solutions,
}

#[derive(Default, Deserialize)]
struct Solutions {
    not_judged: HashMap<String, String>,
}

#[derive(Deserialize)]
struct Earlier {
    problem: String,
    solution: String,
    case: Option<String>,
    verdict: String,
    /// Only the result of a search has it.
    inputs_tried: Option<u64>,
}

#[derive(Default)]
pub struct Baseline {
    /// By solution and case: the problem and the verdict. An entry is removed when the run gets to it.
    earlier: HashMap<(String, Arc<str>), (String, Verdict)>,
    /// How often each solution timed out.
    time_outs: HashMap<String, usize>,
    /// The verdicts with which each solution failed, on a case or in a search.
    failures: HashMap<String, Vec<Verdict>>,
    not_judged: HashSet<String>,
    errors: Vec<String>,
    changes: Changes,
}

impl Baseline {
    /// The text may hold several reports, such as one of `run` and one of `stress`.
    pub fn parse(json: &str) -> Result<Baseline, Diagnostic> {
        let unusable = |why: String| {
            Diagnostic::new(why).help("make a baseline with `gridjudge run --format json > FILE`")
        };
        let reports: Result<Vec<Report>, _> = serde_json::Deserializer::from_str(json).into_iter().collect();
        let reports = reports.map_err(|error| unusable(format!("it is not a JSON report: {error}")))?;
        if reports.is_empty() {
            return Err(unusable("it is not a JSON report: it is empty".to_owned()));
        }
        let mut baseline = Baseline::default();
        for Report { version, results, errors, solutions } in reports {
            if version != 1 {
                return Err(unusable(format!("it is a report of version {version}, from a newer gridjudge")));
            }
            baseline.errors.extend(errors);
            baseline.not_judged.extend(solutions.not_judged.into_keys());
            for Earlier { problem, solution, case, verdict, inputs_tried } in results {
                let verdict = Verdict::from_code(&verdict)
                    .ok_or_else(|| unusable(format!("`{verdict}` is not a verdict")))?;
                if verdict == Verdict::TimeLimit && inputs_tried.is_none() {
                    *baseline.time_outs.entry(solution.clone()).or_default() += 1;
                }
                if verdict.is_failure() {
                    baseline.failures.entry(solution.clone()).or_default().push(verdict);
                }
                baseline.earlier.extend(case.map(|case| ((solution, case.into()), (problem, verdict))));
            }
        }
        Ok(baseline)
    }

    pub fn had_failure(&self, solution: &str) -> bool {
        self.failures.contains_key(solution)
    }

    /// Whether the solution failed, or could not be judged.
    pub fn had_trouble(&self, solution: &str) -> bool {
        self.had_failure(solution) || self.not_judged.contains(solution)
    }

    /// Whether there was such an error about the same file. Its details may depend on the seed or the shard.
    pub fn has_error(&self, error: &Diagnostic) -> bool {
        let file = error.path.as_deref().unwrap_or_default().split("::").next().unwrap_or_default();
        let kind = error.message.split([':', '\n']).next().unwrap_or_default();
        let is_same = |old: &String| {
            let is_same_file = |rest: &&str| file.is_empty() || rest.starts_with(':');
            old.strip_prefix(file).filter(is_same_file).is_some_and(|rest| rest.contains(kind))
        };
        let is_about_reference = kind.starts_with("the reference") && self.failures.contains_key(file);
        is_about_reference || self.errors.iter().any(is_same)
    }

    /// Counts the result of a search. Its input depends on the seed, so the same verdict is the same failure.
    pub fn record_search(&mut self, judgement: &mut Judgement, is_new: bool) {
        let solution = &judgement.solution.id;
        if !judgement.verdict.is_failure() {
            return;
        }
        let before = self.failures.get(solution).filter(|_| !is_new);
        judgement.is_in_baseline = before.is_some_and(|verdicts| verdicts.contains(&judgement.verdict));
        if judgement.is_in_baseline {
            self.changes.still_failing += 1;
        } else {
            let case = judgement.case.as_deref().unwrap_or("a generated input");
            self.changes.newly_failing.push((solution.clone(), case.to_owned()));
        }
    }

    /// Whether the solution had the case and did not pass it. Only for cases that have not been recorded yet.
    pub fn has_failure(&self, solution: &Solution, case: &Arc<str>) -> bool {
        self.earlier
            .get(&(solution.id.clone(), Arc::clone(case)))
            .is_some_and(|(_, verdict)| !matches!(verdict, Verdict::Accepted | Verdict::Unchecked))
    }

    /// Counts a judgement, and sets its `is_in_baseline`.
    pub fn record(&mut self, judgement: &mut Judgement) {
        let Some(case) = &judgement.case else { return };
        let before = self
            .earlier
            .remove(&(judgement.solution.id.clone(), Arc::clone(case)))
            .map(|(_, verdict)| verdict);
        let pair = || (judgement.solution.id.clone(), case.to_string());
        if judgement.is_only_a_doubt() {
            return;
        }
        // The baseline excuses errors by their file, and so also one on another case there.
        if before == Some(Verdict::Accepted)
            && judgement.skip_reason.as_ref().is_some_and(SkipReason::is_fault_of_problem)
        {
            return self.changes.newly_failing.push(pair());
        }
        if before.is_none() {
            self.changes.new.push(pair());
        }
        let is_as_slow_as_before = (before, judgement.verdict)
            == (Some(Verdict::Skipped), Verdict::TimeLimit)
            && self.time_outs.get(&judgement.solution.id).is_some_and(|count| *count >= TIME_OUTS_ALLOWED);
        match (before.is_some_and(Verdict::is_failure) || is_as_slow_as_before, judgement.verdict) {
            (true, Verdict::Accepted) => self.changes.fixed.push(pair()),
            (_, Verdict::Accepted | Verdict::Skipped | Verdict::Unchecked) => {}
            (true, _) => {
                self.changes.still_failing += 1;
                judgement.is_in_baseline = true;
            }
            (false, _) => self.changes.newly_failing.push(pair()),
        }
    }

    pub fn has_new_failure(&self) -> bool {
        !self.changes.newly_failing.is_empty()
    }

    /// `was_asked` tells, from a problem, solution and case, whether this run would have judged it.
    pub fn finish(mut self, was_asked: impl Fn(&str, &str, &str) -> bool) -> Changes {
        let gone = self
            .earlier
            .into_iter()
            .filter(|((solution, case), (problem, _))| was_asked(problem, solution, case));
        self.changes.gone = gone.map(|((solution, case), _)| (solution, case.to_string())).collect();
        self.changes.gone.sort();
        self.changes
    }
}
