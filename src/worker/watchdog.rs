//! Notices when a call that has not yet replied is past its time or memory.

use std::time::{Duration, Instant};

use super::Failure;
use crate::model::{Verdict, format_duration};
use crate::sys::Usage;

const INTERVAL: Duration = Duration::from_millis(10);
/// A longer gap between looks means that the judge itself was suspended, which must not count.
const LONGEST_GAP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Budget {
    /// The limit that the user is told of.
    pub time: Duration,
    /// The CPU time beyond it that may go into things other than the call.
    pub allowance: Duration,
    /// The limit that the user is told of.
    pub memory: u64,
    /// The resident size at which that limit is passed.
    pub ceiling: u64,
    /// How far past the ceiling a call may go on, so that endless recursion can show itself as that.
    pub overshoot: u64,
}

impl Budget {
    pub fn out_of_time(&self) -> Failure {
        Failure::new(
            Verdict::TimeLimit,
            format!("used more than the {} of CPU time allowed", format_duration(self.time)),
        )
    }

    pub fn check_memory(&self, usage: Usage) -> Result<(), Failure> {
        match usage.peak_memory() {
            Some(peak) if peak > self.ceiling => Err(Failure::out_of_memory(self.memory)),
            _ => Ok(()),
        }
    }
}

/// Watches one call. It reads nothing for the first interval, so quick calls pay nothing.
pub struct Watchdog {
    last_look: Instant,
    wall: Duration,
    /// CPU time and time without a core, at the first look.
    start: Option<(Duration, Duration)>,
}

impl Watchdog {
    pub fn new() -> Self {
        Watchdog { last_look: Instant::now(), wall: Duration::ZERO, start: None }
    }

    /// Whether it is time for [`Watchdog::look`].
    pub fn is_due(&self) -> bool {
        self.last_look.elapsed() >= INTERVAL
    }

    pub fn look(&mut self, usage: Usage, budget: &Budget) -> Result<(), Failure> {
        self.wall += self.last_look.elapsed().min(LONGEST_GAP);
        self.last_look = Instant::now();
        Budget { ceiling: budget.ceiling + budget.overshoot, ..*budget }.check_memory(usage)?;
        // A call that is past both limits usually passed the one on memory first.
        self.check_time(usage, budget).map_err(|late| budget.check_memory(usage).err().unwrap_or(late))
    }

    fn check_time(&mut self, usage: Usage, budget: &Budget) -> Result<(), Failure> {
        let cpu = usage.cpu().unwrap_or_default();
        let (first_cpu, first_starved) = *self.start.get_or_insert_with(|| (cpu, usage.starved()));
        if cpu.saturating_sub(first_cpu) > budget.time + budget.allowance {
            return Err(budget.out_of_time());
        }
        let backstop = 2 * budget.time + budget.allowance + Duration::from_secs(1);
        if self.wall > backstop
            && self.wall.saturating_sub(usage.starved().saturating_sub(first_starved)) > backstop
        {
            let waited = format_duration(backstop);
            return Err(Failure::new(
                Verdict::TimeLimit,
                format!("no answer after {waited}: it is sleeping or waiting for something"),
            ));
        }
        Ok(())
    }
}
