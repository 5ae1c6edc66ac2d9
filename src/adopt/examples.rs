//! Takes examples from the tests that a repository has, for a problem whose statement gives none.

use crate::model::{regex, same_name};

/// The text of one example: its arguments, and its answer.
pub struct Example {
    input: String,
    output: String,
}

/// The examples as a statement prints them.
pub fn as_page(examples: &[Example]) -> String {
    let mut page = String::new();
    for (number, Example { input, output }) in (1..).zip(examples) {
        page += &format!("Example {number}:\nInput: {input}\nOutput: {output}\n\n");
    }
    page
}

/// Reads leetgo's `testcases.txt`, which has one argument on each line.
pub fn from_leetgo(text: &str) -> Vec<Example> {
    let example = |case: &str| {
        let (input, output) = case.split_once("output:")?;
        let input: Vec<&str> = input.trim().lines().collect();
        let output = output.trim().to_owned();
        (!output.is_empty()).then(|| Example { input: input.join(", "), output })
    };
    text.split("input:").filter_map(example).collect()
}

/// The inputs that the VS Code extensions write into a solution's comments. They come without answers.
pub fn inputs_in_comments(source: &str) -> Vec<String> {
    let input = regex!(r"@lcpr case=start\s+(?://|#) *(.+)|Testcase Example: +'(.+)'");
    let arguments = |found: regex_lite::Captures<'_>| {
        let lines = found.get(1).or(found.get(2))?.as_str().trim().split_terminator(r"\n");
        Some(lines.collect::<Vec<_>>().join(", "))
    };
    input.captures_iter(source).filter_map(arguments).collect()
}

/// Reads assertions and doctests that compare a call of `function` with a value, where all of them are written out.
/// `code` has no comments.
pub fn from_assertions(code: &str, function: &str) -> Vec<Example> {
    let forms = [
        regex!(r"(?m)^\s*assert +(?:[\w()]+\.)?(?<name>\w+)\((?<input>.*)\) *== *(?<output>.*?)\s*$"),
        regex!(
            r"(?m)^\s*expect\((?<name>\w+)\((?<input>.*)\)\)\.to(?:Be|Equal|StrictEqual)\((?<output>.*)\);?\s*$"
        ),
        regex!(
            r"(?m)^\s*[\w.]*(?:assert_eq!|assert(?:Array|List)?Equals?|\.(?:deep|strict|deepStrict)?[eE]qual)\((?:(?:new )?[\w()]+(?:\.|::))?(?<name>\w+)\((?<input>.*)\), *(?<output>.*)\);?\s*$"
        ),
        regex!(
            r"(?m)^\s*[\w.]*(?:assert_eq!|assert(?:Array|List)?Equals?|\.Equal)\((?:t, )?(?<output>.*), *(?:(?:new )?[\w()]+(?:\.|::))?(?<name>\w+)\((?<input>.*)\)\);?\s*$"
        ),
    ];
    let code = regex!(r">>> (.+)\n *(.+)").replace_all(code, "assert $1 == $2");
    let lines = code.lines().filter(|line| line.len() < 2000 && line.contains('('));
    let example = |line| {
        let calls = forms.iter().filter_map(|form| form.captures(line));
        calls.filter(|found| same_name(&found["name"], function)).find_map(|found| {
            Some(Example { input: literals(&found["input"])?, output: literals(&found["output"])? })
        })
    };
    lines.filter_map(example).collect()
}

/// Values in any of the languages, as a statement prints them. `None` if one is computed.
fn literals(code: &str) -> Option<String> {
    let token = regex!(
        r#"^\s*(?:(?<kept>"[^"\\]*"|-?\d+(?:\.\d+)?\b|[\[\],]|\w+ *=)|'(?<quoted>[^'"\\]*)'|(?<truth>(?i)true|false)\b|(?<open>\{)|(?<close>\})|vec!|&|\.(?:to_string|to_owned|into)\(\)|new \w+(?:\[\])+)"#
    );
    let code = regex!(r"(?:\[\])+\w+\{").replace_all(code, "{");
    let (mut rest, mut text) = (code.trim(), String::new());
    while !rest.is_empty() {
        let found = token.captures(rest)?;
        let part = |name| found.name(name).map(|part| part.as_str());
        text.extend(part("kept"));
        text.extend(part("quoted").map(|inside| format!("\"{inside}\"")));
        text.extend(part("truth").map(str::to_lowercase));
        text.extend(part("open").map(|_| "[").or(part("close").map(|_| "]")));
        rest = &rest[found[0].len()..];
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_style_of_assertion_gives_the_same_example() {
        for line in [
            "assert Solution().hasWord([1, -2], 'a{') == True",
            "        self.assertEqual(s.has_word([1, -2], \"a{\"), True)",
            "    >>> hasWord([1, -2], 'a{')\n    True",
            "assert_eq!(Solution::has_word(vec![1, -2], \"a{\".to_string()), true);",
            "assertEquals(true, new Solution().hasWord(new int[] {1, -2}, \"a{\"));",
            "assert.Equal(t, true, hasWord([]int{1, -2}, \"a{\"))",
            "expect(hasWord([1, -2], 'a{')).toBe(true);",
        ] {
            let page = as_page(&from_assertions(line, "hasWord"));
            assert_eq!(page, "Example 1:\nInput: [1,-2],\"a{\"\nOutput: true\n\n", "{line}");
        }
    }

    #[test]
    fn a_value_that_is_computed_or_denied_gives_no_example() {
        for line in [
            "assert f(words) == 1",
            "assert f([1] * 9) == 9",
            "assert sorted(f([2, 1])) == [1, 2]",
            "assert f(1) != 2",
            "self.assertNotEqual(f(1), 2)",
            "self.assertAlmostEqual(f(1), 2.1)",
            "self.assertCountEqual(f(1), [2, 1])",
            "assert_eq!(g(1), 2);",
        ] {
            assert!(from_assertions(line, "f").is_empty(), "{line}");
        }
    }
}
