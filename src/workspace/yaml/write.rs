//! Writes cases and problems as a person would: boards as pictures, other lists on one line, calls one a line.

use std::fmt::Write;

use super::compact::{self, Segment};
use super::program;
use crate::model::{
    AnswerForm, Board, Case, Class, Comparison, Interface, Limits, Mark, Order, Problem, Site, StubForm,
    Type, Value,
};

/// A smaller value is written in full, which is easier to read and to copy.
const MIN_SIZE_FOR_RUNS: usize = 1000;

/// One case as an item of a list.
pub fn write_case(interface: &Interface, case: &Case) -> String {
    let signature = interface.signature();
    let mut out = String::new();
    if let Some(doubt) = &case.doubt {
        let _ = writeln!(out, "  {}", write_key("doubt", doubt));
    }
    let params = if interface.program().is_some() { &[] } else { &signature.params[..] };
    if !params.is_empty() {
        out += "  input:\n";
    } else if matches!(interface, Interface::Function(_) | Interface::Codec(_)) {
        out += "  input: {}\n";
    }
    for (index, (param, value)) in params.iter().zip(&case.input).enumerate() {
        entry(&mut out, "    ", &param.name, value, signature.board() == Some(index));
    }
    match interface {
        Interface::Class(class) => calls(&mut out, class, case),
        Interface::Program(program) => out += &program::write_texts(program, case),
        _ => {
            for (key, answer) in
                [("expected", &case.expected), ("also_right", &case.also_right), ("wrong", &case.wrong)]
            {
                let is_board = signature.answer_type().cell().is_some();
                answer.iter().for_each(|answer| entry(&mut out, "  ", key, answer, is_board));
            }
        }
    }
    if let Some(source) = &case.source {
        let _ = writeln!(out, "  {}", write_key("source", source.name()));
    }
    if case.unchecked {
        out += "  unchecked: true\n";
    }
    out.replace_range(..1, "-");
    out
}

fn calls(out: &mut String, class: &Class, case: &Case) {
    let results = case.expected.as_ref().and_then(Value::as_list);
    let mut lines = Vec::new();
    for (index, call) in class.calls(&case.input).iter().enumerate() {
        let mut line = format!("{}(", call.method.name);
        separated(&mut line, call.arguments.iter(), |line, argument| flow(line, argument, false));
        line.push(')');
        if call.method.returns.is_some()
            && let Some(result) = results.and_then(|results| results.get(index))
        {
            line += " -> ";
            flow(&mut line, &result, false);
        }
        lines.push(line);
    }

    *out += if lines.is_empty() { "  calls: []\n" } else { "  calls:\n" };
    let write_lines = |out: &mut String, lines: &[String], indent: &str| {
        for line in lines {
            let _ = match line.contains(": ") || line.contains(" #") {
                true => writeln!(out, "{indent}- '{}'", line.replace('\'', "''")),
                false => writeln!(out, "{indent}- {line}"),
            };
        }
    };
    let is_long = lines.len() >= MIN_SIZE_FOR_RUNS;
    for segment in if is_long { compact::segments(&lines) } else { vec![Segment::Plain(&lines)] } {
        match segment {
            Segment::Plain(lines) => write_lines(out, lines, "    "),
            Segment::Repeat { pattern, times } => {
                let _ = writeln!(out, "    - times: {times}\n      repeat:");
                write_lines(out, pattern, "        ");
            }
            Segment::Range { .. } => unreachable!("lines of text have no steps"),
        }
    }
}

