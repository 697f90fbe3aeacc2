//! Integers modulo a constant, for problems that say "return the answer modulo 10⁹ + 7".
//!
//! ```
//! use toolbox::mod_int::ModInt1000000007 as Mint;
//!
//! // Counts the strings of `n` digits that have at least one zero.
//! fn with_a_zero(n: i32) -> i32 {
//!     (Mint::new(10).pow(n) - Mint::new(9).pow(n)).into()
//! }
//! assert_eq!(with_a_zero(2), 19);
//!
//! let half = Mint::new(1) / 2;
//! assert_eq!(1 - 4 * half, -1);
//! assert_eq!((1..=13).product::<Mint>().to_string(), "227020758");
//! ```

use crate::integer::Integer;
use crate::number_theory::inv_mod;
use std::fmt::{self, Debug, Display, Formatter};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

/// An integer modulo 10⁹ + 7.
pub type ModInt1000000007 = ModInt<1_000_000_007>;
/// An integer modulo 998 244 353.
pub type ModInt998244353 = ModInt<998_244_353>;

/// An integer modulo `M`, which must be in `1..2^31` and need not be prime.
///
/// Any integer can stand on the right of an operator or of `==`, and an `i32` on the left of `+`,
/// `-`, `*` and `/`. `.into()` gives an `i32` or an `i64`. Division costs and panics as
/// [`inv`](Self::inv) does, and the other operators take O(1).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const M: u32>(u32);

impl<const M: u32> ModInt<M> {
    /// Using this constant makes a bad modulus a compile error.
    const MODULUS: u64 = {
        assert!(M >= 1 && M < 1 << 31, "the modulus of a ModInt must be in 1..2^31");
        M as u64
    };

    /// Reduces any integer, negative or not. Takes O(1).
    pub fn new(value: impl Integer) -> Self {
        Self(value.residue(Self::MODULUS) as u32)
    }

    /// Returns the value, which is in `0..M`.
    pub fn value(self) -> u32 {
        self.0
    }

    /// Raises to a power in O(log exponent). 0⁰ is 1. A negative exponent raises
    /// [`inv`](Self::inv), and panics as that does.
    pub fn pow(self, exponent: impl Integer) -> Self {
        let exponent = exponent.to_i128();
        let mut square = if exponent < 0 { self.inv() } else { self };
        let mut bits = exponent.unsigned_abs();
        let mut power = Self::new(1);
        while bits > 0 {
            // Multiplying by 1 costs less than a mispredicted branch.
            power *= Self([1, square.0][(bits & 1) as usize]);
            square *= square;
            bits >>= 1;
        }
        power
    }

    /// Returns `1 / self` in O(log M). Panics if the value shares a factor with `M`, as 0 does.
    #[track_caller]
    pub fn inv(self) -> Self {
        match inv_mod(self.0, M) {
            Some(inverse) => Self(inverse),
            None => panic!("{} has no inverse modulo {M}", self.0),
        }
    }

    fn plus(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        Self(if sum >= M { sum - M } else { sum })
    }

    fn minus(self, other: Self) -> Self {
        Self(if self.0 < other.0 { self.0 + M - other.0 } else { self.0 - other.0 })
    }

    fn times(self, other: Self) -> Self {
        Self((u64::from(self.0) * u64::from(other.0) % Self::MODULUS) as u32)
    }

    fn over(self, other: Self) -> Self {
        self.times(other.inv())
    }
}

macro_rules! mod_int_operator {
    ($Operator:ident, $operator:ident, $Assign:ident, $assign:ident, $method:path) => {
        impl<const M: u32, T: Into<ModInt<M>>> $Operator<T> for ModInt<M> {
            type Output = Self;
            fn $operator(self, other: T) -> Self {
                $method(self, other.into())
            }
        }
        impl<const M: u32, T: Into<ModInt<M>>> $Assign<T> for ModInt<M> {
            fn $assign(&mut self, other: T) {
                *self = $method(*self, other.into());
            }
        }
        impl<const M: u32> $Operator<ModInt<M>> for i32 {
            type Output = ModInt<M>;
            fn $operator(self, other: ModInt<M>) -> ModInt<M> {
                $method(ModInt::new(self), other)
            }
        }
    };
}
mod_int_operator!(Add, add, AddAssign, add_assign, ModInt::plus);
mod_int_operator!(Sub, sub, SubAssign, sub_assign, ModInt::minus);
mod_int_operator!(Mul, mul, MulAssign, mul_assign, ModInt::times);
mod_int_operator!(Div, div, DivAssign, div_assign, ModInt::over);

