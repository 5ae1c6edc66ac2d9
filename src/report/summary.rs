//! The short parts of the terminal report: tallies, stress results, baseline changes and the closing line.

use std::path::Path;

use super::style::{self, BAD, BOLD, DIM, GOOD, PLAIN, WARNING};
use super::text::{Line, indent, table, wrap};
use crate::model::{
    Changes, Role, Solution, StressSummary, Tally, Verdict, count, format_duration, input_size,
};

/// How many pairs each baseline list names.
const LISTED: usize = 10;

pub fn names(solutions: &[&Solution]) -> Vec<String> {
    solutions.iter().map(|solution| name(solution, solutions)).collect()
}

/// What tables call a solution: its file name, unless another shares it.
fn name(solution: &Solution, among: &[&Solution]) -> String {
    let short = file_name(solution);
    let is_shared = among.iter().any(|other| other.id != solution.id && file_name(other) == short);
    if is_shared { solution.id.clone() } else { short }
}

fn file_name(solution: &Solution) -> String {
    let name = Path::new(&solution.id).file_name().unwrap_or_default().to_string_lossy();
    let folder = if matches!(solution.role, Role::Pitfall { .. }) { "pitfalls/" } else { "" };
    format!("{folder}{name}")
}

pub fn tallies(problem: &str, tallies: &[Tally], width: usize) -> Vec<Line> {
    let cases = tallies.iter().map(Tally::cases).max().unwrap_or(0);
    let names = names(&tallies.iter().map(|tally| &*tally.solution).collect::<Vec<_>>());
    let rows: Vec<Vec<Line>> = tallies.iter().zip(&names).map(|(tally, name)| row(tally, name)).collect();
    let mut lines = vec![Line::new(BOLD, problem).with(DIM, &format!("  {}", count(cases, "case")))];
    for (row, tally) in indent(&table(&rows, &[1, 3]), 2).into_iter().zip(tallies) {
        match &tally.skipped_because {
            Some(reason) => lines.extend(annotated(row, reason, width)),
            None => lines.push(row),
        }
    }
    lines
}

fn row(tally: &Tally, name: &str) -> Vec<Line> {
    let mut shown: Vec<_> = tally.verdicts.iter().filter(|(_, n)| **n > 0).collect();
    let ran = shown.iter().any(|(verdict, _)| !matches!(verdict, Verdict::Skipped | Verdict::CompileError));
    if tally.passed() < tally.cases() {
        shown.retain(|(verdict, _)| **verdict != Verdict::Accepted);
    }
    let mut verdicts = Line::default();
    for (index, (verdict, n)) in shown.iter().enumerate() {
        verdicts.push(PLAIN, if index > 0 { ", " } else { "" });
        let text = if shown.len() > 1 { format!("{n} {verdict}") } else { verdict.to_string() };
        verdicts.push(style::verdict(**verdict), &text);
    }
    let score = Line::new(PLAIN, &format!("{}/{}", tally.passed(), tally.cases()));
    let mut row = vec![Line::new(PLAIN, name), score, verdicts];
    row.extend(ran.then(|| Line::new(DIM, &format_duration(tally.time))));
    row
}

/// `note` after `line` if it fits there, else beneath it.
fn annotated(line: Line, note: &str, width: usize) -> Vec<Line> {
    let beside = wrap(line.clone().with(PLAIN, "  "), DIM, note, width);
    if beside.len() == 1 && beside[0].width() <= width {
        return beside;
    }
    [vec![line], wrap(Line::default().indented(4), DIM, note, width)].concat()
}

