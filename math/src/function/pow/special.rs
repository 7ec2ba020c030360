//! What Annex F of the C standard adds to the power of a positive number.

use crate::arithmetic::{Float, Mask, Real, Register, power_of_two};

#[inline(always)]
pub fn any_not_finite<R: Register>(y: Real<R>) -> bool {
    y.abs().less(f64::INFINITY).not().any()
}

/// Returns what `|x|^y` is if it vanishes or overflows: 0 or infinity.
#[inline(always)]
pub fn limit<R: Register>(x: Real<R>, y: Real<R>) -> Real<R> {
    // `|x| - 1` has the sign of the logarithm.
    ((x.abs() - 1.0) * y * f64::INFINITY).ramp()
}

/// Returns the lanes in which `x` is zero or an argument is not finite.
#[inline(always)]
pub fn at_limit<R: Register>(x: Real<R>, y: Real<R>) -> R::Mask {
    let finite = x.abs().less(f64::INFINITY).and(y.abs().less(f64::INFINITY));
    finite.and(x.splat(0.0).less(x.abs())).not()
}

/// Returns `|x|^y` in the lanes that are [`at_limit`].
#[inline(always)]
pub fn limit_or_one<R: Register>(x: Real<R>, y: Real<R>) -> Real<R> {
    let least = power_of_two(R::Element::MIN_EXPONENT + 1) * R::UNIT;
    // A NaN gives 1 where every number would, which for -1 is not so.
    let (unit, zero) = ((x.abs() - 1.0).magnitude_below(R::UNIT), x.splat(0.0));
    let one = unit.and(zero.less(x).or(zero.less(y.abs())));
    limit(x, y).replace(one.or(y.abs().less(least)), 1.0)
}

/// Tells whether any lane has its sign bit set.
#[inline(always)]
pub fn any_signed<R: Register>(x: Real<R>) -> bool {
    x.0.bits_less(x.splat(0.0).0).any()
}

/// Returns `x^y / |x|^y`, which is ±1, and the lanes in which that is not real.
#[inline(always)]
pub fn sign<R: Register>(x: Real<R>, y: Real<R>) -> (Real<R>, R::Mask) {
    // The distance to an even number. It is NaN for an infinity, which so counts as even.
    let distance = (y * 0.5).round_ties_even().mul_add(-2.0, y).abs();
    let odd = x.splat(1.0 - R::UNIT).less(distance);
    let fractional = x.splat(0.0).less(distance).and(odd.not());
    let negative = x.less(0.0).and(x.splat(f64::NEG_INFINITY).less(x));
    let one = x.splat(1.0);
    (
        one.replace(odd, one.times_sign_of(x)),
        negative.and(fractional),
    )
}
