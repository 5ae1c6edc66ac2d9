//! Puts the parts of a page together as a problem.

use std::fmt;

use super::page::Page;
use super::stub::{Code, SolutionSource};
use super::text::{excerpt, slug};
use super::wording::Prose;
use super::{
    chinese, class, codec, constraints, function, judging, layout, markup, powers, shared_tail, statement,
    unsupported,
};
use crate::constraints::{Constraints, prose};
use crate::lang::snake_case;
use crate::model::{
    AnswerForm, Case, CaseOrigin, Diagnostic, Interface, Mark, NO_CONSTRAINTS, Problem, Signature, Value,
};

const MAX_CONSTRAINTS: usize = 200;

/// Everything that is known about a problem.
#[derive(Clone, Copy, Default)]
pub struct Sources<'a> {
    /// The statement as text, Markdown or HTML. It may be empty if there are solutions.
    pub page: &'a str,
    /// A site's stub, or a signature in our own syntax. It is used in place of any other.
    pub signature: Option<&'a str>,
    /// Whole solutions, in any order. They give the signature.
    pub solutions: &'a [SolutionSource<'a>],
}

/// A problem that has not been written anywhere yet.
#[derive(Debug)]
pub struct Draft {
    /// Its name comes from the title or the function. It is empty if the page gives neither.
    pub problem: Problem,
    pub constraints: Vec<String>,
    /// The problem alone, as Markdown.
    pub statement: String,
    pub cases: Vec<Case>,
    /// A sentence for each thing that was inferred or repaired.
    pub notes: Vec<String>,
    pub missing: Vec<Missing>,
}

/// A part of the problem that a person must fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missing {
    /// There is no case at all.
    Examples,
    /// This example could not be read. The first has the number 1.
    Example { number: usize, reason: String },
    /// The form of a program's input.
    Layout,
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Missing::Examples => f.write_str("there is no example to judge a solution by"),
            Missing::Example { number, reason } => write!(f, "example {number} could not be read: {reason}"),
            Missing::Layout => f.write_str("no layout of the input was found that fits every sample"),
        }
    }
}

pub fn draft(sources: &Sources<'_>) -> Result<Draft, Diagnostic> {
    if sources.signature.is_none()
        && sources.solutions.is_empty()
        && let Some(program) = super::contest::read(sources.page)
    {
        return program;
    }
    let code = match sources.signature {
        Some(stub) => Code::from_stub(stub)?,
        None => Code::from_solutions(sources.solutions),
    };
    let mut document = markup::read(sources.page);
    let is_chinese = chinese::is_chinese(&document.text);
    if is_chinese {
        document.text = chinese::with_english_labels(&document.text);
    }
    unsupported::check_page(&document.text)?;
    let mut page = layout::read(&document.text);
    let mut notes = std::mem::take(&mut page.notes);

    let blocks: Vec<&str> = page.constraint_blocks.iter().map(String::as_str).collect();
    let mut constraints = constraints::lines(&blocks, &page.argument_names());
    if constraints.len() > MAX_CONSTRAINTS {
        let error = Diagnostic::new(format!("the text has more than {MAX_CONSTRAINTS} lines of constraints"));
        return Err(error.help("paste only the problem"));
    }
    page.description = powers::repair(&document, &page.description, &mut constraints, &mut notes);
    let shown_constraints = constraints.clone();
    constraints
        .splice(..0, constraints::of_lengths(&page.lengths, &page.argument_names(), &shown_constraints));

    // The statement keeps such examples as the page shows them.
    let mut shown_statement = None;
    if shared_tail::is_shown(&page) {
        shown_statement = Some(statement::statement(&page, &page.description, &shown_constraints));
        shared_tail::rewrite(&mut page, &mut constraints, &mut notes);
    }

    let interface = interface(&mut page, &document.text, &code, &constraints, &mut notes)?;
    if interface.codec().is_some() {
        constraints.retain(|line| !codec::forbids_state(line));
    }
    unsupported::check_linked_lists(&page.description, interface.signature())?;
    let (mut cases, mut missing) = cases(&page, &interface, &mut notes);
    if cases.is_empty() {
        check_examples_could_fit(&page, &interface, &missing)?;
        missing.push(Missing::Examples);
    }

    let mut problem = problem(&page, interface);
    problem.difficulty = document.difficulty.or(page.difficulty);
    let topics = document.topics.iter().chain(&page.topics);
    problem.topics = topics.map(|topic| slug(topic)).filter(|topic| !topic.is_empty()).collect();
    with_prose(&page, &constraints, |prose| judging::apply(prose, &mut problem, &mut notes));
    let inputs: Vec<&[Value]> = cases.iter().map(|case| &case.input[..]).collect();
    let stated = constraints.len();
    let mut constraints = prose::read(&page.description, &constraints, &inputs, &problem.interface).lines;
    notes.extend(
        constraints[stated..]
            .iter()
            .map(|line| format!("Added the constraint `{line}` from the description.")),
    );
    problem.keep_input |= page.has_shared_tail && shared_tail::must_be_kept(&page.description);
    if is_chinese {
        chinese::allow_for_prose(&page.description, &mut problem, &mut constraints, &mut notes);
    }
    if stated == 0 {
        constraints.push(NO_CONSTRAINTS.to_owned());
    }
    mark_unchecked(&mut cases, &problem, &constraints, &mut notes);

    let statement =
        shown_statement.unwrap_or_else(|| statement::statement(&page, &page.description, &shown_constraints));
    Ok(Draft { problem, constraints, statement, cases, notes, missing })
}

