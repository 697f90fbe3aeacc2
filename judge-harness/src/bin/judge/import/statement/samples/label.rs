//! Recognizes the labels around a program's samples, such as `Sample Input 1`.

/// What a label introduces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SampleRole {
    /// A heading such as `Examples`.
    Heading,
    Input,
    Output,
    /// The right output, on a page where `Output` is that of a submission.
    Expected,
    /// A table with `Sample Input 1` and `Sample Output 1` side by side.
    Columns,
    /// A label such as `Note`, which ends the sample.
    End,
    /// The text of a button, such as `Copy`.
    Button,
}

/// How a label is written. A page writes all its labels in one style, so a line in another style is
/// data even if it looks like a label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LabelStyle {
    pub says_sample: bool,
    pub is_numbered: bool,
    pub is_lower_case: bool,
    /// Set for a label like `InputCopy`. It is not set if the label has a number, which is better
    /// evidence.
    pub has_button: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SampleLabel<'a> {
    pub role: SampleRole,
    pub style: LabelStyle,
    pub number: Option<u32>,
    /// The text after the label's colon.
    pub rest: &'a str,
}

/// The words that labels are made of, with `|` between them. The first match is taken, so no word
/// may be a prefix of a later one.
const WORDS: [(Option<SampleRole>, &str); 7] = [
    (
        Some(SampleRole::Heading),
        "samples|sample|examples|example|样例|樣例|範例|示例|例|Примеры|Пример",
    ),
    (Some(SampleRole::Input), "input|输入|輸入|入力|Входные данные|входные данные"),
    (Some(SampleRole::Output), "output|输出|輸出|出力|Выходные данные|выходные данные"),
    (Some(SampleRole::Expected), "expected|answer|预期|期望"),
    (
        Some(SampleRole::End),
        "notes|note|explanation|hint|constraints|scoring|checker log|checker comment|解释|说明|提示|Примечание",
    ),
    (Some(SampleRole::Button), "copy code|copy|复制|コピー|Скопировать"),
    (None, "participant's|jury's|your|for|the|of|#|*|/"),
];

impl<'a> SampleLabel<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        // An indented `input: Input,` is a field or a parameter in source code.
        if line.starts_with([' ', '\t']) && line.trim_start().starts_with(char::is_lowercase) {
            return None;
        }
        let line = line.trim_start_matches(['#', '>', '*', ' ', '\t']);
        let (head, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
        let rest = rest.trim_start_matches('*').trim_start_matches([' ', '\t']);
        // Many programs print a line like `Answer: 5`.
        if head.eq_ignore_ascii_case("answer") && !rest.is_empty() {
            return None;
        }
        let roles = roles_of_words(head)?;
        let is_numbered = head.contains(char::is_numeric);
        let style = LabelStyle {
            says_sample: roles.contains(&SampleRole::Heading),
            is_numbered,
            is_lower_case: head.starts_with(char::is_lowercase),
            has_button: roles.contains(&SampleRole::Button) && !is_numbered,
        };
        let role = main_role(&roles, is_numbered)?;
        let number =
            head.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        Some(Self { role, style, number, rest })
    }
}

/// The role of the word that `text` starts with, and the text after it. A filler word has no role.
fn take_known_word(text: &str) -> Option<(Option<SampleRole>, &str)> {
    for (role, words) in WORDS {
        for word in words.split('|') {
            if let Some((start, rest)) = text.split_at_checked(word.len())
                && start.eq_ignore_ascii_case(word)
            {
                return Some((role, rest));
            }
        }
    }
    None
}

/// The roles of the words in `head`, the text before the colon. `None` if one is not in [`WORDS`].
fn roles_of_words(head: &str) -> Option<Vec<SampleRole>> {
    let mut roles = Vec::new();
    let mut unread = head.trim_end();
    while !unread.is_empty() {
        let (role, rest) = take_known_word(unread)?;
        roles.extend(role);
        unread = rest.trim_start_matches(|c: char| c.is_whitespace() || c.is_numeric());
    }
    Some(roles)
}

/// Returns the role of a whole label from those of its words. For example, `Expected Output` is
/// `Expected`, and `Sample Input` is `Input`.
fn main_role(roles: &[SampleRole], is_numbered: bool) -> Option<SampleRole> {
    use SampleRole::{Columns, End, Expected, Heading, Input, Output};
    let first_of = |wanted: &[SampleRole]| roles.iter().copied().find(|role| wanted.contains(role));
    match first_of(&[End, Expected]).or(first_of(&[Input, Output])) {
        Some(Input) if roles.contains(&Output) => Some(if is_numbered { Columns } else { Heading }),
        Some(role) => Some(role),
        None => roles.first().copied(),
    }
}

/// Splits a line before each further label: `Input: 1 Output: 2` gives `Input: 1` and `Output: 2`.
pub fn split_at_labels(mut line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(label) = SampleLabel::read(line)
        && let Some(offset) = next_label(label.rest)
    {
        let (first, others) = line.split_at(line.len() - label.rest.len() + offset);
        parts.push(first.trim_end());
        line = others;
    }
    parts.push(line);
    parts
}

/// Returns the offset of the first label in the middle of a line.
fn next_label(text: &str) -> Option<usize> {
    let starts_word = |&offset: &usize| offset == 0 || text[..offset].ends_with(' ');
    ["Input:", "Output:", "Expected:"]
        .into_iter()
        .filter_map(|label| text.match_indices(label).map(|(offset, _)| offset).find(starts_word))
        .min()
}
