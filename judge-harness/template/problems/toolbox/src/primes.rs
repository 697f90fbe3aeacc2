//! Primes, prime factors and divisors. Use a [`Sieve`] for many numbers up to about 10⁷, and the
//! functions for single numbers up to 2⁶⁴. Factors and divisors have the type of the number.
//!
//! ```
//! use toolbox::primes::{Sieve, divisors, factors, is_prime};
//!
//! let sieve = Sieve::new(100);
//! assert_eq!(sieve.primes().len(), 25);
//! assert_eq!(sieve.factors(72), [(2, 3), (3, 2)]);
//!
//! assert!(is_prime(1_000_000_007));
//! assert_eq!(factors(1_000_000_014_000_000_049_i64), [(1_000_000_007, 2)]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```

use crate::integer::Integer;
use crate::montgomery::Montgomery;
use crate::number_theory::gcd;

/// The smallest prime factor of every number up to a limit. A query past the limit panics.
pub struct Sieve {
    /// 0 for the numbers 0 and 1.
    smallest_factors: Vec<u32>,
    primes: Vec<usize>,
}

impl Sieve {
    /// Sieves `0..=limit` in O(limit), with 4 bytes for each number. Panics unless `limit` is in
    /// `0..2^32`.
    #[track_caller]
    pub fn new(limit: impl Integer) -> Self {
        let limit = u32::from_i128(limit.to_i128()) as usize;
        let mut smallest_factors = vec![0; limit + 1];
        let mut primes = Vec::new();
        for n in 2..=limit {
            if smallest_factors[n] == 0 {
                smallest_factors[n] = n as u32;
                primes.push(n);
            }
            // Each composite is marked once, as its smallest factor times the rest.
            let largest = (smallest_factors[n] as usize).min(limit / n);
            for &prime in primes.iter().take_while(|&&prime| prime <= largest) {
                smallest_factors[prime * n] = prime as u32;
            }
        }
        Self { smallest_factors, primes }
    }

    /// Returns the primes up to the limit, in order. Takes O(1).
    pub fn primes(&self) -> &[usize] {
        &self.primes
    }

    /// Returns the smallest prime that divides `n`, or `None` if `n` is below 2. Takes O(1).
    #[track_caller]
    pub fn smallest_factor<T: Integer>(&self, n: T) -> Option<T> {
        let n = n.to_i128();
        let limit = self.smallest_factors.len() as i128 - 1;
        assert!(n <= limit, "{n} is past the sieve's limit of {limit}");
        (n >= 2).then(|| T::from_i128(self.smallest_factors[n as usize].into()))
    }

    /// Returns whether `n` is prime. A negative number is not. Takes O(1).
    #[track_caller]
    pub fn is_prime(&self, n: impl Integer) -> bool {
        self.smallest_factor(n) == Some(n)
    }

    /// Returns the pairs `(prime, exponent)` of `n`, in order. Panics unless `n` is positive. Takes
    /// O(log n).
    #[track_caller]
    pub fn factors<T: Integer>(&self, n: T) -> Vec<(T, u32)> {
        let mut rest = checked_positive(n);
        let mut factors = Vec::new();
        while let Some(prime) = self.smallest_factor(rest) {
            count_factor(&mut factors, prime);
            rest /= prime;
        }
        factors
    }

    /// Returns the d divisors of `n`, in order. Panics unless `n` is positive. Takes O(d log d).
    #[track_caller]
    pub fn divisors<T: Integer>(&self, n: T) -> Vec<T> {
        divisors_from(self.factors(n))
    }
}

/// Returns whether `n` is prime, by a Miller–Rabin test that is never wrong. A negative number is
/// not prime. Panics if `n` is 2⁶⁴ or more. Takes O(log n).
#[track_caller]
pub fn is_prime(n: impl Integer) -> bool {
    // No composite below 2⁶⁴ passes the test for all of these bases.
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if n.to_i128() < 2 {
        return false;
    }
    let n = n.to_u64("the number");
    if let Some(base) = BASES.into_iter().find(|&base| n.residue(base) == 0) {
        return n == base;
    }
    let ring = Montgomery::new(n);
    let one = ring.encode(1);
    let twos = (n - 1).trailing_zeros();
    // The first composite that passes for the first four bases is 3 215 031 751.
    let bases = if n < 3_215_031_751 { &BASES[..4] } else { &BASES };
    bases.iter().all(|&base| {
        let first = ring.pow(ring.encode(base), (n - 1) >> twos);
        let squares = std::iter::successors(Some(first), |&x| Some(ring.multiply(x, x)));
        first == one || squares.take(twos as usize).any(|square| square == n - one)
    })
}

