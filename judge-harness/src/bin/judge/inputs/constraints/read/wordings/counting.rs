//! The wordings of how many elements have some value, and of how often values repeat.

use super::filled::FilledWording;
use super::slots::UNLIMITED_TIMES;
use super::{TemplateGroup, lines, rules};
use crate::inputs::constraints::forms::ListForm;
use crate::inputs::constraints::forms::counts::{Occurrences, Repeats, ValueCount};
use crate::inputs::constraints::model::{Expr, InputPlace, Operator};
use crate::inputs::constraints::read::Claim;
use crate::inputs::constraints::rule::Predicate;

pub const WORDINGS: &[TemplateGroup] = &[
    rules(&["count {left} {sign} {right} {bound} {number} [{index}]"], count),
    lines(
        &[
            "[{list}] [<has>] {bound} [<has>|<appear>] {number} [<spot>] \
             [with value|value|equal|值为|等于] {value} [<spot>|symbol] [<appear>] [{list}]",
            "[<item>] {value} <appear> {bound} {number} [times] [{list}]",
            "{value} {list} (<appear> {bound}|{bound} <appear>) {number} [次]",
            "{list} {value} {bound} <appear> {number} [次]",
            "number [<item>] {value} [{list}] {bound} {number}",
            "[{list}] {value} (数目|数量|个数) {bound} {number}",
        ],
        &["count({cell} == {value}) {bound} {number} {rows}"],
    ),
    lines(
        &[
            "number [<item>|(opening|closing) brackets] {value} [{list}] (equals|equal|is) {number}",
            "[{list}] [<item>|(开|闭|左|右) 括号] {value} (数目|数量|个数) [也] [等于] {number}",
        ],
        &["count({cell} == {value}) == {number} {rows}"],
    ),
    lines(
        &["[<has>] {bound} [<has>] {number} [<spot>] [{index} [{index}]] [<has>|where|使得] \
           {left} {sign} {right} [<spot>] [{index}] [<appear>]"],
        &["count({left} {sign} {right}) {bound} {number}"],
    ),
    lines(
        &["{list} {text} (and|并且|且) [<has>] {bound} [<has>] {number} {value}"],
        &["{list} {text} and {value}", "count({cell} == {value}) {bound} {number} {rows}"],
    ),
    lines(
        &[
            "[{list}] [<has>] {bound} [<has>] {number} {quality} <item> [{list}]",
            "{bound} {number} <item> [{list}] {quality}",
        ],
        &["count({cell} {quality}) {bound} {number} {rows}"],
    ),
    lines(
        &["(each column|every column|每列|每一列) [{list}] [<has>] {bound} [<has>] {number} \
           {quality} <item>"],
        &["count({cell} {quality}) {bound} {number} for each j"],
    ),
    lines(
        &[
            "(each row|every row|每行|每一行) [{list}] [<has>] {bound} [<has>] {number} {quality} <item>",
        ],
        &["count({cell} {quality}) {bound} {number} for each i"],
    ),
    // Water is 0 in one problem and 1 in the next, so both values get the count.
    lines(
        &["[{list}] [<has>] (at least|至少) [<has>] {number} (<content> <site>|<site> <content>) \
           [{list}]"],
        &["0 <= {cell} <= 1", "count({cell} == 0) >= {number}", "count({cell} == 1) >= {number}"],
    ),
    lines(
        &["(at most|最多|至多) {number} <site> [<has>] (gold|coins|黄金|金币)"],
        &["count({cell} != 0) <= {number}"],
    ),
    lines(
        &["{list} <has> <same> (number|数量) (positive and negative <item>|正整数和负整数 [组成])"],
        &["{cell} != 0", "{list}.length is even", "count({cell} > 0) == {list}.length / 2"],
    ),
    lines(
        &[
            "{list} <has> letter [english] alphabet ['a' 'z'] at least once",
            "{list} 包含 [英文] 字母表 <item> ['a' 到 'z'] 至少 一次",
        ],
        &[
            "'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'q', 'r', \
           's', 't', 'u', 'v', 'w', 'x', 'y', 'z' appear at least once in {list}",
        ],
    ),
    rules(
        &[
            "distinct {list} {bound} {number}",
            "[{list}] [<has>] {bound} [<has>] {number} <distinct> <item> [{list}]",
            "number <distinct> <item> [{list}] {bound} {number}",
        ],
        variety,
    ),
    lines(
        &[
            "no <item> <appear> more than once [string] {list}",
            "[<item>] {list} [任一字符串] [<item>] (<appear> at most once|(最多|至多) [只] 出现 一次)",
        ],
        &["the values of {row} are distinct"],
    ),
    rules(
        &[
            "[{list}] <item> [{list}] [<exactly>] <appear> [{list}] {times} [{list}] \
             [<except> [<exactly>] {number} [<item>] <appear> {rare}]",
            "[{list}] <except> (某个|{number}) <item> [<exactly>] <appear> {rare} (以外|外) \
             (其余|其他) <item> [<exactly>] <appear> {times}",
            "[{list}] [<exactly>] {number} <item> [<exactly>] <appear> {rare} \
             [and] (other|其余|其他) <item> [<exactly>] <appear> {times}",
        ],
        repeats,
    ),
    lines(
        &[
            "[{list}] <exactly> [<has>] {number} (repeated|duplicate|重复) <item> [{list}]",
            "{list} <has> <exactly> {number} (repeated|duplicate) <item>",
        ],
        &["each value of {list} occurs once, except {number} that occurs twice"],
    ),
    lines(
        &["{list} <has> {number} <distinct> <item> [组成] (and one them|且其中一个 <item>) \
           [<exactly>] <appear> [<exactly>] {most} (times|次)"],
        &[
            "each value of {list} occurs once, except 1 that occurs {most} times",
            "{list}.length == {number} - 1 + {most}",
        ],
    ),
    rules(
        &[
            "[{list}] [<has>] (majority element|多数元素) [<appear>] [{list}]",
            "[{list}] 非空 并且 {list} <has> 多数元素",
        ],
        majority,
    ),
    rules(
        &[
            "[已知这个] [{list}] [<exactly>] (one|一个) <item> [{list}] [它] <appear> (more than|次数超过) \
           [{list}] [元素总数] 25% [time]",
        ],
        more_than_a_quarter,
    ),
    rules(
        &["{list} <has> (at least one|至少 [<has>] 一个) (repeated|duplicate|重复) <item>"],
        some_repeat,
    ),
    rules(
        &["[{list}] (largest|greatest|maximum|最大) <item> [{list}] (unique|唯一)"],
        |wording| form(wording, ListForm::SingleMaximum),
    ),
    rules(&["{term} (prime [number]|质数|素数)"], all_prime),
    rules(
        &[
            "number prime <item> {list} at least (one|1)",
            "{list} [<has>] (at least one|至少 [<has>] 一个) (prime [<item>]|质数|素数)",
        ],
        |wording| form(wording, ListForm::SomePrime),
    ),
];

