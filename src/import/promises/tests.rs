//! The lines and keys that descriptions lead to.

use super::apply;
use crate::constraints::tests::fixture::Fixture;
use crate::import::wording::{self, Prose};
use crate::model::{AnswerForm, Case, Order, Problem, Signature};

fn prose(description: &str) -> Prose<'_> {
    Prose { description, constraints: &[], explanations: &[], after_outputs: &[] }
}

/// The lines after reading a description. `stated` and the result are separated by `; `.
fn lines(params: &str, description: &str, stated: &str, example: &str) -> String {
    let fixture = Fixture::new(params, "");
    let cases = [Case::new(fixture.input(example), None)];
    let mut lines: Vec<String> = stated.split_terminator("; ").map(str::to_owned).collect();
    apply(
        &prose(description),
        &cases,
        &mut Problem::new("p", fixture.signature),
        &mut lines,
        &mut Vec::new(),
    );
    lines.join("; ")
}

/// Each row is: arguments `#` description `#` stated lines `#` an example `#` all the lines afterwards.
fn assert_lines(table: &str) {
    for row in table.lines() {
        let [params, description, stated, example, expected] =
            row.split('#').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        assert_eq!(lines(params, &description.replace("\\n", "\n"), stated, example), expected, "{row}");
    }
}

fn problem(returns: &str, description: &str) -> Problem {
    let signature: Signature = format!("f(nums: int[]) -> {returns}").parse().unwrap();
    let mut problem = Problem::new("p", signature);
    apply(&prose(description), &[], &mut problem, &mut Vec::new(), &mut Vec::new());
    problem
}

#[test]
fn words_about_a_given_list_become_lines() {
    assert_lines(
        "marks: int[] # The marks are distinct integers, already sorted in ascending order. Return the gap. # # [1, 4] # All the elements of marks are distinct; marks is sorted in non-decreasing order
         xs: int[] # You are given an array of the numbers [1, 2, ..., 9] without any duplicates. # # [2, 1] # All the elements of xs are distinct
         xs: int[], ys: int[] # You are given a strictly increasing array xs and an array ys. # # [1, 2], [1, 2] # xs is sorted in strictly increasing order
         xs: int[], ys: int[] # Given two sorted arrays xs and ys, return their median. # # [1], [2] # xs is sorted in non-decreasing order; ys is sorted in non-decreasing order
         xs: int[] # A sorted list was rotated at some pivot. Given the sorted array xs, find its start. # # [2, 1] # xs is sorted and rotated
         a: int[], b: int[] # Return the gap.\\n- a: A sorted array.\\n- Result: A sorted array like b. # # [1], [1] # a is sorted in non-decreasing order
         k: int # It is guaranteed that the answer is less than 253. # # 1 # It is guaranteed that the answer is less than 2^53
         p: int[] # You are given a permutation p. # # [2, 1] # p is a permutation of 1 to p.length
         xs: int[], ys: int[] # Given arrays xs and ys, where xs is a subset of ys, return a count. # # [1], [2, 1] # xs is a subset of ys
         s: string # Given a balanced parentheses string s, return its depth. # # '()' # s is a balanced parentheses string
         s: string # Given a roman numeral, convert it to a number. # # 'IV' # s is a valid Roman numeral
         v: int[][] # You are given non-overlapping intervals v sorted by their start. # # [[1, 2], [4, 5]] # The intervals in v are disjoint and sorted
         xs: int[] # Given an array xs, every element appears twice except for one which appears once. # # [1, 1, 2] # every element appears twice except for one which appears once
         g: int[][] # You are given a matrix g with these properties:\\n\\n Each row is sorted.\\n\\nReturn its rank. # # [[1, 2]] # Each row is sorted
         moves: string[] # Each move is either \"UP\" or \"DOWN\". Return the floor. # # ['UP'] # moves[i] is one of \"UP\", \"DOWN\"
         xs: int[], t: int # Given xs and t, return two numbers that add up to t. You may assume that there is exactly one solution. # # [1, 2], 3 # Exactly one pair of elements of xs adds up to t",
    );
}

#[test]
fn words_about_the_task_or_against_the_examples_do_not() {
    assert_lines(
        "xs: int[] # Given an array xs, return it sorted in ascending order. # # [1, 2] #
         xs: int[] # Given an array xs, not necessarily sorted, return its size. # # [1, 2] #
         xs: int[] # An array is good if:\\n\\n xs is sorted.\\n\\nGiven xs, tell whether it is good. # # [1, 2] #
         xs: int[] # You are given xs, where xs[i] is the number of distinct birds seen. # # [1, 2] #
         xs: int[] # The xs are sorted into boxes by a robot. # # [2, 1] #
         xs: int[] # Given a sorted array xs, return its size. # xs is sorted in ascending order # [1, 2] # xs is sorted in ascending order
         xs: int[] # Return a choice such that:\\n All the chosen values are distinct. # # [1] #
         xs: int[] # You may assume that both players play optimally. # # [1] #",
    );
}

#[test]
fn increasing_is_strict_unless_an_example_repeats_a_value() {
    assert_lines(
        "xs: int[] # Return its size. # xs is sorted in increasing order # [1, 2] # xs is sorted in strictly increasing order
         xs: int[] # Return its size. # xs is sorted in increasing order # [1, 1] # xs is sorted in increasing order",
    );
}

