//! The hyperbolic sine.
//!
//! With `m = e^|x| - 1`, it is `(m + m / (m + 1)) / 2`, in which nothing cancels.

use super::cosh::sum_of_halves;
use super::{Function, Sinh};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Exponential, Reduced, Shortcut, Tails, expm1_wide, ordinary};

/// Returns the hyperbolic sine of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::sinh(1.0_f64), 1.1752011936438014);
/// assert_eq!(math::sinh(89.0_f32), 2.2448064e38); // though exp(89) overflows
/// ```
#[inline(always)]
pub fn sinh<X: Argument>(x: X) -> X::Output {
    Sinh::apply(x)
}

/// Below this, a difference of rough exponentials would too often leave an `f64` undecided.
pub(super) const CANCELLING: f64 = 1.0 / 32.0;

impl Rungs for Sinh {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let power = Exponential::of_magnitude::<T>(x);
        let m = power.less_one();
        let y = power.rescaled(m.mul_add(0.5, m.quotient(m.mul_add(2.0, 2.0))));
        Estimate::within(
            Exponential::<R>::LESS_ONE_ERROR + 3.0 * R::UNIT,
            y.times_sign_of(x),
        )
        .safe_if_subnormal()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let saturated = x.magnitude_below(711.0).not();
        let tails = Tails::new(x.abs(), Base::E, saturated);
        let m = tails.reduced(Base::E).less_one_if_growing().normalised();
        let share = m.divided_by(m.plus(1.0));
        let sum = Pair::ordered_sum(m.high, share.high).plus_low(m.low + share.low);
        PairEstimate::relative(Reduced::<R>::LESS_ONE_ERROR, sum.scaled(0.5))
            .rescaled(tails.rescale)
            .unless(saturated, x.splat(f64::INFINITY))
            .times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let power = Shortcut::new(ordinary(x, 0.0..88.0)?, Base::E);
        // With the power itself as the divisor, nothing cancels for a negative `x` either.
        let half = power.less_one() * 0.5;
        let y = half + half.quotient(power.value());
        Some(Estimate::within(Shortcut::LESS_ONE_ERROR + Shortcut::ERROR, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = ordinary(x, CANCELLING..512.0)?;
        Some(sum_of_halves(x, -1.0).times_sign_of(x))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let m = expm1_wide(x.abs());
        (m + m / (m + Wide::from_integer(1)))
            .scaled(-1)
            .negated_if(x.is_sign_negative())
    }
}
