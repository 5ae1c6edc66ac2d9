//! Reads a problem's case files a batch at a time, so that memory does not grow with their number.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use rayon::prelude::*;

use super::discover::{ANSWER, INPUT, YAML, file_named, has_extension};
use super::select::{CaseFile, Selection};
use super::yaml::{self, ParsedCase, ParsedPiece, Piece};
use super::{Loaded, Workspace};
use crate::model::{Case, CaseOrigin, Diagnostic, Interface, Value, nearest};
use crate::sys;

/// The text in one batch, for each thread. Its values take up to sixteen times as much, and are
/// quickest to judge while they still fit the processor's cache.
const BATCH_BYTES: usize = 300 << 10;
/// How many files are read at once, if they are small.
const FILES_AT_ONCE: usize = 512;
const MAX_ERRORS_PER_FILE: usize = 10;

#[derive(Default)]
pub struct Batch {
    pub cases: Vec<Case>,
    pub errors: Vec<Diagnostic>,
}

struct FileText<'a> {
    file: &'a CaseFile,
    id: String,
    text: String,
    /// For the input of a program, the text of the file beside it.
    answer: Option<String>,
}

/// A piece of a file, or the reason why the rest of the file cannot be read.
struct Part<'a> {
    source: Arc<FileText<'a>>,
    piece: Result<Piece, Diagnostic>,
    ends_file: bool,
}

struct ParsedPart {
    cases: Vec<CheckedCase>,
    error: Option<Diagnostic>,
}

struct CheckedCase {
    case: ParsedCase,
    /// A description of the constraint that its input breaks.
    violation: Option<String>,
}

/// What has been met so far in the file being read.
#[derive(Default)]
struct FileProgress {
    labels: HashSet<String>,
    cases: usize,
    errors: usize,
    /// After a syntax error the positions, and so the ids, of later cases are unknown.
    is_stopped: bool,
}

pub struct Reader<'a> {
    workspace: &'a Workspace,
    loaded: &'a Loaded,
    files: &'a [CaseFile],
    queue: VecDeque<Part<'a>>,
    /// How many files to read next. It grows for as long as they turn out small.
    files_at_once: usize,
    progress: FileProgress,
}

impl Workspace {
    pub fn cases<'a>(&'a self, selection: &'a Selection) -> Reader<'a> {
        self.reader(&selection.loaded, &selection.files)
    }

    /// The statement's examples that can be read, whatever a command has selected.
    pub fn examples(&self, loaded: &Loaded) -> Vec<Case> {
        if loaded.problem.interface.program().is_some() {
            let files = self.example_files(&loaded.problem);
            return self.reader(loaded, &files).flat_map(|batch| batch.cases).collect();
        }
        let path = file_named(&self.cases_folder(&loaded.problem.name), "examples", &YAML);
        let file = path.map(|path| CaseFile { path, only: None, origin: CaseOrigin::Example });
        self.reader(loaded, file.as_slice()).flat_map(|batch| batch.cases).collect()
    }

    fn reader<'a>(&'a self, loaded: &'a Loaded, files: &'a [CaseFile]) -> Reader<'a> {
        Reader {
            workspace: self,
            loaded,
            files,
            queue: VecDeque::new(),
            files_at_once: 2,
            progress: FileProgress::default(),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        // Each thread gets at least one part, however large that is.
        let budget = BATCH_BYTES * rayon::current_num_threads().min(16);
        let (mut parts, mut bytes) = (Vec::new(), 0);
        while bytes < budget
            && let Some(part) = self.next_part()
        {
            bytes += part.weight().min(BATCH_BYTES);
            parts.push(part);
        }
        if parts.is_empty() {
            return None;
        }
        let loaded = self.loaded;
        let parsed: Vec<ParsedPart> = parts.par_iter().map(|part| part.parse(loaded)).collect();

        let mut batch = Batch::default();
        for (part, ParsedPart { cases, error }) in parts.iter().zip(parsed) {
            if !self.progress.is_stopped {
                for (index, case) in cases.into_iter().enumerate() {
                    self.add_case(part, index, case, &mut batch);
                }
                self.progress.is_stopped = error.is_some();
                batch.errors.extend(error.map(|error| error_that_stops_reading(error, &part.source)));
            }
            if part.ends_file {
                batch.errors.extend(std::mem::take(&mut self.progress).finish(&part.source));
            }
        }
        Some(batch)
    }
}

impl FileText<'_> {
    fn is_input(&self) -> bool {
        has_extension(&self.file.path, &INPUT)
    }

    fn as_one_case(&self, interface: &Interface) -> ParsedPiece {
        let Some(program) = interface.program() else {
            let error = Diagnostic::new("only a whole program has cases in `.in` files")
                .help("write the case as YAML, or add `form: program` to problem.yaml");
            return ParsedPiece { cases: Vec::new(), error: Some(error) };
        };
        let (input, expected) = (program.input(&self.text), self.answer.clone().map(Value::Str));
        ParsedPiece { cases: vec![ParsedCase { input, expected, ..ParsedCase::default() }], error: None }
    }
}

impl Part<'_> {
    /// Its share of a batch, in bytes of text.
    fn weight(&self) -> usize {
        match &self.piece {
            Ok(piece) if piece.has_runs => BATCH_BYTES,
            Ok(_) if self.source.is_input() => self.source.text.len() + 100,
            Ok(piece) => piece.len() + 100,
            Err(_) => 100,
        }
    }

    fn parse(&self, loaded: &Loaded) -> ParsedPart {
        let ParsedPiece { cases, error } = match &self.piece {
            Ok(_) if self.source.is_input() => self.source.as_one_case(&loaded.problem.interface),
            Ok(piece) => yaml::cases(&self.source.text, piece, &loaded.problem.interface),
            Err(error) => ParsedPiece { cases: Vec::new(), error: Some(error.clone()) },
        };
        let check = |case: ParsedCase| {
            let violation = if case.unchecked { None } else { loaded.constraints.check(&case.input).err() };
            let violation = violation
                .map(|violation| format!("breaks the constraint `{}`: {}", violation.text, violation.detail));
            CheckedCase { case, violation }
        };
        ParsedPart { cases: cases.into_iter().map(check).collect(), error }
    }
}