pub fn stressed(summary: &StressSummary, width: usize) -> Vec<Line> {
    let StressSummary { judgement, candidates, seed, inputs_tried, elapsed, shrunk_from } = summary;
    let solutions: Vec<&Solution> = candidates.iter().map(|candidate| &**candidate).collect();
    let cell = |solution| Line::new(PLAIN, &name(solution, &solutions)).indented(2).with(PLAIN, "  ");
    let mut line = cell(&judgement.solution);
    line.pad(solutions.iter().map(|solution| cell(solution).width()).max().unwrap_or(0));
    line.push(style::verdict(judgement.verdict), judgement.verdict.code());
    let inputs = count(usize::try_from(*inputs_tried).unwrap_or(usize::MAX), "input");
    let search = format!("{inputs} in {}, seed {seed}", format_duration(*elapsed));
    let mut lines = match judgement.verdict {
        Verdict::CompileError => return vec![line],
        Verdict::Skipped => return annotated(line, &judgement.message, width),
        Verdict::Accepted => return annotated(line, &search, width),
        _ => annotated(line, &format!("found after {search}"), width),
    };
    let size = judgement.evidence.as_ref().map(|evidence| input_size(&evidence.input));
    let shrunk = shrunk_from.zip(size).filter(|(from, to)| from > to);
    let shrunk = shrunk.map(|(from, to)| format!("shrunk from {from} values to {to}; ")).unwrap_or_default();
    let saved = judgement.case.as_ref().map_or("not saved".to_owned(), |case| format!("saved as {case}"));
    lines.extend(wrap(Line::default().indented(4), DIM, &format!("{shrunk}{saved}"), width));
    lines
}

pub fn changes(changes: &Changes) -> Vec<Line> {
    let Changes { newly_failing, fixed, new, gone, still_failing } = changes;
    let mut lines = Vec::new();
    let lists = [
        ("newly failing", BAD, newly_failing),
        ("fixed", GOOD, fixed),
        ("new", BOLD, new),
        ("gone", BOLD, gone),
    ];
    for (name, style, pairs) in lists.into_iter().filter(|(_, _, pairs)| !pairs.is_empty()) {
        lines.push(Line::new(style, &format!("{} {name}", pairs.len())));
        let rows = pairs
            .iter()
            .take(LISTED)
            .map(|(solution, case)| vec![Line::new(PLAIN, solution), Line::new(PLAIN, case)]);
        lines.extend(indent(&table(&rows.collect::<Vec<_>>(), &[]), 2));
        if pairs.len() > LISTED {
            lines.push(Line::new(DIM, &format!("… and {} more", pairs.len() - LISTED)).indented(2));
        }
    }
    if lines.is_empty() {
        lines.push(Line::new(PLAIN, "no change"));
    }
    if *still_failing > 0 {
        lines.push(Line::new(WARNING, &format!("{still_failing} still failing")));
    }
    [vec![Line::new(BOLD, "against the baseline")], indent(&lines, 2)].concat()
}

/// Solutions by how they fared, over the whole run.
#[derive(Default)]
pub struct Totals {
    passed: usize,
    failed: usize,
    partly_skipped: usize,
    skipped: usize,
    pub errors: usize,
    pub unfinished: bool,
}

impl Totals {
    /// Counts a solution, given how many of its cases passed and failed, and how many it had.
    pub fn add(&mut self, passed: usize, failed: usize, cases: usize) {
        *match (passed, failed) {
            (_, 1..) => &mut self.failed,
            (0, 0) => &mut self.skipped,
            _ if passed < cases => &mut self.partly_skipped,
            _ => &mut self.passed,
        } += 1;
    }

    pub fn closing_line(&self) -> Option<Line> {
        let solutions = self.passed + self.failed + self.partly_skipped + self.skipped;
        if solutions == 0 {
            return None;
        }
        let (style, caveat) = match self {
            Totals { failed: 1.., .. } => (BAD, ""),
            Totals { errors: 1.., .. } | Totals { unfinished: true, .. } => (BAD, "incomplete: "),
            Totals { partly_skipped: 1.., .. } => (WARNING, "incomplete: "),
            Totals { passed: 0, .. } => (WARNING, "nothing ran: "),
            _ => (GOOD, ""),
        };
        let counts = [
            (self.failed, "failed"),
            (self.passed, "passed"),
            (self.partly_skipped, "partly skipped"),
            (self.skipped, "skipped"),
        ];
        let mut parts: Vec<String> = Vec::new();
        for (n, fate) in counts.into_iter().filter(|(n, _)| *n > 0) {
            let subject = if parts.is_empty() { count(n, "solution") } else { n.to_string() };
            parts.push(format!("{subject} {fate}"));
        }
        parts.extend((self.errors > 0).then(|| count(self.errors, "error")));
        parts.extend(self.unfinished.then(|| "stopped early".to_owned()));
        Some(Line::new(style, &format!("{caveat}{}", parts.join(", "))))
    }
}
