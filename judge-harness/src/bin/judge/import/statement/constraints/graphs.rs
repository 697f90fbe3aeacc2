//! Finds what a description says about the graph in the input, as in "a connected graph".

use super::description::{Alternatives, InputParameter, contains_any};
use crate::inputs::constraints::{Constraints, has_row_for_each_node};

/// A property that a description may give a graph.
struct GraphWording {
    words: &'static [&'static str],
    /// If the stated constraints have one of these, they give the property already.
    stated: &'static [&'static str],
    /// The line for `constraints.txt`, after the name of the parameter.
    rule: &'static str,
}

const TREE: GraphWording = GraphWording {
    words: &[
        "undirected tree",
        "a tree",
        "weighted tree",
        "rooted tree",
        "family tree",
        "directed tree",
        "无向树",
        "棵",
        "一颗树",
        "根树",
    ],
    stated: &["tree", "树"],
    rule: "is a tree",
};

const ACYCLIC: GraphWording = GraphWording {
    words: &["acyclic", "(dag)", "a dag", "有向无环"],
    stated: &["acyclic", "dag", "无环"],
    rule: "is a DAG",
};

const WORDINGS: [GraphWording; 5] = [
    ACYCLIC,
    GraphWording {
        words: &[
            " connected graph",
            " connected undirected",
            " connected, undirected",
            " connected weighted",
            "graph is connected",
            "from any other",
            "连通图",
            "无向连通",
            "连通无向",
            "连通的无向",
        ],
        stated: &["is connected", "always connected", "tree", "连通", "树"],
        rule: "is connected",
    },
    GraphWording {
        words: &[
            "no self-",
            "no self ",
            "has an edge to itself",
            "不存在自环",
            "没有自环",
            "与自身相连",
        ],
        stated: &["self", "does not contain", "自环", "不会包含", "!="],
        rule: "has no self-loops",
    },
    GraphWording {
        words: &[
            "by at most one edge",
            "at most one edge between",
            "at most one road between",
            "no parallel edges",
            "no repeated edges",
            "no duplicate edges",
            "不存在平行边",
            "没有重边",
            "最多一条边",
            "最多有一条路",
        ],
        stated: &["repeated", "duplicate", "distinct", "unique", "重", "互不相同"],
        rule: "has no repeated edges",
    },
    GraphWording { words: &["star graph consisting"], stated: &["star"], rule: "is a star" },
];

/// A sentence with one of these defines a term, or says what need not be true.
const HEDGES: [&str; 13] = [
    "subgraph",
    "subtree is",
    "component",
    "may not",
    "not necessarily",
    "might not",
    "子图",
    "分量",
    "不一定",
    "不连通",
    "不是连通",
    "可能不",
    "生成树",
];
const EDGE_NAMES: [&str; 8] = [
    "edge",
    "roads",
    "connections",
    "relations",
    "prerequisites",
    "highways",
    "hierarchy",
    "flights",
];

const DIRECTED_WORDS: [&str; 8] = [
    " directed",
    "one-way",
    "unidirectional",
    "uni-directional",
    "strongly connected",
    "有向",
    "单向",
    "强连通",
];

/// Returns a line for each connected graph whose edges have a direction. `is connected` ignores
/// directions, and no rule expresses this line, so it becomes a doubt.
pub fn strong_connection(description: &str, constraints: &Constraints) -> String {
    if !contains_any(&description.to_lowercase(), &DIRECTED_WORDS) {
        return String::new();
    }
    let line = |name| {
        format!(
            "\n# Delete the next line if the directions do not matter.\n{name} is strongly connected\n"
        )
    };
    constraints.connected_graphs().into_iter().map(line).collect()
}

/// Returns the claims of a sentence. Both it and the `stated` rules are in lower case.
pub fn claims(
    sentence: &str,
    parameters: &[InputParameter<'_>],
    stated: &str,
) -> Vec<Alternatives> {
    let mut claims = Vec::new();
    if contains_any(sentence, &HEDGES) {
        return claims;
    }
    // Without the blanks, "无向 连通 图" has "连通图".
    let joined: String = sentence.split_whitespace().collect();
    let says = |wording: &GraphWording| {
        (contains_any(sentence, wording.words) || contains_any(&joined, wording.words))
            && !contains_any(stated, wording.stated)
    };
    for InputParameter { name, kind } in parameters {
        let has_rows = kind.list_depth() == 2;
        let is_adjacency = has_rows && has_row_for_each_node(name);
        let is_parents = kind.list_depth() == 1 && (name.starts_with("parent") || *name == "par");
        let is_edges = has_rows && contains_any(name, &EDGE_NAMES);
        if !is_adjacency && !is_parents && !is_edges {
            continue;
        }
        let line = |rule: &str| format!("{name} {rule}");
        if is_adjacency && contains_any(&joined, &["undirected", "无向"]) {
            claims.push(vec![line("is undirected")]);
        }
        let is_binary = contains_any(sentence, &["binary tree", "二叉树"]);
        if is_parents && is_binary && !contains_any(stated, &["binary", "二叉"]) {
            claims.push(vec![line("is a binary tree")]);
        } else if says(&TREE) {
            let mut alternatives = vec![line(TREE.rule)];
            if is_edges && contains_any(sentence, &[" directed", "有向"]) {
                alternatives.insert(0, line("is a directed tree"));
            }
            claims.push(alternatives);
        } else if !is_parents && !contains_any(sentence, TREE.words) {
            claims.extend(
                WORDINGS
                    .iter()
                    .filter(|wording| says(wording))
                    .map(|wording| vec![line(wording.rule)]),
            );
        }
    }
    // The graph is in a parameter that is not known as one, so no rule can be written.
    if claims.is_empty() && says(&ACYCLIC) && !contains_any(sentence, TREE.words) {
        claims.push(Vec::new());
    }
    claims
}
