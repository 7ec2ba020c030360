//! The exponential less one.

use super::exp::near_or_whole;
use super::{Expm1, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Exponential, Reduced, Shortcut, Tails, expm1_wide, ordinary};

/// Returns `e^x - 1`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | `-inf` | `-1` |
///
/// ```
/// assert_eq!(math::expm1(1e-10_f32), 1e-10); // exp(x) - 1 gives 0
/// ```
#[inline(always)]
pub fn expm1<X: Argument>(x: X) -> X::Output {
    Expm1::apply(x)
}

/// Below this, the result rounds to the argument in every type.
pub(super) const TINY: f64 = power_of_two(-60);

impl Rungs for Expm1 {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;
    const FAST_HALVES: bool = true;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        // Below -60 the result is -1, which must not be rescaled.
        let power = Exponential::new::<T>(x.max(-60.0), Base::E);
        Estimate::within(
            Exponential::<R>::LESS_ONE_ERROR,
            power.rescaled(power.less_one()),
        )
        .safe_if_subnormal()
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        near_or_whole(
            x,
            Base::E,
            #[inline(always)]
            || Exponential::near(x, Base::E).less_one(),
            #[inline(always)]
            || Self::estimate::<R::Element, R>(x).value,
        )
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let saturated = x.less(710.0).and(x.splat(-64.0).less(x)).not();
        let tails = Tails::new(x, Base::E, saturated);
        PairEstimate::relative(
            Reduced::<R>::LESS_ONE_ERROR,
            tails.reduced(Base::E).less_one(),
        )
        .rescaled(tails.rescale)
        .unless(saturated, (x * f64::MAX).max(-1.0))
        .unless(x.magnitude_below(TINY), x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let m = Shortcut::new(ordinary(x, 0.0..88.0)?, Base::E).less_one();
        Some(Estimate::within(Shortcut::LESS_ONE_ERROR, m).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let m = Reduced::near(ordinary(x, TINY..36.0)?, Base::E).less_one_if_moderate();
        Some(PairEstimate::relative(Reduced::<f64>::LESS_ONE_ERROR, m))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        expm1_wide(x)
    }
}
