//! Reads lines of comparisons, like `0 <= ui, vi < n` and `x == -1 or 1 <= x <= 9 for i != 0`.

use super::lexicon::Word;
use super::pieces::{AND, Piece};
use crate::inputs::constraints::model::{Expr, Model, Place, Step};
use crate::inputs::constraints::rule::{Comparison, Condition, Relation, Rule, Sorted};

pub fn rules(model: &mut Model, pieces: &[Piece]) -> Option<Vec<Rule>> {
    let mut pieces = pieces.to_vec();
    pieces.retain(|piece| !matches!(piece, Piece::Word(Word::Is | Word::Elements)));
    let position = |wanted: &Piece| pieces.iter().position(|piece| piece == wanted);
    let (guard, body) = match (position(&Piece::Word(Word::For)), position(&Piece::Colon)) {
        (Some(0), colon) => pieces[1..].split_at(colon.or(position(&AND))?),
        (Some(at), _) => (&pieces[at + 1..], &pieces[..at]),
        (None, Some(at)) => pieces.split_at(at + 1),
        (None, None) => (&[][..], &pieces[..]),
    };
    let guard = guard.strip_suffix(&[Piece::Colon]).or(guard.strip_suffix(&[AND])).unwrap_or(guard);
    let guard = match guard {
        [] | [Piece::Term(Expr::Index(_))] => Vec::new(),
        _ => chain(model, guard)?,
    };
    let exceptions = guard
        .into_iter()
        .map(|Comparison(a, relation, b)| vec![Comparison(a, relation.negated(), b)]);

    let mut alternatives = Vec::new();
    for part in body.split(|piece| *piece == Piece::Word(Word::Or)) {
        alternatives.push(match (part, body) {
            // As in `x == 0 or 1`.
            ([only], [subject, equals, ..]) => {
                chain(model, &[subject, equals, only].map(Piece::clone))?
            }
            _ => chain(model, part)?,
        });
    }
    // Comparisons that must all hold are rules of their own, so that each has only its own indices.
    let conditions = match &alternatives[..] {
        [all] => all.iter().map(|one| vec![vec![unshifted(model, one)]]).collect(),
        _ => vec![alternatives],
    };
    let mut rules = Vec::new();
    for mut alternatives in conditions {
        alternatives.extend(exceptions.clone());
        match order(model, &alternatives).or_else(|| unequal_texts(model, &alternatives)) {
            Some(order) => rules.extend(order),
            None if is_trivial(&alternatives) => {}
            None => rules.push(Rule::Holds(Condition::new(model, alternatives)?)),
        }
    }
    Some(rules)
}

/// What `nums[i + 1] <= 9` says is meant of every element.
fn unshifted(model: &mut Model, Comparison(left, relation, right): &Comparison) -> Comparison {
    let mut left = left.clone();
    if let (&Expr::Place(id), false) =
        (&left, matches!(right, &Expr::Place(id) if model.place(id).repeats()))
    {
        let mut place = model.place(id).clone();
        if let Some(Step::Each(_, offset)) = place.steps.first_mut() {
            *offset = 0;
        }
        left = model.term(place);
    }
    Comparison(left, *relation, right.clone())
}

fn unequal_texts(model: &Model, alternatives: &[Vec<Comparison>]) -> Option<Vec<Rule>> {
    let [all] = alternatives else { return None };
    let [Comparison(Expr::Place(one), Relation::Unequal, Expr::Place(other))] = all[..] else {
        return None;
    };
    let places = Vec::from([one, other].map(|id| model.place(id).clone()));
    let within = places[0].steps.len();
    let is_text = |place: &Place| model.holds_more(place) && place.steps == places[0].steps;
    places.iter().all(is_text).then(|| vec![Rule::distinct(places, within)])
}

/// A name that is said to equal the column which it names.
fn is_trivial(alternatives: &[Vec<Comparison>]) -> bool {
    matches!(alternatives, [all] if matches!(&all[..], [Comparison(a, Relation::Equal, b)] if a == b))
}

