//! Takes the constraints out of the text under their heading, one a line.

use super::run_on;
use super::text::{mentions, regex};

/// `names` are the arguments', which tell a constraint from whatever follows the last one.
pub fn lines(blocks: &[&str], names: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    for block in blocks {
        let found: Vec<String> = block_lines(block, names).into_iter().map(plain).collect();
        if found.len() == 1 || !block.starts_with('\n') {
            lines.extend(found.iter().flat_map(|line| run_on::split(line, names)));
        } else {
            lines.extend(found);
        }
    }
    lines.iter().map(|line| without_stop(line).to_owned()).filter(|line| !line.is_empty()).collect()
}

fn block_lines<'a>(block: &'a str, names: &[&str]) -> Vec<&'a str> {
    let end = regex!(r"\bFollow[- ]?[Uu]p\b|\b(Notes?|Source|Hint( \d+)?) ?:|^\s*(Notes|Hint \d+|Code)\s*$");
    let is_inline = !block.starts_with('\n');
    let mut lines = Vec::new();
    let mut after_gap = false;
    for line in block.lines() {
        if line.trim().is_empty() {
            after_gap = true;
            continue;
        }
        let stop = end.find(line).map(|found| found.start());
        let line = &line[..stop.unwrap_or(line.len())];
        // The list is over unless the line shows that it still belongs.
        if !lines.is_empty() && (after_gap || is_inline) {
            let is_item = line.starts_with(['\t', ' ', '-', '*', '•']);
            let opens_with_name = line
                .split(' ')
                .take(if is_inline { 1 } else { 6 })
                .any(|word| names.iter().any(|name| mentions(word, name)));
            if !(is_item || opens_with_name || line.contains(['<', '≤', '≥']) || line.contains("==")) {
                break;
            }
        }
        lines.push(line);
        if stop.is_some() {
            break;
        }
        after_gap = false;
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}

/// The line without its bullet, and with operators as a programmer types them.
fn plain(line: &str) -> String {
    let line = line.split_once("<!--").map_or(line, |(shown, _comment)| shown).trim();
    let line = ["- ", "* ", "•"].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    let symbols =
        [("≤", " <= "), ("≥", " >= "), ("≠", " != "), ("·", " * "), ("⋅", " * "), ("×", " * "), ("`", "")];
    let line = symbols.iter().fold(line.to_owned(), |line, (symbol, plain)| line.replace(symbol, plain));
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    line.replace(".length = ", ".length == ")
}

/// Drops a closing comma or full stop, but not a `.` that is a value or part of `...`.
fn without_stop(line: &str) -> &str {
    match line.strip_suffix(['.', ',', ';']) {
        Some(rest) if !rest.ends_with(' ') && !rest.ends_with("..") => rest,
        _ => line,
    }
}