/// The words of a statement before its examples, as plain text.
pub fn description(statement: &str) -> String {
    layout::read(&markup::read(statement).text).description
}

fn with_prose<T>(page: &Page, constraints: &[String], read: impl FnOnce(&Prose<'_>) -> T) -> T {
    let explanations: Vec<&str> = page.examples.iter().map(|example| example.explanation.as_str()).collect();
    let after_outputs: Vec<&str> =
        page.examples.iter().filter_map(|example| example.after_output.as_deref()).collect();
    read(&Prose {
        description: &page.description,
        constraints,
        explanations: &explanations,
        after_outputs: &after_outputs,
    })
}

fn interface(
    page: &mut Page,
    text: &str,
    code: &Code,
    constraints: &[String],
    notes: &mut Vec<String>,
) -> Result<Interface, Diagnostic> {
    if let Some(signature) = &code.exact {
        return Ok(signature.clone().into());
    }
    let class_name = class::name(page, code);
    unsupported::check_description(&page.description, class_name != Ok(None))?;
    if let Some(methods) = codec::find(page, code) {
        let codec = with_prose(page, constraints, |prose| codec::codec(methods, page, code, prose, notes))?;
        return Ok(Interface::Codec(Box::new(codec)));
    }
    if let Some(name) = class_name? {
        return class::class(&name, page, code, constraints, notes).map(Interface::Class);
    }
    let declared = function::declaration(page, text, code)?;
    if declared.as_ref().is_none_or(|function| !function.states_every_type())
        && page.values().next().is_none()
    {
        return Err(nothing_gives_types(page));
    }
    with_prose(page, constraints, |prose| function::signature(declared, page, prose, notes))
        .map(Interface::from)
}

fn nothing_gives_types(page: &Page) -> Diagnostic {
    let message = match page.examples.first().and_then(|example| example.values.as_ref().err()) {
        Some(reason) => format!("no example could be read; in the first, {reason}"),
        None => "the text has no examples, and no type hints give the function's types".to_owned(),
    };
    Diagnostic::new(message).help(
        "give the site's stub with --signature, or write each example as `Input: a = [1,2], k = 3` \
         and, on the next line, `Output: 4`",
    )
}

fn cases(page: &Page, interface: &Interface, notes: &mut Vec<String>) -> (Vec<Case>, Vec<Missing>) {
    let mut cases = Vec::new();
    let mut missing = Vec::new();
    for (number, example) in (1..).zip(&page.examples) {
        let case = match interface {
            Interface::Class(class) => class::case(example, class),
            _ => function::case(example, interface.signature()),
        };
        match case {
            Ok(case) => cases.push(Case { origin: CaseOrigin::Example, ..case }),
            Err(reason) => missing.push(Missing::Example { number, reason }),
        }
        let was_used = matches!(interface.signature().answer, AnswerForm::PrefixOf(_));
        if let Some(rest) = example.after_output.as_ref().filter(|_| !was_used) {
            notes.push(format!("Ignored `{}` after the output of example {number}.", excerpt(rest)));
        }
    }
    (cases, missing)
}

/// If every example was read and none fits, the signature is wrong, and a problem with it would be of no use.
fn check_examples_could_fit(
    page: &Page,
    interface: &Interface,
    missing: &[Missing],
) -> Result<(), Diagnostic> {
    match missing.first() {
        Some(Missing::Example { reason, .. })
            if page.examples.iter().all(|example| example.values.is_ok()) =>
        {
            let head = interface.signature().head();
            Err(Diagnostic::new(format!("no example fits the signature; in the first, {reason}")).help(
                format!("change the examples to fit `{head}`, or give another signature with --signature"),
            ))
        }
        _ => Ok(()),
    }
}

fn problem(page: &Page, interface: Interface) -> Problem {
    let function_name = Some(&interface.signature().name).filter(|name| *name != "solution");
    let names = page.title.iter().cloned().chain(function_name.map(|name| snake_case(name)));
    let name = names.map(|name| slug(&name)).find(|name| !name.is_empty()).unwrap_or_default();
    Problem {
        title: page.title.clone().unwrap_or_else(|| name.clone()),
        form: page.form,
        site: page.site,
        limits: page.limits,
        mark: mark(interface.signature()).filter(|_| interface.class().is_none()),
        ..Problem::new(&name, interface)
    }
}

/// The arguments that name a cell of the board, if their names say so.
fn mark(signature: &Signature) -> Option<Mark> {
    signature.board()?;
    signature.cell_arguments().map(|(row, column)| Mark::Coordinates(row, column))
}

/// Pages sometimes have an example that breaks their own constraints. It is still a case.
fn mark_unchecked(cases: &mut [Case], problem: &Problem, lines: &[String], notes: &mut Vec<String>) {
    let constraints = Constraints::read(lines, &problem.interface);
    for (number, case) in (1..).zip(cases) {
        if let Err(violation) = constraints.check(&case.input) {
            case.unchecked = true;
            notes.push(format!(
                "Example {number} breaks `{}` ({}), so it is marked `unchecked`.",
                violation.text, violation.detail
            ));
        }
    }
}
