//! Reads what a statement's prose promises about the input, and how its answers are to be compared.
//!
//! Each promise becomes a constraint line, so that the user can see it and change it. The readers here only
//! suggest lines. A line is added if the constraint grammar understands it and every example obeys it. If no
//! line fits a sentence that clearly promises something, the sentence itself is added. It is then a line that
//! is not understood, which makes a failure on a generated input a doubt.

mod graphs;
mod judging;
mod lists;
mod names;
mod nodes;
mod sentence;
mod special;
mod suggestion;
#[cfg(test)]
mod tests;

use super::wording::Prose;
use crate::constraints::calls::Slots;
use crate::model::{Case, Interface, Problem};
use suggestion::{LineTester, Suggestion};

/// Only this many sentences are read. No real statement comes near it.
const MAX_SENTENCES: usize = 300;

/// Adds lines to `constraints`, and sets the keys of `problem` that the prose decides.
pub fn apply(
    prose: &Prose<'_>,
    cases: &[Case],
    problem: &mut Problem,
    constraints: &mut Vec<String>,
    notes: &mut Vec<String>,
) {
    let signature = problem.signature();
    let mut sentences = sentence::split(prose.description, signature);
    sentences.truncate(MAX_SENTENCES);
    let tester = LineTester { interface: &problem.interface, cases };

    let mut suggestions = Vec::new();
    if let Some(class) = problem.interface.class() {
        names::define(&sentences, &Slots::new(class).signature, constraints, notes);
    } else {
        suggestions.extend(names::define(&sentences, signature, constraints, notes));
        tester.set_aside_misread(constraints);
        tester.make_increasing_strict(constraints);
        suggestions.extend(graphs::suggest(&sentences, signature, &tester, constraints));
        suggestions.extend(lists::suggest(&sentences, signature));
        suggestions.extend(special::suggest(&sentences, signature, &tester, constraints));
        suggestions.extend(nodes::suggest(&sentences, signature));
    }
    suggestions
        .extend(sentences.iter().filter(|sentence| sentence.guarantees(signature)).map(Suggestion::itself));
    for line in tester.select(&suggestions, &sentences, constraints) {
        notes.push(format!("Added the constraint `{line}` from the description."));
        constraints.push(line);
    }

    match problem.interface {
        Interface::Function(_) => judging::apply(prose, &sentences, problem, notes),
        Interface::Class(_) => judging::apply_to_class(prose, problem, notes),
        // Only the original itself is a right answer.
        Interface::Codec(_) => {}
    }
}
