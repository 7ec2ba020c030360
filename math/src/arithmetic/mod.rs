//! The number types that algorithms are written in, and all that depends on the target.
//!
//! An algorithm sees [`Real`], [`Pair`] and [`Wide`]. The first two wrap a [`Register`]: a GPU
//! thread's float, a host scalar, a SIMD vector, or [`Two`] of any of those.

#![allow(unsafe_code)]

pub mod basic;
mod convert;
#[cfg(target_arch = "nvptx64")]
mod device;
pub mod directed;
mod format;
mod grid;
#[cfg(not(target_arch = "nvptx64"))]
mod host;
mod pair;
mod polynomial;
mod real;
mod register;
mod remainder;
mod repeatable;
mod scalar;
mod strict;
mod two;
mod wide;

#[cfg(target_arch = "nvptx64")]
use device as target;
#[cfg(not(target_arch = "nvptx64"))]
use host as target;

#[cfg(all(not(target_arch = "nvptx64"), feature = "probe"))]
pub use host::InstructionSet;

pub use convert::convert;
pub use format::{Float, Scalar, power_of_two};
pub use grid::Grid;
pub use pair::{LIFT, Pair};
pub use polynomial::{ByRung, Polynomial};
pub use real::Real;
pub use register::{Double, Job, Line, Mask, Native, Register, Row, Single};
pub use repeatable::Repeatable;
pub use strict::Strict;
pub use target::{approximate, widest_within, with_fma, with_widest};
pub use two::{Four, Two};
pub use wide::{Wide, funnel, integer_parts};

/// Whether this is compiled for a CPU.
pub const ON_CPU: bool = <f32 as register::Arithmetic>::ON_CPU;
