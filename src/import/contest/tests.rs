use proptest::prelude::*;

use super::*;
use crate::constraints::Constraints;

fn imported(page: &str) -> Draft {
    let draft = read(page).expect("the page is that of a program").unwrap();
    let constraints = Constraints::read(&draft.constraints, &draft.problem.interface);
    assert!(draft.cases.iter().all(|case| constraints.check(&case.input).is_ok()));
    draft
}

/// The layout and then the constraints, on one line.
fn summary(draft: &Draft) -> String {
    let layout = draft.problem.interface.program().unwrap().layout.as_ref();
    format!(
        "{} | {}",
        layout.map(ToString::to_string).unwrap_or_default().replace('\n', " / "),
        draft.constraints.join("; ")
    )
}

fn texts(draft: &Draft) -> Vec<String> {
    let program = draft.problem.interface.program().unwrap();
    let text = |case: &Case| format!("{}=> {}", program.text(&case.input), case.expected.as_ref().unwrap());
    draft.cases.iter().map(text).collect()
}

fn codeforces(input: &str, output: &str, sample: &str) -> String {
    format!(
        "B. Stones\ntime limit per test1.5 seconds\nmemory limit per test64 megabytes\ninputstandard input\n\
         outputstandard output\nAnn has some stones.\n\nInput\n{input}\n\nOutput\n{output}\n\n\
         Example\nInputCopy\n{sample}\nOutputCopy\n5\nNote\nThat is all.\n"
    )
}

#[test]
fn formulas_are_read_however_they_were_copied() {
    for [n, bound, list, each] in [
        ["$n$", r"$1 \le n \le 2 \cdot 10^{5}$", r"$a_1, a_2, \ldots, a_n$", r"$-10^9 \leq a_i \leq 10^9$"],
        ["n", "1≤n≤2⋅105", "a1,a2,…,an", "−109≤ai≤109"],
        ["n\n", "1≤n≤2⋅105\n", "a1,a2,…,an\n", "−109≤ai≤109\n"],
        ["nn", "1≤n≤2⋅1051≤n≤2⋅105", "a1,a2,…,ana1,a2,…,an", "−109≤ai≤109−109≤ai≤109"],
        [
            "nnn",
            r"1≤n≤2⋅1051 \le n \le 2 \cdot 10^51≤n≤2⋅105",
            r"a1,…,ana_1, \dots, a_na1,…,an",
            r"−109≤ai≤109-10^9 \le a_i \le 10^9−109≤ai≤109",
        ],
    ] {
        let input = format!(
            "The first line has an integer {n} ({bound}).\n\nThe next line contains {n} integers {list} ({each})."
        );
        let draft = imported(&codeforces(&input, "Print the sum.", "2\n1 4"));
        assert_eq!(summary(&draft), "n / a[n] | 1 <= n <= 2 * 10^5; -10^9 <= a[i] <= 10^9", "{input}");
        assert_eq!(texts(&draft), ["2\n1 4\n=> \"5\\n\""]);
        let Problem { title, limits, .. } = draft.problem;
        assert_eq!((title.as_str(), limits.time.as_millis(), limits.memory), ("Stones", 1500, 64 << 20));
    }
}

