//! Wordings that only say in other words what comparisons and plain sentences can say.

use super::filled::FilledWording;
use super::{TemplateGroup, lines, rules};
use crate::inputs::constraints::model::Expr;
use crate::inputs::constraints::read::Claim;
use crate::inputs::constraints::rule::{Condition, Predicate, Relation, Rule};

/// No integer of an input has more digits.
const MAX_DIGITS: u32 = 19;

const NEIGHBOURS_DIFFER: &[&str] = &[
    "no two (adjacent|consecutive) <item> [{list}] [<has>] <same> [value]",
    "[{list}] [两个] 相邻 <item> 不 <same>",
    "same (city|<item>) not <appear> multiple times consecutively {list}",
    "{list} 同一个 {label} 不会 连续 <appear>",
];

pub const WORDINGS: &[TemplateGroup] = &[
    // Membership.
    lines(
        &[
            "[目标结点] {term} [value|等于] [one] (element|elements|nodes|元素|节点|结点) {list}",
            "[目标结点] {term} [等于] {list} (元素|节点|结点)",
            "{list} <has> 值 {term} (节点|结点|元素)",
            "{term} {list} <appear>",
        ],
        &["{term} appears in {list}"],
    ),
    lines(
        &["{term} <no> <appear> {list}", "{term} ({list} <no> <appear>|<no> <appear> 于 {list})"],
        &["{cell} != {term}"],
    ),
    lines(&["new value <no> <appear> {list}", "新值 和 {list} 节点值 不同"], &["{cell} != val"]),
    lines(
        &["{list} (subset {other} [<item>]|{other} [<item>] 子集)"],
        &["{list} appears in {other}"],
    ),
    // Neighbours.
    lines(NEIGHBOURS_DIFFER, &["{cell} != {next}", "{cell} != {below}"]),
    lines(NEIGHBOURS_DIFFER, &["{cell} != {flat_next}"]),
    lines(
        &["no two adjacent flowers {list}", "{list} 不存在 相邻 两朵花"],
        &["{cell} == 0 or {flat_next} == 0"],
    ),
    lines(
        &["[{list}] <no> [<has>] (two (adjacent|consecutive)|(连续|相邻) 两个) [<item>] [with] \
             [Node.val ==] {value} [<item>] [{list}]"],
        &["{cell} != {value} or {flat_next} != {value}"],
    ),
    lines(
        &[
            "(beginning and end|first and last <item>) {list} [<has>] [Node.val ==|value] {value}",
            "{list} 开端 和 末尾 <item> [Node.val ==] {value}",
        ],
        &["{list}[0] == {value}", "{list}[{list}.length - 1] == {value}"],
    ),
    // Distinct values.
    lines(
        &[
            "no two {list} [<has>|at] [<exactly>] <same> [coordinate|coordinates|position|outcome] [point]",
            "<no> [<has>] 两 {label} <same> (坐标点|坐标|位置)",
            "{list} <no> <has> <same> 数对",
            "{list} [{label}] 对 <distinct>",
            "{list} [name|names] <distinct>",
            "<no> <has> 两 {label} 结果 <same>",
            "{list} [列表] <no> 重复 (<item>|道路)",
        ],
        &["{list} is distinct"],
    ),
    lines(
        &[
            "<item> {list} <distinct>",
            "{list} <item> <distinct>",
            "no two <item> [{list}] [<has>] <same> [value]",
        ],
        &["the values of {list} are distinct"],
    ),
    lines(
        &["{list} <item> <distinct> <range> <item>"],
        &["the values of {list} are distinct", "{least} <= {number_cell} <= {most}"],
    ),
    lines(
        &[
            "<item> {left} and {right} <distinct> and <item> [can] <appear> only one two arrays",
            "{left} 和 {right} <item> <distinct> 并且 <item> 只能 出现 二者之一",
        ],
        &["the values of {left} and {right} are distinct"],
    ),
    lines(&["{label} {term} <distinct>", "{term} 所表示 边 <distinct>"], &["{term} is distinct"]),
    lines(
        &["{list} {term} = \"[\" {left} {right} \"]\" <distinct>"],
        &["{term}.length == 2", "{term} is distinct"],
    ),
    lines(
        &["{left} {right} 和 {term} <distinct>"],
        &["{left}, {right} and {term} are pairwise distinct"],
    ),
    lines(
        &[
            "[0 \"<=\" i \"<\" {most}] {list} != \"[\" {left} {right} \"]\" [0 \"<=\" i \"<\" {most}]",
        ],
        &["{list}[0] != {left} or {list}[1] != {right}"],
    ),
    lines(&["{list} [两个数组] [{number} 元素] 排列"], &["{list} is a permutation"]),
    // Order.
    lines(
        &["{least} \"<=\" i \"<\" j (\"<=\"|\"<\") {most} [i 和 j] {text}"],
        &["{text} for i < j"],
    ),
    // Numbers.
    rules(
        &[
            "{term} [<has>] [only] [non-negative] (power|powers) {number}",
            "{term} [只包含非负整数 且] {number} [整数次] 幂",
        ],
        powers,
    ),
    rules(&["{left} (and|和) {right} [<has>] (same number digits|数位数目 相同)"], same_digits),
    lines(
        &["<item> {list} <has> same number digits", "{list} <item> 相同 数位长度"],
        &["{cell} and {list}[0] have the same number of digits"],
    ),
    lines(
        &[
            "{left} (==|=) {least} if and only if {right} (==|=) {most}",
            "只有 {left} (==|=) {least} 时 {right} (==|=) {most} 才成立",
        ],
        &["{left} != {least} or {right} == {most}", "{left} == {least} or {right} != {most}"],
    ),
    lines(
        &[
            "{list} [represents number] <no> <has> leading (zero|zeros) [except number 0 itself]",
            "{list} 代表 数字 (无|不含) 前导 (0|零)",
            "除了数字 0 之外 这 {list} 不会以零开头",
        ],
        &["{list}.length == 1 or {list}[0] != 0", "0 <= {cell} <= 9"],
    ),
    lines(
        &["[<item>] <item> {list} <range>", "{list} <item> [<item>] <range>"],
        &["{least} <= {number_cell} <= {most}"],
    ),
    lines(&["[{list}] 长度 {bound} {number}"], &["{list}.length {bound} {number}"]),
    lines(
        &[
            "<item> {list} (fit|fits) [signed] 32 [-] bit [signed] integer",
            "{list} <item> 32 位 [有符号] 整数 [表示] 范围",
        ],
        &["-2^31 <= {number_cell} <= 2^31 - 1"],
    ),
    // Nodes and calls.
    lines(
        &["[{list}] [包含] 节点 (数目|总数|数) <range>", "{list} [可能] <range> 节点"],
        &["{least} <= {nodes} <= {most}"],
    ),
    lines(&["{list} 最多 {most} 节点 且 至少 {least} 节点"], &["{least} <= {nodes} <= {most}"]),
    lines(
        &["{list} 节点 [节点] 值 {least} \"<=\" node.val \"<=\" {most}"],
        &["{least} <= {cell} <= {most}"],
    ),
    lines(
        &[
            "{text} (最多|至多) [总共] 被 调用 {number} 次",
            "[在单个测试用例] [对] {text} (调用总数|操作数|操作次数) (不超过|不大于) {number} [次]",
            "最多 对 函数 {text} 执行 {number} 次 调用",
        ],
        &["At most {number} calls will be made to {text}"],
    ),
    // Remarks about the task, which forbid no input.
    lines(
        &[
            "(entire|four edges) {list} surrounded by {text}",
            "({list} 四个边缘 被 {text} 包围着|整个 {list} 周边环绕着 {text})",
            "not required do {text} in-place",
            "不需要 原地 {label}",
            "{text} (take|takes) no time",
            "since {list} circular moving forward {text}",
            "因为 {list} 环形 所以 从最后一个元素向前移动 {text}",
            "本题 与 {text} 相同",
            "对于 {index} \":\"",
            "同一 {label} 可能 多 {label}",
        ],
        &[],
    ),
];

/// Lists the powers, since a random number is hardly ever one.
fn powers(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let base: i64 = wording.text("number")?.parse().ok().filter(|&base| base >= 2)?;
    let term = wording.term("term")?;
    let model = &mut wording.names.model;
    let term = model.leaves_of_term(&term);
    let powers = std::iter::successors(Some(1_i64), |power| power.checked_mul(base));
    let equals =
        |power: i64| vec![Predicate::new(&term, Relation::Equal, &Expr::Number(power.into()))];
    let condition = Condition::new(model, powers.map(equals).collect())?;
    Some(Claim::certain(vec![Rule::Holds(condition)]))
}

fn same_digits(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let terms = [wording.term("left")?, wording.term("right")?];
    let mut alternatives = Vec::new();
    for digits in 1..=MAX_DIGITS {
        let least = Expr::Number(if digits == 1 { 0 } else { 10_i128.pow(digits - 1) });
        let most = Expr::Number(10_i128.pow(digits) - 1);
        alternatives
            .push(terms.iter().flat_map(|term| Predicate::between(term, &least, &most)).collect());
    }
    Some(Claim::certain(vec![Rule::Holds(Condition::new(&wording.names.model, alternatives)?)]))
}
