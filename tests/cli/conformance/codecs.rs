//! What one method encodes, the other must decode.

use super::language::Language;
use crate::support::Workspace;

in_every_language! {
    a_second_object_decodes_unless_the_problem_says_otherwise,
    the_methods_may_be_free_or_in_another_class,
    the_stub_of_a_codec_fails_when_it_runs,
}

const TREES: &str = "
codec: Codec
methods: ['serialize(root: TreeNode) -> string', 'deserialize(data: string) -> TreeNode']
";

fn a_second_object_decodes_unless_the_problem_says_otherwise(language: Language) {
    // The fixtures encode only the root, and keep a negative one in the object.
    let cases = "[{input: {root: [7]}}, {input: {root: [7, 8]}}, {input: {root: [-7]}}]";
    let workspace = language.with_fixture("structures/codec", TREES, cases);
    workspace.json(&["run"]).exits(1).gives("AC WA WA").says("root.left is null, expected 8");
    workspace.write("cases/p/problem.yaml", format!("{TREES}same_object: true"));
    workspace.json(&["run"]).exits(1).gives("AC WA AC");
}

fn the_methods_may_be_free_or_in_another_class(language: Language) {
    let problem =
        "codec: Codec\nmethods: ['encode(words: string[]) -> string', 'decode(text: string) -> string[]']";
    let cases = "[{input: {words: [a, é]}, expected: [a, é]}, {input: {words: ['a,b']}, expected: ['a,b']}]";
    language
        .with_fixture("structures/codec-without-class", problem, cases)
        .json(&["run"])
        .exits(1)
        .gives("AC WA");
}

fn the_stub_of_a_codec_fails_when_it_runs(language: Language) {
    let workspace = Workspace::with_problem(TREES, "{input: {root: [7]}}");
    workspace.run(&["start", "p", "--lang", language.name]).exits(0);
    workspace.json(&["run"]).exits(1).gives("RE");
    workspace.write(&language.solution(), "").json(&["run"]).exits(1).gives("CE").says("no class");
}
