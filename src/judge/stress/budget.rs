//! The one clock of a search. It hands out every deadline, and says how long each kind of call is waited for.
//!
//! No input is started after the ceiling. A call that is under way then still gets its time limit, since only that
//! can show a time-out.

use std::time::{Duration, Instant};

use crate::judge::calls::Wait;

const STRESS_TIME: Duration = Duration::from_secs(5);
const SUBMISSION_TIME: Duration = Duration::from_secs(3);
/// A search whose time the user did not set may run over by this much, if it has too little evidence.
const OVERTIME: Duration = Duration::from_secs(4);
const OVERTIME_STEP: Duration = Duration::from_millis(500);

/// The shares of the time after which the large inputs start and should end. Small ones get the rest.
const LARGE_INPUTS_START: f64 = 0.1;
const LARGE_INPUTS_END: f64 = 0.8;
/// The large inputs get at least this long, if the ceiling allows.
const LARGE_INPUTS_TIME: Duration = Duration::from_secs(1);
/// The share of the time that the reference gets for one large input.
const LARGE_ANSWER_SHARE: f64 = 0.2;
/// The sanitized or the checked build gets this share of the time, and at most this many inputs.
const SANITIZER_SHARE: f64 = 0.2;
const SANITIZER_INPUTS: u64 = 2000;
/// The guided search gets this share of the time. It edits small inputs, ranks ways to grow them from the first
/// of these shares of its own time to the second, judges the largest, and edits again.
const GUIDED_SHARE: f64 = 0.3;
const RANKING_START: f64 = 0.5;
const RANKING_END: f64 = 0.75;
/// Of a count, it gets a third of what is above the first number, up to the second.
const UNGUIDED_INPUTS: u64 = 2000;
const GUIDED_INPUTS: u64 = 2000;

/// Shrinking takes at most as long as the search was given, within these bounds.
const SHORTEST_SHRINK: Duration = Duration::from_secs(1);
const LONGEST_SHRINK: Duration = Duration::from_secs(4);
/// A counted search should give the same result on a slow machine, so a small input gets longer.
const COUNTED_SHRINK: Duration = Duration::from_secs(30);

/// Deadlines are checked between chunks of inputs, whose length is chosen to take about this long.
pub const CHUNK_TIME: Duration = Duration::from_millis(40);
/// How long the reference gets where the same inputs should be compared on slow and fast machines.
pub const PATIENT_WAIT: Wait = Wait::AtMost(Duration::from_secs(1));
/// While an endless loop is shrunk, a call that takes this long counts as one.
pub const LOOP_WAIT: Wait = Wait::AtMost(Duration::from_millis(20));
/// The CPU time that such calls may take in all.
pub const LOOP_SHRINK_CPU_TIME: Duration = Duration::from_millis(1800);

/// What a search may spend. It ends at whichever limit comes first.
#[derive(Clone, Copy)]
pub struct Budget {
    /// With a count, the inputs depend only on the seed: not on the machine, nor on the number of threads.
    pub count: Option<u64>,
    time: Option<Duration>,
    overtime: Duration,
}

impl Budget {
    pub fn for_stress(count: Option<u64>, time: Option<Duration>) -> Budget {
        match (count, time) {
            (None, None) => Budget { count, time: Some(STRESS_TIME), overtime: OVERTIME },
            _ => Budget { count, time, overtime: Duration::ZERO },
        }
    }

    pub fn for_submission() -> Budget {
        Budget { count: None, time: Some(SUBMISSION_TIME), overtime: OVERTIME }
    }

    pub(super) fn parts(self, has_guide: bool, has_checks: bool) -> Parts {
        let share = |share: f64| self.time.map(|time| time.mul_f64(share));
        let guided_count =
            self.count.map(|count| (count.saturating_sub(UNGUIDED_INPUTS) / 3).min(GUIDED_INPUTS));
        let guided = Budget { count: guided_count, time: share(GUIDED_SHARE), ..self };
        let guided = (has_guide && guided_count != Some(0)).then_some(guided);
        let guided_share = if guided.is_some() { GUIDED_SHARE } else { 0.0 };
        let checks_share = if has_checks { SANITIZER_SHARE } else { 0.0 };
        let usual_count = self.count.map(|count| count - guided.and_then(|guided| guided.count).unwrap_or(0));
        Parts {
            usual: Budget { count: usual_count, time: share(1.0 - guided_share - checks_share), ..self },
            guided,
            checks: Budget {
                count: self.count.map(|count| count.min(SANITIZER_INPUTS)),
                time: share(SANITIZER_SHARE),
                overtime: self.overtime.min(LARGE_INPUTS_TIME),
            },
        }
    }

