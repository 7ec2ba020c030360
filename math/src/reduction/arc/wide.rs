//! The angle of a point, on the integer rungs.

use crate::arithmetic::Wide;
use crate::generated::angle::WIDE_TURN;
use crate::reduction::root::sqrt_wide;
use crate::reduction::series::series;

/// Each costs as much as three terms of the series, and the next one would save as many.
const BISECTIONS: i32 = 4;

/// The least exponent that the series' variable is given.
///
/// A tiny `y / x` can be a tie among the subnormals, which the series' second term breaks however
/// small it is. This keeps that term above the noise of 256 bits. It does no harm, since any other
/// quotient of two `f64` is 2^-107 of itself from a tie.
const FLOOR: i32 = -160;

/// Returns the angle of `(x, y)`, or if `left` of `(-x, y)`. Neither coordinate is negative.
#[inline(never)]
pub fn angle_wide<const LIMBS: usize>(
    y: Wide<LIMBS>,
    mut x: Wide<LIMBS>,
    left: bool,
) -> Wide<LIMBS> {
    // Moving a point to the right by its radius halves its angle.
    for _ in 0..BISECTIONS {
        x = x + sqrt_wide(x * x + y * y);
    }
    // atan(t) = t (1 - t^2 / 3 + t^4 / 5 - ...)
    let t = y / x;
    let square = t * t;
    let square = square.scaled((FLOOR - square.exponent()).max(0));
    let angle = t.scaled(BISECTIONS) * series(-square, |n| (2 * n - 1, 2 * n + 1));
    if left {
        Wide::constant(WIDE_TURN).scaled(-1) - angle
    } else {
        angle
    }
}

/// Returns `√(1 - x^2)`, for `|x| <= 1`. Nothing is lost where the difference cancels.
#[inline(always)]
pub fn other_leg_wide<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    sqrt_wide(Wide::from_integer(1) - x * x)
}
