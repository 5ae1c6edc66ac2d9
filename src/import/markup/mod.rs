//! Turns Markdown or HTML into the text that a browser would show. Plain text stays as it is.

mod html;
mod markdown;
mod writer;

use serde::Deserialize;

use super::text::{clean, first_chars, regex};
use crate::model::Difficulty;
use writer::Writer;

/// Front matter that is longer than this is not read.
const MAX_FRONT_MATTER_BYTES: usize = 4096;
const HTML_BLOCK_ENDS: [&str; 5] = ["</p>", "</pre>", "</ul>", "</div>", "</html>"];

#[derive(Debug, Default)]
pub struct Document {
    pub text: String,
    /// In HTML an exponent is marked, so `105` means 105.
    pub marks_exponents: bool,
    pub difficulty: Option<Difficulty>,
    pub topics: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FrontMatter {
    difficulty: String,
    #[serde(alias = "topics")]
    tags: Option<Vec<String>>,
}

pub fn read(source: &str) -> Document {
    let source = clean(source);
    let (front_matter, source) = split_front_matter(&source).unwrap_or((FrontMatter::default(), &source));
    let source = before_solutions(source);
    let html = html_part(source);
    let text = if html.is_some() || is_markdown(source) {
        let (start, end) = html.unwrap_or_default();
        let mut writer = Writer::default();
        markdown::write(&source[..start], &mut writer);
        html::write(&source[start..end], &mut writer);
        markdown::write(&source[end..], &mut writer);
        clean(&writer.finish())
    } else {
        source.to_owned()
    };
    Document {
        text,
        marks_exponents: html.is_some(),
        difficulty: Difficulty::named(&front_matter.difficulty),
        topics: front_matter.tags.unwrap_or_default(),
    }
}

fn split_front_matter(source: &str) -> Option<(FrontMatter, &str)> {
    let (block, [yaml]) = regex!(r"(?s)^\s*--- *\n(.*?)\n--- *\n").captures(source)?.extract();
    let yaml = Some(yaml).filter(|yaml| yaml.len() <= MAX_FRONT_MATTER_BYTES)?;
    Some((serde_yaml::from_str(yaml).ok()?, &source[block.len()..]))
}

/// The text above a Markdown heading that starts the solutions.
fn before_solutions(source: &str) -> &str {
    let heading = regex!(r"(?i)^#+ [^a-z]*(\w+ )?(solutions?|approach(es)?|editorial|intuition)\b");
    let mut end = 0;
    let mut follows_text = false;
    for line in source.split_inclusive('\n') {
        if !line.starts_with('#') {
            follows_text |= line.len() > 30 && !line.starts_with("<!--");
        } else if follows_text && heading.is_match(first_chars(line, 60)) {
            break;
        }
        end += line.len();
    }
    &source[..end]
}

/// Where the HTML starts and ends, if there is no Markdown between. Markdown may stand around it.
fn html_part(source: &str) -> Option<(usize, usize)> {
    let end = HTML_BLOCK_ENDS.iter().filter_map(|tag| Some(source.rfind(tag)? + tag.len())).max()?;
    let starts_line = |&at: &usize| at == 0 || source[..at].trim_end_matches(' ').ends_with('\n');
    let mut tags = source[..end].match_indices('<').map(|(at, _)| at).filter(starts_line);
    let start = tags.find(|&at| !source[at..].starts_with("<!--"))?;
    let html = &source[start..end];
    let has_markdown = html.contains("\n## ") || html.contains("\n### ") || html.contains("\n```");
    (!has_markdown || html.ends_with("</html>")).then_some((start, end))
}

fn is_markdown(source: &str) -> bool {
    let marks_line = |line: &str| {
        line.starts_with("```") || (line.starts_with('#') && regex!(r"^#+ \[?(\d+\. )?\w\w").is_match(line))
    };
    let is_bold_word = |(at, _): (usize, &str)| regex!(r"^\*\*\\?\[?[A-Za-z]{3}").is_match(&source[at..]);
    source.lines().any(marks_line)
        || source.match_indices("**").any(is_bold_word)
        || source.matches('`').count() >= 4
        || source.contains("</sup>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_gives_the_text_that_a_browser_shows() {
        let page = "<html><head><title>x</title><script>if (a<b) f('</p>')</script></head><body>\
            <p>The <code>i<sup>th</sup></code>\n of a<sub>i</sub> &lt; 2<sup>n - 1</sup>.</p><!-- <p>no</p> -->\
            <pre>\n<b>Input:</b> s = &quot;a  b&quot;\n k = 1</pre>\
            <ul>\n\t<li><p>n <= 10<sup>5</sup></p></li>\n\n\t<li title=\"a>b\">two<ul><li>three</li></ul></li></ul></body></html>";
        let expected =
            "The ith of ai < 2^(n - 1).\n\nInput: s = \"a  b\"\n k = 1\n\n\tn <= 10^5\n\ttwo\n\t\tthree\n";
        assert_eq!(read(page).text, expected);
    }

    #[test]
    fn markdown_keeps_the_signs_that_belong_to_formulas_and_values() {
        let page = "# Title\n\nSort  _all_  of  `a`in 2*n*m steps, as List<Integer>, $n \\le 10^{5}$.\n\n\
            **Input:** g = [\"*\",\"*\"]\n\n![picture](a.png)\n\n## Solution\n\nsecret";
        let expected = "Title\n\nSort all of a in 2*n*m steps, as List<Integer>, n <= 10^5.\n\nInput: g = [\"*\",\"*\"]\n";
        assert_eq!(read(page).text, expected);
    }

    #[test]
    fn front_matter_is_read_with_spaces_at_the_ends_of_its_lines() {
        let document = read("---  \ndifficulty: Hard  \n---  \n# 7. Title  \n");
        assert_eq!((document.text.as_str(), document.difficulty), ("7. Title\n", Some(Difficulty::Hard)));
    }

    #[test]
    fn the_colours_of_a_terminal_are_not_text() {
        assert_eq!(read("\x1b[1;32m7. Title\x1b[0m\n").text, "7. Title\n");
    }

    #[test]
    fn plain_text_is_not_changed() {
        let page = "1. A <b> tag\n# . #\ns = \"\\\"*a*\"\n";
        assert_eq!(read(page).text, page);
    }
}
