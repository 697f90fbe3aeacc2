//! The wordings of the shapes of lists, grids and trees.

use super::filled::FilledWording;
use super::{TemplateGroup, lines, rules};
use crate::inputs::constraints::forms::ListForm;
use crate::inputs::constraints::forms::trees::{Traversals, TreeForm, VisitOrder};
use crate::inputs::constraints::model::{Expr, InputPlace, Operator};
use crate::inputs::constraints::read::Claim;
use crate::inputs::constraints::rule::{Condition, Predicate, Relation, Rule};
use judge_harness::notation::Type;

/// The names of parameters that are traversals.
const TRAVERSAL_NAMES: [(&str, VisitOrder); 3] =
    [("preorder", VisitOrder::Pre), ("inorder", VisitOrder::In), ("postorder", VisitOrder::Post)];

pub const WORDINGS: &[TemplateGroup] = &[
    rules(&["{list} (mountain [array]|山脉数组|山形数组)"], mountain),
    lines(
        &[
            "{list} [sorted and] [then] rotated [sorted array]",
            "{list} (rotation|rotated) [sorted|ascending] [array] [at|around] [unknown|some] [pivot] [index]",
            "{list} 旋转 [排序|有序|升序] 数组",
        ],
        &["{list} is an ascending array that is possibly rotated"],
    ),
    lines(
        &[
            "(rows and columns|row and column|每行和每列|每一行和每一列) [{list}] <order>",
            "{list} <order> row-wise and column-wise",
        ],
        &["each row of {list} is {order}", "each column of {list} is {order}"],
    ),
    lines(
        &[
            "[<item>] [{list}] (row|rows|每行|每一行) [<item>] [{list}] [从左到右] <order> [from left right]",
        ],
        &["{list}[i] is sorted in {order} order"],
    ),
    rules(
        &["[<item>] [{list}] (column|columns|每列|每一列) [<item>] [{list}] [从上到下] <order> \
           [from top bottom]"],
        sorted_columns,
    ),
    rules(
        &[
            "{list} sorted row by row",
            "first <item> row greater than last <item> previous row",
            "每行 第一个 <item> 大于 前一行 最后一个 <item>",
        ],
        |wording| Some(Claim::certain(vec![ListForm::SortedCells.of(wording.variable(2)?)])),
    ),
    rules(
        &[
            "({list}|intervals|segments|ranges|区间|线段) [{list}] \
             (non-overlapping|[pairwise] disjoint|<no> overlap|[互相|互|两两] <no> (重叠|相交))",
            "no two (intervals|segments|ranges) [{list}] overlap",
        ],
        disjoint,
    ),
    rules(
        &[
            "{list} (full <binary-tree>|满 二叉树)",
            "(node|节点) [{list}] (has|孩子数|子节点数) [either] (0|zero) (or|或) (2|two) [children]",
        ],
        full_tree,
    ),
    rules(&["{list} (complete|完全) <binary-tree>"], |wording| tree(wording, TreeForm::Complete)),
    rules(
        &["{list} ((height-balanced|balanced) [<binary-tree>]|[高度] 平衡 二叉树)"],
        |wording| tree(wording, TreeForm::Balanced),
    ),
    lines(
        &["{list} (perfect|完美) <binary-tree>"],
        &["{list} is a complete binary tree", "{list}.length + 1 is a power of 2"],
    ),
    rules(&["(leaf nodes|leaves|叶子节点) [<has>] <item> {left} (or|或) {right}"], |wording| {
        tree(wording, TreeForm::LeafValues(two_values(wording)?))
    }),
    rules(&["(non-leaf nodes|非叶子节点) [<has>] <item> {left} (or|或) {right}"], |wording| {
        tree(wording, TreeForm::InnerValues(two_values(wording)?))
    }),
    rules(&["[{list}] [<item>] <depth> [<item>] [{list}] {bound} {number}"], depth),
    lines(
        &["[{list}] <depth> [{list}] <range>"],
        &["depth({list}) >= {least}", "depth({list}) <= {most}"],
    ),
    lines(
        &["{least} \"<=\" {term} \"<=\" <depth> {list} + {number}"],
        &["{least} <= {term} <= {list}.length + {number}", "depth({list}) >= {term} - {number}"],
    ),
    rules(
        &["{list} [same|同一棵] [<binary-tree>] <traversal> [(and|和) <traversal>] \
           [same] [<binary-tree>]"],
        traversals,
    ),
    rules(&["<no> [<has>] (empty lists|空列表) [{list}]"], |wording| {
        let variable = wording.variable(1).filter(|&variable| is_nested(wording, variable))?;
        Some(Claim::certain(vec![ListForm::NoEmptyLists.of(variable)]))
    }),
];

