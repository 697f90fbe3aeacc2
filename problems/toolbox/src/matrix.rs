//! Matrix products and powers, for running a linear recurrence for a huge number of steps, or
//! counting the walks of a given length in a graph.
//!
//! ```
//! use toolbox::matrix::Matrix;
//! use toolbox::mod_int::ModInt1000000007 as Mint;
//!
//! // One step takes the Fibonacci numbers (a, b) to (b, a + b).
//! let step = Matrix::<Mint>::new([[0, 1], [1, 1]]);
//! assert_eq!(step.pow(10).apply([0, 1]), [55, 89]);
//! assert_eq!(step.pow(1_000_000_000_000_000_000_i64)[0][1], 209_783_453);
//! ```

use crate::integer::Integer;
use std::iter::Sum;
use std::ops::{Index, IndexMut, Mul};

/// A matrix of numbers such as `ModInt`, `i64` or `f64`. An entry is `matrix[row][column]`.
///
/// `&a * &b` takes O(rows · inner · columns), and panics if the shapes do not match.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix<T> {
    rows: Vec<Vec<T>>,
    width: usize,
}

impl<T: Copy + From<u8> + Mul<Output = T> + Sum> Matrix<T> {
    /// Converts rows such as a `Vec<Vec<i32>>`. Panics if their lengths differ. Takes O(entries).
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<T>>>) -> Self {
        let rows: Vec<Vec<T>> =
            rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect();
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        Self { rows, width }
    }

    /// Makes a matrix of zeros. Takes O(entries).
    pub fn zeros(height: usize, width: usize) -> Self {
        Self { rows: vec![vec![T::from(0); width]; height], width }
    }

    /// Makes the identity matrix with `n` rows. Takes O(n²).
    pub fn identity(n: usize) -> Self {
        let mut identity = Self::zeros(n, n);
        for index in 0..n {
            identity.rows[index][index] = T::from(1);
        }
        identity
    }

    /// Raises to a power in O(n³ log exponent). Panics unless the matrix is square and `exponent`
    /// is in `0..2^64`.
    #[track_caller]
    pub fn pow(&self, exponent: impl Integer) -> Self {
        let exponent = exponent.to_u64("the exponent");
        let (height, width) = (self.rows.len(), self.width);
        assert!(height == width, "a matrix of {height} by {width} is not square");
        let mut power = Self::identity(width);
        // Going from the top bit down computes no power above the answer, which could overflow.
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if (exponent >> bit) & 1 == 1 {
                power = &power * self;
            }
        }
        power
    }

    /// Returns the matrix times a column vector. Panics unless the vector is as long as a row.
    /// Takes O(entries).
    #[track_caller]
    pub fn apply(&self, vector: impl IntoIterator<Item = impl Into<T>>) -> Vec<T> {
        let vector: Vec<T> = vector.into_iter().map(Into::into).collect();
        let (width, length) = (self.width, vector.len());
        assert!(width == length, "cannot multiply {width} columns by {length} rows");
        self.rows.iter().map(|row| row.iter().zip(&vector).map(|(&a, &b)| a * b).sum()).collect()
    }
}

impl<T: Copy + From<u8> + Mul<Output = T> + Sum> Mul for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        let (width, height) = (self.width, other.rows.len());
        assert!(width == height, "cannot multiply {width} columns by {height} rows");
        let mut product = Matrix::zeros(self.rows.len(), other.width);
        for column in 0..other.width {
            let entries = self.apply(other.rows.iter().map(|row| row[column]));
            for (row, entry) in product.rows.iter_mut().zip(entries) {
                row[column] = entry;
            }
        }
        product
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];
    fn index(&self, row: usize) -> &[T] {
        &self.rows[row]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.rows[row]
    }
}

#[cfg(test)]
mod tests {
    use super::Matrix;
    use judge_harness::Random;

    #[test]
    fn a_power_agrees_with_single_steps() {
        for seed in 0..200 {
            let random = &mut Random::new(seed);
            let n = random.below(5);
            let rows = random.grid(n, n, |random| random.below(7) as i32 - 3);
            let matrix = Matrix::<i64>::new(rows.clone());
            let start: Vec<i64> = (0..n).map(|_| random.below(9) as i64).collect();
            let mut state = start.clone();
            for steps in 0..12 {
                assert_eq!(matrix.pow(steps).apply(start.clone()), state, "seed {seed}");
                let entry = |row: &Vec<i32>| (0..n).map(|i| i64::from(row[i]) * state[i]).sum();
                state = rows.iter().map(entry).collect();
            }
        }
    }

    #[test]
    fn rectangles_and_the_largest_power() {
        let product = &Matrix::<f64>::new([[1], [2]]) * &Matrix::new([[3, 4, 5]]);
        assert_eq!(product, Matrix::new([[3, 4, 5], [6, 8, 10]]));
        assert_eq!(Matrix::<i64>::new([[2]]).pow(62)[0][0], 1 << 62);
    }
}
