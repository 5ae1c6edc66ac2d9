//! `review`: finds the open doubts and disputed answers, and writes the user's decision into their cases.

use std::collections::HashMap;
use std::sync::Arc;

use super::Session;
use crate::constraints::prose;
use crate::import;
use crate::judge::several_answers;
use crate::model::{
    Case, CaseOrigin, Diagnostic, Doubt, Event, Judgement, Problem, Role, SkipReason, Source, Value,
    input_size,
};
use crate::worker::Halt;
use crate::workspace::{Replacement, Selection};

/// A case, and a failure on it that only the user can settle.
pub struct OpenDoubt {
    pub problem: Arc<Problem>,
    pub case: Case,
    pub judgement: Judgement,
}

/// One key that settles a doubt.
pub struct Choice {
    pub key: char,
    pub label: &'static str,
    pub decision: Decision,
}

#[derive(Clone)]
pub enum Decision {
    Allowed,
    NotAllowed,
    /// The right answer, which also says that the input is allowed.
    Answer(Value),
    /// The reference has been corrected, and this is its new answer.
    NewlyRecorded(Value),
    /// Where several answers are right, a judgement of one that differs from the expected one.
    AlsoRight(Value),
    Wrong(Value),
}

impl OpenDoubt {
    pub fn choices(&self) -> Vec<Choice> {
        let choice = |key, label, decision| Choice { key, label, decision };
        let evidence = self.judgement.evidence.as_deref().filter(|_| self.judgement.answer_differs);
        let answers = evidence.and_then(|evidence| evidence.expected.clone().zip(evidence.actual.clone()));
        let mut choices = match (&self.judgement.doubt, answers) {
            (_, None) => vec![choice('a', "the input is allowed", Decision::Allowed)],
            (_, Some((expected, actual))) if self.judgement.solution.role == Role::Reference => vec![
                choice('e', "\"expected\" is right", Decision::Answer(expected)),
                choice('g', "the reference's new answer is right", Decision::NewlyRecorded(actual)),
            ],
            (Some(_), Some((_, actual))) if several_answers(&self.problem).is_some() => vec![
                choice('e', "\"got\" is wrong", Decision::Wrong(actual.clone())),
                choice('g', "\"got\" is right too", Decision::AlsoRight(actual)),
            ],
            (Some(Doubt::Promise(_)), Some((_, actual))) => vec![
                choice('a', "the input is allowed", Decision::Allowed),
                choice('g', "allowed, but \"got\" is right", Decision::Answer(actual)),
            ],
            (_, Some((expected, actual))) => vec![
                choice('e', "\"expected\" is right", Decision::Answer(expected)),
                choice('g', "\"got\" is right", Decision::Answer(actual)),
            ],
        };
        choices.push(choice('n', "the input is not allowed", Decision::NotAllowed));
        choices
    }
}

