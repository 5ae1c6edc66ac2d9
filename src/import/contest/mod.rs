//! Turns the page of a whole program, from a contest site or HackerRank, into a problem.
//!
//! `sections` cuts the page, and `notation` evens out its formulas. `block` or `sentences` reads the order of the
//! input's values, and `fit` makes a layout of them that every sample has. `promises` then finds the constraints.

mod block;
mod companion;
mod fit;
mod item;
mod lines;
mod notation;
mod promises;
mod sections;
mod sentences;
mod strings;
#[cfg(test)]
mod tests;

pub use companion::Companion;
pub use sections::{Sample, Sections, of_package};

use regex_lite::Captures;

use super::judging::SEVERAL_ANSWERS_NOTE;
use super::markup::{self, Document};
use super::text::{clean, regex, slug};
use super::tolerance::{self, Tolerance};
use super::{Draft, Missing, powers, statement};
use crate::constraints::prose::has;
use crate::model::program::{Matching, WholeProgram};
use crate::model::{Case, CaseOrigin, Diagnostic, Interface, Limits, Problem, Value, format_duration};
use fit::Fitted;
use lines::Lines;
use notation::sentences_of;
use promises::Texts;

/// No layout is looked for in a longer description of the input.
const MAX_INPUT_BYTES: usize = 8000;
const USUAL_TOLERANCE: f64 = 1e-6;

/// `None` if the page is not that of a whole program.
pub fn read(page: &str) -> Option<Result<Draft, Diagnostic>> {
    // Samples often look like Markdown, so text is first taken as it is.
    let sections = Some(page)
        .filter(|page| !page.contains("</"))
        .and_then(|page| sections::cut(&notation::with_joined_formulas(&clean(page))));
    let sections = sections.or_else(|| sections::cut(&markup::read(page).text))?;
    let mut draft = draft(sections);
    if let Ok(Draft { problem: Problem { interface: Interface::Program(program), .. }, .. }) = &mut draft {
        // Kattis ignores letter case unless a problem says otherwise.
        program.matching.ignore_case |= regex!(r"Sample Input 1\s+Sample Output 1").is_match(page);
    }
    Some(draft)
}

pub fn refuse_interactive() -> Diagnostic {
    Diagnostic::new("this is an interactive problem, and those are not supported")
        .help("its input depends on what the program prints, so there are no fixed cases to judge")
}