/// Returns the pairs `(prime, exponent)` of `n`, in order. Panics unless `n` is in `1..2^64`. Takes
/// about O(n^¼).
#[track_caller]
pub fn factors<T: Integer>(n: T) -> Vec<(T, u32)> {
    let mut primes = Vec::new();
    let mut pending = vec![checked_positive(n)];
    while let Some(part) = pending.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let divisor = proper_divisor(part);
            pending.extend([divisor, part / divisor]);
        }
    }
    primes.sort_unstable();
    let mut factors = Vec::new();
    for prime in primes {
        count_factor(&mut factors, prime);
    }
    factors
}

/// Returns the d divisors of `n`, in order. Panics unless `n` is in `1..2^64`. Takes about
/// O(n^¼ + d log d).
#[track_caller]
pub fn divisors<T: Integer>(n: T) -> Vec<T> {
    divisors_from(factors(n))
}

#[track_caller]
fn checked_positive(n: impl Integer) -> u64 {
    assert!(n.to_i128() > 0, "only a positive number has prime factors, not {}", n.to_i128());
    n.to_u64("the number")
}

/// Adds `prime` to `factors`, where no prime is larger.
fn count_factor<T: Integer>(factors: &mut Vec<(T, u32)>, prime: u64) {
    let prime = T::from_i128(prime.into());
    match factors.last_mut() {
        Some((last, exponent)) if *last == prime => *exponent += 1,
        _ => factors.push((prime, 1)),
    }
}

fn divisors_from<T: Integer>(factors: Vec<(T, u32)>) -> Vec<T> {
    let mut divisors = vec![T::from_i128(1)];
    for (prime, exponent) in factors {
        // The loop also reads the divisors that it adds, which gives the higher powers.
        for index in 0..divisors.len() * exponent as usize {
            divisors.push(T::from_i128(divisors[index].to_i128() * prime.to_i128()));
        }
    }
    divisors.sort_unstable();
    divisors
}

/// Returns a divisor of the composite `n` other than 1 and `n`, by Pollard's rho method.
///
/// The walk `x → x² - shift` repeats modulo a prime factor `p` after about √p steps. Then `p`
/// divides the difference of two of its values.
fn proper_divisor(n: u64) -> u64 {
    if let Some(small) = (2..64).find(|&small| n.residue(small) == 0) {
        return small;
    }
    let ring = Montgomery::new(n);
    // A gcd is slow, so one gcd tests the product of a batch of differences.
    let mut batch = 128;
    let mut shift = 1;
    loop {
        let step = |x: u64| {
            let square = ring.multiply(x, x);
            if square < shift { square + (n - shift) } else { square - shift }
        };
        let (mut slow, mut fast) = (0, 0);
        let mut product = 1;
        while gcd(product, n) == 1 {
            for _ in 0..batch {
                slow = step(slow);
                fast = step(step(fast));
                product = ring.multiply(product, slow.abs_diff(fast));
            }
        }
        if product != 0 {
            return gcd(product, n);
        }
        // One batch found all the factors at once. Try another walk, with smaller batches.
        batch = (batch / 8).max(1);
        shift += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::{Sieve, divisors, factors, is_prime};
    use judge_harness::Random;

    #[test]
    fn agrees_with_trial_division() {
        let sieve = Sieve::new(1500);
        for n in 1..=1500 {
            let expected: Vec<usize> = (1..=n).filter(|divisor| n % divisor == 0).collect();
            assert_eq!(is_prime(n), expected.len() == 2);
            assert_eq!(sieve.is_prime(n), expected.len() == 2);
            assert_eq!(sieve.primes().contains(&n), expected.len() == 2);
            assert_eq!(divisors(n), expected);
            assert_eq!(sieve.divisors(n), expected);
        }
        assert!(!is_prime(-7) && !is_prime(0) && !sieve.is_prime(-7) && !Sieve::new(0).is_prime(0));
    }

    #[test]
    fn splits_products_of_primes() {
        let sieve = Sieve::new(60_000);
        assert!((0..20_000).all(|n| factors(n + 1) == sieve.factors(n + 1)));
        let random = &mut Random::new(0);
        for _ in 0..1000 {
            let primes = &sieve.primes()[..random.within(1..=6000)];
            let n: u64 = (0..4).map(|_| primes[random.below(primes.len())] as u64).product();
            let factors = factors(n);
            assert!(factors.iter().all(|&(prime, _)| sieve.is_prime(prime)));
            assert_eq!(factors.iter().map(|&(prime, count)| prime.pow(count)).product::<u64>(), n);
        }
    }

    #[test]
    fn extremes_and_strong_pseudoprimes() {
        assert!(is_prime(u64::MAX - 58));
        assert!(!is_prime(3_215_031_751_u64) && !is_prime(3_825_123_056_546_413_051_u64));
        assert_eq!(factors(4_294_967_291_u64.pow(2)), [(4_294_967_291, 2)]);
        assert_eq!(divisors(u64::MAX).len(), 128);
    }
}
