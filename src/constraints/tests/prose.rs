//! The lines that descriptions lead to.

use super::fixture::Fixture;
use crate::constraints::{Status, prose};
use crate::model::nodes::tests::{input, problem};

/// The lines after reading a description. `stated` and the result are separated by `; `.
fn lines(params: &str, description: &str, stated: &str, example: &str) -> String {
    let fixture = Fixture::new(params, "");
    let stated: Vec<String> = stated.split_terminator("; ").map(str::to_owned).collect();
    prose::read(description, &stated, &[&fixture.input(example)], &fixture.signature.into()).lines.join("; ")
}

/// Each row is: arguments `#` description `#` stated lines `#` an example `#` all the lines afterwards.
fn assert_lines(table: &str) {
    let mut differences = String::new();
    for row in table.lines() {
        let [params, description, stated, example, expected] =
            row.split('#').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let actual = lines(params, &description.replace("\\n", "\n"), stated, example);
        if actual != expected {
            differences += &format!("{}\n    gives: {actual}\n", row.trim());
        }
    }
    assert!(differences.is_empty(), "{differences}");
}

#[test]
fn words_about_a_given_list_become_lines() {
    assert_lines(
        "marks: int[] # The marks are distinct integers, already sorted in ascending order. Return the gap. # # [1, 4] # The marks are distinct integers, already sorted in ascending order
         xs: int[] # You are given an array of the numbers [1, 2, ..., 9] without any duplicates. # # [2, 1] # xs has no duplicates
         xs: int[], ys: int[] # You are given a strictly increasing array xs and an array ys. # # [1, 2], [1, 2] # xs is sorted in strictly increasing order
         xs: int[], ys: int[] # Given two sorted arrays xs and ys, return their median. # # [1], [2] # xs and ys are sorted
         xs: int[] # A sorted list was rotated at some pivot. Given the sorted array xs, find its start. # # [2, 1] # xs is sorted and rotated
         a: int[], b: int[] # Return the gap.\\n- a: A sorted array.\\n- Result: A sorted array like b. # # [1], [1] # a is sorted
         p: int[] # You are given a permutation p. # # [2, 1] # p is a permutation that starts at 1
         xs: int[], ys: int[] # Given arrays xs and ys, where xs is a subset of ys, return a count. # # [1], [2, 1] # xs is a subset of ys
         s: string # Given a balanced parentheses string s, return its depth. # # '()' # s is a balanced parentheses string
         s: string # Given a positive integer s written as a string, halve it. # # '10' # s represents a positive integer
         s: string # Count the words. # The words in s are separated by a single space # 'a b' # The words in s are separated by a single space; s has no leading or trailing spaces
         points: int[][] # Return the area. # # [[1, 2], [3, 4], [0, 0]] # points[i] has length 2
         xs: int[] # You are given an array xs. The array contains an odd number of elements. # # [1, 3, 5] # The array contains an odd number of elements
         xs: int[] # You are given an array xs. The array contains an odd number of peaks. # # [1, 3, 1] # The array contains an odd number of peaks
         xs: int[], cap: int # You are given loads xs. A trip takes two, whose total weight is at most cap. # # [1, 3], 4 #
         s: string # Given a roman numeral, convert it to a number. # # 'IV' # s is a valid Roman numeral
         v: int[][] # You are given non-overlapping intervals v sorted by their start. # # [[1, 2], [4, 5]] # v has no overlapping intervals; v is sorted by start
         xs: int[] # Given an array xs, every element appears twice except for one which appears once. # # [1, 1, 2] # each element of xs appears twice except for one which appears once
         g: int[][] # You are given a matrix g with these properties:\\n\\n Each row is sorted.\\n\\nReturn its rank. # # [[1, 2]] # Each row is sorted
         moves: string[] # Each move is either \"UP\" or \"DOWN\". Return the floor. # # ['UP'] # Each move is either \"UP\" or \"DOWN\"
         grid: int[][] # A cell holds a thief if grid[r][c] = 1. # There is at least one thief in the grid # [[1]] # There is at least one thief in the grid; thief is marked in grid by 1
         xs: int[], t: int # Given xs and t, return two numbers that add up to t. You may assume that there is exactly one solution. # # [1, 2], 3 # exactly one pair of elements of xs adds up to t",
    );
}