impl<const M: u32> Neg for ModInt<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Self(0).minus(self)
    }
}

impl<const M: u32, T: Integer> PartialEq<T> for ModInt<M> {
    fn eq(&self, other: &T) -> bool {
        self.0 == Self::new(*other).0
    }
}

impl<const M: u32, T: Integer> From<T> for ModInt<M> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl<const M: u32> From<&Self> for ModInt<M> {
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<const M: u32> From<ModInt<M>> for i32 {
    fn from(value: ModInt<M>) -> Self {
        value.0 as i32
    }
}

impl<const M: u32> From<ModInt<M>> for i64 {
    fn from(value: ModInt<M>) -> Self {
        value.0.into()
    }
}

impl<const M: u32, T: Into<ModInt<M>>> Sum<T> for ModInt<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        // A `u64` holds the sum of 2³³ terms, so one reduction at the end is enough.
        Self::new(terms.map(|term| u64::from(term.into().0)).sum::<u64>())
    }
}

impl<const M: u32, T: Into<ModInt<M>>> Product<T> for ModInt<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), |product, factor| product.times(factor.into()))
    }
}

/// Reads a decimal integer of any length, with an optional sign.
impl<const M: u32> FromStr for ModInt<M> {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("{text:?} is not an integer"));
        }
        let value = digits.bytes().fold(Self(0), |value, digit| value * 10 + (digit - b'0'));
        Ok(if text.starts_with('-') { -value } else { value })
    }
}

impl<const M: u32> Display for ModInt<M> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}

impl<const M: u32> Debug for ModInt<M> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::{ModInt, ModInt1000000007 as Mint};
    use crate::number_theory::gcd;
    use judge_harness::Random;

    fn check<const M: u32>() {
        let reduce = |value: i128| value.rem_euclid(M.into()) as u32;
        let random = &mut Random::new(M.into());
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|()| random.number(i64::MIN..=i64::MAX));
            let [x, y] = [a, b].map(ModInt::<M>::new);
            let [wide_a, wide_b] = [a, b].map(i128::from);
            assert_eq!((x + y).value(), reduce(wide_a + wide_b));
            assert_eq!((x - b).value(), reduce(wide_a - wide_b));
            assert_eq!((x * b).value(), reduce(wide_a * wide_b));
            assert_eq!((-x).value(), reduce(-wide_a));
            assert_eq!(i32::from(7 - x), reduce(7 - wide_a) as i32);
            assert_eq!([x, y].iter().sum::<ModInt<M>>(), x + y);
            assert_eq!(a.to_string().parse(), Ok(x));
            let exponent = random.below(20);
            assert_eq!(x.pow(exponent), (0..exponent).map(|_| a).product::<ModInt<M>>());
            if gcd(y.value(), M) == 1 {
                assert_eq!(x / y * y, x);
                assert_eq!(y.pow(-3) * y.pow(3), 1);
            }
        }
    }

    #[test]
    fn agrees_with_wide_arithmetic() {
        check::<1>();
        check::<12>();
        check::<998_244_353>();
        check::<1_000_000_007>();
        check::<2_147_483_647>();
    }

    #[test]
    fn reads_only_integers() {
        assert_eq!(format!("+1{}", "0".repeat(99)).parse(), Ok(Mint::new(10).pow(99)));
        for text in ["", "-", "--1", "1.0", " 1", "١"] {
            assert_eq!(text.parse::<Mint>(), Err(format!("{text:?} is not an integer")));
        }
    }

    #[test]
    #[should_panic(expected = "0 has no inverse modulo 1000000007")]
    fn division_by_zero_panics() {
        let _ = Mint::new(1) / 0;
    }
}