#[test]
fn sentences_give_tests_tables_shapes_and_strings() {
    for (input, sample, expected) in [
        (
            "The first line contains the number of test cases $t$ ($1 \\le t \\le 50$).\n\
             Each test case starts with a line with one integer $n$ ($2 \\le n \\le 99$). Each of the next $n-1$ lines \
             contains two integers $u$ and $v$ ($1 \\le u, v \\le n$). It is guaranteed that the edges form a tree.\n\
             The sum of $n$ over all test cases does not exceed $200$.",
            "2\n2\n1 2\n3\n1 2\n3 1",
            "t tests: / n / n-1 lines: u v | 1 <= t <= 50; 2 <= n <= 99; 1 <= u[i], v[i] <= n; \
             The sum of n over all tests is at most 200; u and v form a tree",
        ),
        (
            "The first line contains two integers h and w (1 ≤ h, w ≤ 9). Each of the next h lines contains w characters '.' or '#'.",
            "2 3\n#..\n.#.",
            "h w / h lines: value:string | 1 <= h, w <= 9; value[i].length == w; value[i] consists of '#', '.'",
        ),
        (
            "The only line contains two integers $a$ and $b$ ($1 \\le a \\le 9$). It is guaranteed that a path exists.",
            "1 2",
            "a b | 1 <= a <= 9; The page says: It is guaranteed that a path exists; The page may put more bounds on b",
        ),
        (
            "The only line contains one integer $n$ ($5 \\le n \\le 9$).",
            "1",
            "n | The page says: 5 <= n <= 9; The page may put more bounds on n",
        ),
        (
            "The only line contains two integers a and b (1 ≤ a, b ≤ 9) without leading zeroes — the counts of distinct colours.",
            "1 2",
            "a b | 1 <= a, b <= 9",
        ),
        (
            "The first line contains an integer m (1 ≤ m ≤ 9). Each of the next m lines contains two integers u and v \
             (1 ≤ u, v ≤ 9). No two roads connect the same pair of cities.",
            "1\n1 2",
            "m / m lines: u v | 1 <= m <= 9; 1 <= u[i], v[i] <= 9; u[i] != v[i]; u and v have no repeated edges",
        ),
        ("The only line contains two integers $a$ and $b$.", "1 2 3", " | "),
        ("The only line contains a real number $x$ ($0 < x < 9$).", "1.5", " | "),
    ] {
        assert_eq!(summary(&imported(&codeforces(input, "Print the answer.", sample))), expected);
    }
}

#[test]
fn atcoder_shows_its_layout_and_explains_its_samples_unmarked() {
    for block in ["N M\nS\nA_1 B_1\n\\vdots\nA_M B_M", "N M\nS\nA1 B1\n⋮\nAM BM"] {
        let draft = imported(&format!(
            "C - Swaps Editorial\nTime Limit: 3 sec / Memory Limit: 1024 MB\n\nScore : 300 points\n\nProblem Statement\n\
             Swap some letters.\n\nConstraints\nN and M are integers between 1 and 50 (inclusive).\n1 \\leq A_i < B_i \\leq N (1 \\leq i \\leq M)\n\
             S is a string of length N consisting of lowercase English letters.\nAll values in input are integers.\n\
             Input\nInput is given from Standard Input in the following format:\n\n{block}\nOutput\nPrint the result.\n\n\
             Sample Input 1Copy\nCopy\n3 1\nxyz\n1 2\nSample Output 1\nCopy\nyxz\nThe first two letters change places.\n"
        ));
        assert_eq!(
            summary(&draft),
            "N M / S:string / M lines: A B | 1 <= N, M <= 50; 1 <= A[i] < B[i] <= N; S.length == N; S consists of lowercase English letters"
        );
        assert_eq!(
            (texts(&draft), draft.problem.name.as_str()),
            (vec!["3 1\nxyz\n1 2\n=> \"yxz\\n\"".to_owned()], "swaps")
        );
    }
}

#[test]
fn cses_kattis_and_hackerrank_have_their_own_headings() {
    let (input, output) =
        ("The first line has an integer n. The second line has n integers x1,x2,…,xn.", "Print the largest.");
    let (bounds, sample) = ("1≤n≤100\n0≤xi≤109", "3\n4 9 2");
    for page in [
        format!(
            "CSES Problem Set\nPeak\nTASK STATISTICS\nTime limit: 1.00 s Memory limit: 512 MB\nFind it.\nInput\n{input}\nOutput\n{output}\nConstraints\n{bounds}\nExample\nInput:\n{sample}\n\nOutput:\n9\n"
        ),
        format!(
            "Peak\nFind it.\nInput\n{input}\n{bounds}\nOutput\n{output}\n\nSample Input 1\tSample Output 1\n{sample}\n9\n"
        ),
        format!(
            "Peak\nFind it.\nInput Format\n\n{input}\n\nConstraints\n\n{bounds}\n\nOutput Format\n\n{output}\n\nSample Input 0\n\n{sample}\nSample Output 0\n\n9\nExplanation 0\n\nIt is 9.\n"
        ),
    ] {
        let draft = imported(&page);
        assert_eq!(summary(&draft), "n / x[n] | 1 <= n <= 100; 0 <= x[i] <= 10^9", "{page}");
        assert_eq!(
            (texts(&draft), draft.problem.title.as_str()),
            (vec!["3\n4 9 2\n=> \"9\\n\"".to_owned()], "Peak")
        );
    }
}

