//! Disjoint sets of the numbers below a bound.

/// Every method but `new` panics on an element past the bound, and takes amortised O(α(n)), which is
/// as good as constant. None recurses.
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// A set's leader is its own parent.
    parents: Vec<usize>,
    /// Right for leaders only.
    sizes: Vec<usize>,
    sets: usize,
}

impl UnionFind {
    /// Each of `0..n` in a set of its own. O(n).
    pub fn new(n: usize) -> Self {
        Self { parents: (0..n).collect(), sizes: vec![1; n], sets: n }
    }

    /// The leader of the set of `element`, which stays so until a `union` joins that set.
    pub fn find(&mut self, mut element: usize) -> usize {
        while self.parents[element] != element {
            // Halves the path, for the next search.
            self.parents[element] = self.parents[self.parents[element]];
            element = self.parents[element];
        }
        element
    }

    /// Joins two elements' sets, and tells whether they were apart.
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return false;
        }
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large;
        self.sizes[large] += self.sizes[small];
        self.sets -= 1;
        true
    }

    /// Whether two elements are in one set.
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// How many elements the set of `element` has.
    pub fn size(&mut self, element: usize) -> usize {
        let leader = self.find(element);
        self.sizes[leader]
    }

    /// How many sets there are.
    pub fn sets(&self) -> usize {
        self.sets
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
            let (mut sets, mut labels) = (UnionFind::new(n), Vec::from_iter(0..n));
            for _ in 0..2 * n {
                let [a, b, c] = [(); 3].map(|()| random.below(n));
                let (old, new) = (labels[a], labels[b]);
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
                let size = labels.iter().filter(|&&label| label == labels[c]).count();
                let count = labels.iter().collect::<HashSet<_>>().len();
                assert_eq!(
                    (sets.union(a, b), sets.same(a, c), sets.size(c), sets.sets()),
                    (old != new, labels[a] == labels[c], size, count),
                    "seed {seed}"
                );
                assert_eq!(labels[sets.find(c)], labels[c], "seed {seed}");
            }
        }
    }
}
