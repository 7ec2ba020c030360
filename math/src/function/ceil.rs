//! Rounding up to an integer.

use super::floor::by_sums;
use super::{Ceil, Function};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns the least integer that is not below `x`.
///
/// | `x` | result |
/// |---|---|
/// | in `(-1, 0)` | `-0` |
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::ceil(2.25_f32), 3.0);
/// assert!(math::ceil(-0.51_f64).is_sign_negative());
/// ```
#[inline(always)]
pub fn ceil<X: Argument>(x: X) -> X::Output {
    Ceil::apply(x)
}

impl Definition for Ceil {
    type Method = Exactly<Self>;
}

impl Exact for Ceil {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        if by_sums::<T, R>() {
            -(-x).short_floor()
        } else {
            x.ceil()
        }
    }
}
