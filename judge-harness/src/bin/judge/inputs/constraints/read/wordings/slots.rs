//! Scans the values that stand in the slots of a template.
//!
//! | Slot | Takes |
//! |---|---|
//! | `list`, `other` | Lists by name or by kind: `a and b`, `words[i]`, "the grid" |
//! | `value` | Numbers, characters or scalar parameters: `'S', 'B' and 'T'` |
//! | `bound`, `sign` | "at least" or `>=`; only the latter |
//! | `quality`, `order` | "positive"; "non-increasing" |
//! | `times`, `rare` | "twice", "two or more times" |
//! | `index` | `i` or `j` |
//! | `label` | A few Chinese characters that only name what follows them |
//! | `text` | Anything |
//! | Any other | One term: "three", `n + 1`, `(ui, vi)` |

use super::template::text_length;
use super::vocabulary::{BOUNDS, NUMBERS, ORDERS, QUALITIES, SIGNS};
use crate::inputs::constraints::model::{InputPlace, Variable};
use crate::inputs::constraints::read::NameTable;
use judge_harness::notation::Type;
use judge_harness::text::is_in_name;

/// Stands for "or more", as the greatest number of times.
pub const UNLIMITED_TIMES: &str = "10^18";
/// The length of one character in quotes.
const QUOTED_LENGTH: usize = 3;
const MAX_LABEL_CHARACTERS: usize = 5;
/// These characters negate or make an exception, so they are no part of a label.
const NEGATIONS: &str = "不非没无除未";

/// Words for a variable, with the test of the variables that they may mean.
type KindWords = (&'static str, fn(&Variable) -> bool);

const KIND_WORDS: [KindWords; 7] = [
    ("array|arrays|list|数组|列表", |variable| {
        variable.kind.list_depth() == 1 || variable.kind == Type::LinkedList
    }),
    ("linked list|linked lists|two numbers|链表|两个链表|两个数字", |variable| {
        variable.kind == Type::LinkedList
    }),
    ("grid|matrix|board|矩阵|网格", |variable| variable.kind.list_depth() == 2),
    ("tree|binary tree|bst|树|二叉树|二叉搜索树", |variable| variable.kind == Type::Tree),
    ("string|字符串", |variable| variable.kind == Type::Scalar("String")),
    ("nested list|嵌套列表", |variable| {
        variable.kind == Type::List(Type::NestedInteger.into())
    }),
    ("查询", |variable| variable.name == "queries"),
];

#[derive(Clone)]
pub enum SlotValue {
    /// The line holds for each of these lists.
    Lists(Vec<InputPlace>),
    /// The line holds for each of these texts.
    Texts(Vec<String>),
    Times {
        least: String,
        most: String,
    },
}

/// What a slot may take from the start of a text.
pub struct ScannedSlot {
    pub value: SlotValue,
    pub length: usize,
}

/// Returns each way to fill the slot from the start of `text`, the preferred one first.
pub fn scan(names: &NameTable, slot: &str, text: &str) -> Vec<ScannedSlot> {
    let mut rest = text;
    let single = |found: &str| SlotValue::Texts(vec![found.to_owned()]);
    let value = match slot {
        "text" => return prefixes(text, usize::MAX, |_| true),
        "label" => {
            let is_in_label = |c: char| !c.is_ascii() && !NEGATIONS.contains(c);
            return prefixes(text, MAX_LABEL_CHARACTERS, is_in_label);
        }
        "list" | "other" => take_several(&mut rest, |rest| take_lists(names, rest))
            .map(|lists| SlotValue::Lists(lists.concat())),
        "value" => take_several(&mut rest, |rest| take_value(names, rest)).map(SlotValue::Texts),
        "bound" => take_word(&mut rest, BOUNDS).or_else(|| take_sign(&mut rest)).map(single),
        "sign" => take_sign(&mut rest).map(single),
        "quality" => take_word(&mut rest, QUALITIES).map(single),
        "order" => take_word(&mut rest, ORDERS).map(single),
        "index" => take_word(&mut rest, &[("i", "i"), ("j", "j")]).map(single),
        "times" | "rare" => take_times(names, &mut rest),
        _ => take_number(names, &mut rest).map(single),
    };
    Vec::from_iter(value.map(|value| ScannedSlot { value, length: text.len() - rest.len() }))
}

/// Returns the starts of `text` that split no word, the shortest first.
fn prefixes(text: &str, most: usize, is_allowed: impl Fn(char) -> bool) -> Vec<ScannedSlot> {
    let mut found = Vec::new();
    for (offset, last) in text.char_indices().take(most).take_while(|&(_, c)| is_allowed(c)) {
        let (prefix, rest) = text.split_at(offset + last.len_utf8());
        let splits_word = is_in_name(last) && rest.starts_with(is_in_name);
        if last != ' ' && !splits_word {
            let value = SlotValue::Texts(vec![prefix.to_owned()]);
            found.push(ScannedSlot { value, length: prefix.len() });
        }
    }
    found
}

/// Consumes the longest of the `spellings`, which are separated by `|`. Returns whether one fits.
fn skip(rest: &mut &str, spellings: &'static str) -> bool {
    take_word(rest, &[("", spellings)]).is_some()
}

/// Consumes the longest spelling in the table, and returns its meaning.
fn take_word(rest: &mut &str, table: &[(&'static str, &'static str)]) -> Option<&'static str> {
    let text = rest.trim_start();
    let longest = |&(meaning, spellings): &(&'static str, &str)| {
        let lengths = spellings.split('|').filter_map(|spelling| text_length(spelling, text));
        Some((lengths.max()?, meaning))
    };
    let (length, meaning) = table.iter().filter_map(longest).max()?;
    *rest = &text[length..];
    Some(meaning)
}

