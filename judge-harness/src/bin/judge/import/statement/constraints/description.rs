//! Guesses rules for `constraints.txt` from the words of a problem's description.

use judge_harness::notation::Type;
use judge_harness::text::{is_in_name, same_name};

/// Lines for `constraints.txt`, of which at most one is right. The examples decide which one.
pub type Alternatives = Vec<String>;

pub struct InputParameter<'a> {
    pub name: &'a str,
    pub kind: &'a Type,
}

/// A property that a description may give a list or a tree.
struct ListProperty {
    /// The words that name the property.
    words: &'static [&'static str],
    /// The rules that may express it, with `_` in place of the parameter's name.
    rules: &'static [&'static str],
}

const PROPERTIES: [ListProperty; 6] = [
    ListProperty {
        words: &["distinct", "unique", "互不相同", "无重复", "不含重复", "不同"],
        rules: &["_ is distinct"],
    },
    ListProperty {
        words: &["sorted", "升序", "有序", "递增", "非递减", "降序", "increasing", "ascending"],
        rules: &["_ is sorted in ascending order", "_ is sorted in descending order"],
    },
    ListProperty { words: &["permutation", "的排列"], rules: &["_ is a permutation"] },
    ListProperty {
        words: &["binary search tree", "a bst", "二叉搜索树"],
        rules: &["_ is a binary search tree"],
    },
    ListProperty {
        words: &["non-overlapping", "无重叠", "不重叠"],
        rules: &["_[i][1] < _[i + 1][0]", "_[i] do not overlap"],
    },
    // No rule can express these.
    ListProperty { words: &["a valid ", "balanced"], rules: &[] },
];
const PROMISES: [&str; 8] = [
    "is guaranteed",
    "'s guaranteed",
    "you may assume",
    "you can assume",
    "are generated so",
    "generated such",
    "保证",
    "可以假设",
];
/// In these phrases, "保证" is something that the solution must ensure, and no promise.
const DEMANDS: [&str; 6] = ["为了保证", "来保证", "需要保证", "在保证", "同时保证", "是能保证"];
/// Words that introduce the input.
const INPUT_WORDS: [&str; 5] = ["given", "there is", "there exists", "给你", "给定"];
/// Words that start the task. What follows them is about the answer.
#[rustfmt::skip]
const TASK_WORDS: &[&str] = &[
    "return", "find", "determine", "convert", "construct", ", sort ", "you are asked", "if ",
    "请", "返回", "找出", "将其", "你需要", "你必须", "需要根据", "如果",
];

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '。'])
        .flat_map(|line| line.split(". "))
        .flat_map(|part| part.split_inclusive(".) "))
        .map(str::trim)
}

/// Returns whether the sentence promises something about the input: "It is guaranteed that ...".
pub fn is_promise(sentence: &str) -> bool {
    let mut sentence = sentence.to_lowercase();
    for demand in DEMANDS {
        sentence = sentence.replace(demand, "");
    }
    contains_any(&sentence, &PROMISES)
}

/// Returns lines that define the names which constraints use, such as `edges[i] = [ui, vi]` and
/// `n == nums.length`. If the description does not say which list is meant, each list gets an
/// alternative.
pub fn definitions(description: &str, parameters: &[InputParameter<'_>]) -> Vec<Alternatives> {
    let lists = |min_depth: usize| {
        parameters
            .iter()
            .filter(move |parameter| parameter.kind.list_depth() >= min_depth)
            .map(|parameter| parameter.name)
    };
    let mut stated = Vec::new();
    let mut guessed: Vec<Alternatives> = Vec::new();
    for (bracket, _) in description.match_indices(['[', '(']) {
        let Some(columns) = column_names(&description[bracket + 1..]) else { continue };
        let row = format!("[{}]", columns.join(", "));
        let is_list = |name: &str| lists(1).any(|list| same_name(list, name));
        if let Some(left) = left_of_equals_sign(&description[..bracket])
            && words(left).next().is_some_and(is_list)
        {
            stated.push(vec![format!("{left} = {row}")]);
        } else if columns.iter().all(|column| column.ends_with(['i', 'j'])) {
            guessed.push(lists(2).map(|list| format!("{list}[i] = {row}")).collect());
        }
    }
    if parameters.iter().all(|parameter| parameter.name != "n") {
        guessed.push(lists(1).map(|list| format!("n == {list}.length")).collect());
    }
    if contains_any(description, &["binary", "二进制"]) {
        for parameter in parameters {
            guessed.push(vec![format!("{} consists of 0 and 1", parameter.name)]);
        }
    }
    [stated, guessed].concat()
}

/// Reads two or more names up to a closing bracket. For example, `ui, vi] ...` has `ui` and `vi`.
fn column_names(after_bracket: &str) -> Option<Vec<&str>> {
    let (inside, _) = after_bracket.split_once([']', ')'])?;
    let columns: Vec<&str> = inside.split([',', '，']).map(str::trim).collect();
    let is_name = |column: &&str| !column.is_empty() && column.chars().all(is_in_name);
    (columns.len() >= 2 && columns.iter().all(is_name)).then_some(columns)
}

/// Returns `edges[i]` for a text that ends in `edges[i] = `.
fn left_of_equals_sign(text: &str) -> Option<&str> {
    let before_sign = text.trim_end().strip_suffix('=')?.trim_end_matches([' ', '=']);
    before_sign.rsplit(|c: char| !c.is_ascii_alphanumeric() && !"_[]".contains(c)).next()
}

/// Returns what a sentence claims about the lists of the input, except for what the `stated` rules
/// mention already. A claim has no alternatives if no rule can express it.
pub fn claims(
    sentence: &str,
    parameters: &[InputParameter<'_>],
    stated: &str,
) -> Vec<Alternatives> {
    let stated = stated.to_lowercase();
    let sentence = sentence.to_lowercase().replace("unsorted", "");
    let task_start = TASK_WORDS.iter().filter_map(|word| sentence.find(word)).min();
    let sentence = &sentence[..task_start.unwrap_or(sentence.len())];
    let lists: Vec<&InputParameter<'_>> = parameters
        .iter()
        .filter(|parameter| {
            parameter.kind.list_depth() > 0
                || matches!(parameter.kind, Type::Tree | Type::LinkedList)
        })
        .collect();

    let mut claims = super::graphs::claims(sentence, parameters, &stated);
    let introduces_input = contains_any(sentence, &INPUT_WORDS);
    claims.extend(super::forms::claims(sentence, introduces_input, &lists, &stated));
    if !introduces_input {
        return claims;
    }
    for property in &PROPERTIES {
        if property.words.contains(&"sorted") && super::forms::qualifies_order(sentence, &stated) {
            continue;
        }
        if !contains_any(sentence, property.words) || contains_any(&stated, property.words) {
            continue;
        }
        for list in &lists {
            let is_named = words(sentence).any(|word| same_name(word, list.name));
            if is_named || lists.len() == 1 || list.name == "root" {
                claims.push(property.rules_for(list));
            }
        }
    }
    claims
}

impl ListProperty {
    /// A grid gets only the rules that are written for rows. "A sorted grid" gets none, because
    /// that may be about its rows or about its columns.
    fn rules_for(&self, list: &InputParameter<'_>) -> Alternatives {
        let is_grid = list.kind.list_depth() > 1;
        self.rules
            .iter()
            .filter(|rule| rule.contains('[') == is_grid)
            .map(|rule| rule.replace('_', list.name))
            .collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_name(c)).filter(|word| !word.is_empty())
}

pub fn contains_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}
