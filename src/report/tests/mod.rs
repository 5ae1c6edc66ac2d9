//! Tests of whole reports, and the fixtures they share.

mod diffs;
mod machine;
mod properties;
mod terminal;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::text::Line;
use super::{Human, Reporter, diff};
use crate::model::nodes::tests::{input, problem, value};
use crate::model::{Event, Evidence, Explanation, Judgement, Mark, Problem, Role, Solution, Value, Verdict};

fn grid(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> usize) -> Value {
    let row = |r| Value::List((0..columns).map(|c| Value::Int(cell(r, c) as i64)).collect());
    Value::List((0..rows).map(row).collect())
}

fn reversi() -> Problem {
    let signature = "f(board: string[], row: int, col: int, player: char) -> string[]";
    Problem { mark: Some(Mark::Coordinates(1, 2)), ..problem(signature) }
}

fn bubbles() -> Problem {
    let signature = "f(board: int[][], operations: int[][]) -> int[][]";
    Problem { mark: Some(Mark::Step(1)), steps: Some(1), ..problem(signature) }
}

fn solution(name: &str) -> Arc<Solution> {
    let id = format!("solutions/demo/{name}");
    let role = if name.starts_with("pitfalls/") {
        Role::Pitfall { verdict: Verdict::WrongAnswer, hint: None }
    } else {
        Role::Candidate
    };
    Arc::new(Solution::new(id.clone(), id, role))
}

fn judgement(verdict: Verdict, message: &str) -> Judgement {
    Judgement {
        solution: solution("mine.py"),
        case: Some("cases/demo/edges.yaml::1".into()),
        verdict,
        time: Duration::from_micros(40),
        message: message.to_owned(),
        stdout: String::new(),
        evidence: None,
        answer_differs: verdict == Verdict::WrongAnswer,
        doubt: None,
        own_reference: None,
        skip_reason: None,
        counts_despite_doubt: false,
        is_in_baseline: false,
    }
}

fn wrong(input: Vec<Value>, expected: Value, actual: Value, message: &str) -> Judgement {
    let evidence = Evidence { input, expected: Some(expected), actual: Some(actual), failed_call: None };
    Judgement { evidence: Some(Arc::new(evidence)), ..judgement(Verdict::WrongAnswer, message) }
}

fn open_run() -> Judgement {
    move_in_corner(".W.", "BB.", "2 of 3 cells differ")
}

/// A move on a Reversi board of one row, which should leave the row as it is.
fn move_in_corner(row: &str, actual: &str, message: &str) -> Judgement {
    let board = |row: &str| Value::list(vec![Value::Str(row.to_owned())]);
    wrong(
        vec![board(row), Value::Int(0), Value::Int(0), Value::Char('B')],
        board(row),
        board(actual),
        message,
    )
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn feed(mut reporter: impl Reporter, events: &[Event]) -> io::Result<()> {
    events.iter().try_for_each(|event| reporter.event(event))?;
    reporter.finish()
}

fn coloured(events: &[Event], width: usize) -> String {
    written(|out| feed(Human::new(out, width), events))
}

fn uncoloured(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

fn explained(problem: Problem, explanation: Explanation, width: usize) -> String {
    uncoloured(&coloured(&[Event::ProblemStarted(Arc::new(problem)), Event::Explained(explanation)], width))
}

fn plain_text(lines: &[Line]) -> String {
    lines.iter().map(|line| uncoloured(line.as_str()) + "\n").collect()
}

/// The picture of an input and its expected and actual answer.
fn picture(problem: &Problem, input: &[Value], answers: [Option<&Value>; 2], width: usize) -> String {
    let [expected, actual] = answers.map(Option::<&Value>::cloned);
    let evidence = Evidence { input: input.to_vec(), expected, actual, failed_call: None };
    plain_text(&diff::evidence(problem, &evidence, width))
}
