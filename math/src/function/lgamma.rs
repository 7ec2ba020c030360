//! The logarithm of the gamma function's magnitude.
//!
//! This passes through zero at 1, at 2, and twice between any two poles below -2. A relative error
//! in `Γ` is an absolute one here, so the estimates have absolute bounds, and the integer rungs
//! carry as many more bits as can cancel.

use super::{Function, Lgamma};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::gamma::{
    Descent, Expansion, FAR, Fraction, Stirling, TINY, WideFactors, stirling, stirling_error,
};
use crate::reduction::log::{
    LONE_ERROR, Octaves, PairOctaves, log_wide, log1p_wide, lone_log, lone_pair_log,
};

/// Returns `ln |Γ(x)|`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `1`, `2` | `+0` |
/// | `±0`, a negative integer | `+inf` |
/// | `±inf` | `+inf` |
///
/// Unlike C's, it sets no `signgam`. [`tgamma`](crate::tgamma()) has that sign even where it
/// overflows or vanishes.
///
/// ```
/// assert_eq!(math::lgamma(3.0_f64), core::f64::consts::LN_2);
/// assert_eq!(math::lgamma(-2.4570247382208006_f64), 5.619192358950097e-17); // beside a zero
/// ```
#[inline(always)]
pub fn lgamma<X: Argument>(x: X) -> X::Output {
    Lgamma::apply(x)
}

/// Returns the lanes at a pole, an infinity, 1 or 2, and the result there.
#[inline(always)]
fn special<R: Register>(x: Real<R>, descent: Descent<R>) -> (R::Mask, Real<R>) {
    let ordinary = x.splat(2.5).less(x).and(x.less(f64::INFINITY));
    let zero = (x - 1.5).magnitude_below(1.0);
    (
        descent.is_whole().and(ordinary.not()),
        x.splat(f64::INFINITY).replace(zero, 0.0),
    )
}

impl Rungs for Lgamma {
    const F16_TEST: Test = Test::Within(3);
    const BF16_TEST: Test = Test::Within(3);
    const CROWDED: u32 = 16 + 32 + 64;

    // The scale has a term for each source of error: the logarithm, the fraction and the exponent.
    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let descent = Descent::new(x);
        let error = Octaves::<R>::ERROR + R::UNIT;
        let (moderate, zero) = (x.less(FAR), x.splat(0.0));
        let (mut y, mut scale) = (zero, zero);
        if moderate.any() {
            // This way up, a tiny argument overflows nothing.
            let fraction = descent.reflected_fraction();
            let inverse = fraction.denominator.abs().quotient(fraction.numerator);
            y = -Octaves::of::<T>(inverse).log();
            scale = y.abs() + Fraction::<R>::REFLECTED_ERROR / error;
        }
        if x.any_finite_beyond(FAR) {
            let exponent = stirling(x.abs()).replace(x.magnitude_below(FAR), 0.0);
            let weight = (stirling_error::<R>() + R::UNIT) / error;
            y = zero.replace(moderate, y) + exponent.times_sign_of(x);
            scale = exponent.mul_add(weight, zero.replace(moderate, scale));
        }
        if descent.is_whole().rarely_any() {
            let (special, result) = special(x, descent);
            (y, scale) = (y.replace(special, result), scale.replace(special, 0.0));
        }
        Estimate::within(error, y).cancelling(scale)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let descent = Descent::new(x);
        let (moderate, zero) = (x.less(FAR), Pair::exactly(x.splat(0.0)));
        let (mut value, mut error, mut rescale) = (zero, zero.high, None);
        if moderate.any() {
            let (fraction, relative) = descent.pair_fraction();
            value = PairOctaves::of_pair(fraction).log();
            if x.any_tiny(f64::from_bits(1), TINY) {
                let log = PairOctaves::of(x.abs()).log();
                value = value.replace(x.magnitude_below(TINY), log.negated());
            }
            let inherited = relative + power_of_two(-96);
            error = value.high.abs().mul_add(PairOctaves::<R>::ERROR, inherited);
        }
        if x.any_finite_beyond(FAR) {
            let (exponent, far) = (Stirling::new(x), x.magnitude_below(FAR).not());
            let sum = zero.replace(moderate, value).plus(exponent.value.high);
            value = value.replace(far, sum.plus_low(exponent.value.low));
            error = error.replace(far, zero.high.replace(moderate, error) + exponent.error);
            rescale = exponent.rescale;
        }
        let (special, result) = special(x, descent);
        PairEstimate::within(error, value)
            .rescaled(rescale)
            .unless(special, result)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let y = -lone_log(Expansion::new(x.into())?.rough().abs().0);
        let scale = y.abs() + Expansion::ROUGH_ERROR / LONE_ERROR;
        Some(Estimate::within(LONE_ERROR, y).cancelling(scale))
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let (Pair { high, low }, relative) = Expansion::new(x)?.fine();
        let (log, error) = lone_pair_log(high.abs().0, Some(low.quotient(high)));
        Some(PairEstimate::bounded(error + relative, log.negated()))
    }

    // No `f64` but 1 and 2 has a result below 2^-54, so two more limbs make up for what cancels.
    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let log = if const { LIMBS <= 4 } {
            log_of_fraction::<LIMBS, 6>(x)
        } else {
            log_of_fraction::<LIMBS, 10>(x)
        };
        if WideFactors::<LIMBS>::is_far(x) {
            log + WideFactors::stirling(x).negated_if(x < 0.0)
        } else {
            log
        }
    }
}

/// Returns the logarithm of the fraction in [`WideFactors`], which it forms with `LONGER` limbs.
#[inline(never)]
fn log_of_fraction<const LIMBS: usize, const LONGER: usize>(x: f64) -> Wide<LIMBS> {
    let WideFactors {
        numerator,
        denominator,
    } = WideFactors::<LONGER>::new(x);
    let inverse = Wide::from_integer(1) / denominator.resized();
    let excess = (numerator - denominator).resized() * inverse;
    if excess.exponent() < 0 {
        log1p_wide(excess)
    } else {
        log_wide(numerator.resized() * inverse)
    }
}
