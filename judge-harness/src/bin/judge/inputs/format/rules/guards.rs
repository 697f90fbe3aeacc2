//! Reads the range of indices that a constraint is about, such as `(2 <= i <= N)`.

use super::text::{compares, split_at_phrase, split_chain};
use crate::inputs::format::InputFormat;
use crate::inputs::format::count::Count;
use crate::inputs::format::latex::split_group;
use crate::inputs::format::tokens::{Term, terms};

impl InputFormat {
    /// Splits off a condition that is only about indices, such as `(1 <= i <= N)` or "if i != j,".
    pub(super) fn split_guard<'a>(&self, line: &'a str) -> (&'a str, &'a str) {
        let is_guard = |text: &str| {
            let is_index = |term: &Term| term.name.len() == 1 && self.meanings(term).is_empty();
            let terms = terms(text);
            compares(text)
                && terms.iter().any(is_index)
                && terms.iter().all(|term| term.subscripts.is_empty())
        };
        for (start, _) in line.match_indices('(') {
            if let Some((guard, "")) = split_group(&line[start..])
                && is_guard(guard)
            {
                return (line[..start].trim_end_matches([' ', ',']), guard);
            }
        }
        match split_at_phrase(line, "if |when |for all |for each |for every |for ") {
            Some(("", rest)) => match rest.split_once(", ").filter(|(guard, _)| is_guard(guard)) {
                Some((guard, body)) => (body.trim_start_matches("then "), guard),
                None => (line, ""),
            },
            Some((body, guard)) if is_guard(guard) => (body.trim_end_matches(','), guard),
            _ => (line, ""),
        }
    }

    /// Keeps the guard only if it leaves out some of the indices that the body could have.
    pub(super) fn guarded(&self, body: &str, guard: &str) -> String {
        let leaves_out = |part: &&str| !self.is_whole_range(body, part);
        let parts: Vec<&str> = guard.split([',', ';']).collect();
        // In `1 <= i, j <= N`, the comma joins two indices.
        let is_joint = parts.iter().any(|part| split_chain(part).1.len() == 1) && parts.len() > 1;
        let kept: Vec<&str> = parts.into_iter().filter(leaves_out).collect();
        if guard.is_empty() || kept.is_empty() || (is_joint && !guard.contains("!=")) {
            return body.to_owned();
        }
        format!("{body} for {}", kept.join(" and "))
    }

    pub(super) fn is_whole_range(&self, body: &str, guard: &str) -> bool {
        let (sides, signs) = split_chain(guard);
        let (&[least, letter, most], &[lower, upper]) = (&sides[..], &signs[..]) else {
            return false;
        };
        let Some(indices) = self.indices_of_letter(body, letter) else { return true };
        // The engine skips an `a[i + 1]` that is past the end.
        let is_shifted = |subscript: &String| subscript.starts_with(letter) && subscript != letter;
        if terms(body).iter().any(|term| term.subscripts.iter().any(is_shifted)) {
            return true;
        }
        let find = |term: &Term| self.meanings(term).first().copied();
        let value = |text| Count::parse(text, &find)?.probe();
        let first = value(least).map(|least| least + i128::from(lower == "<"));
        let last = value(most).map(|most| most - i128::from(upper == "<"));
        let own_last = indices.count.probe().map(|count| indices.first + count - 1);
        first.is_none_or(|first| first <= indices.first) && (last.is_none() || last >= own_last)
    }
}
