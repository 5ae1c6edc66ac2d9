//! HackerRank's layout: a description with one example in prose, the function, constraints, and samples
//! that are written as standard input and output.

use super::examples;
use super::leetcode::{add_note, split_constraints};
use super::surroundings::{before_footer, read_head};
use crate::import::page::{Example, Item, Page, Sample, Values};
use crate::import::text::{first_chars, regex, split_line, starts_line, word_starts};
use crate::lang::declared::DeclaredType;
use crate::model::{Site, StubForm};

/// `None` if the text has another layout.
pub fn read(text: &str) -> Option<Page> {
    let labels = ["Sample Case", "Sample Input", "Sample input", "Sample Test Case"];
    let table = || text.find("STDIN").filter(|_| text.contains("Sample Output"));
    let start = labels.iter().filter_map(|label| text.find(label)).min().or_else(table)?;
    let (head, body) = (&text[..start], before_footer(&text[start..]));
    let first_output = body.find("utput")?;
    let (body, late_constraints) =
        split_constraints(body, |at| at > first_output && starts_line(body, at)).unwrap_or((body, ""));
    let mut page = Page { samples: samples(body), ..Page::default() };
    if page.samples.is_empty() {
        return None;
    }
    if let Some((_, format)) = head.split_once("Input Format") {
        page.input_format =
            before_sections(format, &["Constraints", "Output Format", "Function Description"]).to_owned();
    }
    // Other sites print samples in the same way.
    if text.contains("Function Description") || text.contains("For Custom Testing") {
        page.site = Site::HackerRank;
    }

    let (head, constraints) = split_constraints(head, |at| starts_line(head, at))
        .or_else(|| split_constraints(head, |_| true))
        .unwrap_or((head, late_constraints));
    let head = before_sections(head, &["Input Format"]);
    read_head(head, head, &mut page);
    let constraints =
        before_sections(constraints, &["Input Format", "Output Format", "Function Description"]);
    page.constraint_blocks.push(constraints.to_owned());
    add_note(constraints, &mut page.description);
    // Some pages describe the function below the constraints.
    if !head.contains("Function Description")
        && let Some(at) = text[..start].find("Function Description")
    {
        page.description += "\n\n";
        page.description += before_sections(&text[at..start], &["Input Format", "Constraints"]).trim_end();
    }
    Some(page)
}

fn before_sections<'a>(text: &'a str, headings: &[&str]) -> &'a str {
    &text[..headings.iter().filter_map(|heading| text.find(heading)).min().unwrap_or(text.len())]
}

fn samples(body: &str) -> Vec<Sample> {
    let heading = regex!(
        r"(?mx)Sample\ (?:Test\ )?Cases?
        |(?<input>Sample\ [Ii]nput(?:\ [Ff]or\ [Cc]ustom\ [Tt]esting)?|^[\ \t]*Input\ *:?\ *$)
        |(?<output>(?:Sample|Expected)\ [Oo]utput|^[\ \t]*Output\ *:?\ *$)
        |(?<table>STDIN\W+(?i:Function)(?:\ Parameters)?(?:\s*[-—]{3,})*)
        |(?<explanation>Explanation)"
    );
    let headings: Vec<_> = heading.captures_iter(body).collect();
    let mut samples: Vec<Sample> = Vec::new();
    let mut next_sample = Sample::default();
    for (index, found) in headings.iter().enumerate() {
        let start = found.get(0).map_or(0, |heading| heading.end());
        let next = headings.get(index + 1).and_then(|next| next.get(0));
        let text = &body[start..next.map_or(body.len(), |next| next.start())];
        let text = text.trim_end_matches([' ', '\t', '\n', '#', '▾', '▼']);
        if found.name("output").is_some() {
            next_sample.output = without_number(text, samples.len()).to_owned();
            next_sample.output_has_end = next.is_some();
            samples.push(std::mem::take(&mut next_sample));
        } else if found.name("explanation").is_none() {
            next_sample.input = without_number(text, samples.len()).to_owned();
            next_sample.is_table = found.name("table").is_some();
        } else if let Some(sample) = samples.last_mut() {
            let label_end = regex!(r"^( \d+ *\n|[ :]*)").find(text).map_or(0, |label| label.end());
            sample.explanation = text[label_end..].to_owned();
        }
    }
    samples
}

/// The text after a heading such as `Sample Output 0:`. In `Sample Output 3`, the number may be the value itself.
fn without_number(text: &str, samples_before: usize) -> &str {
    let (line, below) = split_line(text);
    let number = line.trim().trim_end_matches(':').parse::<usize>();
    let is_label = number.is_ok_and(|number| number == samples_before || number == samples_before + 1);
    if is_label && !below.trim().is_empty() { below } else { text.strip_prefix(':').unwrap_or(text) }
}

/// Some copies of the site's problems show standard input under the usual `Example` and `Input` labels.
pub fn find_samples_among_examples(page: &mut Page) {
    let is_described = page.function.as_ref().is_some_and(|function| !function.params.is_empty());
    let is_standard_input = |example: &Example| {
        !example.text.split("Output").next().unwrap_or_default().contains(['=', '[', '"'])
    };
    if is_described && page.samples.is_empty() && page.examples.iter().all(is_standard_input) {
        page.samples = page.examples.iter().flat_map(|example| samples(&example.text)).collect();
    }
    if !page.samples.is_empty() {
        page.form = StubForm::Function;
    }
}

/// For a page with no other example: reads "Example n = 2, a = [1, 2] ... The answer is 3."
/// The example is used only if the prose names exactly one answer of the right type.
pub fn read_example_in_prose(page: &mut Page) {
    let Some(function) = page.function.as_ref().filter(|function| !function.params.is_empty()) else {
        return;
    };
    let DeclaredType::Known(answer_type) = &function.returns else { return };
    let start = word_starts(&page.description, "Example").next();
    let Some(start) = start.filter(|_| page.examples.is_empty()) else { return };
    let text = before_sections(first_chars(&page.description[start..], 10_000), &["Function Description"]);

    let assignments = examples::assignments(text);
    let value_of = |name: &str| assignments.iter().find(|found| found.item.name.as_deref() == Some(name));
    let arguments = function.params.iter().map(|param| Some(value_of(&param.name)?.item.clone()));
    let label = regex!(r"\b(?:(?:answer|result|output|return value|return array) is|[Rr]eturns?):?\s");
    let mut answers: Vec<Item> = Vec::new();
    for found in label.find_iter(text) {
        // A sign after the value means that it is only the start of a sum.
        if let Ok((answer, rest)) = Item::read(None, &text[found.end()..])
            && answer.literal.typed(answer_type).is_ok()
            && !answer.source.starts_with(|c: char| c.is_alphabetic() && !"tTfF".contains(c))
            && !rest.trim_start_matches(' ').starts_with(['+', '-', '*', '/', '=', '×', 'x', '^', '%'])
            && answers.iter().all(|other| other.literal != answer.literal)
        {
            answers.push(answer);
        }
    }
    if let (Some(arguments), [output]) = (arguments.collect(), &answers[..]) {
        page.notes
            .push(format!("Read the example in the prose, and took `{}` to be its answer.", output.source));
        page.examples.push(Example::new(text, Ok(Values { arguments, output: output.clone() }), ""));
        page.form = StubForm::Function;
    }
}
