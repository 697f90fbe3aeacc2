//! What an update does to a range of a lazy segment tree. You need these names only to write the
//! type of a field.
//!
//! ```
//! use toolbox::combine::Max;
//! use toolbox::lazy_segment_tree::LazySegmentTree;
//!
//! struct Calendar {
//!     bookings: LazySegmentTree<i32, Max>,
//! }
//! let mut calendar = Calendar { bookings: LazySegmentTree::max(&[0; 24]) };
//! calendar.bookings.add(9..12, 1);
//! calendar.bookings.add(11..14, 1);
//! assert_eq!(calendar.bookings.query(..), 2);
//! ```

use crate::combine::{Combine, Max, Min, Primitive, Sum};

/// How updates of type `U` change folds of type `T`.
pub trait Apply<T, U>: Combine<T> {
    /// Returns the fold of `len` elements after `update`, from their `fold` before it.
    fn apply(&self, update: U, fold: T, len: usize) -> T;
    /// Returns one update that has the effect of `earlier` and then `later`.
    fn compose(&self, earlier: U, later: U) -> U;
}

/// The three closures of a tree that `LazySegmentTree::new` makes.
#[derive(Clone, Debug)]
pub struct Closures<C, A, M> {
    pub(crate) combine: C,
    pub(crate) apply: A,
    pub(crate) compose: M,
}

impl<T, C: Fn(T, T) -> T, A, M> Combine<T> for Closures<C, A, M> {
    fn combine(&self, left: T, right: T) -> T {
        (self.combine)(left, right)
    }
}

impl<T, U, C, A, M> Apply<T, U> for Closures<C, A, M>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    M: Fn(U, U) -> U,
{
    fn apply(&self, update: U, fold: T, len: usize) -> T {
        (self.apply)(update, fold, len)
    }

    fn compose(&self, earlier: U, later: U) -> U {
        (self.compose)(earlier, later)
    }
}

/// Adds `amount` to each element, after setting it to zero if `clears`. The default does nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct AddOrAssign<T> {
    pub(crate) clears: bool,
    pub(crate) amount: T,
}

/// A fold that `AddOrAssign` can update.
pub trait Arithmetic {
    /// Whether adding to each element adds to the fold once for each of them, or only once.
    const GROWS_WITH_LEN: bool = false;
}

impl Arithmetic for Min {}
impl Arithmetic for Max {}
impl Arithmetic for Sum {
    const GROWS_WITH_LEN: bool = true;
}

impl<T: Primitive, Op: Arithmetic + Combine<T>> Apply<T, AddOrAssign<T>> for Op {
    fn apply(&self, update: AddOrAssign<T>, fold: T, len: usize) -> T {
        let kept = if update.clears { T::default() } else { fold };
        kept + update.amount * T::from_len(if Op::GROWS_WITH_LEN { len } else { 1 })
    }

    fn compose(&self, earlier: AddOrAssign<T>, later: AddOrAssign<T>) -> AddOrAssign<T> {
        let kept = if later.clears { T::default() } else { earlier.amount };
        AddOrAssign { clears: earlier.clears | later.clears, amount: kept + later.amount }
    }
}
