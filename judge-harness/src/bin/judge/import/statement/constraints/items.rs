//! Turns the lines of a list into its items: removes the bullets, and joins an item that was wrapped.

/// These are bullets only before a space, because `-9` is a number.
const SPACED_BULLETS: [char; 5] = ['-', '*', '+', '–', '>'];
const BULLETS: &str = "•·◦▪▫●○■‣①②③④⑤⑥⑦⑧⑨⑩";
/// No item ends with one of these signs or words.
const OPEN_SIGNS: &str = "<=≤≥≠+^([（、且或";
const OPEN_WORDS: [&str; 14] =
    ["and", "or", "of", "in", "the", "to", "is", "are", "be", "by", "than", "between", "-", "*"];
/// No item starts with one of these.
const CONTINUATIONS: [&str; 11] =
    ["<=", "< ", ">=", "==", "!=", "≤", "≥", "and ", "or ", "且", "或"];

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct ListLine<'a> {
    /// The line without its indentation and its bullet.
    pub text: &'a str,
    indent: usize,
    has_bullet: bool,
}

impl<'a> ListLine<'a> {
    /// Returns `None` for a line that says nothing: a blank one, `---`, or a fence around plain text.
    pub fn read(line: &'a str) -> Option<Self> {
        let mut text = line.trim();
        while let Some(rest) = strip_bullet(text).or_else(|| strip_number(text)) {
            text = rest.trim_start();
        }
        if text == "```text" || text.chars().all(|c| "-*_=`> ".contains(c)) {
            return None;
        }
        let indent = line.len() - line.trim_start().len();
        Some(Self { text, indent, has_bullet: text != line.trim() })
    }

    /// Returns whether this line is the rest of `item`, which starts with the line `first`.
    fn continues(&self, item: &str, first: &Self) -> bool {
        let has_comparison = |text: &str| text.contains(['<', '=', '≤']);
        let is_complete = item.ends_with(['.', '。', ':', '：', ';', '；']);
        if self.has_bullet || is_complete {
            return false;
        }
        let last_word = item.rsplit(' ').next().unwrap_or_default();
        let is_under_bullet = first.has_bullet && self.indent > first.indent;
        let may_go_on = is_under_bullet || item.ends_with([',', '，']);
        let are_two_comparisons = has_comparison(first.text) && has_comparison(self.text);
        item.ends_with(|c| OPEN_SIGNS.contains(c))
            || OPEN_WORDS.contains(&last_word)
            || CONTINUATIONS.iter().any(|start| self.text.starts_with(start))
            || (may_go_on && !are_two_comparisons)
    }
}

/// Returns each item as a line for `constraints.txt`.
pub fn joined(lines: &[ListLine<'_>]) -> Vec<String> {
    let mut items = Vec::new();
    let mut lines = lines.iter().peekable();
    while let Some(first) = lines.next() {
        let mut item = first.text.to_owned();
        while let Some(next) = lines.next_if(|next| next.continues(&item, first)) {
            item.push(' ');
            item += next.text;
        }
        // In `constraints.txt`, a bare `#` would start a comment.
        if item.starts_with('#') {
            item.replace_range(..1, "`#`");
        }
        items.push(item);
    }
    items
}

fn strip_bullet(text: &str) -> Option<&str> {
    let spaced = text.strip_prefix(SPACED_BULLETS).filter(|rest| rest.starts_with(' '));
    spaced.or(text.strip_prefix(|c| BULLETS.contains(c)))
}

/// Strips `1. `, `2) `, `(3) `, `a) `, `（4）` or `5、`.
fn strip_number(text: &str) -> Option<&str> {
    let from_number = text.strip_prefix(['(', '（']).unwrap_or(text);
    let after_digits = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() == from_number.len() {
        return from_number.strip_prefix(|c: char| c.is_ascii_lowercase())?.strip_prefix(") ");
    }
    // In `0.5`, the period is a decimal point.
    let is_decimal = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    let after_period = after_digits.strip_prefix('.').filter(|rest| !is_decimal(rest));
    let rest = after_period.or(after_digits.strip_prefix([')', '）', '、', '．']))?;
    // A lone `9.` is the end of a wrapped item.
    (!rest.is_empty()).then_some(rest)
}
