//! Finds the solutions in a repository, and groups them by problem with their statements.
//!
//! A problem is either a folder, such as `0001.Two Sum/Solution.py`, or the name of files in any folders,
//! such as `python/0001-two-sum.py`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::account::{Account, Reason};
use super::names::{self, Label, file_name, stem};
use crate::workspace::{has_extension, is_ignored};
use crate::{lang, sys};

/// Folders of build output and libraries.
const TOOL_FOLDERS: [&str; 7] = ["target", "build", "dist", "venv", "vendor", "site-packages", "CMakeFiles"];
const OTHER_LANGUAGES: [&str; 24] = [
    "c", "cs", "kt", "swift", "rb", "php", "scala", "dart", "sql", "sh", "pl", "hs", "ex", "exs", "erl",
    "rkt", "lua", "jl", "r", "nim", "ml", "clj", "zig", "cj",
];
const PAGE_EXTENSIONS: [&str; 5] = ["md", "markdown", "txt", "html", "htm"];
/// The names of a folder's statement, in order of preference, by their letters only.
const PAGE_NAMES: [&str; 6] = ["readmeen", "problem", "statement", "question", "description", "readme"];

/// This many files show whether a folder is a collection of solutions.
const COLLECTION_SAMPLE: usize = 10;

/// The files of one problem.
pub struct Group {
    pub label: Label,
    pub page: Option<PathBuf>,
    pub solutions: Vec<PathBuf>,
    pub tests: Vec<PathBuf>,
    /// Whether it is named by a title, in a folder of files that are mostly solutions.
    pub is_in_collection: bool,
}

#[derive(Default)]
struct Folder {
    sources: Vec<PathBuf>,
    pages: Vec<PathBuf>,
    /// Each test, and the name of the file that it tests.
    tests: Vec<(PathBuf, String)>,
}

/// The groups under `root`. A folder for which `is_excluded` holds is not entered.
pub fn groups(root: &Path, is_excluded: impl Fn(&Path) -> bool, account: &mut Account) -> Vec<Group> {
    let mut groups: BTreeMap<(String, Option<String>), Vec<Group>> = BTreeMap::new();
    let mut add = |label: Label, page: Option<&PathBuf>, solution: &PathBuf, is_collection: bool| {
        let namesakes = groups.entry((label.key(), label.number.clone())).or_default();
        // Without a number, two statements with one title may be of different problems.
        let is_other = |group: &Group| match (&group.page, page) {
            _ if label.number.is_some() => false,
            (Some(own), Some(page)) => own != page,
            (None, None) => has_comment_statement(solution) && has_comment_statement(&group.solutions[0]),
            _ => false,
        };
        let index = namesakes.iter().position(|group| !is_other(group)).unwrap_or(namesakes.len());
        if index == namesakes.len() {
            // No language can import a file with such a name, so it is no helper.
            let is_in_collection = is_collection && label.title.contains(['-', ' ']);
            namesakes.push(Group {
                label,
                page: None,
                solutions: Vec::new(),
                tests: Vec::new(),
                is_in_collection,
            });
        }
        let group = &mut namesakes[index];
        group.page = group.page.take().or_else(|| page.cloned());
        group.solutions.push(solution.clone());
    };
    let mut tests = Vec::new();
    for (path, folder) in folders(root, is_excluded, account) {
        let label = Label::parse(&file_name(&path));
        let page = folder.page(&label);
        let is_one_problem = folder.is_one_problem(&label, page);
        let is_collection = folder.is_collection();
        let pages_by_stem: BTreeMap<String, &PathBuf> =
            folder.pages.iter().map(|page| (stem(page), page)).collect();
        for source in &folder.sources {
            let name = stem(source);
            if is_one_problem || names::is_generic(&name) {
                add(label.clone(), page, source, false);
            } else {
                add(Label::parse(&name), pages_by_stem.get(&name).copied(), source, is_collection);
            }
        }
        for (test, name) in folder.tests {
            let is_of_folder = is_one_problem || names::is_generic(&name) || name.starts_with("test");
            tests.push((if is_of_folder { label.clone() } else { Label::parse(&name) }, test));
        }
    }
    for (label, test) in tests {
        if let Some([group]) = groups.get_mut(&(label.key(), label.number)).map(Vec::as_mut_slice) {
            group.tests.push(test);
        }
    }
    groups.into_values().flatten().collect()
}

fn has_comment_statement(solution: &Path) -> bool {
    sys::read_start(solution, 64 << 10).is_ok_and(|text| super::comment::statement(&text).is_some())
}

