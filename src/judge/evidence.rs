//! Weighs evidence: whether a failure is certain or a doubt, and whether a pass is Accepted or Unchecked.
//!
//! A failure is certain if its input is certainly allowed and its expected answer has a trusted source. A pass is
//! Accepted if enough varied answers agree with an independent source. Other modules only supply the facts.

use std::sync::Arc;

use super::evaluator::{Evaluation, Evaluator, Expected, Finding, Test};
use crate::generate::fingerprint;
use crate::lang;
use crate::model::{
    Author, Case, CaseOrigin, Doubt, Loan, Missing, Problem, Role, Solution, Source, Support, Value, Verdict,
    count,
};
use crate::worker::{Cause, Halt};

/// Accepted needs this many different inputs to be compared, unless there are no more.
const ENOUGH_INPUTS: usize = 100;
/// A search that may run over its time does so until it has compared this many.
pub const PLENTY_OF_INPUTS: usize = 2000;
/// There are no more inputs if each has come up this often on average.
const REPEATS_OF_ALL: u64 = 20;
/// Accepted also needs inputs of this length, and this many answers that are not the commonest one.
const ENOUGH_LENGTH: usize = 4;
pub const ENOUGH_OTHER_ANSWERS: usize = 10;
/// This many stored answers, besides the examples, are evidence without a search.
const ENOUGH_STORED_ANSWERS: usize = 10;

/// Where an input came from.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Stored(&'a Case),
    Generated,
}

/// What a search that found no failure has compared.
#[derive(Default)]
pub struct Compared {
    pub inputs: u64,
    /// Counted up to [`PLENTY_OF_INPUTS`].
    pub different_inputs: usize,
    /// The fingerprint of the commonest answer.
    pub commonest_answer: u64,
    /// How many different inputs had another answer, counted up to [`ENOUGH_OTHER_ANSWERS`] for each.
    pub other_answers: usize,
    pub longest: usize,
    pub longest_allowed: usize,
    pub largest_number: u64,
    /// Inputs that were asked for, but were invalid or had no valid answer.
    pub rejected: u64,
    pub reference_crashes: u64,
    /// Whether an overflow decided an answer that the reference could not check.
    pub has_unchecked_overflow: bool,
}

impl Compared {
    pub fn is_every_input(&self) -> bool {
        self.different_inputs > 0
            && self.inputs >= REPEATS_OF_ALL * self.different_inputs as u64
            && self.different_inputs < PLENTY_OF_INPUTS
            && self.rejected < self.inputs
    }
}

/// Whether there is such a helper file, and no model wrote it.
pub fn is_trusted(helper: &Option<Arc<Solution>>) -> bool {
    helper.as_ref().is_some_and(|helper| helper.author != Author::Model)
}

/// The statement's words if it allows several answers and no trusted checker recognises them.
pub fn several_answers(problem: &Problem) -> Option<&str> {
    problem.several_answers.as_deref().filter(|_| !is_trusted(&problem.checker))
}

/// Whether a reference of the user's is this solution, whatever their comments, layout and local names are.
pub fn is_copy(reference: &Solution, solution: &Solution, source: &dyn Fn(&Solution) -> String) -> bool {
    let fingerprint = |solution: &Solution| {
        lang::any_for_path(&solution.path).map(|language| lang::fingerprint(language, &source(solution)))
    };
    matches!(reference.author, Author::User | Author::Borrowed(Loan { is_bundled: false, .. }))
        && fingerprint(reference) == fingerprint(solution)
}

/// Whether it is borrowed from a problem that only looks the same.
fn is_lookalike(reference: &Solution) -> bool {
    matches!(&reference.author, Author::Borrowed(loan) if !loan.differences.is_empty())
}

pub fn is_trusted_reference(reference: &Solution) -> bool {
    reference.author != Author::Model && !is_lookalike(reference)
}

