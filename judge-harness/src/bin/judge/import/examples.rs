//! Reads the cases in a text that has other things in it too.

use super::labels;
use super::labels::{Form, Label, Mark, is_blank, line_starts, mark_at};
use crate::problem::CaseText;
use judge_harness::Fault;
use judge_harness::notation::{Layout, Reader, Type, take_answer, written};

/// One example's part of a text.
struct Section<'a> {
    /// The text from its very start, to the end of the section.
    text: &'a str,
    /// The label of the input; or a heading, where that label is misspelt or missing.
    opening: Mark,
    later: &'a [Mark],
    is_under_heading: bool,
}

/// Each example of a function or a class, or why it cannot be read.
pub fn find(text: &str, layout: &Layout) -> Vec<Result<CaseText, Fault>> {
    let marks = settled(text, |mark| layout.take(&mut Reader::at(text, mark.end)).is_ok());
    let sections = sections(text, &marks);
    if sections.is_empty() {
        // The site's test-case box has no labels.
        let input = layout.read(text).ok().filter(|input| !input.arguments.is_empty());
        return Vec::from_iter(input.map(|input| Ok(CaseText::new(&input, None))));
    }
    // Above the first heading, `Input:` may start a description.
    let first_heading = marks.iter().find(|mark| mark.label == Label::Heading);
    let read = sections.iter().filter_map(|section| {
        let is_above = first_heading.is_some_and(|first| section.opening.start < first.start);
        Some(section.example(layout)).filter(|example| example.is_ok() || !is_above)
    });
    read.collect()
}

/// The text's labels, with an input's label only where an input starts.
fn settled(text: &str, starts_input: impl Fn(&Mark) -> bool) -> Vec<Mark> {
    use Label::{Heading, Input, Output};
    let mut marks = labels::marks(text);
    for at in 0..marks.len() {
        let label = |offset| Some(marks.get(at.checked_add_signed(offset)?)?.label);
        match [-2, -1, 0, 1].map(label) {
            [.., Some(Input), next]
                if marks[at].form == Form::Loose
                    && (next != Some(Output) || !starts_input(&marks[at])) =>
            {
                marks[at].label = Label::Prose;
            }
            // A statement's slip for `Output`.
            [Some(Heading), Some(Input), Some(Input), next] if next != Some(Output) => {
                (marks[at].label, marks[at].form) = (Label::Prose, Form::Loose);
            }
            _ => {}
        }
    }
    marks.retain(|mark| (mark.label, mark.form) != (Label::Prose, Form::Loose));
    marks
}

fn sections<'a>(text: &'a str, marks: &'a [Mark]) -> Vec<Section<'a>> {
    let opens =
        |mark: &Mark| matches!(mark.label, Label::Heading | Label::Input | Label::LastInput);
    let groups: Vec<&[Mark]> =
        marks.chunk_by(|_, next| !opens(next)).filter(|group| opens(&group[0])).collect();
    let mut sections = Vec::new();
    for (at, group) in groups.iter().enumerate() {
        let is_heading = |at: usize| groups[at][0].label == Label::Heading;
        let next = groups.get(at + 1).map(|next| next[0]);
        if is_heading(at) && next.is_some() && !is_heading(at + 1) {
            continue;
        }
        sections.push(Section {
            text: &text[..next.map_or(text.len(), |next| next.start)],
            opening: group[0],
            later: &group[1..],
            is_under_heading: is_heading(at) || is_heading(at.saturating_sub(1)),
        });
    }
    sections
}

