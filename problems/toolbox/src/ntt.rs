//! The number-theoretic transform (NTT) behind [`convolution`](crate::convolution). Use it directly
//! only when the modulus comes with the input.
//!
//! ```
//! use toolbox::ntt::Ntt;
//!
//! // (1 + 2x)(3 + 4x) has three terms.
//! let ntt = Ntt::new(998_244_353, 3).unwrap();
//! assert_eq!(ntt.multiply([1, 2], [3, 4]), [3, 10, 8]);
//! ```
//!
//! A polynomial modulo `x²ⁿ - r²` splits into its remainders modulo `xⁿ - r` and `xⁿ + r`. The
//! transform repeats that until each piece has 8 terms, and the plain loops multiply the pieces.
//! Stopping early leaves only long loops with one root each, which the compiler vectorises.

use crate::montgomery::Montgomery;
use crate::number_theory::pow_mod;

/// The number of terms in a piece.
const PIECE: usize = 8;

/// The tables for products of one length and one modulus.
pub struct Ntt {
    ring: Ring,
    length: usize,
    /// At every level, `roots[k]` is the `r` that splits block `k`. All roots are encoded.
    roots: Vec<u32>,
    inverse_roots: Vec<u32>,
}

impl Ntt {
    /// Prepares for products of `length` terms, in O(length).
    ///
    /// Returns `None` for an unsuitable modulus. A prime below 2³⁰ suits if `modulus - 1` is a
    /// multiple of a power of 2 that is at least 2 and at least `length / 8`.
    pub fn new(modulus: u32, length: usize) -> Option<Self> {
        let pieces = length.div_ceil(PIECE).next_power_of_two().max(2);
        if !(3..1 << 30).contains(&modulus) || (modulus - 1).trailing_zeros() < pieces.ilog2() {
            return None;
        }
        // The transform needs only a root whose power `pieces / 2` is -1, prime modulus or not.
        let root = (2..100)
            .map(|base| pow_mod(base, (modulus as usize - 1) / pieces, modulus))
            .find(|&root| pow_mod(root, pieces / 2, modulus) == modulus - 1)?;
        let ring = Ring { modulus, inverse: Montgomery::new(modulus.into()).inverse as u32 };
        let roots = ring.bit_reversed_powers(root, pieces / 2);
        let inverse_roots =
            ring.bit_reversed_powers(pow_mod(root, pieces - 1, modulus), pieces / 2);
        Some(Self { ring, length, roots, inverse_roots })
    }

    /// Multiplies two polynomials in O(length · log length). Their terms must be below the modulus.
    /// Panics if the product has more than `length` terms, and pads it with zeros if it has fewer.
    pub fn multiply(
        &self,
        a: impl IntoIterator<Item = u32>,
        b: impl IntoIterator<Item = u32>,
    ) -> Vec<u32> {
        let size = 2 * self.roots.len() * PIECE;
        let mut product = Vec::with_capacity(size);
        let mut other = Vec::with_capacity(size);
        product.extend(a);
        other.extend(b);
        let length = self.length;
        assert!(product.len() + other.len() <= length + 1, "the product has over {length} terms");
        self.split(&mut product, size);
        self.split(&mut other, size);
        self.multiply_pieces(&mut product, &other);
        self.join(&mut product);
        product.truncate(length);
        product
    }

    fn split(&self, terms: &mut Vec<u32>, size: usize) {
        // While the upper half of each block is zero, a split only copies the lower half.
        let mut block = terms.len().next_power_of_two().clamp(PIECE, size);
        terms.resize(block, 0);
        while terms.len() < size {
            terms.extend_from_within(..);
        }
        while block > PIECE {
            for (terms, &root) in terms.chunks_exact_mut(block).zip(&self.roots) {
                let (low, high) = terms.split_at_mut(block / 2);
                self.ring.split_block(low, high, root);
            }
            block /= 2;
        }
    }

