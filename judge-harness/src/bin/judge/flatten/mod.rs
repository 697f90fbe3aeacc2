//! The engine of `judge flatten`.
//!
//! A [`Flattener`] makes a problem's paste with the passes of [`crate::paste`], and judges it. Then
//! [`Flattened::review`] decides whether the user gets it.

mod folder;
mod make;
mod review;

pub use folder::PasteFolder;
pub use make::{FlattenOptions, Flattened, Flattener};
pub use review::{PasteRefusal, PasteReview, PasteWarning};
