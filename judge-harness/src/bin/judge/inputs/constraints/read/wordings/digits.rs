//! The wordings of a number's digits, and of dates that are given as three numbers.

use super::filled::FilledWording;
use super::{TemplateGroup, lines, rules};
use crate::inputs::constraints::model::Expr;
use crate::inputs::constraints::read::Claim;
use crate::inputs::constraints::rule::{Condition, Predicate, Relation, Rule};

/// Numbers made of two given digits are listed up to this length.
const MAX_LISTED_DIGITS: usize = 9;

pub const WORDINGS: &[TemplateGroup] = &[
    rules(
        &[
            "{term} [only] <has> [only] [digits] {left} (and|or) {right} [digits]",
            "(digit|digits) {term} [either] {left} or {right}",
            "{term} (一位|位|数位) [数字] {left} (或者|或) {right}",
            "{term} [<exactly>] <has> 数字 {left} 和 {right} [组成]",
        ],
        two_digits,
    ),
    lines(
        &[
            "{least} \"<=\" {term} \"<=\" floor log10 {number} + 1",
            "{least} \"<=\" {term} \"<=\" (number digits {number}|{number} 位数)",
        ],
        &["{least} <= {term} <= 19", "10^({term} - 1) <= {number}"],
    ),
    lines(
        &["{least} \"<=\" {term} \"<=\" {text} \".length\" \
           ((taking|treating) {number} as string|{number} (视为|看作) 字符串)"],
        &["{least} <= {term} <= the number of digits of {number}"],
    ),
    lines(
        &[
            "{list} [only] <has> [only] [numeric] digits {bound} {number}",
            "{list} [数位] (数字|数位) {bound} {number}",
        ],
        &["'0' <= {cell} <= '9'", "{cell} - 48 {bound} {number}"],
    ),
    lines(
        &[
            "(date|dates) [date|dates] between [years] {least} and {most}",
            "日期 {least} [年] (到|至) {most} 年 之间 [日期]",
        ],
        &[
            "{least} <= year <= {most}",
            "1 <= month <= 12",
            "1 <= day <= 31",
            "day <= 30 or month != 4 and month != 6 and month != 9 and month != 11",
            "month != 2 or day <= 29",
            "month != 2 or day <= 28 or year % 4 == 0 and year % 100 != 0 or year % 400 == 0",
        ],
    ),
];

/// Lists the numbers, since a random one hardly ever has only these digits.
fn two_digits(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let digit =
        |slot| wording.text(slot)?.parse::<i128>().ok().filter(|digit| (0..10).contains(digit));
    let digits = [digit("left")?, digit("right")?];
    let term = wording.term("term")?;
    let model = &wording.names.model;
    let place = model.place_of(&term)?;
    if model.has_elements(place) || model.has_type(place, "char") {
        return None;
    }
    let mut numbers = Vec::new();
    let mut longest = vec![0];
    for _ in 0..MAX_LISTED_DIGITS {
        longest = longest.iter().flat_map(|start| digits.map(|digit| start * 10 + digit)).collect();
        numbers.extend_from_slice(&longest);
    }
    numbers.sort_unstable();
    numbers.dedup();
    let equals = |number| vec![Predicate::new(&term, Relation::Equal, &Expr::Number(number))];
    let condition = Condition::new(model, numbers.into_iter().map(equals).collect())?;
    Some(Claim::certain(vec![Rule::Holds(condition)]))
}
