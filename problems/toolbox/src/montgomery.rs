//! Multiplication without division, for an odd 64-bit modulus that is known only at run time. Use
//! it in a hot loop where `u128` and `%` are too slow.
//!
//! ```
//! use toolbox::montgomery::Montgomery;
//!
//! let ring = Montgomery::new(101);
//! let product = ring.multiply(ring.encode(20), ring.encode(30));
//! assert_eq!(ring.decode(product), 600 % 101);
//! ```

/// Arithmetic on *encoded* numbers: `x` is kept as `x * 2⁶⁴ % modulus`. Encoded numbers can be
/// added, subtracted and tested for equality as usual. Each method but `pow` takes O(1).
pub struct Montgomery {
    pub(crate) modulus: u64,
    /// The inverse of `modulus`, modulo 2⁶⁴.
    pub(crate) inverse: u64,
}

impl Montgomery {
    /// Panics if `modulus` is even.
    #[inline]
    pub fn new(modulus: u64) -> Self {
        assert!(modulus & 1 == 1, "the modulus must be odd, but is {modulus}");
        // An odd number is its own inverse modulo 8. Each Newton step doubles the correct bits.
        let mut inverse = modulus;
        for _ in 0..5 {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(modulus.wrapping_mul(inverse)));
        }
        Self { modulus, inverse }
    }

    /// Encodes any number.
    #[inline]
    pub fn encode(&self, value: u64) -> u64 {
        ((u128::from(value) << 64) % u128::from(self.modulus)) as u64
    }

    /// Returns the number in `0..modulus` that `encoded` stands for.
    #[inline]
    pub fn decode(&self, encoded: u64) -> u64 {
        self.multiply(encoded, 1)
    }

    /// Multiplies two encoded numbers.
    #[inline]
    pub fn multiply(&self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        // This multiple of the modulus has the same low half, so the difference divides by 2⁶⁴.
        let quotient = (product as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(quotient) * u128::from(self.modulus);
        let (high, wrapped) = ((product >> 64) as u64).overflowing_sub((multiple >> 64) as u64);
        if wrapped { high.wrapping_add(self.modulus) } else { high }
    }

    /// Raises an encoded number to a plain exponent. Takes O(log exponent).
    #[inline]
    pub fn pow(&self, mut base: u64, mut exponent: u64) -> u64 {
        let one = self.modulus.wrapping_neg() % self.modulus;
        let mut power = one;
        while exponent > 0 {
            // Multiplying by 1 costs less than a mispredicted branch.
            power = self.multiply(power, [one, base][(exponent & 1) as usize]);
            base = self.multiply(base, base);
            exponent >>= 1;
        }
        power
    }
}

#[cfg(test)]
mod tests {
    use super::Montgomery;
    use judge_harness::Random;

    #[test]
    fn agrees_with_wide_arithmetic() {
        let random = &mut Random::new(0);
        for _ in 0..5000 {
            let [a, b, modulus] = [(); 3].map(|()| random.number(i64::MIN..=i64::MAX) as u64);
            let ring = Montgomery::new(modulus | 1);
            let product = ring.decode(ring.multiply(ring.encode(a), ring.encode(b)));
            assert_eq!(product as u128, a as u128 * b as u128 % (modulus | 1) as u128);
        }
    }
}
