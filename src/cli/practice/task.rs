//! What each key does. A task is one of the usual commands, run on a thread of its own with the screen as its output.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use crate::cli::args::Global;
use crate::cli::exit::{CommandResult, Status};
use crate::cli::output::Output;
use crate::cli::pane::{Message, Pane};
use crate::cli::{draft, import, review, scorecard, show, status, submit, with_thread_pool};
use crate::lang::Language;
use crate::mock::{BUNDLED_SETS, Set};
use crate::model::{Diagnostic, Event, Explanation, Grade, Submitted};
use crate::report::visible;
use crate::session::{
    DraftResult, InHand, MockRequest, RunRequest, Session, Settings, SubmitOptions, is_reply, mock_rules,
};
use crate::sys::{self, Stop};
use crate::worker::Halt;

pub enum Task {
    Open(String),
    /// Goes on to a problem that is none of these.
    Next(Vec<String>),
    Paste(String),
    Run,
    Submit,
    Review,
    Hint(Option<Box<Event>>),
    Draft,
    Reference,
    StartMock,
    Scores,
    FinishMock,
}

/// What the screen needs to know of a task, beside its text.
#[derive(Default)]
pub struct Outcome {
    pub opened: Option<InHand>,
    /// What to do next.
    pub note: String,
    pub is_accepted: bool,
    pub failing_case: Option<Arc<str>>,
    /// It is held back until the user asks for it.
    pub hint: Option<Event>,
    /// A message for a chat assistant.
    pub request: Option<String>,
}

pub struct Running {
    pub messages: Receiver<Message>,
    stop: Stop,
    thread: JoinHandle<Outcome>,
}

/// What a task works on.
#[derive(Clone)]
pub struct Context {
    pub global: Global,
    pub language: &'static dyn Language,
    pub in_hand: Option<InHand>,
}

impl Running {
    pub fn start(task: Task, context: Context) -> Running {
        let ((pane, messages), stop) = (Pane::new(), Stop::default());
        let own_stop = stop.clone();
        let thread = std::thread::spawn(move || {
            let outcome = Mutex::default();
            Output::on_screen(pane, |output| {
                let work = Work { context: &context, output, outcome: &outcome };
                let settings = Settings { stop: own_stop, ..context.global.settings(output) };
                with_thread_pool(&context.global, || {
                    work.run(task, &Session::open(settings, &|event| work.emit(event))?)
                })
            });
            outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
        });
        Running { messages, stop, thread }
    }

    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// Stops it, unless it has ended.
    pub fn end(self) -> Outcome {
        self.stop.set();
        drop(self.messages);
        let outcome = self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        sys::sweep();
        outcome
    }
}

struct Work<'a> {
    context: &'a Context,
    output: &'a Output,
    outcome: &'a Mutex<Outcome>,
}