impl<'a> Reader<'a> {
    fn next_part(&mut self) -> Option<Part<'a>> {
        if self.queue.is_empty() {
            let files = self.files.split_off(..self.files_at_once.min(self.files.len()))?;
            let workspace = self.workspace;
            let parts: Vec<Part<'a>> =
                files.par_iter().flat_map_iter(|file| split(workspace, file)).collect();
            let largest = parts.iter().map(|part| part.source.text.len()).max()?;
            // Even large files are read in parallel, as long as they are not huge.
            let fewest = if largest < 16 << 20 { rayon::current_num_threads().min(8) } else { 1 };
            let most = FILES_AT_ONCE.min(8 * self.files_at_once);
            self.files_at_once = (BATCH_BYTES / largest.max(1)).clamp(fewest, most);
            self.queue.extend(parts);
        }
        self.queue.pop_front()
    }

    /// Gives the `index`-th case of a part its id, and adds it or its error to the batch.
    fn add_case(&mut self, part: &Part<'_>, index: usize, checked: CheckedCase, batch: &mut Batch) {
        let FileText { file, id, text, .. } = &*part.source;
        let CheckedCase { case, violation } = checked;
        self.progress.cases += 1;
        let label = case.name.clone().unwrap_or_else(|| self.progress.cases.to_string());
        let is_repeated = !self.progress.labels.insert(label.clone());
        if file
            .only
            .as_ref()
            .is_some_and(|only| !only.iter().any(|wanted| CaseFile::is_same_label(wanted, &label)))
        {
            return;
        }

        let error = if is_repeated {
            Diagnostic::new(format!("case `{label}` has the same name as an earlier one"))
                .help("give each case in a file its own name")
        } else if let Some(violation) = violation {
            // A constraint that was added since has settled that the input is not allowed.
            if file.origin == CaseOrigin::Found || case.doubt.is_some() {
                return;
            }
            Diagnostic::new(format!("case `{label}` {violation}"))
                .help("fix the input, or add `unchecked: true` to the case")
        } else {
            batch.cases.push(case.into_case([id, "::", &label].concat().into(), file.origin));
            return;
        };
        self.progress.errors += 1;
        if self.progress.errors <= MAX_ERRORS_PER_FILE {
            let piece = part.piece.as_ref().ok();
            let place = piece
                .and_then(|piece| yaml::place_of_case(text, piece, &self.loaded.problem.interface, index));
            batch.errors.push(error.in_file(id).at(place));
        }
    }
}

impl FileProgress {
    /// The error, if any, that can only be known once the whole file has been read.
    fn finish(self, source: &FileText<'_>) -> Option<Diagnostic> {
        let is_known = |wanted: &str| self.labels.iter().any(|label| CaseFile::is_same_label(wanted, label));
        let missing = source.file.only.iter().flatten().find(|wanted| !is_known(wanted));
        let error = if self.errors > MAX_ERRORS_PER_FILE {
            Diagnostic::new(format!("{} more cases in it have errors", self.errors - MAX_ERRORS_PER_FILE))
        } else if self.is_stopped {
            return None;
        } else if self.cases == 0 && source.file.origin != CaseOrigin::Example {
            // `import` leaves the examples to be filled in when a page has none.
            Diagnostic::new("the file holds no case")
                .help("add one that starts with `input:`, or remove the file")
        } else {
            let label = missing?;
            let help = match nearest(label, self.labels.iter().map(String::as_str)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "a case is named by its `name`, or by its position from 1 if it has none".to_owned(),
            };
            Diagnostic::new(format!("it has no case `{label}`")).help(help)
        };
        Some(error.in_file(&source.id))
    }
}

/// The error, with a note if there are cases after it.
fn error_that_stops_reading(mut error: Diagnostic, source: &FileText<'_>) -> Diagnostic {
    let below = error.place.as_ref().map_or(usize::MAX, |place| place.line);
    if source.text.lines().skip(below).any(|line| line.contains("input:")) {
        error.message += "; the cases after it were not read";
    }
    error.in_file(&source.id)
}

/// Reads a file and cuts it into at least one part.
fn split<'a>(workspace: &Workspace, file: &'a CaseFile) -> Vec<Part<'a>> {
    let mut source = FileText { file, id: workspace.id(&file.path), text: String::new(), answer: None };
    let mut read = || {
        source.text = workspace.read(&file.path, sys::MAX_FILE_BYTES)?;
        if !source.is_input() {
            return Ok(yaml::pieces(&source.text));
        }
        let answer =
            ANSWER.iter().map(|extension| file.path.with_extension(extension)).find(|path| path.exists());
        source.answer = answer.map(|path| workspace.read(&path, sys::MAX_FILE_BYTES)).transpose()?;
        Ok(vec![Ok(Piece::default())])
    };
    let pieces = read().unwrap_or_else(|error| vec![Err(error)]);
    let source = Arc::new(source);
    let last = pieces.len() - 1;
    pieces
        .into_iter()
        .enumerate()
        .map(|(index, piece)| Part { source: Arc::clone(&source), piece, ends_file: index == last })
        .collect()
}
