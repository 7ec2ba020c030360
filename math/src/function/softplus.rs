//! The softplus activation.
//!
//! Every rung uses `softplus(x) = max(x, 0) + ln(1 + e^-|x|)`. Neither term is negative, so nothing
//! cancels, and nothing overflows.

use super::exp::near_or_whole;
use super::{Function, Softplus};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::generated::softplus::{ATANH_TAIL, LOG1P_TAIL};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{
    Base, Decay, Exponential, PairDecay, Reduced, Shortcut, decay_wide, ordinary,
};
use crate::reduction::log::{log1p_by_table, log1p_wide, twice_atanh_error, twice_atanh_plus};

/// Returns `ln(1 + e^x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `-inf` | `+0` |
/// | `+inf` | `+inf` |
///
/// ```
/// assert_eq!(math::softplus(100.0_f32), 100.0); // the textbook formula overflows here
/// assert_eq!(math::softplus(-75.0_f32), 2.678637e-33); // and gives 0 here
/// ```
#[inline(always)]
pub fn softplus<X: Argument>(x: X) -> X::Output {
    Softplus::apply(x)
}

impl Rungs for Softplus {
    const F16_TEST: Test = Test::Within(2);
    const BF16_TEST: Test = Test::Within(1);

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let decay = Decay::new::<T>(Decay::clamp::<T>(x));
        let value = twice_atanh_plus(decay.over_itself_plus(2.0), x.ramp());
        // The quotient adds 4 units. In `f32` the whole is measured, with 2 for the reciprocal.
        let budget = Decay::<R>::ERROR + 4.0 * R::UNIT + twice_atanh_error::<R>();
        Estimate::within(if R::SINGLE { 6.5 * R::UNIT } else { budget }, value).computing_nans()
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        // A quotient of two rounded sums would cost too many ulps, so this forms the power itself.
        near_or_whole(
            x,
            Base::E,
            #[inline(always)]
            || x.ramp() + log1p_of_unit(Exponential::near(-x.abs(), Base::E).value()),
            #[inline(always)]
            || {
                let decay = Exponential::new::<R::Element>(-x.abs(), Base::E);
                x.ramp() + decay.rescaled(log1p_of_unit(decay.value()))
            },
        )
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let (decay, ramp) = (PairDecay::new(x, x.abs()), x.max(0.0));
        of_decay(decay.value, ramp)
            .rescaled(decay.rescale)
            .unless(decay.saturated, ramp)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let x = ordinary(x, 0.0..87.0)?;
        let e = Shortcut::new(-x.abs(), Base::E).value();
        let value = twice_atanh_plus(e.quotient(e + 2.0), x.max(0.0));
        let error = Shortcut::ERROR + 4.0 * f64::UNIT + twice_atanh_error::<f64>();
        Some(Estimate::within(error, value).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = ordinary(x, 0.0..64.0)?;
        Some(of_decay(
            Reduced::near(-x.abs(), Base::E).value(),
            x.max(0.0),
        ))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log1p_wide(decay_wide(x)) + Wide::from_f64(Real(x).max(0.0).0)
    }
}

/// Estimates from `e^-|x|` and `max(x, 0)`.
#[inline(always)]
fn of_decay<R: Double>(decay: Pair<R>, ramp: Real<R>) -> PairEstimate<R> {
    let (value, error) = log1p_by_table(decay, Pair::exactly(ramp));
    PairEstimate::within(decay.high.mul_add(PairDecay::<R>::ERROR, error), value)
}

/// Returns `ln(1 + e)` for `e` in `[0, 1]`, in the `fast` tier. The leading term is added last.
#[inline(always)]
fn log1p_of_unit<R: Register>(e: Real<R>) -> Real<R> {
    if R::SINGLE {
        // At this precision a polynomial is shorter than a division.
        return (e * LOG1P_TAIL.at(e)).mul_add(e, e);
    }
    // With `s = e / (2 + e)`, this is `2 s + 2 s^3 / 3 + ...`, and `2 s` is `e - e s`.
    let s = e.quotient(e + 2.0);
    let square = s * s;
    s.mul_add(square.mul_add(ATANH_TAIL.at(square), -e), e)
}
