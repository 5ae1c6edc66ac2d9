//! Reads HackerRank's samples. A sample's input is standard input, often in a table beside the arguments:
//!
//! ```text
//! STDIN    Function
//! -----    --------
//! 2    →   a[] size n = 2
//! 5    →   a = [5, 1]
//! 1
//! ```

use std::collections::VecDeque;

use super::examples::{self, MAX_ARGUMENTS};
use crate::import::literal::Literal;
use crate::import::page::{Example, Item, Page, Sample, StatedLength, Values};
use crate::import::text::{excerpt, is_name, last_chars, regex, words};
use crate::lang::declared::{Declaration, DeclaredType};
use crate::model::{Type, same_name};

pub fn read(page: &Page, function: Option<&Declaration>) -> Vec<Example> {
    let function = function.filter(|function| !function.params.is_empty());
    let answer_type = function.and_then(answer_type);
    let mut examples = Vec::new();
    for sample in &page.samples {
        let text = format!("Input:\n{}\nOutput:\n{}", sample.input.trim(), sample.output.trim());
        let values = tests(sample, function, page).and_then(|tests| with_outputs(tests, sample, answer_type));
        match values {
            Ok(values) => {
                examples.extend(values.into_iter().map(|values| Example::new(&text, Ok(values), "")));
                if let Some(last) = examples.last_mut() {
                    last.explanation = sample.explanation.clone();
                }
            }
            Err(reason) => examples.push(Example::new(&text, Err(reason), &sample.explanation)),
        }
    }
    examples
}

/// If a sample holds several tests, each line of its output belongs to one of them.
fn with_outputs(tests: Vec<Vec<Item>>, sample: &Sample, ty: Option<&Type>) -> Result<Vec<Values>, String> {
    let text = sample.output.trim();
    let text = if sample.output_has_end { text } else { text.split("\n\n").next().unwrap_or(text) };
    let outputs = if tests.len() == 1 { VecDeque::from([text]) } else { Lines::new(text).left };
    if outputs.len() != tests.len() {
        return Err("it holds several tests, but not one line of output for each".to_owned());
    }
    tests
        .into_iter()
        .zip(outputs)
        .map(|(arguments, text)| Ok(Values { arguments, output: output(text, ty)? }))
        .collect()
}

fn known(ty: &DeclaredType) -> Option<&Type> {
    match ty {
        DeclaredType::Known(ty) => Some(ty),
        _ => None,
    }
}

fn answer_type(function: &Declaration) -> Option<&Type> {
    known(if function.returns == DeclaredType::Void { &function.params[0].ty } else { &function.returns })
}

/// The arguments of each test in a sample. Most samples hold just one.
fn tests(sample: &Sample, function: Option<&Declaration>, page: &Page) -> Result<Vec<Vec<Item>>, String> {
    let (stdin, explained) = split_table(sample);
    // A line such as `a[] size n = 2` gives no argument, unless the function takes `n` too.
    let (lengths, named): (Vec<_>, Vec<_>) = examples::assignments(&explained)
        .into_iter()
        .partition(|found| regex!(r"(size|length),? *$").is_match(last_chars(&explained[..found.start], 20)));
    let named: Vec<Item> = named.into_iter().map(|found| found.item).collect();
    let Some(function) = function else {
        let is_usable = (1..=MAX_ARGUMENTS).contains(&named.len());
        return if is_usable { Ok(vec![named]) } else { Err("nothing says what its lines mean".to_owned()) };
    };

    let every_item = || named.iter().chain(lengths.iter().map(|found| &found.item));
    let has_name = |item: &&Item, name: &str| item.name.as_deref().is_some_and(|own| same_name(own, name));
    let by_name: Option<Vec<Item>> = function
        .params
        .iter()
        .map(|param| every_item().find(|item| has_name(item, &param.name)).cloned())
        .collect();
    // Such a table starts with the number of tests, and then gives each one's arguments.
    let is_repeated = |name: &str| named.iter().filter(|item| has_name(item, name)).count() > 1;
    if let [count, rest @ ..] = &named[..]
        && function.params.iter().any(|param| is_repeated(&param.name))
    {
        let tests: Vec<Vec<Item>> = rest.chunks(function.params.len()).map(<[Item]>::to_vec).collect();
        let is_whole = count.literal.integer() == Some(tests.len() as i64);
        return if is_whole { Ok(tests) } else { Err("it gives an argument more than once".to_owned()) };
    }
    by_name
        .or_else(|| from_stdin(&stdin, function, page))
        .or_else(|| (named.len() == function.params.len()).then(|| named.clone()))
        .map(|arguments| vec![arguments])
        .ok_or_else(|| "its input does not have the lines that the function's arguments need".to_owned())
}

