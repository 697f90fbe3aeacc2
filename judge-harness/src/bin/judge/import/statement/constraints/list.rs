//! Finds the list of constraints in a statement.
//!
//! A list goes on until a line that is known to start something else. A blank line ends nothing,
//! and a line of any other kind is an item. So a stray line becomes a doubt, and no rule is lost.

use super::description::contains_any;
use super::items::{self, ListLine};
use crate::import::statement::labels::{self, LabelForm, LabelKind};

const CONSTRAINT_HEADINGS: [&str; 9] = [
    "constraints",
    "constraint",
    "限制",
    "约束",
    "約束",
    "约束条件",
    "限制条件",
    "限制條件",
    "数据范围",
];
/// The Chinese site puts this word above the constraints, and also above its hints.
const CONSTRAINTS_OR_HINTS: &str = "提示";
/// Older statements have a note in place of a list of constraints.
const NOTE_HEADINGS: [&str; 5] = ["note", "notes", "说明", "說明", "注意"];
const COMPARISONS: [&str; 5] = ["<", "≤", "not exceed", "不超过", "不会超过"];
/// These start a text that is not about the legal inputs.
const ASIDE_HEADINGS: [&str; 7] =
    ["follow up", "follow-up", "followup", "进阶", "進階", "hint:", "hints:"];
/// A note with one of these only says that the site has the same problem twice.
const TWIN_NOTES: [&str; 4] =
    ["question is the same as", "problem is the same as", "本题与", "该题与"];
/// The starts of lines that the page has below the statement.
const PAGE_TEXTS: [&str; 6] =
    ["Seen this question", "面试中遇到", "Copyright ©", "© ", ".spoilerbutton", "```rust"];
/// The titles of what the page, or a write-up, has below the statement. A number may follow one.
const PAGE_TITLES: &str = "Accepted|Submissions|Acceptance Rate|Topics|Related Topics|Companies|\
    Hint|Similar Questions|Discussion|Solution|Solutions|Approach|Code|\
    通过次数|提交次数|通过率|相关标签|相关企业|提示|相似题目|评论|题解|解法|思路|解题思路|代码";

/// What stands under a heading of constraints.
#[derive(Default)]
pub struct ConstraintList {
    /// Each item on one line, without its bullet.
    pub items: Vec<String>,
    /// The lines that are not about the legal inputs, such as a follow-up question.
    pub asides: Vec<String>,
}

/// What a line of the statement does to a list. A heading has the text after its colon.
enum LineRole<'a> {
    Constraints(&'a str),
    ConstraintsOrHints(&'a str),
    Note(&'a str),
    /// It starts an aside, which goes on until the next heading.
    Aside,
    TwinNote,
    End,
    Text,
}

/// The lines under one heading, which may be the constraints.
#[derive(Default)]
struct HeadedList<'a> {
    lines: Vec<ListLine<'a>>,
    asides: Vec<String>,
    is_note: bool,
    is_in_aside: bool,
}

/// If there are several lists, one with a `<` in it is preferred, then one that is not a note, and
/// then the last.
pub fn find(statement: &str) -> Option<ConstraintList> {
    let best = all_lists(statement)
        .into_iter()
        .filter(|list| list.has_comparison() || !(list.is_note || list.lines.is_empty()))
        .max_by_key(|list| (list.has_comparison(), !list.is_note))
        .or_else(|| list_without_heading(statement))?;
    Some(ConstraintList { items: items::joined(&best.lines), asides: best.asides })
}

/// Finds a list whose heading is missing or wrong. It follows the last example, and starts with a
/// line like `1 <= n`.
fn list_without_heading(statement: &str) -> Option<HeadedList<'_>> {
    let lines: Vec<ListLine<'_>> = statement.lines().filter_map(ListLine::read).collect();
    let last_output = lines.iter().rposition(|line| has_label(line.text, LabelKind::Output))?;
    let starts_list = |line: &ListLine<'_>| {
        line.text.split_once("<=").is_some_and(|(least, _)| least.trim().parse::<i64>().is_ok())
    };
    let mut list = HeadedList::default();
    for &line in lines[last_output..].iter().skip_while(|line| !starts_list(line)) {
        match role_of(line.text, false) {
            LineRole::End => break,
            role => list.add(line, &role),
        }
    }
    list.has_comparison().then_some(list)
}

fn all_lists(statement: &str) -> Vec<HeadedList<'_>> {
    let lines: Vec<ListLine<'_>> = statement.lines().filter_map(ListLine::read).collect();
    let last_output = lines.iter().rposition(|line| has_label(line.text, LabelKind::Output));
    let mut lists = Vec::new();
    let mut open: Option<HeadedList<'_>> = None;
    for (index, &line) in lines.iter().enumerate() {
        let output_follows = last_output.is_some_and(|output| output > index);
        let role = role_of(line.text, output_follows);
        match role {
            LineRole::End => lists.extend(open.take()),
            LineRole::Constraints(_) | LineRole::ConstraintsOrHints(_) => {
                lists.extend(open.take_if(|list| list.is_note));
                open.get_or_insert_default();
            }
            LineRole::Note(_) if open.is_none() => {
                open = Some(HeadedList { is_note: true, ..HeadedList::default() });
            }
            _ => {}
        }
        if let Some(list) = &mut open {
            list.add(line, &role);
        }
    }
    lists.extend(open);
    lists
}