fn mountain(wording: &mut FilledWording<'_>) -> Option<Claim> {
    Some(Claim::certain(vec![ListForm::Mountain.of(wording.variable(1)?)]))
}

fn sorted_columns(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let descending = match wording.text("order")? {
        "ascending" => false,
        "descending" => true,
        _ => return None,
    };
    Some(Claim::certain(vec![ListForm::SortedColumns { descending }.of(wording.variable(2)?)]))
}

/// Intervals may touch only if those of an example do. Rows that are rectangles are not read.
fn disjoint(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let rows = InputPlace::whole(wording.list("list")?.variable).each();
    let model = &mut wording.names.model;
    let is_grid = model.variables[rows.variable].kind.list_depth() == 2;
    let row_length = is_grid.then(|| model.term(rows.clone().length()))?;
    let is_interval = Rule::compare(model, &row_length, Relation::AtMost, &Expr::Number(3))?;
    let reading = |gap| vec![is_interval.clone(), ListForm::Disjoint { gap }.of(rows.variable)];
    Some(Claim { readings: vec![reading(1), reading(0)] })
}

fn tree_variable(wording: &FilledWording<'_>) -> Option<usize> {
    let is_tree = |&variable: &usize| wording.names.model.variables[variable].kind == Type::Tree;
    wording.variable(1).filter(is_tree)
}

fn is_nested(wording: &FilledWording<'_>, variable: usize) -> bool {
    wording.names.model.variables[variable].kind == Type::List(Type::NestedInteger.into())
}

fn tree(wording: &FilledWording<'_>, form: TreeForm) -> Option<Claim> {
    Some(Claim::certain(vec![ListForm::Tree(form).of(tree_variable(wording)?)]))
}

fn two_values(wording: &FilledWording<'_>) -> Option<Vec<i128>> {
    ["left", "right"].iter().map(|slot| wording.text(slot)?.parse().ok()).collect()
}

/// The maker chooses the size first, so it must know that a full tree is empty or has an odd one.
fn full_tree(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let variable = tree_variable(wording)?;
    let model = &mut wording.names.model;
    let size = model.term(InputPlace::whole(variable).length());
    let parity = Operator::Remainder.of(size.clone(), Expr::Number(2));
    let equals = |term, number| vec![Predicate::new(term, Relation::Equal, &Expr::Number(number))];
    let sizes = Condition::new(model, vec![equals(&parity, 1), equals(&size, 0)])?;
    Some(Claim::certain(vec![Rule::Holds(sizes), ListForm::Tree(TreeForm::Full).of(variable)]))
}

/// The depth counts nodes, not edges, which makes an upper bound stricter.
fn depth(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let limit = wording.limit()?;
    let Some(variable) = tree_variable(wording) else {
        let variable = wording.variable(1).filter(|&variable| is_nested(wording, variable))?;
        return Some(Claim::certain(vec![ListForm::Depth(limit).of(variable)]));
    };
    let model = &mut wording.names.model;
    let mut rules = Vec::new();
    if matches!(limit.relation, Relation::AtMost | Relation::Equal) {
        let size = model.term(InputPlace::whole(variable).length());
        let too_many = Operator::Power.of(Expr::Number(2), limit.bound.clone());
        rules.extend(Rule::compare(model, &size, Relation::Less, &too_many));
    }
    rules.push(ListForm::Depth(limit).of(variable));
    Some(Claim::certain(rules))
}

/// A line often names only one of the two lists, so the names of the parameters say which they are.
fn traversals(wording: &mut FilledWording<'_>) -> Option<Claim> {
    let mut found = Vec::new();
    for (name, order) in TRAVERSAL_NAMES {
        let lists = wording.names.model.variables_where(|variable| variable.name == name);
        found.extend(lists.first().map(|list| (list.variable, order)));
    }
    let [(first, first_order), (second, second_order)] = found[..] else { return None };
    wording.variable(1).filter(|variable| [first, second].contains(variable))?;
    let form = ListForm::Traversals(Traversals { second, orders: [first_order, second_order] });
    let distinct = Rule::distinct(vec![InputPlace::whole(first).each()], 0);
    Some(Claim::certain(vec![distinct, form.of(first)]))
}
