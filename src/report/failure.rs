//! One judgement in full: the diff, the message, the prints, and what to do next.

use super::diff;
use super::style::{self, ACCENT, BOLD, DIM, PLAIN, WARNING};
use super::text::{Line, excerpt, indent, paragraphs, wrap};
use crate::model::{Doubt, Explanation, Hint, Judgement, NO_CONSTRAINTS, Problem, Step, Verdict};

const INDENT: usize = 4;
/// How many differing cells are named after the message.
const COORDINATES: usize = 6;
/// Lines of a message or of prints are left for the terminal to wrap, up to this length.
const LONGEST_LINE: usize = 400;

pub fn explanation(problem: &Problem, explanation: &Explanation, width: usize) -> Vec<Line> {
    let Explanation { judgement, step, unshown, rerun } = explanation;
    let inner = width.saturating_sub(INDENT);
    let mut advice = Vec::new();
    if judgement.verdict != Verdict::CompileError {
        advice.extend(rerun.iter().map(|command| Line::new(DIM, "rerun: ").with(ACCENT, command)));
        advice.extend(match unshown {
            None | Some(0) => None,
            Some(1) => Some(Line::new(DIM, "1 more case fails; --all shows it")),
            Some(n) => Some(Line::new(DIM, &format!("{n} more cases fail; --all shows them"))),
        });
    }
    let body = paragraphs([details(problem, judgement, step.as_ref(), inner), advice]);
    [heading(judgement, width), indent(&body, INDENT)].concat()
}

pub fn hint(hint: &Hint, width: usize) -> Vec<Line> {
    indent(&wrap(Line::new(ACCENT.bold(), "hint: "), PLAIN, &hint.text, width.saturating_sub(INDENT)), INDENT)
}

/// Everything that is known about how the solution failed.
pub fn details(problem: &Problem, judgement: &Judgement, step: Option<&Step>, width: usize) -> Vec<Line> {
    if judgement.verdict == Verdict::CompileError {
        // The first errors matter most: later ones tend to follow from them.
        return excerpt(&judgement.message, 60, 4, LONGEST_LINE);
    }
    let evidence = judgement.evidence.as_deref();
    paragraphs([
        evidence.map(|evidence| diff::evidence(problem, evidence, width)).unwrap_or_default(),
        message(problem, judgement, width),
        evidence.zip(step).map(|(e, step)| diff::step(problem, &e.input, step, width)).unwrap_or_default(),
        prints(&judgement.stdout),
        doubt(problem, judgement, width),
    ])
}

/// The verdict's code. A doubt is labelled as one, so that it does not read as a failure.
pub fn verdict_label(judgement: &Judgement) -> Line {
    match judgement.doubt {
        Some(_) => Line::new(WARNING, "DOUBT").with(DIM, &format!(" ({})", judgement.verdict)),
        None => Line::new(style::verdict(judgement.verdict), judgement.verdict.code()),
    }
}

/// Why the failure may not be one, and the step that settles it.
fn doubt(problem: &Problem, judgement: &Judgement, width: usize) -> Vec<Line> {
    let why = match (&judgement.doubt, &judgement.own_reference) {
        (None, None) => return Vec::new(),
        (None, Some(reference)) => {
            let mut text = format!(
                "\"expected\" is the answer of your reference, {reference}, and either may be wrong."
            );
            text.extend(judgement.case.iter().map(|case| {
                format!(" If that is the wrong one, say so: `gridjudge review {case} --answer VALUE`")
            }));
            return wrap(Line::default(), DIM, &text, width);
        }
        (Some(Doubt::Promise(promise)), _) if promise == NO_CONSTRAINTS => {
            "this input may be invalid, since problem.yaml has no constraints".to_owned()
        }
        (Some(Doubt::Promise(promise)), _) => {
            format!("this input may be invalid, since nothing enforces `{promise}`")
        }
        (Some(Doubt::SeveralAnswers(words)), _) => {
            format!("this answer may be right too, since problem.yaml says `{words}`")
        }
        (Some(Doubt::Disagreement(other)), _) => {
            format!("\"expected\" is the answer of {other}, and either may be wrong")
        }
    };
    let step = match (&judgement.case, &judgement.doubt) {
        (_, Some(Doubt::SeveralAnswers(_))) => {
            format!(
                "`gridjudge review {0}` settles this case, and a checker every one: `gridjudge stub {0} checker`.",
                problem.name
            )
        }
        (Some(_), _) => format!("`gridjudge review {}` settles it with one key.", problem.name),
        (None, _) => "It is not saved, so it cannot be reviewed.".to_owned(),
    };
    [
        wrap(Line::new(WARNING, "doubt: "), PLAIN, &why, width),
        wrap(Line::default().indented(7), PLAIN, &step, width),
    ]
    .concat()
}

fn heading(judgement: &Judgement, width: usize) -> Vec<Line> {
    let heading = verdict_label(judgement).with(PLAIN, "  ").with(BOLD, &judgement.solution.id);
    let case = Line::new(PLAIN, judgement.case.as_deref().unwrap_or("a generated input"));
    if judgement.verdict == Verdict::CompileError {
        vec![heading]
    } else if heading.width() + 2 + case.width() > width {
        vec![heading, case.indented(INDENT)]
    } else {
        vec![heading.join(&case.indented(2))]
    }
}

fn message(problem: &Problem, judgement: &Judgement, width: usize) -> Vec<Line> {
    let evidence = judgement.evidence.as_deref();
    let cells = evidence.map(|evidence| diff::wrong_cells(problem, evidence)).unwrap_or_default();
    let mut named: Vec<String> = cells.iter().take(COORDINATES).map(|(r, c)| format!("({r},{c})")).collect();
    named.extend((cells.len() > COORDINATES).then(|| "…".to_owned()));
    let named = named.join(" ");

    let text = judgement.message.trim_end();
    let prose = |text: &str| wrap(Line::default(), PLAIN, text, width);
    let is_prose = !text.is_empty() && !text.contains('\n') && text.len() <= LONGEST_LINE;
    // Coordinates after any other message would seem to be about that.
    let is_unchanged = problem.signature().returns.is_none()
        && evidence.is_some_and(|e| e.actual.as_ref() == e.input.first());
    let counts_cells = judgement.answer_differs && problem.checker.is_none() && !is_unchanged;
    if is_prose && counts_cells && !cells.is_empty() {
        return prose(&format!("{text}: {named}"));
    }
    let mut lines = if is_prose { prose(text) } else { excerpt(text, 20, 10, LONGEST_LINE) };
    if !cells.is_empty() {
        lines.extend(prose(&format!("differing cells: {named}")));
    }
    if problem.checker.is_some() && evidence.is_some_and(|e| e.expected.is_some() && e.actual.is_some()) {
        lines.extend(wrap(Line::default(), DIM, "the expected answer may not be the only right one", width));
    }
    lines
}

pub fn prints(stdout: &str) -> Vec<Line> {
    if stdout.is_empty() {
        return Vec::new();
    }
    let quoted =
        excerpt(stdout, 12, 8, LONGEST_LINE).into_iter().map(|line| Line::new(DIM, "│ ").join(&line));
    std::iter::once(Line::new(BOLD, "printed")).chain(quoted).collect()
}
