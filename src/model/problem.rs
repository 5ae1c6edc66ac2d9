//! Problems, their cases and their solutions.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Cell, Comparison, Interface, Limits, Signature, Site, Type, Value, Verdict};

/// No constraint can be read from this line, so a failure on a generated input is only a doubt.
pub const NO_CONSTRAINTS: &str = "No constraints were found, so replace this line with them";

/// What `problem.yaml` says.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder.
    pub name: String,
    pub title: String,
    pub interface: Interface,
    /// How a stub declares the function.
    pub form: StubForm,
    pub site: Site,
    pub difficulty: Option<Difficulty>,
    pub topics: Vec<String>,
    /// The statement's words, if it allows more than one answer. Without a checker, a different answer is then a doubt.
    pub several_answers: Option<String>,
    pub keep_input: bool,
    /// Whether the returned nodes must all be new ones.
    pub deep_copy: bool,
    pub comparison: Comparison,
    pub limits: Limits,
    /// The position of the argument that is applied one element at a time.
    pub steps: Option<usize>,
    pub mark: Option<Mark>,
    pub checker: Option<Arc<Solution>>,
    pub validator: Option<Arc<Solution>>,
    pub generator: Option<Arc<Solution>>,
    /// The fingerprints of other statements of this very problem.
    pub wordings: Vec<String>,
    /// The known problem that the user has said this one is.
    pub same_as: Option<String>,
}

impl Problem {
    /// A problem with every optional key at its default.
    pub fn new(name: &str, interface: impl Into<Interface>) -> Self {
        Problem {
            name: name.to_owned(),
            title: name.to_owned(),
            interface: interface.into(),
            form: StubForm::default(),
            site: Site::default(),
            difficulty: None,
            topics: Vec::new(),
            several_answers: None,
            keep_input: false,
            deep_copy: false,
            comparison: Comparison::default(),
            limits: Limits::default(),
            steps: None,
            mark: None,
            checker: None,
            validator: None,
            generator: None,
            wordings: Vec::new(),
            same_as: None,
        }
    }

    /// Whether `actual` is right, given one right answer. For a class, `compare` applies to each call's result.
    pub fn same_answer(&self, expected: &Value, actual: &Value) -> bool {
        match (&self.interface, expected, actual) {
            (Interface::Class(_), Value::List(expected), Value::List(actual)) => {
                expected.len() == actual.len()
                    && expected.iter().zip(actual.iter()).all(|(a, b)| self.comparison.accepts(&a, &b))
            }
            (Interface::Program(program), Value::Str(expected), Value::Str(actual)) => {
                program.matching.mismatch(expected, actual).is_none()
            }
            _ => self.comparison.accepts(expected, actual),
        }
    }

    /// Whether it is a program whose inputs are only text, so that none can be made from its constraints.
    pub fn lacks_layout(&self) -> bool {
        self.interface.program().is_some_and(|program| program.layout.is_none())
    }

    /// The function, or the constructor of the class.
    pub fn signature(&self) -> &Signature {
        self.interface.signature()
    }

    /// Whether values of this type are shown as rows and columns. A list of strings is a list of words,
    /// unless the problem is about a board.
    pub fn is_board(&self, ty: &Type) -> bool {
        const BOARD_NAMES: [&str; 8] =
            ["board", "grid", "matrix", "maze", "field", "map", "image", "picture"];
        let is_board_name = |name: &String| BOARD_NAMES.iter().any(|word| name.to_lowercase().contains(word));
        let mut names = self.signature().params.iter().map(|param| &param.name).chain(&self.topics);
        let has_letter_rows = ty.element() == Some(&Type::Str);
        ty.cell().is_some() && (!has_letter_rows || self.mark.is_some() || names.any(is_board_name))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StubForm {
    /// A method of `Solution`, as on LeetCode.
    #[default]
    Method,
    /// A free function, as on HackerRank and CodeSignal.
    Function,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }
}

/// Which arguments, by position, name the cell to mark on the input board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `[row, col]`
    Coordinates(usize, usize),
    /// `click`
    Pair(usize),
    /// `operations[i]`
    Step(usize),
}