/// The number of the problem that a solution's path names.
pub fn number_in(solution: &Path) -> Option<String> {
    let name = stem(solution);
    let in_name = Label::parse(&name).number.filter(|_| !names::is_generic(&name));
    in_name.or_else(|| Label::parse(&file_name(owning_folder(solution)?)).number)
}

/// The folder that a file belongs to, which in `two-sum/python/solution.py` is `two-sum`.
fn owning_folder(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| {
        let name = file_name(folder);
        !(names::is_language_folder(&name) || name == "src") || !names::is_generic(&stem(file))
    })
}

fn folders(
    root: &Path,
    is_excluded: impl Fn(&Path) -> bool,
    account: &mut Account,
) -> BTreeMap<PathBuf, Folder> {
    let is_entered = |entry: &walkdir::DirEntry| {
        let is_tool_folder = || TOOL_FOLDERS.iter().any(|name| entry.file_name() == *name);
        let is_skipped_folder = entry.file_type().is_dir() && (is_tool_folder() || is_excluded(entry.path()));
        // What a link inside the repository leads to is found in its own place.
        let is_alias = entry.path_is_symlink()
            && entry.path().canonicalize().is_ok_and(|real| real.starts_with(root) || root.starts_with(real));
        entry.depth() == 0 || !(is_ignored(entry.file_name()) || is_skipped_folder || is_alias)
    };
    let mut folders: BTreeMap<PathBuf, Folder> = BTreeMap::new();
    for entry in
        WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_entered)
    {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) if error.path().and_then(Path::file_name).is_some_and(is_ignored) => continue,
            Err(error) => {
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                account.skip(error.path().unwrap_or(root), Reason::Unreadable(cause));
                continue;
            }
        };
        if has_extension(&path, &PAGE_EXTENSIONS) {
            folders.entry(path.parent().unwrap_or(root).to_owned()).or_default().pages.push(path);
        } else if lang::for_path(&path).is_some() {
            let folder = folders.entry(owning_folder(&path).unwrap_or(root).to_owned()).or_default();
            match names::tested_name(path.strip_prefix(root).unwrap_or(&path)) {
                Some(name) => folder.tests.push((path, name)),
                None if names::is_support_file(&path) => {}
                None => folder.sources.push(path),
            }
        } else if has_extension(&path, &OTHER_LANGUAGES) {
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            *account.other_languages.entry(extension).or_default() += 1;
        }
    }
    folders
}

impl Folder {
    /// The file that holds the statement, if the folder is one problem.
    fn page(&self, label: &Label) -> Option<&PathBuf> {
        let own_key = label.key();
        let rank = |page: &PathBuf| {
            let key = Label::parse(&stem(page)).key();
            if key == own_key {
                Some(0)
            } else {
                PAGE_NAMES.iter().position(|name| *name == key).map(|rank| rank + 1)
            }
        };
        self.pages.iter().filter_map(|page| Some((rank(page)?, page))).min().map(|(_, page)| page)
    }

    fn is_collection(&self) -> bool {
        let is_solution =
            |path: &&PathBuf| sys::read_start(path, 16 << 10).is_ok_and(|text| text.contains(" Solution"));
        self.sources
            .get(..COLLECTION_SAMPLE)
            .is_some_and(|sample| 2 * sample.iter().filter(is_solution).count() > sample.len())
    }

    fn is_one_problem(&self, label: &Label, page: Option<&PathBuf>) -> bool {
        let stems: Vec<String> = self.sources.iter().map(|source| stem(source)).collect();
        if stems.iter().any(|stem| names::submission_status(stem).is_some()) {
            return true;
        }
        let labels: Vec<Label> = stems.iter().map(|stem| Label::parse(stem)).collect();
        let names_other_problem =
            |other: &Label| other.number.is_some() && other.number != label.number && !other.title.is_empty();
        if self.sources.is_empty() || labels.iter().any(names_other_problem) {
            return false;
        }
        // `01-arrays/two_sum.py` is in a numbered folder too, so the folder's name alone does not decide.
        let has_solution_file = stems.iter().any(|stem| stem.to_lowercase().starts_with("solution"));
        let has_example = || {
            let text =
                page.and_then(|page| sys::read_start(page, 16 << 10).ok()).unwrap_or_default().to_lowercase();
            text.contains("input") && text.contains("output")
        };
        let is_site_number = label.has_simple_number() && label.title.contains(char::is_alphabetic);
        has_solution_file
            || labels.iter().all(|other| other.key() == label.key())
            || (is_site_number && labels.iter().any(|other| other.key().starts_with(&label.key())))
            || has_example()
    }
}