impl Evaluator<'_> {
    /// The lines of the constraints that generated inputs may break, because nothing enforces them.
    pub(super) fn unenforced_promises(&self) -> Option<String> {
        self.unchecked_promises().filter(|_| !is_trusted(&self.problem.generator))
    }

    fn unchecked_promises(&self) -> Option<String> {
        let mut lines: Vec<&str> =
            self.plan.constraints.not_understood().iter().map(|line| &line.text[..]).collect();
        if self.problem.lacks_layout() {
            lines = vec!["the format of the input"];
        }
        (!lines.is_empty() && !is_trusted(&self.problem.validator)).then(|| lines.join("; "))
    }

    /// Leaves out the cases that the user's validator refuses. A drafted one cannot rule out a case that is certain.
    pub(super) fn without_refused(&self, cases: Vec<Case>) -> Result<Vec<Case>, Halt> {
        if !is_trusted(&self.problem.validator) {
            return Ok(cases);
        }
        let verdicts = self.validate(&cases.iter().map(|case| &case.input[..]).collect::<Vec<_>>())?;
        Ok(cases.into_iter().zip(verdicts).filter_map(|(case, is_valid)| is_valid.then_some(case)).collect())
    }

    /// Whether a file that may know only some of the allowed inputs makes them, or keeps others out.
    fn may_leave_inputs_out(&self) -> bool {
        self.generator.is_some() || self.has_drafted_validator()
    }

    fn has_drafted_validator(&self) -> bool {
        self.validator.is_some() && !is_trusted(&self.problem.validator)
    }

    pub(super) fn several_answers(&self) -> Option<&str> {
        several_answers(self.problem)
    }

    /// What the reference's answers are worth. Another candidate may stand in for a missing reference.
    pub(super) fn source_of_answers(&self) -> Source {
        match self.plan.reference {
            Some(peer) if peer.role != Role::Reference => Source::Witness(peer.id.clone()),
            Some(reference) if !is_trusted_reference(reference) => Source::Witness(reference.describe()),
            Some(earlier) if earlier.author == Author::EarlierVersion => Source::Snapshot,
            _ => Source::Reference,
        }
    }

    /// The reference, if it is the solution's own earlier version. Only what has changed since is then a failure.
    pub(super) fn earlier_version(&self) -> Option<&Arc<Solution>> {
        self.plan.reference.filter(|reference| reference.author == Author::EarlierVersion)
    }

    /// Whether the reference has stopped giving an answer that was recorded. That counts on any input.
    pub(super) fn breaks_own_record(
        &self,
        solution: &Solution,
        case: &Case,
        evaluation: &Evaluation,
    ) -> bool {
        solution.role == Role::Reference
            && solution.author == Author::User
            && matches!(case.source, Some(Source::Reference | Source::Snapshot))
            && matches!(evaluation.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError)
            && self.several_answers().is_none()
    }

    pub(super) fn has_trusted_reference(&self) -> bool {
        self.reference.is_some() && self.source_of_answers() == Source::Reference
    }

    /// The answer that a case holds. That of a witness stands only while there is no reference to ask.
    pub(super) fn stored_answer(&self, case: &mut Case) -> Option<Expected> {
        let answer = case.expected.take()?;
        match &case.source {
            Some(Source::Witness(_)) if self.reference.is_some() => None,
            Some(Source::Witness(name)) => Some(Expected::Suggested(answer, name.clone())),
            _ => Some(Expected::Stated(answer)),
        }
    }

    /// Passes an answer that the user has said is right too.
    pub(super) fn accept_reviewed_answer(&self, case: &Case, evaluation: &mut Evaluation) {
        if self.gave(evaluation, case.also_right.as_ref()) {
            evaluation.finding = Finding::Passed;
        }
    }

    fn gave(&self, evaluation: &Evaluation, other_answer: Option<&Value>) -> bool {
        matches!((&evaluation.finding, &evaluation.answer, other_answer),
            (Finding::Differs(_), Some(answer), Some(other)) if self.problem.same_answer(other, &answer.value))
    }

    /// Why a failure may be no fault of the solution. `None` if it is certain, or is no failure.
    pub(super) fn doubt(&self, input: Input<'_>, test: &Test, evaluation: &Evaluation) -> Option<Doubt> {
        let is_settled = matches!(input, Input::Stored(case) if self.gave(evaluation, case.wrong.as_ref()));
        let about_answer = self.doubt_about_answer(&test.expected, evaluation).filter(|_| !is_settled);
        // Without a reference, nothing says that the snapshot is the right one of the two.
        let is_snapshot = matches!(input, Input::Stored(Case { source: Some(Source::Snapshot), .. }));
        if is_snapshot && self.reference.is_none() && matches!(evaluation.finding, Finding::Differs(_)) {
            return about_answer.or(Some(Doubt::Disagreement("a snapshot".to_owned())));
        }
        about_answer.or_else(|| self.doubt_about_input(input, test, evaluation).map(Doubt::Promise))
    }

    pub(super) fn doubt_about_answer(&self, expected: &Expected, evaluation: &Evaluation) -> Option<Doubt> {
        if !matches!(evaluation.finding, Finding::Differs(_)) {
            return None;
        }
        match (self.several_answers(), expected, self.source_of_answers()) {
            (_, Expected::Suggested(_, name), _) => Some(Doubt::Disagreement(name.clone())),
            (_, Expected::FromReference(_), Source::Witness(name)) => Some(Doubt::Disagreement(name)),
            (words, ..) => words.map(|words| Doubt::SeveralAnswers(words.to_owned())),
        }
    }

    /// The promise that the input of a failure may break.
    pub(super) fn doubt_about_input(
        &self,
        input: Input<'_>,
        test: &Test,
        evaluation: &Evaluation,
    ) -> Option<String> {
        if !evaluation.is_failure() || evaluation.verdict() == Verdict::CompileError {
            return None;
        }
        let promises = match input {
            Input::Generated => self.unenforced_promises(),
            Input::Stored(Case { doubt: None, .. }) => return None,
            // What a command had doubts about may be understood by now.
            Input::Stored(case) if case.is_saved_by_command() => self.unchecked_promises(),
            Input::Stored(case) => case.doubt.clone().filter(|_| !is_trusted(&self.problem.validator)),
        };
        promises.or_else(|| self.unchecked_answer_limit(test, evaluation).map(str::to_owned))
    }

    /// A line that limits the answer, if nothing shows that the input obeys it and breaking it would explain the failure.
    fn unchecked_answer_limit(&self, test: &Test, evaluation: &Evaluation) -> Option<&str> {
        let (Expected::Unknown, Finding::Failed(failure)) = (&test.expected, &evaluation.finding) else {
            return None;
        };
        match failure.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => self.plan.constraints.limit_on_answer_length(),
            _ if failure.cause == Cause::IntegerOverflow => self.plan.constraints.limit_on_answer_value(),
            _ => None,
        }
    }

    /// The user's own reference, if a wrong answer is wrong only by its word.
    pub(super) fn own_reference(
        &self,
        input: Input<'_>,
        test: &Test,
        evaluation: &Evaluation,
    ) -> Option<String> {
        let is_its_answer = matches!(test.expected, Expected::FromReference(_))
            || matches!(input, Input::Stored(case) if case.is_recorded());
        let reference = self.plan.reference.filter(|_| is_its_answer && self.has_trusted_reference())?;
        (matches!(evaluation.finding, Finding::Differs(_)) && reference.author == Author::User)
            .then(|| reference.id.clone())
    }

    /// Whether the reference is the user's own copy of this solution, and so no evidence for it.
    pub(super) fn is_own_copy(&self, solution: &Solution, source: &dyn Fn(&Solution) -> String) -> bool {
        self.plan.reference.is_some_and(|reference| is_copy(reference, solution, source))
    }

    /// What a search supports. `known` are the small stored cases.
    pub(super) fn weigh_search(&self, compared: &Compared, is_own_copy: bool, known: &[Case]) -> Support {
        let source = self
            .plan
            .reference
            .map_or("the input after a round trip".to_owned(), |reference| reference.describe());
        let size = match compared.longest {
            _ if compared.is_every_input() => format!("{} of them different", compared.different_inputs),
            0 => format!("with numbers up to {}", compared.largest_number),
            longest => format!("up to length {longest}"),
        };
        let mut inputs = count(compared.inputs as usize, "generated input");
        if self.has_drafted_validator() {
            inputs += " that the drafted validator allows";
        }
        Support {
            compared: (compared.inputs > 0).then(|| format!("compared with {source} on {inputs}, {size}")),
            notes: Vec::new(),
            missing: self.missing_from_search(compared, is_own_copy, known),
        }
    }

    fn missing_from_search(&self, compared: &Compared, is_own_copy: bool, known: &[Case]) -> Option<Missing> {
        if self.reference.is_none() || self.plan.reference.is_some_and(|peer| peer.role != Role::Reference) {
            return self.needs_draft("there is no reference to compare its answers with", "reference");
        }
        if self.earlier_version().is_some() {
            return self.needs("reference", "its earlier version shares any old bug");
        }
        if is_own_copy {
            return self.needs("draft", "the reference is a copy of this solution, so it shares any bug");
        }
        if let Some(Solution { author: Author::Borrowed(loan), .. }) =
            self.plan.reference.map(|reference| &**reference).filter(|reference| is_lookalike(reference))
        {
            return self.needs(
                "review",
                &format!("it is compared with {}, which only looks like this problem", loan.lender),
            );
        }
        if self.has_other_right_answers(known) {
            return self
                .needs_draft("several answers are right, and only a checker can tell them", "checker");
        }
        if 3 * compared.reference_crashes > compared.inputs {
            let why = "the reference crashes on too many inputs; correct it or, if they are not allowed, add a validator";
            return self.needs_draft(why, "validator");
        }
        // A line that limits the answer may rule such an input out.
        if compared.has_unchecked_overflow && self.plan.constraints.limit_on_answer_value().is_none() {
            let why = "an overflow changes an answer that only a faster reference can check";
            return self
                .needs_draft(why, "reference")
                .map(|missing| Missing { suspects_bug: true, ..missing });
        }
        let mut answers = known.iter().filter_map(|case| case.expected.as_ref());
        let answers_vary =
            answers.any(|answer| fingerprint(std::slice::from_ref(answer)) != compared.commonest_answer);
        let is_every_input = compared.is_every_input()
            && compared.different_inputs >= known.len().min(ENOUGH_INPUTS)
            && !self.may_leave_inputs_out();
        let why = if is_every_input {
            return None;
        } else if compared.different_inputs < ENOUGH_INPUTS {
            format!(
                "only {} had an answer to compare with",
                count(compared.different_inputs, "different input")
            )
        } else if compared.longest < ENOUGH_LENGTH.min(compared.longest_allowed) {
            format!("answers were compared only up to length {}", compared.longest)
        } else if answers_vary && compared.other_answers < ENOUGH_OTHER_ANSWERS {
            "nearly all inputs had the same answer".to_owned()
        } else {
            return None;
        };
        let command = ["stress", &self.problem.name, "--time", "60s"];
        Some(Missing { why, command: command.map(str::to_owned).to_vec(), suspects_bug: false })
    }

    /// Whether the user has said that an answer is right although it differs, so that a difference means nothing.
    pub(super) fn has_other_right_answers(&self, known: &[Case]) -> bool {
        self.problem.checker.is_none() && known.iter().any(|case| case.also_right.is_some())
    }

    fn needs(&self, command: &str, why: &str) -> Option<Missing> {
        Some(Missing {
            why: why.to_owned(),
            command: vec![command.to_owned(), self.problem.name.clone()],
            suspects_bug: false,
        })
    }

    fn needs_draft(&self, why: &str, file: &str) -> Option<Missing> {
        self.needs(
            "draft",
            &format!("{why} (`gridjudge stub {} {file}` starts one of your own)", self.problem.name),
        )
    }

    /// Whether a case's answer is evidence for a solution that passes it.
    pub(super) fn is_evidence(&self, case: &Case, trusts_recorded: bool) -> bool {
        let is_independent = match case.source {
            Some(Source::Witness(_) | Source::Snapshot) => false,
            _ => !case.is_recorded() || trusts_recorded,
        };
        case.expected.is_some() && case.origin != CaseOrigin::Example && is_independent
    }

    /// What a submission supports that passed `stored` cases which are evidence, and the search if there was one.
    pub(super) fn weigh_submission(
        &self,
        solution: &Solution,
        stored: usize,
        searched: Option<Support>,
        is_own_copy: bool,
    ) -> Support {
        let mut support = searched.unwrap_or_else(|| {
            let missing = self.missing_from_search(&Compared::default(), is_own_copy, &[]).map(|missing| {
                if self.reference.is_none() || is_own_copy {
                    return missing;
                }
                if self.problem.lacks_layout() && self.generator.is_none() {
                    let why = "the problem has no `layout` and no generator, so no input was generated";
                    return self.needs("draft", why).unwrap_or(missing);
                }
                let command = vec!["submit".to_owned(), solution.file().to_owned()];
                Missing { why: "only a few stored cases were judged".to_owned(), command, ..missing }
            });
            Support { missing, ..Support::default() }
        });
        // The cases of a bundled problem are known to catch its pitfalls, however few they are.
        let is_bundled = self.plan.reference.is_some_and(|reference| reference.author == Author::Bundled);
        let is_only_thin = support.missing.as_ref().is_some_and(|missing| !missing.suspects_bug);
        if is_only_thin && stored >= if is_bundled { 1 } else { ENOUGH_STORED_ANSWERS } {
            support.missing = None;
            support.compared = Some(format!("compared with the answers of {}", count(stored, "stored case")));
            support.notes.insert(0, "answers were checked only on the stored cases".to_owned());
        }
        support
    }
}