fn take_sign(rest: &mut &str) -> Option<&'static str> {
    let sign = SIGNS.into_iter().find(|sign| rest.starts_with(sign))?;
    *rest = &rest[sign.len()..];
    Some(sign)
}

/// Consumes one or more things that are separated by commas, "and" or "or".
fn take_several<T>(rest: &mut &str, take: impl Fn(&mut &str) -> Option<T>) -> Option<Vec<T>> {
    let mut things = vec![take(rest)?];
    loop {
        let mut ahead = *rest;
        let has_separator = skip(&mut ahead, ", and|,|and|or|和|与|或|或者");
        ahead = ahead.trim_start();
        match take(&mut ahead) {
            Some(thing) if has_separator => things.push(thing),
            _ => return Some(things),
        }
        *rest = ahead;
    }
}

fn leading_name(text: &str) -> &str {
    &text[..text.find(|c| !is_in_name(c)).unwrap_or(text.len())]
}

/// Consumes a list's name, a word for its kind, or both as in "the array nums".
fn take_lists(names: &NameTable, rest: &mut &str) -> Option<Vec<InputPlace>> {
    if let Some(lists) = take_named_lists(names, rest) {
        return Some(lists);
    }
    for (words, fits) in KIND_WORDS {
        let mut ahead = *rest;
        let lists = names.model.variables_where(fits);
        if !lists.is_empty() && skip(&mut ahead, words) {
            *rest = ahead.trim_start();
            return take_named_lists(names, rest).or(Some(lists));
        }
    }
    None
}

fn take_named_lists(names: &NameTable, rest: &mut &str) -> Option<Vec<InputPlace>> {
    let name = leading_name(rest);
    let mut lists = if name.is_empty() { Vec::new() } else { names.resolve(name) };
    let mut after = &rest[name.len()..];
    if let Some(after_row) = after.strip_prefix("[i]").or(after.strip_prefix("[j]")) {
        lists = lists.into_iter().map(InputPlace::each).collect();
        after = after_row;
    }
    let is_list =
        |list: &InputPlace| names.model.has_elements(list) && list.last_column().is_none();
    if lists.is_empty() || !lists.iter().all(is_list) || after.starts_with(['[', '.']) {
        return None;
    }
    *rest = after;
    Some(lists)
}