/// The two columns of the table. Without a table, both are the whole text.
fn split_table(sample: &Sample) -> (String, String) {
    if !sample.is_table {
        return (sample.input.clone(), sample.input.clone());
    }
    let (mut stdin, mut explained) = (String::new(), String::new());
    for row in sample.input.lines().map(str::trim) {
        let separator = regex!(r"\s*(→|->|=>)\s*").find(row).or_else(|| regex!(r"\s{2,}|\t").find(row));
        let (left, right) = match separator {
            Some(separator) => (&row[..separator.start()], &row[separator.end()..]),
            None if row.contains(['=', '[', ']']) => ("", row),
            None => (row, ""),
        };
        stdin.extend([left, "\n"]);
        explained.extend([right, "\n"]);
    }
    (stdin, explained)
}

/// Where a list's length is.
#[derive(Clone, Copy)]
enum Length<'a> {
    /// Under the name that the description of the function gives it.
    Named(&'a [StatedLength]),
    JustBefore,
    InLastNumber,
}

/// Which mention of a list in the Input Format gives its place among the values.
#[derive(Clone, Copy)]
enum ListPosition {
    FirstMention,
    /// In "n, the number of prices, and k", a list is named before its own line.
    LastMention,
}

/// Reads the arguments in the order in which the page's Input Format names them, or else in the function's.
fn from_stdin(stdin: &str, function: &Declaration, page: &Page) -> Option<Vec<Item>> {
    let params = function.params.iter().map(|param| Some((param.name.as_str(), known(&param.ty)?)));
    let params: Vec<(&str, &Type)> = params.collect::<Option<_>>()?;
    read_as_described(stdin, &params, page, ListPosition::FirstMention)
        .or_else(|| read_as_described(stdin, &params, page, ListPosition::LastMention))
        .or_else(|| read_in_order(stdin, &params, Length::JustBefore))
        .or_else(|| read_in_order(stdin, &params, Length::InLastNumber))
}

/// `None` if the Input Format leaves out an argument or a length, or if the sample does not fit its order.
fn read_as_described(
    stdin: &str,
    params: &[(&str, &Type)],
    page: &Page,
    list_position: ListPosition,
) -> Option<Vec<Item>> {
    let mut values = params.to_vec();
    for StatedLength { length, .. } in &page.lengths {
        if is_name(length) && values.iter().all(|(name, _)| name != length) {
            values.push((length, &Type::Int));
        }
    }
    let text: Vec<&str> = words(&page.input_format).collect();
    if !values.iter().all(|(name, _)| text.contains(name)) {
        return None;
    }
    values.sort_by_cached_key(|(name, ty)| match list_position {
        ListPosition::LastMention if ty.element().is_some() => text.iter().rposition(|word| word == name),
        _ => text.iter().position(|word| word == name),
    });
    let items = read_in_order(stdin, &values, Length::Named(&page.lengths))?;
    let item_named = |name: &str| items.iter().find(|item| item.name.as_deref() == Some(name)).cloned();
    params.iter().map(|(name, _)| item_named(name)).collect()
}

