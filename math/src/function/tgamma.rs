//! The gamma function.

use super::{Function, Tgamma};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, LIFT, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Reduced, Tails};
use crate::reduction::gamma::{
    Descent, Expansion, FAR, Fraction, STEPS, Stirling, TINY, WideFactors,
};

/// Returns `Γ(x)`, correctly rounded. At a positive integer, that is `(x - 1)!`.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±inf` |
/// | `+inf` | `+inf` |
/// | a negative integer, `-inf` | NaN |
///
/// Far below zero, the result vanishes with the sign of `Γ(x)`.
///
/// ```
/// assert_eq!(math::tgamma(11), 3_628_800.0);
/// assert_eq!(math::tgamma(0.5_f64), 1.772453850905516); // √π
/// assert_eq!(math::tgamma(-38.5_f32), -1e-45); // the least subnormal
/// ```
#[inline(always)]
pub fn tgamma<X: Argument>(x: X) -> X::Output {
    Tgamma::apply(x)
}

/// Returns the magnitude from which every result of type `T` overflows or vanishes.
///
/// Below zero, `|Γ(-a)|` is about `1 / (a! |f|)`, and `|f|` is at least an ulp.
const fn limit<T: Float>() -> u32 {
    match T::MIN_EXPONENT {
        -14 => 14,
        -126 => 42,
        _ => 184,
    }
}

/// Returns the lanes at a pole or beyond the limit, and the magnitude of the result there.
#[inline(always)]
fn special<T: Float, R: Register>(x: Real<R>, descent: Descent<R>) -> (R::Mask, Real<R>) {
    let pole = descent.is_whole().and(x.less(0.5));
    let saturated = x.magnitude_below(limit::<T>().into()).not();
    let below_zero = x.splat(0.0).replace(pole, f64::NAN);
    (
        pole.or(saturated),
        x.splat(f64::INFINITY).replace(x.less(0.0), below_zero),
    )
}

impl Rungs for Tgamma {
    const F16_TEST: Test = Test::Within(3);
    const BF16_TEST: Test = Test::Within(2);
    const CROWDED: u32 = 16 + 32 + 64;

    // These types saturate so soon that the product serves to the end. Each later factor costs a
    // unit, and applying them 3 more.
    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let descent = Descent::new(x);
        let Fraction {
            mut numerator,
            mut denominator,
        } = descent.fraction();
        if T::MIN_EXPONENT == R::Element::MIN_EXPONENT {
            // A subnormal has no reciprocal on a GPU.
            numerator = numerator * power_of_two(32);
            denominator = denominator * power_of_two(32);
        }
        let mut y = numerator.quotient(denominator);
        let far = x.magnitude_below(FAR).not();
        if descent.is_whole().or(far).rarely_any() {
            let unsaturated = x.magnitude_below(limit::<T>().into());
            if far.and(unsaturated).any() {
                // Applied last, so that nothing else overflows or underflows.
                let later = descent.later_factors(unsaturated.not());
                y = y * later.replace(x.less(0.0), later.reciprocal());
            }
            let (special, result) = special::<T, R>(x, descent);
            y = y.replace(special, result.times_sign_of(descent.sign()));
        }
        let units = f64::from(limit::<T>() - STEPS + 3);
        Estimate::within(Fraction::<R>::ERROR + units * R::UNIT, y)
    }

    // Only a factorial can be a tie, and only 7! and 8! are, in `bf16`. A half type's cold step is
    // far closer than 1/2 to any that could be.
    #[inline(always)]
    fn double<T: Float, R: Double>(x: Real<R>) -> Estimate<R> {
        let estimate = Self::estimate::<T, R>(x);
        if T::BITS > 16 {
            return estimate;
        }
        estimate.unless(Descent::new(x).is_whole(), estimate.value.round_ties_even())
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let descent = Descent::new(x);
        let (moderate, one) = (x.less(FAR), Pair::exactly(x.splat(1.0)));
        let (mut value, mut relative, mut rescale) = (one, one.low, None);
        if moderate.any() {
            (value, relative) = descent.pair_fraction();
        }
        let (special, result) = special::<f64, R>(x, descent);
        let far = x.magnitude_below(FAR).or(special).not();
        if far.rarely_any() {
            let exponent = Stirling::new(x);
            let tails = Tails::new(exponent.value, Base::E, far.not());
            let power = tails.reduced(Base::E).value();
            value = value.replace(far, one.replace(moderate, value).multiplied_by(power));
            // The product and the test round the power's low part four more times.
            let added = exponent.error + (Reduced::<R>::ERROR + power_of_two(-71));
            relative = relative.replace(far, relative + added);
            rescale = tails.rescale;
        }
        if x.any_tiny(f64::from_bits(1), TINY) {
            let tiny = x.magnitude_below(TINY);
            value = value.replace(tiny, one.divided_by(Pair::exactly(x.abs() * LIFT)));
            rescale = Some(rescale.unwrap_or(one.high).replace(tiny, LIFT));
        }
        PairEstimate::within(value.high * relative, value)
            .rescaled(rescale)
            .unless(special, result)
            .times_sign_of(descent.sign())
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let y = Expansion::new(x.into())?.rough().reciprocal();
        Some(Estimate::within(Expansion::ROUGH_ERROR, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let (inverse, relative) = Expansion::new(x)?.fine();
        let y = Pair::exactly(Real(1.0)).divided_by(inverse);
        Some(PairEstimate::bounded(y.high.abs() * relative, y))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let descent = Descent::new(Real(x));
        let magnitude = if WideFactors::<LIMBS>::is_far(x) {
            // This vanishes or overflows, as the result does.
            Wide::from_integer(1).scaled(if x < 0.0 { -2000 } else { 2000 })
        } else {
            let factors = WideFactors::new(x);
            // Dividing by 1 would not be exact.
            match descent.is_whole() {
                true => factors.numerator,
                false => factors.numerator / factors.denominator,
            }
        };
        magnitude.negated_if(descent.sign().0.is_sign_negative())
    }
}
