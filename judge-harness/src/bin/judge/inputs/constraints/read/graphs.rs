//! Turns promises about a graph into rules. The examples decide how the graph is stored, and whether
//! its nodes are counted from 0 or from 1.

use super::Claim;
use super::graph_words::{self, GraphPromise};
use super::names::NameTable;
use crate::inputs::constraints::graph::{
    Graph, GraphForm, GraphProperty, NodeLabels, has_row_for_each_node,
};
use crate::inputs::constraints::model::{Expr, InputPlace, Model, Operator, Subscript, Variable};
use crate::inputs::constraints::rule::{Distinct, Relation, Rule};
use judge_harness::notation::Type;
use judge_harness::text::is_in_name;

/// The edges in a list with one of these names have a direction.
const DIRECTED_NAMES: [&str; 4] = ["prerequisites", "relations", "dependencies", "richer"];

/// Ways to say that an adjacency list is symmetric, without their spaces and commas.
const SYMMETRY_WORDINGS: [&str; 5] = [
    "ifG[U]containsVthenG[V]containsU",
    "ifVisinG[U]thenUisinG[V]",
    "如果G[U]包含V那么G[V]也包含U",
    "如果G[U]包含V那么G[V]也会包含U",
    "如果V在G[U]内那么U也应该在G[V]内",
];

/// Ways to say that no row of an adjacency list has its own node.
const NO_LOOP_WORDINGS: [&str; 3] = ["G[U]doesnotcontainU", "G[U]不会包含U", "G[U]不包含U"];

/// Returns the claims of a line, or `None` if it is not a sentence about a graph.
pub fn claims(names: &mut NameTable, line: &str) -> Option<Vec<Claim>> {
    let list_named = |name: &str| {
        let places = names.resolve(name);
        let place = places.first().filter(|place| place.steps.is_empty())?;
        can_hold_graph(&names.model.variables[place.variable]).then_some(place.variable)
    };
    if let Some((list, promise)) = promise_about_rows(line)
        && has_row_for_each_node(list)
        && let Some(variable) = list_named(list)
    {
        return Some(vec![claim(&mut names.model, variable, promise)?]);
    }
    let sentence = graph_words::read(line, |name| list_named(name).is_some())?;
    let mut variables: Vec<usize> = sentence.lists.into_iter().filter_map(list_named).collect();
    variables.dedup();
    if variables.is_empty() {
        variables.push(implied_graph(&names.model)?);
    }
    let mut claims = Vec::new();
    for variable in variables {
        for &promise in &sentence.promises {
            claims.push(claim(&mut names.model, variable, promise)?);
        }
    }
    Some(claims)
}

fn can_hold_graph(variable: &Variable) -> bool {
    let Type::List(element) = &variable.kind else { return false };
    let number = if let Type::List(cell) = &**element { cell } else { element };
    matches!(**number, Type::Scalar(name) if name.starts_with(['i', 'u']))
}

/// Returns the variable that "the graph" means.
fn implied_graph(model: &Model) -> Option<usize> {
    let tests: [fn(&Variable) -> bool; 3] = [
        |variable| variable.name == "edges",
        |variable| variable.name.starts_with("parent"),
        |variable| variable.kind.list_depth() == 2 && variable.name != "queries",
    ];
    tests.iter().find_map(|test| {
        let lists = model.variables_where(|variable| can_hold_graph(variable) && test(variable));
        if let [only] = &lists[..] { Some(only.variable) } else { None }
    })
}

