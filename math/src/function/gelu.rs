//! The GELU activation.
//!
//! With `a = |x|` it is `max(x, 0) - a Φ(-a)`, which cancels by half at most.
//!
//! Near zero it is `x / 2 + x^2 / √(2 π)`. As in [`silu`](super::silu), the first term can be a tie
//! among the subnormals, and a floor under the argument of `Φ` keeps the second in sight.

use super::{Function, Gelu};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::generated::gauss::{NORMAL, ROOT_HALF, WIDE_ROOT_HALF};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::gauss::{PairTail, Tail, erfc_wide};

/// Returns `x Φ(x)`, correctly rounded, where `Φ` is the standard normal distribution function.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | `-inf` | `-0` |
///
/// ```
/// assert_eq!(math::gelu(1.0_f32), 0.8413448);
/// assert_eq!(math::gelu(-6.0_f32), -5.9195258e-9); // `1 + erf(x / √2)` cancels to zero here
/// ```
#[inline(always)]
pub fn gelu<X: Argument>(x: X) -> X::Output {
    Gelu::apply(x)
}

/// Below minus this, the result vanishes in `f64`.
const VANISHING: f64 = 39.0;

impl Rungs for Gelu {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let tail = Tail::new::<T>(&NORMAL, x, tie_floor::<T, R>());
        let y = (-tail.a * tail.power).mul_add(tail.rest, x.replace(x.less(0.0), -0.0));
        Estimate::within(tail.error + R::UNIT, y).computing_nans()
    }

    // A tiny argument needs no floor: at zero the tail is exact, and its slope goes to the low part.
    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        // From 9 on the result rounds to `x`, so only a negative argument is ever rescaled.
        let saturated = x.magnitude_below(VANISHING).and(x.less(9.0)).not();
        let Pair { high, low } = Pair::product(x.abs(), ROOT_HALF[0]);
        let tail = PairTail::new(high, Some(x.abs().mul_add(ROOT_HALF[1], low)), saturated);
        // The magnitude is max(x, 0) - x / 2 erfc(a / √2).
        let (ramp, factor) = (x.ramp(), x * -0.5);
        let Pair { high, low } = Pair::product_plus(tail.value.high, factor, ramp);
        let low = tail.value.low.mul_add(factor, low);
        let estimate = PairEstimate::within(tail.error * factor.abs(), Pair { high, low })
            .rescaled(tail.rescale)
            .unless(saturated, ramp);
        signed_like(x, estimate)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let root_half = Wide::from_digits(WIDE_ROOT_HALF.0, WIDE_ROOT_HALF.1);
        let argument = floored_magnitude(x, VANISHING).negated_if(x > 0.0) * root_half;
        Wide::from_f64(Real(x).max(-VANISHING).0).scaled(-1) * erfc_wide(argument)
    }
}

/// Returns the floor for a half type, whose ties these rungs decide. It is above each rung's error,
/// and too small to move any other result.
#[inline(always)]
pub(super) const fn tie_floor<T: Float, R: Register>() -> Option<f64> {
    match (T::BITS, R::SINGLE) {
        (16, true) => Some(power_of_two(-5 - T::PRECISION as i32)),
        (16, false) => Some(power_of_two(-32)),
        _ => None,
    }
}

/// Returns `|x|` for the integer rungs, between their floor and `limit`.
#[inline(always)]
pub(super) fn floored_magnitude<const LIMBS: usize>(x: f64, limit: f64) -> Wide<LIMBS> {
    Wide::from_f64(Real(x).clamped_magnitude(limit).max(power_of_two(-100)).0)
}

/// Finishes an estimate of the magnitude of an activation that starts just above `x / 2`.
#[inline(always)]
pub(super) fn signed_like<R: Double>(x: Real<R>, mut estimate: PairEstimate<R>) -> PairEstimate<R> {
    // Here a low part would underflow. Halving gives one neighbour of a tie, and the rest the other.
    const TINY: f64 = power_of_two(-900);
    if x.any_tiny(f64::from_bits(1), TINY) {
        let half = x * 0.5;
        estimate = estimate.unless(x.magnitude_below(TINY), half.max(x - half).abs());
    }
    estimate.times_sign_of(x)
}
