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

pub mod binary_search;
pub mod binomial;
pub mod convolution;
pub mod graph;
pub mod grid;
pub mod integer;
pub mod kmp;
pub mod manacher;
pub mod matrix;
pub mod mod_int;
pub mod montgomery;
pub mod ntt;
pub mod number_theory;
pub mod primes;
pub mod rolling_hash;
pub mod scanner;
pub mod search;
pub mod suffix_array;
pub mod union_find;
pub mod z_function;
