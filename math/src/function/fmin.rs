//! The lesser of two numbers.

use core::cmp::Ordering;

use super::{BinaryFunction, Fmin};
use crate::argument::Argument;
use crate::arithmetic::Float;
use crate::arithmetic::basic::extreme_number;
use crate::ladder::{Binary, Definition, EachLane, Lanewise};

/// Returns the lesser of `x` and `y`, passing over a NaN.
///
/// This is IEEE 754's `minimumNumber`. In [`ops::minimum`](crate::ops::minimum), a NaN wins.
///
/// | `x`, `y` | result |
/// |---|---|
/// | `-0` and `+0` | `-0` |
/// | a number and a NaN, quiet or signalling | the number |
/// | two NaNs | NaN |
///
/// ```
/// assert_eq!(math::fmin([1.0, f32::NAN], [2.0, 3.0]), [1.0, 3.0]);
/// ```
#[inline(always)]
pub fn fmin<X: Argument>(x: X, y: X) -> X::Output {
    Fmin::apply(x, y)
}

impl Definition<Binary> for Fmin {
    type Method = EachLane<Self>;
}

impl Lanewise<Binary> for Fmin {
    #[inline(always)]
    fn each<T: Float>([x, y]: [T; 2]) -> T {
        extreme_number(Ordering::Less, x, y)
    }
}
