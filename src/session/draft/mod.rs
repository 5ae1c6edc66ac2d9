//! `draft`: asks an assistant for a reference and helper files, and installs those that stand up to examination.

mod reply;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::{Session, refuse_reference_of_codec};
use crate::judge::{self, DraftFile, Drafted, HelperKind, Overrides, describe_input};
use crate::lang;
use crate::model::{Case, Diagnostic, Event, Problem, Solution, format_duration};
use crate::sys;
use crate::worker::{Confinement, Halt, MAX_SOURCE_BYTES};
use crate::workspace::Selection;

const MAX_ROUNDS: usize = 3;
const REFERENCE_HASH_COMMENT: &str = "# This file is used only while reference.py stays as it was:";
pub const MAX_REPLY_BYTES: usize = 500_000;

/// Asks the user whether drafted code may run although this system cannot confine it.
pub type Consent<'a> = &'a dyn Fn() -> Result<bool, Halt>;

#[derive(Default)]
pub struct DraftResult {
    /// The ids of the files that were written. The first is the reference.
    pub installed: Vec<String>,
    /// What is wrong with the reply, as a message to its author.
    pub follow_up: Option<String>,
}

fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(3.max(1 + text.split(|c| c != '`').map(str::len).max().unwrap_or(0)));
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// Whether pasted text is an assistant's reply, and not a problem's page.
pub fn is_reply(text: &str) -> bool {
    DraftFile::ALL.iter().any(|file| text.contains(file.name()))
}

