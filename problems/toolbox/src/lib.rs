//! Code that problems share.
//!
//! # Input and output
//!
//! | To do this | Use |
//! |---|---|
//! | Read numbers, tuples, grids or edges from stdin; print a list | [`scanner`] |
//!
//! # Ranges
//!
//! | To do this | Use |
//! |---|---|
//! | Sum ranges or rectangles of fixed values | [`prefix_sums`] |
//! | Sum ranges while elements change; count inversions | [`fenwick`] |
//! | Find the minimum, maximum or gcd of ranges of fixed values | [`sparse_table`] |
//! | Fold or search ranges while elements change | [`segment_tree`] |
//! | Fold or search ranges while whole ranges change | [`lazy_segment_tree`] |
//! | Name the type of such a tree, for a field | [`combine`], [`range_update`] |
//! | Turn large values into small indices | [`compression`] |
//! | Turn any kind of range into checked indices | [`bounds`] |
//!
//! # Sets
//!
//! | To do this | Use |
//! |---|---|
//! | Keep values sorted, with rank and k-th | [`multiset`] |
//! | Find the minimum or maximum of a sliding window | [`monotonic_queue`] |
//! | Look words up by prefix | [`trie`] |
//! | Find the largest or smallest XOR with a set | [`bit_trie`] |
//! | Find subset sums; combine sets 64 elements at a time | [`bit_set`] |
//!
//! # Numbers
//!
//! | To do this | Use |
//! |---|---|
//! | Count modulo 10⁹ + 7 or another constant | [`mod_int`] |
//! | Count choices and arrangements: factorials, binomials | [`binomial`] |
//! | Find primes, prime factors or divisors | [`primes`] |
//! | Find a gcd, lcm, modular power or inverse, Chinese remainder or floor sum | [`number_theory`] |
//! | Multiply quickly by a 64-bit modulus from the input | [`montgomery`] |
//! | Run a linear recurrence for many steps | [`matrix`] |
//! | Multiply polynomials, or count pairs by their sum | [`convolution`], [`ntt`] |
//! | Find where a condition turns true, among integers or reals | [`binary_search`] |
//! | Write one function for all integer types | [`integer`] |
//!
//! # Strings
//!
//! | To do this | Use |
//! |---|---|
//! | Find every match of a pattern, or a string's period | [`kmp`] |
//! | Match a string's prefix at every position | [`z_function`] |
//! | Find, count or test palindromes | [`manacher`] |
//! | Compare substrings in O(1), or put them in a set | [`rolling_hash`] |
//! | Sort suffixes; count different substrings or find repeated ones | [`suffix_array`] |
//!
//! # Graphs
//!
//! | To do this | Use |
//! |---|---|
//! | Make adjacency lists from edges; count steps from a node | [`adjacency`] |
//! | Walk a maze or a board | [`grid`] |
//! | Find the fewest moves among states: BFS, A* | [`search`] |
//! | Find shortest paths along edges with costs: Dijkstra | [`graph`] |
//! | Find shortest paths where moves cost 0 or 1 | [`zero_one_bfs`] |
//! | Order tasks by their dependencies; test for a cycle | [`topological_order`] |
//! | Group the nodes that reach each other | [`strong_components`] |
//! | Satisfy rules about pairs of yes-or-no choices | [`two_sat`] |
//! | Find the edges or nodes whose loss splits a graph | [`bridges`] |
//! | Find ancestors and distances in a tree | [`lca`] |
//! | Join sets, or track connected parts as edges are added | [`union_find`] |
//! | Connect all nodes at the least cost | [`spanning_tree`] |
//! | Find a maximum flow, minimum cut or bipartite matching | [`max_flow`] |
//! | Assign or transport at the least cost | [`min_cost_flow`] |

pub mod adjacency;
pub mod binary_search;
pub mod binomial;
pub mod bit_set;
pub mod bit_trie;
pub mod bounds;
pub mod bridges;
pub mod combine;
pub mod compression;
pub mod convolution;
pub mod fenwick;
pub mod graph;
pub mod grid;
pub mod integer;
pub mod kmp;
pub mod lazy_segment_tree;
pub mod lca;
pub mod manacher;
pub mod matrix;
pub mod max_flow;
pub mod min_cost_flow;
pub mod mod_int;
pub mod monotonic_queue;
pub mod montgomery;
pub mod multiset;
pub mod ntt;
pub mod number_theory;
pub mod prefix_sums;
pub mod primes;
pub mod range_update;
pub mod rolling_hash;
pub mod scanner;
pub mod search;
pub mod segment_tree;
pub mod spanning_tree;
pub mod sparse_table;
pub mod strong_components;
pub mod suffix_array;
pub mod topological_order;
pub mod trie;
pub mod two_sat;
pub mod union_find;
pub mod z_function;
pub mod zero_one_bfs;
