//! Correctly rounded math with the same bits on the CPU and on the GPU.
//!
//! ```
//! use math::bf16;
//!
//! assert_eq!(math::erf(0.5_f32), 0.5204999);
//! assert_eq!(math::softplus(bf16::ZERO), bf16::LN_2);
//! assert_eq!(math::cos(0), 1.0_f64); // integers give f64
//! assert_eq!(math::ceil([0.5_f32, 1.5]), [1.0, 2.0]); // several values a thread
//! ```
//!
//! # The contract
//!
//! - A result is the exact value rounded once, to nearest with ties to even. The [`fast`] tier
//!   is within a few ulps instead, and keeps all that follows.
//! - Zeros keep their sign, subnormals are never flushed, and special cases follow C's Annex F.
//! - A computed NaN has its sign clear and every other bit set.
//! - No value makes a function panic, trap, allocate or loop without bound.
//! - No build setting, CPU or PTX back end changes a result.
//!
//! # Features
//!
//! `std`, on by default, picks FMA and the SIMD width at run time. Turn it off for device code.
//! `rayon` lets [arrays](mod@array) use threads, and `ndarray` lets them be that crate's views.

#![no_std]
#![deny(unsafe_code)]
#![cfg_attr(target_arch = "nvptx64", feature(asm_experimental_arch))]

// The layers, each of which uses only those before it.
mod arithmetic;

mod generated;

mod reduction;

mod ladder;

mod argument;
mod error;
mod list;
mod strict;

pub mod function;

mod exact;

pub mod intrinsics;
pub mod ops;

#[cfg(feature = "probe")]
pub mod probe;
pub mod slice;

pub mod fast;

pub mod array;
pub mod c;

pub use argument::Argument;
pub use arithmetic::{Float, Scalar, Strict, convert};
pub use exact::*;
pub use function::powi::powi;
pub use function::sincos::sincos;
pub use half::{bf16, f16};
pub use num_complex::Complex;
#[doc(hidden)]
pub use pastey::paste;

/// Where this crate's sources are, so that `math_gpu` can compile the same ones for the device.
#[doc(hidden)]
pub const PACKAGE_FOLDER: &str = env!("CARGO_MANIFEST_DIR");

macro_rules! export {
    ([] unary [$($a:ident $_:ident,)*] binary [$($b:ident $__:ident,)*] $($fast:tt)*) => {
        $(pub use function::$a::$a;)*
        $(pub use function::$b::$b;)*
    };
}

listed!([export] []);
