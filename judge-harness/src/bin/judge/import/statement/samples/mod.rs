//! Finds a stdin program's samples in a page that was copied from a contest's site.

mod block;
mod label;
mod prose;

use crate::problem::CaseText;
use block::SampleBlock;
use judge_harness::Fault;
use judge_harness::text::clip;
use label::SampleRole;

/// Codeforces cuts a test that is longer than about twice this many bytes, and ends it in `...`.
const MAX_SURELY_UNCUT: usize = 250;

#[derive(Default)]
pub struct Samples {
    /// Each sample, or why it cannot be read.
    pub found: Vec<Result<CaseText, Fault>>,
    /// A warning for each text that was left out because it looks like an explanation.
    pub warnings: Vec<String>,
}

pub fn find(page: &str) -> Samples {
    let page = page.replace('\u{A0}', " ").replace(['\u{200B}', '\u{FEFF}'], "");
    let blocks = block::split(&page);
    let samples_start = blocks
        .iter()
        .find(|block| block.role == SampleRole::Heading || block.style.says_sample)
        .map_or(0, |block| block.line);

    let mut samples = Samples::default();
    for group in blocks.chunk_by(|_, next| !next.starts_sample()) {
        let first = &group[0];
        if !first.starts_sample() || is_description(first, samples_start) {
            continue;
        }
        let sample = if first.role == SampleRole::Columns {
            read_columns(first)
        } else {
            read_sample(group, &blocks, &mut samples.warnings)
        };
        samples.found.push(sample.map_err(|fault| fault.on_line(first.line)));
    }
    samples
}

/// Returns whether an `Input` block describes the input instead of showing one. `samples_start` is
/// the line where the page's samples start.
fn is_description(block: &SampleBlock<'_>, samples_start: usize) -> bool {
    let lines = block.content();
    if block.line < samples_start {
        return lines.iter().any(|line| line.contains(char::is_alphabetic));
    }
    !block.style.says_sample && lines.first().is_some_and(|first| prose::describes_input(first))
}

/// Reads a sample from a table. A browser copies the table with a tab between the two columns.
fn read_columns(block: &SampleBlock<'_>) -> Result<CaseText, Fault> {
    let table = joined(block.content());
    let columns: Vec<&str> = table.split('\t').collect();
    let [input, answer] = columns[..] else {
        return Err(Fault::new(
            "input and output are side by side, with no tab between them; \
             copy the site's sample files into testdata/, or label each text",
        ));
    };
    let text_of = |column: &str| joined(&column.trim_matches('\n').lines().collect::<Vec<_>>());
    Ok(CaseText { input: text_of(input), answer: Some(text_of(answer)) })
}

/// Reads one sample. `group` has the blocks from its input up to the next input.
fn read_sample(
    group: &[SampleBlock<'_>],
    page: &[SampleBlock<'_>],
    warnings: &mut Vec<String>,
) -> Result<CaseText, Fault> {
    let input = joined(group[0].content());
    let output = find_block(SampleRole::Expected, group, page)
        .or_else(|| find_block(SampleRole::Output, group, page));
    let Some(output) = output else {
        return Ok(CaseText { input, answer: None });
    };
    let mut lines = output.content();
    if let Some(start) = prose::explanation_start(lines, output.style.says_sample) {
        warnings.push(format!(
            "the output of line {} ends before `{}`, which reads like an explanation; \
             check that the .out file has all of the output, and no more",
            output.line,
            clip(lines[start].trim(), 40)
        ));
        lines = &lines[..start];
    }
    let answer = joined(lines);
    if output.role == SampleRole::Expected && (is_cut(&input) || is_cut(&answer)) {
        return Err(Fault::new(
            "the site shows only the start of this test; `judge stress` may find a short one",
        ));
    }
    // In an official sample, an empty output is the answer. Elsewhere it means that none is known.
    let is_official = output.style.says_sample || output.style.has_button;
    let has_answer = is_official || !answer.is_empty();
    Ok(CaseText { input, answer: has_answer.then_some(answer) })
}

/// Finds the block with this role that belongs to the input at the start of `group`.
fn find_block<'a, 'b>(
    role: SampleRole,
    group: &'b [SampleBlock<'a>],
    page: &'b [SampleBlock<'a>],
) -> Option<&'b SampleBlock<'a>> {
    let input = &group[0];
    let in_group = || group.iter().take_while(|block| block.role != SampleRole::End);
    // A page may show all its inputs first, and then the outputs with the same numbers.
    let numbered_below =
        page.iter().filter(|block| block.line > input.line && block.number.is_some());
    in_group()
        .chain(numbered_below)
        .find(|block| block.role == role && block.number == input.number)
        .or_else(|| in_group().find(|block| block.role == role))
}

fn is_cut(text: &str) -> bool {
    text.len() > MAX_SURELY_UNCUT && text.ends_with("...\n")
}

/// Joins lines into the text of a file, without blank lines at the end.
fn joined(lines: &[&str]) -> String {
    block::without_blank_end(lines).iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests;
