//! The files that a model has drafted, and their examination before they are installed.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::calls::{Launch, Wait};
use super::context::Plan;
use super::evaluator::{Evaluator, Expected, RunningSolution, Test};
use super::explain::Show;
use super::generate::{inputs_for, tests_for};
use super::inputs::{Request, StoredCases, small_cases};
use super::stress::{Answers, Budget, Effort, StressOptions, describe_input, stress};
use crate::constraints::Constraints;
use crate::generate::{fingerprint, schedule};
use crate::model::{Author, Case, Judgement, Problem, Role, Solution, Value, Verdict};
use crate::worker::{Contract, Halt};

/// How many inputs are drawn from the generator, and given to the reference.
const TRIALS: u64 = 80;
/// A generator must give this many different valid inputs.
const ENOUGH_VARIETY: usize = 5;
const EXAMPLE_WAIT: Wait = Wait::AtMost(Duration::from_secs(2));
/// No answer holds this number, or this text.
const ALIEN_NUMBER: i64 = -987_654_321;
const ALIEN_TEXT: &str = "~?~";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DraftFile {
    Reference,
    Fast,
    Validator,
    Generator,
    Checker,
}

impl DraftFile {
    pub const ALL: [DraftFile; 5] =
        [Self::Reference, Self::Fast, Self::Validator, Self::Generator, Self::Checker];

    pub fn name(self) -> &'static str {
        ["reference.py", "fast.py", "validator.py", "generator.py", "checker.py"][self as usize]
    }

    /// The function that it defines, unless that is the problem's own.
    pub fn function(self) -> Option<&'static str> {
        [None, None, Some("validate"), Some("generate"), Some("check")][self as usize]
    }
}

/// The files of one reply, which are one source that may be wrong.
#[derive(Clone, Default)]
pub struct Drafted(BTreeMap<DraftFile, Arc<Solution>>);

impl Drafted {
    /// Takes the id and the path of each file.
    pub fn new(files: impl Iterator<Item = (DraftFile, String, PathBuf)>) -> Self {
        let solution = |(file, id, path): (DraftFile, String, PathBuf)| {
            let role = if file.function().is_some() { Role::Helper } else { Role::Reference };
            (file, Arc::new(Solution { author: Author::Model, ..Solution::new(id, path, role) }))
        };
        Drafted(files.map(solution).collect())
    }

    pub fn has(&self, file: DraftFile) -> bool {
        self.0.contains_key(&file)
    }

    fn get(&self, file: DraftFile) -> Option<Arc<Solution>> {
        self.0.get(&file).cloned()
    }

    /// A fast solution has been compared with the brute force, and reaches further.
    pub fn reference(&self) -> Option<Arc<Solution>> {
        self.get(DraftFile::Fast).or_else(|| self.get(DraftFile::Reference))
    }

    /// Gives the problem each helper file that it lacks and has a use for.
    pub fn fill_gaps(&self, problem: &mut Problem, constraints: &Constraints) {
        if problem.interface.function().is_none() {
            return;
        }
        let has_unclear_lines = problem.lacks_layout()
            || (!constraints.not_understood().is_empty() && problem.validator.is_none());
        problem.generator =
            problem.generator.take().or(self.get(DraftFile::Generator).filter(|_| has_unclear_lines));
        problem.validator =
            problem.validator.take().or(self.get(DraftFile::Validator).filter(|_| has_unclear_lines));
        problem.checker = problem
            .checker
            .take()
            .or(self.get(DraftFile::Checker).filter(|_| problem.several_answers.is_some()));
    }
}

pub struct Examination {
    /// The files that passed.
    pub sound: Drafted,
    pub complaints: Vec<String>,
}

/// A test of one file, given an evaluator that uses it. It returns what is wrong.
type Trial = fn(&Evaluator<'_>, &Examiner<'_>) -> Result<Option<String>, Halt>;

struct Examiner<'a> {
    drafted: Drafted,
    stored: StoredCases<'a>,
    /// The small stored cases whose answers no program gave.
    known: Vec<Case>,
}

