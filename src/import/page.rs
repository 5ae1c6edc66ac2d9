//! Cuts a pasted page into the parts of its problem, and leaves out the site around it.

use super::examples::{self, Call, Shown};
use super::text::{first_chars, regex, split_line, starts_line, word_starts};
use super::{codesignal, stub};

#[derive(Debug, Default)]
pub struct Page<'a> {
    pub title: Option<&'a str>,
    pub description: String,
    pub examples: Vec<Shown<'a>>,
    /// Each runs from just after a heading, and may run on past its last constraint.
    pub constraints: Vec<&'a str>,
    pub notes: Vec<String>,
}

impl<'a> Page<'a> {
    pub fn read(text: &'a str) -> Self {
        let Some(&first) = examples::starts(text).first() else {
            return Page { description: first_chars(text, 10_000).to_owned(), ..Page::default() };
        };
        let (mut head, body) = text.split_at(first);
        let mut page = Page::default();

        let (body, details) = codesignal::split(body);
        let mut body = before_chrome(body);
        if !details.is_empty() {
            page.constraints = codesignal::constraints(details);
        } else if let Some((above, block)) = split_constraints(body, |_| true) {
            (body, page.constraints) = (above, vec![block]);
        } else if let Some((above, block)) = split_constraints(head, |at| starts_line(head, at)) {
            (head, page.constraints) = (above, vec![block]);
        }

        if details.is_empty() && !examples::starts(&text[first + body.len()..]).is_empty() {
            page.notes.push("Left out what look like examples below the end of the problem.".to_owned());
        }

        let mut bounds = examples::starts(body);
        bounds.push(body.len());
        page.examples = bounds.windows(2).map(|pair| examples::read(&body[pair[0]..pair[1]])).collect();

        let description = page.take_title(head, text);
        page.description = without_signature(description).to_owned() + &codesignal::argument_list(details);
        page
    }

    /// The examples whose values could be read.
    pub fn calls(&self) -> impl Iterator<Item = &Call<'a>> {
        self.examples.iter().filter_map(|example| example.call.as_ref().ok())
    }

    /// The names in the first example that could be read; an unnamed argument's is empty.
    pub fn argument_names(&self) -> Vec<&'a str> {
        let arguments = self.calls().take(1).flat_map(|call| &call.arguments);
        arguments.map(|item| item.name.unwrap_or_default()).collect()
    }

    /// Sets the title from the text above the examples, and returns the description in that text.
    fn take_title(&mut self, head: &'a str, whole: &str) -> &'a str {
        let numbered = regex!(
            r"(?m)(?:\A\s*(?:#+ )?\d+\. (.+)$|^[# ]*\d+\. (.+)\n\s*(?:Solved|Attempted|Easy|Medium|Hard) *$)"
        );
        if let Some(title) =
            numbered.captures_iter(head).last().and_then(|found| found.get(1).or(found.get(2)))
        {
            self.title = Some(title.as_str().trim());
            return after_badges(&head[title.end()..]);
        }
        let label = regex!(r"(?mi)^[# ]*(the problem|problem( statement| description)?|description) *:? *$");
        if let Some(label) = label.find(head) {
            self.title = title_among(&head[..label.start()], whole);
            return after_badges(&head[label.end()..]);
        }
        // Prose on the examples' own line means that the whole problem is that line.
        if let Some((above, line)) = head.rsplit_once('\n')
            && without_signature(line).contains('.')
        {
            self.title = title_among(above, whole);
            if above.lines().any(|line| !line.trim().is_empty() && as_title(line) != self.title) {
                self.notes.push("Left out the text above the line that holds the problem.".to_owned());
            }
            return line;
        }
        let (line, below) = split_line(head.trim_start());
        self.title = as_title(line).filter(|_| !without_signature(below).is_empty());
        after_badges(if self.title.is_some() { below } else { head })
    }
}

/// The text before a `Constraints` heading that `accept`s its position, and the text after it.
fn split_constraints(text: &str, accept: impl Fn(usize) -> bool) -> Option<(&str, &str)> {
    let at = word_starts(text, "Constraint")
        .find(|&at| regex!(r"^Constraint(s\b|:)").is_match(first_chars(&text[at..], 12)) && accept(at))?;
    let block = text[at + "Constraint".len()..].trim_start_matches('s');
    Some((&text[..at], block.trim_start_matches([' ', ':'])))
}

/// The text up to where a site's own footer, or its editor, begins.
fn before_chrome(text: &str) -> &str {
    let chrome = regex!(
        r"^(Source:|Seen this question|Accepted *[\d,.KM/]*$|Acceptance Rate|Similar Questions|Related Topics|Topics$|Companies$|Discussion( \(|$)|Copyright ©|class Solution|impl Solution|\.[\w-]+ *\{)"
    );
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        if chrome.is_match(first_chars(line.trim(), LABEL_LENGTH)) {
            break;
        }
        end += line.len();
    }
    &text[..end]
}

/// No title, badge or label is longer than this.
const LABEL_LENGTH: usize = 80;

/// Skips the difficulty, buttons and counters under a title.
fn after_badges(mut text: &str) -> &str {
    let badge = regex!(
        r"(?i)^(solved|attempted|easy|medium|hard|topics|companies|hint|premium|[a-z ]*icon|description|editorial|solutions|submissions|share|add to list|codewriting|[\d.,]+[km]?|)$"
    );
    while !text.is_empty() && badge.is_match(split_line(text).0.trim()) {
        text = split_line(text).1;
    }
    text
}

fn as_title(line: &str) -> Option<&str> {
    let line = line.trim().trim_start_matches(['#', ' ']);
    let fits = line.len() <= LABEL_LENGTH
        && line.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
        && !line.ends_with(['.', ':', ',', ';'])
        && !line.contains(['|', '='])
        && line.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count() <= 5;
    fits.then_some(line)
}

/// The line that a mirror repeats over its FAQ, or else the last of the opening title-like lines,
/// since a menu comes before a title and prose after it.
fn title_among<'a>(above: &'a str, whole: &str) -> Option<&'a str> {
    let repeated = whole.lines().find_map(|line| line.trim().strip_suffix(" FAQ"));
    let titles = above.lines().filter(|line| !after_badges(line).is_empty()).map(as_title);
    let opening = || titles.clone().skip_while(Option::is_none).map_while(|title| title).last();
    titles.clone().flatten().find(|&title| Some(title) == repeated).or_else(opening)
}

/// The description without the `Function ...` and `Examples` that may end it.
fn without_signature(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '\t', '\n', '•', '#']);
    let heading =
        ["Examples", "Example"].iter().find_map(|word| text.trim_end_matches(':').strip_suffix(word));
    let text = heading.unwrap_or(text).trim_end_matches([' ', '\t', '\n', '#']);
    let is_signature = |&at: &usize| !text[at..].contains('.') && stub::parse(&text[at..]).is_ok();
    let start = ["Function", "public "].iter().find_map(|word| text.rfind(word).filter(is_signature));
    text[..start.unwrap_or(text.len())].trim_end()
}
