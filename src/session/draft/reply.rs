//! Finds the files in an assistant's reply, among its chatter.

use std::collections::BTreeMap;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::judge::DraftFile;
use crate::lang::snake_case;
use crate::model::program::MAIN;
use crate::model::regex;

/// Lines that a chat page puts above a block, and that come along when it is copied.
const BUTTONS: [&str; 6] = ["python", "py", "copy", "copy code", "edit", "run"];

/// Some code, with the text that introduces it.
struct Block {
    label: String,
    code: String,
}

/// The code of each file. `name` is that of the problem's function or class. Of two versions, the later one counts.
pub fn files(reply: &str, name: &str) -> BTreeMap<DraftFile, String> {
    let reply = reply.rsplit_once("</think>").map_or(reply, |(_, answer)| answer).replace('\u{a0}', " ");
    let mut files = BTreeMap::new();
    for Block { label, code } in blocks(&reply).into_iter().flat_map(split_at_file_names) {
        let defines = |name: &str| {
            if name == MAIN {
                return code.contains("print(") || code.contains("stdout");
            }
            let starts =
                [format!("def {name}("), format!("def {}(", snake_case(name)), format!("class {name}")];
            code.lines().any(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))
        };
        let helper = DraftFile::ALL
            .into_iter()
            .find(|file| file.function().is_some_and(|own| own != name && defines(own)));
        // What the code defines tells more than a heading, which may mention another file.
        let file = match (named_in(&label), helper) {
            (Some(named), _) if named.function().map_or(defines(name) || defines("Solution"), defines) => {
                named
            }
            (_, Some(helper)) if !defines(name) => helper,
            (None, _) if defines(name) && !files.contains_key(&DraftFile::Reference) => DraftFile::Reference,
            (Some(named), None) if code.contains("def ") && !files.contains_key(&named) => named,
            _ => continue,
        };
        files.insert(file, code.trim_matches('\n').to_owned() + "\n");
    }
    files
}

/// The fenced blocks or, if there are none, the whole reply without its sentences.
fn blocks(reply: &str) -> Vec<Block> {
    let (mut blocks, mut previous_end) = (Vec::<Block>::new(), 0);
    for (event, place) in Parser::new(reply).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                blocks.push(Block {
                    label: format!("{}\n{info}", &reply[previous_end..place.start]),
                    code: String::new(),
                });
                previous_end = place.end;
            }
            Event::Text(text) if place.start < previous_end => {
                blocks.last_mut().into_iter().for_each(|block| block.code += &text)
            }
            _ => {}
        }
    }
    if blocks.is_empty() {
        let sentence = regex!(r"(?m)^(?:[A-Z][a-z]+|I|A)(?:['’][a-z]+)?[,.!]?(?: [A-Za-z][^=\n]*|!)$\n?");
        blocks.push(Block { label: String::new(), code: sentence.replace_all(reply, "").into_owned() });
    }
    blocks
}

/// One block may hold several files, each under a line such as `# validator.py`.
fn split_at_file_names(block: Block) -> Vec<Block> {
    let mut parts = vec![Block { label: block.label, code: String::new() }];
    for line in block.code.lines() {
        let bare = line.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let bare = bare.trim_start_matches("file").trim_start_matches("name").trim_start_matches([':', ' ']);
        if !line.starts_with(' ') && DraftFile::ALL.iter().any(|file| bare == file.name()) {
            parts.push(Block { label: line.to_owned(), code: String::new() });
        } else if let Some(part) =
            parts.last_mut().filter(|part| !part.code.trim().is_empty() || !BUTTONS.contains(&bare))
        {
            part.code += &format!("{line}\n");
        }
    }
    parts
}

/// The file that a heading names, or else the nearest line.
fn named_in(label: &str) -> Option<DraftFile> {
    let label = label.to_lowercase();
    let first_in = |line: &str, words: fn(DraftFile) -> Vec<&'static str>| {
        let place =
            |file: DraftFile| Some((words(file).into_iter().filter_map(|word| line.find(word)).min()?, file));
        DraftFile::ALL.into_iter().filter_map(place).min().map(|(_, file)| file)
    };
    let by_name = |line: &str| first_in(line, |file| vec![file.name()]);
    let by_words = |line: &str| {
        first_in(line, |file| match file {
            DraftFile::Reference => vec!["reference", "brute"],
            DraftFile::Fast => vec!["fast", "efficient", "optimi", "optimal"],
            _ => Vec::new(),
        })
    };
    let headings = || label.lines().rev().filter(|line| line.split_whitespace().count() <= 5);
    headings()
        .find_map(by_name)
        .or_else(|| label.lines().rev().find_map(by_name))
        .or_else(|| label.lines().rev().find_map(by_words))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLOW: &str = "def peak(a):\n    return sorted(a)[-1]\n";
    const FAST: &str = "def peak(a):\n    return max(a)\n";
    const VALID: &str = "def validate(a):\n    return len(a) > 0\n";

    #[test]
    fn the_files_are_found_however_they_are_introduced() {
        let indented = |code: &str| code.lines().map(|line| format!("   {line}\n")).collect::<String>();
        for reply in [
            format!(
                "reference.py\n```python\n{SLOW}```\nfast.py\n```\n{FAST}```\nvalidator.py\n```py\n{VALID}```"
            ),
            format!(
                "Sure! I wrote reference.py, fast.py and more.\n\n### 1. **`reference.py`**\n\n~~~\n{SLOW}~~~\n\n### 2. fast.py\nUnlike reference.py, this one takes only linear time.\n```\n{FAST}```\nA check:\n```\n{VALID}```\nUse it so:\n```\nprint(peak([1]))\n```"
            ),
            format!(
                "```python title=\"fast.py\"\n{FAST}```\n```python\n# File: reference.py\n{SLOW}```\n```python\n{VALID}"
            ),
            format!(
                "```python\n# --- reference.py ---\n{SLOW}\n# --- validator.py ---\n{VALID}\n# --- fast.py ---\n{FAST}```"
            ),
            format!(
                "1. Brute force:\n   ```\n{}   ```\n2. An efficient one:\n   ```\n{}   ```\n3. Inputs:\n   ```\n{}   ```",
                indented(SLOW),
                indented(FAST),
                indented(VALID)
            ),
            format!(
                "Here you are.\nreference.py\npython\nCopy code\n{SLOW}That's slow, unlike this:\nfast.py\n{FAST}validator.py\n{VALID}Let me know if you need more!"
            ),
            format!(
                "<think>reference.py\n```\ndef peak(a): pass\n```</think>reference.py\n```\ndef peak(a): return 0\n```\nSorry, a corrected reference.py:\n```\n{SLOW}```\nfast.py\n```\n{FAST}```\n```\n{VALID}```"
            ),
        ] {
            let wanted =
                [(DraftFile::Reference, SLOW), (DraftFile::Fast, FAST), (DraftFile::Validator, VALID)];
            assert_eq!(
                files(&reply, "peak"),
                wanted.map(|(file, code)| (file, code.to_owned())).into(),
                "{reply}"
            );
        }
    }

    #[test]
    fn a_reply_without_code_has_no_files() {
        assert!(files("I cannot help with reference.py.\n```\nsorry\n```", "peak").is_empty());
    }
}
