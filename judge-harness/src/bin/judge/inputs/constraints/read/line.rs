//! Finds what kind of line a line is, and what it speaks of.

use super::lexicon::Word;
use super::names::Names;
use super::pieces::Piece;
use super::terms::Parser;
use super::tokens::tokens;
use super::traits::Traits;
use super::{chains, members};
use crate::inputs::constraints::model::{Expr, Model, Operator, Place, Role, element};
use crate::inputs::constraints::rule::{Relation, Rule};
use crate::inputs::constraints::scope::Scope;
use judge_harness::notation::Type;

/// The ways to take one claim, the strictest first. The first that the examples keep is taken.
pub type Readings = Vec<Vec<Rule>>;

/// The claims of a line that is understood. `subject` is what `_` stands for.
pub fn claims(names: &mut Names, line: &str, subject: Option<&Place>) -> Option<Vec<Readings>> {
    if let Some((place, columns)) = names.definition(&tokens(line, |_, _| true)) {
        return claims(names, &format!("_.length == {}", columns.len()), Some(&place));
    }
    let tokens = tokens(line, |name, after_verb| {
        name == "_" || names.method(name).is_some() || !after_verb && names.is_known(name)
    });
    let mentions = |words: [&str; 2]| words.iter().any(|word| line.contains(word));
    let (mut all, mut choice, mut meanings) = (Vec::new(), 0, 1);
    while choice < meanings {
        let mut parser = Parser::new(names, &tokens, choice);
        parser.subject = subject.cloned();
        let is_meant = |place: &Place| match parser.names.model.kind(place) {
            Some(Type::Tree) => mentions(["tree", "树"]),
            _ => mentions(["list", "链表"]),
        };
        let meant = Vec::from_iter(parser.nodes.iter().filter(|place| is_meant(place)).cloned());
        if !meant.is_empty() {
            parser.nodes = meant;
        }
        let pieces = parser.pieces()?;
        (choice, meanings) = (choice + 1, parser.meanings);
        all.extend(of_pieces(names, &pieces)?);
    }
    Some(all)
}

fn of_pieces(names: &mut Names, pieces: &[Piece]) -> Option<Vec<Readings>> {
    let word = |piece: &Piece| if let &Piece::Word(word) = piece { Some(word) } else { None };
    let words = Vec::from_iter(pieces.iter().filter_map(word));
    let compares = words.iter().any(|word| matches!(word, Word::Compares(_)));
    if let [Piece::Word(Word::For), Piece::Term(Expr::Index(_)), Piece::Colon] = pieces {
        Some(Vec::new())
    } else if names.model.is_class && words.contains(&Word::Ascending) {
        let pieces = pieces.iter().filter(|piece| !matches!(piece, Piece::Method(_)));
        sentence(names, &Vec::from_iter(pieces.cloned()), &words)
    } else if words.contains(&Word::Calls) || words.contains(&Word::NonEmpty) {
        Some(vec![vec![vec![of_calls(&names.model, pieces, &words)?]]])
    } else if compares {
        Some(vec![vec![chains::rules(&mut names.model, pieces)?]])
    } else {
        sentence(names, pieces, &words)
            .filter(|claims| !claims.is_empty() || words.contains(&Word::May))
    }
}

/// A line that names no method speaks of all.
fn of_calls(model: &Model, pieces: &[Piece], words: &[Word]) -> Option<Rule> {
    let method = |piece: &Piece| if let &Piece::Method(it) = piece { Some(it) } else { None };
    let mut methods = Vec::from_iter(pieces.iter().filter_map(method));
    if words.contains(&Word::NonEmpty) {
        return (!methods.is_empty()).then_some(Rule::NonEmpty(methods));
    } else if methods.is_empty() {
        methods.extend(1..model.functions.len());
    }
    let mut numbers = pieces.iter().filter_map(|piece| match piece {
        Piece::Term(most) if words.contains(&Word::Compares(Relation::AtMost)) => Some(most),
        Piece::Range(_, most) => Some(most),
        _ => None,
    });
    let most = Scope::new(model, &[], &[]).span(numbers.next()?, None).as_point()?;
    let is_plain = model.is_class && numbers.next().is_none();
    is_plain.then_some(Rule::Calls(methods, most.try_into().ok()?))
}

