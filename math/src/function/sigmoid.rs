//! The logistic function.
//!
//! With `e = e^-|x|`, it is `e / (1 + e)` for a negative `x`, and otherwise `1 / (1 + e)`.
//! Where the working type has the range for `e^-x` itself, the second form serves both signs.

use super::exp::near_or_whole;
use super::{Function, Sigmoid};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{
    Base, Decay, Exponential, PairDecay, PairShortcut, Shortcut, decay_wide, ordinary,
};

/// Returns `1 / (1 + e^-x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `0.5` |
/// | `-inf` | `+0` |
/// | `+inf` | `1` |
///
/// ```
/// assert_eq!(math::sigmoid(2.0_f32), 0.8807971);
/// assert_eq!(math::sigmoid(-100.0_f32), 3.8e-44); // the textbook formula overflows here
/// ```
#[inline(always)]
pub fn sigmoid<X: Argument>(x: X) -> X::Output {
    Sigmoid::apply(x)
}

impl Rungs for Sigmoid {
    const F16_TEST: Test = Test::Within(2);
    const BF16_TEST: Test = Test::Within(1);

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let lesser = Decay::new::<T>(Decay::clamp::<T>(x)).over_itself_plus(1.0);
        let y = (-lesser + 1.0).replace(x.less(0.0), lesser);
        Estimate::within(Decay::<R>::ERROR + 5.0 * R::UNIT, y)
    }

    #[inline(always)]
    fn double<T: Float, R: Double>(x: Real<R>) -> Estimate<R> {
        let y = over_one_plus(Exponential::new::<T>(-x, Base::E).value());
        // Trying every `f32` shows that no subnormal result is near enough to a tie to need a test.
        Estimate::within(Exponential::<R>::ERROR + 3.0 * R::UNIT, y).safe_if_subnormal()
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        near_or_whole(
            x,
            Base::E,
            #[inline(always)]
            || over_one_plus(Exponential::near(-x, Base::E).value()),
            #[inline(always)]
            || logistic_times(x, x.splat(1.0)),
        )
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let decay = PairDecay::new(x, x.abs());
        PairEstimate::relative(PairDecay::<R>::ERROR, logistic(x, decay))
            .rescaled(decay.rescale)
            .unless(decay.saturated, x.splat(1.0).replace(x.less(0.0), 0.0))
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let y = Shortcut::new(-ordinary(x, 0.0..87.0)?, Base::E)
            .plus_one()
            .reciprocal();
        Some(Estimate::within(Shortcut::ERROR + 2.0 * f64::UNIT, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        Some(logistic_shortcut(ordinary(x, 0.0..36.0)?, Real(1.0)))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        logistic_wide(x)
    }
}

/// Returns `1 / (1 + e)`.
#[inline(always)]
pub(super) fn over_one_plus<R: Register>(e: Real<R>) -> Real<R> {
    let y = (e + 1.0).rough_reciprocal();
    if !R::FAST {
        return y;
    }
    // The step that finishes the reciprocal also makes up for rounding the sum.
    y.mul_add((-y).mul_add(e, 1.0) - y, y)
}

/// Returns the function times `factor`, in the `fast` tier's whole range.
#[inline(always)]
pub(super) fn logistic_times<R: Register>(x: Real<R>, factor: Real<R>) -> Real<R> {
    // Beyond 60 the function is 1, which must not be rescaled.
    let power = Exponential::new::<R::Element>((-x).max(-60.0), Base::E);
    power.inversely_rescaled(factor * over_one_plus(power.value()))
}

/// Estimates `numerator / (1 + e^-x)`, where the power is below 2^53.
#[inline(always)]
pub(super) fn logistic_shortcut(x: Real<f64>, numerator: Real<f64>) -> PairEstimate<f64> {
    let PairShortcut { stepped, growth } = PairShortcut::new(-x, Base::E, 0.0);
    let sum = Pair::ordered_sum(Real(1.0), stepped);
    let reciprocal = stepped.mul_add(growth, sum.high).reciprocal();
    let high = numerator * reciprocal;
    // Both parts of this are as large as the growth, and each is rounded once.
    let remainder = (-high).mul_add(
        stepped.mul_add(growth, sum.low),
        (-high).mul_add(sum.high, numerator),
    );
    let error = PairShortcut::ERROR + 2.0 * PairShortcut::ROUNDING;
    PairEstimate::relative(error, Pair::from((high, remainder * reciprocal)))
}

/// Returns the function from the decay of `x`, whose relative error it does not magnify.
#[inline(always)]
pub(super) fn logistic<R: Double>(x: Real<R>, decay: PairDecay<R>) -> Pair<R> {
    let e = decay.value.normalised();
    let denominator = Pair::ordered_sum(x.splat(1.0), e.high).plus_low(e.low);
    Pair::exactly(x.splat(1.0))
        .replace(x.less(0.0), e)
        .divided_by(denominator)
}

#[inline(always)]
pub(super) fn logistic_wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
    let (e, one) = (decay_wide(x), Wide::from_integer(1));
    (if x < 0.0 { e } else { one }) / (one + e)
}