/// Tests each file with the help of those that have passed before it.
pub fn examine(
    plain: &Evaluator<'_>,
    mut drafted: Drafted,
    stored: StoredCases<'_>,
) -> Result<Examination, Halt> {
    let is_function = plain.problem.interface.function().is_some();
    drafted.0.retain(|file, _| match file {
        DraftFile::Checker => is_function && plain.several_answers().is_some(),
        _ => is_function || file.function().is_none(),
    });
    let mut known = small_cases(plain, stored)?;
    known.retain(|case| case.expected.is_some() && !case.is_recorded());
    let examiner = Examiner { drafted, stored, known };
    let (mut sound, mut complaints) = (Drafted::default(), Vec::new());
    let trials: [(DraftFile, Trial); 5] = [
        (DraftFile::Checker, checker),
        (DraftFile::Validator, validator),
        (DraftFile::Generator, generator),
        (DraftFile::Reference, reference),
        (DraftFile::Fast, fast),
    ];
    for (file, trial) in trials {
        let Some(solution) = examiner.drafted.get(file) else { continue };
        if file == DraftFile::Fast && !sound.has(DraftFile::Reference) {
            break;
        }
        let mut problem = plain.problem.clone();
        sound.fill_gaps(&mut problem, plain.plan.constraints);
        match file {
            DraftFile::Checker => problem.checker = Some(Arc::clone(&solution)),
            DraftFile::Validator => problem.validator = Some(Arc::clone(&solution)),
            DraftFile::Generator => problem.generator = Some(Arc::clone(&solution)),
            DraftFile::Reference | DraftFile::Fast => {}
        }
        let (problem, reference) = (Arc::new(problem), examiner.drafted.get(DraftFile::Reference));
        let plan = Plan { problem: &problem, reference: reference.as_ref(), pitfalls: &[], ..plain.plan };
        match trial(&Evaluator::new(plain.judge, plan), &examiner)? {
            Some(complaint) => complaints.push(format!("{} {complaint}", file.name())),
            None => drop(sound.0.insert(file, solution)),
        }
    }
    Ok(Examination { sound, complaints })
}

fn checker(evaluator: &Evaluator<'_>, examiner: &Examiner<'_>) -> Result<Option<String>, Halt> {
    let (mut altered, mut accepted) = (0, Vec::new());
    for Case { input, expected, .. } in &examiner.known {
        let Some(expected) = expected else { continue };
        let about = |answer: &Value| {
            format!("{} for {}", answer.abbreviated(200), describe_input(evaluator.problem, input))
        };
        match evaluator.ask_checker(input, expected, expected)? {
            Ok(true) => {}
            Ok(false) => return Ok(Some(format!("rejects the right answer {}", about(expected)))),
            Err(why) => return Ok(Some(format!("fails on the right answer {}: {why}", about(expected)))),
        }
        for answer in alterations(expected) {
            altered += 1;
            accepted.extend(
                (evaluator.ask_checker(input, expected, &answer)? == Ok(true)).then(|| about(&answer)),
            );
        }
    }
    // An altered answer may happen to be right too, but not most of them.
    Ok(accepted
        .first()
        .filter(|_| 2 * accepted.len() >= altered)
        .map(|answer| format!("accepts wrong answers, such as {answer}")))
}

fn alterations(answer: &Value) -> Vec<Value> {
    match answer {
        Value::Int(_) => vec![Value::Int(ALIEN_NUMBER)],
        Value::Double(_) => vec![Value::Double(ALIEN_NUMBER as f64)],
        Value::Bool(truth) => vec![Value::Bool(!truth)],
        Value::Char(_) => vec![Value::Char('~')],
        Value::Str(text) => {
            vec![Value::Str(ALIEN_TEXT.to_owned()), Value::Str("~".repeat(text.len().max(1)))]
        }
        Value::Null => Vec::new(),
        Value::List(items) => {
            let items: Vec<Value> = items.iter().map(|item| item.into_owned()).collect();
            let Some((last, others)) = items.split_last() else { return Vec::new() };
            let changed = alterations(last).into_iter().map(|last| Value::list([others, &[last]].concat()));
            changed.chain([Value::list(others.to_vec())]).collect()
        }
    }
}

fn validator(evaluator: &Evaluator<'_>, examiner: &Examiner<'_>) -> Result<Option<String>, Halt> {
    let Some(validator) = &evaluator.validator else { return Ok(None) };
    for Case { input, .. } in &examiner.known {
        let input_text = describe_input(evaluator.problem, input);
        match validator.ask(input, EXAMPLE_WAIT)? {
            Ok(Value::Bool(true)) => {}
            Ok(_) => return Ok(Some(format!("refuses the valid input {input_text}"))),
            Err(failure) => return Ok(Some(format!("fails on {input_text}: {}", failure.message))),
        }
    }
    Ok(None)
}

fn generator(evaluator: &Evaluator<'_>, _: &Examiner<'_>) -> Result<Option<String>, Halt> {
    let Some(generator) = &evaluator.generator else { return Ok(None) };
    let (mut valid, mut invalid) = (HashSet::new(), Vec::new());
    for seed in 0..TRIALS as i64 {
        let size = 1 + seed % 16;
        let input = match generator.ask(&[Value::Int(seed), Value::Int(size)], EXAMPLE_WAIT)? {
            Ok(Value::List(arguments)) => arguments.into_vec(),
            Ok(_) => return Ok(Some("returns no list of arguments".to_owned())),
            Err(failure) => {
                return Ok(Some(format!("fails with seed {seed} and size {size}: {}", failure.message)));
            }
        };
        let why = match evaluator.plan.constraints.check(&input) {
            Err(violation) => format!("breaks `{}`", violation.text),
            Ok(()) if evaluator.validate(&[&input])? == [false] => "the validator refuses".to_owned(),
            Ok(()) => {
                valid.insert(fingerprint(&input));
                continue;
            }
        };
        invalid.push(format!("{}, which {why}", describe_input(evaluator.problem, &input)));
    }
    Ok(match invalid.last() {
        Some(input) if 2 * invalid.len() as u64 > TRIALS => {
            Some(format!("mostly makes invalid inputs, such as {input}"))
        }
        _ => (valid.len() < ENOUGH_VARIETY).then(|| "makes nearly the same input for every seed".to_owned()),
    })
}

