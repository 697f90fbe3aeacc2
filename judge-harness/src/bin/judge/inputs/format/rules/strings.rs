//! Reads the sentences about strings and characters.

use super::text::{compares, says, split_at_phrase, subject};
use crate::inputs::format::tokens::terms;
use crate::inputs::format::{FieldId, InputFormat};

impl InputFormat {
    /// Reads "S is a string of length N consisting of o and x", and its shorter forms.
    pub(super) fn string_rules(&self, line: &str) -> Option<Vec<String>> {
        let (names, rest) = subject(line)?;
        let mut subjects = terms(names);
        subjects.retain(|term| !self.meanings(term).is_empty());
        let is_text = |id: &FieldId| self.fields[*id].kind.is_text();
        if subjects.is_empty() || !self.mentioned(names).iter().all(is_text) || compares(line) {
            return None;
        }
        // Of a grid, the engine would count in each row.
        if let ([grid], Some(cell)) = (&subjects[..], rest.strip_prefix("contains exactly one "))
            && grid.subscripts.is_empty()
            && self.meanings(grid).iter().all(|&id| self.fields[id].table.is_some())
        {
            return Some(vec![format!("count({grid}_{{i,j}} == {}) == 1", with_quotes(cell))]);
        }
        let consisting =
            "consisting of |consists of |consist of |consisting only of |consists only of ";
        let (shape, mut alphabet) = split_at_phrase(rest, consisting).unwrap_or((rest, ""));
        let mut length = split_at_phrase(shape, "length of |length ").map(|(_, length)| length);
        if says(names, "length|lengths") {
            length = shape.split_once(' ').map(|(_, length)| length);
        } else if let Some((letters, late)) = split_at_phrase(alphabet, " of length | with length ")
        {
            (alphabet, length) = (letters, Some(late));
        } else if length.is_none() && !self.only_names_types(shape) {
            return Some(vec![format!("{names} {}", with_quotes(rest))]);
        }
        let mut rules = Vec::new();
        for name in subjects {
            if let Some(length) = length {
                let length = length.trim_end_matches([',', ' ']).trim_end_matches(" and");
                let verb = if says(length, "between|most|least|from") { "is" } else { "==" };
                rules.push(format!("|{name}| {verb} {length}"));
            }
            if !alphabet.is_empty() {
                rules.push(format!("{name} consists of {}", with_quotes(alphabet)));
            }
        }
        Some(rules)
    }
}

/// Puts quotes around the values in `is o or x`, `# and .` and `is Yes or No`.
fn with_quotes(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let has_choice = says(text, "or") && !says(text, "letter|letters|digit|digits");
    let quoted = |(index, word): (usize, &&str)| {
        let value = word.strip_suffix(',').filter(|value| !value.is_empty()).unwrap_or(word);
        let is_article = *word == "a" && words.get(index + 1).is_some_and(|next| next.len() > 3);
        let is_name = has_choice && value.starts_with(|first: char| first.is_ascii_uppercase());
        if (value.len() == 1 && !is_article) || is_name {
            format!("'{value}'{}", &word[value.len()..])
        } else {
            (*word).to_owned()
        }
    };
    words.iter().enumerate().map(quoted).collect::<Vec<_>>().join(" ")
}