    pub(super) fn start(self) -> Deadlines {
        Deadlines { budget: self, started: Instant::now() }
    }

    pub(super) fn shrinking_time(self, is_small: bool) -> Duration {
        match self.time {
            Some(time) => time.clamp(SHORTEST_SHRINK, LONGEST_SHRINK),
            None if is_small => COUNTED_SHRINK,
            None => LONGEST_SHRINK,
        }
    }
}

/// The parts of a budget, in the order in which they are spent.
pub struct Parts {
    pub usual: Budget,
    /// `None` if the language has no traced build, or the count is too low to be worth one.
    pub guided: Option<Budget>,
    /// For the sanitized or the checked build.
    pub checks: Budget,
}

/// A budget that is being spent.
#[derive(Clone, Copy)]
pub struct Deadlines {
    pub budget: Budget,
    started: Instant,
}

/// The part of a timed search that goes to the largest inputs.
#[derive(Clone, Copy)]
pub struct LargeInputsTime {
    pub end: Instant,
    /// The most telling styles are still started until then.
    pub ceiling: Instant,
    pub reference_wait: Duration,
}

/// The end of some work, and the later one that holds while too little of it is done. A counted search has neither.
#[derive(Clone, Copy)]
pub struct SoftDeadline {
    pub usual: Option<Instant>,
    pub in_overtime: Option<Instant>,
}

impl Deadlines {
    pub fn end(&self) -> Option<Instant> {
        self.after(1.0)
    }

    fn after(&self, share: f64) -> Option<Instant> {
        self.budget.time.map(|time| self.started + time.mul_f64(share))
    }

    pub fn ceiling(&self) -> Option<Instant> {
        self.end().map(|end| end + self.budget.overtime)
    }

    /// `None` in a counted search, which has the largest inputs among the others.
    pub fn start_of_large_inputs(&self) -> Option<Instant> {
        self.after(LARGE_INPUTS_START).filter(|_| self.budget.count.is_none())
    }

    pub fn large_inputs(&self) -> Option<LargeInputsTime> {
        let ceiling = self.ceiling()?;
        let end = self.after(LARGE_INPUTS_END)?.max(Instant::now() + LARGE_INPUTS_TIME).min(ceiling);
        Some(LargeInputsTime { end, ceiling, reference_wait: self.budget.time?.mul_f64(LARGE_ANSWER_SHARE) })
    }

    /// The end of one more step of overtime, if any is left.
    pub fn overtime_step(&self) -> Option<Instant> {
        let now = Instant::now();
        self.ceiling().filter(|ceiling| now < *ceiling).map(|ceiling| ceiling.min(now + OVERTIME_STEP))
    }

    /// The same with all of its overtime still to come, however long the large inputs were waited for.
    pub fn with_full_overtime(self) -> Deadlines {
        let overrun = self.end().map(|end| end.elapsed()).filter(|_| !self.budget.overtime.is_zero());
        Deadlines { started: self.started + overrun.unwrap_or_default(), ..self }
    }

    pub fn guided_edits(&self) -> SoftDeadline {
        self.soft_deadline(RANKING_START, self.budget.overtime / 4)
    }

    pub fn ranking(&self) -> SoftDeadline {
        self.soft_deadline(RANKING_END, self.budget.overtime / 2)
    }

    fn soft_deadline(&self, share: f64, overtime: Duration) -> SoftDeadline {
        let usual = self.after(share);
        SoftDeadline { usual, in_overtime: usual.map(|end| end + overtime) }
    }

    /// How long the reference gets for one large input.
    pub fn wait_for_large_answer(&self) -> Wait {
        self.budget.time.map_or(PATIENT_WAIT, |time| Wait::AtMost(time.mul_f64(LARGE_ANSWER_SHARE)))
    }

    /// What is left for a second search.
    pub fn rest(&self) -> Budget {
        Budget {
            time: self.budget.time.map(|time| time.saturating_sub(self.started.elapsed())),
            ..self.budget
        }
    }
}

pub fn is_past(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}