/// The first known case that the solution gets wrong, or that it finishes none.
fn on_known_cases(
    evaluator: &Evaluator<'_>,
    solution: &Arc<Solution>,
    known: &[Case],
) -> Result<Option<String>, Halt> {
    let launch = evaluator.judge.as_solution(solution, evaluator.problem);
    // As a reference, it may change its arguments.
    let callable = evaluator.judge.launch(Launch { contract: Contract::default(), ..launch });
    let running = RunningSolution::new(solution, callable.map_err(|error| error.required(solution))?);
    let mut has_finished = known.is_empty();
    for case in known {
        let test = Test {
            input: case.input.clone(),
            expected: case.expected.clone().map_or(Expected::Unknown, Expected::Stated),
        };
        let evaluation = evaluator.evaluate_one(&running, &test, EXAMPLE_WAIT)?;
        let may_be_right = evaluator.problem.checker.is_none()
            && evaluator.doubt_about_answer(&test.expected, &evaluation).is_some();
        match evaluation.verdict() {
            Verdict::TimeLimit | Verdict::MemoryLimit => {}
            verdict if !verdict.is_failure() || may_be_right => has_finished = true,
            _ => {
                return Ok(Some(describe_failure(
                    evaluator,
                    &evaluation.into_judgement(solution, None, Some(&test)),
                    "the right answer is",
                )));
            }
        }
    }
    Ok((!has_finished).then(|| "is too slow for every example".to_owned()))
}

fn reference(evaluator: &Evaluator<'_>, examiner: &Examiner<'_>) -> Result<Option<String>, Halt> {
    let Some(reference) = evaluator.plan.reference else { return Ok(None) };
    if let Some(complaint) = on_known_cases(evaluator, reference, &examiner.known)? {
        return Ok(Some(complaint));
    }
    if evaluator.problem.lacks_layout() && evaluator.generator.is_none() {
        return Ok(None);
    }
    let (inputs, answers) = (inputs_for(evaluator, examiner.stored, None)?, Answers::new(evaluator));
    let requests = (0..TRIALS).map(|index| Request::Random { index, scale: schedule(index) }).collect();
    let tests =
        tests_for(&inputs, &answers, 0, requests, Effort { wait: Wait::Short, avoids_costly_calls: true })?;
    // Where a promise is not enforced, a few crashes are likely to be the fault of their inputs.
    let crashes = answers.crashes();
    let is_at_fault = evaluator.unenforced_promises().is_none()
        || 3 * crashes.count > tests.len() as u64 && evaluator.validator.is_some();
    Ok(crashes.smallest.filter(|_| is_at_fault).map(|(_, crash)| format!("crashes on {crash}")))
}

fn fast(evaluator: &Evaluator<'_>, examiner: &Examiner<'_>) -> Result<Option<String>, Halt> {
    let Some(fast) = examiner.drafted.get(DraftFile::Fast) else { return Ok(None) };
    if let Some(complaint) = on_known_cases(evaluator, &fast, &examiner.known)? {
        return Ok(Some(complaint));
    }
    if evaluator.problem.lacks_layout() && evaluator.generator.is_none() {
        return Ok(Some("cannot be compared with reference.py, since there is no generator.py".to_owned()));
    }
    let options = StressOptions {
        seed: 0,
        budget: Budget::for_submission(),
        max_len: None,
        stored: &|| Box::new(std::iter::once(examiner.known.clone())),
        stored_first: false,
        source: &|_| String::new(),
        save: None,
        required: &[],
        show: Show { failures: 1, rerun: &|_| None },
        is_for_submission: true,
    };
    let judgement = stress(evaluator, &[fast], &options)?.swap_remove(0).summary.judgement;
    let cannot_be_told = judgement.answer_differs
        && evaluator.problem.several_answers.is_some()
        && evaluator.problem.checker.is_none();
    Ok((judgement.verdict.is_failure() && !cannot_be_told)
        .then(|| describe_failure(evaluator, &judgement, "reference.py returns")))
}

fn describe_failure(evaluator: &Evaluator<'_>, judgement: &Judgement, whose: &str) -> String {
    let Some(evidence) = &judgement.evidence else { return format!("does not load:\n{}", judgement.message) };
    let input = describe_input(evaluator.problem, &evidence.input);
    match (&evidence.actual, &evidence.expected) {
        (Some(actual), Some(expected)) if judgement.answer_differs => {
            format!(
                "returns {} for {input}, but {whose} {}",
                actual.abbreviated(200),
                expected.abbreviated(200)
            )
        }
        _ => format!("fails on {input}: {}", judgement.message),
    }
}
