//! Trie (prefix tree) of bytes. Use it to match many words at once by their prefixes.
//!
//! ```
//! use toolbox::trie::Trie;
//!
//! // Can the text be cut into words?
//! let trie = Trie::from_words(["sea", "seas", "shell"]);
//! let text = "seashell";
//! let mut can_cut = vec![false; text.len() + 1];
//! can_cut[text.len()] = true;
//! for start in (0..text.len()).rev() {
//!     can_cut[start] = trie.prefixes_of(&text[start..]).any(|len| can_cut[start + len]);
//! }
//! assert!(can_cut[0]);
//! assert_eq!(trie.count_with_prefix("se"), 2);
//! ```

use std::iter::successors;

/// A multiset of words. A word is a `&str`, a `String` or any bytes.
///
/// A method that takes a word makes one step for each byte. A step scans the children of a node, so
/// it takes O(alphabet) at worst. A node takes 20 bytes, whatever the alphabet.
///
/// Nodes are numbered from [`Trie::ROOT`], so a `Vec` can hold your own data for each.
#[derive(Clone, Debug)]
pub struct Trie {
    nodes: Vec<Node>,
}

/// The children of a node form a linked list. A link of 0 means none: the root is not a child.
#[derive(Clone, Debug, Default)]
struct Node {
    byte: u8,
    first_child: u32,
    next_sibling: u32,
    words_here: u32,
    words_here_or_below: u32,
}

impl Trie {
    /// The node of the empty prefix.
    pub const ROOT: usize = 0;

    /// Makes an empty trie.
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()] }
    }

    /// Makes a trie of `words`.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut trie = Self::new();
        for word in words {
            trie.insert(word);
        }
        trie
    }

    /// Adds one copy of `word`, and returns its node.
    pub fn insert(&mut self, word: impl AsRef<[u8]>) -> usize {
        let mut node = Self::ROOT;
        for &byte in word.as_ref() {
            self.nodes[node].words_here_or_below += 1;
            node = self.link(node, byte).unwrap_or_else(|| {
                let child = self.nodes.len();
                let next_sibling = self.nodes[node].first_child;
                self.nodes.push(Node { byte, next_sibling, ..Node::default() });
                self.nodes[node].first_child = child as u32;
                child
            });
        }
        self.nodes[node].words_here_or_below += 1;
        self.nodes[node].words_here += 1;
        node
    }

    /// Removes one copy of `word`. Returns `false` if there is none. Nodes keep their numbers.
    pub fn remove(&mut self, word: impl AsRef<[u8]>) -> bool {
        if !self.contains(&word) {
            return false;
        }
        let mut node = Self::ROOT;
        for &byte in word.as_ref() {
            self.nodes[node].words_here_or_below -= 1;
            node = self.link(node, byte).expect("the trie holds the word");
        }
        self.nodes[node].words_here_or_below -= 1;
        self.nodes[node].words_here -= 1;
        true
    }

    /// Returns whether there is a copy of `word`.
    pub fn contains(&self, word: impl AsRef<[u8]>) -> bool {
        self.count(word) > 0
    }

    /// Returns how many copies of `word` there are.
    pub fn count(&self, word: impl AsRef<[u8]>) -> usize {
        self.find(word).map_or(0, |node| self.words_at(node))
    }

    /// Returns how many words start with `prefix`, with repeats.
    pub fn count_with_prefix(&self, prefix: impl AsRef<[u8]>) -> usize {
        self.find(prefix).map_or(0, |node| self.words_under(node))
    }

    /// Returns the length of each distinct word that `text` starts with, shortest first.
    pub fn prefixes_of<'a>(
        &'a self,
        text: &'a (impl AsRef<[u8]> + ?Sized),
    ) -> impl Iterator<Item = usize> + 'a {
        let mut bytes = text.as_ref().iter();
        let path = successors(Some(Self::ROOT), move |&node| self.child(node, *bytes.next()?));
        path.enumerate().filter(|&(_, node)| self.words_at(node) > 0).map(|(len, _)| len)
    }

    /// Returns the node of `prefix`, if a word starts with it or it is empty.
    pub fn find(&self, prefix: impl AsRef<[u8]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(Self::ROOT, |node, &byte| self.child(node, byte))
    }

    /// Returns the node that follows `node` by `byte`, if a word goes that way. Takes one step.
    pub fn child(&self, node: usize, byte: u8) -> Option<usize> {
        self.link(node, byte).filter(|&child| self.words_under(child) > 0)
    }

    /// Returns each byte by which a word goes on from `node`, with its node, in no fixed order.
    pub fn children(&self, node: usize) -> impl Iterator<Item = (u8, usize)> + '_ {
        let live = self.links(node).filter(|&child| self.words_under(child) > 0);
        live.map(|child| (self.nodes[child].byte, child))
    }

    /// Returns how many words end at `node`. Takes O(1).
    pub fn words_at(&self, node: usize) -> usize {
        self.nodes[node].words_here as usize
    }

    /// Returns how many words end at `node` or below it. Takes O(1).
    pub fn words_under(&self, node: usize) -> usize {
        self.nodes[node].words_here_or_below as usize
    }

    /// Returns the number of nodes. A child has a larger number than its parent.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Returns the children of `node`, including those whose words were all removed.
    fn links(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let follow = |link: u32| (link != 0).then_some(link as usize);
        let first = follow(self.nodes[node].first_child);
        successors(first, move |&child| follow(self.nodes[child].next_sibling))
    }

    fn link(&self, node: usize, byte: u8) -> Option<usize> {
        self.links(node).find(|&child| self.nodes[child].byte == byte)
    }
}

impl Default for Trie {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::Trie;
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_list_of_words() {
        for seed in 0..100 {
            let random = &mut Random::new(seed);
            let mut trie = Trie::new();
            let mut words: Vec<Vec<u8>> = Vec::new();
            for _ in 0..60 {
                let word: Vec<u8> =
                    (0..random.below(4)).map(|_| [0, b'a', 255][random.below(3)]).collect();
                let starting = words.iter().filter(|other| other.starts_with(&word)).count();
                assert_eq!(trie.count_with_prefix(&word), starting, "seed {seed}");
                assert_eq!(trie.count(&word), words.iter().filter(|other| **other == word).count());
                let lens = (0..=word.len()).filter(|&len| words.contains(&word[..len].to_vec()));
                assert!(trie.prefixes_of(&word).eq(lens), "seed {seed}");
                let mut initials: Vec<u8> =
                    trie.children(Trie::ROOT).map(|(byte, _)| byte).collect();
                initials.sort();
                let is_initial = |byte: &u8| words.iter().any(|word| word.first() == Some(byte));
                assert!([0, b'a', 255].into_iter().filter(is_initial).eq(initials), "seed {seed}");
                if random.percent(50) {
                    assert_eq!(Some(trie.insert(&word)), trie.find(&word), "seed {seed}");
                    words.push(word);
                } else {
                    let index = words.iter().position(|other| *other == word);
                    assert_eq!(trie.remove(&word), index.map(|i| words.remove(i)).is_some());
                }
            }
        }
    }
}
