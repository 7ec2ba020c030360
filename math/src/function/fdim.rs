//! The positive difference.

use super::{BinaryFunction, Fdim};
use crate::argument::Argument;
use crate::arithmetic::basic::{is_nan, less, nan, select, settled, sub};
use crate::arithmetic::{Float, ON_CPU, Real};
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
        if !ON_CPU {
            // One choice, made before the narrowing. An unordered pair takes the difference's NaN.
            let (x, y) = (Real(x.to_carrier()), Real(y.to_carrier()));
            let unordered = is_nan(x.0) | is_nan(y.0);
            let excess = x.splat(0.0).replace(y.less(x) | unordered, x - y);
            return settled(T::from_carrier(excess.0));
        }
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
