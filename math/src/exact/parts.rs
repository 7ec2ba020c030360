//! Splitting a number or a quotient into a whole part and the rest.

use core::num::FpCategory;

use super::{Carrier, Number, carried};
use crate::arithmetic::basic::{Ieee, bits, is_nan};
use crate::arithmetic::{Float, Real, convert, with_fma};

/// Returns the fractional part of `x` and then its whole part. Both have the sign of `x`.
///
/// | `x` | result |
/// |---|---|
/// | `±inf` | `(±0, x)` |
///
/// ```
/// assert_eq!(math::modf(-2.25_f32), (-0.25, -2.0));
/// ```
#[inline(always)]
pub fn modf<X: Number>(x: X) -> (X::Output, X::Output) {
    let x = carried(x);
    let whole = Real(crate::trunc(x.0));
    let infinite = bits::classify(x.0) == FpCategory::Infinite;
    let fraction = (x - whole).replace(infinite, 0.0);
    (
        X::result(bits::copysign(fraction.0, x.0)),
        X::result(whole.0),
    )
}

/// Returns [`remainder`](crate::remainder()), and the integer quotient that leaves it.
///
/// The quotient has the sign of `x / y` and the low 31 bits of its magnitude, where C asks for 3.
/// It is 0 if the remainder is NaN.
///
/// ```
/// assert_eq!(math::remquo(-725.0_f32, 90.0), (-5.0, -8));
/// ```
#[inline(always)]
pub fn remquo<X: Number>(x: X, y: X) -> (X::Output, i32) {
    // Only an `f64` has digits that hold 31 bits.
    let (x, y) = (Real(x.operand().widen()), Real(y.operand().widen()));
    let division = with_fma(
        #[inline(always)]
        move || x.divided_to_nearest(y),
    );
    let remainder = X::result(convert::<Carrier<X>>(division.remainder.0));
    if is_nan(division.remainder.0) {
        return (remainder, 0);
    }
    let magnitude = division.quotient.0.saturating_i64() as i32 & i32::MAX;
    let opposite = bits::is_sign_negative(x.0) != bits::is_sign_negative(y.0);
    (remainder, if opposite { -magnitude } else { magnitude })
}
