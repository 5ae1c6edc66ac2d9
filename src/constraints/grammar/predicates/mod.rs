//! Everything that a sentence can claim. Each file is a table of predicates, with their wordings and their rules.
//!
//! Write `[is]` in a wording whose other words can describe an argument in prose, as in "a sorted array".
//! If two wordings match the same words, the earlier one is tried first.

mod answers;
mod boards;
mod calls;
mod comparisons;
mod contents;
mod counts;
mod graphs;
mod nodes;
mod order;
mod remarks;
mod sizes;
mod text;

/// What every table is written with.
mod prelude {
    pub use crate::constraints::check::Check;
    pub use crate::constraints::grammar::amount::{Amount, Degree, whole_number};
    pub use crate::constraints::grammar::claim::Rules::{ForEachSubject, Harmless, Once};
    pub use crate::constraints::grammar::claim::{Operand, Operands, Predicate};
    pub use crate::constraints::grammar::formula::constant;
    pub use crate::constraints::grammar::indices;
    pub use crate::constraints::grammar::meaning::{End, Meaning};
    pub use crate::constraints::grammar::subject::{Parts, Subject};
    pub use crate::constraints::grammar::token::stem;
    pub use crate::constraints::rule::*;
    pub use crate::model::Type;
}

use std::sync::LazyLock;

use super::claim::Predicate;
use super::reader::Reader;
use super::wording::{Part, compile};
pub use boards::LEGEND;
pub use comparisons::{AMOUNT, FORMULA};
pub use contents::ONE_OF;
pub use counts::ONE_PAIR_SUM;
pub use graphs::{DIRECTED_TREE, TREE};
pub use order::{ROTATED, SORTED};
pub use sizes::{LENGTH, RECTANGULAR};
pub use text::{NO_OUTER_SPACES, SINGLE_SPACES};

