//! Rounding to an integer type. C leaves the result open where it does not fit; here it saturates.

use super::{Number, carried};
use crate::arithmetic::basic::{Ieee, is_nan};

#[inline(always)]
fn saturated<W: Ieee>(whole: W) -> i64 {
    if is_nan(whole) {
        0
    } else {
        whole.saturating_i64()
    }
}

/// Returns [`rint`](crate::rint()) as an `i64`, whatever the width of the platform's `long`.
///
/// | `x` | result |
/// |---|---|
/// | beyond the range of `i64` | `i64::MIN` or `i64::MAX` |
/// | NaN | `0` |
///
/// ```
/// assert_eq!([2.5_f32, -1e30, f32::NAN].map(math::lrint), [2, i64::MIN, 0]);
/// ```
#[inline(always)]
pub fn lrint<X: Number>(x: X) -> i64 {
    saturated(crate::rint(carried(x).0))
}

/// Returns [`round`](crate::round()) as an `i64`, with the special values of [`lrint`].
///
/// ```
/// assert_eq!([2.5_f32, 1e30, f32::NAN].map(math::lround), [3, i64::MAX, 0]);
/// ```
#[inline(always)]
pub fn lround<X: Number>(x: X) -> i64 {
    saturated(crate::round(carried(x).0))
}

/// Does as [`lrint`].
///
/// ```
/// assert_eq!(math::llrint(-3.5), -4);
/// ```
#[inline(always)]
pub fn llrint<X: Number>(x: X) -> i64 {
    lrint(x)
}

/// Does as [`lround`].
///
/// ```
/// assert_eq!(math::llround(-0.5), -1);
/// ```
#[inline(always)]
pub fn llround<X: Number>(x: X) -> i64 {
    lround(x)
}
