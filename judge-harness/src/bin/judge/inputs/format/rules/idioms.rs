//! Rewrites the ways in which contests state a constraint into rules that the engine knows.

use super::chains::{far_links, sorted_chain};
use super::text::{huge_bound, is_one_of, says, subject};
use crate::inputs::format::latex::split_group;
use crate::inputs::format::tokens::{FormatToken, Term, split_at_commas, terms, tokenize};
use crate::inputs::format::{Block, FieldId, InputFormat};

/// A line with only these words and names says what the types say already.
const TYPE_WORDS: &str = "constraints|all|each|every|the|of|in|input|inputs|given|value|values|number\
    |numbers|and|is|are|a|an|integer|integers|real|reals|string|strings|other|coordinates";
const DECIMALS_WORDS: &str = "with|at|most|exactly|up|to|has|have|digit|digits|after|decimal\
    |decimals|point|place|places|one|two|three|four|five";

const DISTINCT_WORDS: &str = "all|the|of|values|elements|pairs|points|is|are|pairwise|mutually\
    |distinct|different|unique";

/// Names in parentheses, such as `(u, v)`, and the text around them.
pub struct Tuple<'a> {
    pub fields: Vec<FieldId>,
    pub before: &'a str,
    inside: &'a str,
    pub after: &'a str,
}

impl InputFormat {
    /// The rules of a line, in the engine's notation.
    pub(super) fn rules_of(&self, line: &str) -> Vec<String> {
        let line = &self.without_lists(line);
        if self.only_names_types(line) {
            return Vec::new();
        }
        if let Some(rules) = self.graph_rules(line) {
            return rules;
        }
        if let Some((least, names, digits)) = huge_bound(line) {
            let regex = if least == "0" { r"0|[1-9]\d*" } else { r"[1-9]\d*" };
            let names = split_at_commas(names).into_iter().flat_map(|name| self.respell(name));
            let rules =
                |name| [format!("{name} matches {regex}"), format!("{name}.length <= {digits}")];
            return names.flat_map(rules).collect();
        }
        let (body, guard) = self.split_guard(line);
        if let Some(rules) = self.pair_rules(body) {
            return rules;
        }
        let mut lines = (self.distinct(body, guard))
            .or_else(|| sorted_chain(body))
            .or_else(|| self.string_rules(body))
            .or_else(|| self.plain_comparison(body).map(|line| vec![line]))
            .unwrap_or_else(|| vec![self.guarded(body, guard)]);
        // A query may have the `l` of `l <= r <= n` and no `r`.
        if guard.is_empty()
            && self.blocks.iter().any(|block| matches!(block, Block::Queries { .. }))
        {
            lines.extend(
                far_links(body).into_iter().filter(|link| !self.mentioned(link).is_empty()),
            );
        }
        lines.iter().flat_map(|line| self.respell(line)).collect()
    }

    pub(super) fn only_names_types(&self, line: &str) -> bool {
        let has_decimals = says(line, "decimal|decimals");
        tokenize(line).iter().all(|token| match token {
            FormatToken::Term(term) => {
                is_one_of(&term.name, TYPE_WORDS)
                    || (has_decimals && is_one_of(&term.name, DECIMALS_WORDS))
                    || !self.meanings(term).is_empty()
            }
            FormatToken::Number(_) => has_decimals,
            other => matches!(other, FormatToken::Space | FormatToken::Sign(',' | ':')),
        })
    }

