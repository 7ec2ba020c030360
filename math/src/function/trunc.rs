//! Rounding toward zero to an integer.

use super::floor::by_sums;
use super::{Function, Trunc};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns the integer part of `x`.
///
/// | `x` | result |
/// |---|---|
/// | in `(-1, 0)` | `-0` |
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::trunc(-2.75_f32), -2.0);
/// ```
#[inline(always)]
pub fn trunc<X: Argument>(x: X) -> X::Output {
    Trunc::apply(x)
}

impl Definition for Trunc {
    type Method = Exactly<Self>;
}

impl Exact for Trunc {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        if by_sums::<T, R>() {
            x.abs().short_floor().with_sign_of(x)
        } else {
            x.trunc()
        }
    }
}
