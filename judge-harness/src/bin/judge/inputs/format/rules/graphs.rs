//! Reads the sentences about a table of edges, such as `(u, v) is a tree`.

use super::idioms::Tuple;
use super::text::{compares, is_one_of, says};
use crate::inputs::format::Format;

pub const GRAPH_WORDS: &str =
    "graph|tree|forest|dag|connected|simple|edge|edges|loops|cycle|cycles";
/// A line with only these words says no more than "simple".
const SIMPLE_WORDS: &str =
    "the|given|input|graph|edges|is|are|form|forms|a|an|simple|directed|undirected";

impl Format {
    /// Names the table in a sentence about a graph, and spells out "simple".
    pub(super) fn graph_rules(&self, line: &str) -> Option<Vec<String>> {
        if !says(line, GRAPH_WORDS) || compares(line) {
            return None;
        }
        let (variable, sentence) = match self.tuple(line) {
            Some(Tuple { fields, before, after, .. }) => {
                let variable = self.variable_of(fields[0]);
                self.variables[variable].fields.starts_with(&fields).then_some(())?;
                (variable, format!("{before} {after}"))
            }
            None => {
                (self.variables.iter().position(|rows| rows.fields.len() > 1)?, line.to_owned())
            }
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
