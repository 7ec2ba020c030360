//! The SiLU activation.
//!
//! It is `x` times the logistic function, with the ties of any [gated](super::gated) activation.

use super::exp::near_or_whole;
use super::expm1::TINY;
use super::gated::{signed_like, signed_ramp};
use super::sigmoid::{logistic, logistic_shortcut, logistic_times, logistic_wide, over_one_plus};
use super::{Function, Silu};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Decay, Exponential, PairDecay, Shortcut, ordinary};

/// Returns `x / (1 + e^-x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | `-inf` | `-0` |
///
/// ```
/// assert_eq!(math::silu(1.0_f32), 0.7310586);
/// assert_eq!(math::silu(1e-45_f32), 1e-45); // just over half the least subnormal
/// ```
#[inline(always)]
pub fn silu<X: Argument>(x: X) -> X::Output {
    Silu::apply(x)
}

impl Rungs for Silu {
    const BF16_TEST: Test = Test::Within(1);
    const FAST_HALVES: bool = true;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        // silu(x) = max(x, 0) - a e^-a / (1 + e^-a) with a = |x|, which cancels by half at most.
        let a = Decay::clamp::<T>(x);
        let decides_ties = T::BITS == 16 && !R::SINGLE;
        let decay = Decay::new::<T>(if decides_ties {
            a.max(power_of_two(-44))
        } else {
            a
        });
        let y = signed_ramp(x) - (a * decay.numerator).quotient(decay.plus(1.0));
        Estimate::within(Decay::<R>::ERROR + 6.0 * R::UNIT, y)
    }

    #[inline(always)]
    fn double<T: Float, R: Double>(x: Real<R>) -> Estimate<R> {
        if T::BITS == 16 {
            // This is the cold step, which has ties to decide.
            return Self::estimate::<T, R>(x);
        }
        let sum = Exponential::new::<T>(-x, Base::E).value() + 1.0;
        // The floor gives -0 at -inf.
        let y = x.max(-Exponential::<R>::limit::<T>(Base::E)).quotient(sum);
        Estimate::within(Exponential::<R>::ERROR + 4.0 * R::UNIT, y)
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        near_or_whole(
            x,
            Base::E,
            #[inline(always)]
            || x * over_one_plus(Exponential::near(-x, Base::E).value()),
            #[inline(always)]
            || logistic_times(x, x.max(-Exponential::<R>::limit::<R::Element>(Base::E))),
        )
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let a = x.abs();
        let decay = PairDecay::new(x, a.max(power_of_two(-76)));
        let share = logistic(x, decay);
        let product = Pair::product(a, share.high);
        let product = Pair {
            low: a.mul_add(share.low, product.low),
            ..product
        };
        let estimate = PairEstimate::relative(PairDecay::<R>::ERROR + power_of_two(-76), product)
            .rescaled(decay.rescale)
            .unless(decay.saturated, x.max(0.0));
        signed_like(x, estimate)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let x = ordinary(x, TINY..87.0)?;
        let y = x.quotient(Shortcut::new(-x, Base::E).plus_one());
        Some(Estimate::within(Shortcut::ERROR + 2.0 * f64::UNIT, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = ordinary(x, TINY..36.0)?;
        Some(logistic_shortcut(x, x))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let floored = Real(x).abs().max(power_of_two(-100)).times_sign_of(Real(x));
        Wide::from_f64(Real(x).max(-760.0).0) * logistic_wide(floored.0)
    }
}
