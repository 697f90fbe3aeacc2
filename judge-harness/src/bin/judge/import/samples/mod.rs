//! Reads a stdin program's samples in a text that a browser copied from a contest's site.

mod label;
mod prose;

use crate::problem::CaseText;
use judge_harness::Fault;
use judge_harness::text::clip;
use label::{Label, Role, Style};

/// Codeforces cuts a test that is longer than about twice this, and ends it in `...`.
const SURELY_WHOLE: usize = 250;

#[derive(Default)]
pub struct Samples {
    /// Each sample, or why it cannot be read.
    pub found: Vec<Result<CaseText, Fault>>,
    /// A warning for each text that was left out on a guess.
    pub doubts: Vec<String>,
}

/// The lines under a label.
struct Block<'a> {
    role: Role,
    style: Style,
    number: Option<u32>,
    /// The number of the label's line.
    line: usize,
    lines: Vec<&'a str>,
}

pub fn find(text: &str) -> Samples {
    let text = text.replace('\u{A0}', " ").replace(['\u{200B}', '\u{FEFF}'], "");
    let blocks = blocks(&text);
    let opens = |block: &Block<'_>| matches!(block.role, Role::Input | Role::Columns);
    // Above the samples, `Input` starts a description.
    let starts_samples = |it: &Block<'_>| it.role == Role::Heading || it.style.says_sample;
    let start = blocks.iter().find(|it| starts_samples(it)).map_or(0, |block| block.line);
    let describes = |block: &Block<'_>| match block.text() {
        lines if block.line < start => lines.iter().any(|line| line.contains(char::is_alphabetic)),
        [first, ..] => !block.style.says_sample && prose::describes_input(first),
        [] => false,
    };
    let mut samples = Samples::default();
    for group in blocks.chunk_by(|_, next| !opens(next)) {
        if opens(&group[0]) && !describes(&group[0]) {
            let sample = sample(group, &blocks, &mut samples.doubts);
            samples.found.push(sample.map_err(|cause| Fault::new(cause).on_line(group[0].line)));
        }
    }
    samples
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let lines = (1..).zip(text.lines());
    let lines =
        lines.flat_map(|(at, line)| label::unfolded(line).into_iter().map(move |it| (at, it)));
    let lines = Vec::from_iter(lines);
    let mut blocks = Vec::<Block<'_>>::new();
    for (index, &(line, text)) in lines.iter().enumerate() {
        let next = || lines[index + 1..].iter().map(|it| it.1.trim()).find(|it| !it.is_empty());
        let is_label = |label: &Label<'_>| match (blocks.last(), label.role) {
            (_, Role::Heading) => (next().and_then(Label::read))
                .is_some_and(|label| matches!(label.role, Role::Input | Role::Columns)),
            // AtCoder has two buttons, and Codeforces one.
            (Some(open), Role::Button) => {
                let is_due = open.style.says_sample || !open.style.has_button;
                is_due && open.lines.is_empty() && !label.style.is_lower_case
            }
            _ if text == "Note" && next().is_some_and(|it| !it.contains([' ', '.'])) => false,
            (Some(open), _) => open.gives_way_to(label),
            (None, _) => true,
        };
        match (Label::read(text).filter(is_label), blocks.last_mut()) {
            (Some(Label { role: Role::Button, .. }), _) | (None, None) => {}
            (Some(Label { role, style, number, rest }), _) => {
                let lines = Vec::from_iter([rest].into_iter().filter(|rest| !rest.is_empty()));
                blocks.push(Block { role, style, number, line, lines });
            }
            (None, Some(open)) if open.lines.is_empty() && text.trim().is_empty() => {}
            (None, Some(open)) => open.lines.push(text),
        }
    }
    blocks
}

impl<'a> Block<'a> {
    /// Whether what looks like a label is one, and not a line of this block.
    fn gives_way_to(&self, label: &Label<'_>) -> bool {
        match (self.role, label.role) {
            (Role::Heading | Role::End, _) => true,
            _ if label.style.says_sample || label.style.has_button => true,
            (Role::Input, Role::End) | (Role::Output, Role::Output) => false,
            (_, Role::End) => !label.style.is_lower_case,
            (_, Role::Expected) if self.style.says_sample => false,
            _ => self.style == label.style,
        }
    }

    /// Its lines, without a code fence around them, or blank lines and a footer after them.
    fn text(&self) -> &[&'a str] {
        let is_fence = |line: &&str| line.trim_start().starts_with("```");
        match self.lines.split_first() {
            Some((first, rest)) if is_fence(first) => rest.split(is_fence).next().unwrap_or(rest),
            _ => trimmed(&self.lines[..prose::footer(&self.lines).unwrap_or(self.lines.len())]),
        }
    }
}

/// `blocks` are those from an input to the next, among `all`.
fn sample(
    blocks: &[Block<'_>],
    all: &[Block<'_>],
    doubts: &mut Vec<String>,
) -> Result<CaseText, &'static str> {
    let (first, input) = (&blocks[0], joined(blocks[0].text()));
    if first.role == Role::Columns {
        let [input, answer] = Vec::from_iter(input.split('\t'))[..] else {
            return Err("input and output are side by side, with no tab between them; \
                        copy the site's sample files into testdata/, or label each text");
        };
        let [input, answer] =
            [input, answer].map(|it| joined(&Vec::from_iter(it.trim_matches('\n').lines())));
        return Ok(CaseText { input, answer: Some(answer) });
    }
    let own = || blocks.iter().take_while(|block| block.role != Role::End);
    // A page may show all its inputs first.
    let with = |role| {
        let is_its = |block: &&Block<'_>| block.role == role && block.number == first.number;
        let numbered = || all.iter().filter(|it| it.line > first.line && it.number.is_some());
        (own().find(is_its).or_else(|| numbered().find(is_its)))
            .or_else(|| own().find(|block| block.role == role))
    };
    let Some(output) = with(Role::Expected).or(with(Role::Output)) else {
        return Ok(CaseText { input, answer: None });
    };
    let mut lines = output.text();
    if let Some(at) = prose::explanation(lines, output.style.says_sample) {
        doubts.push(format!(
            "the output of line {} ends before `{}`, which reads like an explanation; \
             check that the .out file has all of the output, and no more",
            output.line,
            clip(lines[at].trim(), 40)
        ));
        lines = &lines[..at];
    }
    let answer = joined(lines);
    let is_cut = |text: &String| text.len() > SURELY_WHOLE && text.ends_with("...\n");
    if output.role == Role::Expected && (is_cut(&input) || is_cut(&answer)) {
        return Err(
            "the site shows only the start of this test; `judge stress` may find a short one",
        );
    }
    let is_given = !answer.is_empty() || output.style.says_sample || output.style.has_button;
    Ok(CaseText { input, answer: is_given.then_some(answer) })
}

fn trimmed<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    &lines[..lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1)]
}

fn joined(lines: &[&str]) -> String {
    trimmed(lines).iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests;