#[test]
fn only_a_deep_copy_must_be_made_of_new_nodes() {
    assert!(problem("NaryNode", "Return a deep copy of the tree.").deep_copy);
    assert!(!problem("NaryNode", "Return the root of the tree.").deep_copy);
}

#[test]
fn words_about_a_graph_become_lines() {
    assert_lines(
        "n: int, edges: int[][] # There is a tree with n nodes numbered from 1 to n. # # 2, [[1, 2]] # 1 <= edges[i][0], edges[i][1] <= n; edges is a tree
         n: int, roads: int[][] # There is a connected undirected graph with at most one road between two towns. # 0 <= roads[i][j] < n # 2, [[0, 1]] # 0 <= roads[i][j] < n; roads is an undirected graph; roads is connected; There are no repeated edges
         n: int, edges: int[][] # The tasks form a DAG. # 0 <= edges[i][j] < n # 3, [[0, 1]] # 0 <= edges[i][j] < n; edges is a directed acyclic graph
         parent: int[] # You are given a tree as an array parent. # # [-1, 0] # parent represents a tree",
    );
}

#[test]
fn names_from_the_prose_are_defined() {
    assert_lines(
        "e: int[][] # You are given e, where e[i] = [ai, bi]. # 0 <= ai < bi # [[0, 1]] # e[i] = [ai, bi]; 0 <= ai < bi
         v: int[][] # Here v[i] = [starti, endi]. # endi < starti+1 # [[0, 1]] # v[i] = [starti, endi]; v[i][1] < v[i + 1][0]
         xs: int[], ys: int[] # You are given xs and ys of lengths n and m respectively. # 1 <= n, m <= 5 # [0], [0] # n == xs.length; m == ys.length; 1 <= n, m <= 5
         xs: int[], ys: int[] # You are given xs and ys, both of length n. # # [0], [0] # n == xs.length == ys.length
         matrix: int[][] # Return its size. # 1 <= mat.length <= 5 # [[0]] # 1 <= matrix.length <= 5",
    );
}

#[test]
fn a_promise_that_fits_no_line_is_kept_in_its_own_words() {
    assert_lines(
        "xs: int[] # Return the winner. It is guaranteed that nobody ties. # # [1] # It is guaranteed that nobody ties
         xs: int[] # Return the quotient.\\n\\nNote that:\\n There will not be any division by zero. # # [1] # There will not be any division by zero
         s: string # Given a valid expression s, return its value. # # '1' # Given a valid expression s
         xs: int[] # Given a sorted array xs, return its size. # # [1, 3, 2] # Given a sorted array xs
         s: string # Fill the gaps. # s is in the format hh:mm # '1?:00' # Except in example 1, s is in the format hh:mm",
    );
}

#[test]
fn any_order_picks_its_depth() {
    for (description, order) in [
        ("Return the permutations in any order.", Order::Any),
        ("Return all the triplets that sum to 0. You may return the answer in any order.", Order::AnyDeep),
        ("Find all unique combinations that sum to 9.", Order::AnyDeep),
        ("Return all unique combinations, sorted by size.", Order::Exact),
        ("Return all possibilities to cut the rope.", Order::Any),
        ("Return all the painted rows in the grid.", Order::Any),
        ("Return the rows.", Order::Exact),
    ] {
        assert_eq!(problem("int[][]", description).comparison.order, order, "{description}");
    }
}

#[test]
fn several_answers_are_recorded_with_their_sentence() {
    let several = |description| problem("int", description).several_answers;
    assert_eq!(
        several("Find a peak. If there are two, return any of them.").unwrap(),
        "If there are two, return any of them"
    );
    let text = |description| problem("string", description).several_answers;
    assert!(text("Rearrange the letters so that no two vowels touch.").is_some());
    assert_eq!(text("Rearrange the letters so that the word is the smallest."), None);
    assert_eq!(several("Delete any of them. Return the sum."), None);
}

#[test]
fn a_free_order_does_not_hide_other_answers() {
    assert!(problem("string", "Return the rare letters, in any order.").several_answers.is_some());
    for (explanation, has_several) in
        [("[2,1], [1,2] are also accepted.", false), ("[1,4], [2,3] are also accepted.", true)]
    {
        let mut problem = Problem::new("p", "f(n: int) -> int[]".parse::<Signature>().unwrap());
        let prose = Prose { explanations: &[explanation], ..prose("Return the parts in any order.") };
        apply(&prose, &[], &mut problem, &mut Vec::new(), &mut Vec::new());
        assert_eq!(problem.several_answers.is_some(), has_several, "{explanation}");
    }
}

#[test]
fn the_form_of_the_answer_follows_the_prose() {
    let signature: Signature = "f(nums: int[]) -> int".parse().unwrap();
    let form = |prose: Prose<'_>, no_width| wording::answer(&prose, &signature, no_width, &mut Vec::new());
    assert_eq!(form(prose("Return the sum."), true), AnswerForm::Wide);
    assert_eq!(form(prose("Return the sum."), false), AnswerForm::Returned);
    assert_eq!(form(prose("The answer fits in a 32-bit integer."), true), AnswerForm::Returned);
    let explanations = &["The first 2 elements of nums should be [4,5]."];
    assert_eq!(form(Prose { explanations, ..prose("Keep them in place.") }, true), AnswerForm::PrefixOf(0));
    assert_eq!(form(Prose { after_outputs: &["nums = [4,_]"], ..prose("") }, true), AnswerForm::PrefixOf(0));
}
