//! Rounding to the nearest integer, with ties away from zero.

use super::{Function, Round};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns the integer nearest to `x`, and of two the one further from zero.
///
/// | `x` | result |
/// |---|---|
/// | in `(-0.5, 0)` | `-0` |
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::round([-2.5_f32, 0.49999997]), [-3.0, 0.0]);
/// ```
#[inline(always)]
pub fn round<X: Argument>(x: X) -> X::Output {
    Round::apply(x)
}

impl Definition for Round {
    type Method = Exactly<Self>;
}

impl Exact for Round {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        // A whole half would carry the number just below a tie over it.
        (x + x.splat(0.5 - 0.5 * R::UNIT).with_sign_of(x)).trunc()
    }
}
