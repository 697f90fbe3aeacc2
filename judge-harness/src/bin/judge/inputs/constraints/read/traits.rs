//! Reads what is said of whole lists and trees: distinct, sorted, a permutation, a tree.

use super::lexicon::Word;
use super::line::Readings;
use crate::inputs::constraints::model::{Expr, Model, Operator, Place, Role, element};
use crate::inputs::constraints::rule::{
    Comparison, Condition, Distinct, Graph, Relation, Rule, Sorted,
};
use judge_harness::notation::Type;

/// The subjects of a line, and its words.
pub struct Traits<'a> {
    pub model: &'a mut Model,
    pub subjects: Vec<Place>,
    pub words: &'a [Word],
}

impl Traits<'_> {
    fn says(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// The list of a subject, with the subject as one of its items or a column of those.
    fn items(&self, subject: &Place) -> Option<(Place, Place)> {
        let is_list =
            self.model.holds_more(subject) && (!subject.repeats() || self.says(Word::Elements));
        let item = if is_list { subject.clone().each() } else { subject.clone() };
        let (_, list) = item.loops().last().filter(|_| !item.length)?;
        Some((list, item))
    }

    pub fn distinct(&mut self) -> Option<Readings> {
        let subjects = &self.subjects.clone();
        let is_one_row = subjects.len() > 1
            && subjects
                .iter()
                .all(|it| it.last_column().is_some() && it.is_level_with(&subjects[0]));
        let is_single = |it: &Place| it.steps.is_empty() && !self.model.holds_more(it);
        if subjects.iter().all(is_single) || is_one_row && self.says(Word::Pairwise) {
            let terms = Vec::from_iter(subjects.iter().map(|it| self.model.term(it.clone())));
            let pairs = (0..terms.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            let rules = pairs.map(|(a, b)| self.holds(&terms[a], Relation::Unequal, &terms[b]));
            return Some(vec![rules.collect::<Option<_>>().filter(|_| terms.len() > 1)?]);
        }
        let mut all = Vec::new();
        for subject in &subjects[..if is_one_row { 1 } else { subjects.len() }] {
            let (list, mut item) = self.items(subject)?;
            let mut columns =
                Vec::from_iter(subjects.iter().filter(|_| is_one_row).flat_map(Place::last_column));
            item.steps.truncate(item.steps.len() - usize::from(is_one_row));
            let is_edges =
                self.says(Word::Edges) || self.model.variables[item.variable].name == "edges";
            if is_edges && !is_one_row && self.model.holds_more(&item) {
                columns = vec![0, 1];
            }
            // "grid[i][j] is unique" is said of the whole grid, and "the values of grid[i]" of a row.
            let within = if item == *subject { 0 } else { list.steps.len() };
            all.push(Distinct { places: vec![item], within, columns, unordered: false });
        }
        let first = all.first()?;
        let together = Distinct {
            places: all.iter().flat_map(|it| it.places.clone()).collect(),
            ..first.clone()
        };
        let either_way = Distinct { unordered: true, ..together.clone() };
        let cells = together.places.iter().map(|row| row.clone().each());
        let cells = Distinct { places: cells.collect(), ..together.clone() };
        let is_grid =
            self.model.kind(&first.places[0])?.list_depth() > 0 && first.columns.is_empty();
        let stricter = [
            (first.columns == [0, 1]).then_some(either_way),
            (is_grid && self.says(Word::Elements)).then_some(cells),
            (all.len() > 1).then_some(together),
        ];
        let stricter = stricter.into_iter().flatten().map(|it| vec![Rule::Distinct(it)]);
        Some(stricter.chain([all.into_iter().map(Rule::Distinct).collect()]).collect())
    }

    pub fn sorted(&self, subject: &Place) -> Option<Readings> {
        if self.model.variables[subject.variable].role == Role::Passed
            && element(&self.model.variables[subject.variable].kind).is_none()
        {
            let rule = Rule::Rising(subject.variable, self.says(Word::Strictly).into());
            return self.says(Word::Ascending).then(|| vec![vec![rule]]);
        }
        let is_list = self.model.holds_more(subject) && subject.last_column().is_none();
        let (list, item) =
            if is_list { (subject.clone(), subject.clone().each()) } else { self.items(subject)? };
        let (descending, rotated) = (self.says(Word::Descending), self.says(Word::Rotated));
        let (within, column) = (list.steps.len(), item.last_column());
        let mut rules = vec![Rule::Sorted(Sorted { list, column, descending, rotated })];
        rules.extend(self.says(Word::Strictly).then(|| Rule::distinct(vec![item], within)));
        Some(vec![rules])
    }

    /// Where the line gives no range, the numbers start at 0 or at 1.
    pub fn permutation(
        &mut self,
        subject: &Place,
        range: Option<(&Expr, &Expr)>,
    ) -> Option<Readings> {
        let (list, item) = self.items(subject)?;
        let (within, length) = (list.steps.len(), self.model.term(list.length()));
        let term = self.model.term(item.clone());
        let firsts =
            range.map_or(vec![Expr::Number(0), Expr::Number(1)], |range| vec![range.0.clone()]);
        let reading = |first: Expr| {
            let end = Operator::Add.of(first.clone(), length.clone());
            let mut rules = vec![
                Rule::distinct(vec![item.clone()], within),
                self.holds(&term, Relation::AtLeast, &first)?,
                self.holds(&term, Relation::Less, &end)?,
            ];
            if let Some((_, last)) = range {
                rules.push(self.holds(
                    &Operator::Add.of(last.clone(), Expr::Number(1)),
                    Relation::Equal,
                    &end,
                )?);
            }
            Some(rules)
        };
        firsts.into_iter().map(reading).collect()
    }

    /// Equal values are allowed only if an example has them.
    pub fn search_tree(&self, subject: &Place) -> Option<Readings> {
        (self.model.kind(subject)? == &Type::Tree).then_some(())?;
        let rule = Rule::SearchTree(subject.variable);
        let distinct = Rule::distinct(vec![subject.clone().each()], 0);
        Some(vec![vec![rule.clone(), distinct], vec![rule]])
    }

    /// Of a tree or a connected graph, whose nodes are numbered from 0 or from 1.
    pub fn graph(&mut self, subject: &Place) -> Option<Readings> {
        let (variable, is_tree) = (subject.variable, self.says(Word::Tree));
        let rows = subject.prefix(0).each();
        if !self.model.holds_more(&rows) {
            return (is_tree && self.model.kind(&rows).is_some())
                .then(|| vec![vec![Rule::Parents(variable)]]);
        }
        let edges = self.model.term(subject.prefix(0).length());
        let one_more = Operator::Add.of(edges, Expr::Number(1));
        let n = self
            .model
            .variables
            .iter()
            .position(|it| it.name == "n" && (it.role != Role::Free || !is_tree));
        let n = n.map(|n| self.model.term(Place::whole(n)));
        let relation = if is_tree { Relation::Equal } else { Relation::AtMost };
        let tied = n.map(|n| (self.holds(&n, relation, &one_more), n));
        let mut readings = Vec::new();
        for (tie, nodes) in tied.into_iter().chain(is_tree.then_some((None, one_more))) {
            for first_label in [0, 1] {
                let graph = Rule::Graph(Graph { variable, nodes: nodes.clone(), first_label });
                readings.push(tie.iter().cloned().chain([graph]).collect());
            }
        }
        Some(readings).filter(|readings| !readings.is_empty())
    }

    pub fn holds(&self, left: &Expr, relation: Relation, right: &Expr) -> Option<Rule> {
        let comparison = Comparison(left.clone(), relation, right.clone());
        Condition::new(self.model, vec![vec![comparison]]).map(Rule::Holds)
    }
}
