//! The report as JUnit XML, for CI servers: a suite a solution, a test a case.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use anstream::adapter::strip_str;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::text::{Line, clip, excerpt};
use super::{Reporter, failure, visible};
use crate::model::{Diagnostic, Event, Judgement, Problem, Verdict};

const NAME: &str = "gridjudge";
const WIDTH: usize = 100;
const LONGEST_MESSAGE: usize = 300;
/// In bytes. The whole report is held in memory, and CI servers refuse very large ones.
const LONGEST_TEXT: usize = 8 << 10;

pub struct Junit<W> {
    out: W,
    problem: Option<Arc<Problem>>,
    suites: Vec<TestSuite>,
    errors: TestSuite,
}

impl<W: Write + Send> Junit<W> {
    pub fn new(out: W) -> Self {
        Junit { out, problem: None, suites: Vec::new(), errors: TestSuite::new(NAME) }
    }

    fn judged(&mut self, judgement: &Judgement) {
        let solution = visible(&judgement.solution.id);
        let name = visible(judgement.case.as_deref().unwrap_or("generated inputs"));
        let mut test = TestCase::new(&*name, self.status(judgement));
        test.set_classname(&*solution).set_time(judgement.time);
        if !judgement.verdict.is_failure() && !judgement.stdout.is_empty() {
            test.set_system_out(plain(&failure::prints(&judgement.stdout)));
        }
        let known = self.suites.iter().rposition(|suite| suite.name.as_str() == solution);
        let index = known.unwrap_or_else(|| {
            self.suites.push(TestSuite::new(&*solution));
            self.suites.len() - 1
        });
        let suite = &mut self.suites[index];
        suite.set_time(suite.time.unwrap_or_default() + judgement.time).add_test_case(test);
    }

    fn status(&self, judgement: &Judgement) -> TestCaseStatus {
        let mut status = match judgement.verdict {
            Verdict::Accepted => return TestCaseStatus::success(),
            Verdict::Skipped => TestCaseStatus::skipped(),
            _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
        };
        status.set_message(headline(&judgement.message));
        if let Some(problem) = self.problem.as_ref().filter(|_| judgement.verdict.is_failure()) {
            status.set_type(judgement.verdict.code());
            status.set_description(plain(&failure::details(problem, judgement, None, WIDTH)));
        }
        status
    }

    fn error(&mut self, diagnostic: &Diagnostic) {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message(headline(&diagnostic.message));
        status.set_description(plain(&excerpt(&diagnostic.to_string(), 40, 10, LONGEST_TEXT / 8)));
        // Servers merge tests of one name, and a file can have several errors.
        let name = format!("error {}: {}", self.errors.tests + 1, diagnostic.path.as_deref().unwrap_or(NAME));
        let mut test = TestCase::new(&*visible(&name), status);
        test.set_classname(NAME);
        self.errors.add_test_case(test);
    }
}

impl<W: Write + Send> Reporter for Junit<W> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::ProblemStarted(problem) => self.problem = Some(problem.clone()),
            Event::Judged(judgement) => self.judged(judgement),
            Event::Stressed(stress) => self.judged(&stress.judgement),
            Event::Error(diagnostic) => self.error(diagnostic),
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let mut report = Report::new(NAME);
        report.add_test_suites(self.suites.drain(..));
        if self.errors.tests > 0 {
            report.add_test_suite(self.errors.clone());
        }
        let mut out = BufWriter::new(&mut self.out);
        report.serialize(&mut out).map_err(|error| io::Error::new(kind_of(&error), error))?;
        out.flush()
    }
}

/// The kind of the I/O error behind `error`, so that a closed pipe is still known for one.
fn kind_of(error: &(dyn std::error::Error + 'static)) -> io::ErrorKind {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    let kind = |cause: &(dyn std::error::Error + 'static)| {
        let shared = cause.downcast_ref::<Arc<io::Error>>().map(Arc::as_ref);
        shared.or(cause.downcast_ref()).map(io::Error::kind)
    };
    causes.find_map(kind).unwrap_or(io::ErrorKind::Other)
}

fn headline(message: &str) -> String {
    clip(message.lines().next().unwrap_or_default(), LONGEST_MESSAGE)
}

/// Lines hold only visible characters, and XML allows all of those.
fn plain(lines: &[Line]) -> String {
    let mut text = String::new();
    for line in lines {
        if text.len() > LONGEST_TEXT {
            return text + "…\n";
        }
        text.push_str(strip_str(line.as_str()).to_string().trim_end());
        text.push('\n');
    }
    text
}
