//! One judgement in full: the diff, the message, the prints, and what to do next.

use super::diff;
use super::style::{self, ACCENT, BOLD, DIM, PLAIN};
use super::text::{Line, excerpt, indent, paragraphs, wrap};
use crate::model::{Explanation, Hint, Judgement, Problem, Step, Verdict};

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
    ])
}

fn heading(judgement: &Judgement, width: usize) -> Vec<Line> {
    let verdict = Line::new(style::verdict(judgement.verdict), judgement.verdict.code());
    let heading = verdict.with(PLAIN, "  ").with(BOLD, &judgement.solution.id);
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
    let cells = evidence.map(|evidence| diff::differences(evidence, &problem.comparison)).unwrap_or_default();
    let mut named: Vec<String> = cells.iter().take(COORDINATES).map(|(r, c)| format!("({r},{c})")).collect();
    named.extend((cells.len() > COORDINATES).then(|| "…".to_owned()));
    let named = named.join(" ");

    let text = judgement.message.trim_end();
    let prose = |text: &str| wrap(Line::default(), PLAIN, text, width);
    let is_prose = !text.is_empty() && !text.contains('\n') && text.len() <= LONGEST_LINE;
    // Coordinates after any other message would seem to be about that.
    if is_prose && !cells.is_empty() && (text.ends_with("differ") || text.ends_with("differs")) {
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
