//! Gives the formulas of a contest page one notation, however they were copied: `1 <= a[i] <= 2 * 10^5`.

use regex_lite::Captures;

use crate::import::text::{first_chars, regex};

/// A command also matches if letters follow it directly, so the longer ones come first.
const COMMANDS: &str = "leftarrow ← rightarrow → limits _ left _ right _ leqslant ≤ leqq ≤ leq ≤ le ≤ geqslant ≥ \
    geqq ≥ geq ≥ ge ≥ lt < gt > neq ≠ ne ≠ times ⋅ cdots … cdot ⋅ ldots … vdots … ddots … dotsc … dots … sum ∑ \
    min min max max gcd gcd in ∈ lvert | rvert | vert | mid | displaystyle _ quad _ rm _ ell l";
/// A formula that is copied twice is at most this many characters long.
const LONGEST_COPY: usize = 120;
const LONGEST_SENTENCE: usize = 2000;

/// The text without TeX, and with each formula once.
pub fn plain(text: &str) -> String {
    let text: String = text.chars().map(usual_character).collect();
    let text = regex!(r"(\d)(?:\\[, ]|\{,\})\s?(\d{3})").replace_all(&text, "$1 $2");
    let text = regex!(r"\\(?:text\w*|math\w+|operatorname) ?\{([^{}]*)\}").replace_all(&text, "$1");
    let text = regex!(r"\\(?:([a-zA-Z]+)|([#{}&%*])|[,;:! ]|[()])").replace_all(&text, command);
    let text = without_copies(&text).replace('$', "");
    let text = regex!(r" ?\n( [a-z(—]|[,)]|: [a-z]|\. )")
        .replace_all(&text, |found: &Captures<'_>| found[1].to_owned());
    let text = with_brackets(&text);
    let text = regex!(r"\\d?frac ?\{([^{}]*)\} ?\{([^{}]*)\}").replace_all(&text, "($1) / $2");
    let symbols = [("≤", " <= "), ("≥", " >= "), ("≠", " != "), ("⋅", " * ")];
    let text = symbols.iter().fold(text.into_owned(), |text, (symbol, plain)| text.replace(symbol, plain));
    regex!(r"([^ \n])  +").replace_all(&text, "$1 ").into_owned()
}

/// A copy of AtCoder's page starts a line with each formula, and gives a line to each subscript and exponent.
pub fn with_joined_formulas(page: &str) -> String {
    let (statement, samples) = page.split_at(page.find("Sample Input").unwrap_or(0));
    if !statement.contains("Problem Statement\n")
        || !regex!(r"[a-z] \n[A-Z]\b|\d \n\d+\n \n").is_match(statement)
    {
        return page.to_owned();
    }
    let statement = regex!(r" \n(\S.*)\n\n ").replace_all(statement, "_{$1}");
    let statement = regex!(r" \n(\S+)\n ").replace_all(&statement, "^{$1}");
    regex!(r" \n(\S)").replace_all(&statement, " $1").into_owned() + samples
}

fn usual_character(c: char) -> char {
    match c {
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '·' | '×' | '∗' => '⋅',
        '⋯' | '⋮' | '︙' | '‥' => '…',
        '＜' => '<',
        '∣' => '|',
        'ℎ' => 'h',
        '𝐴'..='𝑍' => char::from(b'A' + (c as u32 - '𝐴' as u32) as u8),
        '𝑎'..='𝑧' => char::from(b'a' + (c as u32 - '𝑎' as u32) as u8),
        _ => c,
    }
}

fn command(found: &Captures<'_>) -> String {
    let Some(name) = found.get(1).map(|name| name.as_str()) else {
        let space = if found[0].ends_with(['(', ')']) { "" } else { " " };
        return found.get(2).map_or(space, |symbol| symbol.as_str()).to_owned();
    };
    let words: Vec<&str> = COMMANDS.split_whitespace().collect();
    let known = words.chunks(2).find_map(|pair| Some((pair[1], name.strip_prefix(pair[0])?)));
    match known.filter(|(_, rest)| rest.len() < 2) {
        Some((symbol, rest)) => symbol.replace('_', "") + rest,
        None => found[0].to_owned(),
    }
}

/// Browsers copy a formula two or three times in a row: as it looks, as TeX, or with one symbol on each line.
fn without_copies(text: &str) -> String {
    let is_marking = |c: char| c.is_whitespace() || "^_{}$".contains(c);
    let shown: Vec<(usize, char)> = text.char_indices().filter(|(_, c)| !is_marking(*c)).collect();
    let end_of = |position: usize| shown[position - 1].0 + shown[position - 1].1.len_utf8();
    let same = |a: usize, b: usize, length: usize| {
        b + length <= shown.len() && (0..length).all(|at| shown[a + at].1 == shown[b + at].1)
    };
    let (mut kept, mut copied, mut start, mut has_copied_bound) = (String::new(), 0, 0, false);
    while start < shown.len() {
        let starts_word = !text[..shown[start].0].ends_with(char::is_alphanumeric);
        let repeat =
            (1..=LONGEST_COPY).rev().filter(|&length| starts_word && same(start, start + length, length));
        let mut repeats =
            repeat.map(|length| (length, if same(start, start + 2 * length, length) { 3 } else { 2 }));
        let Some((length, copies)) = repeats.find(|&(length, copies)| {
            shown[start..start + length].iter().any(|(_, c)| c.is_alphanumeric())
                && !text[end_of(start + copies * length)..].starts_with(char::is_alphanumeric)
        }) else {
            start += 1;
            continue;
        };
        let copy = |number: usize| {
            let end = end_of(start + (number + 1) * length);
            &text[shown[start + number * length].0
                ..end + text[end..].bytes().take_while(|&b| b == b'}').count()]
        };
        let is_tex = |copy: &&str| copy.contains(['^', '_']);
        let best = (0..copies).map(copy).find(is_tex).unwrap_or(copy(0));
        has_copied_bound |= best.contains('≤');
        kept.extend([&text[copied..shown[start].0], &best.replace('\n', "")]);
        copied = shown[start + (copies - 1) * length].0 + copy(copies - 1).len();
        start += copies * length;
    }
    // On any other page, `11` is eleven.
    if has_copied_bound { kept + &text[copied..] } else { text.to_owned() }
}

/// Writes `a_{i, j}` as `a[i,j]`, and `10^{18}` as `10^18`.
fn with_brackets(text: &str) -> String {
    let script = regex!(r"([_^]) ?(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\d+|[A-Za-z][a-z]*))");
    let replace = |found: &Captures<'_>| {
        let inner = found.get(2).or(found.get(3)).map_or("", |inner| inner.as_str());
        let inner = regex!(r"_(\{[^{}]*\}|\w)| ").replace_all(inner, "").replace("^{", "^").replace('}', "");
        match &found[1] {
            "^" if regex!(r"^-?\w+$").is_match(&inner) => format!("^{inner}"),
            "^" => format!("^({inner})"),
            // A name such as `max_size`.
            _ if found.get(3).is_some() && inner.len() > 2 && inner.parse::<u32>().is_err() => {
                found[0].to_owned()
            }
            _ if found.get(3).is_some() && inner.len() == 2 && inner.parse::<u32>().is_err() => {
                format!("[{}]{}", &inner[..1], &inner[1..])
            }
            _ => format!("[{}]", inner.trim_start_matches('(').trim_end_matches(')')),
        }
    };
    script.replace_all(text, replace).into_owned()
}

