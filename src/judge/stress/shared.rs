//! Keeps the reference's costly answers, so that the search for the next candidate need not ask for them again.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::generate::fingerprint;
use crate::judge::helper::Reply;
use crate::model::{Value, input_size};

/// A quicker answer costs less to ask for again than to keep.
const WORTH_KEEPING: Duration = Duration::from_micros(30);
/// The most scalars and characters that are kept, in inputs and answers together.
const MAX_VALUES: usize = 4_000_000;

#[derive(Default)]
pub struct SharedAnswers(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    by_fingerprint: HashMap<u64, KeptAnswer>,
    values: usize,
}

struct KeptAnswer {
    input: Vec<Value>,
    answer: Value,
    time: Duration,
}

impl SharedAnswers {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The reply that the reference gave to this input before, if it was kept.
    pub fn get(&self, input: &[Value]) -> Option<Reply> {
        let key = fingerprint(input);
        let kept = self.kept();
        let found = kept.by_fingerprint.get(&key).filter(|found| found.input == input)?;
        Some(Reply { result: Ok(found.answer.clone()), time: found.time })
    }

    /// Keeps a reply if it is an answer that took a while, and there is room.
    pub fn offer(&self, input: &[Value], reply: &Reply) {
        let Some(answer) = reply.result.as_ref().ok().filter(|_| reply.time >= WORTH_KEEPING) else { return };
        let (key, values) = (fingerprint(input), input_size(input) + answer.size());
        let mut kept = self.kept();
        if kept.values + values <= MAX_VALUES {
            kept.values += values;
            let answer = KeptAnswer { input: input.to_vec(), answer: answer.clone(), time: reply.time };
            kept.by_fingerprint.insert(key, answer);
        }
    }
}