impl<'a> HeadedList<'a> {
    fn has_comparison(&self) -> bool {
        self.lines.iter().any(|line| contains_any(line.text, &COMPARISONS))
    }

    fn add(&mut self, line: ListLine<'a>, role: &LineRole<'a>) {
        match *role {
            LineRole::Aside => self.start_aside(line),
            LineRole::ConstraintsOrHints(_) if self.has_comparison() => self.start_aside(line),
            LineRole::Constraints(rest)
            | LineRole::ConstraintsOrHints(rest)
            | LineRole::Note(rest) => {
                self.is_in_aside = false;
                self.lines.extend(ListLine::read(rest));
            }
            LineRole::Text if !self.is_in_aside => self.lines.push(line),
            LineRole::Text | LineRole::TwinNote => self.asides.push(line.text.to_owned()),
            LineRole::End => {}
        }
    }

    fn start_aside(&mut self, line: ListLine<'_>) {
        self.is_in_aside = true;
        self.asides.push(line.text.to_owned());
    }
}

fn role_of(line: &str, output_follows: bool) -> LineRole<'_> {
    let is_markdown = |c: char| "*#_ ".contains(c);
    let line = line.trim_matches(is_markdown);
    let (heading, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    let heading = heading.trim_matches(is_markdown).to_lowercase();
    let rest = rest.trim_start_matches('*');
    // "Input: n is even" is an item, unless an output makes it an example.
    let starts_example = has_label(line, LabelKind::Heading)
        || (output_follows && has_label(line, LabelKind::Input));

    if CONSTRAINT_HEADINGS.contains(&heading.as_str()) {
        LineRole::Constraints(rest)
    } else if heading == CONSTRAINTS_OR_HINTS {
        LineRole::ConstraintsOrHints(rest)
    } else if NOTE_HEADINGS.contains(&heading.as_str()) {
        let names_twin = TWIN_NOTES.iter().any(|words| rest.contains(words));
        if names_twin { LineRole::TwinNote } else { LineRole::Note(rest) }
    } else if starts_example || is_part_of_page(line) {
        LineRole::End
    } else if starts_aside(line) {
        LineRole::Aside
    } else {
        LineRole::Text
    }
}

/// A label counts only with a colon or alone, because `input.length <= 9` is a constraint.
fn has_label(line: &str, kind: LabelKind) -> bool {
    labels::label_at(line, 0)
        .is_some_and(|label| label.kind == kind && label.form != LabelForm::NoColon)
}

fn starts_aside(line: &str) -> bool {
    let line = line.to_lowercase();
    // `followup.length <= 9` is about a parameter.
    let is_code = |rest: &str| rest.trim_start().starts_with(['.', '[', '_', '<', '=']);
    ASIDE_HEADINGS
        .iter()
        .filter_map(|heading| line.strip_prefix(heading))
        .any(|rest| !is_code(rest))
}

/// Recognizes lines such as `Topics`, `Accepted 1.2M` and `Discussion (31)`.
fn is_part_of_page(line: &str) -> bool {
    let is_at_most_a_number = |rest: &str| {
        let rest = rest.trim_start_matches([' ', '(', '（', ':', '：']);
        rest.is_empty() || (rest.starts_with(char::is_numeric) && !rest.contains(['<', '≤']))
    };
    PAGE_TEXTS.iter().any(|text| line.starts_with(text))
        || PAGE_TITLES
            .split('|')
            .filter_map(|title| line.strip_prefix(title))
            .any(is_at_most_a_number)
}

#[cfg(test)]
mod tests {
    use super::find;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    /// Returns the items and then the asides, with `|` between them and `#` before each aside.
    fn found(statement: &str) -> String {
        let list = find(statement).unwrap();
        let asides = list.asides.iter().map(|aside| format!("#{aside}"));
        list.items.iter().cloned().chain(asides).collect::<Vec<_>>().join("|")
    }

    #[rstest]
    fn the_layout_changes_no_item(
        #[values("Constraints:", "**Constraints:**", "### Constraints", "提示：", "> 限制：")]
        heading: &str,
        #[values("\n", "\n\n", "\r\n \r\n\r\n", "\n---\n")] gap: &str,
    ) {
        let items = ["1 <= a.length <= 9", "a is sorted.", "-9 <= a[i]", "a 互不相同", "0.5 <= x"];
        let bullets = "|    |- |* |+ |• |•|  ◦ |1. |12) |(3) |（4）|5、|⑥ |> - |a) |- 1. ";
        for bullet in bullets.split('|') {
            let list = items.map(|item| format!("{gap}{bullet}{item}")).concat();
            assert_eq!(found(&format!("{heading}{list}")), items.join("|"), "{bullet}");
        }
    }

