//! Disjoint sets of the numbers `0..count`.

pub struct UnionFind {
    leaders: Vec<usize>,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self { leaders: (0..count).collect() }
    }

    /// Returns the member that stands for the set of `member`.
    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.leaders[member] != member {
            self.leaders[member] = self.leaders[self.leaders[member]];
            member = self.leaders[member];
        }
        member
    }

    /// Joins two sets under the leader of `kept`. Returns whether they were different sets.
    pub fn join(&mut self, absorbed: usize, kept: usize) -> bool {
        let absorbed = self.leader(absorbed);
        let kept = self.leader(kept);
        self.leaders[absorbed] = kept;
        absorbed != kept
    }
}
