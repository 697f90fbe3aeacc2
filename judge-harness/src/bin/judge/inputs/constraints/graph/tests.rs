//! Tests each promise about a graph, with one legal input and some illegal ones.

use crate::inputs::constraints::tests::{assert_understood, read, text};
use crate::inputs::constraints::{Doubt, Maker, PATTERNS};
use judge_harness::{Random, Size};
use rstest::rstest;

const EDGE_LIST: &str = "n: i32, edges: Vec<Vec<i32>>";
const EDGES: &str = "1 <= n <= 9 | 0 <= edges.length <= 12 | edges[i] = [ui, vi] | 0 <= ui, vi < n";
const ROWS: &str = "1 <= n == graph.length <= 9 | 0 <= graph[i].length <= n | 0 <= graph[i][j] < n";

#[rstest]
#[case("The graph is a DAG.", "3 [[2,1],[1,0],[2,0]]", "3 [[0,1],[1,2],[2,0]] | 1 [[0,0]]")]
#[case("给定的图是 有向无环图（DAG）", "2 [[1,0]]", "2 [[0,1],[1,0]]")]
#[case("The graph has no cycles.", "4 [[0,1],[3,2]]", "3 [[0,1],[1,2],[0,2]]")]
#[case("Any city can be reached from any other city.", "2 [[1,0]]", "3 [[0,1],[1,0]]")]
#[case("所有城市之间都可以互相到达", "2 [[1,0]]", "2 []")]
#[case("No two cities have more than one road between them.", "2 [[1,0]]", "2 [[0,1],[1,0]]")]
#[case("任意两个节点之间最多有一条边", "2 [[1,0]]", "2 [[1,0],[1,0]]")]
#[case("No node has an edge to itself.", "2 [[1,0]]", "2 [[1,1]]")]
#[case("图中没有重边和自环", "2 [[1,0]]", "2 [[1,1]] | 2 [[1,0],[1,0]]")]
#[case("Every node has at most two edges.", "3 [[0,1],[1,2]]", "4 [[0,1],[0,2],[3,0]]")]
#[case("edges is a star.", "3 [[0,1],[1,2]]", "4 [[0,1],[1,2],[2,3]]")]
#[case("edges is a directed tree.", "3 [[0,2],[2,1]]", "3 [[0,1],[2,1]] | 2 [[1,0]]")]
#[case(
    "There is exactly one path between any two nodes.",
    "2 [[1,0]]",
    "3 [[0,1]] | 2 [[0,1],[1,0]]"
)]
#[case("所有节点都是相通的，也就是说消息能传遍全网", "2 [[1,0]]", "2 []")]
fn lists_of_edges(#[case] line: &str, #[case] legal: &str, #[case] illegal: &str) {
    assert_understood(EDGE_LIST, &format!("{EDGES} | {line}"), legal, illegal);
}

#[rstest]
#[case("If graph[x] contains y, then graph[y] contains x.", "[[1],[0],[]]", "[[1],[]]")]
#[case("graph[v] does not contain v.", "[[1],[]]", "[[1],[1]]")]
#[case("graph is acyclic.", "[[2],[0,2],[]]", "[[1],[0]] | [[0]]")]
#[case("graph is undirected and connected.", "[[1,2],[0],[0]]", "[[1],[0],[]] | [[1],[]]")]
#[case("There are no self-loops or parallel edges.", "[[1],[]]", "[[0]] | [[1,1],[]]")]
fn adjacency_lists(#[case] line: &str, #[case] legal: &str, #[case] illegal: &str) {
    assert_understood("graph: Vec<Vec<i32>>", &format!("{ROWS} | {line}"), legal, illegal);
}

#[rstest]
#[case::matrix(
    "graph: Vec<Vec<i32>>",
    "1 <= n == graph.length == graph[i].length <= 9 | 0 <= graph[i][j] <= 1 | graph is a DAG",
    "[[0,1],[0,0]]",
    "[[0,1],[1,0]]"
)]
#[case::binary_parents(
    "parents: Vec<i32>",
    "1 <= parents.length <= 9 | parents forms a binary tree.",
    "[-1,0,0]",
    "[-1,0,0,0] | [-1,2,1]"
)]
#[case::counted_from_one(
    EDGE_LIST,
    "2 <= n <= 9 | edges.length <= 20 | edges[i] = [a, b] | 1 <= a < b <= n | edges is connected",
    "2 [[1,2]]",
    "3 [[1,2],[1,2]]"
)]
fn other_forms(
    #[case] target: &str,
    #[case] lines: &str,
    #[case] legal: &str,
    #[case] illegal: &str,
) {
    assert_understood(target, lines, legal, illegal);
}

#[rstest]
#[case("The graph is not connected.")]
#[case("The graph has a cycle.")]
#[case("The graph has at most one cycle.")]
#[case("The graph is a tree or a star.")]
#[case("Every node can reach node 0.")]
#[case("Every node is connected to another node.")]
#[case("The graph is strongly connected.")]
fn a_similar_sentence_is_a_doubt(#[case] line: &str) {
    let doubts = read(EDGE_LIST, &format!("{EDGES} | {line}"), "2 [[0,1]]").doubts;
    assert!(matches!(doubts[..], [Doubt::NotUnderstood(_)]), "{doubts:?}");
}

#[rstest]
#[case("a chain", "6 [[0,1],[1,2],[2,3],[3,4],[4,5],[0,2],[0,3],[0,4]]")]
#[case("a backward chain", "6 [[4,5],[3,4],[2,3],[1,2],[0,1],[0,5],[1,5],[2,5]]")]
#[case("layers", "6 [[0,1],[0,2],[1,3],[2,4],[3,5],[2,3],[1,4],[4,5]]")]
fn a_list_that_only_looks_like_a_graph_gets_the_aimed_shapes(
    #[case] name: &str,
    #[case] input: &str,
) {
    let lines = "1 <= n <= 6 | edges.length <= 8 | edges[i] = [ui, vi] | 0 <= ui, vi < n";
    let constraints = read(EDGE_LIST, lines, "2 [[0,1]]");
    let pattern = PATTERNS.into_iter().find(|pattern| pattern.name == name);
    let made = Maker::new(&constraints).make(&mut Random::new(1), Size::Halved(0), pattern);
    assert_eq!(text(&made.unwrap()), input);
}
