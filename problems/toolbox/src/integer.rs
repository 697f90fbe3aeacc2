//! The trait that lets one function take `i32`, `usize` or any other primitive integer. Use it
//! to write such a function of your own.
//!
//! ```
//! use toolbox::integer::Integer;
//!
//! fn last_digit(number: impl Integer) -> u64 {
//!     number.residue(10)
//! }
//! assert_eq!(last_digit(2026_usize), 6);
//! assert_eq!(last_digit(47_i8), 7);
//! ```

use std::any::type_name;
use std::ops::Rem;

/// A primitive integer. Each method takes O(1).
pub trait Integer: Copy + Ord + Rem<Output = Self> + TryFrom<i128> + TryInto<i128> {
    /// Converts to `i128`. Panics only for a `u128` above `i128::MAX`.
    fn to_i128(self) -> i128 {
        self.try_into().ok().expect("the number does not fit in i128")
    }

    /// Converts to `u64`. Panics if the number is negative or too large, and calls it `name`.
    #[track_caller]
    fn to_u64(self, name: &str) -> u64 {
        let value = self.to_i128();
        assert!(value >> 64 == 0, "{name} must be in 0..2^64, but is {value}");
        value as u64
    }

    /// Converts from `i128`. Panics if `value` does not fit.
    #[track_caller]
    fn from_i128(value: i128) -> Self {
        match Self::try_from(value) {
            Ok(narrow) => narrow,
            Err(_) => panic!("{value} does not fit in {}", type_name::<Self>()),
        }
    }

    /// Returns the remainder in `0..modulus`, for a negative number too. Panics if `modulus` is 0.
    #[inline]
    fn residue(self, modulus: u64) -> u64 {
        let modulus = i128::from(modulus);
        // Dividing in the number's own type is much faster than in `i128`. A modulus that does not
        // fit in that type is at least as far from 0 as the number.
        let remainder = Self::try_from(modulus).map_or(self, |modulus| self % modulus).to_i128();
        (if remainder < 0 { remainder + modulus } else { remainder }) as u64
    }
}

impl<T: Copy + Ord + Rem<Output = T> + TryFrom<i128> + TryInto<i128>> Integer for T {}

#[cfg(test)]
mod tests {
    use super::Integer;

    #[test]
    fn residue_agrees_with_wide_division() {
        for modulus in [1, 2, 127, 128, 129, 255, 256, u64::MAX] {
            for number in i8::MIN..=i8::MAX {
                let expected = i128::from(number).rem_euclid(modulus.into());
                assert_eq!(i128::from(number.residue(modulus)), expected);
            }
            assert_eq!(u128::from(u128::MAX.residue(modulus)), u128::MAX % u128::from(modulus));
        }
    }
}