/// Phrases that several wordings share.
pub const PHRASES: &[(&str, &str)] = &[
    ("$scalar", "integer|number|character|letter|cell|digit"),
    ("$element", "value|element|entry|item"),
    ("$member", "value|element|integer|number|character|letter"),
    ("$row", "row|string|word|pair|point|interval|coordinates|position|list"),
    // A word that only says what sort of thing a name stands for.
    (
        "$kind",
        "array|string|list|matrix|grid|integer|value|element|position|tree|graph|expression|parentheses|parent|\
         input|argument|time|date|word",
    ),
    (
        "$nodes",
        "(input|original|binary|search|singly|doubly|multilevel|linked | n ary)* tree|bst|list|linkedlist|graph",
    ),
    ("$distinct", "[pairwise|all|mutually] distinct|unique|different"),
    (
        "$consists",
        "([only] consists [only|solely|entirely] of [only] | contains|has only|just | only contains|has)",
    ),
    ("$is", "(is | $consists | of)"),
    (
        "$has_no",
        "(has|contains|with no | [does] not has|contains [any] | cannot has|contains [any] | without [any])",
    ),
    ("$disjoint", "([is] [pairwise] disjoint | [is] non overlapping | does not overlap)"),
    ("$edge", "edge|connection|road|relation|prerequisite|dependency|flight|path|link|route|highway"),
    ("$is_graph", "is|represents|forms|describes"),
    ("$none_of", "(X $has_no | no {graphs})"),
    ("$loops", "(self loop|edge | loop)"),
    ("$repeats", "repeated|duplicate|duplicated|multiple|parallel $edge"),
    ("$loops_and_repeats", "($loops or|and|nor|, [no] $repeats | $repeats or|and|nor|, [no] $loops)"),
    ("$in_graph", "(in|of|among X | {graphs})"),
    ("$in_text", "(in|of X | {strings})"),
    ("$in_list", "(in|of X | {sequence})"),
    ("$occurs", "appears|occurs|exists"),
    ("$every_value", "each|every|all [of] $member"),
    ("$at_most", "(at most {times} | [either] {times} or {times})"),
    ("$except", "([,] except [for] | , only) [exactly|precisely] {number} [$member] [,] [which|that]"),
    ("$others_differ", "[,] and [all] others is $distinct"),
    (
        "$counted",
        "({value} [cell|square|character] | {legend} [cell|square|position] | \
         cell|square|element (with|of|contains|holds | equal to | marked [with|as] | that is|contains) [value] ({value} | {legend}))",
    ),
    ("$single_spaces", "is separated by [exactly] [one|single] [single] space"),
    ("$moment", "date|time|timestamp|string"),
    ("$sorted_lines", "(of|in X | {board}) is sorted [in {direction} [order]] [from top to bottom]"),
    ("$before", "comes|stands|appears|is [placed|positioned] (before | to left of | in front of)"),
    ("$every_node", "each|every|all node (in|of X | {nodes})"),
    ("$search_tree", "[is] [valid] (binary search tree | bst)"),
    (
        "$freedom",
        "(duplicate|repeated|multiple|parallel [$member | $edge] | [self] loop|cycle | self edge | negative [$member] | leading zero)",
    ),
    (
        "$answer",
        "([final|correct] answer|result|output ['[' i ']' | string|array|list] | this sum|number|value|product)",
    ),
    ("$fits", "(fits in|into|inside|within|on [range of] | [is] in|within range of) [signed]"),
    ("$bits", "bit [signed] [integer|int]"),
    ("$cell", "[valid] cell|position|square|coordinates|index|location"),
    // The words that sentences about calls are padded with, and the methods that they name.
    (
        "$about_calls",
        "({method} | call|called|calling|function|method|operation|query|made|make|argument|passed|to|for|of|in|on|at|with|and|or|\
         all|each|every|any|both|there|is|when|whenever|before|total|test|case|system|,|:)*",
    ),
    ("$about_arguments", "($about_calls ({argument} | id|value))* $about_calls"),
    (
        "$limit_on_calls",
        "($about_calls {amount} [total|function|method] call|operation|query | \
         $about_calls [number of] call|called|operation|query $about_calls {amount} [time]) \
         [considering] $about_calls [altogether|overall|combined]",
    ),
    ("$container", "(data structure | stack|queue|deque|heap|set|list|trie|cache|stream|collection|map)"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Formulas,
    Values,
    /// These come before `Values`, so that `the graph is connected` is about the nodes, if there are any.
    Nodes,
    Calls,
    /// What describes no argument, and so is not looked for in the middle of a sentence.
    Statements,
}

pub type Wording = (&'static Predicate, Vec<Part>);
type Wordings = Vec<Wording>;

impl Table {
    /// The tables that a problem's lines may use, formulas apart.
    pub fn of_words(reader: &Reader) -> &'static [Table] {
        match reader.class {
            Some(_) => &[Table::Calls, Table::Nodes, Table::Values, Table::Statements],
            None => &[Table::Nodes, Table::Values, Table::Statements],
        }
    }

    pub fn wordings(self) -> &'static Wordings {
        static FORMULAS: LazyLock<Wordings> = LazyLock::new(|| compiled(&[comparisons::FORMULAS]));
        static NODES: LazyLock<Wordings> = LazyLock::new(|| compiled(&[nodes::PREDICATES]));
        static CALLS: LazyLock<Wordings> = LazyLock::new(|| compiled(&[calls::PREDICATES]));
        static STATEMENTS: LazyLock<Wordings> =
            LazyLock::new(|| compiled(&[answers::PREDICATES, remarks::PREDICATES]));
        static VALUES: LazyLock<Wordings> = LazyLock::new(|| {
            compiled(&[
                graphs::PREDICATES,
                order::PREDICATES,
                sizes::PREDICATES,
                comparisons::PREDICATES,
                contents::PREDICATES,
                counts::PREDICATES,
                text::PREDICATES,
                boards::PREDICATES,
            ])
        });
        match self {
            Table::Formulas => &FORMULAS,
            Table::Values => &VALUES,
            Table::Nodes => &NODES,
            Table::Calls => &CALLS,
            Table::Statements => &STATEMENTS,
        }
    }
}

fn compiled(tables: &[&'static [Predicate]]) -> Wordings {
    let predicates = tables.iter().copied().flatten();
    predicates
        .flat_map(|predicate| predicate.wordings.iter().map(move |text| (predicate, compile(text))))
        .collect()
}