    /// Multiplies each piece of `a` by that of `b`, and divides it by 2³².
    fn multiply_pieces(&self, a: &mut [u32], b: &[u32]) {
        let ring = self.ring;
        for (index, (a, b)) in a.chunks_exact_mut(PIECE).zip(b.chunks_exact(PIECE)).enumerate() {
            // In this piece, x⁸ equals `wrap`.
            let root = self.roots[index / 2];
            let wrap = if index & 1 == 0 { root } else { ring.modulus - root };
            let mut extended = [0; 2 * PIECE];
            for i in 0..PIECE {
                extended[i] = ring.times(a[i], wrap);
                extended[PIECE + i] = a[i];
            }
            for k in 0..PIECE {
                let term = |i: usize| u64::from(b[i]) * u64::from(extended[PIECE + k - i]);
                // Eight terms reduce to less than twice the modulus.
                a[k] = ring.minus(ring.reduce((0..PIECE).map(term).sum()), ring.modulus);
            }
        }
    }

    /// Undoes `split`, and the division in `multiply_pieces`.
    fn join(&self, terms: &mut [u32]) {
        let ring = self.ring;
        let mut block = PIECE;
        while block < terms.len() {
            block *= 2;
            for (terms, &root) in terms.chunks_exact_mut(block).zip(&self.inverse_roots) {
                let (low, high) = terms.split_at_mut(block / 2);
                ring.join_block(low, high, root);
            }
        }
        // Each level doubled the terms.
        let over_pieces = ring.modulus - (ring.modulus - 1) / (terms.len() / PIECE) as u32;
        let scale = ring.encode(ring.encode(over_pieces));
        for term in terms {
            *term = ring.times(*term, scale);
        }
    }
}

/// Montgomery's arithmetic in 32 bits, which fit in vector lanes. `x` is encoded as `x * 2³²`.
#[derive(Clone, Copy)]
struct Ring {
    modulus: u32,
    /// The inverse of `modulus`, modulo 2³².
    inverse: u32,
}

impl Ring {
    fn encode(self, value: u32) -> u32 {
        ((u64::from(value) << 32) % u64::from(self.modulus)) as u32
    }

    /// Returns `a - b`, plus the modulus if that is negative.
    #[inline]
    fn minus(self, a: u32, b: u32) -> u32 {
        let difference = a as i32 - b as i32;
        (difference + ((difference >> 31) & self.modulus as i32)) as u32
    }

    #[inline]
    fn plus(self, a: u32, b: u32) -> u32 {
        self.minus(a + b, self.modulus)
    }

    /// Divides by 2³², as `Montgomery::multiply` does by 2⁶⁴.
    #[inline]
    fn reduce(self, value: u64) -> u32 {
        let quotient = (value as u32).wrapping_mul(self.inverse);
        let multiple = u64::from(quotient) * u64::from(self.modulus);
        self.minus((value.wrapping_sub(multiple) >> 32) as u32, 0)
    }

    #[inline]
    fn times(self, plain: u32, encoded: u32) -> u32 {
        self.reduce(u64::from(plain) * u64::from(encoded))
    }

    fn split_block(self, low: &mut [u32], high: &mut [u32], root: u32) {
        for (low, high) in low.iter_mut().zip(high) {
            let turned = self.times(*high, root);
            (*low, *high) = (self.plus(*low, turned), self.minus(*low, turned));
        }
    }

    fn join_block(self, low: &mut [u32], high: &mut [u32], inverse_root: u32) {
        for (low, high) in low.iter_mut().zip(high) {
            let difference = *low + self.modulus - *high;
            (*low, *high) = (self.plus(*low, *high), self.times(difference, inverse_root));
        }
    }

    /// Returns the first `count` powers of `root`, encoded, with the bits of each index reversed.
    fn bit_reversed_powers(self, root: u32, count: usize) -> Vec<u32> {
        let mut powers = vec![self.encode(1)];
        while powers.len() < count {
            let step = self.encode(pow_mod(root, count / powers.len() / 2, self.modulus));
            for index in 0..powers.len() {
                powers.push(self.times(powers[index], step));
            }
        }
        powers
    }
}

#[cfg(test)]
mod tests {
    use super::Ntt;

    /// The tests of `convolution` cover random inputs.
    #[test]
    fn the_largest_terms_at_every_small_length() {
        for modulus in [257, 998_244_353, 1_073_479_681] {
            for n in 0..70 {
                let minus_ones = vec![modulus - 1; n as usize];
                let ntt = Ntt::new(modulus, 2 * n as usize).unwrap();
                let expected: Vec<u32> = (1..=2 * n).map(|k| k.min(2 * n - k)).collect();
                assert_eq!(ntt.multiply(minus_ones.clone(), minus_ones), expected);
            }
        }
        assert!(Ntt::new(1_000_000_007, 17).is_none());
    }
}