/// Compares each term of a group with each of the next group.
fn chain(model: &Model, pieces: &[Piece]) -> Option<Vec<Comparison>> {
    if let [Piece::Term(term), Piece::Range(least, most)]
    | [Piece::Range(least, most), Piece::Term(term)] = pieces
    {
        return Some(between(term, least, most));
    }
    let relation =
        |piece: &Piece| if let &Piece::Word(Word::Compares(it)) = piece { Some(it) } else { None };
    let relations = Vec::from_iter(pieces.iter().filter_map(relation));
    let group = |pieces: &[Piece]| -> Option<Vec<Expr>> {
        let terms = pieces.split(|piece| *piece == AND).filter(|term| !term.is_empty());
        let terms = terms.map(|term| if let [one] = term { one.operand() } else { None });
        terms.collect::<Option<Vec<_>>>().filter(|terms| !terms.is_empty())
    };
    let groups = pieces.split(|piece| relation(piece).is_some()).map(group);
    let mut groups = groups.collect::<Option<Vec<_>>>().filter(|groups| groups.len() > 1)?;

    // In `a[i].length == b[j].length == 2`, each is compared with what has no index.
    let is_fixed = |group: &Vec<Expr>| !matches!(group[..], [Expr::Place(id), ..] if model.place(id).repeats());
    if relations.iter().all(|&it| it == Relation::Equal)
        && groups.iter().all(|group| group.len() == 1)
    {
        let hub = groups.remove(groups.iter().position(is_fixed).unwrap_or(0)).remove(0);
        return Some(Vec::from_iter(
            groups.concat().into_iter().map(|it| Comparison(it, Relation::Equal, hub.clone())),
        ));
    }
    let mut comparisons = Vec::new();
    for (at, &relation) in relations.iter().enumerate() {
        // In `a <= 5, 0 <= b` and `a == b, c == d`, the comma starts another chain.
        let next = &mut groups[at + 1];
        let is_two_chains = relations.get(at + 1).is_some_and(|&then| match next[..] {
            [_, Expr::Number(_)] | [Expr::Number(_), _] => true,
            [_, _] => [relation, then] == [Relation::Equal; 2],
            _ => false,
        });
        let rights = if is_two_chains { vec![next.remove(0)] } else { next.clone() };
        for left in &groups[at] {
            comparisons.extend(
                rights.iter().map(|right| Comparison(left.clone(), relation, right.clone())),
            );
        }
    }
    Some(comparisons)
}

pub fn between(term: &Expr, least: &Expr, most: &Expr) -> Vec<Comparison> {
    [(Relation::AtLeast, least), (Relation::AtMost, most)]
        .map(|(relation, bound)| Comparison(term.clone(), relation, bound.clone()))
        .into()
}

/// Takes `nums[i] < nums[i + 1]` for a sorted list, which is made whole and then sorted.
fn order(model: &Model, alternatives: &[Vec<Comparison>]) -> Option<Vec<Rule>> {
    let &Comparison(Expr::Place(left), relation, Expr::Place(right)) =
        alternatives.first()?.first()?
    else {
        return None;
    };
    let (left, right) = (model.place(left), model.place(right));
    let (&Step::Each(letter, 0), later) = (left.steps.first()?, right.steps.first()?) else {
        return None;
    };
    let is_later = match *later {
        Step::Each(other, 0) => other == letter + 1 && alternatives.len() > 1,
        Step::Each(same, offset) => (same, offset) == (letter, 1),
        Step::At(_) => false,
    };
    let is_item = left.steps.len() == 1 + usize::from(left.last_column().is_some());
    let is_order =
        is_later && is_item && left.is_level_with(right) && left.steps[1..] == right.steps[1..];
    let descending = match relation {
        Relation::Less | Relation::AtMost if is_order && !left.length => false,
        Relation::Greater | Relation::AtLeast if is_order && !left.length => true,
        _ => return None,
    };
    let sorted =
        Sorted { list: left.prefix(0), column: left.last_column(), descending, rotated: false };
    let is_strict = [Relation::Less, Relation::Greater].contains(&relation);
    let distinct = is_strict.then(|| Rule::distinct(vec![left.clone()], 0));
    Some([Rule::Sorted(sorted)].into_iter().chain(distinct).collect())
}
