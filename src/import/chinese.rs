//! Pages of LeetCode's Chinese site. Their labels are translated, so that the usual layout reads their examples
//! and formulas. Their prose is not read, so whatever it might change becomes a doubt.

use super::text::regex;
use crate::model::{Order, Problem, Type};

/// A line that no grammar understands. With it, a failure on a generated input is a doubt.
const PROSE_NOT_READ: &str = "The input keeps the promises of the Chinese description";

pub fn is_chinese(text: &str) -> bool {
    text.contains("示例") || text.contains("输入:")
}

pub fn with_english_labels(text: &str) -> String {
    text.lines().map(|line| translated_line(line) + "\n").collect()
}

fn translated_line(line: &str) -> String {
    let labels = [
        (regex!(r"^[\s*]*示例 *(\d*)[\s*]*(?::[\s*]*|$)"), "Example $1:\n"),
        (regex!(r"^[\s*]*输入 *:\**"), "Input: "),
        (regex!(r"^[\s*]*输入\s*$"), "Input"),
        (regex!(r"^[\s*]*输出 *(:\**|$)"), "Output: "),
        (regex!(r"^[\s*]*解释 *(:\**|$)"), "Explanation: "),
        (regex!(r"^[\s*]*(提示|限制|约束|数据范围)[\s*:]*$"), "Constraints:"),
        (regex!(r"^[\s*]*(注意|说明|备注) *:\**"), "Note: "),
        (regex!(r"^[\s*]*进阶 *:\**"), "Follow up: "),
        (regex!(r"^题目描述$"), "Description"),
        (regex!(r"^解法$"), "Solutions"),
    ];
    let line = match labels.iter().find(|(label, _)| label.is_match(line)) {
        Some((label, english)) => label.replace(line, *english).into_owned(),
        None => line.to_owned(),
    };
    regex!(r"(\w) ?的长度( ?[<=>])").replace_all(&line, "$1.length$2").into_owned()
}

pub fn has_random_answers(description: &str) -> bool {
    description.contains("随机") && regex!("随机(返回|选|生成|打乱)|(相同的?|等)概率").is_match(description)
}

/// Allows for what the prose may say about the input and the answer.
pub fn allow_for_prose(
    description: &str,
    problem: &mut Problem,
    constraints: &mut Vec<String>,
    notes: &mut Vec<String>,
) {
    constraints.push(PROSE_NOT_READ.to_owned());
    notes.push(format!(
        "Chinese prose is not read. Add its promises as constraints, and then delete `{PROSE_NOT_READ}`."
    ));
    let answer_type = problem.interface.class().is_none().then(|| problem.signature().answer_type());
    let is_list = matches!(answer_type, Some(Type::List(_)));
    let sentence = |words: &regex_lite::Regex| {
        description.split(['。', '\n']).find(|sentence| words.is_match(sentence)).map(str::trim)
    };
    let any_order = sentence(regex!(r"(任意|任何) ?顺序|顺序(不限|无关|任意)|不考虑.*顺序"));
    if is_list && any_order.is_some() {
        problem.comparison.order = Order::Any;
    }
    let is_flat = answer_type.is_some_and(|ty| ty.element() == Some(ty.scalar()));
    let any_answer = sentence(regex!(r"(返回|输出).*任意 ?一|任意 ?一.*(即可|均可)|任何一.*即可"));
    let all_of_them = sentence(regex!(r"(返回|找出|输出|打印|生成).*所有")).filter(|_| is_list);
    let free_order = any_order.or(all_of_them).filter(|_| !is_flat || any_order.is_none());
    problem.several_answers = any_answer.or(free_order).map(str::to_owned);
}