fn sentence(names: &mut Names, pieces: &[Piece], words: &[Word]) -> Option<Vec<Readings>> {
    let model = &mut names.model;
    let says = |word| words.contains(&word);
    let (terms, items) = parts(model, pieces, words);
    let place = |term: &Expr| {
        if let &Expr::Place(id) = term { Some(model.place(id).clone()) } else { None }
    };
    let mut subjects = Vec::from_iter(terms.iter().filter_map(place));
    let objects = Vec::from_iter(items.iter().filter_map(Piece::operand));
    let object_places = Vec::from_iter(objects.iter().filter_map(place));
    let terms = if terms.is_empty() {
        subjects = unnamed_subjects(model, words);
        subjects.iter().map(|place| model.term(place.clone())).collect()
    } else {
        terms
    };
    (!terms.is_empty() || words == [Word::May] || says(Word::May) && items.is_empty())
        .then_some(())?;
    // In "queries is sorted by starti", the column is the subject.
    let all = subjects.clone();
    subjects.retain(|it| {
        !it.steps.is_empty() || all.iter().all(|other| other.variable != it.variable || other == it)
    });

    let mut claims = Vec::<Readings>::new();
    let mut traits = Traits { model, subjects: subjects.clone(), words };
    let mut plain = Vec::new();
    for term in &terms {
        match &objects[..] {
            [object] if says(Word::Multiple) || says(Word::Divides) => {
                let (whole, part) =
                    if says(Word::Divides) { (object, term) } else { (term, object) };
                let rest = Operator::Remainder.of(whole.clone(), part.clone());
                plain.push(traits.holds(&rest, Relation::Equal, &Expr::Number(0))?);
            }
            _ if says(Word::Multiple) || says(Word::Divides) => return None,
            _ if items.is_empty()
                || [Word::Among, Word::Lacks, Word::Permutation].into_iter().any(says) => {}
            _ => claims.push(members::readings(traits.model, term, &items, says(Word::Consists))?),
        }
        for &word in words {
            let Word::Parity(rest) = word else { continue };
            let leaves = if let &Expr::Place(id) = term {
                Some(traits.model.leaves(traits.model.place(id).clone()))
            } else {
                None
            };
            let number = leaves.map_or(term.clone(), |leaves| traits.model.term(leaves));
            plain.push(traits.holds(
                &Operator::Remainder.of(number, Expr::Number(2)),
                Relation::Equal,
                &Expr::Number(rest),
            )?);
        }
    }
    if says(Word::Distinct) || says(Word::Pairwise) {
        claims.push(traits.distinct()?);
    }
    let mut meant = Vec::new();
    for subject in &subjects {
        for (at, &word) in words.iter().enumerate() {
            match word {
                _ if words[..at].contains(&word) => {}
                Word::Ascending | Word::Descending | Word::Rotated => {
                    claims.push(traits.sorted(subject)?)
                }
                Word::Permutation => claims.push(traits.permutation(subject, range_in(&items))?),
                Word::SearchTree => claims.push(traits.search_tree(subject)?),
                Word::Tree | Word::Connected => claims.push(traits.graph(subject)?),
                Word::NoLoops => meant.push(("_[z][0] != _[z][1]", subject.prefix(0))),
                Word::Means(lines) => {
                    meant.extend(lines.split("; ").map(|line| (line, subject.clone())))
                }
                Word::Among => plain.push(among(traits.model, subject, &object_places)?),
                Word::Lacks => {
                    let leaves = traits.model.leaves(subject.clone());
                    let term = traits.model.term(leaves);
                    (!objects.is_empty()).then_some(())?;
                    for object in &objects {
                        plain.push(traits.holds(&term, Relation::Unequal, object)?);
                    }
                }
                _ => {}
            }
        }
    }
    for (line, subject) in meant {
        // "nums consists of positive integers" is said of the elements.
        let mut levels = [subject.clone(), subject.clone().each(), subject.prefix(0)].into_iter();
        claims.extend(levels.find_map(|level| self::claims(names, line, Some(&level)))?);
    }
    claims.extend((!plain.is_empty()).then(|| vec![plain]));
    Some(claims)
}

