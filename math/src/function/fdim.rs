//! The positive difference.

use core::hint::select_unpredictable;

use super::{BinaryFunction, Fdim};
use crate::argument::Argument;
use crate::arithmetic::basic::{nan, select, settled};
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
    const IN_SINGLES: bool = true;

    #[inline(always)]
    fn each<T: Float>([x, y]: [T; 2]) -> T {
        let (x, y) = (Real(x.to_carrier()), Real(y.to_carrier()));
        let (difference, unordered) = (x - y, x.unordered(y));
        if !ON_CPU {
            // One choice serves, since the difference is NaN where the result is.
            let excess = x.splat(0.0).replace(y.less(x) | unordered, difference);
            return settled(T::from_carrier(excess.0));
        }
        // Equal infinities leave a NaN, which is not above zero either.
        let zero = x.splat(0.0);
        let excess = select_unpredictable(zero.less(difference), difference, zero);
        select(unordered, nan(), T::from_carrier(excess.0))
    }
}
