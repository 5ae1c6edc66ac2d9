//! Saves what a search has found, and writes down what the user says about it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::write::unwritable;
use super::{Workspace, yaml};
use crate::constraints::Constraints;
use crate::model::{Case, CaseOrigin, Diagnostic, Problem, Value};
use crate::sys;

/// A stored case, and what is to take its place.
pub struct Replacement {
    pub old: Case,
    pub new: Option<Case>,
}

impl Workspace {
    fn found_path(&self, problem: &Problem, input: &[Value]) -> PathBuf {
        let hash = Sha256::digest(Self::case_text(problem, &Case::new(input.to_vec(), None)));
        let name: String = hash[..5].iter().map(|byte| format!("{byte:02x}")).collect();
        self.cases_folder(&problem.name).join("found").join(name + ".yaml")
    }

    /// The saved case that has this input. An error in its file is reported when that is judged.
    pub fn found_with_input(&self, problem: &Problem, input: &[Value]) -> Option<Case> {
        let path = self.found_path(problem, input);
        let text = self.read(&path, sys::MAX_FILE_BYTES).ok()?;
        let piece = yaml::pieces(&text).pop()?.ok()?;
        let case = yaml::cases(&text, &piece, &problem.interface).cases.pop()?;
        Some(case.into_case(format!("{}::1", self.id(&path)).into(), CaseOrigin::Found))
            .filter(|case| case.input == input)
    }

    /// Saves a counterexample under a name that comes from its input, so only once. Returns its id.
    pub fn save_found(&self, problem: &Problem, case: &Case) -> Result<String, Diagnostic> {
        let path = self.found_path(problem, &case.input);
        if !path.exists() {
            self.create(&path, &Self::case_text(problem, case))?;
        }
        Ok(format!("{}::1", self.id(&path)))
    }

    /// The file of the inputs that the user does not allow. It holds no cases.
    pub(super) fn refused_file(&self, problem: &str) -> PathBuf {
        self.cases_folder(problem).join("found").join("not-allowed.yaml")
    }

    pub fn refuse_input(&self, problem: &Problem, input: &[Value]) -> Result<(), Diagnostic> {
        let path = self.refused_file(&problem.name);
        let text = Self::case_text(problem, &Case::new(input.to_vec(), None));
        sys::append_line(&path, text.trim_end()).map_err(|error| unwritable(self.id(&path), &error))
    }

    pub(super) fn refused_inputs(&self, problem: &Problem) -> Result<Vec<Vec<Value>>, Diagnostic> {
        let path = self.refused_file(&problem.name);
        let mut inputs = Vec::new();
        if path.exists() {
            let text = self.read(&path, sys::MAX_FILE_BYTES)?;
            for piece in yaml::pieces(&text) {
                let parsed = piece.map(|piece| yaml::cases(&text, &piece, &problem.interface));
                let cases = parsed.and_then(|parsed| parsed.error.map_or(Ok(parsed.cases), Err));
                inputs.extend(
                    cases.map_err(|error| error.in_file(self.id(&path)))?.into_iter().map(|case| case.input),
                );
            }
        }
        Ok(inputs)
    }

    pub fn replace_case(&self, problem: &Problem, replacement: Replacement) -> Result<(), Diagnostic> {
        self.replace_cases(problem, &[replacement])?.pop().map_or(Ok(()), Err)
    }

