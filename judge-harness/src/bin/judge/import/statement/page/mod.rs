//! Reads what a copied page has around its statement: the title, the difficulty and the tags.

mod tags;

use super::labels::{self, LabelKind};
use judge_harness::labels::{Difficulty, Labels};
use judge_harness::notation::is_invisible;

/// A longer line is not a title.
const MAX_TITLE_CHARS: usize = 140;
/// The site puts these between the title and the difficulty.
const BADGES: [&str; 9] = [
    "solved",
    "attempted",
    "premium",
    "premium lock icon",
    "已解答",
    "尝试过",
    "plus",
    "会员",
    "难度",
];
/// The series of leetcode.cn, whose titles start like `LCR 001.`.
const SERIES: [&str; 5] = ["LCR", "LCP", "LCS", "面试题", "剑指 Offer"];

#[derive(Debug, Default, PartialEq)]
pub struct CopiedPage {
    /// For example, `1. Two Sum`.
    pub title: Option<String>,
    pub labels: Labels,
}

impl CopiedPage {
    pub fn read(statement: &str) -> Self {
        let first_example = labels::find_all(statement)
            .into_iter()
            .find(|label| matches!(label.kind, LabelKind::Heading | LabelKind::Input));
        let head = plain_lines(&statement[..first_example.map_or(statement.len(), |at| at.start)]);
        let rated = head.iter().enumerate().find_map(|(at, line)| Some((at, difficulty(line)?)));

        // The steps of a description are numbered too. So a title is the first line, or stands
        // right above the difficulty.
        let above_difficulty = rated.and_then(|(at, _)| {
            head[..at].iter().rfind(|line| !BADGES.contains(&line.to_lowercase().as_str()))
        });
        let candidates = || above_difficulty.into_iter().chain(head.first());
        let title = candidates()
            .find(|line| has_id(line) && may_be_title(line))
            .or(above_difficulty.filter(|line| may_be_title(line)));
        let labels = Labels {
            difficulty: rated.map(|(_, difficulty)| difficulty),
            tags: tags::find(&plain_lines(statement)),
        };
        Self { title: title.cloned(), labels }
    }
}

/// Returns the lines that are not blank, without the marks of Markdown.
fn plain_lines(text: &str) -> Vec<String> {
    let plain = |line: &str| {
        let line = line.replace(|c| is_invisible(c) || c == '*', "");
        let line = line.trim().trim_start_matches(['#', ' ']);
        let link_text = line.strip_prefix('[').and_then(|link| link.split_once("]("));
        let line = link_text.map_or(line, |(text, _)| text);
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    text.lines().map(plain).filter(|line| !line.is_empty()).collect()
}

/// Reads a line such as `Medium`, `Difficulty: Medium` or `难度中等`.
fn difficulty(line: &str) -> Option<Difficulty> {
    let line = line.to_lowercase();
    let word = line.trim_start_matches("difficulty").trim_start_matches("难度");
    Difficulty::named(word.trim_start_matches([':', '：', ' ']))
        .filter(|difficulty| !matches!(difficulty, Difficulty::Rating(_)))
}

/// Whether the line starts like `12. `, `LCR 001. `, or a contest's `B1. ` or `C - `.
fn has_id(line: &str) -> bool {
    if SERIES.iter().any(|series| line.starts_with(series)) {
        return true;
    }
    let Some((id, words)) = line.split_once('.').or(line.split_once(" - ")) else { return false };
    let digits = id.strip_prefix(|c: char| c.is_ascii_uppercase()).unwrap_or(id);
    let is_decimal = words.starts_with(|c: char| c.is_ascii_digit());
    !id.is_empty() && digits.chars().all(|c| c.is_ascii_digit()) && !words.is_empty() && !is_decimal
}

fn may_be_title(line: &str) -> bool {
    line.chars().count() <= MAX_TITLE_CHARS
        && line.contains(char::is_alphabetic)
        && !line.ends_with(['.', ':', ',', ';', '。', '：', '，', '；'])
}

#[cfg(test)]
mod tests {
    use super::CopiedPage;
    use judge_harness::Random;
    use rstest::rstest;

    /// `|` stands for a line break.
    #[rstest]
    #[case("42. Lit Lamps|Count them.", Some("42. Lit Lamps"), "")]
    #[case("\u{FEFF}|# [42.\u{A0}Lit Lamps](https://a.test)", Some("42. Lit Lamps"), "")]
    #[case("Problem List|7|42. Lamps|Solved||Hard|Topics|Companies", Some("42. Lamps"), "hard")]
    #[case("LCR 007. 亮灯|已解答|中等|相关标签|相关企业", Some("LCR 007. 亮灯"), "medium")]
    #[case("42.亮灯|难度简单", Some("42.亮灯"), "easy")]
    #[case("Lit Lamps|**Difficulty:** Easy", Some("Lit Lamps"), "easy")]
    #[case("B1. Lamps|time limit per test", Some("B1. Lamps"), "")]
    #[case("C - Lamps", Some("C - Lamps"), "")]
    #[case("Easy|Count them.", None, "easy")]
    #[case("Do this:|1. Light a lamp|2. Stop", None, "")]
    #[case("1. Light a lamp.|2. Stop.", None, "")]
    #[case("1.5 lamps are lit", None, "")]
    #[case("Count.|Example 1:|Input: 1|Similar Questions|43. Dim Lamps|Easy", None, "")]
    fn reads(#[case] page: &str, #[case] title: Option<&str>, #[case] difficulty: &str) {
        let page = CopiedPage::read(&page.replace('|', "\n"));
        assert_eq!(page.title.as_deref(), title);
        assert_eq!(page.labels.difficulty.map_or(String::new(), |d| d.to_string()), difficulty);
    }

    #[test]
    fn a_title_from_random_pieces_is_one_line() {
        let pieces: Vec<&str> =
            "\n|\n|7|. |灯|[|](|#|Easy|难度|Topics|Tree|树".split('|').collect();
        let mut random = Random::new(1);
        let mut titles = Vec::new();
        for _ in 0..3000 {
            let text: String = (0..12).map(|_| pieces[random.below(pieces.len())]).collect();
            titles.extend(CopiedPage::read(&text).title);
        }
        assert!(titles.len() > 20 && titles.iter().all(|title| !title.contains('\n')));
    }
}
