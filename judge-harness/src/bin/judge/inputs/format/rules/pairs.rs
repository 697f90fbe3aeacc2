//! Reads the comparisons of pairs, such as `(x_i, y_i) != (1, 1)`.

use crate::inputs::format::InputFormat;
use crate::inputs::format::latex::split_group;
use crate::inputs::format::tokens::{split_at_commas, terms};

impl InputFormat {
    /// Reads unequal pairs, which `and` or a comma may join.
    pub(super) fn pair_rules(&self, line: &str) -> Option<Vec<String>> {
        let comparisons = split_at_commas(line).into_iter().flat_map(|part| part.split(" and "));
        let rules: Vec<String> = comparisons.map(unequal_pairs).collect::<Option<_>>()?;
        let respelled =
            |rule: &String| self.graph_rules(rule).unwrap_or_else(|| self.respell(rule));
        Some(rules.iter().flat_map(respelled).collect())
    }
}

fn unequal_pairs(comparison: &str) -> Option<String> {
    let (left, right) = comparison.split_once("!=")?;
    let ([a, b], [c, d]) = (pair(left)?, pair(right)?);
    let in_row_j = |name: &str| name.replace("_{i}", "_{j}");
    if [c, d] == [in_row_j(a), in_row_j(b)] {
        return Some(format!("{a}, {b} are distinct"));
    }
    if [c, d] == [in_row_j(b), in_row_j(a)] {
        return Some(format!("({a}, {b}) has no repeated edges"));
    }
    let has_other_row = terms(comparison).iter().any(|term| term.subscripts == ["j"]);
    (!has_other_row).then(|| format!("{a} != {c} or {b} != {d}"))
}

fn pair(text: &str) -> Option<[&str; 2]> {
    let (inside, "") = split_group(text.trim())? else { return None };
    let [first, second] = split_at_commas(inside)[..] else { return None };
    Some([first.trim(), second.trim()])
}
