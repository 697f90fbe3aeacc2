//! Turns a statement's HTML into the text that a browser would copy, except that a superscript
//! stays a power: `10<sup>5</sup>` becomes `10^5`.
//!
//! It makes one pass and builds no tree, so any nesting is safe, and tags need not be closed.

use super::entities;
use judge_harness::notation::is_invisible;

/// These elements stand between blank lines.
const PARAGRAPHS: [&str; 12] =
    ["p", "pre", "table", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "section"];
/// These elements only start and end a line.
const LINES: [&str; 7] = ["div", "li", "ul", "ol", "tr", "dt", "dd"];
/// A browser does not show the content of these.
const HIDDEN: [&str; 2] = ["script", "style"];
/// The superscripts of `1st` and `ith`, which are not powers.
const ORDINALS: [&str; 4] = ["st", "nd", "rd", "th"];
/// Superscripts that are nested deeper than this are read as plain text.
const MAX_POWER_DEPTH: usize = 8;

pub struct Rendered {
    pub text: String,
    /// The same text, with bullets and links to its pictures.
    pub markdown: String,
}

pub fn render(html: &str) -> Rendered {
    let html = html.replace("\r\n", "\n");
    Rendered { text: text_of(&html, false), markdown: text_of(&html, true) }
}

fn text_of(html: &str, is_markdown: bool) -> String {
    let mut page = Page { is_markdown, ..Page::default() };
    let mut rest = html;
    while let Some(start) = tag_start(rest) {
        page.write(&entities::decoded(&rest[..start]));
        rest = &rest[start..];
        if rest.starts_with("<!--") {
            rest = rest.split_once("-->").map_or("", |(_, after)| after);
            continue;
        }
        let (tag, after) = Tag::read(rest);
        rest = after;
        if !tag.is_closing && HIDDEN.contains(&tag.name.as_str()) {
            rest = from_closing_tag(rest, &tag.name);
        }
        page.apply(&tag);
    }
    page.write(&entities::decoded(rest));
    page.text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// The `<` of `a < b` and `a <= b` starts no tag.
fn tag_start(html: &str) -> Option<usize> {
    let starts_tag = |c: char| c.is_ascii_alphabetic() || c == '/' || c == '!';
    html.match_indices('<').map(|(at, _)| at).find(|at| html[at + 1..].starts_with(starts_tag))
}

fn from_closing_tag<'a>(html: &'a str, name: &str) -> &'a str {
    let has_name = |at: &usize| {
        html.get(at + 2..at + 2 + name.len()).is_some_and(|found| found.eq_ignore_ascii_case(name))
    };
    html.match_indices("</").map(|(at, _)| at).find(has_name).map_or("", |at| &html[at..])
}

struct Tag<'a> {
    /// In lower case.
    name: String,
    is_closing: bool,
    attributes: &'a str,
}

impl<'a> Tag<'a> {
    /// Reads the tag at the start of `html`, and returns it with the text after it.
    fn read(html: &'a str) -> (Self, &'a str) {
        let inside = html[1..].trim_start_matches('/');
        let attributes = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let name = inside[..inside.len() - attributes.len()].to_ascii_lowercase();
        let (attributes, after) = split_at_tag_end(attributes);
        (Self { name, is_closing: html.starts_with("</"), attributes }, after)
    }

    /// The URL of a picture, if it is a web address that needs no escape in Markdown.
    fn source(&self) -> Option<&str> {
        let (_, value) = self.attributes.split_once(" src=\"")?;
        let (url, _) = value.split_once('"')?;
        let is_plain = |c: char| c.is_alphanumeric() || "/:.-_%?=~+@".contains(c);
        (url.starts_with("https://") && url.chars().all(is_plain)).then_some(url)
    }
}

/// Splits at the first `>` that is not in the quoted value of an attribute.
fn split_at_tag_end(text: &str) -> (&str, &str) {
    let mut quote = None;
    for (at, c) in text.char_indices() {
        match quote {
            Some(open) if c == open => quote = None,
            None if c == '>' => return (&text[..at], &text[at + 1..]),
            None if "\"'".contains(c) && text[..at].ends_with('=') => quote = Some(c),
            _ => {}
        }
    }
    (text, "")
}

#[derive(Default)]
struct Page {
    text: String,
    is_markdown: bool,
    /// How many line breaks must come before the next character.
    breaks_due: usize,
    is_in_pre: bool,
    ends_in_collapsing_blank: bool,
    /// Where each open superscript starts in `text`.
    superscripts: Vec<usize>,
}

impl Page {
    fn write(&mut self, text: &str) {
        for c in text.chars().filter(|&c| !is_invisible(c)) {
            let is_at_line_start =
                self.breaks_due > 0 || self.text.is_empty() || self.text.ends_with('\n');
            if self.is_in_pre && c == '\n' && self.breaks_due > 0 {
                continue;
            }
            // A browser joins ordinary blanks into one, but not `&nbsp;`.
            let collapses = !self.is_in_pre && c.is_ascii_whitespace();
            let is_indent = !self.is_in_pre && c.is_whitespace() && is_at_line_start;
            if is_indent || (collapses && self.ends_in_collapsing_blank) {
                continue;
            }
            self.write_due_breaks();
            self.ends_in_collapsing_blank = collapses;
            let is_blank = collapses || (c.is_whitespace() && !c.is_ascii());
            self.text.push(if is_blank { ' ' } else { c });
        }
    }

