//! Rounding to the nearest integer, with ties to even.

use super::{Function, Rint};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns the integer nearest to `x`, and the even one of two.
///
/// | `x` | result |
/// |---|---|
/// | in `[-0.5, 0)` | `-0` |
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::rint([1.5_f32, 2.5]), [2.0, 2.0]);
/// ```
#[inline(always)]
pub fn rint<X: Argument>(x: X) -> X::Output {
    Rint::apply(x)
}

impl Definition for Rint {
    type Method = Exactly<Self>;
}

impl Exact for Rint {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        x.round_ties_even()
    }
}
