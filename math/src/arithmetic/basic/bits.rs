//! Operations on a float's sign and on the rest of its pattern, which orders as magnitudes do.

use core::num::FpCategory;

use super::{all_but_sign, infinity, select};
use crate::arithmetic::format::Float;
use crate::arithmetic::target::basic::pattern;

/// Returns the sign bit in its place, and the other bits.
#[inline(always)]
fn sign_and_magnitude<T: Float>(x: T) -> (u64, u64) {
    let bits = pattern(x);
    (bits & !all_but_sign::<T>(), bits & all_but_sign::<T>())
}

#[inline(always)]
pub fn is_sign_negative<T: Float>(x: T) -> bool {
    sign_and_magnitude(x).0 != 0
}

/// Returns the exponent of a normal number. It is one below their range for a zero or a subnormal,
/// and one above for the rest.
#[inline(always)]
pub fn exponent<T: Float>(x: T) -> i32 {
    (sign_and_magnitude(x).1 >> (T::PRECISION - 1)) as i32 + T::MIN_EXPONENT - 1
}

/// Tells whether the significand's last bit is set.
#[inline(always)]
pub fn is_odd<T: Float>(x: T) -> bool {
    pattern(x) & 1 == 1
}

#[inline(always)]
pub fn abs<T: Float>(x: T) -> T {
    T::from_raw(sign_and_magnitude(x).1)
}

#[inline(always)]
pub fn copysign<T: Float>(x: T, sign: T) -> T {
    T::from_raw(sign_and_magnitude(sign).0 | sign_and_magnitude(x).1)
}

#[inline(always)]
pub fn classify<T: Float>(x: T) -> FpCategory {
    match (sign_and_magnitude(x).1, infinity::<T>().to_raw()) {
        (0, _) => FpCategory::Zero,
        (magnitude, _) if magnitude < 1 << (T::PRECISION - 1) => FpCategory::Subnormal,
        (magnitude, infinite) if magnitude < infinite => FpCategory::Normal,
        (magnitude, infinite) if magnitude == infinite => FpCategory::Infinite,
        _ => FpCategory::Nan,
    }
}

/// Returns the neighbour of `x` on the side of `target`, or `target` if they are equal. Neither is
/// NaN.
#[inline(always)]
pub fn step<T: Float>(x: T, target: T) -> T {
    let (sign, magnitude) = sign_and_magnitude(x);
    let (target_sign, target_magnitude) = sign_and_magnitude(target);
    // A zero takes the target's side, so that it steps outward if at all.
    let sign = if magnitude == 0 { target_sign } else { sign };
    let inward = (sign != target_sign) | (target_magnitude < magnitude);
    let outer = magnitude + u64::from(magnitude < target_magnitude);
    let inner = magnitude.wrapping_sub(1);
    select(inward, T::from_raw(sign | inner), T::from_raw(sign | outer))
}