pub fn write_problem(problem: &Problem, constraints: &[String]) -> String {
    let mut lines = vec![write_key("title", &problem.title)];
    lines.extend(problem.difficulty.map(|difficulty| write_key("difficulty", difficulty.name())));
    if !problem.topics.is_empty() {
        let is_word = |topic: &str| !topic.contains([',', '[', ']', '{', '}', '?']);
        let topics =
            problem.topics.iter().map(|topic| if is_word(topic) { text(topic) } else { quoted(topic) });
        lines.push(format!("topics: [{}]", topics.collect::<Vec<_>>().join(", ")));
    }
    let functions = match &problem.interface {
        Interface::Function(signature) => {
            lines.push(format!("signature: \"{signature}\""));
            std::slice::from_ref(signature)
        }
        Interface::Class(class) => {
            lines.push(format!("class: \"{}\"\nmethods:", class.constructor.head()));
            lines.extend(class.methods.iter().map(|method| format!("  - \"{method}\"")));
            &class.methods[..]
        }
        Interface::Codec(codec) => {
            lines.push(format!("codec: \"{}\"\nmethods:", codec.round_trip.name));
            lines.extend(codec.methods.iter().map(|method| format!("  - \"{method}\"")));
            lines.extend(codec.same_object.then(|| "same_object: true".to_owned()));
            &codec.methods[..]
        }
        Interface::Program(program) => {
            lines.extend(program::write_keys(program));
            &[]
        }
    };
    let returns_int = |ty: &Option<Type>| ty.as_ref().is_some_and(|ty| *ty.scalar() == Type::Int);
    if functions.iter().any(|function| function.answer == AnswerForm::Wide && returns_int(&function.returns))
    {
        lines.push("wide_answer: true".to_owned());
    }
    if problem.form == StubForm::Function {
        lines.push("form: function".to_owned());
    }
    if problem.site != Site::default() {
        lines.push(format!("site: {}", problem.site.name()));
    }
    if !constraints.is_empty() {
        lines.push("constraints:".to_owned());
        lines.extend(constraints.iter().map(|constraint| format!("  - {}", text(constraint))));
    }
    lines.extend(problem.several_answers.as_deref().map(|words| write_key("several_answers", words)));
    lines.extend(judging_keys(problem));
    lines.join("\n") + "\n"
}

/// The keys that say how answers are judged and shown, where they differ from the defaults.
fn judging_keys(problem: &Problem) -> Vec<String> {
    let mut lines = Vec::new();
    let name = |argument: usize| &problem.signature().params[argument].name;
    if problem.deep_copy {
        lines.push("deep_copy: true".to_owned());
    }
    if problem.keep_input {
        lines.push("keep_input: true".to_owned());
    }
    lines.extend(problem.steps.map(|steps| format!("steps: {}", name(steps))));
    lines.extend(problem.mark.map(|mark| match mark {
        Mark::Coordinates(row, col) => format!("mark: [{}, {}]", name(row), name(col)),
        Mark::Pair(pair) => format!("mark: {}", name(pair)),
        Mark::Step(steps) => format!("mark: {}[i]", name(steps)),
    }));
    let Comparison { order, tolerance, absolute_tolerance } = problem.comparison;
    let named = Order::NAMES.iter().find(|(_, named)| *named == order && order != Order::Exact);
    lines.extend(named.map(|(name, _)| format!("compare: {name}")));
    if tolerance != Comparison::default().tolerance {
        lines.push(format!("tolerance: {tolerance:e}"));
    }
    lines.extend((absolute_tolerance > 0.0).then(|| format!("absolute_tolerance: {absolute_tolerance:e}")));
    let is_unscaled = !problem.limits.scale_time;
    if problem.limits.time != Limits::default().time || is_unscaled {
        let unscaled = if is_unscaled { super::problem::UNSCALED } else { "" };
        lines.push(format!("time_limit: {}s{unscaled}", problem.limits.time.as_secs_f64()));
    }
    if problem.limits.memory != Limits::default().memory {
        lines.push(format!("memory_limit: {}MiB", problem.limits.memory as f64 / f64::from(1 << 20)));
    }
    lines
}

/// `key: value`, without a line break.
pub fn write_key(key: &str, value: &str) -> String {
    format!("{key}: {}", text(value))
}

/// Text as a scalar, in quotes only if it needs them.
pub fn text(text: &str) -> String {
    let starts_plainly = text.starts_with(|c: char| c.is_ascii_alphanumeric())
        || text.starts_with("../")
        || (text.starts_with('-') && !text.starts_with("- ") && text.len() > 3);
    let is_plain = starts_plainly
        && text.chars().all(|c| c == ' ' || c.is_ascii_graphic())
        && !text.contains([':', '#'])
        && !text.ends_with(' ');
    if is_plain { text.to_owned() } else { quoted(text) }
}

