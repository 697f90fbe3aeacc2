//! 2-SAT. Use it when each item has two choices, and each rule is about two items.
//!
//! A *literal* `(variable, value)` is the claim that the variable has that value.
//!
//! ```
//! use toolbox::two_sat::TwoSat;
//!
//! // Guest 0 or guest 1 comes. Guest 0 would bring guest 2, who stays at home.
//! let mut comes = TwoSat::new(3);
//! comes.either((0, true), (1, true));
//! comes.implies((0, true), (2, true));
//! comes.require((2, false));
//! assert_eq!(comes.solve(), Some(vec![false, true, false]));
//! ```

use crate::strong_components::strong_components;

/// Rules about the variables `0..n`. Adding a rule takes O(1) for each of its literals, and panics
/// if a variable is `n` or more.
#[derive(Clone, Debug)]
pub struct TwoSat {
    variables: usize,
    /// A literal is the node `2 * variable + value`, so `node ^ 1` is its negation. The nodes from
    /// `2 * variables` on belong to the extra variables of `at_most_one`.
    nodes: u32,
    implications: Vec<(u32, u32)>,
}

impl TwoSat {
    /// Makes `n` variables with no rules. `n` must be below 2³⁰. Takes O(1).
    pub fn new(n: usize) -> Self {
        Self { variables: n, nodes: 2 * n as u32, implications: Vec::new() }
    }

    /// Adds the clause that `a` or `b` holds, or both.
    pub fn either(&mut self, a: (usize, bool), b: (usize, bool)) {
        self.link(self.node(a) ^ 1, self.node(b));
    }

    /// Adds the rule that if `a` holds, so does `b`.
    pub fn implies(&mut self, a: (usize, bool), b: (usize, bool)) {
        self.link(self.node(a), self.node(b));
    }

    /// Adds the rule that `literal` holds.
    pub fn require(&mut self, literal: (usize, bool)) {
        self.either(literal, literal);
    }

    /// Adds the rule that no two of `literals` hold.
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = (usize, bool)>) {
        let mut any_before = None;
        for literal in literals {
            let node = self.node(literal);
            // An extra variable, which holds if this literal or an earlier one does.
            let any_so_far = self.nodes;
            self.nodes += 2;
            self.link(node, any_so_far);
            if let Some(any_before) = any_before {
                self.link(any_before, any_so_far);
                self.link(any_before, node ^ 1);
            }
            any_before = Some(any_so_far);
        }
    }

    /// Returns values that satisfy every rule, or `None` if there are none. Takes O(n + rules).
    pub fn solve(&self) -> Option<Vec<bool>> {
        let components = strong_components(0..self.nodes, &self.implications).of_node;
        // Of a literal and its negation, the later in topological order cannot imply the other.
        let value = |pair: &[usize]| (pair[0] != pair[1]).then_some(pair[0] < pair[1]);
        let mut values: Vec<bool> = components.chunks(2).map(value).collect::<Option<_>>()?;
        values.truncate(self.variables);
        Some(values)
    }

    #[inline]
    fn node(&self, (variable, value): (usize, bool)) -> u32 {
        assert!(variable < self.variables, "variable {variable} is outside 0..{}", self.variables);
        2 * variable as u32 + u32::from(value)
    }

    #[inline]
    fn link(&mut self, from: u32, to: u32) {
        self.implications.extend([(from, to), (to ^ 1, from ^ 1)]);
    }
}

#[cfg(test)]
mod tests {
    use super::TwoSat;
    use judge_harness::Random;

    #[test]
    fn agrees_with_trying_every_assignment() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(0..=6);
            let mut rules = TwoSat::new(n);
            let mut solutions: Vec<Vec<bool>> = (0..1 << n)
                .map(|bits| (0..n).map(|bit| bits & (1 << bit) != 0).collect())
                .collect();
            for _ in 0..random.within(0..=2 * n) {
                let [a, b, c] = [(); 3].map(|()| (random.below(n), random.percent(50)));
                let kind = random.below(4);
                match kind {
                    0 => rules.either(a, b),
                    1 => rules.implies(a, b),
                    2 => rules.require(a),
                    _ => rules.at_most_one([a, b, c]),
                }
                solutions.retain(|values| {
                    let [a, b, c] = [a, b, c].map(|(variable, value)| values[variable] == value);
                    [a || b, !a || b, a, u8::from(a) + u8::from(b) + u8::from(c) <= 1][kind]
                });
            }
            match rules.solve() {
                Some(values) => assert!(solutions.contains(&values), "seed {seed}"),
                None => assert!(solutions.is_empty(), "seed {seed}"),
            }
        }
    }
}
