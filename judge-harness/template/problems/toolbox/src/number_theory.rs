//! Greatest common divisors, powers and inverses for a modulus that comes with the input, the
//! Chinese remainder theorem, and sums of floors. The functions take any integer type.
//!
//! ```
//! use toolbox::number_theory::{crt, floor_sum, gcd, inv_mod, lcm, pow_mod};
//!
//! // One bus comes at minute 1 and then every 4 minutes, another at minute 3 and then every 6.
//! // They first meet at minute 9, and then every 12 minutes.
//! assert_eq!(crt([(1, 4), (3, 6)]), Some((9, 12)));
//! assert_eq!((gcd(4, 6), lcm(4, 6)), (2, 12));
//! assert_eq!(pow_mod(2, 10, 1000), 24);
//! assert_eq!(inv_mod(3, 10), Some(7));
//! assert_eq!(floor_sum(4, 2, 3, 1), 1 / 2 + 4 / 2 + 7 / 2 + 10 / 2);
//! ```

use crate::integer::Integer;
use crate::montgomery::Montgomery;

/// Returns the greatest common divisor, which is never negative. `gcd(0, 0)` is 0.
///
/// Panics if it does not fit in `T`, as with `gcd(i32::MIN, 0)`. Takes O(log max(a, b)).
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    let mut a = a.to_i128().unsigned_abs();
    let mut b = b.to_i128().unsigned_abs();
    while b != 0 {
        if let (Ok(a), Ok(b)) = (u64::try_from(a), u64::try_from(b)) {
            return T::from_i128(binary_gcd(a % b, b).into());
        }
        (a, b) = (b, a % b);
    }
    T::from_i128(i128::try_from(a).expect("the gcd does not fit in i128"))
}

/// Stein's algorithm, which shifts and subtracts where Euclid's divides. `b` must not be 0.
fn binary_gcd(mut a: u64, mut b: u64) -> u64 {
    let common_twos = (a | b).trailing_zeros();
    b >>= b.trailing_zeros();
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, b) = (a.abs_diff(b), a.min(b));
    }
    b << common_twos
}

/// Returns the least common multiple, which is never negative, and is 0 if `a` or `b` is.
///
/// Panics if it does not fit in `T`. Takes O(log max(a, b)).
#[track_caller]
pub fn lcm<T: Integer>(a: T, b: T) -> T {
    let (a, b) = (a.to_i128(), b.to_i128());
    let multiple = (a / gcd(a, b).max(1)).checked_mul(b).and_then(i128::checked_abs);
    T::from_i128(multiple.expect("the lcm does not fit in i128"))
}

#[track_caller]
fn checked_modulus(modulus: impl Integer) -> u64 {
    let modulus = modulus.to_i128();
    assert!(modulus > 0 && modulus >> 64 == 0, "the modulus must be in 1..2^64, but is {modulus}");
    modulus as u64
}

/// Returns `base` to the power of `exponent`, in `0..modulus`. `base` may be negative. 0⁰ is 1.
///
/// Panics unless `exponent` is in `0..2^64` and `modulus` in `1..2^64`. Takes O(log exponent).
#[track_caller]
pub fn pow_mod<T: Integer>(base: impl Integer, exponent: impl Integer, modulus: T) -> T {
    let modulus = checked_modulus(modulus);
    let exponent = exponent.to_u64("the exponent");
    let base = base.residue(modulus);
    // Montgomery's method needs an odd modulus, so split this one into an odd part and a power of 2.
    let twos = modulus.trailing_zeros();
    let odd = Montgomery::new(modulus >> twos);
    let mut power = odd.decode(odd.pow(odd.encode(base), exponent));
    if twos > 0 {
        // Modulo 2^twos, an odd base repeats with a period that divides 2^twos, and an even base
        // is 0 from the 64th power on.
        let mask = (1 << twos) - 1;
        let short_exponent = if base & 1 == 1 { exponent & mask } else { exponent.min(64) };
        let low_bits = wrapping_pow(base, short_exponent);
        // Add the multiple of the odd part that makes the low bits right.
        power += (low_bits.wrapping_sub(power).wrapping_mul(odd.inverse) & mask) * odd.modulus;
    }
    T::from_i128(power.into())
}

