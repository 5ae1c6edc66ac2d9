//! The workers of one solution, shared by every thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::process::Worker;
use super::{Contract, Halt, Outcome, Program};
use crate::model::{Limits, Solution, Value};

pub struct Runner {
    program: Program,
    contract: Contract,
    limits: Limits,
    /// Whether every call gets a worker of its own.
    always_fresh: bool,
    pool: Mutex<Pool>,
    pool_changed: Condvar,
    /// Set once the solution has shown that its calls must be told apart.
    one_at_a_time: AtomicBool,
    /// The outcome of every call, if the solution does not compile or load.
    unloadable: OnceLock<Outcome>,
}

#[derive(Default)]
struct Pool {
    idle: Vec<Worker>,
    lent: usize,
    start_time: Duration,
}

impl Runner {
    pub fn new(program: Program, contract: Contract, limits: Limits, always_fresh: bool) -> Self {
        Runner {
            program,
            contract,
            limits,
            always_fresh,
            pool: Mutex::default(),
            pool_changed: Condvar::new(),
            one_at_a_time: AtomicBool::new(always_fresh),
            unloadable: OnceLock::new(),
        }
    }

    pub fn solution(&self) -> &Arc<Solution> {
        &self.program.solution
    }

    /// Starts the first worker ahead of need.
    pub fn warm_up(&self) -> Result<(), Halt> {
        self.lend(false, |_| Ok(())).map(drop)
    }

    /// The outcomes of the first few inputs: at least one, and none past the end of a worker.
    pub fn run_some(&self, inputs: &[&[Value]]) -> Result<Vec<Outcome>, Halt> {
        loop {
            let inputs = if self.one_at_a_time.load(Ordering::Relaxed) { &inputs[..1] } else { inputs };
            let outcomes = self.lend(false, |worker| {
                let outcomes = worker.call(inputs, &self.contract, &self.program);
                worker.is_usable &= !self.always_fresh;
                outcomes
            });
            match outcomes? {
                Ok(Some(outcomes)) => return Ok(outcomes),
                Ok(None) => self.one_at_a_time.store(true, Ordering::Relaxed),
                Err(unloadable) => return Ok(vec![unloadable]),
            }
        }
    }

    pub fn run(&self, input: &[Value]) -> Result<Outcome, Halt> {
        Ok(self.run_some(&[input])?.remove(0))
    }

    /// The outcome in a process that has had no other call, and the memory that the call took.
    pub fn run_fresh(&self, input: &[Value]) -> Result<(Outcome, u64), Halt> {
        let measured = self.lend(true, |worker| {
            let outcome =
                worker.call(&[input], &self.contract, &self.program)?.and_then(|mut only| only.pop());
            let memory = if worker.is_usable { worker.peak_memory() } else { 0 };
            worker.is_usable &= !self.always_fresh;
            Ok((outcome.expect("a lone call always has an outcome"), memory))
        });
        Ok(measured?.unwrap_or_else(|unloadable| (unloadable, 0)))
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.pool.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lend<T>(
        &self,
        fresh: bool,
        work: impl FnOnce(&mut Worker) -> Result<T, Halt>,
    ) -> Result<Result<T, Outcome>, Halt> {
        if let Some(unloadable) = self.unloadable.get() {
            return Ok(Err(unloadable.clone()));
        }
        // A busy worker is usually free again sooner than a new one would be ready.
        let pool = self.pool();
        let patience = if fresh || self.always_fresh { Duration::ZERO } else { pool.start_time };
        let waited = self
            .pool_changed
            .wait_timeout_while(pool, patience, |pool| pool.idle.is_empty() && pool.lent > 0);
        let (mut pool, _) = waited.unwrap_or_else(PoisonError::into_inner);
        pool.lent += 1;
        let idle = pool.idle.pop();
        drop(pool);

        // A fresh worker takes an idle one's place, so the pool never outgrows the threads.
        let mut worker = idle.filter(|_| !fresh);
        let result = self.use_or_start(&mut worker, work);
        let worker = worker.filter(|worker| worker.is_usable && result.is_ok());
        let mut pool = self.pool();
        pool.lent -= 1;
        pool.idle.extend(worker);
        self.pool_changed.notify_one();
        result
    }

    fn use_or_start<T>(
        &self,
        slot: &mut Option<Worker>,
        work: impl FnOnce(&mut Worker) -> Result<T, Halt>,
    ) -> Result<Result<T, Outcome>, Halt> {
        if let Some(worker) = slot {
            return work(worker).map(Ok);
        }
        let started = Instant::now();
        match Worker::start(&self.program, self.limits)? {
            Ok(worker) => {
                self.pool().start_time = started.elapsed();
                work(slot.insert(worker)).map(Ok)
            }
            Err(outcome) => Ok(Err(self.unloadable.get_or_init(|| outcome).clone())),
        }
    }
}
