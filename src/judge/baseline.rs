//! Compares a run with an earlier JSON report.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use super::run::TIME_OUTS_ALLOWED;
use crate::model::{Changes, Diagnostic, Doubt, Judgement, Solution, Verdict};

#[derive(Deserialize)]
struct Report {
    version: u32,
    results: Vec<Earlier>,
}

#[derive(Deserialize)]
struct Earlier {
    problem: String,
    solution: String,
    case: Option<String>,
    verdict: String,
}

pub struct Baseline {
    /// By solution and case: the problem and the verdict. An entry is removed when the run gets to it.
    earlier: HashMap<(String, Arc<str>), (String, Verdict)>,
    /// How often each solution timed out.
    time_outs: HashMap<String, usize>,
    changes: Changes,
}

impl Baseline {
    pub fn parse(json: &str) -> Result<Baseline, Diagnostic> {
        let unusable = |why: String| {
            Diagnostic::new(why).help("make a baseline with `gridjudge run --format json > FILE`")
        };
        let report: Report = serde_json::from_str(json)
            .map_err(|error| unusable(format!("it is not a JSON report: {error}")))?;
        if report.version != 1 {
            return Err(unusable(format!(
                "it is a report of version {}, from a newer gridjudge",
                report.version
            )));
        }
        let (mut earlier, mut time_outs) = (HashMap::new(), HashMap::new());
        for Earlier { problem, solution, case, verdict } in report.results {
            let verdict = Verdict::from_code(&verdict)
                .ok_or_else(|| unusable(format!("`{verdict}` is not a verdict")))?;
            if verdict == Verdict::TimeLimit {
                *time_outs.entry(solution.clone()).or_default() += 1;
            }
            earlier.extend(case.map(|case| ((solution, case.into()), (problem, verdict))));
        }
        Ok(Baseline { earlier, time_outs, changes: Changes::default() })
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
        // A case that is marked as a doubt counts for nothing.
        if let Some(Doubt::Promise(_)) = judgement.doubt {
            return;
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
