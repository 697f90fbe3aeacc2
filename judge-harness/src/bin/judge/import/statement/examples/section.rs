//! Reads the input and the answer of one example.
//!
//! A `Reader` is `Copy`. The code here looks ahead by reading from a copy.

use super::cut;
use crate::import::statement::labels::{ExampleLabel, LabelKind, is_blank, label_at, line_starts};
use crate::problem::CaseText;
use judge_harness::Fault;
use judge_harness::notation::{Layout, Reader, Type, take_answer, written};

/// How many lines under a heading are searched for an input that has no label.
const LINES_TO_SEARCH: usize = 8;
/// The site's buttons, whose text a copy may have between a label and the values.
const BUTTONS: [&str; 5] =
    ["use testcase", "open raw testcase", "view all", "添加到测试用例", "查看全部"];

/// The part of a text that has one example.
pub struct ExampleSection<'a> {
    /// The text up to the end of the section. It includes the earlier sections, so that a fault
    /// gets the right line number.
    pub text: &'a str,
    /// The label of the input, or the heading if that label is misspelt or missing.
    pub opening: ExampleLabel,
    pub later_labels: &'a [ExampleLabel],
    pub is_under_heading: bool,
}

impl ExampleSection<'_> {
    pub fn read(&self, layout: &Layout) -> Result<CaseText, Fault> {
        if self.opening.kind == LabelKind::Heading {
            self.read_under_heading(layout)
        } else {
            self.read_after_input_label(layout)
        }
    }

    fn read_after_input_label(&self, layout: &Layout) -> Result<CaseText, Fault> {
        let start = self.after_buttons(self.opening.end);
        let fault = match self.read_from(start, layout) {
            Ok(example) => return Ok(example),
            Err(fault) => fault,
        };
        // Any other line of words may be a button too. But it may also be a string without its
        // quotes, so the first fault is the one to report.
        let mut reader = Reader::at(self.text, start);
        reader.peek(); // Skips blanks.
        let may_be_button = reader.line().chars().all(|c| c.is_alphabetic() || is_blank(c));
        if may_be_button && let Ok(example) = self.read_from(reader.offset(), layout) {
            return Ok(example);
        }
        Err(fault)
    }

    /// Returns the offset after the [`BUTTONS`] at `start`.
    fn after_buttons(&self, mut start: usize) -> usize {
        loop {
            let mut reader = Reader::at(self.text, start);
            reader.peek(); // Skips blanks.
            if !BUTTONS.contains(&reader.line().trim_matches(is_blank).to_lowercase().as_str()) {
                return start;
            }
            start = reader.offset();
        }
    }

    /// Returns a fault if the site cut off a value between `start` and the next label.
    fn cut_off(&self, start: usize, part: &str) -> Option<Fault> {
        cut::fault(&self.text[..self.next_label_after(start)], start, part)
    }

    /// Returns the offset of the next label, or the end of the section.
    fn next_label_after(&self, offset: usize) -> usize {
        let next = self.later_labels.iter().find(|next| next.start >= offset);
        next.map_or(self.text.len(), |next| next.start)
    }

    /// Tries each of the first lines as the input, because a picture's caption may come first.
    fn read_under_heading(&self, layout: &Layout) -> Result<CaseText, Fault> {
        let start = self.opening.end;
        for line in line_starts(&self.text[start..]).take(LINES_TO_SEARCH) {
            if let Ok(example) = self.read_from(self.skip_unknown_label(start + line), layout)
                && example.answer.is_some()
            {
                return Ok(example);
            }
        }
        Err(Fault::new("it has no `Input` and `Output`").after(&self.text[..start]))
    }

    /// Reads the example whose input starts at `start`.
    fn read_from(&self, start: usize, layout: &Layout) -> Result<CaseText, Fault> {
        let mut reader = Reader::at(self.text, start);
        let input = layout
            .take(&mut reader)
            .map_err(|fault| self.cut_off(start, "input").unwrap_or(fault))?;
        let input_end = reader.offset();
        let labels = self.labels_after(input_end);

        let answer_label = self.answer_label(&labels);
        let answer = match answer_label {
            Some(label) => {
                let answer = self.read_answer(label.end, &input.answer);
                Some(answer.map_err(|fault| self.cut_off(label.end, "answer").unwrap_or(fault))?)
            }
            None if self.opening.kind == LabelKind::LastInput => None,
            None => self.unlabelled_answer(input_end, &labels, &input.answer),
        };
        // An answer with no label would look like one argument too many.
        let has_unlabelled_answer = answer_label.is_none() && answer.is_some();
        if !has_unlabelled_answer && let Some(fault) = layout.surplus(reader) {
            return Err(fault);
        }
        require_end_of_value(reader)?;
        Ok(CaseText::new(&input, answer))
    }

    /// Returns the labels after the input, including one on the input's own line.
    fn labels_after(&self, input_end: usize) -> Vec<ExampleLabel> {
        let on_same_line = label_at(self.text, input_end).filter(|label| label.start != label.end);
        let below = self.later_labels.iter().copied().filter(|label| label.start >= input_end);
        on_same_line.into_iter().chain(below).collect()
    }

    /// Returns the label of the right answer. Where the site shows both `Expected` and `Output`,
    /// that is `Expected`.
    fn answer_label(&self, labels: &[ExampleLabel]) -> Option<ExampleLabel> {
        if self.opening.kind == LabelKind::LastInput {
            return None;
        }
        let before_prose = || labels.iter().take_while(|label| label.kind != LabelKind::Prose);
        let expected = before_prose().filter(|label| label.kind == LabelKind::Expected).last();
        let output = before_prose().find(|label| label.kind == LabelKind::Output);
        let label = *expected.or(output)?;

        let has_text = !self.text_under(label).chars().all(is_blank);
        let is_repeated =
            labels.iter().any(|next| next.start > label.start && next.kind == LabelKind::Output);
        (has_text || is_repeated).then_some(label)
    }

    /// Returns the text between a label and the next one.
    fn text_under(&self, label: ExampleLabel) -> &str {
        &self.text[label.end..self.next_label_after(label.end)]
    }

    /// Reads the line after the input as the answer, if its label is misspelt. Under a heading, the
    /// label may also be missing.
    fn unlabelled_answer(
        &self,
        input_end: usize,
        labels: &[ExampleLabel],
        answer_type: &Type,
    ) -> Option<String> {
        let line_end = input_end + self.text[input_end..].find('\n')?;
        let next_line = self.text.len() - self.text[line_end..].trim_start_matches(is_blank).len();
        let start = self.skip_unknown_label(next_line);
        let has_known_label = labels.first().is_some_and(|label| label.start <= next_line);
        let has_misspelt_label = start > next_line;
        if has_known_label || !(has_misspelt_label || self.is_under_heading) {
            return None;
        }
        self.read_answer(start, answer_type).ok()
    }

    /// Returns the offset after a word and a colon, or after a word that is alone on its line. If
    /// the text at `start` is neither, returns `start`.
    fn skip_unknown_label(&self, start: usize) -> usize {
        let mut reader = Reader::at(self.text, start);
        let mut ahead = reader;
        let is_value = Type::Any.take(&mut ahead).is_ok();
        if is_value || reader.word().is_empty() {
            return start;
        }
        let is_alone = rest_of_line(reader).chars().all(is_blank);
        if is_alone || reader.eat(':') { reader.offset() } else { start }
    }

    fn read_answer(&self, start: usize, answer_type: &Type) -> Result<String, Fault> {
        let mut reader = Reader::at(self.text, start);
        let line = rest_of_line(reader).trim_matches(is_blank);
        // The answer may have a name: `ans = 4`.
        let mut after_name = reader;
        if !after_name.word().is_empty() && after_name.eat('=') {
            reader = after_name;
        }
        let answer = take_answer(&mut reader, answer_type);

        let is_list = answer.as_ref().is_ok_and(|answer| answer.starts_with('['));
        let is_bare_word = !line.is_empty() && line.chars().all(|c| c.is_ascii_alphanumeric());
        match answer_type {
            Type::Prefix(element) if !is_list => {
                match self.list_in_explanation(start, element, answer.as_deref().ok()) {
                    Some(list) => Ok(list),
                    None => answer,
                }
            }
            Type::Scalar("String") if answer.is_err() && is_bare_word => {
                Ok(written(&line.to_owned()))
            }
            _ => {
                let answer = answer?;
                require_end_of_value(reader)?;
                Ok(answer)
            }
        }
    }

    /// Finds the elements of an answer for which the output gives only the length. They are the
    /// last list of that length in the explanation.
    fn list_in_explanation(
        &self,
        start: usize,
        element: &Type,
        length: Option<&str>,
    ) -> Option<String> {
        let explanation = self.text[start..].split("\n\n").next()?;
        for (bracket, _) in explanation.rmatch_indices('[') {
            let mut elements = Vec::new();
            let list = Reader::new(&explanation[bracket..]).list(&mut |reader| {
                elements.push(element.take(reader)?);
                Ok(())
            });
            if list.is_ok() && length.is_none_or(|length| length == elements.len().to_string()) {
                return Some(format!("[{}]", elements.join(",")));
            }
        }
        None
    }
}

/// Returns the rest of the line without moving the caller's reader.
fn rest_of_line(mut reader: Reader<'_>) -> &str {
    reader.line()
}

/// Fails if the line goes on in a way that changes the value just read. Examples are `10^9`, `10⁵`,
/// `1,000`, `2 x 5`, `50%` and `"a"b"`.
fn require_end_of_value(reader: Reader<'_>) -> Result<(), Fault> {
    let rest = rest_of_line(reader);
    let has_attached_word =
        rest.starts_with(|c: char| c.is_ascii_alphabetic()) && label_at(rest, 0).is_none();
    let next = rest.trim_start_matches(|c| is_blank(c) || c == ',');
    let next = next.strip_prefix("x ").unwrap_or(next);
    let continues_value = next.starts_with(|c: char| c.is_numeric() || "^*×/+-%[]\"".contains(c));
    let is_comment = next.starts_with("//");
    if has_attached_word || (continues_value && !is_comment) {
        return Err(reader.expected("the value to end here"));
    }
    Ok(())
}
