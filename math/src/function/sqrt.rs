//! The square root.
//!
//! Hardware rounds it correctly. An `f32` has over twice the bits of a half type, so rounding its
//! root again changes nothing (Figueroa).

use super::{Function, Sqrt};
use crate::argument::Argument;
use crate::arithmetic::{Float, Mask, Real, Register, power_of_two};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns the square root of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | below 0 | NaN |
///
/// ```
/// assert_eq!(math::sqrt(2.0_f64), core::f64::consts::SQRT_2);
/// ```
#[inline(always)]
pub fn sqrt<X: Argument>(x: X) -> X::Output {
    Sqrt::apply(x)
}

impl Definition for Sqrt {
    type Method = Exactly<Self>;
}

impl Exact for Sqrt {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        if const { !R::ON_CPU && T::PRECISION == 11 } {
            // A GPU has a slow path for zeros and infinities, to which these roots round anyway.
            let inside = x
                .max(power_of_two(-100))
                .clamped_magnitude(power_of_two(100));
            return inside.sqrt().with_sign_of(x);
        }
        // An optimiser that saw a NaN come from the root would skip making it canonical.
        x.abs().sqrt().with_sign_of(x)
    }

    #[inline(always)]
    fn undefined<T: Float, R: Register>(x: Real<R>, _: Real<R>) -> R::Mask {
        x.less(0.0).or(x.unordered(x))
    }
}
