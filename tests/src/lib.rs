//! What the test suite and `xtask` share.
//!
//! [`inputs`] are kept apart from the checks. A [`subject`] is one function on one type, and is
//! checked against [`case`]s: these come from MPFR (`reference`, behind the `mpfr` feature) or
//! from the [`vectors`] that it wrote. A [`digest`] pins many more results than a file could hold.

pub mod approximation;
pub mod arguments;
pub mod case;
pub mod parity;
pub mod program;
pub mod ptx;
#[cfg(feature = "mpfr")]
pub mod reference;
pub mod shaped;
pub mod subject;
pub mod timing;
pub mod tolerance;
pub mod vectors;

pub use math_digests as digest;
pub use math_gpu::mismatch;
pub use math_inputs::{self as inputs, format};