pub fn draft(mut sections: Sections) -> Result<Draft, Diagnostic> {
    let prose = [&sections.description, &sections.input, &sections.output].map(String::as_str).join("\n");
    if sections.is_interactive
        || regex!(r"(?i)\ban interactive (problem|task)|\b(problem|task) is interactive").is_match(&prose)
    {
        return Err(refuse_interactive());
    }
    let [story, input, stated] = [&sections.description, &sections.input, &sections.constraints]
        .map(|text| notation::for_reading(text));
    let fitted = fitted(&input, &stated, &sections.samples);
    let mut program = WholeProgram::new(fitted.as_ref().map(|fitted| fitted.layout.clone()));
    let (mut notes, mut missing) = (Vec::new(), Vec::new());

    let mut cases = Vec::new();
    for (number, sample) in (1..).zip(&mut sections.samples) {
        match separated(sample, &program, &sections.output) {
            Some((input, output)) => {
                let case = Case::new(program.input(&input), Some(Value::Str(output.clone())));
                cases.push(Case { origin: CaseOrigin::Example, ..case });
                *sample = Sample { input, output: Some(output) };
            }
            None => missing.push(Missing::Example {
                number,
                reason: "nothing shows where its output starts".to_owned(),
            }),
        }
    }
    missing.extend(cases.is_empty().then_some(Missing::Examples));
    program.matching = matching(&sections, &mut notes);
    let interface = Interface::Program(Box::new(program));

    let mut constraints = Vec::new();
    if let Some(fitted) = &fitted {
        let inputs: Vec<Vec<Value>> = cases.iter().map(|case| case.input.clone()).collect();
        let mut lines = Lines::new(fitted, &interface, &inputs);
        let input: Vec<&str> = input.lines().filter(|line| block::is_prose(line)).collect();
        let [story, input, stated] =
            [&story, &input.join("\n"), &stated].map(|text| notation::with_ranges(text));
        let page = Document { text: format!("{input}\n{stated}"), ..Document::default() };
        let mut repair = |formula: &str| {
            let mut formulas = [formula.to_owned()];
            powers::repair(&page, "", &mut formulas, &mut notes);
            std::mem::take(&mut formulas[0])
        };
        promises::read(
            &mut lines,
            &Texts { story: &story, input: &input, constraints: &stated },
            &mut repair,
        );
        constraints = lines.lines;
        sections.input = with_repaired_bounds(&sections.input, &mut repair);
        sections.constraints = with_repaired_bounds(&sections.constraints, &mut repair);
        notes.sort();
        notes.dedup();
    } else {
        missing.push(Missing::Layout);
    }

    let title = sections.title.clone().unwrap_or_default();
    let mut problem =
        Problem { title: title.clone(), limits: sections.limits, ..Problem::new(&slug(&title), interface) };
    if problem.limits.time != Limits::default().time {
        notes.push(format!(
            "The time limit is {}; slower languages get more.",
            format_duration(problem.limits.time)
        ));
    }
    problem.several_answers = several_answers(&sections).map(str::to_owned);
    if problem.several_answers.is_some() {
        notes.push(SEVERAL_ANSWERS_NOTE.to_owned());
    }
    Ok(Draft { problem, constraints, statement: statement(&sections), cases, notes, missing })
}

