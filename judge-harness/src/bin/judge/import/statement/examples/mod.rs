//! Finds the examples of a function or a class in a text that has other things in it too.
//!
//! This file cuts the text into one section for each example, and `section.rs` reads a section. A text
//! with no labels goes to `test_box.rs`.

mod cut;
mod section;
mod test_box;

use super::labels::{self, ExampleLabel, LabelForm, LabelKind};
use crate::problem::CaseText;
use judge_harness::Fault;
use judge_harness::notation::{Layout, Reader};
use section::ExampleSection;

/// Returns each example in the text, or why that example cannot be read.
pub fn find(text: &str, layout: &Layout) -> Vec<Result<CaseText, Fault>> {
    let labels = true_labels(text, layout);
    let sections = sections(text, &labels);
    if sections.is_empty() {
        return test_box::read(text, layout);
    }
    let first_heading = labels.iter().find(|label| label.kind == LabelKind::Heading);
    let mut examples = Vec::new();
    for section in &sections {
        let example = section.read(layout);
        // Above the first heading, `Input:` may just start a description of the input.
        let may_be_description =
            first_heading.is_some_and(|heading| section.opening.start < heading.start);
        if example.is_ok() || !may_be_description {
            examples.push(example);
        }
    }
    examples
}

/// Returns the labels of the text, without each `Input` that does not start an input.
fn true_labels(text: &str, layout: &Layout) -> Vec<ExampleLabel> {
    let mut labels = labels::find_all(text);
    let mut is_false = vec![false; labels.len()];
    for index in 0..labels.len() {
        let label = labels[index];
        if label.kind != LabelKind::Input {
            continue;
        }
        let output_follows =
            labels.get(index + 1).is_some_and(|next| next.kind == LabelKind::Output);
        let starts_sentence = label.form == LabelForm::NoColon
            && (!output_follows || layout.take(&mut Reader::at(text, label.end)).is_err());
        // Some statements say `Input` a second time where they mean `Output`.
        let follows_input = matches!(&labels[..index], [.., heading, input]
            if heading.kind == LabelKind::Heading && input.kind == LabelKind::Input);
        if starts_sentence || (follows_input && !output_follows) {
            labels[index].kind = LabelKind::Prose;
            is_false[index] = true;
        }
    }
    labels
        .into_iter()
        .zip(is_false)
        .filter(|(_, is_false)| !is_false)
        .map(|(label, _)| label)
        .collect()
}

/// Cuts the text before each heading and each input. A heading belongs to the input after it.
fn sections<'a>(text: &'a str, labels: &'a [ExampleLabel]) -> Vec<ExampleSection<'a>> {
    let opens_section = |label: &ExampleLabel| {
        matches!(label.kind, LabelKind::Heading | LabelKind::Input | LabelKind::LastInput)
    };
    let groups: Vec<&[ExampleLabel]> = labels
        .chunk_by(|_, next| !opens_section(next))
        .filter(|group| opens_section(&group[0]))
        .collect();
    let is_heading = |index: usize| groups[index][0].kind == LabelKind::Heading;

    let mut sections = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let next = groups.get(index + 1);
        let input_follows = next.is_some() && !is_heading(index + 1);
        if is_heading(index) && input_follows {
            continue;
        }
        let end = next.map_or(text.len(), |next| next[0].start);
        sections.push(ExampleSection {
            text: &text[..end],
            opening: group[0],
            later_labels: &group[1..],
            is_under_heading: is_heading(index) || is_heading(index.saturating_sub(1)),
        });
    }
    sections
}

#[cfg(test)]
mod tests;
