//! The parts of a problem as a page shows them, whatever its layout.

use super::literal::Literal;
use crate::lang::declared::Declaration;
use crate::model::{Difficulty, Limits, Site, StubForm, count, same_name};

#[derive(Debug, Default)]
pub struct Page {
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub topics: Vec<String>,
    pub description: String,
    pub examples: Vec<Example>,
    /// Examples that are written as standard input and output. They can be read once the types are known.
    pub samples: Vec<Sample>,
    /// The section that says what the lines of a sample hold.
    pub input_format: String,
    /// Each starts just after a heading, and may go on past its last constraint.
    pub constraint_blocks: Vec<String>,
    /// The function, if the page describes it in words.
    pub function: Option<Declaration>,
    /// The lengths that the description of the function gives, as in `int a[n]`.
    pub lengths: Vec<StatedLength>,
    /// Whether the examples have been rewritten as two lists and the number of nodes that they share.
    pub has_shared_tail: bool,
    pub form: StubForm,
    pub site: Site,
    pub limits: Limits,
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct StatedLength {
    /// Such as `a` or `a[i]`.
    pub list: String,
    /// Such as `n`, `n - 1` or `2`.
    pub length: String,
}

#[derive(Debug, Default)]
pub struct Sample {
    pub input: String,
    /// Whether the input is a table that shows the arguments beside the lines.
    pub is_table: bool,
    pub output: String,
    pub explanation: String,
    /// Whether a heading follows the output. If none does, the output may go on into other text.
    pub output_has_end: bool,
}

#[derive(Debug)]
pub struct Example {
    /// All of it but the heading.
    pub text: String,
    /// Its values, or the reason why they could not be read.
    pub values: Result<Values, String>,
    /// What the output's line holds besides one value.
    pub after_output: Option<String>,
    pub explanation: String,
}

#[derive(Clone, Debug)]
pub struct Values {
    pub arguments: Vec<Item>,
    pub output: Item,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub name: Option<String>,
    pub literal: Literal,
    /// The value as the page writes it.
    pub source: String,
}

impl Page {
    /// The values of the examples that could be read.
    pub fn values(&self) -> impl Iterator<Item = &Values> {
        self.examples.iter().filter_map(|example| example.values.as_ref().ok())
    }

    /// The arguments' names, from the function or else the first example. A missing name is empty.
    pub fn argument_names(&self) -> Vec<&str> {
        match self.function.as_ref().filter(|function| !function.params.is_empty()) {
            Some(function) => function.params.iter().map(|param| param.name.as_str()).collect(),
            None => {
                let arguments = self.values().take(1).flat_map(|values| &values.arguments);
                arguments.map(|item| item.name.as_deref().unwrap_or_default()).collect()
            }
        }
    }
}

impl Example {
    pub fn new(text: &str, values: Result<Values, String>, explanation: &str) -> Self {
        Example {
            text: text.trim().to_owned(),
            values,
            after_output: None,
            explanation: explanation.trim_end_matches([' ', '\t', '\n', '#', '•', '▾']).to_owned(),
        }
    }
}

impl Item {
    pub fn new(name: Option<&str>, literal: Literal) -> Self {
        Item { name: name.map(str::to_owned), source: literal.to_string(), literal }
    }

    /// Reads the value at the start of `text`, and returns it with the text after it.
    pub fn read<'a>(name: Option<&str>, text: &'a str) -> Result<(Item, &'a str), String> {
        let (literal, rest) = Literal::read(text)?;
        let source = text[..text.len() - rest.len()].trim().to_owned();
        Ok((Item { name: name.map(str::to_owned), literal, source }, rest))
    }
}

/// The arguments in the order of `names`. They are paired by name, and the rest by position.
pub fn arranged<'a>(arguments: &'a [Item], names: &[&str]) -> Result<Vec<&'a Item>, String> {
    if arguments.len() != names.len() {
        let given = count(arguments.len(), "argument");
        return Err(format!("it has {given}, but the function takes {}", names.len()));
    }
    let mut unpaired: Vec<&Item> = arguments.iter().collect();
    let mut paired = vec![None; names.len()];
    // Exact names go first, since `n` and `N` may both be arguments.
    for alike in [|a: &str, b: &str| a == b, same_name] {
        for (slot, name) in paired.iter_mut().zip(names).filter(|(slot, _)| slot.is_none()) {
            let has_name = |item: &&Item| item.name.as_deref().is_some_and(|own| alike(own, name));
            *slot = unpaired.iter().position(has_name).map(|at| unpaired.remove(at));
        }
    }
    let mut unpaired = unpaired.into_iter();
    Ok(paired.into_iter().filter_map(|item| item.or_else(|| unpaired.next())).collect())
}
