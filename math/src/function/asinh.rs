//! The inverse hyperbolic sine.
//!
//! It is `ln(sinh + cosh)`, where `sinh = |x|` and `cosh = √(x^2 + 1)`. Near zero that sum holds
//! few of the result's bits, so each rung has a way round it there.

use super::{Asinh, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{
    LONE_ERROR, Octaves, PairOctaves, log1p_wide, lone_log, lone_pair_log,
};
use crate::reduction::root::sqrt_wide;

/// Returns the inverse hyperbolic sine of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::asinh(1.0_f64), 0.881373587019543);
/// assert_eq!(math::asinh(f32::MAX), 89.415985);
/// ```
#[inline(always)]
pub fn asinh<X: Argument>(x: X) -> X::Output {
    Asinh::apply(x)
}

impl Rungs for Asinh {
    const F16_TEST: Test = Test::Within(2);
    const BF16_TEST: Test = Test::Never;
    const CROWDED: u32 = 32;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let a = x.abs();
        log_of_sum(a, 0.0, a, a.mul_add(a, 1.0).near_sqrt()).times_sign_of(x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let a = x.abs();
        let cosh = Pair::product(a, a).plus(1.0).sqrt();
        log_of_sum_pair(a, TINY, a, cosh.plus(a)).times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        if Real(x).abs().outside(SMALL, f64::INFINITY).rarely_any() {
            return None;
        }
        let (x, a) = (Real(x.widen()), Real(x.widen()).abs());
        Some(rough_log(a + a.mul_add(a, 1.0).sqrt()).times_sign_of(x))
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let (x, a) = (Real(x), Real(x).abs());
        if a.outside(TINY, LARGE).rarely_any() {
            return None;
        }
        // The exact sum solves `y (2 a - y) + 1 = 0`, so Newton's step corrects the rounded one.
        let y = a + a.mul_add(a, 1.0).sqrt();
        let gap = Pair::ordered_sum(-y, a + a);
        let residual = y.mul_add(gap.low, y.mul_add(gap.high, 1.0));
        let (log, error) = lone_pair_log(y.0, Some(residual.quotient(y.mul_add(y, 1.0))));
        Some(PairEstimate::bounded(error, log).times_sign_of(x))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let (a, one) = (Wide::from_f64(x.abs()), Wide::from_integer(1));
        log1p_wide(a + a * a / (sqrt_wide(a * a + one) + one)).negated_if(x.is_sign_negative())
    }
}

/// Below this, `asinh(x)` and `atanh(x)` round to `x`.
pub(super) const TINY: f64 = power_of_two(-27);
/// From here on, the logarithm of a rounded `f64` is close enough for a narrower type.
pub(super) const SMALL: f64 = power_of_two(-12);
/// From here on, `a + √(a^2 ± 1)` is `2 a` to 2^-102. Its square may overflow.
pub(super) const LARGE: f64 = power_of_two(50);

/// Takes the logarithm of a number that is good to 4 units. Outside the octave of 1 the logarithm
/// is at least 1/3, so that adds 12 units.
#[inline(always)]
pub(super) fn bounded<R: Register>(y: Real<R>) -> Estimate<R> {
    // A subnormal result is the argument itself.
    Estimate::within(Octaves::<R>::ERROR + 12.0 * R::UNIT, y).safe_if_subnormal()
}

/// Estimates a logarithm that is at least [`SMALL`], through the table.
#[inline(always)]
pub(super) fn rough_log(x: Real<f64>) -> Estimate<f64> {
    let error = LONE_ERROR + 4.0 * f64::UNIT / SMALL;
    Estimate::within(error, lone_log(x.0)).safe_if_subnormal()
}

/// Takes a logarithm that is at least [`TINY`], of a pair that is good to 2^-100.
#[inline(always)]
pub(super) fn pair_estimate<R: Double>(y: Pair<R>) -> PairEstimate<R> {
    PairEstimate::relative(PairOctaves::<R>::ERROR + power_of_two(-100) / TINY, y)
}

/// Estimates `ln(sinh + cosh)`, one of which is `a`. An `a` below `least` gives NaN.
#[inline(always)]
pub(super) fn log_of_sum<R: Register>(
    a: Real<R>,
    least: f64,
    sinh: Real<R>,
    cosh: Real<R>,
) -> Estimate<R> {
    let far = a.outside(least, LARGE);
    let octaves = if far.rarely_any() {
        Octaves::of_normal((sinh + cosh).replace(far, a))
            .doubled_in(far)
            .unless(
                a.outside(least, f64::INFINITY),
                a.replace(a.less(least), f64::NAN),
            )
    } else {
        Octaves::of_normal(sinh + cosh)
    };
    bounded(octaves.log_from(octaves.ratio_of_sum(sinh, cosh)))
}

/// Does the same in pairs, given the sum. An `a` below `least` gives `below`.
#[inline(always)]
pub(super) fn log_of_sum_pair<R: Double>(
    a: Real<R>,
    least: f64,
    below: Real<R>,
    sum: Pair<R>,
) -> PairEstimate<R> {
    let far = a.outside(least, LARGE);
    let rare = far.rarely_any();
    let octaves = if rare {
        PairOctaves::of_pair(sum.replace(far, Pair::exactly(a))).doubled_in(far)
    } else {
        PairOctaves::of_pair(sum)
    };
    let estimate = pair_estimate(octaves.log());
    if rare {
        return estimate.unless(
            a.outside(least, f64::INFINITY),
            a.replace(a.less(least), below),
        );
    }
    estimate
}
