//! The keys of `problem.yaml` that only a whole program has, and text in a case.

use super::scalar::boolean;
use super::write::quoted;
use crate::model::program::{CheckerProtocol, WholeProgram, printed};
use crate::model::{Case, Diagnostic};

pub const KEYS: [&str; 5] =
    ["ignore_case", "exact_spacing", "absolute_tolerance", "relative_tolerance", "checker_protocol"];

pub fn tolerance(text: &str) -> Result<f64, Diagnostic> {
    let tolerance = text.parse().ok().filter(|tolerance: &f64| tolerance.is_finite() && *tolerance >= 0.0);
    tolerance.ok_or_else(|| {
        Diagnostic::new(format!("`{text}` is not a tolerance")).help("write a number such as 1e-5")
    })
}

pub fn set(program: &mut WholeProgram, key: &str, text: &str) -> Result<(), Diagnostic> {
    let tolerance = || tolerance(text).map(Some);
    let matching = &mut program.matching;
    match key {
        "ignore_case" => matching.ignore_case = boolean(text)?,
        "exact_spacing" => matching.exact_spacing = boolean(text)?,
        "tolerance" => {
            (matching.absolute_tolerance, matching.relative_tolerance) = (tolerance()?, tolerance()?)
        }
        "absolute_tolerance" => matching.absolute_tolerance = tolerance()?,
        "relative_tolerance" => matching.relative_tolerance = tolerance()?,
        "checker_protocol" => {
            let words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
            program.checker_protocol = Some(match &words[..] {
                [name] if name == "testlib" => CheckerProtocol::Testlib,
                [name, flags @ ..] if name == "kattis" => CheckerProtocol::Kattis { flags: flags.to_vec() },
                _ => {
                    let error = Diagnostic::new(format!("unknown protocol `{text:.60}`"));
                    return Err(error.help("write testlib, or kattis and any flags"));
                }
            });
        }
        _ => return Err(cannot_have(key)),
    }
    Ok(())
}

pub fn cannot_have(key: &str) -> Diagnostic {
    Diagnostic::new(format!("a whole program cannot have `{key}`")).help("remove it")
}

pub fn write_keys(program: &WholeProgram) -> Vec<String> {
    let matching = program.matching;
    let mut lines = vec!["form: program".to_owned()];
    lines.extend(program.layout.iter().map(|layout| write_text("", "layout", &format!("{layout}\n"))));
    lines.extend(matching.ignore_case.then(|| "ignore_case: true".to_owned()));
    lines.extend(matching.exact_spacing.then(|| "exact_spacing: true".to_owned()));
    let tolerances = match (matching.absolute_tolerance, matching.relative_tolerance) {
        (absolute, relative) if absolute == relative => vec![("tolerance", absolute)],
        (absolute, relative) => vec![("absolute_tolerance", absolute), ("relative_tolerance", relative)],
    };
    lines.extend(tolerances.iter().filter_map(|(key, value)| Some(format!("{key}: {:e}", (*value)?))));
    lines.extend(program.checker_protocol.iter().map(|protocol| match protocol {
        CheckerProtocol::Testlib => "checker_protocol: testlib".to_owned(),
        CheckerProtocol::Kattis { flags } => {
            format!("checker_protocol: {}", quoted(format!("kattis {}", flags.join(" ")).trim_end()))
        }
    }));
    lines
}

/// The lines with a case's input and answers.
pub fn write_texts(program: &WholeProgram, case: &Case) -> String {
    let answers = [("expected", &case.expected), ("also_right", &case.also_right), ("wrong", &case.wrong)];
    let answers = answers.into_iter().filter_map(|(key, answer)| Some((key, printed(answer.as_ref()?))));
    let input = program.text(&case.input);
    [("input", &*input)]
        .into_iter()
        .chain(answers)
        .map(|(key, text)| write_text("  ", key, text) + "\n")
        .collect()
}

/// A key and its text, as a block where a block holds exactly that text. There is no line break at the end.
fn write_text(indent: &str, key: &str, text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_graphic())
        && text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ' || byte == b'\n')
        && text.strip_suffix('\n').is_some_and(|text| !text.ends_with('\n'));
    if !is_plain {
        return format!("{indent}{key}: {}", quoted(text));
    }
    text.lines().fold(format!("{indent}{key}: |"), |block, line| block + "\n" + indent + "  " + line)
}