/// Writes a key and its value, in the shortest of the forms that suit it.
fn entry(out: &mut String, indent: &str, key: &str, value: &Value, may_draw: bool) {
    let mut written = String::new();
    match Board::of(value).filter(|board| may_draw && is_drawable(board)) {
        Some(board) => picture(&mut written, indent, &board),
        None => flow(&mut written, value, false),
    }
    if value.size() >= MIN_SIZE_FOR_RUNS {
        let mut with_runs = String::new();
        flow(&mut with_runs, value, true);
        // A picture is easier to read, so runs must save a lot.
        if with_runs.len() < written.len() / 4 {
            written = with_runs;
        }
    }
    let _ = writeln!(out, "{indent}{key}: {written}");
}

fn is_drawable(board: &Board<'_>) -> bool {
    let is_plain = |cell: &Value| {
        matches!(cell, Value::Int(_)) || matches!(cell, Value::Char(c) if c.is_ascii_graphic())
    };
    board.width().is_some_and(|width| width > 0) && board.rows.iter().all(|row| row.iter().all(is_plain))
}

fn picture(out: &mut String, indent: &str, board: &Board<'_>) {
    // Columns are lined up only on a board that someone might read.
    let cells = board.rows.iter().flat_map(|row| row.iter()).filter(|_| board.rows[0].len() <= 30);
    let width = cells.filter_map(Value::as_int).map(|n| n.to_string().len()).max().unwrap_or(0);
    // YAML takes a block's indentation from its first line, unless it is told.
    let is_padded = board.rows[0][0].as_int().is_some_and(|n| n.to_string().len() < width);
    *out += if is_padded { "|2" } else { "|" };
    for row in &board.rows {
        let _ = write!(out, "\n{indent}  ");
        for (index, cell) in row.iter().enumerate() {
            match cell {
                Value::Char(c) => out.push(*c),
                _ => drop(write!(out, "{}{cell:>width$}", if index > 0 { " " } else { "" })),
            }
        }
    }
}

fn separated<T>(out: &mut String, items: impl IntoIterator<Item = T>, write: impl Fn(&mut String, T)) {
    for (index, item) in items.into_iter().enumerate() {
        *out += if index > 0 { ", " } else { "" };
        write(out, item);
    }
}

/// Writes a value on one line.
fn flow(out: &mut String, value: &Value, use_runs: bool) {
    match value {
        Value::Char(c) => *out += &quoted(c.encode_utf8(&mut [0; 4])),
        Value::Str(text) if use_runs => string_with_runs(out, text),
        Value::Str(text) => *out += &quoted(text),
        Value::List(items) => {
            out.push('[');
            if use_runs {
                separated(out, compact::segments(&items.values()), list_segment);
            } else {
                separated(out, items.iter(), |out, item| flow(out, &item, false));
            }
            out.push(']');
        }
        _ => drop(write!(out, "{value}")),
    }
}

fn list_segment(out: &mut String, segment: Segment<'_, Value>) {
    let write_items =
        |out: &mut String, items: &[Value]| separated(out, items, |out, item| flow(out, item, true));
    match segment {
        Segment::Plain(items) => write_items(out, items),
        Segment::Repeat { pattern, times } => {
            *out += "{repeat: [";
            write_items(out, pattern);
            let _ = write!(out, "], times: {times}}}");
        }
        Segment::Range { first, last, step: Value::Int(1) } => {
            *out += &format!("{{range: [{first}, {last}]}}");
        }
        Segment::Range { first, last, step } => {
            *out += &format!("{{range: [{first}, {last}], step: {step}}}");
        }
    }
}

fn string_with_runs(out: &mut String, text: &str) {
    let characters: Vec<char> = text.chars().collect();
    let segments = compact::segments(&characters);
    if matches!(segments[..], [] | [Segment::Plain(_)]) {
        *out += &quoted(text);
        return;
    }
    let part = |characters: &[char]| quoted(&String::from_iter(characters));
    out.push('[');
    separated(out, segments, |out, segment| match segment {
        Segment::Plain(characters) => *out += &part(characters),
        Segment::Repeat { pattern, times } => {
            *out += &format!("{{repeat: {}, times: {times}}}", part(pattern));
        }
        Segment::Range { .. } => unreachable!("characters have no steps"),
    });
    out.push(']');
}

/// Text in double quotes, with the escapes that both YAML and JSON have.
pub(super) fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out += "\\n",
            _ if c.is_control()
                || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}') =>
            {
                let _ = write!(out, "\\u{:04x}", u32::from(c));
            }
            _ => out.push(c),
        }
    }
    out + "\""
}
