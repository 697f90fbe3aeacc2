//! Union-find, also called disjoint set union (DSU). Use it to follow the connected components of
//! a graph while edges are added.
//!
//! ```
//! use toolbox::union_find::UnionFind;
//!
//! let mut friends = UnionFind::new(4);
//! friends.union(0, 2);
//! friends.union(2, 3);
//! assert!(friends.same(0, 3));
//! assert_eq!(friends.groups(), [vec![0, 2, 3], vec![1]]);
//! ```

/// Divides the numbers `0..n` into sets that can be joined. Each set has one element as *leader*.
///
/// The methods that take an element panic if it is `n` or more. They take amortised O(α(n)), which
/// is constant in practice, and they use no recursion.
#[derive(Clone, Debug)]
pub struct UnionFind {
    /// Following the parents from any element leads to its leader, which is its own parent.
    parents: Vec<u32>,
    /// `sizes[leader]` is the size of that leader's set. The other entries are out of date.
    sizes: Vec<u32>,
    set_count: usize,
}

impl UnionFind {
    /// Puts each of `0..n` in a set of its own. Panics if `n` does not fit in a `u32`. Takes O(n).
    pub fn new(n: usize) -> Self {
        let end = u32::try_from(n).expect("a UnionFind holds fewer than 2^32 elements");
        Self { parents: (0..end).collect(), sizes: vec![1; n], set_count: n }
    }

    /// Returns the leader of the set that holds `element`. Only `union` can change a set's leader.
    #[inline]
    pub fn find(&mut self, mut element: usize) -> usize {
        while self.parents[element] as usize != element {
            // Link the element to its grandparent. This halves the path for the next search.
            self.parents[element] = self.parents[self.parents[element] as usize];
            element = self.parents[element] as usize;
        }
        element
    }

    /// Joins the sets that hold `a` and `b`. Returns `false` if they were already the same set.
    #[inline]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let a = self.find(a);
        let b = self.find(b);
        if a == b {
            return false;
        }
        // Putting the smaller set under the larger one keeps the paths short.
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large as u32;
        self.sizes[large] += self.sizes[small];
        self.set_count -= 1;
        true
    }

    /// Returns whether `a` and `b` are in the same set.
    #[inline]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// Returns the size of the set that holds `element`.
    pub fn size(&mut self, element: usize) -> usize {
        let leader = self.find(element);
        self.sizes[leader] as usize
    }

    /// Returns the number of sets.
    pub fn sets(&self) -> usize {
        self.set_count
    }

    /// Returns the elements of each set in ascending order. The sets are ordered by their smallest
    /// elements. Takes O(n α(n)).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = Vec::with_capacity(self.set_count);
        let mut group_of_leader = vec![None; self.parents.len()];
        for element in 0..self.parents.len() {
            let leader = self.find(element);
            let group = *group_of_leader[leader].get_or_insert_with(|| {
                groups.push(Vec::with_capacity(self.sizes[leader] as usize));
                groups.len() as u32 - 1
            });
            groups[group as usize].push(element);
        }
        groups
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
            let mut groups: Vec<Vec<usize>> =
                (0..n).map(|label| (0..n).filter(|&i| labels[i] == label).collect()).collect();
            groups.retain(|group| !group.is_empty());
            groups.sort();
            assert_eq!(sets.groups(), groups, "seed {seed}");
        }
    }
}