impl Session<'_> {
    /// For each problem, the smallest first. A doubt that no solution has any more is left out.
    pub fn open_doubts(&self, targets: &[String]) -> Result<Vec<OpenDoubt>, Halt> {
        let mut doubts = Vec::new();
        for mut selection in self.select(targets)? {
            doubts.extend(self.carry_on(self.doubts_of(&mut selection))?);
        }
        Ok(doubts)
    }

    fn doubts_of(&self, selection: &mut Selection) -> Result<Vec<OpenDoubt>, Halt> {
        let has_several_answers = selection.loaded.problem.several_answers.is_some();
        let may_be_open = |case: &Case| {
            case.doubt.is_some() || case.source.is_some() || case.is_recorded() || has_several_answers
        };
        let cases = self.case_batches(selection).flatten().filter(may_be_open);
        let mut cases: HashMap<Arc<str>, Case> = cases.map(|case| (case.id.clone(), case)).collect();
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        self.supply_reference(selection)?;
        let selection = &*selection;
        let (result, mut events) = self.capture(|| self.run_some(selection, may_be_open, None));
        let is_dispute = |fault: &Diagnostic| fault.message == SkipReason::Disputed.to_string();
        events.retain(|event| !matches!(event, Event::Error(fault) if is_dispute(fault)));
        self.report_errors(&events);
        result?;

        let mut doubts = Vec::new();
        for judgement in events.iter().filter_map(Event::judgement) {
            let Some(case) = judgement.case.as_ref().and_then(|id| cases.get(id)) else { continue };
            let is_open = match judgement.solution.role {
                Role::Reference => judgement.answer_differs && case.is_recorded() && !has_several_answers,
                _ => {
                    judgement.doubt.is_some()
                        || (judgement.answer_differs && case.source == Some(Source::Snapshot))
                }
            };
            if is_open && let Some(case) = cases.remove(&case.id.clone()) {
                let problem = Arc::clone(&selection.loaded.problem);
                doubts.push(OpenDoubt { problem, case, judgement: judgement.clone() });
            }
        }
        doubts.sort_by_key(|doubt| input_size(&doubt.case.input));
        Ok(doubts)
    }

    /// The one case that an id names.
    pub fn case_named(&self, id: &str) -> Result<(Arc<Problem>, Case), Diagnostic> {
        if let [selection] = &self.select(&[id.to_owned()])?[..]
            && selection.is_partial
            && let [case] = &self.case_batches(selection).flatten().collect::<Vec<_>>()[..]
        {
            return Ok((Arc::clone(&selection.loaded.problem), case.clone()));
        }
        Err(Diagnostic::new(format!("`{id}` does not name one case"))
            .help("give the id that a report shows, such as cases/reversi/found/4f1c07a2be.yaml::1"))
    }

    /// What it means that the user gives this text as the right answer.
    pub fn decision_for_answer(&self, problem: &Problem, case: &Case, text: &str) -> Result<Decision, Halt> {
        let answer = import::answer(text, &problem.interface, &case.input)?;
        if several_answers(problem).is_none() || case.expected.is_none() {
            return Ok(Decision::Answer(answer));
        }
        if case.expected.as_ref() != Some(&answer) {
            return Ok(Decision::AlsoRight(answer));
        }
        let doubt = self.open_doubts(&[case.id.to_string()])?.pop();
        let other = doubt.and_then(|doubt| doubt.judgement.evidence?.actual.clone());
        Ok(other.map_or(Decision::Answer(answer), Decision::Wrong))
    }

    /// Returns a sentence on what follows from the decision.
    pub fn settle(&self, problem: &Problem, case: &Case, decision: Decision) -> Result<String, Diagnostic> {
        let mut new = Case { doubt: None, ..case.clone() };
        let consequence = match decision {
            Decision::NotAllowed => {
                self.workspace.replace_case(problem, Replacement { old: case.clone(), new: None })?;
                self.workspace.refuse_input(problem, &case.input)?;
                return Ok("The case is removed, and this input is not tried again.".to_owned());
            }
            Decision::Allowed if matches!(case.source, Some(Source::Witness(_))) => {
                "The input is allowed. Its expected answer is still in doubt."
            }
            Decision::Allowed => "The case now counts.",
            Decision::NewlyRecorded(answer) => {
                new.expected = Some(answer);
                "The case now has the reference's new answer."
            }
            Decision::Answer(answer) => {
                let is_same = case.expected.as_ref().is_none_or(|old| problem.same_answer(old, &answer));
                (new.expected, new.source) = (Some(answer), Some(Source::User));
                match is_same {
                    true => "The case now counts.",
                    false => "The case now counts, and a reference that answers it wrongly is not used.",
                }
            }
            Decision::AlsoRight(answer) => {
                new.also_right = Some(answer);
                "Both answers now pass this case. Only a checker can judge other inputs."
            }
            Decision::Wrong(answer) => {
                new.wrong = Some(answer);
                "That answer now fails this case."
            }
        };
        // A file that a person wrote is not changed, but a judgement of another answer can stand beside it.
        let is_about_other_answer = new.also_right != case.also_right || new.wrong != case.wrong;
        if is_about_other_answer && case.origin != CaseOrigin::Found {
            let new = Case { source: Some(Source::User), ..new };
            match self.workspace.found_with_input(problem, &case.input) {
                Some(old) => self.workspace.replace_case(problem, Replacement { old, new: Some(new) })?,
                None => drop(self.workspace.save_found(problem, &new)?),
            }
        } else if new != *case {
            self.workspace.replace_case(problem, Replacement { old: case.clone(), new: Some(new) })?;
        }
        Ok(consequence.to_owned())
    }

    /// Constraint lines that rule the input out, and that every case which certainly counts obeys.
    pub fn rules_against(&self, problem: &str, input: &[Value]) -> Result<Vec<String>, Diagnostic> {
        let selection = super::mock_rules::select_problem(&self.workspace, problem)?;
        let is_certain =
            |case: &Case| !case.unchecked && case.doubt.is_none() && case.origin != CaseOrigin::Generated;
        let allowed: Vec<Case> = self.readable_cases(&selection).flatten().filter(is_certain).collect();
        let allowed: Vec<&[Value]> = allowed.iter().map(|case| &case.input[..]).collect();
        let stated: Vec<String> =
            selection.loaded.constraints.lines().iter().map(|line| line.text.clone()).collect();
        let Some(rules) = selection.loaded.constraints.program() else {
            return Ok(prose::rules_against(input, &stated, &allowed, &selection.loaded.problem.interface));
        };
        // The lines are about one test, and shrinking has left the one that matters at the end.
        let allowed: Vec<&[Value]> = allowed.iter().flat_map(|input| rules.tests(input)).collect();
        let Some(input) = rules.tests(input).next_back() else { return Ok(Vec::new()) };
        Ok(prose::rules_against(input, &stated, &allowed, &selection.loaded.problem.interface))
    }
}
