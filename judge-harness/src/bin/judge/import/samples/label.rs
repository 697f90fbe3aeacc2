//! Tells the labels around a program's samples from the lines of the samples.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// `Examples`
    Heading,
    Input,
    Output,
    /// The right output, where `Output` is that of a submission.
    Expected,
    /// `Sample Input 1`, and beside it `Sample Output 1`.
    Columns,
    /// `Note`: no more of the sample follows.
    End,
    /// `Copy`
    Button,
}

/// How a label is written. A page keeps to one way, so a line that looks like a label and is
/// written in another way is data.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub says_sample: bool,
    pub is_numbered: bool,
    pub is_lower_case: bool,
    /// `InputCopy`. A number is a surer sign, and then a button does not count.
    pub has_button: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    pub role: Role,
    pub style: Style,
    pub number: Option<u32>,
    /// What follows its colon.
    pub rest: &'a str,
}

/// The words that labels are made of, with `|` between them. None starts a later one.
const WORDS: [(Option<Role>, &str); 7] = [
    (Some(Role::Heading), "samples|sample|examples|example|样例|樣例|範例|示例|例|Примеры|Пример"),
    (Some(Role::Input), "input|输入|輸入|入力|Входные данные|входные данные"),
    (Some(Role::Output), "output|输出|輸出|出力|Выходные данные|выходные данные"),
    (Some(Role::Expected), "expected|answer|预期|期望"),
    (
        Some(Role::End),
        "notes|note|explanation|hint|constraints|scoring|checker log|checker comment|解释|说明|提示|Примечание",
    ),
    (Some(Role::Button), "copy code|copy|复制|コピー|Скопировать"),
    (None, "participant's|jury's|your|for|the|of|#|*|/"),
];

impl<'a> Label<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        // So a field or a parameter starts in source code.
        if line.starts_with([' ', '\t']) && line.trim_start().starts_with(char::is_lowercase) {
            return None;
        }
        let line = line.trim_start_matches(['#', '>', '*', ' ', '\t']);
        let (head, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
        let rest = rest.trim_start_matches('*').trim_start_matches([' ', '\t']);
        let (mut roles, mut unread) = (Vec::new(), head.trim_end());
        while !unread.is_empty() {
            let (role, word) = WORDS.iter().find_map(|&(role, words)| {
                let starts = |word: &&str| {
                    unread.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
                };
                Some((role, words.split('|').find(starts)?))
            })?;
            roles.extend(role);
            unread = unread[word.len()..]
                .trim_start_matches(|c: char| c.is_whitespace() || c.is_numeric());
        }
        let first = |wanted: &[Role]| roles.iter().copied().find(|role| wanted.contains(role));
        let is_numbered = head.contains(char::is_numeric);
        let style = Style {
            says_sample: roles.contains(&Role::Heading),
            is_numbered,
            is_lower_case: head.starts_with(char::is_lowercase),
            has_button: roles.contains(&Role::Button) && !is_numbered,
        };
        let role = match first(&[Role::End, Role::Expected]).or(first(&[Role::Input, Role::Output]))
        {
            // Many a program prints `Answer: 5`.
            Some(Role::Expected) if head.eq_ignore_ascii_case("answer") && !rest.is_empty() => None,
            Some(Role::Input) if roles.contains(&Role::Output) => {
                Some(if style.is_numbered { Role::Columns } else { Role::Heading })
            }
            role => role.or(roles.first().copied()),
        };
        let number = head.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse().ok());
        Some(Self { role: role?, style, number, rest })
    }
}

/// A line that has several labels, as several lines.
pub fn unfolded(mut line: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(Label { rest, .. }) = Label::read(line).filter(|label| !label.rest.is_empty()) {
        let starts = |word| {
            let mut found = rest.match_indices(word).map(|(at, _)| at);
            found.find(|&at| at == 0 || rest[..at].ends_with(' '))
        };
        let Some(at) = ["Input:", "Output:", "Expected:"].into_iter().filter_map(starts).min()
        else {
            break;
        };
        let (first, others) = line.split_at(line.len() - rest.len() + at);
        lines.push(first.trim_end());
        line = others;
    }
    lines.push(line);
    lines
}
