//! Convolution, which multiplies polynomials: `product[k]` is the sum of `a[i] * b[k - i]`. Use it
//! to count pairs by their sum, in O(n log n) where the plain loops take O(n²).
//!
//! ```
//! use toolbox::convolution::{convolution, convolution_i64};
//! use toolbox::mod_int::ModInt1000000007 as Mint;
//!
//! // Two dice make 7 in six ways.
//! let die = [0, 1, 1, 1, 1, 1, 1];
//! assert_eq!(convolution_i64(&die, &die)[7], 6);
//!
//! let polynomial = [1, -1].map(Mint::new);
//! assert_eq!(convolution(&polynomial, &polynomial), [1, -2, 1]);
//! ```

use crate::integer::Integer;
use crate::mod_int::ModInt;
use crate::ntt::Ntt;

/// If one input is no longer than this, the plain loops are faster than one transform. They stay
/// faster for longer against three transforms, or if the other input is short too.
const SHORT: usize = 24;

/// The primes that an exact product is put together from. Each allows a length of 2²⁴.
const P: u32 = 998_244_353;
const Q: u32 = 1_004_535_809;
const R: u32 = 985_661_441;

/// Returns the `a.len() + b.len() - 1` terms of the product, or none if an input is empty.
///
/// Takes O(n log n). Any modulus works, but one such as 998 244 353, where a large power of 2
/// divides `M - 1`, is three times as fast. May panic if the product has over 2²⁴ terms.
pub fn convolution<const M: u32>(a: &[ModInt<M>], b: &[ModInt<M>]) -> Vec<ModInt<M>> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    if short.is_empty() {
        return Vec::new();
    }
    if short.len() > SHORT && long.len() > 2 * SHORT {
        let (a, b) = (a.iter().map(|x| x.value()), b.iter().map(|x| x.value()));
        if let Some(ntt) = Ntt::new(M, a.len() + b.len() - 1) {
            return ntt.multiply(a, b).into_iter().map(ModInt::new).collect();
        }
        if short.len() > 4 * SHORT {
            let radix = ModInt::new(P);
            let digits = three_digits(a, b);
            return digits
                .map(|[low, middle, high]| radix * (middle + high * i64::from(Q)) + low)
                .collect();
        }
    }
    // Subtracting this multiple of `M` from a sum that reaches 2⁶³ leaves room for the next term.
    let multiple = (1 << 63) / u64::from(M) * u64::from(M);
    let mut sums = vec![0; a.len() + b.len() - 1];
    for (shift, x) in short.iter().enumerate() {
        for (sum, y) in sums[shift..shift + long.len()].iter_mut().zip(long) {
            *sum += u64::from(x.value()) * u64::from(y.value());
            *sum -= multiple & (*sum >> 63).wrapping_neg();
        }
    }
    sums.into_iter().map(ModInt::<M>::new).collect()
}

/// Returns the exact product of two lists of integers, negative or not, or no terms if an input is
/// empty.
///
/// Each term must fit in `i64`; one that does not almost always panics. May panic if the product
/// has over 2²⁴ terms. Takes O(n log n), and a third of the time when the inputs are so small that
/// no term can reach 4.9 · 10⁸.
pub fn convolution_i64<T: Integer>(a: &[T], b: &[T]) -> Vec<i64> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    if short.is_empty() {
        return Vec::new();
    }
    if short.len() <= 2 * SHORT {
        let mut sums = vec![0_i128; a.len() + b.len() - 1];
        for (shift, x) in short.iter().enumerate() {
            for (sum, y) in sums[shift..].iter_mut().zip(long) {
                *sum = sum.wrapping_add(x.to_i128().wrapping_mul(y.to_i128()));
            }
        }
        return sums.into_iter().map(i64::from_i128).collect();
    }
    let largest = |terms: &[T]| terms.iter().map(|x| x.to_i128().unsigned_abs()).fold(0, u128::max);
    let bound = largest(a).saturating_mul(largest(b)).saturating_mul(short.len() as u128);
    let (a, b) = (a.iter().copied(), b.iter().copied());
    if bound <= u128::from(P / 2) {
        return product_modulo::<P>(a, b).map(centred).collect();
    }
    let [p, q] = [P, Q].map(i128::from);
    let join = |[low, middle, high]: [i64; 3]| {
        i128::from(low) + p * (i128::from(middle) + q * i128::from(high))
    };
    three_digits(a, b).map(join).map(i64::from_i128).collect()
}