/// Reads a line like "If graph[u] contains v, then graph[v] contains u". Returns the list's name too.
fn promise_about_rows(line: &str) -> Option<(&str, GraphPromise)> {
    let (before, first_row) = line.split_once('[')?;
    let (_, last_row) = line.rsplit_once('[')?;
    let list = before.rsplit(|c| !is_in_name(c)).next()?;
    let (from, _) = first_row.split_once(']')?;
    let (to, _) = last_row.split_once(']')?;
    let spell = |letter: char| match letter {
        'G' => list.to_owned(),
        'U' => from.to_owned(),
        'V' => to.to_owned(),
        _ => letter.to_string(),
    };
    let text = line.replace([' ', ','], "");
    let is_wording =
        |wording: &&str| wording.chars().map(spell).collect::<String>().eq_ignore_ascii_case(&text);
    if SYMMETRY_WORDINGS.iter().any(is_wording) {
        return Some((list, GraphPromise::Undirected));
    }
    NO_LOOP_WORDINGS.iter().any(is_wording).then_some((list, GraphPromise::NoLoops))
}

/// Returns the claim that the variable keeps the promise, or `None` if no form of it can.
pub fn claim(model: &mut Model, variable: usize, promise: GraphPromise) -> Option<Claim> {
    let Variable { name, kind, .. } = &model.variables[variable];
    let forms: &[GraphForm] = match kind.list_depth() {
        1 => &[GraphForm::Parents],
        2 if has_row_for_each_node(name) => &[GraphForm::Matrix, GraphForm::Neighbours],
        2 => &[GraphForm::Edges],
        _ => &[],
    };
    let mut readings = Vec::new();
    for &form in forms {
        let mut graph = StoredGraph { model, variable, form };
        for rules in graph.readings(promise).unwrap_or_default() {
            readings
                .extend(graph.short_rows().map(|short_rows| [&rules[..], &[short_rows]].concat()));
            readings.push(rules);
        }
    }
    Claim::from_readings(readings)
}

/// A variable, with a guess at how it stores its graph.
struct StoredGraph<'a> {
    model: &'a mut Model,
    variable: usize,
    form: GraphForm,
}

