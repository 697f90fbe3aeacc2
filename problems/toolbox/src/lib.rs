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

pub mod graph;
pub mod grid;
pub mod kmp;
pub mod manacher;
pub mod rolling_hash;
pub mod scanner;
pub mod search;
pub mod suffix_array;
pub mod union_find;
pub mod z_function;
