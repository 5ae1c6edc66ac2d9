//! The layouts of HackerRank, FastPrep's own site and CodeSignal, and pages in Markdown or HTML.

use std::time::Duration;

use super::{draft, examples, interface};
use crate::constraints::Constraints;
use crate::import::Missing;
use crate::lang;
use crate::model::{Difficulty, Order, Site, StubForm, Value};

pub const HACKERRANK: &str = include_str!("../fixtures/hackerrank.txt");
pub const HTML_IN_MARKDOWN: &str = include_str!("../fixtures/html-in-markdown.md");

#[test]
fn reads_a_hackerrank_page_with_a_table_and_with_plain_input() {
    let draft = draft(HACKERRANK, None).unwrap();
    assert_eq!(interface(&draft), "loadFerry(plates: string[], seats: int[][], prefix: string) -> long[]");
    assert_eq!(
        examples(&draft),
        [r#"[["ka", "lo"], [[1, 2], [3, 4]], "k"] -> [1, 0]"#, r#"[["12"], [[5, 6]], "1 a"] -> [7]"#]
    );
    assert_eq!(
        draft.constraints,
        [
            "n == plates.length",
            "m == seats.length",
            "seats[i].length == 2",
            "1 <= n, m <= 20000",
            "1 <= |plates[i]|, |prefix| <= 10^2",
            "0 <= seats[i][j] <= 10^9",
        ]
    );
    assert_eq!((draft.problem.name.as_str(), draft.problem.form), ("load-ferry", StubForm::Function));
}

#[test]
fn reads_a_hackerrank_page_whose_lines_were_joined() {
    let page = "Is a dry?\nFunction Description\nComplete the function isDry in the editor. \
        isDry has the following parameters: int a[n]: the rain int k: the limit Returns bool: whether it is\n\
        Constraints1 ≤ n ≤ 104-106 ≤ a[i] ≤ 1061 ≤ k ≤ 50\nSample Case 0\nSample Input For Custom Testing\n\
        STDIN FUNCTION----- --------2 → n = 2-4 → a = [-4, 8]83 → k = 3\nSample Output 1 \nExplanation It is.";
    let draft = draft(page, None).unwrap();
    assert_eq!(examples(&draft), ["[[-4, 8], 3] -> true"]);
    assert_eq!(
        draft.constraints,
        ["n == a.length", "1 <= n <= 10^4", "-10^6 <= a[i] <= 10^6", "1 <= k <= 50"]
    );
}

#[test]
fn samples_are_read_under_other_headings_and_with_several_tests_in_one() {
    let head = "Add.\nComplete the function add in the editor with the following parameters:\n\
        int k: a number\nint a[n]: more\nReturns\nint: the sum\n";
    for samples in [
        "Example 1\nInput:\n1\n1\n2\nOutput:\n3\nExample 2\nInput:\n0\n2\n4\n5\nOutput:\n9",
        "Sample Input\n1\n1\n2\nSample Output 0\n3\nSample Input 1\n0\n2\n4 5\nSample Output: 9",
        "STDIN  Function\n2   t = 2\n1   k = 1\n1   a[] size n = 1\n2   a = [2]\n0   k = 0\n4 5   a = [4, 5]\nSample Output\n3\n9",
        "Example 1\nInput: k = 1\nInput: a = [2]\nOutput: 3\nExample 2\n**Input: ** k = 0, a = [4, 5]\n**Output:** 9",
    ] {
        let draft = draft(&format!("{head}{samples}"), None).unwrap();
        assert_eq!(examples(&draft), ["[1, [2]] -> 3", "[0, [4, 5]] -> 9"], "{samples}");
    }
}

#[test]
fn a_sample_is_read_in_the_order_of_the_input_format() {
    let head = "Add.\nComplete the function add in the editor with the following parameters:\n\
        int loads[n]: some numbers\nint k: one more\nReturns\nint: the sum\n";
    let read = |format: &str, input: &str| {
        let page = format!("{head}Input Format\n{format}\nSample Input\n{input}\nSample Output\n9\n");
        examples(&draft(&page, None).unwrap())
    };
    for (format, input) in [
        ("The first line has n and k. The second has n integers, the loads.", "2 2\n3 4"),
        ("The first line has n, the number of loads, and k. The second has loads[i].", "2 2\n3 4"),
        ("The first line has k. The next has n. Each of n lines has loads[i].", "2\n2\n3\n4"),
        ("The first line has n, the size of loads. Then come loads[i], and then k.", "2\n3\n4\n2"),
    ] {
        assert_eq!(read(format, input), ["[[3, 4], 2] -> 9"], "{format}");
    }
    assert!(read("The first line has two numbers.", "2 2\n3 4").is_empty());
}

#[test]
fn an_example_in_prose_is_used_only_if_it_names_one_answer() {
    let without_samples = HACKERRANK.split("Input Format").next().unwrap();
    assert_eq!(examples(&draft(without_samples, None).unwrap()), [r#"[["ab", "ba"], [[1, 2]], "a"] -> [1]"#]);

    let unclear = draft(&without_samples.replace("is [1].", "is [1]. Else return [0]."), None).unwrap();
    assert_eq!(unclear.missing, [Missing::Examples]);
    assert!(unclear.constraints.contains(&"1 <= n, m <= 20000".to_owned()));
}

#[test]
fn reads_fastpreps_own_site() {
    let page = "FastPrepFastPrep\nProblem Brief\n\nQuiet Hours\n\nINTERNOA\n\nCount the zeros in load.\n\n  1Example 1\n\
        Input\nn = 2, load = [0, 5]\nOutput\n1\n  2Example 2\nInput\nn = 1, load = [3]\nOutput\n0\n\nConstraints\n\n\
        • 1 <= n <= 50\n• public long quietHours(int n, int[] load) {\n// write your code here\n}\nInput\nn\n2\n";
    let draft = draft(page, None).unwrap();
    assert_eq!(interface(&draft), "quietHours(n: int, load: int[]) -> long");
    assert_eq!(examples(&draft), ["[2, [0, 5]] -> 1", "[1, [3]] -> 0"]);
    assert_eq!(draft.constraints, ["1 <= n <= 50", "load has length n"]);
    assert!(draft.statement.starts_with("# Quiet Hours\n\nCount the zeros in load.\n\n## Example 1"));
}

#[test]
fn reads_codesignal_as_markdown_with_its_name_and_limits() {
    let page = "Keep the first  `k`.\n\n**Example**\n\n-   For  `l = [4, 5]`and  `k = 1`, the output should be  \n    \
        `keep(l, k) = [4]`.\n\nInput/Output\n\n-   **[execution time limit] 0.5 seconds (cpp)**\n\n\
        -   **[memory limit] 1 GB**\n\n-   **[input] linkedlist.integer l**\n\n-   **[input] integer k**\n\n    \
        _Guaranteed constraints:_  \n    `0 ≤ k ≤ 103`.\n\n-   **[output] linkedlist.integer**\n";
    let quick = draft(page, None).unwrap();
    assert_eq!(interface(&quick), "keep(l: ListNode, k: int) -> ListNode");
    assert_eq!(examples(&quick), ["[[4, 5], 1] -> [4]"]);
    assert_eq!(quick.constraints, ["0 <= k <= 10^3"]);
    let limits = quick.problem.limits;
    assert_eq!((limits.time, limits.scale_time, limits.memory), (Duration::from_millis(500), true, 1 << 30));

    let first_half = draft(page.split("Input/Output").next().unwrap(), None).unwrap();
    assert_eq!(interface(&first_half), "keep(l: int[], k: int) -> int[]");

    let slow = draft(&page.replace("0.5 seconds (cpp)", "4 seconds (py3)"), None).unwrap().problem.limits;
    assert_eq!((slow.time, slow.scale_time), (Duration::from_secs(4), false));
}

#[test]
fn reads_codesignal_queries_that_stand_beside_their_explanations() {
    let page = "ON <lamp> lights it. Examples Queries Explanations queries = [ [\"ON\", \"a\"] ] returns \"1\"; \
        the output should be [\"1\"]. Input/Output [input] array.array.string queries [output] array.string";
    let draft = draft(page, None).unwrap();
    assert_eq!(examples(&draft), [r#"[[["ON", "a"]]] -> ["1"]"#]);
    assert!(draft.statement.starts_with("ON <lamp> lights it.\n"), "{}", draft.statement);
}

#[test]
fn reads_html_in_markdown_and_leaves_out_its_solutions() {
    let draft = draft(HTML_IN_MARKDOWN, None).unwrap();
    assert_eq!(interface(&draft), "solution(root: TreeNode, tag: string) -> int");
    assert_eq!(examples(&draft), [r#"[[1, null, 2], "a*b*c"] -> 2"#]);
    assert_eq!(draft.constraints, ["1 <= tag.length <= 105", "-2^31 <= Node.val < 2^31"]);
    assert_eq!(
        (draft.problem.difficulty, &draft.problem.topics[0]),
        (Some(Difficulty::Hard), &"hash-table".to_owned())
    );
    assert!(
        draft.statement.starts_with("# Tallest Stem\n\nGiven the root")
            && !draft.statement.contains("secret")
    );
}

#[test]
fn a_solution_below_a_plain_page_is_left_out() {
    for page in ["Add them. Be quick.\n", "Add them.\nInput: a = [1]\nOutput: 1\n"] {
        for solution in ["Solution\nUse the secret.", "def f(a):\n    return secret"] {
            let draft = draft(&format!("{page}{solution}"), Some("f(a: int[]) -> int")).unwrap();
            assert!(
                draft.statement.contains("Add them") && !draft.statement.contains("secret"),
                "{page}{solution}"
            );
        }
    }
}

#[test]
fn reads_a_chinese_page_and_leaves_its_prose_in_doubt() {
    let page = "给定升序数组 marks，以任意顺序返回大于 k 的数。\n\n示例 1：\n输入：marks = [1,5]，k = 2\n输出：[5]\n\
                解释：只有 5。\n\n提示：\n1 <= marks 的长度 <= 9\n";
    let draft = draft(page, None).unwrap();
    assert_eq!(examples(&draft), ["[[1, 5], 2] -> [5]"]);
    assert_eq!(draft.constraints[0], "1 <= marks.length <= 9");
    assert_eq!(draft.problem.comparison.order, Order::Any);
    let constraints = Constraints::read(&draft.constraints, &draft.problem.interface);
    assert_eq!(constraints.not_understood().len(), 1);

    let moves = super::draft(&page.replace("返回大于", "删除不大于"), None).unwrap().problem;
    assert_eq!((moves.comparison.order, moves.several_answers.is_some()), (Order::Exact, true));
}

#[test]
fn reads_chains_drawings_and_remarks_in_the_examples_of_older_pages() {
    for (signature, example, expected) in [
        (
            "f(head: ListNode, k: int) -> ListNode",
            "head = 4->-2->NULL, k = 5 (0b101)\nOutput: -2->4",
            "[[4, -2], 5] -> [-2, 4]",
        ),
        (
            "f(root: TreeNode) -> int",
            "root = [7,3]\n   7\n  /\n 3\nOutput: 3, the last leaf",
            "[[7, 3]] -> 3",
        ),
    ] {
        let draft =
            draft(&format!("Work it out.\n\nExample 1:\nInput: {example}\n"), Some(signature)).unwrap();
        assert_eq!(examples(&draft), [expected]);
    }
}

#[test]
fn reads_a_codility_task() {
    let draft = draft(include_str!("../fixtures/codility.txt"), None).unwrap();
    assert_eq!(interface(&draft), "solution(P: int[], H: int[], K: int) -> int");
    assert_eq!(examples(&draft), ["[[2, 7], [5, 1], 3] -> 2", "[[1, 1500], [4, 4], 0] -> 1"]);
    assert!(matches!(draft.missing[..], [Missing::Example { number: 3, .. }]));
    assert!(draft.problem.several_answers.is_some());
    assert_eq!(
        draft.constraints[..3],
        ["N == P.length", "N == H.length", "N is an integer within the range [1..100000]"]
    );
    assert!(Constraints::read(&draft.constraints[..5], &draft.problem.interface).not_understood().is_empty());
}

const RULE: &str = "Return the last depth.\n\nExample 1:\nInput: depths = [2,9]\nOutput: 9\n";

#[test]
fn a_title_is_found_below_a_menu() {
    for head in [
        "Learn\nSign in\nLast Depth\nMedium\n",
        "Jobs\nProblem\nComments\nLast Depth\nDifficulty: HardPoints: 8\n",
    ] {
        let draft = draft(&format!("{head}{RULE}"), None).unwrap();
        assert!(draft.statement.starts_with("# Last Depth\n\nReturn the last"), "{}", draft.statement);
    }
}

#[test]
fn an_example_with_an_odd_heading_is_read_or_reported() {
    for more in ["Example Two:\ndepths = [4]\nOutput: 4", "One more:\n\ndepths = [4]\n\nOutput: 4"] {
        assert_eq!(
            examples(&draft(&format!("{RULE}\n{more}"), None).unwrap()),
            ["[[2, 9]] -> 9", "[[4]] -> 4"]
        );
    }
    assert_eq!(draft(&format!("{RULE}It is last.\nOutput:  9"), None).unwrap().missing, []);
    let missing =
        draft(&format!("{RULE}\nWith the depths of the picture:\nOutput: 4"), None).unwrap().missing;
    assert!(matches!(missing[0], Missing::Example { number: 2, .. }));
}

#[test]
fn an_exact_answer_passes_a_rounded_example() {
    let page = "Return a third of n, shown with 3 decimal places.\nInput: n = 2\nOutput: 0.667";
    let problem = draft(page, None).unwrap().problem;
    let passes = |answer| problem.same_answer(&Value::Double(0.667), &Value::Double(answer));
    assert!(passes(2.0 / 3.0) && !passes(0.666));
    assert!(!problem.same_answer(&Value::Double(100.667), &Value::Double(100.66)));
}

#[test]
fn a_problem_on_tables_is_refused() {
    let page = "Table: Boats\n| Column Name | Type |\n| id | int |\nInput: Boats table\nOutput: 1";
    assert!(draft(page, None).unwrap_err().message.contains("SQL"));
}

#[test]
fn a_stub_has_the_types_of_its_site() {
    let mut problem = draft(HACKERRANK, None).unwrap().problem;
    for (site, language, line) in [
        (
            Site::HackerRank,
            "java",
            "public static List<Long> loadFerry(List<String> plates, List<List<Integer>> seats,",
        ),
        (Site::HackerRank, "go", "(plates []string, seats [][]int32, prefix string) []int64"),
        (Site::HackerRank, "rust", "(plates: &[String], seats: &[Vec<i32>], prefix: &str) -> Vec<i64>"),
        (Site::HackerRank, "cpp", "vector<long> loadFerry(vector<string> plates, vector<vector<int>> seats,"),
        (Site::Codility, "java", "class Solution {\n    public long[] loadFerry(String[] plates"),
        (Site::Codility, "go", "func LoadFerry(plates []string, seats [][]int,"),
    ] {
        problem.site = site;
        let stub = lang::stub_for(lang::named(language).unwrap(), &problem);
        assert!(stub.contains(line), "{stub}");
    }
}