/// The text with `repair` applied to each formula, and to each bound that is given in words.
fn with_repaired_bounds(text: &str, repair: &mut dyn FnMut(&str) -> String) -> String {
    let mut repaired = text.to_owned();
    for formula in notation::formulas(text).iter().rev() {
        repaired.replace_range(formula.start..formula.end(), &repair(formula.text));
    }
    let in_words = regex!(r"(?:exceeds?|at most) \d+(?: \* \d+)?");
    in_words.replace_all(&repaired, |bound: &Captures<'_>| repair(&bound[0])).into_owned()
}

fn fitted(input: &str, stated: &str, samples: &[Sample]) -> Option<Fitted> {
    if samples.is_empty() || input.len() + stated.len() > MAX_INPUT_BYTES {
        return None;
    }
    let text = format!("{input}\n{stated}");
    let in_words = || sentences::plans(&notation::with_ranges(input), &notation::with_ranges(stated));
    let fit = |plan| fit::fit(&plan, samples, &text);
    block::plan(input).and_then(fit).or_else(|| in_words().into_iter().find_map(fit))
}

/// The input and the output of a sample. `about_output` is the page's section on the output.
fn separated(sample: &Sample, program: &WholeProgram, about_output: &str) -> Option<(String, String)> {
    let by_layout = program.layout.as_ref().and_then(|layout| sample.split(layout));
    let (input, output) =
        by_layout.or(sample.output.as_deref().map(|output| (&sample.input[..], output))).or_else(|| {
            let is_one_line = has(about_output, "single line|one line|single integer|one integer")
                && !has(about_output, "each|every|lines");
            let last_line = sample.input.trim_end().rfind('\n')? + 1;
            (is_one_line || sample.input.lines().count() == 2).then(|| sample.input.split_at(last_line))
        })?;
    Some((input.to_owned(), output.to_owned()))
}

fn matching(sections: &Sections, notes: &mut Vec<String>) -> Matching {
    let text = [&sections.output, &sections.description, &sections.notes].map(String::as_str).join("\n");
    let any_case = regex!(
        r"(?i)\b(any|arbitrary|either) (letter )?(case|register)\b.{0,3}(\(|\.|$|upper|lower)|letters? in (any|arbitrary|either)|(answer|output|print).{0,40} in (any|arbitrary) (case|register)|case[- ]insensitive|upper(case)? or lower"
    );
    let ignore_case = any_case.is_match(&sections.output) || has(&sections.notes, "case-insensitive");
    notes.extend(ignore_case.then(|| "Letter case is ignored.".to_owned()));

    let outputs = || sections.samples.iter().filter_map(|sample| sample.output.as_deref());
    let has_reals = outputs()
        .flat_map(str::split_whitespace)
        .any(|word| word.contains('.') && word.parse::<f64>().is_ok());
    let tolerance = if has_reals {
        tolerance::read(sentences_of(&text)).or(Some(Tolerance::AbsoluteOrRelative(USUAL_TOLERANCE)))
    } else {
        tolerance::read(sentences_of(&sections.output).filter(|sentence| has(sentence, "error")))
    };
    let (absolute_tolerance, relative_tolerance) = match tolerance {
        Some(Tolerance::AbsoluteOrRelative(error)) => (Some(error), Some(error)),
        Some(Tolerance::Absolute(error) | Tolerance::Rounded(error)) => (Some(error), None),
        None => (None, None),
    };
    notes.extend(absolute_tolerance.map(|error| format!("Numbers within {error:e} are accepted.")));
    Matching { ignore_case, absolute_tolerance, relative_tolerance, ..Matching::default() }
}

/// The sentence that accepts more than one output.
fn several_answers(sections: &Sections) -> Option<&str> {
    let any = regex!(
        r"(?ix) \b(print|output|find|choose|construct|give)\ (out\ )?(any|an\ arbitrary|one\ (such|of\ (them|the)|possible|way|solution|example))\b
        | \bany\ (one\ )?of\ (them|these|the\ (\w+\ )?(answers|solutions))
        | \bany\ (\w+\ ){0,4}(will\ be|is|are)\ (\w+\ )?(accepted|correct|allowed|fine|acceptable)
        | \bin\ (any|arbitrary|an\ arbitrary)\ order
        | \balso\ (be\ )?(an?\ |considered\ )?(accepted|acceptable)"
    );
    let in_story =
        regex!(r"(?i)\b(print|output|find|construct) (any|one such)\b|^construct|\balso (be )?accepted");
    let is_about_form = |sentence: &&str| has(sentence, "case|error|yEs|register");
    let others = [&sections.description, &sections.notes].into_iter().flat_map(|text| sentences_of(text));
    let mut sentences = sentences_of(&sections.output).filter(|sentence| any.is_match(sentence));
    (sentences
        .find(|sentence| !is_about_form(sentence) || has(sentence, "any of|any order|several|multiple")))
    .or_else(|| {
        others
            .filter(|sentence| !is_about_form(sentence))
            .find(|sentence| in_story.is_match(sentence) && !has(sentence, "if you|how many"))
    })
}

fn statement(sections: &Sections) -> String {
    let mut blocks: Vec<String> = sections.title.iter().map(|title| format!("# {title}")).collect();
    blocks.push(statement::prose(&sections.description));
    let section = |heading: &str, text: &str| {
        (!text.is_empty()).then(|| format!("## {heading}\n\n{}", statement::prose(text)))
    };
    blocks.extend(section("Input", &sections.input));
    blocks.extend(section("Output", &sections.output));
    blocks.extend(section("Constraints", &sections.constraints));
    for (number, Sample { input, output }) in (1..).zip(&sections.samples) {
        blocks.push(format!("## Example {number}\n\nInput:\n\n```\n{}\n```", input.trim_end()));
        blocks.extend(output.iter().map(|output| format!("Output:\n\n```\n{}\n```", output.trim_end())));
    }
    blocks.extend(section("Notes", &sections.notes));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}