/// Consumes a value that an element may have. A plural ending, as in "three 1's", is dropped.
fn take_value(names: &NameTable, rest: &mut &str) -> Option<String> {
    if skip(rest, "zero|zeros|zeroes") {
        return Some("0".to_owned());
    }
    let length = match rest.as_bytes() {
        [b'\'', b' '..=b'~', b'\'', ..] | [b'"', b' '..=b'~', b'"', ..] => QUOTED_LENGTH,
        [b'-' | b'0'..=b'9', digits @ ..] => {
            1 + digits.iter().take_while(|byte| byte.is_ascii_digit()).count()
        }
        _ => {
            let name = leading_name(rest);
            let is_scalar =
                |place: &InputPlace| place.steps.is_empty() && !names.model.has_elements(place);
            let is_known = !name.is_empty() && names.resolve(name).iter().any(is_scalar);
            is_known.then_some(name.len())?
        }
    };
    let value = rest[..length].to_owned();
    *rest = &rest[length..];
    skip(rest, "'s|s");
    Some(value)
}

/// Consumes a number in words, or arithmetic that starts with a number or a known name.
fn take_number<'t>(names: &NameTable, rest: &mut &'t str) -> Option<&'t str> {
    if let Some(number) = take_word(rest, NUMBERS) {
        return Some(number);
    }
    let text = *rest;
    if let [b'\'', b' '..=b'~', b'\'', ..] | [b'"', b' '..=b'~', b'"', ..] = text.as_bytes() {
        *rest = &text[QUOTED_LENGTH..];
        return Some(&text[..QUOTED_LENGTH]);
    }
    let name = leading_name(text.trim_start_matches(['-', '(']));
    let is_node_value = name.eq_ignore_ascii_case("node") && text[name.len()..].starts_with('.');
    let is_number = name.starts_with(|first: char| first.is_ascii_digit());
    if name.is_empty() || !(is_number || is_node_value || names.is_known(name)) {
        return None;
    }
    let mut open_brackets = 0_usize;
    let mut length = 0;
    for (offset, character) in text.char_indices() {
        match character {
            '(' | '[' => open_brackets += 1,
            ')' | ']' if open_brackets > 0 => open_brackets -= 1,
            _ if open_brackets > 0 => {}
            ' ' => {
                let is_operator = |c: char| "+-*/%^".contains(c);
                if !text[..offset].ends_with(is_operator)
                    && !text[offset + 1..].starts_with(is_operator)
                {
                    break;
                }
            }
            _ if is_in_name(character) || "+-*/%^.".contains(character) => {}
            _ => break,
        }
        length = offset + character.len_utf8();
    }
    *rest = &text[length..];
    Some(&text[..length])
}

/// Consumes "twice", "at most 3 times", "once or twice" or "two or more times".
fn take_times(names: &NameTable, rest: &mut &str) -> Option<SlotValue> {
    const UNITS: &str = "times|time|次";
    let bound = take_word(rest, BOUNDS);
    *rest = rest.trim_start();
    let number = take_number(names, rest)?.to_owned();
    skip(rest, UNITS);
    let (least, mut most) = match bound {
        Some("<=") => ("1".to_owned(), number),
        Some("<") => ("1".to_owned(), format!("{number} - 1")),
        Some(">=") => (number, UNLIMITED_TIMES.to_owned()),
        Some(">") => (format!("{number} + 1"), UNLIMITED_TIMES.to_owned()),
        _ => (number.clone(), number),
    };
    if skip(rest, "or more|或多|或更多|或以上|及以上|以上") {
        UNLIMITED_TIMES.clone_into(&mut most);
    } else if least == "1" && skip(rest, "or twice|or two|或两") {
        "2".clone_into(&mut most);
    }
    skip(rest, UNITS);
    Some(SlotValue::Times { least, most })
}
