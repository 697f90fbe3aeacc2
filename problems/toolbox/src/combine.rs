//! The operations that segment trees and sparse tables fold a range with: any closure, [`Min`],
//! [`Max`] or [`Sum`]. You need these names only to write the type of a field.
//!
//! ```
//! use toolbox::combine::Max;
//! use toolbox::segment_tree::SegmentTree;
//!
//! struct Hall {
//!     free_seats: SegmentTree<i32, Max>,
//! }
//! let hall = Hall { free_seats: SegmentTree::max(&[4, 9, 2]) };
//! assert_eq!(hall.free_seats.query(..), 9);
//! ```

use std::ops::{Add, Mul};

/// An associative operation. Every closure `Fn(T, T) -> T` is one.
pub trait Combine<T> {
    /// Returns the result for two adjacent ranges, from the result for each.
    fn combine(&self, left: T, right: T) -> T;
}

impl<T, F: Fn(T, T) -> T> Combine<T> for F {
    fn combine(&self, left: T, right: T) -> T {
        self(left, right)
    }
}

/// Takes the smaller value.
#[derive(Clone, Copy, Debug)]
pub struct Min;

impl<T: Ord> Combine<T> for Min {
    fn combine(&self, left: T, right: T) -> T {
        left.min(right)
    }
}

/// Takes the larger value.
#[derive(Clone, Copy, Debug)]
pub struct Max;

impl<T: Ord> Combine<T> for Max {
    fn combine(&self, left: T, right: T) -> T {
        left.max(right)
    }
}

/// Adds the values.
#[derive(Clone, Copy, Debug)]
pub struct Sum;

impl<T: Add<Output = T>> Combine<T> for Sum {
    fn combine(&self, left: T, right: T) -> T {
        left + right
    }
}

/// A primitive integer, with the constants that a tree needs.
pub trait Primitive: Copy + Default + Ord + Add<Output = Self> + Mul<Output = Self> {
    /// The smallest value.
    const MIN: Self;
    /// The largest value.
    const MAX: Self;
    /// Converts the length of a range.
    fn from_len(len: usize) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Primitive for $type {
            const MIN: Self = <$type>::MIN;
            const MAX: Self = <$type>::MAX;
            #[inline]
            fn from_len(len: usize) -> Self {
                len as Self
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