/// Further steps that help to read plain text, but could garble a story: it joins the digits of a number, and
/// restores the subscripts that a copy has lost.
pub fn for_reading(text: &str) -> String {
    let mut text = regex!(r"\.{2,}|(\. ){2,}\.").replace_all(text, "…").replace('–', "-");
    for _ in 0..3 {
        text = regex!(r"(\d)(?: (\d{3})|,(000))\b").replace_all(&text, "$1$2$3").into_owned();
    }
    if regex!(r"[A-Za-z]\[[ij1]").is_match(&text) {
        return text;
    }
    let text = regex!(r"\b([A-Za-z])(i,? ?j|[ij])\b").replace_all(&text, |found: &Captures<'_>| {
        format!("{}[{}]", &found[1], if found[2].len() > 1 { "i,j" } else { &found[2] })
    });
    let range = regex!(
        r"\b([A-Za-z])(\d|\[i\])(?:,? ?(\d))?(?:[ ,<=+]+[A-Za-z](?:\d|\[i\])(?:,? ?\d)?)*([ ,<=+]*…[ ,<=+]*)([A-Za-z])(?:\[i\],? ?|i,? ?)?(\|\w\||\d*[A-Za-z]?(?: ?[-+] ?1\b)?)"
    );
    let restore = |found: &Captures<'_>| {
        let (name, last) = (&found[1], found[6].replace(' ', ""));
        let first = found.get(3).map_or(&found[2], |first| first.as_str());
        let row = if found.get(3).is_some() { "i," } else { "" };
        match name == &found[5] && !last.is_empty() && first.len() == 1 {
            true => format!("{name}[{row}{first}]{}{name}[{row}{last}]", &found[4]),
            false => found[0].to_owned(),
        }
    };
    range.replace_all(&text, restore).into_owned()
}

