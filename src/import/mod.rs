//! Turns a pasted statement into a draft problem. Nothing here performs I/O.

mod codesignal;
mod constraints;
mod definitions;
mod examples;
mod infer;
mod literal;
mod markdown;
mod page;
mod powers;
mod run_on;
mod spelling;
mod stub;
#[cfg(test)]
mod tests;
mod text;
mod unsupported;
mod wording;

use crate::model::{Comparison, Diagnostic, Mark, Signature, Type, Value};
use page::Page;

/// A problem as read from a statement, not yet written anywhere.
#[derive(Clone, Debug)]
pub struct Draft {
    pub title: Option<String>,
    /// The problem alone, as Markdown.
    pub statement: String,
    pub signature: Signature,
    /// Never empty.
    pub examples: Vec<Example>,
    pub constraints: Vec<String>,
    pub comparison: Comparison,
    pub keep_input: bool,
    pub mark: Option<Mark>,
    /// A sentence for each thing that was inferred, repaired or not read.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// One value for each argument, in the signature's order.
    pub input: Vec<Value>,
    pub expected: Value,
}

/// Reads a statement. `signature` is in our syntax or is a stub, and wins over any in the text.
pub fn draft(text: &str, signature: Option<&str>) -> Result<Draft, Diagnostic> {
    let text = text::clean(text);
    let page = Page::read(&text);
    let mut notes = page.notes.clone();

    let stub = match signature {
        Some(signature) => Some(stub::parse(&text::clean(signature))?),
        None => codesignal::stub(&text).or_else(|| stub::find(&text, &page.argument_names())),
    };
    if !stub.as_ref().is_some_and(stub::Stub::is_typed) {
        unsupported::check_page(&page)?;
    }
    if page.examples.iter().all(|example| example.call.is_err()) {
        return Err(no_examples(page.examples.first().and_then(|example| example.call.clone().err())));
    }

    let mut constraints = constraints::lines(&page.constraints, &page.argument_names());
    let description = powers::repair(&text, &page.description, &mut constraints, &mut notes);
    let signature = infer::signature(stub, &page, &constraints, &mut notes)?;
    let examples = typed_examples(&page, &signature, &mut notes)?;
    let statement = markdown::statement(&page, &description, &constraints);

    if constraints.is_empty() {
        notes.push("Found no constraints.".to_owned());
    }
    definitions::add(&description, &signature, &mut constraints, &mut notes);
    wording::even_rows(&description, &signature, &examples, &mut constraints, &mut notes);
    let prose = format!("{description}\n{}", constraints.join("\n"));
    let explanations: Vec<&str> = page.examples.iter().map(|example| example.explanation).collect();
    let comparison =
        wording::comparison(&format!("{prose}\n{}", explanations.join("\n")), &signature, &mut notes);
    let keep_input = wording::keep_input(&prose, &signature, &mut notes);
    notes.extend(wording::several_answers(&prose, &page));

    let mark = mark(&signature);
    let title = page.title.map(str::to_owned);
    Ok(Draft { title, statement, signature, examples, constraints, comparison, keep_input, mark, notes })
}

/// The arguments that name a cell of the board, where their names say so.
fn mark(signature: &Signature) -> Option<Mark> {
    let int = |names: &[&str]| {
        names
            .iter()
            .filter_map(|name| signature.position(name))
            .find(|&at| signature.params[at].ty == Type::Int)
    };
    signature
        .board()
        .and(Some(Mark::Coordinates(int(&["row", "r", "sr"])?, int(&["col", "column", "c", "sc"])?)))
}

fn typed_examples(
    page: &Page<'_>,
    signature: &Signature,
    notes: &mut Vec<String>,
) -> Result<Vec<Example>, Diagnostic> {
    let mut examples = Vec::new();
    let mut first_fault = None;
    for (number, shown) in (1..).zip(&page.examples) {
        match shown.call.as_ref().map_err(String::clone).and_then(|call| call.typed(signature)) {
            Ok(example) => examples.push(example),
            Err(fault) => {
                notes.push(format!("Could not read example {number}: {fault}."));
                first_fault.get_or_insert(fault);
                continue;
            }
        }
        if let Some(rest) = shown.after_output {
            let rest = text::excerpt(rest);
            notes.push(format!("Ignored `{rest}` after the output of example {number}."));
        }
    }
    if examples.is_empty() {
        let help = format!("mend the examples to fit `{signature}`, or give another with --signature");
        return Err(no_examples(first_fault).help(help));
    }
    Ok(examples)
}

fn no_examples(first_fault: Option<String>) -> Diagnostic {
    let message = match first_fault {
        Some(fault) => format!("no example could be read; in the first, {fault}"),
        None => "the text has no examples".to_owned(),
    };
    Diagnostic::new(message)
        .help("write each example as `Input: a = [1,2], k = 3` and, on the next line, `Output: 4`")
}
