//! What the stubs of C++, Java and Rust have in common.

use super::template::ClassTemplate;
use crate::model::NodeKind;

/// The stub of a class. The template's one method, declared as `placeholder`, is repeated for each of
/// `declarations`. `fill_start` rewrites the text before it.
pub fn with_methods(
    template: &ClassTemplate<'_>,
    placeholder: &str,
    declarations: impl Iterator<Item = String>,
    fill_start: impl FnOnce(&str) -> String,
) -> String {
    let methods: String = declarations.map(|line| template.method.replace(placeholder, &line)).collect();
    fill_start(template.start) + &methods + template.end
}

/// A comment that shows the definitions of the nodes, as the sites put above a stub.
pub fn node_comment(definitions: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut comment = String::new();
    for definition in definitions {
        let is_import = |line: &&str| {
            line.is_empty() || ["#include", "import ", "use "].iter().any(|word| line.starts_with(word))
        };
        comment += "// This is already defined:\n";
        for line in definition.as_ref().lines().skip_while(is_import) {
            comment += format!("// {line}").trim_end();
            comment += "\n";
        }
        comment += "\n";
    }
    comment
}

/// The definition of a kind of node, from a template that has one link, called `link`.
/// Each of `parts` is a piece of the template, and is repeated for each of the kind's links.
pub fn with_links(template: &str, parts: &[&str], kind: NodeKind) -> String {
    parts.iter().fold(template.to_owned(), |text, part| {
        text.replace(part, &kind.links().iter().map(|link| part.replace("link", link)).collect::<String>())
    })
}
