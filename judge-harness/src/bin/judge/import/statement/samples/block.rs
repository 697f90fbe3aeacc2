//! Cuts a page into blocks. A block is a label with the lines under it.

use super::label::{self, LabelStyle, SampleLabel, SampleRole};
use super::prose;

pub struct SampleBlock<'a> {
    pub role: SampleRole,
    pub style: LabelStyle,
    /// The number in the label, as in `Sample Input 2`.
    pub number: Option<u32>,
    /// The line number of the label.
    pub line: usize,
    lines: Vec<&'a str>,
}

struct PageLine<'a> {
    number: usize,
    text: &'a str,
}

/// Returns the blocks of a page. The text above the first label is dropped.
pub fn split(page: &str) -> Vec<SampleBlock<'_>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(page.lines()) {
        for text in label::split_at_labels(line) {
            lines.push(PageLine { number, text });
        }
    }
    let mut blocks: Vec<SampleBlock<'_>> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(label) = SampleLabel::read(line.text)
            && is_true_label(&label, line.text, &lines[index + 1..], blocks.last())
        {
            if label.role != SampleRole::Button {
                blocks.push(SampleBlock::new(label, line.number));
            }
        } else if let Some(open) = blocks.last_mut() {
            let is_leading_blank = open.lines.is_empty() && line.text.trim().is_empty();
            if !is_leading_blank {
                open.lines.push(line.text);
            }
        }
    }
    blocks
}

/// Returns whether a line that looks like a label is one, and not data of the `open` block.
fn is_true_label(
    label: &SampleLabel<'_>,
    line: &str,
    below: &[PageLine<'_>],
    open: Option<&SampleBlock<'_>>,
) -> bool {
    let next_line = || below.iter().map(|line| line.text.trim()).find(|text| !text.is_empty());
    if label.role == SampleRole::Heading {
        let next_label = next_line().and_then(SampleLabel::read);
        return next_label
            .is_some_and(|next| matches!(next.role, SampleRole::Input | SampleRole::Columns));
    }
    // A true note has a sentence under it.
    if line == "Note" && next_line().is_some_and(|next| !next.contains([' ', '.'])) {
        return false;
    }
    let Some(open) = open else { return true };
    if label.role == SampleRole::Button {
        // AtCoder has two buttons for each text, and Codeforces has one.
        let expects_button = open.style.says_sample || !open.style.has_button;
        return expects_button && open.lines.is_empty() && !label.style.is_lower_case;
    }
    open.is_ended_by(label)
}

impl<'a> SampleBlock<'a> {
    fn new(label: SampleLabel<'a>, line: usize) -> Self {
        let lines = if label.rest.is_empty() { Vec::new() } else { vec![label.rest] };
        Self { role: label.role, style: label.style, number: label.number, line, lines }
    }

    pub fn starts_sample(&self) -> bool {
        matches!(self.role, SampleRole::Input | SampleRole::Columns)
    }

    fn is_ended_by(&self, label: &SampleLabel<'_>) -> bool {
        use SampleRole::{End, Expected, Heading, Input, Output};
        let has_no_data = matches!(self.role, Heading | End);
        let is_surely_label = label.style.says_sample || label.style.has_button;
        if has_no_data || is_surely_label {
            return true;
        }
        match (self.role, label.role) {
            (Input, End) | (Output, Output) => false,
            (_, End) => !label.style.is_lower_case,
            (_, Expected) if self.style.says_sample => false,
            _ => self.style == label.style,
        }
    }

    /// Returns the lines without a code fence around them, and without the blank lines and the
    /// page's footer after them.
    pub fn content(&self) -> &[&'a str] {
        let is_fence = |line: &&str| line.trim_start().starts_with("```");
        if let Some((first, rest)) = self.lines.split_first()
            && is_fence(first)
        {
            return rest.split(is_fence).next().unwrap_or(rest);
        }
        let end = prose::footer_start(&self.lines).unwrap_or(self.lines.len());
        without_blank_end(&self.lines[..end])
    }
}

pub fn without_blank_end<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    let last = lines.iter().rposition(|line| !line.trim().is_empty());
    &lines[..last.map_or(0, |last| last + 1)]
}
