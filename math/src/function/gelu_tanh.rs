//! The GELU activation's usual approximation.
//!
//! Since `(1 + tanh(w / 2)) / 2` is the logistic function of `w`, this is [`silu`](super::silu) with
//! the cubic `w = x (LINEAR + CUBIC x^2)` in the exponential. Its ties near zero are those of any
//! [gated](super::gated) activation.

use super::gated::{TINY, floored_magnitude, signed_like, signed_ramp, tie_floor};
use super::sigmoid::logistic;
use super::{Function, GeluTanh};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide, power_of_two};
use crate::generated::gelu_tanh::*;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Decay, PairDecay, Reduced, Shortcut, exp_wide, ordinary};

/// Returns `x / 2 (1 + tanh(√(2 / π) (x + 0.044715 x^3)))`, correctly rounded.
///
/// Both constants are the real numbers, and not their nearest floats.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | `-inf` | `-0` |
///
/// ```
/// assert_eq!(math::gelu_tanh(1.0_f32), 0.841192);
/// assert_eq!(math::gelu_tanh(-6.0_f32), -8.439647e-11); // `1 + tanh` cancels to zero here
/// ```
#[inline(always)]
pub fn gelu_tanh<X: Argument>(x: X) -> X::Output {
    GeluTanh::apply(x)
}

/// Below minus this, the result vanishes in `f64`.
const VANISHING: f64 = 21.625;

impl Rungs for GeluTanh {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        // Where the result vanishes, and a bound on the cubic there.
        let (limit, greatest) = match R::SINGLE && T::PRECISION == 11 {
            true => (5.5, 21.0),
            false => (10.875, 110.0),
        };
        let a = x.clamped_magnitude(limit);
        let floored = tie_floor::<T, R>().map_or(a, |floor| a.max(floor));
        let decay = Decay::new::<T>(cubic(floored));
        let y = signed_ramp(x) - (a * decay.numerator).quotient(decay.plus(1.0));
        let rounding = (3.0 * greatest + 6.0) * R::UNIT;
        let error = Decay::<R>::ERROR + rounding + tie_floor::<T, R>().unwrap_or(0.0);
        Estimate::within(error, y).computing_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        // The floor is for `f32`, whose ties this rung decides.
        const FLOOR: f64 = power_of_two(-76);
        let a = x.abs();
        let w = pair_cubic(a.max(FLOOR));
        let decay = PairDecay::new(w.high.times_sign_of(x), w);
        let share = logistic(x, decay);
        let Pair { high, low } = Pair::product(a, share.high);
        let low = a.mul_add(share.low, low);
        // The floor adds a relative error of 0.8 times its size, and the cubic far less.
        let estimate = PairEstimate::relative(PairDecay::<R>::ERROR + FLOOR, Pair { high, low })
            .rescaled(decay.rescale)
            .unless(decay.saturated, x.ramp());
        signed_like(x, estimate)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        // In this range the result is normal, and the cubic is below 88.
        let x = ordinary(x, power_of_two(-124)..10.0)?;
        let y = x.quotient(Shortcut::new(-cubic(x), Base::E).plus_one());
        Some(Estimate::within(Shortcut::ERROR + 266.0 * f64::UNIT, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = ordinary(x, TINY..20.0)?;
        let e = Reduced::near(pair_cubic(-x), Base::E).value().normalised();
        let y = Pair::exactly(x).divided_by(e.plus(1.0));
        Some(PairEstimate::relative(
            Reduced::<f64>::ERROR + power_of_two(-90),
            y,
        ))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let [linear, cubic] = [WIDE_LINEAR, WIDE_CUBIC].map(Wide::constant);
        let a = floored_magnitude(x, VANISHING);
        let (e, one) = (
            exp_wide(-a * (linear + cubic * a * a)),
            Wide::from_integer(1),
        );
        Wide::from_f64(Real(x).max(-VANISHING).0) * (if x < 0.0 { e } else { one }) / (one + e)
    }
}

/// Returns `a (LINEAR + CUBIC a^2)` within 3 units, if the square is exact.
#[inline(always)]
fn cubic<R: Register>(a: Real<R>) -> Real<R> {
    let [linear, cubic] = COEFFICIENTS.on::<R>();
    a * (a * a).mul_add(cubic, linear)
}

/// Returns the same to 2^-92, with a low part below 2^-41, if `|a|` is below 22.
#[inline(always)]
fn pair_cubic<R: Double>(a: Real<R>) -> Pair<R> {
    // The factor stays below 64, so the short constant is a multiple of its ulp, and taking it off
    // again is exact.
    let z = Pair::product(a, a);
    let factor = Pair::product_plus(z.high, CUBIC[0], a.splat(LINEAR[0]));
    let lows = z.low.mul_add(CUBIC[0], z.high.mul_add(CUBIC[1], LINEAR[1]));
    let Pair { high, low } = Pair::product(a, factor.high);
    Pair {
        high,
        low: a.mul_add(factor.low + lows, low),
    }
}
