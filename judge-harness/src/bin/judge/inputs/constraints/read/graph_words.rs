//! Finds what a sentence promises about a graph.
//!
//! Such sentences vary more than others: "No two cities have more than one road between them". So
//! each clause is reduced to a set of keywords, and the set is looked up in [`MEANINGS`]. A sentence
//! with an unknown word, or a clause with a keyword too many, is not understood.

use super::lexicon::match_length;
use judge_harness::text::is_in_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphPromise {
    NoLoops,
    NoRepeats,
    Connected,
    /// No cycle, where the sentence does not say whether edges have a direction.
    NoCycles,
    Dag,
    Forest,
    Undirected,
    Tree,
    BinaryTree,
    DirectedTree,
    Star,
    MaxDegree(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Filler,
    EndOfClause,
    Or,
    Count(usize),
    No,
    Each,
    Node,
    Edge,
    Pair,
    Loop,
    Itself,
    Repeated,
    Cycle,
    Acyclic,
    Dag,
    Directed,
    Undirected,
    Connected,
    Reach,
    Unique,
    Other,
    AtMost,
    MoreThan,
    Tree,
    Forest,
    Binary,
    Star,
}

use Keyword::*;

const SPELLINGS: &[(Keyword, &str)] = &[
    (Filler, "the|a|an|there|is|are|be|will|it|it's|that|such|input|given|guaranteed|generated"),
    (Filler, "always|to|of|in|graph|graphs|valid|represent|represents|form|forms|has|have|with|by"),
    (Filler, "contain|contains|does|do|from|can|exist|exists|weighted|among|test cases|them|you"),
    (Filler, "directly or indirectly|directly|possible|array|parent array|traveling|some|using"),
    (Filler, "initially|both|network|same|so|testcases|describe|describes|through|via"),
    (
        Filler,
        "的|中|图|是|为|有|都|均|会|输入|题目|数据|保证|确保|给定|给出|生成|表示|构成|形成|一个|一棵",
    ),
    (
        Filler,
        "总是|一定|有效|合法|存在|包含|含有|可以|能|从|与|通过|一开始|只|条|个|台|座|任何|也|查询",
    ),
    (EndOfClause, "and|且|并且|和"),
    (Or, "or|nor|或|或者"),
    (Count(1), "one|一"),
    (Count(2), "two|两"),
    (Count(3), "three|三"),
    (Count(4), "four|四"),
    (No, "no|not|without|neither|没有|不|无"),
    (Each, "each|every|all|any|每|所有|任意|任一"),
    (Node, "node|nodes|vertex|vertices|city|cities|server|servers|branch|branches|computer"),
    (Node, "computers|intersection|intersections|house|houses|course|courses|town|towns"),
    (Node, "节点|结点|顶点|点|城市|服务器|分部|路口|课程|计算机"),
    (Edge, "edge|edges|road|roads|flight|flights|connection|connections|highway|highways|cable"),
    (Edge, "cables|link|links|prerequisites|边|道路|路|航班|公路|线缆|线路|先修课程"),
    (Pair, "pair|pairs|between|之间|间|对|一对"),
    (Loop, "self-loop|self-loops|self loop|self loops|self-edges|self edges|自环"),
    (Itself, "itself|自身|自己|指向"),
    (Repeated, "repeated|duplicate|duplicated|multiple|parallel|重复|重|多条|平行"),
    (Cycle, "cycle|cycles|环|环路|循环"),
    (Acyclic, "acyclic|无环"),
    (Dag, "dag"),
    (Directed, "directed|有向"),
    (Undirected, "undirected|bidirectional|bi-directional|symmetric|无向|双向"),
    (Connected, "connected|connecting|connects|连通|联通|相连|相通|连接"),
    (Reach, "reach|reached|reachable|travel|path|到达|可达|路径|直接或间接|直接或者间接"),
    (Unique, "unique|exactly|only|唯一|恰好|有且仅有|有且只有"),
    (Other, "other|another|其他|其它|别的|互相|相互"),
    (AtMost, "at most|no more than|最多|至多|不超过"),
    (MoreThan, "more than"),
    (Tree, "tree|trees|树"),
    (Forest, "forest|森林"),
    (Binary, "binary|二叉"),
    (Star, "star|星型|星形"),
];

/// What follows one of these only says the same again.
const RESTATEMENT_STARTS: [&str; 3] = [", in other words", ",也就是说", ",换句话说"];

/// A clause makes the promise if it has all `needed` keywords, and otherwise only `optional` ones.
struct ClauseMeaning {
    promise: GraphPromise,
    needed: &'static [Keyword],
    optional: &'static [Keyword],
}

const fn meaning(
    promise: GraphPromise,
    needed: &'static [Keyword],
    optional: &'static [Keyword],
) -> ClauseMeaning {
    ClauseMeaning { promise, needed, optional }
}

const OF_A_PAIR: &[Keyword] = &[Each, Node, Pair, Count(2), Connected];
const OF_THE_GRAPH: &[Keyword] = &[Edge, Node, Each, Undirected, Connected];

const MEANINGS: &[ClauseMeaning] = &[
    meaning(GraphPromise::NoLoops, &[No, Loop], &[Edge, Each]),
    meaning(GraphPromise::NoLoops, &[No, Itself, Node], &[Edge, Each, Connected]),
    meaning(GraphPromise::NoRepeats, &[No, Repeated, Edge], OF_A_PAIR),
    meaning(GraphPromise::NoRepeats, &[AtMost, Count(1), Edge, Pair], OF_A_PAIR),
    meaning(GraphPromise::NoRepeats, &[AtMost, Count(1), Edge, Count(2)], OF_A_PAIR),
    meaning(GraphPromise::NoRepeats, &[No, MoreThan, Count(1), Edge, Count(2)], OF_A_PAIR),
    meaning(GraphPromise::NoRepeats, &[No, MoreThan, Count(1), Edge, Pair], OF_A_PAIR),
    meaning(GraphPromise::Connected, &[Connected], &[Edge, Undirected]),
    meaning(GraphPromise::Connected, &[Connected, Each, Node], &[]),
    meaning(GraphPromise::Connected, &[Reach, Each, Node, Other], &[Edge, Pair, Connected]),
    meaning(GraphPromise::Connected, &[Reach, Each, Node, Pair], &[Edge, Count(2)]),
    meaning(GraphPromise::Dag, &[Dag], &[Edge, Directed, Acyclic]),
    meaning(GraphPromise::Dag, &[Directed, Acyclic], &[Edge]),
    meaning(GraphPromise::Dag, &[Directed, No, Cycle], &[Edge, Each]),
    meaning(GraphPromise::NoCycles, &[Acyclic], &[Edge]),
    meaning(GraphPromise::NoCycles, &[No, Cycle], &[Edge, Each]),
    meaning(GraphPromise::Forest, &[Forest], &[Edge, Undirected]),
    meaning(GraphPromise::Undirected, &[Undirected], &[Edge, Each]),
    meaning(GraphPromise::Tree, &[Tree], OF_THE_GRAPH),
    meaning(GraphPromise::Tree, &[Unique, Reach, Each, Node, Pair], &[Count(1), Count(2)]),
    meaning(GraphPromise::BinaryTree, &[Binary, Tree], OF_THE_GRAPH),
    meaning(GraphPromise::DirectedTree, &[Directed, Tree], &[Edge]),
    meaning(GraphPromise::Star, &[Star], OF_THE_GRAPH),
];

/// What a sentence says about graphs.
pub struct GraphSentence<'a> {
    pub promises: Vec<GraphPromise>,
    /// The lists that it names.
    pub lists: Vec<&'a str>,
}

