//! Finds labels such as `Input:` at the starts of lines. They occur in a LeetCode statement, in the
//! site's result panel and in leetgo's `testcases.txt`.

use judge_harness::notation::is_invisible;

/// What a label introduces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelKind {
    /// A numbered heading, such as `Example 1`.
    Heading,
    Input,
    /// An input whose answer the site does not show.
    LastInput,
    Stdout,
    Output,
    Expected,
    /// Text such as an explanation, which ends the example.
    Prose,
}

const SPELLINGS: &[(LabelKind, &[&str])] = &[
    (LabelKind::Heading, &["example", "示例", "范例", "範例", "样例", "例子", "例"]),
    (LabelKind::Input, &["input", "输入", "輸入"]),
    (LabelKind::LastInput, &["last executed input", "最后执行的输入", "最後執行的輸入"]),
    (LabelKind::Stdout, &["stdout", "标准输出", "標準輸出"]),
    (LabelKind::Output, &["output", "输出", "輸出"]),
    (
        LabelKind::Expected,
        &["expected output", "expected answer", "expected result", "expected", "expect"],
    ),
    (
        LabelKind::Expected,
        &["预期结果", "預期結果", "预期输出", "预期", "期望结果", "期望输出", "期望"],
    ),
    (
        LabelKind::Prose,
        &["explanation", "constraints", "note", "解释", "解釋", "提示", "说明", "注意"],
    ),
];

/// What follows a label's word on its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelForm {
    /// Nothing, or only a colon.
    Alone,
    /// A colon and more text.
    Colon,
    /// More text but no colon. The word may be just the start of a sentence.
    NoColon,
}

/// A label and its place in the text.
#[derive(Clone, Copy, Debug)]
pub struct ExampleLabel {
    pub kind: LabelKind,
    pub form: LabelForm,
    pub start: usize,
    /// The offset where the labelled text starts.
    pub end: usize,
}

impl ExampleLabel {
    fn is_answer(&self) -> bool {
        matches!(self.kind, LabelKind::Output | LabelKind::Expected)
    }
}

/// Returns the labels of a text, except for those that a solution printed under `Stdout`.
pub fn find_all(text: &str) -> Vec<ExampleLabel> {
    let mut labels = Vec::new();
    for start in line_starts(text) {
        let Some(label) = label_at(text, start) else { continue };
        if !is_printed_by_solution(&label, &labels) {
            labels.push(label);
        }
        // A heading may share its line with a second label: `Example 1: Input: ...`.
        if label.kind == LabelKind::Heading
            && let Some(second) = label_at(text, label.end)
            && !is_printed_by_solution(&second, &labels)
        {
            labels.push(second);
        }
    }
    labels
}

/// Returns whether `label` is just a line of the text under `Stdout`.
fn is_printed_by_solution(label: &ExampleLabel, earlier: &[ExampleLabel]) -> bool {
    let Some((last, before_last)) = earlier.split_last() else { return false };
    if last.kind != LabelKind::Stdout {
        return false;
    }
    let is_written_like_the_panel = label.form == LabelForm::Alone
        || (label.form == LabelForm::Colon && last.form == LabelForm::Colon);
    let can_follow_stdout = match label.kind {
        // If `Stdout` comes after the answers, it ends its case, and the next case may follow.
        LabelKind::Input => before_last.last().is_some_and(ExampleLabel::is_answer),
        LabelKind::Output | LabelKind::Expected | LabelKind::LastInput => true,
        LabelKind::Heading | LabelKind::Stdout | LabelKind::Prose => false,
    };
    !(is_written_like_the_panel && can_follow_stdout)
}

/// Returns the offset of each line.
pub fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    std::iter::once(0).chain(text.match_indices('\n').map(|(newline, _)| newline + 1))
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Reads the label at `start`, with any Markdown around it.
pub fn label_at(text: &str, start: usize) -> Option<ExampleLabel> {
    let is_filler = |c: char| is_blank(c) || c == '*';
    let is_digit = |c: char| c.is_numeric() || "一二三四五六七八九".contains(c);

    let line = text[start..].split('\n').next()?;
    let from_word = line.trim_start_matches(|c| is_filler(c) || "#>-，。,;；".contains(c));
    let (mut kind, after_word) = strip_label_word(from_word)?;
    let is_part_of_longer_word =
        after_word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    if is_part_of_longer_word {
        return None;
    }

    let after_word = after_word.trim_start_matches(is_filler);
    let after_number = after_word.trim_start_matches(is_digit).trim_start_matches(is_filler);
    let is_numbered = after_number.len() < after_word.len();
    let after_colon = after_number.strip_prefix([':', '：']);
    let rest = match after_colon {
        Some(rest) => rest.trim_start_matches('*'),
        None if kind == LabelKind::Heading => after_number,
        // In `Output 4`, the number is the value.
        None => after_word,
    };
    let form = if rest.chars().all(is_blank) {
        LabelForm::Alone
    } else if after_colon.is_some() {
        LabelForm::Colon
    } else {
        LabelForm::NoColon
    };
    if form == LabelForm::NoColon && !matches!(kind, LabelKind::Input | LabelKind::Output) {
        return None;
    }
    if kind == LabelKind::Heading && !is_numbered {
        kind = LabelKind::Prose;
    }
    Some(ExampleLabel { kind, form, start, end: start + line.len() - rest.len() })
}

/// If `text` starts with a label's word, returns the kind of label and the text after the word.
fn strip_label_word(text: &str) -> Option<(LabelKind, &str)> {
    for &(kind, spellings) in SPELLINGS {
        for spelling in spellings {
            if let Some((word, rest)) = text.split_at_checked(spelling.len())
                && word.eq_ignore_ascii_case(spelling)
            {
                return Some((kind, rest));
            }
        }
    }
    None
}
