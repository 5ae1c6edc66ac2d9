//! Nodes with `next`, `parent`, `prev` or `child` links, and two lists that share their last nodes.

use super::language::{Language, assert_each_holds};

in_every_language! {
    the_levels_of_a_tree_follow_its_next_links,
    a_wrong_link_back_is_named,
    a_hidden_tree_is_reached_through_its_nodes,
    a_multilevel_list_is_changed,
    a_circular_list_comes_back_from_any_node,
    two_lists_share_their_tail,
    a_plain_tree_or_list_may_be_called_node,
}

fn the_levels_of_a_tree_follow_its_next_links(language: Language) {
    let cases = "
        - {input: {root: [1, 2, 3]}, expected: [[1], [2, 3]]}
        - {input: {root: [1, 2, 3, 4, 5]}, expected: [[1], [2, 3], [4, 5]]}";
    let problem = "signature: 'linkChildren(root: NextTreeNode) -> NextTreeNode'";
    let workspace = language.with_fixture("structures/next", problem, cases);
    workspace.json(&["run"]).exits(1).gives("AC WA").says("following `next` gives [4], expected [4, 5]");
    workspace.run(&["run"]).says("1 # 2 3 # 4");
}

fn a_wrong_link_back_is_named(language: Language) {
    // An inner node is not a right answer as it stands, because it still links back.
    for (ty, first, second, message) in [
        ("ParentTreeNode", 4, 5, "`parent` of the node with value 5 is the node with value 4, expected null"),
        ("DoublyListNode", 0, 1, "`prev` of the node with value 5 is the node with value 4, expected null"),
    ] {
        let problem = format!("signature: 'part(x: {ty}, p: node of x) -> {ty}'\nkeep_input: true");
        let cases = format!(
            "[{{input: {{x: [4, 5], p: {first}}}, expected: [4, 5]}}, {{input: {{x: [4, 5], p: {second}}}, expected: [5]}}]"
        );
        language.returning(&problem, &cases, "p").json(&["run"]).exits(1).gives("AC WA").says(message);
    }
}

fn a_hidden_tree_is_reached_through_its_nodes(language: Language) {
    let problem = "signature: 'second(x: hidden ParentTreeNode, p: node of x, q: node of x) -> node of x'";
    let cases =
        "[{input: {x: [4, 5, 6], p: 5, q: 6}, expected: 6}, {input: {x: [4, 5], p: 5, q: 4}, expected: 5}]";
    let run = language.returning(problem, cases, "q").json(&["run"]);
    run.exits(1).gives("AC WA").says("returned the node with value 4, expected the node with value 5");
}

fn a_multilevel_list_is_changed(language: Language) {
    let cases = "
        - {input: {head: [1, 2, null, 3], linkBack: true}, expected: [3, 1, 2]}
        - {input: {head: [1, 2, null, 3], linkBack: false}, expected: [3, 1, 2]}";
    let problem = "signature: 'pushFront(head: MultilevelNode, linkBack: bool) -> MultilevelNode'";
    let workspace = language.with_fixture("structures/multilevel", problem, cases);
    let run = workspace.json(&["run"]).exits(1).gives("AC WA");
    assert_each_holds(
        &run,
        "message",
        &["", "`prev` of the node with value 1 is null, expected the node with value 3"],
    );
    workspace.run(&["run"]).says("1 → (child: 3) → 2");
}

fn a_circular_list_comes_back_from_any_node(language: Language) {
    let problem = "signature: 'turn(x: CircularNode, p: node of x) -> CircularNode'";
    let cases =
        "[{input: {x: [4, 5, 6], p: 2}, expected: [6, 4, 5]}, {input: {x: [4], p: 0}, expected: [4]}]";
    language.returning(problem, cases, "p").json(&["run"]).exits(0).gives("AC AC");
}

fn two_lists_share_their_tail(language: Language) {
    let problem =
        "signature: 'meet(a: ListNode, b: ListNode, n: tail of a and b) -> node of a'\nkeep_input: true";
    let cases = "
        - {input: {a: [4, 5, 6], b: [5, 6], n: 2}, expected: 1}
        - {input: {a: [4, 5, 6], b: [5, 6], n: 1}, expected: 2}
        - {input: {a: [4], b: [], n: 0}, expected: null}";
    let workspace = language.returning(problem, cases, "b");
    workspace.json(&["run"]).exits(1).gives("AC WA AC").says("not one of the nodes of `a`");
    workspace.run(&["run"]).says("5 → 6 (shared from index 1)");
}

fn a_plain_tree_or_list_may_be_called_node(language: Language) {
    for (ty, key, part) in [("PlainTreeNode", 5, "[5]"), ("PlainListNode", 1, "[5, 6]")] {
        let problem = format!("signature: 'part(x: {ty}, p: node of x) -> {ty}'");
        let cases = format!("{{input: {{x: [4, 5, 6], p: {key}}}, expected: {part}}}");
        language.returning(&problem, &cases, "p").json(&["run"]).exits(0).gives("AC");
    }
}