impl Section<'_> {
    fn example(&self, layout: &Layout) -> Result<CaseText, Fault> {
        if self.opening.label != Label::Heading {
            // The words of a button may come between the label and the values.
            let mut reader = Reader::at(self.text, self.opening.end);
            reader.peek();
            let is_button = reader.line().chars().all(|c| c.is_alphabetic() || is_blank(c));
            return self.read_from(self.opening.end, layout).or_else(|fault| {
                self.read_from(reader.offset(), layout).ok().filter(|_| is_button).ok_or(fault)
            });
        }
        // A picture's caption may come first.
        let start = self.opening.end;
        let lines = line_starts(&self.text[start..]).map(|line| start + line).take(8);
        let mut read = lines.map(|line| self.read_from(self.past_any_label(line), layout));
        read.find(|read| read.as_ref().is_ok_and(|example| example.answer.is_some()))
            .unwrap_or_else(|| {
                Err(Fault::new("it has no `Input` and `Output`").after(&self.text[..start]))
            })
    }

    fn read_from(&self, start: usize, layout: &Layout) -> Result<CaseText, Fault> {
        let mut reader = Reader::at(self.text, start);
        let input = layout.take(&mut reader)?;
        let end = reader.offset();
        let same_line = mark_at(self.text, end).filter(|mark| mark.start != mark.end);
        let later = self.later.iter().copied().filter(|mark| mark.start >= end);
        let later: Vec<Mark> = same_line.into_iter().chain(later).collect();

        let answer = match self.answer_mark(&later) {
            Some(mark) => Some(self.answer(mark.end, &input.answer)?),
            None if self.opening.label == Label::LastInput => None,
            None => self.unlabelled_answer(end, &later, &input.answer),
        };
        let labelled = self.answer_mark(&later).is_some();
        if let Some(fault) = layout.surplus(reader).filter(|_| labelled || answer.is_none()) {
            return Err(fault);
        }
        require_whole(reader)?;
        Ok(CaseText::new(&input, answer))
    }

    /// The label of the right answer: `Expected` where the site shows both that and `Output`.
    fn answer_mark(&self, later: &[Mark]) -> Option<Mark> {
        let own = || later.iter().copied().take_while(|mark| mark.label != Label::Prose);
        let expected = own().filter(|mark| mark.label == Label::Expected).last();
        let is_filled = |mark: &Mark| {
            let next_is_output =
                |next: &Mark| next.start > mark.start && next.label == Label::Output;
            !self.labelled(*mark).chars().all(is_blank) || later.iter().any(next_is_output)
        };
        let answer = expected.or(own().find(|mark| mark.label == Label::Output));
        answer.filter(|mark| self.opening.label != Label::LastInput && is_filled(mark))
    }

    /// The text from a label to the next.
    fn labelled(&self, mark: Mark) -> &str {
        let next = self.later.iter().find(|next| next.start >= mark.end);
        &self.text[mark.end..next.map_or(self.text.len(), |next| next.start)]
    }

    /// The answer on the line after the input, whose label is misspelt or, in a statement, missing.
    fn unlabelled_answer(&self, end: usize, later: &[Mark], kind: &Type) -> Option<String> {
        let line = end + self.text[end..].find('\n')?;
        let line = self.text.len() - self.text[line..].trim_start_matches(is_blank).len();
        let start = self.past_any_label(line);
        let is_known = later.first().is_some_and(|mark| mark.start <= line);
        let is_answer = !is_known && (start > line || self.is_under_heading);
        self.answer(start, kind).ok().filter(|_| is_answer)
    }

    /// Skips a word and a colon, or a word alone on its line.
    fn past_any_label(&self, start: usize) -> usize {
        let mut reader = Reader::at(self.text, start);
        let is_word = Type::Any.take(&mut { reader }).is_err() && !reader.word().is_empty();
        let is_alone = { reader }.line().chars().all(is_blank);
        if is_word && (is_alone || reader.eat(':')) { reader.offset() } else { start }
    }

    fn answer(&self, start: usize, kind: &Type) -> Result<String, Fault> {
        let mut reader = Reader::at(self.text, start);
        let line = { reader }.line().trim_matches(is_blank);
        let mut named = reader;
        if !named.word().is_empty() && named.eat('=') {
            reader = named;
        }
        let answer = take_answer(&mut reader, kind);
        match (kind, answer) {
            (Type::Prefix(element), answer)
                if !answer.as_ref().is_ok_and(|a| a.starts_with('[')) =>
            {
                self.explained_prefix(start, element, answer.as_deref().ok()).map_or(answer, Ok)
            }
            (Type::Scalar("String"), Err(_))
                if !line.is_empty() && line.chars().all(|c| c.is_ascii_alphanumeric()) =>
            {
                Ok(written(&line.to_owned()))
            }
            (_, answer) => answer.and_then(|answer| require_whole(reader).map(|()| answer)),
        }
    }

    /// Where the output is only a length, the elements are the explanation's last list that long.
    fn explained_prefix(
        &self,
        start: usize,
        element: &Type,
        length: Option<&str>,
    ) -> Option<String> {
        let explanation = self.text[start..].split("\n\n").next()?;
        explanation.rmatch_indices('[').find_map(|(at, _)| {
            let mut elements = Vec::new();
            let mut reader = Reader::new(&explanation[at..]);
            reader.list(&mut |reader| element.take(reader).map(|e| elements.push(e))).ok()?;
            let fits = length.is_none_or(|length| length == elements.len().to_string());
            fits.then(|| format!("[{}]", elements.join(",")))
        })
    }
}

/// Refuses what would be misread if the rest of its line were passed over: `10^9`, `10⁵`, `1,000`,
/// `2 x 5`, `50%`, `"a"b"`.
fn require_whole(reader: Reader<'_>) -> Result<(), Fault> {
    let rest = { reader }.line();
    let is_attached =
        rest.starts_with(|c: char| c.is_ascii_alphabetic()) && mark_at(rest, 0).is_none();
    let next = rest.trim_start_matches(|c| is_blank(c) || c == ',');
    let next = next.strip_prefix("x ").unwrap_or(next);
    let goes_on = |c: char| c.is_numeric() || "^*×/+-%[]\"".contains(c);
    if is_attached || (next.starts_with(goes_on) && !next.starts_with("//")) {
        return Err(reader.expected("the value to end here"));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