/// Gives the form to the whole of a list, a string or a grid.
fn form(wording: &FilledWording<'_>, form: ListForm) -> Option<Claim> {
    let is_grid =
        |variable: &usize| wording.names.model.variables[*variable].kind.list_depth() == 2;
    let variable = wording.variable(1).or(wording.variable(2).filter(is_grid))?;
    Some(Claim::certain(vec![form.of(variable)]))
}

fn count(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let (left, right) = (wording.term("left")?, wording.term("right")?);
    let predicate = Predicate { left, relation: wording.relation("sign")?, right };
    let group_by = wording.text("index").map(|index| usize::from(index == "j"));
    let limit = wording.limit()?;
    let model = &wording.names.model;
    let count = ValueCount::new(model, predicate, limit, group_by)?;
    let variable = model.place(count.element).variable;
    Some(Claim::certain(vec![ListForm::Count(count.into()).of(variable)]))
}

fn variety(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let limit = wording.limit()?;
    form(wording, ListForm::Variety(limit))
}

fn repeats(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let usual = wording.occurrences("times")?;
    let mut repeats = Repeats { usual: Some(usual.clone()), exceptions: 0, exceptional: usual };
    if wording.has("rare") {
        repeats.exceptional = wording.occurrences("rare")?;
        repeats.exceptions = wording.text("number").unwrap_or("1").parse().ok()?;
    }
    form(wording, ListForm::Repeats(repeats.into()))
}

/// Says that one value occurs more than `times` times. With `is_only_one`, no other value does.
fn frequent(wording: &mut FilledWording<'_>, times: Expr, is_only_one: bool) -> Option<Claim> {
    let least = Operator::Add.of(times.clone(), Expr::Number(1));
    let exceptional = Occurrences { least, most: wording.parse(UNLIMITED_TIMES)? };
    let usual = is_only_one.then_some(Occurrences { least: Expr::Number(1), most: times });
    form(wording, ListForm::Repeats(Repeats { usual, exceptions: 1, exceptional }.into()))
}

fn part_of_length(wording: &mut FilledWording<'_>, divisor: i128) -> Option<Expr> {
    let length = InputPlace::whole(wording.variable(1)?).length();
    Some(Operator::Divide.of(wording.names.model.term(length), Expr::Number(divisor)))
}

fn majority(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let half = part_of_length(wording, 2)?;
    frequent(wording, half, false)
}

fn more_than_a_quarter(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let quarter = part_of_length(wording, 4)?;
    frequent(wording, quarter, true)
}

fn some_repeat(wording: &mut FilledWording<'_>) -> Option<Claim> {
    frequent(wording, Expr::Number(1), false)
}

fn all_prime(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let term = wording.term("term")?;
    let model = &wording.names.model;
    let place = model.place_of(&term)?;
    let is_every_number = !place.is_length
        && !model.is_free(place.variable)
        && place.loops().count() == place.steps.len();
    is_every_number.then(|| Claim::certain(vec![ListForm::AllPrime.of(place.variable)]))
}
