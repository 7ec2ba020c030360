//! The GELU activation.
//!
//! With `a = |x|` it is `max(x, 0) - a Φ(-a)`, which cancels by half at most.
//! Near zero it has the ties of any [gated](super::gated) activation.

use super::gated::{TINY, floored_magnitude, signed_like, signed_ramp, tie_floor};
use super::{Function, Gelu};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Grid, Mask, Pair, Real, Register, Wide};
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
        let root_half = Wide::constant(WIDE_ROOT_HALF);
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
