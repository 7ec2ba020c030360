//! Every function and operator over n-dimensional arrays.
//!
//! A [`View`] gives a buffer its shape, and [`Cpu`] computes. `math_gpu` takes the same views of
//! device buffers, applies the same rules, and gives the same bits and the same errors.
//!
//! ```
//! use math::array::{Cpu, View};
//!
//! let (matrix, row) = ([1, 2, 3, 4, 5, 6], [10, 20, 30]);
//! let mut sums = [0; 6];
//! Cpu::new().add(
//!     View::new(&matrix, &[2, 3]),
//!     View::new(&row, &[3]),
//!     View::new(&mut sums, &[2, 3]),
//! )?;
//! assert_eq!(sums, [11, 22, 33, 14, 25, 36]);
//! # Ok::<(), math::array::Error>(())
//! ```
//!
//! Shapes and buffers are checked before anything is written, and nothing is allocated.

#![allow(
    clippy::result_large_err,
    reason = "an error holds its shapes, and there is no allocator to box them"
)]

#[cfg(not(target_arch = "nvptx64"))]
mod cpu;
mod error;
// Shared with `math_gpu`.
#[doc(hidden)]
pub mod plan;
mod shape;
mod view;
mod walk;

#[cfg(not(target_arch = "nvptx64"))]
pub use cpu::{Cpu, Input, Output};
pub use error::{Error, Role};
pub use shape::{Broadcast, MAX_RANK, Shape};
pub use view::{Layout, View};