fn read_in_order(stdin: &str, values: &[(&str, &Type)], length: Length<'_>) -> Option<Vec<Item>> {
    let mut lines = Lines::new(stdin);
    let mut items: Vec<Item> = Vec::new();
    for &(name, ty) in values {
        let length_of = |list: &str, lines: &mut Lines<'_>| match length {
            Length::Named(lengths) => {
                let stated = &lengths.iter().find(|stated| stated.list == list)?.length;
                let item = items.iter().find(|item| item.name.as_ref() == Some(stated));
                item.map_or(stated.parse().ok(), |item| item.literal.integer())
            }
            Length::InLastNumber if list == name => {
                items.iter().rev().find_map(|item| item.literal.integer())
            }
            _ => lines.word(&Type::Int)?.integer(),
        };
        let literal = match ty {
            Type::List(element) => {
                let length = length_of(name, &mut lines)?;
                match &**element {
                    Type::List(cell) => {
                        let columns = length_of(&format!("{name}[i]"), &mut lines)?;
                        lines.repeated(length, |lines| lines.repeated(columns, |lines| lines.word(cell)))?
                    }
                    _ => lines.repeated(length, |lines| lines.scalar(element))?,
                }
            }
            scalar => lines.scalar(scalar)?,
        };
        literal.typed(ty).ok()?;
        items.push(Item::new(Some(name), literal));
    }
    lines.left.is_empty().then_some(items)
}

struct Lines<'a> {
    /// The lines that are not blank and have not been read yet.
    left: VecDeque<&'a str>,
    is_within_line: bool,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        let left = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        Lines { left, is_within_line: false }
    }

    fn word(&mut self, ty: &Type) -> Option<Literal> {
        let line = self.left.pop_front()?;
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        self.is_within_line = !rest.is_empty();
        if self.is_within_line {
            self.left.push_front(rest.trim_start());
        }
        Some(printed(word, ty))
    }

    /// A string takes a whole line, and any other value takes one word.
    fn scalar(&mut self, ty: &Type) -> Option<Literal> {
        if *ty != Type::Str {
            return self.word(ty);
        }
        self.is_within_line = false;
        Some(printed(self.left.pop_front()?, ty))
    }

    /// A list lies within one line, or else takes whole lines. No sample has a very long one.
    fn repeated(
        &mut self,
        count: i64,
        mut read: impl FnMut(&mut Self) -> Option<Literal>,
    ) -> Option<Literal> {
        let (started_within_line, lines_before) = (self.is_within_line, self.left.len());
        let count = Some(count).filter(|count| (0..=10_000).contains(count))?;
        let list = (0..count).map(|_| read(self)).collect::<Option<_>>().map(Literal::List);
        let lines_touched = lines_before - self.left.len() + usize::from(self.is_within_line);
        list.filter(|_| lines_touched <= 1 || !(started_within_line || self.is_within_line))
    }
}

/// The value that the site prints as `text`.
fn printed(text: &str, ty: &Type) -> Literal {
    match (ty, text) {
        (Type::Str | Type::Char, _) => Literal::Quoted(text.to_owned()),
        (Type::Bool, "1") => Literal::Bare("true".to_owned()),
        (Type::Bool, "0") => Literal::Bare("false".to_owned()),
        _ => Literal::Bare(text.to_owned()),
    }
}

fn output(text: &str, ty: Option<&Type>) -> Result<Item, String> {
    if (text.starts_with('"') || (text.starts_with('[') && ty != Some(&Type::Str)))
        && let Ok((item, "")) = Item::read(None, text)
    {
        return Ok(item);
    }
    let lines = Lines::new(text).left;
    let ty = ty.cloned().unwrap_or_else(|| guessed_type(&lines));
    let row = |text: &str, ty: &Type| {
        Literal::List(text.split_whitespace().map(|word| printed(word, ty)).collect())
    };
    let literal = match &ty {
        Type::List(element) => match &**element {
            Type::List(cell) => Literal::List(lines.iter().map(|line| row(line, cell)).collect()),
            Type::Str => Literal::List(lines.iter().map(|line| printed(line, element)).collect()),
            _ => row(text, element),
        },
        _ if lines.len() == 1 => printed(text, &ty),
        _ => return Err(format!("its output, `{}`, is not one line", excerpt(text))),
    };
    Ok(Item::new(None, literal))
}

fn guessed_type(lines: &VecDeque<&str>) -> Type {
    let mut words = lines.iter().flat_map(|line| line.split_whitespace());
    let is_numeric = words.clone().all(|word| word.parse::<f64>().is_ok());
    match (is_numeric, lines.len() > 1) {
        (true, _) if words.nth(1).is_some() => Type::list(Type::Double),
        (true, _) => Type::Double,
        (false, true) => Type::list(Type::Str),
        (false, false) => Type::Str,
    }
}
