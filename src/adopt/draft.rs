//! Makes a problem of a group's statement, solutions and tests.

use std::path::{Path, PathBuf};

use super::account::Reason;
use super::fit::SolutionFile;
use super::layout::Group;
use super::{comment, examples};
use crate::import::{self, Draft, SolutionSource, Sources};
use crate::model::{Case, Diagnostic, Type, same_name};
use crate::{lang, sys};

const MAX_PAGE_BYTES: u64 = 1 << 20;
const UNKNOWN_ANSWERS: &str = "No statement was found, so remove this line if only one answer is right.";

pub fn draft(group: &Group, files: &[SolutionFile]) -> Result<Draft, Reason> {
    let page = match &group.page {
        Some(path) => sys::read_text(path, MAX_PAGE_BYTES)
            .map_err(|error| Reason::Refused(format!("its statement cannot be read: {error}")))?,
        None => files.iter().find_map(|file| comment::statement(&file.text)).unwrap_or_default(),
    };
    let mut result = from_page(&page, files);
    // A statement that has examples is not set aside, since it may say why the problem cannot be judged.
    let has_cases = result.as_ref().map_or(page.contains("Input"), |draft| !draft.cases.is_empty());
    if !has_cases && let Some(from_tests) = from_tests(group, files) {
        result = Ok(from_tests);
    }

    // A repository also holds scripts and libraries, whose functions are not problems.
    let is_named_as_problem = group.label.number.is_some() || group.is_in_collection;
    let has_solution_class =
        files.iter().any(|file| file.code.contains("Solution") && !file.declarations().is_empty());
    let mut draft = match result {
        Ok(draft) => draft,
        Err(error) if is_named_as_problem || has_solution_class || page.contains("Input") => {
            return Err(Reason::Refused(error.message));
        }
        Err(_) => return Err(Reason::NotASolution),
    };
    if draft.cases.is_empty() {
        let is_named_after_function = same_name(&group.label.key(), &draft.problem.signature().name);
        if !is_named_as_problem && !has_solution_class && !is_named_after_function {
            return Err(Reason::NotASolution);
        }
        let inputs =
            files.iter().map(|file| examples::inputs_in_comments(&file.text)).find(|found| !found.is_empty());
        let inputs =
            inputs.iter().flatten().filter_map(|text| import::input(text, &draft.problem.interface).ok());
        draft.cases = inputs.map(|input| Case::new(input, None)).collect();
    }
    Ok(draft)
}

fn from_page(page: &str, files: &[SolutionFile]) -> Result<Draft, Diagnostic> {
    let texts: Vec<String> = files.iter().map(|file| as_on_the_site(file, page)).collect();
    let solutions: Vec<SolutionSource<'_>> = files
        .iter()
        .zip(&texts)
        .map(|(file, text)| SolutionSource { language: file.language, text })
        .collect();
    import::draft(&Sources { page, solutions: &solutions, ..Sources::default() })
}

/// Java's class is often named after its file. With one method, and no example that constructs it, it is `Solution`.
fn as_on_the_site(file: &SolutionFile, page: &str) -> String {
    let class = super::names::stem(&file.path);
    let declarations = file.declarations();
    let mut public = declarations.iter().filter(|method| {
        method.class.as_ref() == Some(&class)
            && (method.is_constructor() || !(method.is_private || method.is_helper))
    });
    let has_one_method =
        public.next().is_some_and(|method| !method.is_constructor()) && public.next().is_none();
    let is_function = file.language.info().name == "java"
        && has_one_method
        && !declarations.iter().any(|method| method.is_plain_function())
        && !page.contains(&format!("\"{class}\""));
    if is_function {
        file.code.replace(&format!("class {class}"), "class Solution")
    } else {
        file.code.clone()
    }
}

/// The problem with the examples of its tests, if they have any.
fn from_tests(group: &Group, files: &[SolutionFile]) -> Option<Draft> {
    let read = |path: &Path| sys::read_text(path, MAX_PAGE_BYTES).ok();
    let mut found = files
        .iter()
        .find_map(|file| read(&file.path.with_file_name("testcases.txt")))
        .map_or(Vec::new(), |text| examples::from_leetgo(&text));
    if found.is_empty() {
        let code_of = |path: &PathBuf| Some(lang::for_path(path)?.syntax().without_comments(&read(path)?));
        let paths = files.iter().map(|file| &file.path).chain(&group.tests);
        let code = paths.filter_map(code_of).collect::<Vec<_>>().join("\n");
        let functions = files.iter().flat_map(SolutionFile::declarations);
        let functions =
            functions.filter(|function| !function.params.is_empty() && !function.name.starts_with("test"));
        let function = functions.min_by_key(|function| {
            (function.is_private, function.class.as_deref() != Some("Solution"), function.is_helper)
        })?;
        found = examples::from_assertions(&code, &function.name);
    }
    let page = (!found.is_empty()).then(|| examples::as_page(&found))?;
    let mut draft = from_page(&page, files).ok().filter(|draft| !draft.cases.is_empty())?;
    draft.statement.clear();
    // A test shows one right answer. Only a statement says whether another order or choice is right too.
    let answer = draft.problem.interface.function().map(|function| function.answer_type());
    if matches!(answer, Some(Type::List(_) | Type::Str | Type::Nodes(_))) {
        draft.problem.several_answers = Some(UNKNOWN_ANSWERS.to_owned());
    }
    Some(draft)
}