    /// Turns `A_1, A_2, ..., A_N` into `A_i`, and `(1, 2, ..., N)` into `[1, N]`.
    fn without_lists(&self, line: &str) -> String {
        let mut tokens = tokenize(line);
        let is_gap =
            |token: &FormatToken| matches!(token, FormatToken::Space | FormatToken::Sign(','));
        while let Some(dots) = tokens.iter().position(|token| *token == FormatToken::Dots)
            && let Some(last) = (dots + 1..tokens.len()).find(|&index| !is_gap(&tokens[index]))
        {
            let is_member = |token: &FormatToken| match (token, &tokens[last]) {
                (FormatToken::Term(term), FormatToken::Term(end)) => term.name == end.name,
                _ => matches!(token, FormatToken::Number(_)),
            };
            let before = (0..dots).rev().filter(|&index| !is_gap(&tokens[index]));
            let Some(first) = before.take_while(|&index| is_member(&tokens[index])).last() else {
                break;
            };
            let is_enclosed =
                first > 0 && matches!(tokens[first - 1], FormatToken::Sign('(' | '{' | '['));
            let closes = |token: &FormatToken| matches!(token, FormatToken::Sign(')' | '}' | ']'));
            let close = (last..tokens.len()).find(|&index| is_enclosed && closes(&tokens[index]));
            let end: String = tokens[last..close.unwrap_or(last + 1)]
                .iter()
                .map(FormatToken::to_string)
                .collect();
            let is_row = |term: &Term| matches!(&term.subscripts[..], [row, _] if row == "i");
            let list = match &tokens[first] {
                FormatToken::Term(term) if is_row(term) && says(line, "distinct|different") => {
                    format!("the values of {}_i", term.name)
                }
                FormatToken::Term(term) if term.subscripts.len() == 2 => {
                    format!("{}_{{i,j}}", term.name)
                }
                FormatToken::Term(term) => format!("{}_i", term.name),
                least => format!("[{least}, {end}]"),
            };
            tokens.splice(close.map_or(first..=last, |close| first - 1..=close), tokenize(&list));
        }
        tokens.iter().map(FormatToken::to_string).collect()
    }

    /// Finds two or more names of the format in parentheses.
    pub(super) fn tuple<'a>(&self, line: &'a str) -> Option<Tuple<'a>> {
        let start = line.find('(')?;
        let (inside, after) = split_group(&line[start..])?;
        let field = |part: &str| match &tokenize(part)[..] {
            [FormatToken::Term(term)] => self.meanings(term).first().copied(),
            _ => None,
        };
        let fields: Vec<_> =
            split_at_commas(inside).into_iter().map(field).collect::<Option<_>>()?;
        (fields.len() > 1).then_some(Tuple { fields, before: &line[..start], inside, after })
    }

    /// Reads `A_i != A_j`, `(x_i, y_i) != (x_j, y_j)`, `x_i != x_j or y_i != y_j` and "the pairs
    /// (x, y) are distinct".
    fn distinct(&self, body: &str, guard: &str) -> Option<Vec<String>> {
        if says(body, "distinct|different|unique") && !says(body, "not|necessarily") {
            let names = match self.tuple(body) {
                Some(tuple) => tuple.inside,
                None => subject(body).filter(|(names, _)| self.mentioned(names).len() == 1)?.0,
            };
            let is_plain = |term: &Term| {
                is_one_of(&term.name, DISTINCT_WORDS) || !self.meanings(term).is_empty()
            };
            return terms(body).iter().all(is_plain).then(|| vec![format!("{names} are distinct")]);
        }
        let is_plain = !body.contains(['+', '-', '*', '<', '>']) && !guard.contains(['+', '-']);
        let choices = body.trim_start_matches("either ").split(" or ");
        let names: Vec<&str> = choices.map(differing_names).collect::<Option<_>>()?;
        is_plain.then(|| vec![format!("{} are distinct", names.join(", "))])
    }
}

/// Returns the `x_i, y_i` of `(x_i, y_i) != (x_j, y_j)`.
fn differing_names(comparison: &str) -> Option<&str> {
    let (left, right) = comparison.split_once("!=")?;
    let (left_terms, right_terms) = (terms(left), terms(right));
    let is_letter = |term: &Term| term.subscripts == ["i"] || term.subscripts == ["j"];
    let are_twins = |(left, right): (&Term, &Term)| {
        left.name == right.name && left != right && is_letter(left) && is_letter(right)
    };
    let are_alike =
        left_terms.len() == right_terms.len() && left_terms.iter().zip(&right_terms).all(are_twins);
    are_alike.then(|| left.trim().trim_matches(['(', ')']))
}
