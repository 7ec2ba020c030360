//! The positive difference.

use super::{BinaryFunction, Fdim};
use crate::argument::Argument;
use crate::arithmetic::Float;
use crate::arithmetic::basic::{is_nan, less, nan, select, sub};
use crate::ladder::{Binary, Definition, EachLane, Lanewise};

/// Returns `max(x - y, 0)`, correctly rounded.
///
/// | `x`, `y` | result |
/// |---|---|
/// | `x <= y`, equal infinities included | `+0` |
/// | either is NaN | NaN |
///
/// ```
/// assert_eq!(math::fdim([5.0_f32, 1.0], [3.0, 3.0]), [2.0, 0.0]);
/// ```
#[inline(always)]
pub fn fdim<X: Argument>(x: X, y: X) -> X::Output {
    Fdim::apply(x, y)
}

impl Definition<Binary> for Fdim {
    type Method = EachLane<Self>;
}

impl Lanewise<Binary> for Fdim {
    #[inline(always)]
    fn each<T: Float>([x, y]: [T; 2]) -> T {
        // Equal infinities leave a NaN, which is not above zero either.
        let (difference, zero) = (sub(x, y), T::from_raw(0));
        let excess = if less(zero, difference) {
            difference
        } else {
            zero
        };
        select(is_nan(x) | is_nan(y), nan(), excess)
    }
}
