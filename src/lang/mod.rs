//! What the judge knows about each language: how to build, start, debug and stub a solution.
//!
//! A language only describes files and commands; `worker` writes and runs them.

mod alternatives;
mod cpp;
mod debugger;
pub mod declared;
mod entry;
mod fingerprint;
mod go;
mod helpers;
mod items;
mod java;
mod javascript;
mod job;
mod language;
mod lexer;
mod markers;
mod needs;
mod notation;
mod outline;
mod probes;
mod python;
mod recipe;
mod rust;
mod typescript;
pub mod whole;

use std::path::Path;

pub use debugger::Debugger;
pub use fingerprint::fingerprint;
pub use helpers::{Bundle, bundle};
pub use job::{Job, Setting, Toolchain, Variant, as_declared, name_in_place_of_solution, only_function};
pub use language::{Diagnosis, Language, LanguageInfo, Prebuilt, SOURCE, Trial};
pub use markers::between_markers;
pub use needs::Needs;
pub use notation::snake_case;
pub use probes::{BranchLines, add_probes};
pub use recipe::{Recipe, ToolCache, command};
pub use whole::Start;

use crate::model::{AnswerForm, Class, Diagnostic, Interface, Problem, StubForm};

pub static LANGUAGES: [&dyn Language; 7] = [
    &rust::Rust,
    &python::Python,
    &cpp::Cpp,
    &java::Java,
    &javascript::JavaScript,
    &typescript::TypeScript,
    &go::Go,
];

/// The language of a stub, if nothing shows which the user writes.
pub static DEFAULT_LANGUAGE: &dyn Language = &python::Python;

/// Those that serve every kind of problem, and then those that run only whole programs.
pub fn all() -> impl Iterator<Item = &'static dyn Language> {
    LANGUAGES.into_iter().chain(whole::defined())
}

/// The language that a file's extension stands for, if it serves functions.
pub fn for_path(path: &Path) -> Option<&'static dyn Language> {
    any_for_path(path).filter(|language| language.program_stub().is_none())
}

pub fn any_for_path(path: &Path) -> Option<&'static dyn Language> {
    let extension = path.extension()?;
    all().find(|language| language.info().extensions.iter().any(|e| extension.eq_ignore_ascii_case(e)))
}

/// The language as it builds and starts solutions with this interface. `None` if it cannot.
pub fn serving<'a>(language: &'a dyn Language, interface: &Interface) -> Option<&'a dyn Language> {
    if interface.program().is_none() {
        return language.program_stub().is_none().then_some(language);
    }
    let for_programs =
        whole::FOR_PROGRAMS.into_iter().find(|other| other.info().name == language.info().name);
    Some(for_programs.map_or(language, |for_programs| for_programs))
}

/// Fails if the language runs only whole programs, and something else is needed.
pub fn check_serves(language: &dyn Language, interface: &Interface) -> Result<(), Diagnostic> {
    serving(language, interface).map(drop).ok_or_else(|| {
        Diagnostic::new(format!("{} runs only whole programs, and this is none", language.info().title))
            .help("choose another language with --lang")
    })
}

/// Finds a language by its name, its title or one of its extensions.
pub fn named(name: &str) -> Option<&'static dyn Language> {
    all().find(|language| {
        let info = language.info();
        [info.name, info.title].iter().chain(info.extensions).any(|known| known.eq_ignore_ascii_case(name))
    })
}

/// The text of each solution in a file: the file with the other solutions blanked, and every line in its place.
/// Most files hold one solution, and come back unchanged.
pub fn alternatives(path: &Path, source: &str, interface: &Interface) -> Vec<String> {
    match for_path(path).filter(|_| interface.program().is_none()) {
        Some(language) => alternatives::split(&between_markers(source), language.syntax(), interface),
        None => vec![source.to_owned()],
    }
}

/// The stub of a solution or a reference, in the form that the problem's site uses.
pub fn stub_for(language: &dyn Language, problem: &Problem) -> String {
    if let Some(stub) = serving(language, &problem.interface).and_then(Language::program_stub) {
        return stub.to_owned();
    }
    let notation = language.notation();
    if let Some(Class { constructor, methods }) = problem.interface.declared_class() {
        let signatures = Vec::from_iter([&constructor].into_iter().chain(&methods));
        return (notation.opening)(&signatures) + &(notation.class_stub)(&constructor, &methods);
    }
    let signature = as_declared(problem.signature());
    let is_plain = signature.returns.is_some()
        && signature.answer == AnswerForm::Returned
        && job::node_kinds([&signature]).is_empty();
    match problem.form {
        StubForm::Function => {
            let of_site = language.site_stub(problem.site, &signature).filter(|_| is_plain);
            of_site.unwrap_or_else(|| language.free_stub(&signature))
        }
        StubForm::Method => (notation.opening)(&[&signature]) + &(notation.stub)(&signature),
    }
}
