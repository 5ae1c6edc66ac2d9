//! Reads a problem's definition and its statement.

use std::path::PathBuf;
use std::sync::Arc;

use super::root::Workspace;
use super::{discover, yaml};
use crate::constraints::{Constraints, Line, Status};
use crate::model::{Diagnostic, NO_CONSTRAINTS, Problem};

/// A problem with the constraints that it states.
pub struct Loaded {
    pub problem: Arc<Problem>,
    pub constraints: Constraints,
    /// The id and the text of its `problem.yaml`.
    id: String,
    text: String,
    warnings: Vec<Diagnostic>,
}

impl Loaded {
    /// Values in `problem.yaml` that are allowed but look like typing mistakes.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.warnings.iter().map(|warning| warning.clone().in_file(&self.id))
    }

    /// A diagnostic that points at a line of the constraints.
    pub fn about_constraint(&self, line: &str, message: String) -> Diagnostic {
        let Loaded { id, text, .. } = self;
        let place = text.find(line).map(|offset| yaml::place(text, offset));
        let message = if place.is_some() { message } else { format!("{message}: `{line}`") };
        Diagnostic::new(message).in_file(id).at(place)
    }

    /// One warning for each line of the constraints that is not understood.
    pub fn not_understood(&self) -> impl Iterator<Item = Diagnostic> {
        // A validator or a generator file stands for what the lines cannot say.
        let is_covered = self.problem.validator.is_some() || self.problem.generator.is_some();
        self.constraints.lines().iter().filter(move |_| !is_covered).filter_map(|Line { text, status }| {
            let Status::NotUnderstood(reason) = status else { return None };
            if text == NO_CONSTRAINTS {
                let message = "no constraints were found, so a failure on a generated input is only a doubt";
                return Some(
                    self.about_constraint(text, message.to_owned()).help("write them in place of this line"),
                );
            }
            let message =
                format!("cannot read the constraint `{text}` ({reason}), so generated inputs may break it");
            Some(self.about_constraint(text, message).help("reword it, or state it in a `validator` file"))
        })
    }
}

impl Workspace {
    pub(super) fn definition_path(&self, problem: &str) -> Result<PathBuf, Diagnostic> {
        let folder = self.cases_folder(problem);
        discover::file_named(&folder, "problem", &discover::YAML).ok_or_else(|| {
            Diagnostic::new("the folder has no problem.yaml")
                .in_file(self.id(&folder))
                .help("add one with a line such as `signature: \"solve(a: int[]) -> int\"`, or use `gridjudge import`")
        })
    }

    pub(super) fn parse_definition(&self, problem: &str, text: &str) -> Result<yaml::Definition, Diagnostic> {
        yaml::problem(problem, text, &|file| self.helper(&self.cases_folder(problem), file))
    }

    pub fn load(&self, name: &str) -> Result<Loaded, Diagnostic> {
        let path = self.definition_path(name)?;
        let (id, text) = (self.id(&path), self.read(&path, yaml::MAX_PROBLEM_BYTES)?);
        let yaml::Definition { mut problem, constraints, warnings } =
            self.parse_definition(name, &text).map_err(|error| error.in_file(&id))?;
        let mut constraints = Constraints::read(&constraints, &problem.interface);
        constraints.refused = self.refused_inputs(&problem)?;
        self.add_unnamed_helpers(&mut problem);
        Ok(Loaded { problem: problem.into(), constraints, id, text, warnings })
    }

    /// The problem without its constraints, which is much quicker when there are thousands to look through.
    pub fn load_without_constraints(&self, name: &str) -> Result<Problem, Diagnostic> {
        let path = self.definition_path(name)?;
        let definition = self.parse_definition(name, &self.read(&path, yaml::MAX_PROBLEM_BYTES)?);
        definition.map(|definition| definition.problem).map_err(|error| error.in_file(self.id(&path)))
    }

    pub fn statement(&self, problem: &str) -> Result<Option<String>, Diagnostic> {
        let path = discover::file_named(&self.cases_folder(problem), "statement", &["md", "markdown", "txt"]);
        path.map(|path| self.read(&path, yaml::MAX_PROBLEM_BYTES)).transpose()
    }
}
