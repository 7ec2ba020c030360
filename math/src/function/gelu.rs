//! The GELU activation.
//!
//! With `a = |x|` it is `max(x, 0) - a Φ(-a)`, which cancels by half at most.
//!
//! Near zero it is `x / 2 + x^2 / √(2 π)`. As in [`silu`](super::silu), the first term can be a tie
//! among the subnormals, and a floor under the argument of `Φ` keeps the second in sight.

use super::{Function, Gelu};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Grid, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::generated::gauss::{NORMAL, ROOT_HALF, ROUGH_NORMAL, WIDE_ROOT_HALF};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::ordinary;
use crate::reduction::gauss::*;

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

/// Below this, the low parts of a pair would come near to underflow.
pub(super) const TINY: f64 = power_of_two(-900);

impl Rungs for Gelu {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;
    const FAST_HALVES: bool = true;
    const CROWDED: u32 = 64;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        from_tail(x, Tail::new::<T>(&NORMAL, x, tie_floor::<T, R>()))
    }

    #[inline(always)]
    fn fast_half<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        from_tail(
            x,
            Tail::rough(&ROUGH_NORMAL[usize::from(T::PRECISION == 8)], x),
        )
    }

    #[inline(always)]
    fn fast_double<R: Double>(x: Real<R>) -> Estimate<R> {
        let a = x.clamped_magnitude(VANISHING);
        let factor = a * -0.5;
        let point = Grid::nearest_product(a, ROOT_HALF[0]);
        let r = a.mul_add(ROOT_HALF[1], a.mul_add(ROOT_HALF[0], -point.value()));
        let tail = FastTail::new(point, r, Pair::product(factor, a));
        let y = (factor * tail.lifted).mul_add(tail.rescale, signed_ramp(x));
        Estimate::within(FastTail::<R>::ERROR + R::UNIT, y).computing_nans()
    }

    // A tiny argument needs no floor: at zero the tail is exact, and its slope goes to the low part.
    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        // From 9 on the result rounds to `x`, so only a negative argument is ever rescaled.
        let saturated = x.magnitude_below(VANISHING).and(x.less(9.0)).not();
        let scaled = over_root_two(x.abs());
        let tail = PairTail::new(scaled.high, Some(scaled.low), saturated);
        // The magnitude is max(x, 0) - x / 2 erfc(a / √2).
        let (ramp, factor) = (x.ramp(), x * -0.5);
        let estimate = combined((tail.value, tail.error), factor, ramp)
            .rescaled(tail.rescale)
            .unless(saturated, ramp);
        signed_like(x, estimate)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let x = Real(f64::from(x));
        Some(Estimate::within(
            TAIL_SHORTCUT_ERROR,
            x * normal_shortcut(-x)?,
        ))
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = ordinary(x, TINY..32.0)?;
        let scaled = over_root_two(x.abs());
        let tail = erfc_shortcut(scaled.high, Some(scaled.low));
        Some(combined(tail, x.abs() * -0.5, x.max(0.0)))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let root_half = Wide::from_digits(WIDE_ROOT_HALF.0, WIDE_ROOT_HALF.1);
        let argument = floored_magnitude(x, VANISHING).negated_if(x > 0.0) * root_half;
        Wide::from_f64(Real(x).max(-VANISHING).0).scaled(-1) * erfc_wide(argument)
    }
}

/// Takes the tail `Φ(-|x|)`.
#[inline(always)]
fn from_tail<R: Register>(x: Real<R>, tail: Tail<R>) -> Estimate<R> {
    let y = (-tail.a * tail.bell).mul_add(tail.rest, signed_ramp(x));
    Estimate::within(tail.error + R::UNIT, y).computing_nans()
}

#[inline(always)]
fn over_root_two<R: Double>(a: Real<R>) -> Pair<R> {
    let Pair { high, low } = Pair::product(a, ROOT_HALF[0]);
    Pair::from((high, a.mul_add(ROOT_HALF[1], low)))
}

/// Estimates `tail * factor + ramp`, from a tail and its absolute error.
#[inline(always)]
fn combined<R: Double>(
    (tail, error): (Pair<R>, Real<R>),
    factor: Real<R>,
    ramp: Real<R>,
) -> PairEstimate<R> {
    let Pair { high, low } = Pair::product_plus(tail.high, factor, ramp);
    PairEstimate::within(
        error * factor.abs(),
        Pair::from((high, tail.low.mul_add(factor, low))),
    )
}

/// Returns `max(x, 0)` with the sign of `x`, or a NaN as it is.
#[inline(always)]
pub(super) fn signed_ramp<R: Register>(x: Real<R>) -> Real<R> {
    x.replace(x.less(0.0), -0.0)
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
    // Halving gives one neighbour of a tie, and the rest the other.
    if x.any_tiny(f64::from_bits(1), TINY) {
        let half = x * 0.5;
        estimate = estimate.unless(x.magnitude_below(TINY), half.max(x - half).abs());
    }
    estimate.times_sign_of(x)
}
