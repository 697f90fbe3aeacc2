//! Finds the forms that a description gives a list, a grid or a tree, such as "a mountain array".

use super::description::{Alternatives, InputParameter, contains_any};
use judge_harness::notation::Type;

/// A form that a sentence may give a parameter.
struct FormHint {
    /// The sentence has a word of each group. The constraints have none of the first group.
    words: &'static [&'static [&'static str]],
    fits: fn(&Type) -> bool,
    /// Whether the sentence must also introduce the input, as "you are given" does.
    introduces_input: bool,
    /// The rules that may express it, with `_` in place of the parameter's name.
    rules: &'static [&'static str],
}

const ROWS: &[&str] =
    &["each row", "every row", "its rows", "the rows", "row-wise", "每行", "每一行", "按行"];
const COLUMNS: &[&str] = &[
    "each column",
    "every column",
    "its columns",
    "and column",
    "column-wise",
    "每列",
    "每一列",
    "按列",
];
const ORDERED: &[&str] =
    &["sorted", "increasing", "decreasing", "ascending", "升序", "降序", "递增", "递减", "有序"];
const ROTATED: &[&str] = &["rotat", "旋转"];

const HINTS: [FormHint; 11] = [
    FormHint {
        words: &[ROWS, ORDERED],
        fits: is_grid,
        introduces_input: false,
        rules: &["each row of _ is ascending", "each row of _ is descending"],
    },
    FormHint {
        words: &[COLUMNS, ORDERED],
        fits: is_grid,
        introduces_input: false,
        rules: &["each column of _ is ascending", "each column of _ is descending"],
    },
    FormHint {
        words: &[&["of the previous row", "前一行的最后"], &["greater", "大于"]],
        fits: is_grid,
        introduces_input: false,
        rules: &["_ is sorted row by row"],
    },
    FormHint {
        words: &[&["to the left of all the 0", "1 总是出现在 0 之前"]],
        fits: is_grid,
        introduces_input: false,
        rules: &["each row of _ is descending"],
    },
    // No rule can express this, so the sentence becomes a doubt.
    FormHint {
        words: &[
            &["island", "岛"],
            &["exactly one", "exactly two", "恰好有一个", "恰好存在两", "恰好 有两"],
        ],
        fits: is_grid,
        introduces_input: false,
        rules: &[],
    },
    FormHint {
        words: &[ROTATED, ORDERED],
        fits: is_flat,
        introduces_input: true,
        rules: &["_ is an ascending array that is possibly rotated"],
    },
    FormHint {
        words: &[&["mountain array", "山脉数组", "山脉 数组"]],
        fits: is_flat,
        introduces_input: true,
        rules: &["_ is a mountain array"],
    },
    tree_hint(&[&["full binary", "满二叉树"]], &["_ is a full binary tree"]),
    tree_hint(&[&["complete binary", "完全二叉树"]], &["_ is a complete binary tree"]),
    tree_hint(&[&["perfect binary", "完美"]], &["_ is a perfect binary tree"]),
    tree_hint(&[&["balanced", "平衡二叉"]], &["_ is a balanced binary tree"]),
];

/// A sentence with a word of each group says how often values repeat.
const REPEAT_WORDS: [&[&str]; 2] = [
    &["appear", "occur", "出现"],
    &["except", "all the other", "once or twice", "25%", "其余", "一次 或 两次", "一次或两次"],
];
const CLAUSE_STARTS: [&str; 6] = [",", "，", " where ", " in which ", " and ", "其中"];
const SUBSET_WORDS: [&str; 2] = ["is a subset of", "的一个子集"];

const fn tree_hint(
    words: &'static [&'static [&'static str]],
    rules: &'static [&'static str],
) -> FormHint {
    FormHint { words, fits: |kind| *kind == Type::Tree, introduces_input: true, rules }
}

fn is_grid(kind: &Type) -> bool {
    kind.list_depth() == 2
}

fn is_flat(kind: &Type) -> bool {
    kind.list_depth() == 1
}

/// Returns whether "sorted" in the sentence is about rows, columns or a list before its rotation.
pub fn qualifies_order(sentence: &str, stated: &str) -> bool {
    [ROWS, COLUMNS, ROTATED].iter().any(|words| contains_any(sentence, words))
        || contains_any(stated, ROTATED)
}

/// Returns what a sentence in lower case claims about the forms of the `lists`.
pub fn claims(
    sentence: &str,
    introduces_input: bool,
    lists: &[&InputParameter<'_>],
    stated: &str,
) -> Vec<Alternatives> {
    let says = |groups: &[&[&str]]| groups.iter().all(|words| contains_any(sentence, words));
    let mut claims = Vec::new();
    for hint in &HINTS {
        let applies = says(hint.words) && (introduces_input || !hint.introduces_input);
        if applies && !contains_any(stated, hint.words[0]) {
            for list in lists.iter().filter(|list| (hint.fits)(list.kind)) {
                claims.push(hint.rules.iter().map(|rule| rule.replace('_', list.name)).collect());
            }
        }
    }
    if !introduces_input || lists.is_empty() {
        return claims;
    }
    if says(&REPEAT_WORDS) && !contains_any(stated, REPEAT_WORDS[0]) {
        claims.push(clauses_to_the_end(sentence));
    }
    if let [first, second] = lists
        && is_grid(first.kind) == is_grid(second.kind)
        && contains_any(sentence, &SUBSET_WORDS)
    {
        let subset = |part: &str, whole: &str| format!("{part} is a subset of {whole}");
        claims.push(vec![subset(first.name, second.name), subset(second.name, first.name)]);
    }
    claims
}

/// Returns the rest of the sentence from the start of each clause, the longest first.
fn clauses_to_the_end(sentence: &str) -> Alternatives {
    let sentence = sentence.trim_end_matches([' ', ',', '，']);
    let mut clauses: Vec<&str> = Vec::new();
    for start in CLAUSE_STARTS {
        let offsets = sentence.match_indices(start).map(|(offset, _)| offset + start.len());
        clauses.extend(offsets.map(|offset| sentence[offset..].trim()));
    }
    clauses.retain(|clause| REPEAT_WORDS.iter().all(|words| contains_any(clause, words)));
    clauses.sort_by_key(|clause| std::cmp::Reverse(clause.len()));
    clauses.into_iter().map(str::to_owned).collect()
}