    #[rstest]
    #[case::wrapped_at_a_sign("1 <= n <=|9|0 <= k|<= n", "1 <= n <= 9|0 <= k <= n")]
    #[case::wrapped_at_a_word(
        "a is sorted in|ascending order|s has x|or y",
        "a is sorted in ascending order|s has x or y"
    )]
    #[case::wrapped_in_chinese(
        "s 由数字、|字母组成|n < 9|且 k < n",
        "s 由数字、 字母组成|n < 9 且 k < n"
    )]
    #[case::wrapped_in_brackets("k <= min(n,|m - 1)|n < 9", "k <= min(n, m - 1)|n < 9")]
    #[case::wrapped_under_a_bullet("- s has small|  letters|- n < 9", "s has small letters|n < 9")]
    #[case::commas_between_items("n < 9,|k < 9", "n < 9,|k < 9")]
    #[case::nested(
        "- For each i:|  - a[i] < 9|    b[i] < 9|- n < 9",
        "For each i:|a[i] < 9|b[i] < 9|n < 9"
    )]
    #[case::in_a_fence("```text|n < 9|```", "n < 9")]
    #[case::like_a_comment("n < 9|# of calls < 5", "n < 9|`#` of calls < 5")]
    #[case::like_labels(
        "input.length < 9|输入保证有解|Input: n is odd",
        "input.length < 9|输入保证有解|Input: n is odd"
    )]
    #[case::like_endings(
        "notes[i] < 9|follows[i] < 9|topics > 0|Note that n is odd",
        "notes[i] < 9|follows[i] < 9|topics > 0|Note that n is odd"
    )]
    #[case::note("n < 9|Note: n is odd|注意：|k 是偶数", "n < 9|n is odd|k 是偶数")]
    #[case::twin("n < 9|注意：本题与 7 相同|k < 9", "n < 9|k < 9|#注意：本题与 7 相同")]
    #[case::follow_up("n < 9|Follow up:|Try n < 99.", "n < 9|#Follow up:|#Try n < 99.")]
    #[case::note_after_it("n < 9|进阶：更快？|注意：n 是奇数", "n < 9|n 是奇数|#进阶：更快？")]
    #[case::hints("n < 9|提示：|若 a < b，交换", "n < 9|#提示：|#若 a < b，交换")]
    #[case::two_headings("n < 9|Constraints:|k < 9", "n < 9|k < 9")]
    #[case::examples("n < 9|Example 1:|n = 1", "n < 9")]
    #[case::bare_example("n < 9|Input: n = 1|Output: 2", "n < 9")]
    #[case::page("n < 9|Accepted|1.2M|Array", "n < 9")]
    #[case::chinese_page("n < 9|通过次数 12.5K|数组", "n < 9")]
    #[case::write_up("n < 9|## Solution|Sort it.", "n < 9")]
    #[case::unknown_text("n < 9|Thanks", "n < 9|Thanks")]
    fn keeps_each_line_with_or_without_blank_lines(#[case] lines: &str, #[case] expected: &str) {
        for gap in ["\n", "\n\n"] {
            assert_eq!(found(&format!("Constraints:|{lines}").replace('|', gap)), expected);
        }
    }

    #[test]
    fn a_note_is_the_list_only_if_there_is_no_other() {
        assert_eq!(found("Note: a < b is small.\nConstraints:\nn < 9"), "n < 9");
        assert_eq!(found("Note:\n\nn < 9\n\nn is odd"), "n < 9|n is odd");
        assert_eq!(found("注意：\nn 不超过 9"), "n 不超过 9");
        assert!(find("Note: be quick.").is_none());
    }

    #[test]
    fn a_list_needs_no_heading_after_the_examples() {
        assert_eq!(
            found("Input: 1\nOutput: 2\nLimits\n1 <= n\nn is odd\nTopics"),
            "1 <= n|n is odd"
        );
        assert!(find("Input: 1\nOutput: 2\nExplanation: 1 <= 2").is_none());
    }

    #[test]
    fn no_line_of_random_pieces_is_lost() {
        let pieces =
            ["\n", "\n", " ", "- ", "1.", "(", ")", "、", "<=", "#", "*", ">", "and ", "Q"];
        for seed in 0..3000 {
            let random = &mut Random::new(seed);
            let text: String = (0..30).map(|_| pieces[random.below(pieces.len())]).collect();
            let kept = found(&format!("Constraints:\nn < 9\n{text}"));
            assert_eq!(kept.matches('Q').count(), text.matches('Q').count(), "{text:?}");
        }
    }
}