/// Writes `a[1], a[2], …, a[n]` as `a[1…n]`. With `<`, `<=` or `+` between them, the sign is `↗`, `→` or `∑`.
pub fn with_ranges(text: &str) -> String {
    let element = regex!(r"([A-Za-z]+)\[([^\[\]]*)\]");
    let elements: Vec<Captures<'_>> = element.captures_iter(text).collect();
    let span = |found: &Captures<'_>| found.get(0).map_or(0..0, |whole| whole.range());
    let follows = |a: &Captures<'_>, b: &Captures<'_>| {
        let between = &text[span(a).end..span(b).start];
        a[1] == b[1] && between.replace(" to ", "…").chars().all(|c| " ,<=+…".contains(c))
    };
    let (mut joined, mut copied) = (String::new(), 0);
    for run in elements.chunk_by(follows) {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let whole = &text[span(first).start..span(last).end];
        if whole.contains('…') || whole.contains(" to ") {
            let signs = [("<=", '→'), ("<", '↗'), ("+", '∑')];
            let sign = signs.iter().find(|(sign, _)| {
                whole.contains(&format!("] {sign}")) || whole.contains(&format!("]{sign}"))
            });
            let [from, to] =
                [first, last].map(|end| end[2].rsplit(',').next().unwrap_or_default().to_owned());
            let row = if first[2].contains(',') { "i," } else { "" };
            let range = format!("{}[{row}{from}{}{to}]", &first[1], sign.map_or('…', |(_, sign)| *sign));
            joined.extend([&text[copied..span(first).start], &range]);
            copied = span(last).end;
        }
    }
    // A bound holds for every index anyway.
    let indices = regex!(r"\( ?([01] <=? [ij](, ?j)? <=? [\w |+-]+[,;]? ?|i != j)+\)");
    indices.replace_all(&(joined + &text[copied..]), "").into_owned()
}

/// The two ends of a range that [`with_ranges`] has written.
pub fn ends(subscript: &str) -> Option<(&str, &str)> {
    subscript.trim_start_matches("i,").split_once(['…', '↗', '→', '∑'])
}

/// The sentences of a text. Unlike a bullet, a minus sign at the start of a line stays.
pub fn sentences_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    let sentences = text.lines().flat_map(|line| line.split(". ")).map(str::trim);
    let sentences = sentences.map(|text| text.strip_prefix("- ").or(text.strip_prefix('•')).unwrap_or(text));
    sentences
        .map(|text| first_chars(text.strip_suffix('.').unwrap_or(text), LONGEST_SENTENCE).trim())
        .filter(|text| !text.is_empty())
}

