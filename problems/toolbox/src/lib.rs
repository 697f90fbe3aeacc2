//! Code that problems share.
//!
//! | To do this | Use |
//! |---|---|
//! | Find every match of a pattern, or a string's period | [`kmp`] |
//! | Match a string's prefix at every position | [`z_function`] |
//! | Find, count or test palindromes | [`manacher`] |
//! | Compare substrings in O(1), or put them in a set | [`rolling_hash`] |
//! | Sort suffixes; count different substrings or find repeated ones | [`suffix_array`] |
//! | Read numbers, tuples, grids or edges from stdin; print a list | [`scanner`] |
//! | Count modulo 10⁹ + 7 or another constant | [`mod_int`] |
//! | Count choices and arrangements: factorials, binomials | [`binomial`] |
//! | Find primes, prime factors or divisors | [`primes`] |
//! | Find a gcd, lcm, modular power or inverse, Chinese remainder or floor sum | [`number_theory`] |
//! | Multiply quickly by a 64-bit modulus from the input | [`montgomery`] |
//! | Run a linear recurrence for many steps | [`matrix`] |
//! | Multiply polynomials, or count pairs by their sum | [`convolution`], [`ntt`] |
//! | Find where a condition turns true, among integers or reals | [`binary_search`] |
//! | Write one function for all integer types | [`integer`] |
//! | Sum ranges or rectangles of fixed values | [`prefix_sums`] |
//! | Sum ranges while elements change; count inversions | [`fenwick`] |
//! | Find the minimum, maximum or gcd of ranges of fixed values | [`sparse_table`] |
//! | Fold or search ranges while elements change | [`segment_tree`] |
//! | Fold or search ranges while whole ranges change | [`lazy_segment_tree`] |
//! | Name the type of such a tree, for a field | [`combine`], [`range_update`] |
//! | Turn large values into small indices | [`compression`] |
//! | Turn any kind of range into checked indices | [`bounds`] |
//! | Keep values sorted, with rank and k-th | [`multiset`] |
//! | Find the minimum or maximum of a sliding window | [`monotonic_queue`] |
//! | Look words up by prefix | [`trie`] |
//! | Find the largest or smallest XOR with a set | [`bit_trie`] |
//! | Find subset sums; combine sets 64 elements at a time | [`bit_set`] |

pub mod binary_search;
pub mod binomial;
pub mod bit_set;
pub mod bit_trie;
pub mod bounds;
pub mod combine;
pub mod compression;
pub mod convolution;
pub mod fenwick;
pub mod graph;
pub mod grid;
pub mod integer;
pub mod kmp;
pub mod lazy_segment_tree;
pub mod manacher;
pub mod matrix;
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
pub mod sparse_table;
pub mod suffix_array;
pub mod trie;
pub mod union_find;
pub mod z_function;
