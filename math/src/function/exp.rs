//! The exponential, whose kernels the other bases share.

use super::{Exp, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{
    Base, Exponential, PairShortcut, Reduced, Shortcut, Tails, ordinary, power_wide,
};

/// Returns `e^x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `-inf` | `+0` |
/// | `+inf` | `+inf` |
///
/// ```
/// assert_eq!(math::exp(1.0_f64), core::f64::consts::E);
/// assert_eq!(math::exp(-103.0_f32), 1e-45); // the least subnormal
/// ```
#[inline(always)]
pub fn exp<X: Argument>(x: X) -> X::Output {
    Exp::apply(x)
}

impl Rungs for Exp {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;
    const FAST_HALVES: bool = true;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        power::<T, R>(Base::E, x)
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        fast_power(Base::E, x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        power_pair(Base::E, x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        power_shortcut(Base::E, x)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        power_pair_shortcut(Base::E, x)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        power_wide(Base::E, x)
    }
}

/// Estimates `base^x`.
#[inline(always)]
pub(super) fn power<T: Float, R: Register>(base: Base, x: Real<R>) -> Estimate<R> {
    let power = Exponential::new::<T>(x, base);
    // Trying every `f32` shows that no subnormal result is near enough to a tie to need a test.
    Estimate::within(Exponential::<R>::ERROR, power.rescaled(power.value())).safe_if_subnormal()
}

/// Does the same in the `fast` tier.
#[inline(always)]
pub(super) fn fast_power<R: Register>(base: Base, x: Real<R>) -> Estimate<R> {
    let near = core::convert::identity(
        #[inline(always)]
        || Exponential::near(x, base).value(),
    );
    if !R::SINGLE {
        return near_or_whole(
            x,
            base,
            near,
            #[inline(always)]
            || power::<f64, R>(base, x).value,
        );
    }
    let y = near();
    near_or_whole(
        x,
        base,
        || y,
        #[inline(always)]
        || Exponential::stretched(y, x, base),
    )
}

/// Gives a `fast` result by the `near` form if `base^x` is near in every lane, and otherwise by the
/// form for the `whole` range. The two must agree wherever the first serves.
#[inline(always)]
pub(super) fn near_or_whole<R: Register>(
    x: Real<R>,
    base: Base,
    near: impl FnOnce() -> Real<R>,
    whole: impl FnOnce() -> Real<R>,
) -> Estimate<R> {
    let y = match Exponential::is_near(x, base) {
        true => near(),
        false => whole().with_canonical_nans::<R::Element>(x),
    };
    Estimate::within(4.0 * R::UNIT, y)
        .computing_nans()
        .with_settled_nans()
}

/// Estimates `base^x` in a pair.
#[inline(always)]
pub(super) fn power_pair<R: Double>(base: Base, x: Real<R>) -> PairEstimate<R> {
    let saturated = x.magnitude_below(base.spanning(1076)).not();
    let tails = Tails::of_bare_power(x, base, saturated);
    let power = tails.reduced(base).value();
    PairEstimate::bounded(power.high * Reduced::<R>::ERROR, power)
        .rescaled(tails.rescale)
        .unless(saturated, x.max(0.0) * f64::MAX)
}

/// Estimates `base^x` for a lone `f32`, if that is normal.
#[inline(always)]
pub(super) fn power_shortcut(base: Base, x: f32) -> Option<Estimate<f64>> {
    let power = Shortcut::new(ordinary(x, 0.0..base.spanning(126) - 1.0)?, base);
    Some(Estimate::within(Shortcut::ERROR, power.value()).safe_if_subnormal())
}

/// Does the same for an `f64`. The low part is rounded here, and again in the test.
#[inline(always)]
pub(super) fn power_pair_shortcut(base: Base, x: f64) -> Option<PairEstimate<f64>> {
    let PairShortcut { stepped, growth } =
        PairShortcut::new(ordinary(x, 0.0..base.spanning(896))?, base, 0.0);
    let error = stepped * (PairShortcut::ERROR + 2.0 * PairShortcut::ROUNDING);
    Some(PairEstimate::bounded(
        error,
        Pair::from((stepped, stepped * growth)),
    ))
}
