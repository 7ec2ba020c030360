//! The logarithm on the integer rungs.

use crate::arithmetic::Wide;
use crate::generated::exp::WIDE_LN_2;
use crate::reduction::series::series;

/// Returns `ln(x)` for a positive `x`.
#[inline(always)]
pub fn log_wide<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    // x = 2^doublings * m, with m in [2/3, 4/3).
    let doublings = (x + x.scaled(-1)).exponent() - 1;
    let whole = Wide::from_integer(doublings.unsigned_abs()).negated_if(doublings < 0);
    let ln_2 = Wide::constant(WIDE_LN_2);
    near_one(x.scaled(-doublings) - Wide::from_integer(1)) + whole * ln_2
}

/// Returns `ln(1 + x)` for `x > -1`.
#[inline(always)]
pub fn log1p_wide<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    if x.exponent() < -1 {
        near_one(x)
    } else {
        log_wide(x + Wide::from_integer(1))
    }
}

/// Returns `ln(1 + x) = 2 s (1 + s^2 / 3 + s^4 / 5 + ...)` with `s = x / (2 + x)`, for
/// `|x| <= 1/3`.
#[inline(never)]
fn near_one<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    let s = x / (x + Wide::from_integer(2));
    s.scaled(1) * series(s * s, |n| (2 * n - 1, 2 * n + 1))
}
