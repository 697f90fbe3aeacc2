//! Reads lines of comparisons, like `0 <= ui, vi < n` and `x == -1 or 1 <= x <= 9 for i != 0`.

use super::lexicon::Word;
use super::phrases::{ALSO, AND, OR, Phrase};
use crate::inputs::constraints::model::{Expr, InputPlace, Model, Subscript};
use crate::inputs::constraints::rule::{Condition, Predicate, Relation, Rule, Sorted};

/// In `a[i] < i for i != 0`, the body is `a[i] < i` and the guard is `i != 0`.
struct GuardedLine<'a> {
    guard: &'a [Phrase],
    body: &'a [Phrase],
}

/// Returns the rules of the line, or `None` if it is not understood.
pub fn rules(model: &mut Model, phrases: &[Phrase]) -> Option<Vec<Rule>> {
    let mut phrases = phrases.to_vec();
    phrases.retain(|phrase| !matches!(phrase, Phrase::Word(Word::Is | Word::Elements)));
    add_missing_lengths(model, &mut phrases);
    let GuardedLine { guard, body } = split_guard(&phrases)?;
    let exceptions = exceptions(model, guard)?;
    let mut alternatives = alternatives(model, body)?;

    let mut rules = Vec::new();
    if let [predicates] = &alternatives[..] {
        // Without an "or", each comparison is a rule of its own, and so has only its own indices.
        let mut predicates: Vec<_> =
            predicates.iter().map(|predicate| without_offset(model, predicate)).collect();
        if !exceptions.is_empty() {
            predicates.extend(implied_upper_bounds(&predicates));
        }
        for predicate in predicates {
            let mut alternatives = vec![vec![predicate]];
            alternatives.extend_from_slice(&exceptions);
            rules.extend(rules_of_alternatives(model, alternatives)?);
        }
    } else {
        alternatives.extend(exceptions);
        rules = rules_of_alternatives(model, alternatives)?;
    }
    Some(rules)
}

/// Returns `a <= n` for `a <= b <= n`. Under a guard, `b` has no bounds of its own to pass on to `a`.
fn implied_upper_bounds(chain: &[Predicate]) -> Vec<Predicate> {
    let rises = |link: &Predicate| matches!(link.relation, Relation::Less | Relation::AtMost);
    let mut implied = Vec::new();
    for (first, second) in chain.iter().zip(chain.iter().skip(1)) {
        let is_linked = first.right == second.left && matches!(first.left, Expr::Place(_));
        if is_linked && rises(first) && rises(second) {
            implied.push(Predicate::new(&first.left, first.relation, &second.right));
        }
    }
    implied
}

/// Reads `1 <= s.length, t <= 9`, in which `t` is a string or a list, as if it said `t.length`.
fn add_missing_lengths(model: &mut Model, phrases: &mut [Phrase]) {
    for index in 2..phrases.len() {
        if let [Phrase::Term(first), AND, Phrase::Term(second)] = &phrases[index - 2..=index]
            && model.place_of(first).is_some_and(|place| place.is_length)
            && let Some(list) = model.place_of(second).filter(|place| model.has_elements(place))
        {
            phrases[index] = Phrase::Term(model.term(list.clone().length()));
        }
    }
}

/// Accepts "for GUARD: BODY", "for GUARD, BODY", "BODY for GUARD", "GUARD: BODY" and "BODY".
fn split_guard(phrases: &[Phrase]) -> Option<GuardedLine<'_>> {
    let position = |wanted: Phrase| phrases.iter().position(|phrase| *phrase == wanted);
    let (guard, body) = match (position(Phrase::Word(Word::For)), position(Phrase::Colon)) {
        (Some(0), colon) => {
            let separator = colon.or(position(AND))?;
            (&phrases[1..=separator], &phrases[separator + 1..])
        }
        (Some(word_for), _) => (&phrases[word_for + 1..], &phrases[..word_for]),
        (None, Some(colon)) => phrases.split_at(colon + 1),
        (None, None) => (&[][..], phrases),
    };
    match guard {
        [guard @ .., Phrase::Colon | AND] => Some(GuardedLine { guard, body }),
        _ => Some(GuardedLine { guard, body }),
    }
}