    fn write_due_breaks(&mut self) {
        let due = std::mem::take(&mut self.breaks_due);
        let written = self.text.bytes().rev().take(due).take_while(|&byte| byte == b'\n').count();
        self.text += &"\n".repeat(due - written);
    }

    fn end_line(&mut self, breaks: usize) {
        self.breaks_due = self.breaks_due.max(breaks);
        // A superscript that was left open must not swallow the next line.
        while !self.superscripts.is_empty() {
            self.close_superscript();
        }
    }

    fn apply(&mut self, tag: &Tag<'_>) {
        let name = tag.name.as_str();
        if PARAGRAPHS.contains(&name) || (tag.is_closing && ["ul", "ol"].contains(&name)) {
            self.end_line(2);
        } else if LINES.contains(&name) {
            self.end_line(1);
        }
        match (name, tag.is_closing) {
            ("pre", is_closing) => self.is_in_pre = !is_closing,
            ("br", _) => {
                self.write_due_breaks();
                self.text.push('\n');
            }
            ("li", false) if self.is_markdown => self.write("- "),
            ("td" | "th", true) => self.text.push('\t'),
            ("sup", false) if self.superscripts.len() < MAX_POWER_DEPTH => {
                self.write_due_breaks();
                self.superscripts.push(self.text.len());
            }
            ("sup", true) => self.close_superscript(),
            ("img", false) if self.is_markdown => {
                if let Some(url) = tag.source() {
                    self.end_line(2);
                    self.write(&format!("![]({url})"));
                    self.end_line(2);
                }
            }
            _ => {}
        }
    }

    fn close_superscript(&mut self) {
        let Some(start) = self.superscripts.pop() else { return };
        let raised = self.text.split_off(start);
        let exponent = raised.trim();
        let unsigned = exponent.trim_start_matches(['-', '−']);
        let is_one_token = unsigned.chars().all(|c| c.is_ascii_digit())
            || unsigned.chars().all(char::is_alphabetic);
        if exponent.is_empty() || ORDINALS.contains(&exponent) {
            self.text += exponent;
        } else if is_one_token {
            self.text += &format!("^{exponent}");
        } else {
            self.text += &format!("^({exponent})");
        }
        if raised.ends_with(' ') {
            self.text.push(' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::render;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[rstest]
    #[case("n &lt;= 10<sup>5</sup>, 2<SUP><b>31</b>&nbsp;</SUP>- 1", "n <= 10^5, 2^31 - 1")]
    #[case(
        "10<sup>-5</sup> 2<sup>n - 1</sup> 2<sup>2<sup>k</sup></sup>",
        "10^-5 2^(n - 1) 2^(2^k)"
    )]
    #[case("the i<sup>\u{200B}th</sup> x<sub>i</sub><sup> </sup>is", "the ith xi is")]
    #[case("<li>2<sup>9<li>n < 3 && k <= 4", "2^9\nn < 3 && k <= 4")]
    #[case("&amp;lt; &#39;&#x41;&quot; &le; &odd; &#xD800; a&b", "&lt; 'A\" ≤ &odd; &#xD800; a&b")]
    #[case(
        "<p>a\r\n  b</p>\n<p>&nbsp;</p><ul>\n\t<li>c</li><li>d<br/>e</li></ul>f",
        "a b\n\nc\nd\ne\n\nf"
    )]
    #[case("a<pre>\n<b>In:</b> \"x  y\"\n  z\n</pre>b", "a\n\nIn: \"x  y\"\n  z\n\nb")]
    #[case("<p>\"a&nbsp; b\"</p>", "\"a  b\"")]
    #[case("<tr><td>a</td><td>b</td></tr><tr><td>c</td></tr>", "a\tb\nc")]
    #[case("a<!-- <p> --><style>p > b {}</STYLE><img alt=\"1 > 0\">b<i", "ab")]
    fn renders(#[case] html: &str, #[case] text: &str) {
        assert_eq!(render(html).text, text);
    }

    #[test]
    fn only_a_plain_web_address_becomes_a_picture() {
        let page = render(r#"a<img alt="" src="https://a.test/b.png"><img src="file:///b)"><li>c"#);
        assert_eq!(page.text, "a\nc");
        assert_eq!(page.markdown, "a\n\n![](https://a.test/b.png)\n\n- c");
    }

    #[test]
    fn no_text_between_random_tags_is_lost() {
        let pieces: Vec<&str> =
            "<sup>|</sup>|<pre>|</pre>|<p>|<br>|</td>|&|&#|;|< |>|\n| |é|\"|Q".split('|').collect();
        let mut random = Random::new(1);
        for _ in 0..3000 {
            let html: String = (0..30).map(|_| pieces[random.below(pieces.len())]).collect();
            assert_eq!(
                render(&html).text.matches('Q').count(),
                html.matches('Q').count(),
                "{html}"
            );
            let cut: String = html.chars().filter(|_| random.below(8) > 0).collect();
            assert!(render(&cut).text.matches('Q').count() <= cut.matches('Q').count());
        }
    }
}
