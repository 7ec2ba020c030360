//! The absolute value.

use super::{Abs, Function};
use crate::argument::Argument;
use crate::arithmetic::Float;
use crate::arithmetic::basic::bits;
use crate::ladder::{Definition, EachLane, Lanewise};

/// Returns `x` with its sign bit clear.
///
/// | `x` | result |
/// |---|---|
/// | `-0` | `+0` |
/// | NaN | a NaN with the same payload |
///
/// ```
/// assert_eq!(math::abs(-2.5_f32), 2.5);
/// assert_eq!(math::abs(i32::MIN), 2147483648.0); // integers give f64, so none overflows
/// ```
#[inline(always)]
pub fn abs<X: Argument>(x: X) -> X::Output {
    Abs::apply(x)
}

impl Definition for Abs {
    type Method = EachLane<Self>;
}

impl Lanewise for Abs {
    #[inline(always)]
    fn each<T: Float>(x: T) -> T {
        bits::abs(x)
    }
}
