//! Rounding down to an integer.

use super::{Floor, Function};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns the greatest integer that is not above `x`.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::floor(-2.25_f32), -3.0);
/// ```
#[inline(always)]
pub fn floor<X: Argument>(x: X) -> X::Output {
    Floor::apply(x)
}

impl Definition for Floor {
    type Method = Exactly<Self>;
}

impl Exact for Floor {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        if by_sums::<T, R>() {
            x.short_floor()
        } else {
            x.floor()
        }
    }
}

/// A GPU rounds to an integer on the same slow unit that narrows to `f16`, so that type spares it.
pub(super) const fn by_sums<T: Float, R: Register>() -> bool {
    !R::ON_CPU && T::PRECISION == 11
}
