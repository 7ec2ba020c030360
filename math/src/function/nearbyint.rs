//! C's other name for rounding to the nearest integer.

use super::{Function, Nearbyint, Rint};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Does as [`rint`](crate::rint()), since there is one rounding mode and no flag is kept.
///
/// ```
/// assert_eq!(math::nearbyint([1.5_f32, 2.5]), [2.0, 2.0]);
/// ```
#[inline(always)]
pub fn nearbyint<X: Argument>(x: X) -> X::Output {
    Nearbyint::apply(x)
}

impl Definition for Nearbyint {
    type Method = Exactly<Self>;
}

impl Exact for Nearbyint {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        Rint::exact::<T, R>(x)
    }
}
