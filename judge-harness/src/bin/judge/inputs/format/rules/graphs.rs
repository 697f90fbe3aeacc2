//! Reads the sentences about a table of edges, such as `(u, v) is a tree`.

use super::UNREADABLE;
use super::idioms::Tuple;
use super::text::{compares, is_one_of, says};
use crate::inputs::format::InputFormat;

pub const GRAPH_WORDS: &str =
    "graph|tree|forest|dag|connected|simple|edge|edges|loops|cycle|cycles";
/// A line with only these words says no more than "simple".
const SIMPLE_WORDS: &str =
    "the|given|input|graph|edges|is|are|form|forms|a|an|simple|directed|undirected";

impl InputFormat {
    /// Returns the table that a sentence is about, and the sentence without its names. If it names
    /// none, that is the table of `u` and `v`, or else the first one.
    fn edges_in(&self, line: &str) -> Option<(usize, String)> {
        if let Some(Tuple { fields, before, after, .. }) = self.tuple(line) {
            let variable = self.variable_of(fields[0]);
            let are_ends = self.variables[variable].fields.starts_with(&fields);
            return are_ends.then(|| (variable, format!("{before} {after}")));
        }
        let tables = (0..self.variables.len()).filter(|&id| self.variables[id].fields.len() > 1);
        let has_other_names =
            |&id: &usize| !self.variables[id].name.to_lowercase().starts_with("u_v");
        Some((tables.min_by_key(has_other_names)?, line.to_owned()))
    }

    /// Names the table in a sentence about a graph, and spells out "simple".
    pub(super) fn graph_rules(&self, line: &str) -> Option<Vec<String>> {
        if !says(line, GRAPH_WORDS) || compares(line) {
            return None;
        }
        // The engine would take a lone list for parents, so it gets a line that it cannot read.
        let Some((variable, sentence)) = self.edges_in(line) else {
            return Some(vec![UNREADABLE.to_owned()]);
        };
        let edges = &self.variables[variable].name;
        // The engine would take the article for a list named `a`.
        let sentence = sentence.replace(" a ", " ").replace("multi-edges", "multiple edges");
        let mut rules = Vec::new();
        if says(line, "simple") && !says(line, "not|necessarily") {
            rules.push(format!("{edges} has no self-loops or repeated edges"));
            if sentence.split(' ').all(|word| word.is_empty() || is_one_of(word, SIMPLE_WORDS)) {
                return Some(rules);
            }
            rules.push(format!("{edges} {}", sentence.replace("simple", "")));
            return Some(rules);
        }
        Some(vec![format!("{edges} {sentence}")])
    }
}