fn wrapping_pow(mut base: u64, mut exponent: u64) -> u64 {
    let mut power: u64 = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = power.wrapping_mul(base);
        }
        base = base.wrapping_mul(base);
        exponent >>= 1;
    }
    power
}

/// Returns the `x` in `0..modulus` with `value * x ≡ 1`, or `None` if `value` and `modulus` share a
/// factor. `value` may be negative.
///
/// Panics unless `modulus` is in `1..2^64`. Takes O(log modulus).
#[track_caller]
pub fn inv_mod<T: Integer>(value: impl Integer, modulus: T) -> Option<T> {
    let modulus = checked_modulus(modulus);
    let (divisor, inverse) = gcd_and_inverse(value.residue(modulus), modulus);
    (divisor == 1).then(|| T::from_i128(inverse.into()))
}

/// Returns `g = gcd(value, modulus)` and an `x` below `modulus` with `value * x ≡ g`, by the
/// extended Euclidean algorithm. `value` must be below `modulus`.
#[inline]
fn gcd_and_inverse(value: u64, modulus: u64) -> (u64, u64) {
    // Throughout, `a ≡ value * x` and `b ≡ -value * y`.
    let (mut a, mut x) = (value, 1);
    let (mut b, mut y) = (modulus, 0);
    loop {
        match a {
            0 => return (b, if y == 0 { 0 } else { modulus - y }),
            1 => return (1, x),
            _ => (b, y) = (b % a, y + b / a * x),
        }
        match b {
            0 => return (a, x),
            1 => return (1, modulus - y),
            _ => (a, x) = (a % b, x + a / b * y),
        }
    }
}

/// Solves `x ≡ remainder (mod modulus)` for all the pairs `(remainder, modulus)` at once, by the
/// Chinese remainder theorem. The moduli may share factors.
///
/// Returns the least `x ≥ 0` and the period of the solutions, which is the lcm of the moduli, or
/// `None` if the pairs contradict each other. Panics if a modulus is not positive, or the lcm does
/// not fit in `i64`. Takes O(log modulus) for each pair.
#[track_caller]
pub fn crt(pairs: impl IntoIterator<Item = (impl Integer, impl Integer)>) -> Option<(i64, i64)> {
    let mut solution: u64 = 0;
    let mut period: u64 = 1;
    for (remainder, modulus) in pairs {
        let modulus = checked_modulus(modulus);
        if period == 1 {
            period = i64::from_i128(modulus.into()) as u64;
            solution = remainder.residue(modulus);
            continue;
        }
        // Adding periods keeps the earlier pairs true. Find how many of them close the gap.
        let gap = remainder.residue(modulus);
        let (gap, wrapped) = gap.overflowing_sub(solution % modulus);
        let gap = if wrapped { gap.wrapping_add(modulus) } else { gap };
        let (divisor, inverse) = gcd_and_inverse(period % modulus, modulus);
        let (steps, leftover) = (gap / divisor, gap % divisor);
        if leftover != 0 {
            return None;
        }
        let growth = modulus / divisor;
        let next_period = i64::try_from(u128::from(period) * u128::from(growth));
        let next_period = next_period.expect("the lcm of the moduli does not fit in i64");
        solution += period * (u128::from(steps) * u128::from(inverse) % u128::from(growth)) as u64;
        period = next_period as u64;
    }
    Some((solution as i64, period as i64))
}