/// Returns the alternatives in which the guard is false, so that the body need not hold.
fn exceptions(model: &Model, guard: &[Phrase]) -> Option<Vec<Vec<Predicate>>> {
    // "For each i and j" has no exception.
    if guard.iter().all(|phrase| matches!(phrase, Phrase::Term(Expr::Index(_)) | &AND)) {
        return Some(Vec::new());
    }
    let negate = |predicate: Predicate| {
        vec![Predicate { relation: predicate.relation.negated(), ..predicate }]
    };
    Some(chains(model, guard)?.into_iter().map(negate).collect())
}

/// Returns the predicates of each part of the body between the words "or".
fn alternatives(model: &Model, body: &[Phrase]) -> Option<Vec<Vec<Predicate>>> {
    // In `x == 0, 1 or 2`, the comma is an "or" too.
    let mut body = body.to_vec();
    if let [_, Phrase::Word(Word::Compares(Relation::Equal)), values @ ..] = &mut body[..]
        && values.contains(&OR)
        && values.iter().all(|phrase| relation_of(phrase).is_none())
    {
        values.iter_mut().filter(|phrase| **phrase == AND).for_each(|comma| *comma = OR);
    }
    body.dedup_by(|later, earlier| *later == OR && *earlier == OR);
    let body = &body[..];
    let mut alternatives = Vec::new();
    for part in body.split(|phrase| *phrase == OR) {
        alternatives.push(match (part, body) {
            // `x == 0 or 1` is short for `x == 0 or x == 1`.
            ([value], [subject, relation, ..]) => {
                chain(model, &[subject, relation, value].map(Phrase::clone))?
            }
            _ => chains(model, part)?,
        });
    }
    Some(alternatives)
}

/// Reads chains that are joined by "and". All of them must hold.
fn chains(model: &Model, phrases: &[Phrase]) -> Option<Vec<Predicate>> {
    let mut predicates = Vec::new();
    for part in phrases.split(|phrase| *phrase == ALSO) {
        predicates.extend(chain(model, part)?);
    }
    Some(predicates)
}

/// Reads a chain like `0 <= a, b < n`. Each term is compared with each term of the next group.
fn chain(model: &Model, phrases: &[Phrase]) -> Option<Vec<Predicate>> {
    if let [Phrase::Term(term), Phrase::Range { least, most }]
    | [Phrase::Range { least, most }, Phrase::Term(term)] = phrases
    {
        return Some(Predicate::between(term, least, most));
    }
    let relations: Vec<Relation> = phrases.iter().filter_map(relation_of).collect();
    if relations.is_empty() {
        return None;
    }
    let mut groups = Vec::new();
    for group in phrases.split(|phrase| relation_of(phrase).is_some()) {
        groups.push(terms_of_group(group)?);
    }
    let has_only_equals = relations.iter().all(|&relation| relation == Relation::Equal);
    if has_only_equals && groups.iter().all(|group| group.len() == 1) {
        return Some(all_equal(model, groups.concat()));
    }

    let mut predicates = Vec::new();
    for (index, &relation) in relations.iter().enumerate() {
        let (earlier, later) = groups.split_at_mut(index + 1);
        let next_group = &mut later[0];
        let ends_here = relations.get(index + 1).is_some_and(|&next_relation| {
            joins_two_chains(relation, next_group, next_relation, earlier)
        });
        let right_terms = if ends_here { vec![next_group.remove(0)] } else { next_group.clone() };
        for left in &groups[index] {
            for right in &right_terms {
                predicates.push(Predicate::new(left, relation, right));
            }
        }
    }
    Some(predicates)
}

fn relation_of(phrase: &Phrase) -> Option<Relation> {
    if let Phrase::Word(Word::Compares(relation)) = phrase { Some(*relation) } else { None }
}

/// Reads one or more terms that are separated by commas or by "and".
fn terms_of_group(group: &[Phrase]) -> Option<Vec<Expr>> {
    let mut terms = Vec::new();
    for part in group.split(|phrase| *phrase == AND) {
        match part {
            [] => {}
            [phrase] => terms.push(phrase.operand()?),
            _ => return None,
        }
    }
    if terms.is_empty() { None } else { Some(terms) }
}

/// Returns whether the comma in a group starts a new chain, as in `a <= 5, 0 <= b`, in
/// `a < n, b != c` and in `a < n, a < b`. In `0 <= a, b <= 5` it does not.
fn joins_two_chains(
    before: Relation,
    group: &[Expr],
    after: Relation,
    earlier: &[Vec<Expr>],
) -> bool {
    use Relation::{AtLeast, AtMost, Greater, Less};
    let keeps_direction = matches!(
        (before, after),
        (Less | AtMost, Less | AtMost) | (Greater | AtLeast, Greater | AtLeast)
    );
    match group {
        [_, Expr::Number(_)] | [Expr::Number(_), _, ..] => true,
        [_, second] => !keeps_direction || earlier.iter().flatten().any(|term| term == second),
        _ => false,
    }
}