impl Work<'_> {
    fn outcome(&self) -> MutexGuard<'_, Outcome> {
        self.outcome.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, note: &str) {
        note.clone_into(&mut self.outcome().note);
    }

    /// Leaves out the commands that a report suggests, since the screen has keys for them.
    fn emit(&self, event: Event) {
        match event {
            Event::Hinted(_) => self.outcome().hint = Some(event),
            Event::Explained(explanation) => {
                let judgement = &explanation.judgement;
                if judgement.verdict.is_failure() && judgement.case.is_some() {
                    self.outcome().failing_case.clone_from(&judgement.case);
                }
                if judgement.doubt.is_some() {
                    self.note("r settles the doubt.");
                }
                self.output.emit(Event::Explained(Explanation { rerun: None, unshown: None, ..explanation }));
            }
            Event::Submitted(mut submitted) if submitted.hidden_failures.is_none() => {
                self.outcome().is_accepted = submitted.grade.is_accepted();
                if let Some(note) = step_after(&submitted) {
                    self.note(note);
                    submitted.next = None;
                }
                self.output.emit(Event::Submitted(submitted));
            }
            Event::Submitted(_) => {
                self.note("Enter runs the examples, and shows how one fails.");
                self.output.emit(event);
            }
            _ => self.output.emit(event),
        }
    }

    fn in_hand(&self) -> Result<&InHand, Diagnostic> {
        self.context
            .in_hand
            .as_ref()
            .ok_or_else(|| Diagnostic::new("no problem is open").help("paste a problem's page"))
    }

    fn run(&self, task: Task, session: &Session<'_>) -> CommandResult {
        let output = self.output;
        let problem = || self.in_hand().map(|in_hand| &in_hand.problem);
        let file = || {
            let path = session.workspace.root().join(&self.in_hand()?.file);
            Ok::<_, Diagnostic>(vec![path.to_string_lossy().into_owned()])
        };
        match task {
            Task::Open(problem) => self.open(session, &problem, false)?,
            Task::Next(passed_over) => match session.next_problem(&passed_over) {
                Some(next) => {
                    output.say(visible(&format!("{}: {}", next.problem, next.why)));
                    self.open(session, &next.problem, true)?;
                }
                None => {
                    output.say("No other problem is new or due. Paste a problem's whole page to add one.")
                }
            },
            Task::Paste(text) if is_reply(&text) => {
                let selection = session.select_for_draft(problem()?)?;
                let result = session.install_draft(&selection, &text, &|| draft::ask_consent(output))?;
                self.drafted(result);
            }
            Task::Paste(page) => {
                if mock_rules::under_way(&session.workspace).is_some() {
                    return Err(Diagnostic::new("a mock assessment is under way")
                        .help("f finishes it")
                        .into());
                }
                self.open(session, &import::pasted_page(&session.workspace, &page, output)?, false)?;
            }
            Task::Run => {
                self.note("Save to judge it again.");
                let result = session.run(&RunRequest { targets: file()?, ..RunRequest::default() })?;
                if !result.has_failed && output.errors() == 0 && self.outcome().failing_case.is_none() {
                    self.note(
                        "Nothing fails so far. s submits it, and searches for an input that breaks it.",
                    );
                }
                output.drop_report();
            }
            Task::Submit => {
                submit::submit_and_advise(session, &file()?, &SubmitOptions::default(), output)?;
                review::offer(session, output)?;
            }
            Task::Review => {
                review::ask_about(session, std::slice::from_ref(problem()?), None, output)?;
                self.note("s submits again.");
            }
            Task::Hint(Some(hint)) => output.show(&[*hint]),
            Task::Hint(None) => {
                let topics = session.workspace.load_without_constraints(problem()?)?.topics.join(", ");
                output.say("There is no failure that a known mistake explains.");
                if !topics.is_empty() {
                    output.say(format_args!("The problem's topics: {}", visible(&topics)));
                }
            }
            Task::Draft => {
                let selection = session.select_for_draft(problem()?)?;
                match draft::command_from_environment() {
                    Some(command) => {
                        let consent = || draft::ask_consent(output);
                        self.drafted(session.draft_with(
                            &selection,
                            &command,
                            draft::USUAL_TIME,
                            &consent,
                        )?);
                    }
                    None => self.outcome().request = Some(session.draft_request(&selection)?),
                }
            }
            Task::Reference => return show::reference(session, problem()?, output),
            Task::StartMock => self.start_mock(session)?,
            Task::Scores => return status::command(session, output),
            Task::FinishMock => {
                if output.ask(&[('y', "finish the assessment"), ('n', "go on with it")])? == 'y' {
                    scorecard::finish(session, output)?;
                    self.note("Save to judge this file on every case. n goes on to another problem.");
                }
            }
        }
        Ok(Status::Passed)
    }

    fn open(&self, session: &Session<'_>, problem: &str, afresh: bool) -> Result<(), Diagnostic> {
        let in_hand = session.take_up(problem, self.context.language, afresh)?;
        self.outcome().opened = Some(in_hand);
        Ok(())
    }

    fn drafted(&self, result: DraftResult) {
        draft::say_installed(&result.installed, self.output);
        self.note(match (result.installed.is_empty(), &result.follow_up) {
            (false, None) => "s submits, and checks the answers against it.",
            (false, Some(_)) => "s submits. A file was left out, and d copies a follow-up that asks for it.",
            (true, _) => "d copies this follow-up, for the same chat.",
        });
        result.follow_up.iter().for_each(|follow_up| draft::say_text(follow_up, self.output));
        self.outcome().request = result.follow_up;
    }

    fn start_mock(&self, session: &Session<'_>) -> Result<(), Halt> {
        self.output.say("Which mock assessment? Its clock starts at once.");
        let mut labels = Vec::new();
        for (name, _) in BUNDLED_SETS {
            let Set { title, minutes, questions, .. } = Set::named(&session.workspace, &[name.to_owned()])?;
            labels.push(
                visible(&format!("{title}: {} questions in {minutes} minutes", questions.len())).to_string(),
            );
        }
        let choices: Vec<(char, &str)> =
            ('1'..).zip(labels.iter().map(String::as_str)).chain([('q', "none")]).collect();
        let key = self.output.ask(&choices)?;
        if let Some((_, (set, _))) = ('1'..).zip(BUNDLED_SETS).find(|(own, _)| *own == key) {
            let words = vec![set.to_owned()];
            let plan = session.start_mock(&MockRequest {
                words,
                lang: Some(self.context.language),
                minutes: None,
            })?;
            self.outcome().opened = plan.questions.first().map(InHand::from);
        }
        Ok(())
    }
}

/// The key to press after a submission. `None` if the step is one that only a command takes.
fn step_after(submitted: &Submitted) -> Option<&'static str> {
    let command = submitted.support.missing.as_ref().and_then(|missing| missing.command.first());
    match (submitted.grade, command.map(String::as_str)) {
        (Grade::InDoubt, _) => Some("Settle the doubt, with r if need be, and submit again."),
        (Grade::Unchecked { .. }, Some("draft")) => {
            Some("d gets a reference from a chat assistant, to check the answers.")
        }
        (Grade::Unchecked { .. }, Some("review")) => {
            Some("r asks whether it is a known problem, to check the answers.")
        }
        (Grade::Unchecked { .. }, _) => None,
        (grade, _) if grade.is_accepted() => Some("n goes on to the next problem."),
        _ => Some("Save to judge it again."),
    }
}