    /// Replaces each case that still stands as a command wrote it, and returns a refusal for each other one.
    /// The cases of one file must come in their order.
    pub fn replace_cases(
        &self,
        problem: &Problem,
        replacements: &[Replacement],
    ) -> Result<Vec<Diagnostic>, Diagnostic> {
        let mut by_file: BTreeMap<&str, Vec<&Replacement>> = BTreeMap::new();
        for replacement in replacements {
            let id = &*replacement.old.id;
            by_file.entry(id.split_once("::").map_or(id, |(file, _)| file)).or_default().push(replacement);
        }
        let mut refusals = Vec::new();
        for (file, replacements) in by_file {
            self.edit(&self.root.join(file), |mut rest| {
                let mut edited = String::new();
                for Replacement { old, new } in replacements {
                    let is_ours = old.is_saved_by_command() || old.source.is_some();
                    let Some((before, after)) =
                        around(rest, &Self::case_text(problem, old)).filter(|_| is_ours)
                    else {
                        let refusal =
                            Diagnostic::new("a person wrote or changed this case, so it is left as it is");
                        refusals.push(refusal.in_file(&*old.id).help("make the change in an editor"));
                        continue;
                    };
                    edited += before;
                    edited.extend(new.as_ref().map(|new| Self::case_text(problem, new)));
                    rest = after;
                }
                Ok(edited + rest)
            })?;
        }
        Ok(refusals)
    }

    /// Adds a line to a problem's constraints, if it is understood and rules the input out. Returns the file's id.
    pub fn add_constraint(&self, problem: &str, line: &str, input: &[Value]) -> Result<String, Diagnostic> {
        let path = self.definition_path(problem)?;
        let refusal =
            |why: &str| Diagnostic::new(format!("cannot add `{line}`: {why}")).in_file(self.id(&path));
        self.edit(&path, |text| {
            let mut wanted = self.parse_definition(problem, text)?;
            wanted.constraints.push(line.to_owned());
            let constraints = Constraints::read(&wanted.constraints, &wanted.problem.interface);
            if constraints.not_understood().iter().any(|unclear| unclear.text == line)
                || constraints.allows(input)
            {
                return Err(refusal("it is not understood, or this input obeys it")
                    .help("docs/constraints.md has the wordings"));
            }
            let edited = with_constraint(text, line);
            match self.parse_definition(problem, &edited) {
                Ok(definition) if definition.constraints == wanted.constraints => Ok(edited),
                _ => {
                    Err(refusal("the constraints are not a list of lines")
                        .help("make that change in an editor"))
                }
            }
        })?;
        Ok(self.id(&path))
    }

    /// Changes a file's text and keeps its line endings. A file with nothing left is removed.
    pub(super) fn edit(
        &self,
        path: &Path,
        change: impl FnOnce(&str) -> Result<String, Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let cannot_write = |error| unwritable(self.id(path), &error);
        let old =
            std::fs::read_to_string(path).map_err(|error| cannot_write(error).help("save it as UTF-8"))?;
        let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let text = old[mark.len()..].replace("\r\n", "\n");
        let text = if text.ends_with('\n') { text } else { text + "\n" };
        match change(&text)? {
            new if new == text => Ok(()),
            new if new.trim().is_empty() => std::fs::remove_file(path),
            new if old.contains("\r\n") => {
                sys::rewrite(path, (mark.to_owned() + &new.replace('\n', "\r\n")).as_bytes())
            }
            new => sys::rewrite(path, (mark.to_owned() + &new).as_bytes()),
        }
        .map_err(cannot_write)
    }
}

/// The text before and after a whole case.
fn around<'t>(text: &'t str, case: &str) -> Option<(&'t str, &'t str)> {
    let parts = text.match_indices(case).map(|(at, _)| (&text[..at], &text[at + case.len()..]));
    parts
        .into_iter()
        .find(|(before, after)| (before.is_empty() || before.ends_with('\n')) && !after.starts_with(' '))
}

fn with_constraint(text: &str, constraint: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    let key = lines.iter().position(|line| line.starts_with("constraints:")).unwrap_or_else(|| {
        lines.push("constraints:");
        lines.len() - 1
    });
    let block: Vec<&str> =
        lines[key + 1..].iter().copied().take_while(|line| !line.starts_with(char::is_alphabetic)).collect();
    let indent =
        block.iter().find_map(|line| line.split_once("- ").filter(|(lead, _)| lead.trim().is_empty()));
    let item = format!("{}- {}", indent.map_or("  ", |(lead, _)| lead), yaml::write_text(constraint));
    let last = block.iter().rposition(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines.insert(key + last.map_or(1, |last| last + 2), &item);
    lines.join("\n") + "\n"
}
