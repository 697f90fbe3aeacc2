//! Reads long chains of comparisons, and comparisons in words.

use super::text::{says, split_at_phrase, split_chain, subject};
use crate::inputs::format::InputFormat;
use crate::inputs::format::tokens::{FormatToken, terms, tokenize};

/// Reads `0 <= A_1 < A_2 < ... < A_N <= K`.
pub fn sorted_chain(line: &str) -> Option<Vec<String>> {
    let (sides, signs) = split_chain(line);
    let dots =
        sides.iter().position(|side| *side == "...").filter(|_| sides.len() == signs.len() + 1)?;
    let name_at = |index: usize| match &tokenize(sides.get(index)?)[..] {
        [FormatToken::Term(term)] if !term.subscripts.is_empty() => Some(term.name.clone()),
        _ => None,
    };
    let name =
        name_at(dots.checked_sub(1)?).filter(|name| name_at(dots + 1).as_ref() == Some(name))?;
    let is_member = |index: &usize| name_at(*index).as_ref() == Some(&name);
    let first = (0..dots).rev().take_while(is_member).last()?;
    let last = (dots + 1..sides.len()).take_while(is_member).last()?;
    let mut rules = vec![format!("{name}_i {} {name}_{{i+1}}", signs[dots])];
    // In `0 = A_1 < A_2`, the bound is about one element.
    let member = |sign: &str, index: usize| match sign {
        "=" | "==" => sides[index].to_owned(),
        _ => format!("{name}_i"),
    };
    for (index, sign) in signs.iter().enumerate() {
        let (left, right) = (sides[index], sides[index + 1]);
        if index + 1 == first {
            rules.push(format!("{left} {sign} {}", member(sign, first)));
        } else if index == last {
            rules.push(format!("{} {sign} {right}", member(sign, last)));
        } else if index < first || index > last {
            rules.push(format!("{left} {sign} {right}"));
        }
    }
    Some(rules)
}

/// The comparisons between the sides of a rising chain that are not neighbours: `l < n` for
/// `l < r <= n`.
pub fn far_links(line: &str) -> Vec<String> {
    let (sides, signs) = split_chain(line);
    let is_plain = sides.len() == signs.len() + 1 && !line.contains([',', '.', ':']);
    if !is_plain || says(line, "and|or|for") || !signs.iter().all(|sign| sign.starts_with('<')) {
        return Vec::new();
    }
    let mut links = Vec::new();
    for low in 0..sides.len() {
        for high in low + 2..sides.len() {
            let sign = if signs[low..high].contains(&"<") { "<" } else { "<=" };
            links.push(format!("{} {sign} {}", sides[low], sides[high]));
        }
    }
    links
}

impl InputFormat {
    /// Reads "B is an integer between A and 9" and "If t_i = 1, then x_i <= N".
    pub(super) fn plain_comparison(&self, line: &str) -> Option<String> {
        if let Some(("", rest)) = split_at_phrase(line, "if ") {
            let (condition, rule) = split_at_phrase(rest, ", then | then |, ")?;
            return Some(format!("{condition}: {rule}"));
        }
        let (start, range) = split_at_phrase(line, " between ")?;
        let (names, _) = subject(line)?;
        let (least, most) = range.split_once(" and ")?;
        let are_names =
            terms(names).iter().all(|term| term.name == "and" || !self.meanings(term).is_empty());
        (are_names && self.only_names_types(start))
            .then(|| format!("{least} <= {} <= {most}", names.replace(" and ", ", ")))
    }
}