impl Session<'_> {
    /// A whole problem, with nothing borrowed or drafted.
    pub fn select_for_draft(&self, problem: &str) -> Result<Selection, Diagnostic> {
        let name = self.workspace.problem_named(problem)?;
        super::mock_rules::refuse(&self.workspace, &name)?;
        let selection = super::mock_rules::select_problem(&self.workspace, &name)?;
        refuse_reference_of_codec(&selection.loaded.problem).map(|()| selection)
    }

    /// The request holds no solution, so that the reply is independent of the user's.
    pub fn draft_request(&self, selection: &Selection) -> Result<String, Diagnostic> {
        let (loaded, problem) = (&selection.loaded, &selection.loaded.problem);
        let python = lang::named("python").expect("Python is one of the languages");
        let stub = |kind: HelperKind| {
            let interface = kind.interface(problem)?;
            Ok::<_, Diagnostic>(fenced(
                "python",
                &python.free_stub(&lang::as_declared(interface.signature())),
            ))
        };
        let (opening, helpers) = match problem.interface.program() {
            Some(_) => (include_str!("program_request.md"), include_str!("program_helpers.md")),
            None => (include_str!("request.md"), include_str!("helpers.md")),
        };
        let mut request = opening.replace("{reference}", &fenced("python", &lang::stub_for(python, problem)));
        if problem.interface.function().is_some() {
            request += &helpers.replace("{validator}", &stub(HelperKind::Validator)?);
            if problem.several_answers.is_some() && problem.checker.is_none() {
                request += &include_str!("checker.md").replace("{checker}", &stub(HelperKind::Checker)?);
            }
        }

        let Some(mut statement) = self.workspace.statement(&problem.name)? else {
            let fault = Diagnostic::new("there is no statement to draft from")
                .in_file(format!("cases/{}", problem.name));
            return Err(fault.help("save the problem's text there, as statement.md"));
        };
        let lines = loaded.constraints.lines().iter().filter(|line| !statement.contains(&line.text));
        let lines: String = lines.map(|line| format!("\n- {}", line.text)).collect();
        if !lines.is_empty() {
            statement += &format!("\nEvery input also obeys these lines:\n{lines}\n");
        }
        let example = |case: &Case| {
            Some(format!(
                "{} -> {}\n",
                describe_input(problem, &case.input),
                case.expected.as_ref()?.abbreviated(200)
            ))
        };
        let examples: String = self.workspace.examples(loaded).iter().filter_map(example).collect();
        if !examples.is_empty() {
            statement += &format!("\nThe examples, as arguments and answers:\n\n{}", fenced("", &examples));
        }
        Ok(request.replacen("{statement}", &statement, 1))
    }

    /// A reply that only corrects some files is examined together with the others that are installed.
    pub fn install_draft(
        &self,
        selection: &Selection,
        reply: &str,
        consent: Consent<'_>,
    ) -> Result<DraftResult, Halt> {
        let problem = &selection.loaded.problem;
        let mut files = reply::files(reply, &problem.signature().name);
        if !files.is_empty() && !files.contains_key(&DraftFile::Reference) {
            files = self.installed_texts(problem)?.into_iter().chain(files).collect();
        }
        if !files.contains_key(&DraftFile::Reference) {
            let complaint =
                "There is no reference.py that defines the given function, class or program.".to_owned();
            return Ok(DraftResult { installed: Vec::new(), follow_up: Some(follow_up(&[complaint])) });
        }
        let hash_line = hash_line_for(&files[&DraftFile::Reference]);
        files.entry(DraftFile::Fast).and_modify(|code| {
            *code = code
                .lines()
                .filter(|line| !line.starts_with(REFERENCE_HASH_COMMENT))
                .chain([&hash_line[..], ""])
                .collect::<Vec<_>>()
                .join("\n");
        });
        if !self.may_run_drafts(&files)? {
            if !consent()? {
                return Err(not_confined().into());
            }
            self.agree_to(&files)?;
        }

        let folder = tempfile::tempdir().map_err(|error| Halt::from_io("make a temporary folder", &error))?;
        for (file, code) in &files {
            self.workspace.create(&folder.path().join(file.name()), code)?;
        }
        let drafted = Drafted::new(
            files.keys().map(|&file| (file, file.name().to_owned(), folder.path().join(file.name()))),
        );
        let stored = || self.readable_cases(selection);
        let (examined, _) = self.capture(|| {
            self.with_evaluator(selection, Overrides::default(), |evaluator| {
                judge::examine(evaluator, drafted, &stored)
            })
        });
        let examined = examined?;
        files.retain(|file, _| examined.sound.has(*file));
        let follow_up = (!examined.complaints.is_empty()).then(|| follow_up(&examined.complaints));
        if !files.contains_key(&DraftFile::Reference) {
            return Ok(DraftResult { installed: Vec::new(), follow_up });
        }
        let named: Vec<(&Path, &[u8])> =
            files.iter().map(|(file, code)| (Path::new(file.name()), code.as_bytes())).collect();
        let folder = self.workspace.replace_draft(&problem.name, &named)?;
        Ok(DraftResult {
            installed: files.keys().map(|file| self.workspace.id(&folder.join(file.name()))).collect(),
            follow_up,
        })
    }

    /// Gives the request to the user's own command, and then each follow-up.
    pub fn draft_with(
        &self,
        selection: &Selection,
        command: &str,
        time: Duration,
        consent: Consent<'_>,
    ) -> Result<DraftResult, Halt> {
        let request = self.draft_request(selection)?;
        let (mut prompt, mut result) = (request.clone(), DraftResult::default());
        for round in 1..=MAX_ROUNDS {
            self.emit(Event::Remark(format!("asking `{command}`, round {round} of at most {MAX_ROUNDS}")));
            let reply = match self.ask(command, &prompt, time)? {
                Ok(reply) => reply,
                Err(why) => {
                    self.warn(Diagnostic::new(format!("`{command}` {why}")).help("it must read the request from standard input and print the reply; --time gives it longer"));
                    break;
                }
            };
            let DraftResult { installed, follow_up } = self.install_draft(selection, &reply, consent)?;
            result = DraftResult {
                installed: if installed.is_empty() { result.installed } else { installed },
                follow_up,
            };
            let Some(follow_up) = &result.follow_up else { break };
            // The command remembers nothing from one round to the next.
            prompt = format!(
                "{request}\n# Your earlier reply\n\n{reply}\n\n# What is wrong with it\n\n{follow_up}"
            );
        }
        Ok(result)
    }

    /// The command's reply, or what it did instead.
    fn ask(&self, command: &str, prompt: &str, time: Duration) -> Result<Result<String, String>, Halt> {
        let folder = tempfile::tempdir().map_err(|error| Halt::from_io("make a temporary folder", &error))?;
        let [request, errors] = ["request.md", "errors"].map(|name| folder.path().join(name));
        self.workspace.create(&request, prompt)?;
        let mut shell = Command::new("sh");
        let script = format!(r#"(eval "$1") < "$2" 2> "$3" | head -c {}"#, MAX_REPLY_BYTES + 1);
        shell.args(["-c", &script, "sh", command]).arg(&request).arg(&errors);
        Ok(match sys::output(shell, time, &self.settings.stop) {
            Ok((_, reply)) if reply.len() > MAX_REPLY_BYTES => {
                Err("printed without end, and was stopped".to_owned())
            }
            Ok((_, reply)) if reply.trim().is_empty() => {
                let errors = sys::read_start(&errors, 2000).unwrap_or_default();
                Err(format!("printed no reply\n{errors}").trim_end().to_owned())
            }
            Ok((_, reply)) => Ok(reply),
            Err(error) if error.kind() == std::io::ErrorKind::TimedOut => {
                Err(format!("did not finish in {}", format_duration(time)))
            }
            Err(error) => return Err(Halt::from_io("run the command", &error)),
        })
    }

    fn installed_files(&self, problem: &Problem) -> impl Iterator<Item = (DraftFile, PathBuf)> {
        let folder = self.workspace.draft_folder(&problem.name);
        DraftFile::ALL
            .into_iter()
            .map(move |file| (file, folder.join(file.name())))
            .filter(|(_, path)| path.is_file())
    }

    fn installed_texts(&self, problem: &Problem) -> Result<BTreeMap<DraftFile, String>, Diagnostic> {
        self.installed_files(problem)
            .map(|(file, path)| Ok((file, self.workspace.read(&path, MAX_SOURCE_BYTES)?)))
            .collect()
    }

    /// The installed files, if they may run here.
    pub(super) fn drafted_files(&self, selection: &Selection) -> Result<Drafted, Diagnostic> {
        let problem = &selection.loaded.problem;
        let texts = self.installed_texts(problem)?;
        if !texts.is_empty() && !self.may_run_drafts(&texts)? {
            self.warn(not_confined().in_file(self.workspace.id(&self.workspace.draft_folder(&problem.name))));
            return Ok(Drafted::default());
        }
        let is_outdated = |file: &DraftFile| {
            let hash_line = texts.get(&DraftFile::Reference).map(|reference| hash_line_for(reference));
            *file == DraftFile::Fast && hash_line.is_some_and(|hash_line| !texts[file].contains(&hash_line))
        };
        let files = self.installed_files(problem).filter(|(file, _)| !is_outdated(file));
        Ok(Drafted::new(files.map(|(file, path)| (file, self.workspace.id(&path), path))))
    }

    /// The drafted brute force, which is the better one to read.
    pub fn drafted_reference(&self, problem: &Problem) -> Option<Arc<Solution>> {
        let file = self.installed_files(problem).find(|(file, _)| *file == DraftFile::Reference);
        Drafted::new(file.map(|(file, path)| (file, self.workspace.id(&path), path)).into_iter()).reference()
    }

    fn may_run_drafts(&self, files: &BTreeMap<DraftFile, String>) -> Result<bool, Diagnostic> {
        let builder = self.builder()?;
        let is_agreed = |code: &String| agreement(builder.cache_folder(), code).exists();
        Ok(builder.confines()
            || self.settings.confinement == Confinement::Off
            || files.values().all(is_agreed))
    }

    fn agree_to(&self, files: &BTreeMap<DraftFile, String>) -> Result<(), Halt> {
        let cache = self.builder()?.cache_folder();
        let noted = files.values().try_for_each(|code| sys::replace(&agreement(cache, code), b""));
        noted.map_err(|error| Halt::from_io("remember that you agreed", &error))
    }
}

fn hash(code: &str) -> String {
    Sha256::digest(code).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The last line of a `fast.py` that has been compared with this reference.
fn hash_line_for(reference: &str) -> String {
    format!(
        "{REFERENCE_HASH_COMMENT} {:.8}",
        hash(&reference.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
    )
}

/// The user's agreement is kept outside the workspace, so that no repository can bring it along.
fn agreement(cache: &Path, code: &str) -> PathBuf {
    cache.join("agreed").join(hash(code))
}

fn not_confined() -> Diagnostic {
    Diagnostic::new("this system cannot confine code, so drafted code is not run until you agree")
        .help("read the code, and then install it with `gridjudge draft` at a terminal, or add --unconfined")
}

fn follow_up(complaints: &[String]) -> String {
    let list: Vec<String> =
        complaints.iter().map(|complaint| format!("- {}", complaint.replace('\n', "\n  "))).collect();
    format!(
        "I tested your files, and found this:\n\n{}\n\nPlease reread the statement and send all the files again, \
         each in a fenced block after a line with its name.\n",
        list.join("\n")
    )
}