#[test]
fn words_about_the_task_or_against_the_examples_do_not() {
    assert_lines(
        "xs: int[] # Given an array xs, return it sorted in ascending order. # # [1, 2] #
         xs: int[] # Given an array xs, not necessarily sorted, return its size. # # [1, 2] #
         xs: int[] # An array is good if:\\n\\n xs is sorted.\\n\\nGiven xs, tell whether it is good. # # [1, 2] #
         xs: int[] # You are given xs, where xs[i] is the number of distinct birds seen. # # [1, 2] #
         xs: int[] # Given a sorted array xs, return its size. # xs is sorted in ascending order # [1, 2] # xs is sorted in ascending order
         xs: int[] # Return a choice such that:\\n All the chosen values are distinct. # # [1] #
         xs: int[] # You may assume that both players play optimally. # # [1] #",
    );
}

#[test]
fn increasing_is_strict_unless_an_example_repeats_a_value() {
    assert_lines(
        "xs: int[] # Return its size. # xs is sorted in increasing order # [1, 2] # xs is sorted in increasing order; xs is sorted in strictly increasing order
         xs: int[] # Return its size. # xs is sorted in increasing order # [1, 1] # xs is sorted in increasing order",
    );
}

#[test]
fn words_about_a_graph_become_lines() {
    assert_lines(
        "n: int, edges: int[][] # There is a tree with n nodes numbered from 1 to n. # # 2, [[1, 2]] # the nodes of edges are numbered from 1 to n; edges is a tree
         n: int, roads: int[][] # There is a connected undirected graph with at most one road between two towns. # 0 <= roads[i][j] < n # 2, [[0, 1]] # 0 <= roads[i][j] < n; roads is a connected undirected graph; roads has no repeated edges
         n: int, edges: int[][] # The tasks form a DAG. # 0 <= edges[i][j] < n # 3, [[0, 1]] # 0 <= edges[i][j] < n; edges is a directed acyclic graph
         parent: int[] # You are given a tree as an array parent. # # [-1, 0] # parent is a tree",
    );
}

#[test]
fn names_from_the_prose_are_defined() {
    assert_lines(
        "e: int[][] # You are given e, where e[i] = [ai, bi]. # 0 <= ai < bi # [[0, 1]] # 0 <= ai < bi; e[i] = [ai, bi]
         v: int[][] # Here v[i] = [starti, endi]. # endi < starti+1 # [[0, 1]] # endi < starti+1; v[i] = [starti, endi]
         xs: int[], ys: int[] # You are given xs and ys of lengths n and m respectively. # 1 <= n, m <= 5 # [0], [0] # 1 <= n, m <= 5; xs and ys have lengths n and m respectively
         xs: int[], ys: int[] # You are given xs and ys, both of length n. # # [0], [0] # xs and ys have length n",
    );
}

#[test]
fn a_promise_that_fits_no_line_is_kept_in_its_own_words() {
    assert_lines(
        "xs: int[] # Return the winner. It is guaranteed that nobody ties. # # [1] # It is guaranteed that nobody ties
         xs: int[] # Return the quotient.\\n\\nNote that:\\n There will not be any division by zero. # # [1] # There will not be any division by zero
         k: int # Return the k-th way. The tests were generated to have one. # # 1 # The tests were generated to have one
         s: string # Given a valid expression s, return its value. # # '1' # Given a valid expression s
         xs: int[] # Given a sorted array xs, return its size. # # [1, 3, 2] # Given a sorted array xs
         xs: int[], ys: int[] # You are given xs and ys, sorted. # # [1, 0], [2] # ys is sorted; You are given xs and ys, sorted
         s: string # Fill the gaps. # s is in the format hh:mm # '1?:00' # Except in example 1, s is in the format hh:mm",
    );
}

#[test]
fn every_sentence_is_accounted_for() {
    let description =
        "You are given a sorted array marks. A mark is a grade. No two marks differ by one. Return the gap.";
    let account =
        prose::read(description, &[], &[&input("[[1,5]]")], &problem("f(marks: int[]) -> int").interface);
    let statuses: Vec<_> = account.sentences.iter().map(|sentence| &sentence.status).collect();
    assert!(matches!(
        statuses[..],
        [Status::Enforced, Status::Harmless, Status::NotUnderstood(_), Status::Harmless]
    ));
    assert_eq!(account.lines, ["marks is sorted", "No two marks differ by one"]);
}

#[test]
fn a_class_gets_promises_from_its_prose() {
    let description = "Shelf(int[] sizes) Initializes the shelf with a sorted array sizes.\n\
                       void add(int id) Adds a book. It is guaranteed that id is unique.";
    let class = problem("Shelf(sizes: int[]); add(id: int); lend(id: int) -> int").interface;
    let lines =
        prose::read(description, &[], &[&input(r#"[[1,2],[["add",1],["lend",1],["lend",1]]]"#)], &class)
            .lines;
    assert_eq!(lines, ["sizes is sorted", "id is distinct in calls to add"]);
}
