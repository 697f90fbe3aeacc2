//! Union-find, also called disjoint set union (DSU).

/// Divides the numbers `0..n` into sets that can be joined. Each set has one element as *leader*.
///
/// The methods that take an element panic if it is `n` or more. They take amortised O(α(n)), which
/// is constant in practice, and they use no recursion.
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// Following the parents from any element leads to its leader, which is its own parent.
    parents: Vec<usize>,
    /// `sizes[leader]` is the size of that leader's set. The other entries are out of date.
    sizes: Vec<usize>,
    set_count: usize,
}

impl UnionFind {
    /// Puts each of `0..n` in a set of its own. Takes O(n).
    pub fn new(n: usize) -> Self {
        Self { parents: (0..n).collect(), sizes: vec![1; n], set_count: n }
    }

    /// Returns the leader of the set that holds `element`. Only `union` can change a set's leader.
    pub fn find(&mut self, mut element: usize) -> usize {
        while self.parents[element] != element {
            // Link the element to its grandparent. This halves the path for the next search.
            self.parents[element] = self.parents[self.parents[element]];
            element = self.parents[element];
        }
        element
    }

    /// Joins the sets that hold `a` and `b`. Returns `false` if they were already the same set.
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let a = self.find(a);
        let b = self.find(b);
        if a == b {
            return false;
        }
        // Putting the smaller set under the larger one keeps the paths short.
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large;
        self.sizes[large] += self.sizes[small];
        self.set_count -= 1;
        true
    }

    /// Returns whether `a` and `b` are in the same set.
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// Returns the size of the set that holds `element`.
    pub fn size(&mut self, element: usize) -> usize {
        let leader = self.find(element);
        self.sizes[leader]
    }

    /// Returns the number of sets.
    pub fn sets(&self) -> usize {
        self.set_count
    }
}

#[cfg(test)]
mod tests {
    use super::UnionFind;
    use judge_harness::Random;
    use std::collections::HashSet;

    #[test]
    fn agrees_with_a_label_on_each_element() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let n = random.within(1..=30);
            let mut sets = UnionFind::new(n);
            // Two elements are in the same set if they have the same label.
            let mut labels: Vec<usize> = (0..n).collect();
            for _ in 0..2 * n {
                let a = random.below(n);
                let b = random.below(n);
                let old_label = labels[a];
                let new_label = labels[b];
                for label in &mut labels {
                    if *label == old_label {
                        *label = new_label;
                    }
                }
                assert_eq!(sets.union(a, b), old_label != new_label, "seed {seed}");

                let other = random.below(n);
                let size = labels.iter().filter(|&&label| label == labels[other]).count();
                let distinct_labels: HashSet<_> = labels.iter().collect();
                assert_eq!(sets.same(a, other), labels[a] == labels[other], "seed {seed}");
                assert_eq!(sets.size(other), size, "seed {seed}");
                assert_eq!(sets.sets(), distinct_labels.len(), "seed {seed}");
                assert_eq!(labels[sets.find(other)], labels[other], "seed {seed}");
            }
        }
    }
}