impl StoredGraph<'_> {
    fn readings(&mut self, promise: GraphPromise) -> Option<Vec<Vec<Rule>>> {
        use GraphProperty::{Acyclic, Forest, MaxChildren, MaxDegree, Rooted, Star, Symmetric};
        let is_directed = DIRECTED_NAMES.contains(&&*self.model.variables[self.variable].name);
        let has_parents = self.form == GraphForm::Parents;
        Some(match promise {
            GraphPromise::Tree => self.trees(&[]),
            GraphPromise::BinaryTree if has_parents => self.trees(&[MaxChildren(2)]),
            GraphPromise::BinaryTree => self.trees(&[MaxDegree(3), MaxChildren(2), Rooted]),
            GraphPromise::DirectedTree => self.trees(&[Rooted]),
            GraphPromise::Star => self.trees(&[Star]),
            // A flat list that is no tree may store its graph in any way.
            _ if has_parents => return None,
            // Where edges have a direction, the line may mean more than the rule checks.
            GraphPromise::Connected if is_directed => return None,
            GraphPromise::Connected => self.connected(false),
            GraphPromise::NoLoops => vec![vec![self.no_loops()?]],
            GraphPromise::NoRepeats => self.no_repeats(),
            GraphPromise::NoCycles if !is_directed && self.form == GraphForm::Edges => {
                vec![vec![self.rule(Forest)], vec![self.rule(Acyclic)]]
            }
            GraphPromise::NoCycles => vec![vec![self.rule(Acyclic)], vec![self.rule(Forest)]],
            GraphPromise::Dag => vec![vec![self.rule(Acyclic)]],
            GraphPromise::Forest => vec![vec![self.rule(Forest)]],
            GraphPromise::MaxDegree(limit) => vec![vec![self.rule(MaxDegree(limit))]],
            GraphPromise::Undirected if self.form == GraphForm::Edges => vec![Vec::new()],
            GraphPromise::Undirected => vec![vec![self.rule(Symmetric)]],
        })
    }

    fn list(&self) -> InputPlace {
        InputPlace::whole(self.variable)
    }

    /// Returns the rule that a node has no more neighbours than there are nodes.
    fn short_rows(&mut self) -> Option<Rule> {
        if self.form != GraphForm::Neighbours {
            return None;
        }
        let neighbours = self.model.term(self.list().each().length());
        let nodes = self.model.term(self.list().length());
        Rule::compare(self.model, &neighbours, Relation::AtMost, &nodes)
    }

    fn rule(&mut self, property: GraphProperty) -> Rule {
        let has_rows_as_nodes = self.form != GraphForm::Edges;
        let nodes = has_rows_as_nodes
            .then(|| NodeLabels { first: 0, count: self.model.term(self.list().length()) });
        Rule::Graph(Graph { variable: self.variable, form: self.form, property, nodes })
    }

    fn trees(&mut self, properties: &[GraphProperty]) -> Vec<Vec<Rule>> {
        let mut rules: Vec<Rule> = properties.iter().map(|&property| self.rule(property)).collect();
        rules.push(self.rule(GraphProperty::Forest));
        self.connected(true).into_iter().map(|reading| [reading, rules.clone()].concat()).collect()
    }

    /// A list of edges has a reading for each guess at the number of nodes and at the first label.
    fn connected(&mut self, is_tree: bool) -> Vec<Vec<Rule>> {
        let property = GraphProperty::Connected;
        if self.form != GraphForm::Edges {
            return vec![vec![self.rule(property)]];
        }
        let edges_plus_one =
            Operator::Add.of(self.model.term(self.list().length()), Expr::Number(1));
        let mut counts = self.node_counts(is_tree);
        if is_tree {
            counts.push(edges_plus_one.clone());
        }
        let relation = if is_tree { Relation::Equal } else { Relation::AtMost };
        let mut readings = Vec::new();
        for count in counts {
            let enough_edges = Rule::compare(self.model, &count, relation, &edges_plus_one)
                .filter(|_| count != edges_plus_one);
            for first in self.model.first_labels() {
                let nodes = Some(NodeLabels { first, count: count.clone() });
                let graph = Graph { variable: self.variable, form: self.form, property, nodes };
                readings.push(enough_edges.iter().cloned().chain([Rule::Graph(graph)]).collect());
            }
        }
        readings
    }

    /// Returns the terms that may be the number of nodes: `n`, or a name like `num_courses`. A tree
    /// does not need an `n` that is only a free name.
    fn node_counts(&mut self, is_tree: bool) -> Vec<Expr> {
        let mut places = self.model.variables_where(|variable| {
            variable.kind.list_depth() == 0
                && (matches!(&*variable.name, "n" | "N" | "V") || variable.name.starts_with("num"))
        });
        places.retain(|place| !(is_tree && self.model.is_free(place.variable)));
        places.into_iter().map(|place| self.model.term(place)).collect()
    }

    fn no_loops(&mut self) -> Option<Rule> {
        let row = self.list().each();
        let (left, right) = match (self.form, &row.steps[0]) {
            (GraphForm::Edges, _) => (row.clone().column(0), self.model.term(row.column(1))),
            (GraphForm::Neighbours, &Subscript::Each { letter, .. }) => {
                (row.each(), Expr::Index(letter))
            }
            _ => return None,
        };
        let left = self.model.term(left);
        Rule::compare(self.model, &left, Relation::Unequal, &right)
    }

    /// The edge `[1,2]` counts as a repeat of `[2,1]`, unless an example has both.
    fn no_repeats(&self) -> Vec<Vec<Rule>> {
        let row = self.list().each();
        let distinct_ends = |unordered| {
            let places = vec![row.clone()];
            vec![Rule::Distinct(Distinct { places, within: 0, columns: vec![0, 1], unordered })]
        };
        match self.form {
            GraphForm::Edges => vec![distinct_ends(true), distinct_ends(false)],
            GraphForm::Neighbours => vec![vec![Rule::distinct(vec![row.clone().each()], 1)]],
            _ => Vec::new(),
        }
    }
}