#[test]
fn the_output_section_says_how_answers_are_compared() {
    let judging = |output: &str| {
        let problem =
            imported(&codeforces("The only line has one integer n (1 ≤ n ≤ 9).", output, "1")).problem;
        let matching = problem.interface.program().unwrap().matching;
        (matching.ignore_case, matching.absolute_tolerance, problem.several_answers.is_some())
    };
    assert_eq!(judging("Print YES or NO."), (false, None, false));
    assert_eq!(judging("Print YES or NO. You may print each letter in any case."), (true, None, false));
    assert_eq!(judging("Print the mean. Its error must not exceed $10^{-4}$."), (false, Some(1e-4), false));
    assert_eq!(judging("Print a divisor. If there are several, print any of them."), (false, None, true));
}

#[test]
fn the_error_of_rounding_does_not_grow_with_the_answer() {
    let page =
        codeforces("The only line has one integer n (1 ≤ n ≤ 9).", "Print it to 2 decimal places.", "1");
    let problem = imported(&page.replace("\n5\n", "\n1500.50\n")).problem;
    let passes =
        |output: &str| problem.same_answer(&Value::Str("1500.50".into()), &Value::Str(output.into()));
    assert!(passes("1500.504") && !passes("1500"));
}

#[test]
fn functions_are_left_alone_and_interactive_problems_are_refused() {
    assert!(read(include_str!("../fixtures/hackerrank.txt")).is_none());
    assert!(read(include_str!("../fixtures/leetcode.txt")).is_none());
    let page = codeforces("This is an interactive problem.", "Print the questions.", "1");
    assert!(read(&page).unwrap().unwrap_err().message.contains("interactive"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_description_keeps_the_sample(
        input in r"(the |next |line |lines |contains |two |n |integers |string |a_i|a_\{1,é\}|a1|…|\\le |≤|[ (),.|+é1n\n]){0,40}"
    ) {
        let draft = imported(&codeforces(&format!("The first line contains n {input}"), "Print it.", "2\n1 4"));
        prop_assert_eq!(texts(&draft), ["2\n1 4\n=> \"5\\n\""]);
    }
}

#[test]
fn a_copy_with_a_line_for_each_subscript_is_read() {
    let low = |name: &str, index: &str| format!("{name} \n{index}\n\u{200b}\n ");
    let page = format!(
        "B - Sum\nTime Limit: 2 sec / Memory Limit: 1024 MB\n\nProblem Statement\nAdd \nN numbers.\n\n\
         Constraints\n1≤N≤2×10 \n5\n \n1≤{}≤10 \n9\n \nInput\nThe input is given in the following format:\n\n\
         N\n{} \n… \n{}\nOutput\nPrint the sum.\n\nSample Input 1\n2\n4 1\nSample Output 1\n5\n",
        low("A", "i"),
        low("A", "1"),
        low("A", "N")
    );
    assert_eq!(summary(&imported(&page)), "N / A[N] | 1 <= N <= 2 * 10^5; 1 <= A[i] <= 10^9");
}

#[test]
fn the_statement_shows_the_exponents_that_were_restored() {
    let page =
        codeforces("The only line has an integer n (1≤n≤2⋅105), at most 106.", "Print one integer.", "7");
    assert!(imported(&page).statement.contains("(1 <= n <= 2 * 10^5), at most 10^6"));
}
