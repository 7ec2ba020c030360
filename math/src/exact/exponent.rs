//! Reading and changing a number's exponent.

use super::{Carrier, Number, carried};
use crate::arithmetic::basic::{Ieee, bits, is_nan, is_zero};
use crate::arithmetic::{Float, Mask, Real};

/// Returns `(m, e)` with `x = m * 2^e` and `|m|` in `[1/2, 1)`, for subnormals too.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf`, NaN | `(x, 0)` |
///
/// ```
/// assert_eq!(math::frexp(-12.0_f32), (-0.75, 4));
/// ```
#[inline(always)]
pub fn frexp<X: Number>(x: X) -> (X::Output, i32) {
    let x = carried(x);
    if let Some(exponent) = normal_exponent(x.0) {
        let moved = (i64::from(exponent + 1) << (Carrier::<X>::PRECISION - 1)).cast_unsigned();
        let fraction = Float::from_raw(x.0.to_raw().wrapping_sub(moved));
        return (X::result(fraction), exponent + 1);
    }
    if !x.abs().less(f64::INFINITY) || is_zero(x.0) {
        return (X::result(x.0), 0);
    }
    let (exponent, significand) = x.exponent_and_significand();
    let fraction = (significand * 0.5).times_sign_of(x);
    (X::result(fraction.0), exponent.0.saturating_i32() + 1)
}

/// Returns [`logb`](crate::logb()) as an integer.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, NaN | `i32::MIN` |
/// | `±inf` | `i32::MAX` |
///
/// ```
/// assert_eq!(math::ilogb(f64::from_bits(1)), -1074);
/// ```
#[inline(always)]
pub fn ilogb<X: Number>(x: X) -> i32 {
    let x = carried(x);
    if let Some(exponent) = normal_exponent(x.0) {
        return exponent;
    }
    let exponent = x.logb().0;
    if is_nan(exponent) {
        i32::MIN
    } else {
        exponent.saturating_i32()
    }
}

/// Returns `x * 2^n`, correctly rounded. Only an overflow or a subnormal result is inexact.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::ldexp(0.75_f32, 4), 12.0);
/// assert_eq!(math::ldexp(f64::from_bits(1), 2097), 2.0_f64.powi(1023));
/// ```
#[inline(always)]
pub fn ldexp<X: Number>(x: X, n: i32) -> X::Output {
    // Three normal powers of two span the whole range. The most extreme comes last, so a product
    // that underflows before it is bound for zero, and no result is rounded twice. A half type's
    // carrier rounds only far below that type's least subnormal.
    let least = Carrier::<X>::MIN_EXPONENT;
    let limited = |n: i32| n.max(least).min(1 - least);
    let third = limited(n);
    let second = limited(n - third);
    let first = limited(n - third - second);
    let power = |n: i32| {
        let field = u64::from((n + 1 - least).cast_unsigned());
        Real(Carrier::<X>::from_raw(
            field << (Carrier::<X>::PRECISION - 1),
        ))
    };
    X::result((carried(x) * power(first) * power(second) * power(third)).0)
}

/// Does as [`ldexp`], since the radix is 2.
///
/// ```
/// assert_eq!(math::scalbn(3, -1), 1.5);
/// ```
#[inline(always)]
pub fn scalbn<X: Number>(x: X, n: i32) -> X::Output {
    ldexp(x, n)
}

/// Does as [`ldexp`], with a wider exponent.
///
/// ```
/// assert_eq!(math::scalbln(-1.0_f32, 1 << 40), f32::NEG_INFINITY);
/// ```
#[inline(always)]
pub fn scalbln<X: Number>(x: X, n: i64) -> X::Output {
    ldexp(x, n.max(i32::MIN.into()).min(i32::MAX.into()) as i32)
}

/// Reads the exponent from the bits, if `x` is normal, as is to be expected.
#[inline(always)]
fn normal_exponent<T: Float>(x: T) -> Option<i32> {
    let exponent = bits::exponent(x);
    let normal = (T::MIN_EXPONENT..=1 - T::MIN_EXPONENT).contains(&exponent);
    (!normal.not().rarely_any()).then_some(exponent)
}
