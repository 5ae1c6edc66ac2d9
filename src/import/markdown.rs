//! Writes the parts of a problem as a Markdown statement.

use super::examples::{Item, Shown};
use super::page::Page;

pub fn statement(page: &Page<'_>, description: &str, constraints: &[String]) -> String {
    let mut blocks: Vec<String> = page.title.iter().map(|title| format!("# {title}")).collect();
    blocks.push(prose(description));
    for (number, example) in (1..).zip(&page.examples) {
        blocks.push(format!("## Example {number}"));
        blocks.push(format!("```\n{}\n```", values(example)));
        blocks.push(prose(example.explanation));
    }
    if !constraints.is_empty() {
        blocks.push("## Constraints".to_owned());
        blocks.push(constraints.iter().map(|line| bullet(line)).collect::<Vec<_>>().join("\n"));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn values(example: &Shown<'_>) -> String {
    let Ok(call) = &example.call else { return example.text.to_owned() };
    let argument = |item: &Item<'_>| match item.name {
        Some(name) => format!("{name} = {}", item.source),
        None => item.source.to_owned(),
    };
    let input = call.arguments.iter().map(argument).collect::<Vec<_>>().join(", ");
    let rest = example.after_output.map(|rest| format!(", {rest}")).unwrap_or_default();
    format!("Input: {input}\nOutput: {}{rest}", call.output.source)
}

/// Formulas are set as code, where `*`, `<` and `[i][j]` mean nothing to Markdown.
fn bullet(line: &str) -> String {
    if line.contains(['<', '>', '=', '*']) { format!("- `{line}`") } else { format!("- {line}") }
}

/// Collapses blank lines, and turns the tabs that list items paste with into bullets.
fn prose(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.trim_start_matches(' ').lines().map(str::trim_end) {
        let item = line.trim_start_matches('\t');
        match line.len() - item.len() {
            _ if line.is_empty() && lines.last().is_none_or(String::is_empty) => {}
            0 => lines.push(line.to_owned()),
            tabs => lines.push(format!("{}- {}", "  ".repeat(tabs - 1), item.trim_start())),
        }
    }
    lines.join("\n").trim_end().to_owned()
}