/// The terms that a sentence speaks of, and the values or ranges that it names for them.
fn parts(model: &Model, pieces: &[Piece], words: &[Word]) -> (Vec<Expr>, Vec<Piece>) {
    const OF_WHOLE_LISTS: [Word; 6] = [
        Word::Distinct,
        Word::Ascending,
        Word::Descending,
        Word::Tree,
        Word::SearchTree,
        Word::Connected,
    ];
    let is_of_lists = OF_WHOLE_LISTS.iter().any(|word| words.contains(word));
    let (mut terms, mut items, mut is_said) = (Vec::new(), Vec::new(), false);
    for piece in pieces {
        let is_subject = |term: &Expr| match *term {
            Expr::Place(id) if is_of_lists => {
                model.variables[model.place(id).variable].role != Role::Free || !is_said
            }
            Expr::Number(_) | Expr::Index(_) => false,
            _ => !is_said,
        };
        match piece {
            Piece::Term(term) if is_subject(term) => terms.push(term.clone()),
            Piece::Word(
                Word::Is
                | Word::Consists
                | Word::Among
                | Word::Lacks
                | Word::Multiple
                | Word::Divides,
            ) => {
                is_said = !terms.is_empty() || !is_of_lists && !words.contains(&Word::Elements);
            }
            // "All digits are unique" names no alphabet.
            Piece::Word(Word::Some(_))
                if !words.contains(&Word::Consists)
                    && (is_of_lists || !is_said && terms.is_empty()) => {}
            Piece::Word(Word::Some(_) | Word::Characters(_) | Word::For) => {
                items.push(piece.clone())
            }
            Piece::Word(Word::And | Word::Or) | Piece::Colon if !items.is_empty() => {
                items.push(piece.clone())
            }
            Piece::Word(_) | Piece::Colon => {}
            _ => items.push(piece.clone()),
        }
    }
    (terms, items)
}

/// What a sentence means by "the graph", "all strings" or "the values".
fn unnamed_subjects(model: &Model, words: &[Word]) -> Vec<Place> {
    let of_kind = |fits: &dyn Fn(&Place, &Type) -> bool| {
        let places = (0..model.variables.len()).map(Place::whole);
        Vec::from_iter(places.filter(|place| fits(place, &model.variables[place.variable].kind)))
    };
    let says = |any: &[Word]| any.iter().any(|word| words.contains(word));
    let lists = if says(&[Word::Edges, Word::NoLoops, Word::Tree, Word::Connected]) {
        let named = of_kind(&|place, _| model.variables[place.variable].name == "edges");
        if named.is_empty() { of_kind(&|_, kind| kind.list_depth() == 2) } else { named }
    } else if says(&[Word::SearchTree]) {
        return of_kind(&|_, kind| *kind == Type::Tree);
    } else if words.iter().any(|word| matches!(word, Word::Some(_))) {
        return of_kind(&|place, _| {
            model.kind(&model.leaves(place.clone())) == Some(&Type::Scalar("char"))
        });
    } else {
        of_kind(&|_, kind| element(kind).is_some())
    };
    if lists.len() == 1 { lists } else { Vec::new() }
}

fn range_in(items: &[Piece]) -> Option<(&Expr, &Expr)> {
    items.iter().find_map(|item| if let Piece::Range(a, b) = item { Some((a, b)) } else { None })
}

/// With no list named, the values of the first tree are meant.
fn among(model: &Model, subject: &Place, lists: &[Place]) -> Option<Rule> {
    let tree = model.variables.iter().position(|variable| variable.kind == Type::Tree);
    let whole = lists.first().cloned().or(tree.map(Place::whole))?.each();
    let mut parts = [subject.clone(), subject.clone().each()].into_iter();
    let part =
        parts.find(|part| model.kind(part).is_some() && model.kind(part) == model.kind(&whole))?;
    (part.variable != whole.variable).then_some(Rule::Among(part, whole))
}
