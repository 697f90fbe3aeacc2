//! Factorials and binomial coefficients, for counting the ways to choose or arrange things.
//!
//! ```
//! use toolbox::binomial::{Factorials, binomial};
//!
//! // A path through a grid of 3 by 7 cells has 8 steps, and 2 of them go down.
//! let factorials = Factorials::<1_000_000_007>::new(100);
//! assert_eq!(factorials.choose(8, 2), 28);
//! assert_eq!(binomial(60, 30), 118_264_581_564_861_424);
//! ```

use crate::integer::Integer;
use crate::mod_int::ModInt;

/// Returns the exact number of ways to choose `k` of `n` things, which is 0 unless `0 ≤ k ≤ n`.
///
/// Panics if it does not fit in `i64`. Takes O(min(k, n - k)).
#[track_caller]
pub fn binomial(n: impl Integer, k: impl Integer) -> i64 {
    let (n, k) = (n.to_i128(), k.to_i128());
    if k < 0 || k > n {
        return 0;
    }
    let mut ways: i128 = 1;
    for chosen in 0..k.min(n - k) {
        ways = ways * (n - chosen) / (chosen + 1);
        assert!(ways <= i64::MAX.into(), "binomial({n}, {k}) does not fit in i64");
    }
    ways as i64
}

/// A table of factorials and their inverses, modulo the prime `M`.
///
/// A query takes O(1), and panics if it needs a factorial that is not in the table.
pub struct Factorials<const M: u32> {
    factorials: Vec<ModInt<M>>,
    inverses: Vec<ModInt<M>>,
}

impl<const M: u32> Factorials<M> {
    /// Makes the table for `0..=limit` in O(limit). Panics if `limit` is negative, or is not below
    /// `M`.
    #[track_caller]
    pub fn new(limit: impl Integer) -> Self {
        let limit = limit.to_u64("the limit");
        assert!(limit < M.into(), "the limit {limit} must be below the modulus {M}");
        let limit = limit as usize;
        let mut factorials = vec![ModInt::new(1); limit + 1];
        for n in 1..=limit {
            factorials[n] = factorials[n - 1] * n;
        }
        let mut inverses = vec![factorials[limit].inv(); limit + 1];
        for n in (1..=limit).rev() {
            inverses[n - 1] = inverses[n] * n;
        }
        Self { factorials, inverses }
    }

    #[track_caller]
    fn position(&self, n: impl Integer) -> usize {
        let n = n.to_i128();
        let limit = self.factorials.len() as i128 - 1;
        assert!((0..=limit).contains(&n), "{n}! is not in the table, which holds 0! to {limit}!");
        n as usize
    }

    /// Returns `n!`.
    #[track_caller]
    pub fn factorial(&self, n: impl Integer) -> ModInt<M> {
        self.factorials[self.position(n)]
    }

    /// Returns `1 / n!`.
    #[track_caller]
    pub fn inverse_factorial(&self, n: impl Integer) -> ModInt<M> {
        self.inverses[self.position(n)]
    }

    /// Counts the ways to choose `k` of `n` things. Returns 0 unless `0 ≤ k ≤ n`.
    #[track_caller]
    pub fn choose(&self, n: impl Integer, k: impl Integer) -> ModInt<M> {
        let (n, k) = (n.to_i128(), k.to_i128());
        if k < 0 || k > n {
            return ModInt::new(0);
        }
        self.factorial(n) * self.inverse_factorial(k) * self.inverse_factorial(n - k)
    }

    /// Counts the ways to put `k` of `n` things in a row. Returns 0 unless `0 ≤ k ≤ n`.
    #[track_caller]
    pub fn permutations(&self, n: impl Integer, k: impl Integer) -> ModInt<M> {
        let (n, k) = (n.to_i128(), k.to_i128());
        if k < 0 || k > n {
            return ModInt::new(0);
        }
        self.factorial(n) * self.inverse_factorial(n - k)
    }

    /// Counts the ways to put `k` equal balls in `n` boxes ("stars and bars"). The table must reach
    /// `n + k - 1`.
    #[track_caller]
    pub fn multichoose(&self, n: impl Integer, k: impl Integer) -> ModInt<M> {
        let (n, k) = (n.to_i128(), k.to_i128());
        if n == 0 && k == 0 { ModInt::new(1) } else { self.choose(n + k - 1, k) }
    }

    /// Counts the balanced strings of `n` pairs of brackets. The table must reach `2 * n`.
    #[track_caller]
    pub fn catalan(&self, n: impl Integer) -> ModInt<M> {
        let n = n.to_i128();
        self.choose(2 * n, n) - self.choose(2 * n, n + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::{Factorials, binomial};

    #[test]
    fn agrees_with_pascals_triangle() {
        let table = Factorials::<1_000_000_007>::new(66);
        let mut row = vec![1_i64];
        for n in 0..=66 {
            for k in -2..=n + 2 {
                let ways = row.get(k as usize).copied().unwrap_or(0);
                assert_eq!(binomial(n, k), ways);
                assert_eq!(table.choose(n, k), ways);
                assert_eq!(table.permutations(n, k), table.factorial(k.clamp(0, n)) * ways);
            }
            row.push(0);
            for k in (1..row.len()).rev() {
                row[k] = row[k].saturating_add(row[k - 1]);
            }
        }
        assert_eq!([0, 1, 2, 3, 4].map(|n| table.catalan(n)), [1, 1, 2, 5, 14]);
        assert_eq!([(0, 0), (0, 1), (3, 2)].map(|(n, k)| table.multichoose(n, k)), [1, 0, 6]);
        assert_eq!(Factorials::<2>::new(0).choose(0, 0), 1);
    }

    #[test]
    #[should_panic(expected = "6! is not in the table, which holds 0! to 5!")]
    fn a_short_table_panics() {
        Factorials::<7>::new(5).choose(6, 2);
    }
}