/// A formula with relations, such as `1 <= n, m <= 100`, and where it lies in its sentence.
pub struct Formula<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Formula<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn formulas(sentence: &str) -> Vec<Formula<'_>> {
    let run = regex!(
        r"(?x) [(|]* (?:-\ ?)? [(|]* \w+ (?:\[[^\]]*\])* [)|]*
        (?: (?: \ ? (?:<=|>=|!=|[<>=+*/^,-]) \ ? | \( | \.\b | \|) (?:-\ ?)? [(|]* \w+ (?:\[[^\]]*\])* [)|]*
          | \ [A-Z]\b )*"
    );
    let has_relation = |text: &str| text.contains(['<', '>', '=']);
    let mut found = Vec::new();
    for run in run.find_iter(sentence).filter(|run| has_relation(run.as_str())) {
        let mut current: Option<std::ops::Range<usize>> = None;
        for piece in pieces(run.as_str()) {
            let piece = run.start() + piece.start..run.start() + piece.end;
            let text = &sentence[piece.clone()];
            let is_word = !has_relation(text) && regex!(r"^[a-z]{3,}\)?$|^(i[fs]|so|or|an)$").is_match(text);
            // In `1 <= n, m <= 100` the comma joins two names, and in `1 <= n <= 5, m <= 9` two formulas.
            let is_open = current.clone().is_some_and(|so_far| {
                !has_relation(&sentence[so_far.clone()])
                    || (regex!(r"^[^<>=]*<=?[^<>=]*$").is_match(&sentence[so_far.clone()])
                        && !sentence[so_far].ends_with(|c: char| {
                            c.is_ascii_digit() && text.starts_with(|c: char| c.is_ascii_digit())
                        })
                        && text.starts_with(|c: char| c.is_alphabetic() || c == '|'))
            });
            match &mut current {
                Some(so_far) if is_open && !is_word => so_far.end = piece.end,
                _ => found.extend(std::mem::replace(&mut current, Some(piece).filter(|_| !is_word))),
            }
        }
        found.extend(current);
    }
    let formula = |range: std::ops::Range<usize>| Formula { start: range.start, text: &sentence[range] };
    found.into_iter().map(formula).filter(|formula| has_relation(formula.text)).map(balanced).collect()
}

/// The parts between the commas that are not inside a call or a subscript.
fn pieces(run: &str) -> Vec<std::ops::Range<usize>> {
    let (mut pieces, mut start, mut open) = (Vec::new(), 0, Vec::new());
    for (at, c) in run.char_indices().chain([(run.len(), ',')]) {
        match c {
            '(' | '[' => open.push(c == '[' || run[..at].ends_with(char::is_alphabetic)),
            ')' | ']' => drop(open.pop()),
            ',' if !open.contains(&true) || at == run.len() => {
                pieces.push(at - run[start..at].trim_start().len()..at);
                start = at + 1;
            }
            _ => {}
        }
    }
    pieces
}

/// The formula without the parentheses of the sentence around it.
fn balanced(mut formula: Formula<'_>) -> Formula<'_> {
    // In `n(1 <= n)`, the formula starts after the name.
    let relation = formula.text.find(['<', '>', '=']).unwrap_or(0);
    let mut open = Vec::new();
    for (at, c) in formula.text[..relation].char_indices() {
        match c {
            '(' => open.push(at + 1),
            ')' => drop(open.pop()),
            _ => {}
        }
    }
    let skipped = open.pop().unwrap_or(0);
    formula = Formula { start: formula.start + skipped, text: &formula.text[skipped..] };
    let mut depth = 0;
    let closes = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0
    };
    // It also ends before a remark with a formula of its own.
    let range = regex!(r"\([^()]*[<>=]").find(formula.text).map(|range| range.start());
    let end = formula.text.find(closes).into_iter().chain(range).min().unwrap_or(formula.text.len());
    Formula { text: formula.text[..end].trim_end(), ..formula }
}