/// Reads a normalized line. `is_list` says whether a name is a parameter that can hold a graph.
pub fn read(line: &str, is_list: impl Fn(&str) -> bool) -> Option<GraphSentence<'_>> {
    let mut lists = Vec::new();
    let mut keywords = Vec::new();
    let end = RESTATEMENT_STARTS.iter().find_map(|start| line.find(start));
    let mut rest = &line[..end.unwrap_or(line.len())];
    while !rest.is_empty() {
        let name = &rest[..rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())];
        let names_list = is_list(name);
        if names_list {
            lists.push(name);
        }
        let (keyword, length) = match keyword_at(rest) {
            Some(found) => found,
            None if names_list => (Filler, name.len()),
            None if rest.starts_with([',', ';']) => (EndOfClause, 1),
            None if rest.starts_with([' ', '(', ')']) => (Filler, 1),
            None => (Count(name.parse().ok()?), name.len()),
        };
        if keyword != Filler {
            keywords.push(keyword);
        }
        rest = &rest[length..];
    }
    let promises = promises(&keywords)?;
    (!promises.is_empty()).then_some(GraphSentence { promises, lists })
}

fn keyword_at(text: &str) -> Option<(Keyword, usize)> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let matches = SPELLINGS.iter().flat_map(|&(keyword, spellings)| {
        spellings.split('|').filter_map(move |word| Some((keyword, match_length(word, text)?)))
    });
    matches.max_by_key(|&(_, length)| length)
}

fn promises(keywords: &[Keyword]) -> Option<Vec<GraphPromise>> {
    let mut promises = Vec::new();
    let mut follows_no = false;
    // "No loops or cycles" promises both, but "a tree or a star" promises neither.
    if keywords.contains(&Or) && !keywords.contains(&No) {
        return None;
    }
    for clause in keywords.split(|keyword| matches!(keyword, EndOfClause | Or)) {
        let mut clause = clause.to_vec();
        // In "no loops or repeated edges", the "no" reaches into the next clause.
        if follows_no && matches!(clause.first(), Some(Loop | Repeated | Cycle)) {
            clause.push(No);
        }
        follows_no = clause.contains(&No);
        if !clause.is_empty() {
            promises.push(promise_of(&clause)?);
        }
    }
    Some(promises)
}

fn promise_of(clause: &[Keyword]) -> Option<GraphPromise> {
    let fits = |needed: &[Keyword], optional: &[Keyword]| {
        needed.iter().all(|keyword| clause.contains(keyword))
            && clause.iter().all(|keyword| needed.contains(keyword) || optional.contains(keyword))
    };
    if let Some(meaning) = MEANINGS.iter().find(|meaning| fits(meaning.needed, meaning.optional)) {
        return Some(meaning.promise);
    }
    // "Each node has at most four edges", or "each node is connected to at most 2 other nodes".
    let count = *clause.iter().find(|keyword| matches!(keyword, Count(_)))?;
    let Count(limit) = count else { return None };
    let is_degree = fits(&[Each, Node, AtMost, count, Edge], &[Connected])
        || fits(&[Each, Node, AtMost, count, Connected], &[Other]);
    is_degree.then_some(GraphPromise::MaxDegree(limit))
}
