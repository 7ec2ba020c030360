//! The greater of two numbers.

use core::cmp::Ordering;

use super::{BinaryFunction, Fmax};
use crate::argument::Argument;
use crate::arithmetic::Float;
use crate::arithmetic::basic::extreme_number;
use crate::ladder::{Binary, Definition, EachLane, Lanewise};

/// Returns the greater of `x` and `y`, passing over a NaN.
///
/// This is IEEE 754's `maximumNumber`. In [`ops::maximum`](crate::ops::maximum), a NaN wins.
///
/// | `x`, `y` | result |
/// |---|---|
/// | `-0` and `+0` | `+0` |
/// | a number and a NaN, quiet or signalling | the number |
/// | two NaNs | NaN |
///
/// ```
/// assert_eq!(math::fmax([1.0, f32::NAN], [2.0, 3.0]), [2.0, 3.0]);
/// ```
#[inline(always)]
pub fn fmax<X: Argument>(x: X, y: X) -> X::Output {
    Fmax::apply(x, y)
}

impl Definition<Binary> for Fmax {
    type Method = EachLane<Self>;
}

impl Lanewise<Binary> for Fmax {
    #[inline(always)]
    fn each<T: Float>([x, y]: [T; 2]) -> T {
        extreme_number(Ordering::Greater, x, y)
    }
}
