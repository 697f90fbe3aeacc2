//! Gives binary trees their forms, makes two traversals of one tree, and nests integers.

use super::slot_at;
use crate::base::tree::{ArrayTree, LEFT, RIGHT};
use crate::inputs::constraints::forms::ListForm;
use crate::inputs::constraints::forms::trees::{Traversals, TreeForm, VisitOrder};
use crate::inputs::constraints::make::builder::InputBuilder;
use crate::inputs::constraints::make::distribution::{Distribution, choose};
use crate::inputs::constraints::make::shapes::{self, TreeOutline};
use judge_harness::notation::{Type, Value};

/// Nested integers get no deeper than this, even if no line limits their depth.
const MAX_NESTING: usize = 50;
/// The most numbers and lists inside one element of a list of nested integers.
const MAX_INNER_ITEMS: usize = 60;

/// A place in a growing tree where children can be added.
struct GrowthPoint {
    node: usize,
    /// [`LEFT`] or [`RIGHT`]. It is `None` if the node gets both children at once.
    side: Option<usize>,
    depth: usize,
}

impl InputBuilder<'_> {
    pub(super) fn give_tree_form(&mut self, variable: usize, form: &TreeForm) -> Option<()> {
        let mut tree = self.tree_of(variable)?;
        match form {
            TreeForm::Full => return self.regrow_tree(variable, true),
            TreeForm::Complete | TreeForm::Balanced => {
                let count = tree.values.len();
                let child = |node: usize| (node < count).then_some(node);
                let children = (0..count).map(|node| [child(2 * node + 1), child(2 * node + 2)]);
                let mut children: Vec<_> = children.collect();
                if matches!(form, TreeForm::Balanced) {
                    children.iter_mut().for_each(|pair| self.random.shuffle(pair));
                }
                tree = reshaped(&tree, children);
            }
            TreeForm::LeafValues(allowed) | TreeForm::InnerValues(allowed) => {
                for node in form.valued_nodes(&tree) {
                    tree.values[node] = Value::Integer(choose(&mut self.random, allowed));
                }
            }
        }
        self.values[variable] = Value::List(tree.levels(tree.root()));
        Some(())
    }

    /// Gives the tree a new shape that keeps its limits on the depth.
    pub(super) fn regrow_tree(&mut self, variable: usize, is_full: bool) -> Option<()> {
        let old = self.tree_of(variable)?;
        let max_depth = self.max_depth(variable);
        let sides: &[Option<usize>] = if is_full { &[None] } else { &[Some(LEFT), Some(RIGHT)] };
        let points_of = |node, depth| {
            let sides = if depth < max_depth { sides } else { &[] };
            sides.iter().map(move |&side| GrowthPoint { node, side, depth })
        };
        let mut children = vec![[None; 2]];
        let mut points: Vec<GrowthPoint> = points_of(0, 1).collect();
        while children.len() < old.values.len() {
            let last = points.len().checked_sub(1)?;
            let is_bushy =
                matches!(self.pattern.shape, TreeOutline::Random | TreeOutline::Complete);
            let index = if is_bushy { self.random.below(points.len()) } else { last };
            let GrowthPoint { node, side, depth } = points.swap_remove(index);
            for side in side.map_or(LEFT..=RIGHT, |side| side..=side) {
                children[node][side] = Some(children.len());
                points.extend(points_of(children.len(), depth + 1));
                children.push([None; 2]);
            }
        }
        if children.len() != old.values.len() {
            return None;
        }
        let tree = reshaped(&old, children);
        self.values[variable] = Value::List(tree.levels(tree.root()));
        Some(())
    }

    fn tree_of(&self, variable: usize) -> Option<ArrayTree> {
        let Value::List(levels) = &self.values[variable] else { return None };
        (self.model.variables[variable].kind == Type::Tree).then(|| ArrayTree::read(levels))
    }

    fn max_depth(&self, variable: usize) -> usize {
        let limits = self.forms_of(variable).filter_map(|form| match form {
            ListForm::Depth(limit) => limit.span(&self.evaluator()).most.try_into().ok(),
            _ => None,
        });
        limits.min().unwrap_or(usize::MAX)
    }

    /// Once both lists are made, turns them into traversals of a tree of the first one's values.
    pub(super) fn traverse(&mut self, first: usize, traversals: &Traversals) {
        let (Value::List(values), Value::List(_)) =
            (&self.values[first], &self.values[traversals.second])
        else {
            return;
        };
        let levels =
            shapes::binary_tree(&mut self.random, self.pattern.shape, values.clone(), false);
        let tree = ArrayTree::read(&levels);
        for (variable, order) in [first, traversals.second].into_iter().zip(traversals.orders) {
            let values = visits(&tree, order).into_iter().map(|node| tree.values[node].clone());
            self.values[variable] = Value::List(values.collect());
        }
    }

    /// Replaces some numbers of the list by inner lists.
    pub(super) fn nest(&mut self, variable: usize, distribution: Distribution) -> Option<()> {
        let Value::List(mut items) = self.values[variable].clone() else { return None };
        let levels = self.max_depth(variable).min(MAX_NESTING).checked_sub(1)?;
        let chance = choose(&mut self.random, &[30, 60, 100]);
        for item in &mut items {
            if levels > 0 && self.random.percent(chance) {
                let most_items = if self.is_large() { MAX_INNER_ITEMS } else { 4 };
                let budget = self.random.within(0..=most_items);
                *item = self.inner_list(variable, distribution, levels, budget)?;
            }
        }
        self.values[variable] = Value::List(items);
        Some(())
    }

    /// Makes a list of at most `levels` levels, with about `budget` numbers and lists inside it.
    fn inner_list(
        &mut self,
        variable: usize,
        distribution: Distribution,
        levels: usize,
        mut budget: usize,
    ) -> Option<Value> {
        if self.forms_of(variable).any(|form| matches!(form, ListForm::NoEmptyLists)) {
            budget = budget.max(1);
        }
        let is_chain = self.pattern.shape == TreeOutline::RightPath;
        let mut items = Vec::new();
        while budget > 0 {
            budget -= 1;
            if levels > 1 && budget > 0 && (is_chain || self.random.percent(40)) {
                let share = if is_chain { budget } else { self.random.within(0..=budget) };
                budget -= share;
                items.push(self.inner_list(variable, distribution, levels - 1, share)?);
            } else {
                let slot = slot_at(variable, &[0]);
                let level = self.level(slot);
                items.push(Value::Integer(self.choose_number(slot, &level, distribution, None)?));
            }
        }
        Some(Value::List(items))
    }
}

/// Returns a tree with these children and the inorder of `old`, so a search tree stays one.
fn reshaped(old: &ArrayTree, children: Vec<[Option<usize>; 2]>) -> ArrayTree {
    let mut tree = ArrayTree { values: old.values.clone(), children };
    for (node, old_node) in tree.in_order().into_iter().zip(old.in_order()) {
        tree.values[node] = old.values[old_node].clone();
    }
    tree
}

fn visits(tree: &ArrayTree, order: VisitOrder) -> Vec<usize> {
    // A postorder is the preorder of the mirrored tree, read backwards.
    let sides_to_push = match order {
        VisitOrder::In => return tree.in_order(),
        VisitOrder::Pre => [RIGHT, LEFT],
        VisitOrder::Post => [LEFT, RIGHT],
    };
    let mut nodes = Vec::new();
    let mut stack = Vec::from_iter(tree.root());
    while let Some(node) = stack.pop() {
        nodes.push(node);
        stack.extend(sides_to_push.iter().filter_map(|&side| tree.children[node][side]));
    }
    if order == VisitOrder::Post {
        nodes.reverse();
    }
    nodes
}
