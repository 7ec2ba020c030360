//! The exponent of a number.

use super::{Function, Logb};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns `floor(log2(|x|))`, for subnormals too.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `-inf` |
/// | `±inf` | `+inf` |
///
/// ```
/// assert_eq!(math::logb([-10.0_f32, 1e-45]), [3.0, -149.0]);
/// ```
#[inline(always)]
pub fn logb<X: Argument>(x: X) -> X::Output {
    Logb::apply(x)
}

impl Definition for Logb {
    type Method = Exactly<Self>;
}

impl Exact for Logb {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        x.logb()
    }
}
