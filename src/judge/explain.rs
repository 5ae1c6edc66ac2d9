//! Chooses the failures that are shown in full, and explains them.

use super::Oracle;
use super::trial::Entrant;
use crate::model::{Event, Explanation, Judgement, Tally, Verdict, input_size};
use crate::worker::Halt;

const SHOWN: usize = 3;
/// How many failures a hint is checked against, of those with at most `SAMPLE_VALUES`.
const SAMPLES: usize = 24;
const SAMPLE_VALUES: usize = 3000;
/// In a run of this few cases, such as the examples, every case's prints are shown.
const FEW_CASES: usize = 5;

#[derive(Clone, Copy)]
pub struct Show<'a> {
    /// Whether every failure is shown, rather than the smallest few.
    pub all: bool,
    /// The shell command that runs one judgement's case alone.
    pub rerun: &'a (dyn Fn(&Judgement) -> Option<String> + Sync),
}

/// The judgements of one solution that may be worth showing.
pub struct Exhibits {
    keeps_all: bool,
    /// With their inputs' sizes, the smallest first.
    failures: Vec<(usize, Judgement)>,
    printing: Vec<Judgement>,
}

impl Exhibits {
    pub fn new(keeps_all: bool) -> Self {
        Exhibits { keeps_all, failures: Vec::new(), printing: Vec::new() }
    }

    pub fn consider(&mut self, judgement: &Judgement) {
        match judgement.verdict {
            Verdict::Skipped => {}
            Verdict::Accepted
                if judgement.stdout.is_empty() || (self.printing.len() >= FEW_CASES && !self.keeps_all) => {}
            Verdict::Accepted => self.printing.push(judgement.clone()),
            Verdict::CompileError if !self.failures.is_empty() => {}
            _ => {
                let size = judgement.evidence.as_ref().map_or(0, |evidence| input_size(&evidence.input));
                let rank = self.failures.partition_point(|(other, _)| *other <= size);
                self.failures.insert(rank, (size, judgement.clone()));
                if !self.keeps_all {
                    let samples = self.failures.partition_point(|(size, _)| *size <= SAMPLE_VALUES);
                    self.failures.truncate(samples.clamp(SHOWN, SAMPLES));
                }
            }
        }
    }
}

impl Oracle<'_> {
    pub(super) fn explain(
        &self,
        entrant: &Entrant,
        exhibits: Exhibits,
        tally: &Tally,
        show: &Show<'_>,
    ) -> Result<(), Halt> {
        let failures: Vec<Judgement> =
            exhibits.failures.into_iter().map(|(_, judgement)| judgement).collect();
        let (printing, shown) = match () {
            _ if show.all => (usize::MAX, failures.len()),
            _ if tally.cases() <= FEW_CASES => (FEW_CASES, failures.len().min(SHOWN)),
            _ => (usize::from(failures.is_empty()), failures.len().min(SHOWN)),
        };
        for judgement in exhibits.printing.into_iter().take(printing) {
            (self.judge.emit)(Event::Explained(Explanation {
                judgement,
                step: None,
                unshown: None,
                rerun: None,
            }));
        }
        for (index, judgement) in failures[..shown].iter().enumerate() {
            let unshown = (index + 1 == shown).then(|| tally.failed() - shown);
            self.explain_one(
                entrant,
                judgement,
                unshown,
                (index == 0 && tally.cases() > 1).then(|| (show.rerun)(judgement)).flatten(),
            )?;
        }
        self.hint(entrant, &failures[..failures.len().min(SAMPLES)])
    }

    pub(super) fn explain_one(
        &self,
        entrant: &Entrant,
        judgement: &Judgement,
        unshown: Option<usize>,
        rerun: Option<String>,
    ) -> Result<(), Halt> {
        let step = optional(self.first_wrong_step(entrant, judgement))?;
        (self.judge.emit)(Event::Explained(Explanation {
            judgement: judgement.clone(),
            step,
            unshown,
            rerun,
        }));
        Ok(())
    }
}

/// An explanation that cannot be had is left out; the verdict stands without it.
pub fn optional<T>(result: Result<Option<T>, Halt>) -> Result<Option<T>, Halt> {
    match result {
        Err(Halt::Fault(_)) => Ok(None),
        result => result,
    }
}