impl Mark {
    /// The marked cell. Without a `step`, a list of steps marks a cell only if it has just one.
    pub fn cell(self, input: &[Value], step: Option<usize>) -> Option<Cell> {
        let cell =
            |row: &Value, col: &Value| Some((row.as_int()?.try_into().ok()?, col.as_int()?.try_into().ok()?));
        let pair = |pair: &Value| cell(&*pair.as_list()?.get(0)?, &*pair.as_list()?.get(1)?);
        match self {
            Mark::Coordinates(row, col) => cell(&input[row], &input[col]),
            Mark::Pair(argument) => pair(&input[argument]),
            Mark::Step(argument) => {
                let steps = input[argument].as_list()?;
                pair(&*steps.get(step.or((steps.len() == 1).then_some(0))?)?)
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Case {
    /// The workspace-relative path, `::`, then the name or the 1-based position.
    pub id: Arc<str>,
    /// One value for each argument, in the signature's order. For a class, the list of calls follows.
    pub input: Vec<Value>,
    pub expected: Option<Value>,
    /// Whether the constraints are waived.
    pub unchecked: bool,
    /// Why a failure on it may be none, until the user says that the input is allowed.
    pub doubt: Option<String>,
    /// Who gave `expected`, if a command wrote it down.
    pub source: Option<Source>,
    /// Where several answers are right, other answers that the user has judged.
    pub also_right: Option<Value>,
    pub wrong: Option<Value>,
    pub origin: CaseOrigin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    User,
    /// The trusted reference of that time.
    Reference,
    /// A solution with nothing to check it. Its answer shows that something has changed, not what is right.
    Snapshot,
    /// A program that may be wrong, such as another candidate.
    Witness(String),
}

impl Source {
    pub fn named(name: &str) -> Source {
        match name {
            "user" => Source::User,
            "reference" => Source::Reference,
            "snapshot" => Source::Snapshot,
            _ => Source::Witness(name.to_owned()),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Source::User => "user",
            Source::Reference => "reference",
            Source::Snapshot => "snapshot",
            Source::Witness(name) => name,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CaseOrigin {
    /// One of the statement's examples.
    Example,
    /// Saved by `stress`.
    Found,
    /// In the folder that `generate` writes to.
    Generated,
    /// Given with `--input`.
    CommandLine,
    #[default]
    Other,
}

impl Case {
    /// A case that is not stored anywhere yet.
    pub fn new(input: Vec<Value>, expected: Option<Value>) -> Self {
        Case { input, expected, ..Case::default() }
    }

    /// Whether it lies in a folder that commands fill.
    pub fn is_saved_by_command(&self) -> bool {
        matches!(self.origin, CaseOrigin::Found | CaseOrigin::Generated)
    }

    /// Whether its answer came from a reference, and so is no better than that was.
    pub fn is_recorded(&self) -> bool {
        self.source.as_ref().map_or(self.is_saved_by_command(), |source| {
            matches!(source, Source::Reference | Source::Snapshot)
        })
    }
}

/// A source file that holds one function or class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Its name in reports: the path from the workspace, when it lies inside.
    pub id: String,
    pub path: PathBuf,
    pub role: Role,
    /// Which of several solutions in the file this is, counting from 0. `None` means the whole file.
    pub alternative: Option<usize>,
    pub author: Author,
    /// For an adopted solution, the folder whose files it may import.
    pub repository: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Author {
    /// The user wrote, promoted or adopted it.
    User,
    Bundled,
    /// It is the solution under test, as that was at a git revision.
    EarlierVersion,
    /// It is the reference of another problem.
    Borrowed(Loan),
    /// It came in a reply to `draft`.
    Model,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loan {
    pub lender: String,
    /// How the two problems differ. Empty if they are the very same.
    pub differences: Vec<String>,
    pub is_bundled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Reference,
    Candidate,
    /// Wrong on purpose, with the verdict and hint that its opening comment declares.
    Pitfall {
        verdict: Verdict,
        hint: Option<String>,
    },
    /// A checker, validator or generator.
    Helper,
}

impl Solution {
    pub fn new(id: impl Into<String>, path: impl Into<PathBuf>, role: Role) -> Self {
        Solution {
            id: id.into(),
            path: path.into(),
            role,
            alternative: None,
            author: Author::User,
            repository: None,
        }
    }

    /// What reports call it as a reference.
    pub fn describe(&self) -> String {
        match &self.author {
            Author::User | Author::Bundled | Author::EarlierVersion => self.id.clone(),
            Author::Borrowed(loan) => format!("the reference of {}", loan.lender),
            Author::Model => "the drafted reference".to_owned(),
        }
    }

    /// The id of its file. An alternative's own id also has its number, as in `a.py#2`.
    pub fn file(&self) -> &str {
        self.id.rsplit_once('#').filter(|_| self.alternative.is_some()).map_or(&self.id, |(file, _)| file)
    }

    /// The file's name without its extension.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}
