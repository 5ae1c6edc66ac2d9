//! Cuts the text of a page into the parts of its problem, by the layout of its site.

mod codesignal;
mod codility;
mod examples;
mod function_description;
mod hackerrank;
mod leetcode;
pub mod samples;
mod surroundings;

pub use examples::arguments;

use super::page::Page;
use crate::lang::declared::Declaration;
use crate::model::StubForm;

pub fn read(text: &str) -> Page {
    let of_known_site =
        [codility::read, codesignal::read, hackerrank::read].iter().find_map(|read| read(text));
    let mut page = of_known_site.unwrap_or_else(|| leetcode::read(text));
    if page.function.is_none() {
        function_description::read(&mut page);
    }
    // A CodeSignal page may have been copied without its last section.
    if page.function.is_none()
        && let Some(name) = codesignal::function_name(text)
    {
        page.function = Some(Declaration { name, ..Declaration::default() });
        page.form = StubForm::Function;
    }
    hackerrank::find_samples_among_examples(&mut page);
    if page.samples.is_empty() {
        hackerrank::read_example_in_prose(&mut page);
    } else {
        page.examples = samples::read(&page, page.function.as_ref());
    }
    surroundings::read_limits(text, &mut page);
    page
}