/// Returns the sum of `⌊(a * i + b) / m⌋` for `i` in `0..n`, which counts the lattice points under
/// a line. `a` and `b` may be negative.
///
/// Panics unless `n` is in `0..2^32`, `m` is in `1..2^32`, and `a`, `b` and the sum fit in `i64`.
/// Takes O(log m).
#[track_caller]
pub fn floor_sum(n: impl Integer, m: impl Integer, a: impl Integer, b: impl Integer) -> i64 {
    let [n, m, a, b] = [n.to_i128(), m.to_i128(), a.to_i128(), b.to_i128()].map(i64::from_i128);
    assert!((0..1 << 32).contains(&n), "n must be in 0..2^32, but is {n}");
    assert!((1..1 << 32).contains(&m), "m must be in 1..2^32, but is {m}");
    let [wide_n, whole_a, whole_b] = [n, a.div_euclid(m), b.div_euclid(m)].map(i128::from);
    let whole = wide_n * (wide_n - 1) / 2 * whole_a + wide_n * whole_b;

    let [mut n, mut m, mut a, mut b] = [n, m, a.rem_euclid(m), b.rem_euclid(m)].map(|x| x as u64);
    let mut rest = 0;
    while a * n + b >= m {
        // Count the same points by rows instead of columns. That swaps `a` and `m`, as in Euclid's
        // algorithm.
        let top = a * n + b;
        (n, m, a, b) = (top / m, a, m, top % m);
        rest += n * (n - 1) / 2 * (a / m) + n * (b / m);
        (a, b) = (a % m, b % m);
    }
    i64::from_i128(whole + i128::from(rest))
}

#[cfg(test)]
mod tests {
    use super::{crt, floor_sum, gcd, inv_mod, lcm, pow_mod};
    use judge_harness::Random;

    #[test]
    fn small_numbers_agree_with_trying_every_value() {
        let random = &mut Random::new(0);
        for _ in 0..5000 {
            let [a, b] = [(); 2].map(|()| random.below(81) as i64 - 40);
            let [m, n] = [(); 2].map(|()| random.within(1..=30) as i64);
            let divisor = (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0);
            assert_eq!(gcd(a, b), divisor.unwrap_or(0));
            assert_eq!(lcm(a, b), (a * b).abs() / divisor.unwrap_or(1));
            assert_eq!(inv_mod(a, m), (0..m).find(|x| (a * x - 1) % m == 0));
            assert_eq!(pow_mod(a, n - 1, m), (1..n).fold(1 % m, |x, _| (x * a).rem_euclid(m)));
            let solution = (0..m * n).find(|x| (x - a) % m == 0 && (x - b) % n == 0);
            assert_eq!(crt([(a, m), (b, n)]), solution.map(|x| (x, lcm(m, n))));
            let sum: i64 = (0..n - 1).map(|i| (a * i + b).div_euclid(m)).sum();
            assert_eq!(floor_sum(n - 1, m, a, b), sum);
        }
    }

    #[test]
    fn large_numbers_agree_with_wide_arithmetic() {
        let random = &mut Random::new(0);
        for _ in 0..3000 {
            let [a, exponent, m] = [(); 3].map(|()| random.number(i64::MIN..=i64::MAX) as u64);
            let m = (m << random.below(64)).max(1);
            let times = |x: u64, y: u64| (u128::from(x) * u128::from(y) % u128::from(m)) as u64;
            let power = (0..64).rev().fold(1 % m, |power, bit| {
                times(times(power, power), if (exponent >> bit) & 1 == 1 { a } else { 1 })
            });
            assert_eq!(pow_mod(a, exponent, m), power);
            assert_eq!(inv_mod(a, m).map(|x| times(a, x)), (gcd(a, m) == 1).then_some(1 % m));
        }
    }

    #[test]
    fn extremes() {
        assert_eq!(gcd(i64::MIN, -1), 1);
        assert_eq!(gcd(6_i128 << 100, 9 << 90), 3 << 90);
        assert_eq!(crt([(0, 1); 0]), Some((0, 1)));
        assert_eq!(crt([(-1, i64::MAX / 7), (-1, 49)]), Some((i64::MAX - 1, i64::MAX)));
        let n = i64::from(u32::MAX);
        assert_eq!(floor_sum(n, n, n - 1, n - 1), (n - 1) / 2 * n);
    }

    #[test]
    #[should_panic(expected = "10000100000 does not fit in i32")]
    fn an_lcm_that_overflows_panics() {
        lcm(100_000, 100_001);
    }
}
