//! The report for GitHub Actions: the usual one, and then an annotation on the line of each new failure.

use std::collections::HashSet;
use std::io::{self, Write};
use std::sync::Arc;

use anstream::adapter::strip_str;

use super::reporter::Reporter;
use super::text::visible;
use super::{Human, failure};
use crate::model::{Event, Judgement, Problem, same_name};

const WIDTH: usize = 100;

pub struct Github<W> {
    out: W,
    /// Solutions' own text is in the report, so GitHub must not read commands there until this word comes.
    stop_word: String,
    report: Human<W>,
    problem: Option<Arc<Problem>>,
    annotated: HashSet<String>,
    annotations: Vec<String>,
}

impl<W: Write + Send> Github<W> {
    /// Each call of `open` gives a writer to the same stream.
    pub fn new(open: impl Fn() -> W) -> Self {
        let (mut out, stop_word) = (open(), format!("{:032x}", fastrand::u128(..)));
        // If the stream is broken, the next write reports that.
        let _ = writeln!(out, "::stop-commands::{stop_word}").and_then(|()| out.flush());
        let report = Human::new(open(), WIDTH);
        Github { out, stop_word, report, problem: None, annotated: HashSet::new(), annotations: Vec::new() }
    }

    fn annotate(&mut self, file: Option<&str>, line: usize, title: &str, text: &str) {
        let escaped = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let property = |text: &str| escaped(&visible(text)).replace(':', "%3A").replace(',', "%2C");
        let place = file.map(|file| format!("file={},line={line},", property(file))).unwrap_or_default();
        self.annotations.push(format!("::error {place}title={}::{}", property(title), escaped(text)));
    }

    /// Only the first failure of a solution is annotated.
    fn judged(&mut self, judgement: &Judgement, problem: &Problem) {
        let solution = &judgement.solution;
        if !judgement.verdict.is_failure()
            || judgement.is_in_baseline
            || !self.annotated.insert(solution.id.clone())
        {
            return;
        }
        let lines = failure::details(problem, judgement, None, WIDTH);
        let text: Vec<String> =
            lines.iter().take(40).map(|line| strip_str(line.as_str()).to_string()).collect();
        let title =
            format!("{}{}", judgement.verdict, if judgement.doubt.is_some() { " (in doubt)" } else { "" });
        self.annotate(Some(solution.file()), failing_line(judgement, problem), &title, &text.join("\n"));
    }
}

/// The line that the message names, or else the first one that names the function or class.
fn failing_line(judgement: &Judgement, problem: &Problem) -> usize {
    let after_file = judgement.message.split(&format!("{}:", judgement.solution.file())).nth(1);
    let named = after_file.and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    named.unwrap_or_else(|| {
        let source = std::fs::read(&judgement.solution.path).unwrap_or_default();
        let names_it = |line: &str| {
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
            !line.trim_start().starts_with(['#', '/', '*'])
                && words.any(|word| same_name(word, problem.interface.defined_name()))
        };
        1 + String::from_utf8_lossy(&source).lines().position(names_it).unwrap_or(0)
    })
}

impl<W: Write + Send> Reporter for Github<W> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        match (event, event.judgement().zip(self.problem.clone())) {
            (Event::ProblemStarted(problem), _) => self.problem = Some(problem.clone()),
            // A stored case that is in doubt does not fail a run.
            (Event::Judged(judgement), _) if judgement.is_only_a_doubt() => {}
            (_, Some((judgement, problem))) => self.judged(judgement, &problem),
            (Event::Error(error), _) => {
                let file = error.path.as_deref().and_then(|path| path.split("::").next());
                let line = error.place.as_ref().map_or(1, |place| place.line);
                self.annotate(file, line, "cannot judge", &visible(&error.to_string()));
            }
            _ => {}
        }
        self.report.event(event)
    }

    fn finish(&mut self) -> io::Result<()> {
        self.report.finish()?;
        writeln!(self.out, "::{}::", self.stop_word)?;
        self.annotations.iter().try_for_each(|annotation| writeln!(self.out, "{annotation}"))?;
        self.out.flush()
    }
}