/// Reads a chain like `a[i].length == b[j].length == 2`. Each term is compared with the first term
/// that has no index, because one condition cannot loop over two lists.
fn all_equal(model: &Model, mut terms: Vec<Expr>) -> Vec<Predicate> {
    let anchor_index = terms.iter().position(|term| !is_repeating_place(model, term)).unwrap_or(0);
    let anchor = terms.remove(anchor_index);
    terms.iter().map(|term| Predicate::new(term, Relation::Equal, &anchor)).collect()
}

fn is_repeating_place(model: &Model, term: &Expr) -> bool {
    model.place_of(term).is_some_and(InputPlace::repeats)
}

/// Turns `nums[i + 1] <= 9` into `nums[i] <= 9`, because the line is meant for every element.
fn without_offset(model: &mut Model, predicate: &Predicate) -> Predicate {
    let mut predicate = predicate.clone();
    if let Some(mut place) = model.place_of(&predicate.left).cloned()
        && !is_repeating_place(model, &predicate.right)
    {
        if let Some(Subscript::Each { offset, .. }) = place.steps.first_mut() {
            *offset = 0;
        }
        predicate.left = model.term(place);
    }
    predicate
}

/// Returns the rules which say that one of the alternatives holds. Usually that is one condition.
fn rules_of_alternatives(model: &Model, alternatives: Vec<Vec<Predicate>>) -> Option<Vec<Rule>> {
    if let Some(rules) = as_sorted_list(model, &alternatives) {
        return Some(rules);
    }
    if let Some(only) = Predicate::only(&alternatives) {
        if let Some(rule) = as_unequal_lists(model, only) {
            return Some(vec![rule]);
        }
        // `x == points[i][0]` only defines the alias `x`, so both sides are the same.
        if only.relation == Relation::Equal && only.left == only.right {
            return Some(Vec::new());
        }
    }
    Some(vec![Rule::Holds(Condition::new(model, alternatives)?)])
}

/// Recognizes `s != t` for two strings or lists. A condition can compare only numbers.
fn as_unequal_lists(model: &Model, predicate: &Predicate) -> Option<Rule> {
    let left = model.place_of(&predicate.left)?;
    let right = model.place_of(&predicate.right)?;
    let are_lists = model.has_elements(left) && model.has_elements(right);
    if predicate.relation != Relation::Unequal || !are_lists || left.steps != right.steps {
        return None;
    }
    Some(Rule::distinct(vec![left.clone(), right.clone()], left.steps.len()))
}

/// Recognizes `a[i] < a[i + 1]` and `a[i] < a[j] for i < j` as a sorted list. The maker can then
/// choose all values freely and sort them.
fn as_sorted_list(model: &Model, alternatives: &[Vec<Predicate>]) -> Option<Vec<Rule>> {
    let predicate = alternatives.first()?.first()?;
    let left = model.place_of(&predicate.left)?;
    let right = model.place_of(&predicate.right)?;
    let &Subscript::Each { letter: left_letter, offset: 0 } = left.steps.first()? else {
        return None;
    };
    let has_guard = alternatives.len() > 1;
    let right_is_later = match *right.steps.first()? {
        Subscript::Each { letter, offset: 0 } => letter == left_letter + 1 && has_guard,
        Subscript::Each { letter, offset } => letter == left_letter && offset == 1,
        Subscript::At(_) => false,
    };
    let column = left.last_column();
    let is_element_or_column = left.steps.len() == if column.is_some() { 2 } else { 1 };
    let is_same_column = left.is_level_with(right) && left.steps[1..] == right.steps[1..];
    if !right_is_later || !is_element_or_column || !is_same_column || left.is_length {
        return None;
    }
    let descending = match predicate.relation {
        Relation::Less | Relation::AtMost => false,
        Relation::Greater | Relation::AtLeast => true,
        Relation::Equal | Relation::Unequal => return None,
    };
    let mut rules =
        vec![Rule::Sorted(Sorted { list: left.prefix(0), column, descending, rotated: false })];
    if matches!(predicate.relation, Relation::Less | Relation::Greater) {
        rules.push(Rule::distinct(vec![left.clone()], 0));
    }
    Some(rules)
}
