//! Finds what only the description says of strings, as in "two strings of the same length".

use super::super::description::{contains_any, sentences};
use super::{InputParameter, Rewriter, formats, mentions, table};

const INPUT_WORDS: [&str; 3] = ["given", "给你", "给定"];
/// What follows one of these is no promise about the input.
const TASK_WORDS: [&str; 14] = [
    "return",
    "find",
    "determine",
    "check",
    " if ",
    "such that",
    "请",
    "返回",
    "找",
    "判断",
    "如果",
    "是否",
    "使",
    "将",
];

const SAME_LENGTH: [&str; 8] = [
    "same length",
    "equal length",
    "same size",
    "长度相等",
    "长度相同",
    "相同长度",
    "相等长度",
    "等长",
];
const SINGLE_SPACES: [&str; 5] =
    ["by a single space", "by single spaces", "by exactly one space", "单个空格", "一个空格分隔"];
const ANAGRAMS: [&str; 3] =
    ["anagrams of each other", "is an anagram of every other", "互为字母异位词"];

/// A form that the description may give the strings of the input.
struct DescribedForm {
    words: &'static [&'static str],
    /// What follows the subject in the rule.
    predicate: &'static str,
}

const FORMS: [DescribedForm; 4] = [
    DescribedForm {
        words: &["palindromic string", "palindrome string", "回文字符串", "回文 字符串"],
        predicate: "is a palindrome",
    },
    DescribedForm {
        words: &[
            "valid parentheses string",
            "balanced parentheses",
            "a vps",
            "有效括号字符串",
            "平衡括号",
        ],
        predicate: "has balanced brackets",
    },
    DescribedForm {
        words: &["valid expression", "valid math expression", "有效表达式", "有效的表达式"],
        predicate: "is a valid expression",
    },
    DescribedForm {
        words: &[
            "ing a positive integer",
            "ts a positive integer",
            "positive decimal integer",
            "表示正整数",
            "表示一个正整数",
        ],
        predicate: "matches 0*[1-9][0-9]*",
    },
];

impl Rewriter<'_> {
    /// Returns the rules that the description suggests, and that `file` does not seem to have.
    pub(super) fn described_rules(&self, description: &str, file: &str) -> Vec<String> {
        let mut rules = Vec::new();
        for sentence in sentences(description).map(str::to_lowercase) {
            if contains_any(&sentence, &SINGLE_SPACES) && !sentence.contains("return") {
                let texts = self.texts_with_spaces(file);
                rules.extend(texts.iter().map(|text| table::SPACED_WORDS.replace("$s", text)));
            }
            let task_start = TASK_WORDS.iter().filter_map(|word| sentence.find(word)).min();
            let given = &sentence[..task_start.unwrap_or(sentence.len())];
            if contains_any(given, &INPUT_WORDS) {
                rules.extend(self.form_rules(given));
                rules.extend(self.relation_rules(given, file));
            }
        }
        rules
    }

    fn form_rules(&self, given: &str) -> Vec<String> {
        // Bold Chinese words are copied with blanks around them.
        let joined: String = given.split_whitespace().collect();
        let forms = FORMS
            .iter()
            .filter(|form| contains_any(given, form.words) || contains_any(&joined, form.words));
        let mut predicates: Vec<String> = forms.map(|form| form.predicate.to_owned()).collect();
        let words = given.split(|c: char| !c.is_ascii_alphabetic() && !":-".contains(c));
        predicates.extend(words.filter_map(formats::regex).map(|regex| format!("matches {regex}")));

        let is_only_text = self.texts().count() == 1;
        let mut rules = Vec::new();
        for text in self.texts().filter(|text| is_only_text || mentions(given, text.name)) {
            let subject = text.strings();
            rules.extend(predicates.iter().map(|predicate| format!("{subject} {predicate}")));
        }
        rules
    }

    /// Relates the first two strings that are named, or else the strings of the only list.
    fn relation_rules(&self, given: &str, file: &str) -> Vec<String> {
        let named: Vec<&InputParameter<'_>> =
            self.texts().filter(|text| mentions(given, text.name)).collect();
        let [left, right] = match named[..] {
            [first, second, ..] if first.kind == second.kind => {
                [first, second].map(|text| text.name.to_owned())
            }
            [list, ..] if list.kind.list_depth() == 1 => {
                ["i", "0"].map(|index| format!("{}[{index}]", list.name))
            }
            _ => return Vec::new(),
        };
        let length = format!("{left}.length");
        let is_equated = |place: &str| {
            let mut equations = file.lines().filter(|line| line.contains("=="));
            equations.any(|line| line.split(' ').any(|term| term == format!("{place}.length")))
        };
        let is_stated = contains_any(file, &SAME_LENGTH)
            || (is_equated(&left) && (right.ends_with("[0]") || is_equated(&right)));
        let mut rules = Vec::new();
        if contains_any(given, &SAME_LENGTH) && !is_stated {
            rules.push(format!("{length} == {right}.length"));
        }
        if contains_any(given, &ANAGRAMS) && !file.contains(" is an anagram of ") {
            rules.push(format!("{left} is an anagram of {right}"));
        }
        rules
    }
}
