//! Makes cases ready to judge by: valid, and each with an answer.

use std::sync::Arc;

use rayon::prelude::*;

use super::faults::Faults;
use crate::judge::trial::Source;
use crate::judge::{Oracle, fair_share};
use crate::model::{Case, Diagnostic, Event, Value};
use crate::worker::Halt;

/// A case with the answer that it is judged by, or why there is none.
pub(super) struct Task {
    pub position: usize,
    pub id: Arc<str>,
    pub input: Vec<Value>,
    pub expected: Result<(Value, Source), String>,
}

impl Oracle<'_> {
    /// Drops the cases that the validator refuses, and has the reference answer those that need it.
    pub(super) fn tasks(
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
