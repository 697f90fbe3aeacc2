//! Compiles a regular expression: first to a nondeterministic automaton (Thompson's construction),
//! and then to a deterministic one (the subset construction).
//!
//! Either may be exponentially larger than the expression, so both have a budget.

use super::automaton::{Automaton, AutomatonState, MAX_STATES, Transition};
use super::characters::CharacterSet;
use super::regex::{self, RegexFault};
use super::syntax::RegexNode;
use std::collections::BTreeSet;

/// The most nodes of an expression, once each `{n}` is written out.
const MAX_NODES: usize = 10_000;
/// The most visits of a position during the subset construction.
const MAX_VISITS: usize = 500_000;

/// The index of [`RegexPosition::End`].
const END: usize = 0;

pub fn compile(text: &str) -> Result<Automaton, RegexFault> {
    let node = regex::parse(text)?;
    let mut graph = PositionGraph { positions: vec![RegexPosition::End], nodes: 0, visits: 0 };
    graph.deterministic(&node).ok_or_else(|| {
        let limits = format!("over {MAX_NODES} parts or {MAX_STATES} states");
        let reason = format!("it is too complex ({limits}); use `*` and a rule on the length");
        RegexFault { column: None, reason }
    })
}

/// A state of the nondeterministic automaton.
enum RegexPosition {
    End,
    Read { characters: CharacterSet, next: usize },
    Fork(Vec<usize>),
}

/// A method returns `None` when a budget is spent.
struct PositionGraph {
    positions: Vec<RegexPosition>,
    nodes: usize,
    visits: usize,
}

impl PositionGraph {
    fn deterministic(&mut self, node: &RegexNode) -> Option<Automaton> {
        let start = self.add(node, END)?;
        let start = self.follow_forks(vec![start])?;
        Automaton::explore(start, |positions| self.describe(positions))
    }

    fn push(&mut self, position: RegexPosition) -> usize {
        self.positions.push(position);
        self.positions.len() - 1
    }

    /// Adds positions that read the node and then go to `next`. Returns the first of them.
    fn add(&mut self, node: &RegexNode, next: usize) -> Option<usize> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return None;
        }
        match node {
            &RegexNode::Character(characters) => {
                Some(self.push(RegexPosition::Read { characters, next }))
            }
            RegexNode::Sequence(parts) => {
                parts.iter().try_rfold(next, |next, part| self.add(part, next))
            }
            RegexNode::Choice(choices) => {
                let starts: Option<_> = choices.iter().map(|node| self.add(node, next)).collect();
                Some(self.push(RegexPosition::Fork(starts?)))
            }
            RegexNode::Repeat { node, least, most } => {
                let optional = self.add_optional(node, most.map(|most| most - least), next)?;
                (0..*least).try_fold(optional, |next, _| self.add(node, next))
            }
        }
    }

    /// Adds up to `count` copies of the node, or any number if `count` is `None`.
    fn add_optional(
        &mut self,
        node: &RegexNode,
        count: Option<usize>,
        next: usize,
    ) -> Option<usize> {
        let Some(count) = count else {
            let fork = self.push(RegexPosition::Fork(Vec::new()));
            let body = self.add(node, fork)?;
            self.positions[fork] = RegexPosition::Fork(vec![body, next]);
            return Some(fork);
        };
        let mut start = next;
        for _ in 0..count {
            let body = self.add(node, start)?;
            start = self.push(RegexPosition::Fork(vec![body, next]));
        }
        Some(start)
    }

    /// Returns the positions other than forks that `pending` leads to, in ascending order.
    fn follow_forks(&mut self, mut pending: Vec<usize>) -> Option<Vec<usize>> {
        let mut reached = BTreeSet::new();
        while let Some(index) = pending.pop() {
            self.visits += 1;
            if reached.insert(index)
                && let RegexPosition::Fork(targets) = &self.positions[index]
            {
                pending.extend(targets);
            }
        }
        reached.retain(|&index| !matches!(self.positions[index], RegexPosition::Fork(_)));
        (self.visits <= MAX_VISITS).then(|| reached.into_iter().collect())
    }

    /// Returns the deterministic state that stands for being at all of these positions.
    fn describe(&mut self, positions: &[usize]) -> Option<AutomatonState<Vec<usize>>> {
        // The characters are split into groups that lead to the same positions.
        let mut groups = vec![Transition { characters: CharacterSet::ANY, target: Vec::new() }];
        for &index in positions {
            let RegexPosition::Read { characters, next } = self.positions[index] else { continue };
            let mut split_off = Vec::new();
            for group in &mut groups {
                let inside = group.characters.intersect(characters);
                if inside == group.characters {
                    group.target.push(next);
                } else if !inside.is_empty() {
                    group.characters = group.characters.without(inside);
                    let target = [&group.target[..], &[next]].concat();
                    split_off.push(Transition { characters: inside, target });
                }
            }
            groups.extend(split_off);
        }
        groups.retain(|group| !group.target.is_empty());
        for group in &mut groups {
            group.target = self.follow_forks(std::mem::take(&mut group.target))?;
        }
        Some(AutomatonState { accepts: positions.contains(&END), transitions: groups })
    }
}
