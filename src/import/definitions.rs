//! Adds the lines that define names which the constraints use but only the description explains.

use std::collections::HashSet;

use super::text::{is_name, regex, sentences, words};
use crate::model::{Param, Signature};

/// Some names, and the lines that give them a meaning.
type Definition<'a> = (Vec<&'a str>, Vec<String>);

pub fn add(description: &str, signature: &Signature, constraints: &mut Vec<String>, notes: &mut Vec<String>) {
    let mut undefined = undefined_names(constraints, signature);
    let mut added = Vec::new();
    for sentence in sentences(description) {
        let found = shapes(sentence, signature)
            .chain(lengths(sentence, signature))
            .chain(tuples(sentence, signature));
        for (names, lines) in found {
            if names.iter().filter(|name| undefined.remove(**name)).count() > 0 {
                added.extend(lines);
            }
        }
    }
    notes.extend(added.iter().map(|line| format!("Added the constraint `{line}` from the description.")));
    if let Some(board) = signature.board().map(|index| &signature.params[index].name) {
        for (name, index) in [("rows", ""), ("columns", "[i]"), ("cols", "[i]")] {
            let is_compared =
                constraints.iter().any(|line| line.contains('<') && words(line).any(|word| word == name));
            if undefined.contains(name) && is_compared {
                added.push(format!("{name} == {board}{index}.length"));
                notes
                    .push(format!("The text never defines `{name}`; took it to be `{board}{index}.length`."));
            }
        }
    }
    constraints.splice(..0, added);
}

fn undefined_names<'a>(constraints: &'a [String], signature: &Signature) -> HashSet<&'a str> {
    let mut names: HashSet<&str> = constraints.iter().flat_map(|line| words(line)).collect();
    names.retain(|name| signature.position(name).is_none());
    for line in constraints {
        if line.contains(".length") && !line.contains('<') && line.contains('=') {
            for side in line.split('=') {
                names.remove(side.trim());
            }
        } else if let Some(tuple) = regex!(r"\] ?==? ?\[(.*)\]").find(line) {
            for name in words(tuple.as_str()) {
                names.remove(name);
            }
        }
    }
    names
}

fn sized<'s>(name: &str, signature: &'s Signature) -> Option<&'s Param> {
    signature.params.iter().find(|param| param.name == name && param.ty.element().is_some())
}

/// `edges[i] = [ui, vi]`
fn tuples<'a>(sentence: &'a str, signature: &Signature) -> impl Iterator<Item = Definition<'a>> {
    regex!(r"(\w+)\[([a-z])\] ?==? ?[\[(]([\w, ]+)[\])]").captures_iter(sentence).filter_map(|found| {
        sized(&found[1], signature)?.ty.cell()?;
        let names: Vec<&str> = found.get(3)?.as_str().split(',').map(str::trim).collect();
        let line = format!("{}[{}] = [{}]", &found[1], &found[2], names.join(", "));
        names.iter().all(|name| is_name(name)).then_some((names, vec![line]))
    })
}

/// "an m x n matrix grid", or "a grid of size m x n".
fn shapes<'a>(sentence: &'a str, signature: &Signature) -> impl Iterator<Item = Definition<'a>> {
    let shape = regex!(r"\b([a-zA-Z]|rows) ?[x×*] ?([a-zA-Z]|cols|columns)\b").captures(sentence);
    let definition = shape.and_then(|found| {
        let (rows, columns) = (found.get(1)?, found.get(2)?);
        found[0].contains([' ', '×']).then_some(())?;
        let before: Vec<&str> = words(&sentence[..rows.start()]).collect();
        let mut near = words(&sentence[columns.end()..]).take(6).chain(before.into_iter().rev().take(4));
        let board =
            near.find(|word| sized(word, signature).is_some_and(|param| param.ty.cell().is_some()))?;
        let (rows, columns) = (rows.as_str(), columns.as_str());
        let lines = vec![format!("{rows} == {board}.length"), format!("{columns} == {board}[i].length")];
        Some((vec![rows, columns], lines))
    });
    definition.into_iter()
}

/// "nums of length n", "a and b, both of size n", or "nums of n integers".
fn lengths<'a>(sentence: &'a str, signature: &Signature) -> impl Iterator<Item = Definition<'a>> {
    let length = regex!(
        r"(?:(\w+),? and )?(\w+),? (?:(?:both|each|also) )?(?:of|with|consisting of|containing) (?:(?:the same |equal )?(?:length|size),? ([a-zA-Z])\b( ?[-+*x] ?\w+\b)?|([a-zA-Z]) (?:\w+ )?(?:integers|numbers|strings|elements))"
    );
    length.captures_iter(sentence).filter_map(|found| {
        sized(&found[2], signature).filter(|_| found.get(4).is_none())?;
        let name = found.get(3).or(found.get(5))?.as_str();
        let lists = [found.get(1), found.get(2)].into_iter().flatten();
        let lists = lists.filter_map(|list| sized(list.as_str(), signature));
        Some((vec![name], lists.map(|list| format!("{name} == {}.length", list.name)).collect()))
    })
}