/// Returns the exact product, with each term as `[x, y, z]` that stands for `x + P * (y + Q * z)`.
/// This is Garner's form of the Chinese remainder theorem. The terms must be within ±2⁸⁸.
fn three_digits(
    a: impl ExactSizeIterator<Item = impl Integer> + Clone,
    b: impl ExactSizeIterator<Item = impl Integer> + Clone,
) -> impl Iterator<Item = [i64; 3]> {
    let modulo_p = product_modulo::<P>(a.clone(), b.clone());
    let modulo_q = product_modulo::<Q>(a.clone(), b.clone());
    let modulo_r = product_modulo::<R>(a, b);
    let over_p = ModInt::<Q>::new(P).inv();
    let over_pq = (ModInt::<R>::new(P) * Q).inv();
    modulo_p.zip(modulo_q).zip(modulo_r).map(move |((term_p, term_q), term_r)| {
        let low = i64::from(term_p);
        let middle = i64::from((term_q - low) * over_p);
        let high = centred((term_r - (low + middle * i64::from(P))) * over_pq);
        [low, middle, high]
    })
}

fn product_modulo<const M: u32>(
    a: impl ExactSizeIterator<Item = impl Integer>,
    b: impl ExactSizeIterator<Item = impl Integer>,
) -> impl Iterator<Item = ModInt<M>> {
    let length = a.len() + b.len() - 1;
    assert!(length <= 1 << 24, "the product has {length} terms, but at most 2^24 are allowed");
    let ntt = Ntt::new(M, length).expect("each of the three primes allows this length");
    let a = a.map(|x| x.residue(M.into()) as u32);
    let b = b.map(|x| x.residue(M.into()) as u32);
    ntt.multiply(a, b).into_iter().map(ModInt::new)
}

/// Returns the integer nearest to 0 that `residue` stands for.
fn centred<const M: u32>(residue: ModInt<M>) -> i64 {
    let value = i64::from(residue.value());
    if residue.value() > M / 2 { value - i64::from(M) } else { value }
}

#[cfg(test)]
mod tests {
    use super::{convolution, convolution_i64};
    use crate::mod_int::ModInt;
    use judge_harness::Random;

    fn naive(a: &[i64], b: &[i64]) -> Vec<i128> {
        let mut product = Vec::new();
        for (i, &x) in a.iter().enumerate() {
            for (j, &y) in b.iter().enumerate() {
                product.resize(product.len().max(i + j + 1), 0);
                product[i + j] += i128::from(x) * i128::from(y);
            }
        }
        product
    }

    fn check<const M: u32>(a: &[i64], b: &[i64], expected: &[i128]) {
        let [a, b]: [Vec<_>; 2] = [a, b].map(|x| x.iter().copied().map(ModInt::<M>::new).collect());
        assert_eq!(convolution(&a, &b), expected, "modulo {M}");
    }

    #[test]
    fn agrees_with_the_plain_loops() {
        for seed in 0..150 {
            let random = &mut Random::new(seed);
            let largest = 1 << random.below(28);
            let [a, b]: [Vec<i64>; 2] = [(); 2].map(|()| {
                let length = [0, 1, 24, 25, 49, 97, 128, 129, 160, 300][random.below(10)];
                (0..length).map(|_| random.number(-largest..=largest)).collect()
            });
            let expected = naive(&a, &b);
            assert!(convolution_i64(&a, &b).into_iter().map(i128::from).eq(expected.clone()));
            check::<1>(&a, &b, &expected);
            check::<17>(&a, &b, &expected);
            check::<{ 257 * 769 }>(&a, &b, &expected);
            check::<1024>(&a, &b, &expected);
            check::<998_244_353>(&a, &b, &expected);
            check::<1_000_000_007>(&a, &b, &expected);
            check::<2_013_265_921>(&a, &b, &expected);
        }
    }

    #[test]
    fn reaches_both_ends_of_i64() {
        let extremes = [i64::MIN, i64::MAX].repeat(50);
        let mut one = [0; 100];
        one[0] = 1;
        assert_eq!(convolution_i64(&extremes, &one)[..100], extremes);
    }

    #[test]
    #[should_panic(expected = "does not fit in i64")]
    fn a_term_that_overflows_panics() {
        convolution_i64(&[i32::MAX; 100], &[i32::MAX; 100]);
    }
}
