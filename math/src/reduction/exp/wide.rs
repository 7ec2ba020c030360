//! The exponential on the integer rungs.

use super::Base;
use crate::arithmetic::{Grid, Real, Wide};
use crate::generated::exp::{LOG2_E, WIDE_LN_2};
use crate::reduction::series::series;

/// Binades beyond which no result of any type changes.
const BINADES: i32 = 1100;

/// Returns `e^x` for `|x| <= 2048`.
#[inline(always)]
pub fn exp_wide<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    let k = Grid::<f64, 0>::nearest_product(Real(x.round()), LOG2_E.double[0])
        .value()
        .0;
    let r = x - Wide::from_f64(k) * Wide::constant(WIDE_LN_2);
    series(r, |n| (1, n)).scaled(k as i32)
}

/// Returns `base^x` for any finite `x`, or a value that rounds as it does.
#[inline(always)]
pub fn power_wide<const LIMBS: usize>(base: Base, x: f64) -> Wide<LIMBS> {
    let x = Wide::from_f64(Real(x).clamped(base.spanning(BINADES)).0);
    exp_wide(match base.wide_natural {
        Some((digits, exponent)) => x * Wide::from_digits(digits, exponent),
        None => x,
    })
}

/// Returns `e^-|x|`, on the terms of [`power_wide`].
#[inline(always)]
pub fn decay_wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
    power_wide(Base::E, -x.abs())
}

/// Returns `e^x - 1`, on the terms of [`power_wide`].
#[inline(always)]
pub fn expm1_wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
    if x.abs() >= 0.5 {
        return power_wide(Base::E, x) - Wide::from_integer(1);
    }
    let x = Wide::from_f64(x);
    x * series(x, |n| (1, n + 1))
}
