//! Reads by how much a real number in an answer may be off.

use super::text::regex;
use crate::constraints::prose::has;

/// The sites take a smaller error as relative too, whatever their words are.
const LARGEST_USUAL_ERROR: f64 = 1e-5;

#[derive(Clone, Copy)]
pub enum Tolerance {
    AbsoluteOrRelative(f64),
    Absolute(f64),
    /// Answers are rounded, and this is the value of their last digit.
    Rounded(f64),
}

/// A stated error comes before a number of decimal places.
pub fn read<'a>(mut sentences: impl Iterator<Item = &'a str> + Clone) -> Option<Tolerance> {
    sentences.clone().find_map(error).or_else(|| sentences.find_map(rounding))
}

fn error(sentence: &str) -> Option<Tolerance> {
    let words = "error|errors|precision|accuracy|accurate|differ|differs|difference|within|tolerance|correct|accepted";
    let small = regex!(r"(?:10 ?\^?[({]? ?- ?|1[eE]-)(\d\d?)|\b(0\.0\d*[1-9])\b");
    let found = small.captures(sentence).filter(|_| has(sentence, words))?;
    let amount = match found.get(1) {
        Some(exponent) => format!("1e-{}", exponent.as_str()).parse().ok()?,
        None => found[2].parse().ok()?,
    };
    let is_relative = amount <= LARGEST_USUAL_ERROR || has(sentence, "relative|relatively");
    Some(if is_relative { Tolerance::AbsoluteOrRelative(amount) } else { Tolerance::Absolute(amount) })
}

/// With more than five places, the usual tolerance covers the rounding.
fn rounding(sentence: &str) -> Option<Tolerance> {
    let places =
        regex!(r"(?i)\b(\w+) (?:decimal (?:place|digit|point)|decimals|(?:\w+ )?(?:digit|place)s? after)")
            .captures(sentence)?;
    let names = ["one", "two", "three", "four", "five"];
    let is_named = |(number, name): &(usize, &str)| {
        places[1].eq_ignore_ascii_case(name) || places[1] == number.to_string()
    };
    let (places, _) = (1..).zip(names).find(is_named)?;
    format!("1e-{places}").parse().ok().map(Tolerance::Rounded)
}
