//! Finds the labels that start lines in a statement, in the site's result panel and in leetgo's
//! `testcases.txt`.

use judge_harness::notation::is_invisible;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// `Example 1`, with its number.
    Heading,
    Input,
    /// An input whose answer the site does not show.
    LastInput,
    Stdout,
    Output,
    Expected,
    /// Nothing more of the example follows.
    Prose,
}

const SPELLINGS: &[(Label, &[&str])] = &[
    (Label::Heading, &["example", "示例", "范例", "範例", "样例", "例子", "例"]),
    (Label::Input, &["input", "输入", "輸入"]),
    (Label::LastInput, &["last executed input", "最后执行的输入", "最後執行的輸入"]),
    (Label::Stdout, &["stdout", "标准输出", "標準輸出"]),
    (Label::Output, &["output", "输出", "輸出"]),
    (
        Label::Expected,
        &["expected output", "expected answer", "expected result", "expected", "expect"],
    ),
    (
        Label::Expected,
        &["预期结果", "預期結果", "预期输出", "预期", "期望结果", "期望输出", "期望"],
    ),
    (Label::Prose, &["explanation", "constraints", "note", "解释", "解釋", "提示", "说明", "注意"]),
];

/// What follows a label's word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The line's end, perhaps after a colon.
    Alone,
    /// A colon and more.
    Colon,
    /// More, and no colon: so do sentences start.
    Loose,
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub label: Label,
    pub form: Form,
    pub start: usize,
    /// Where what it labels starts.
    pub end: usize,
}

/// The labels of a text, without those that a solution printed under `Stdout`.
pub fn marks(text: &str) -> Vec<Mark> {
    let mut marks = Vec::<Mark>::new();
    for start in line_starts(text) {
        let first = mark_at(text, start);
        let after_heading = first.filter(|mark| mark.label == Label::Heading);
        for mark in first.into_iter().chain(after_heading.and_then(|mark| mark_at(text, mark.end)))
        {
            let is_printed = match &marks[..] {
                // Prints that come after the answers are the last of their case.
                [.., before, last]
                    if last.label == Label::Stdout
                        && is_answer(before)
                        && mark.label == Label::Input =>
                {
                    !could_follow(last, &mark)
                }
                [.., last] if last.label == Label::Stdout => {
                    !(could_follow(last, &mark)
                        && (is_answer(&mark) || mark.label == Label::LastInput))
                }
                _ => false,
            };
            if !is_printed {
                marks.push(mark);
            }
        }
    }
    marks
}

fn is_answer(mark: &Mark) -> bool {
    matches!(mark.label, Label::Output | Label::Expected)
}

/// Whether a mark is written as the panel that has this `stdout` writes its labels.
fn could_follow(stdout: &Mark, mark: &Mark) -> bool {
    mark.form == Form::Alone || (mark.form, stdout.form) == (Form::Colon, Form::Colon)
}

pub fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1))
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// The label at `start`, with any Markdown around it.
pub fn mark_at(text: &str, start: usize) -> Option<Mark> {
    let is_filler = |c: char| is_blank(c) || c == '*';
    let line = text[start..].split('\n').next()?;
    let rest = line.trim_start_matches(|c| is_filler(c) || "#>-，。,;；".contains(c));
    let (label, rest) = SPELLINGS.iter().find_map(|&(label, spellings)| {
        let after = |word: &&str| {
            let (head, rest) = rest.split_at_checked(word.len())?;
            head.eq_ignore_ascii_case(word).then_some(rest)
        };
        Some((label, spellings.iter().find_map(after)?))
    })?;
    if rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        return None;
    }

    let is_digit = |c: char| c.is_numeric() || "一二三四五六七八九".contains(c);
    let word_end = rest.trim_start_matches(is_filler);
    let number_end = word_end.trim_start_matches(is_digit).trim_start_matches(is_filler);
    let is_numbered = number_end.len() < word_end.len();
    let colon_end = number_end.strip_prefix([':', '：']).map(|s| s.trim_start_matches('*'));
    let rest = colon_end.unwrap_or(if label == Label::Heading { number_end } else { word_end });
    let form = match colon_end {
        _ if rest.chars().all(is_blank) => Form::Alone,
        Some(_) => Form::Colon,
        None => Form::Loose,
    };
    let label = match (label, form) {
        (Label::Input | Label::Output, _) => label,
        (_, Form::Loose) => return None,
        (Label::Heading, _) if !is_numbered => Label::Prose,
        _ => label,
    };
    Some(Mark { label, form, start, end: start + line.len() - rest.len() })
}
