//! The complementary error function.
//!
//! It is the tail at `|x|`, or for a negative `x`, 2 less that, which cancels by half at most.

use core::f64::consts::SQRT_2;

use super::{Erfc, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Grid, Mask, Pair, Real, Register, Wide};
use crate::generated::gauss::ERFC;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::ordinary;
use crate::reduction::gauss::*;

/// Returns `1 - erf(x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `-inf` | `2` |
/// | `+inf` | `+0` |
///
/// ```
/// assert_eq!(math::erfc(1.0_f64), 0.15729920705028513);
/// assert_eq!(math::erfc(10.0_f32), 1e-45); // where `1 - erf(x)` has long been zero
/// ```
#[inline(always)]
pub fn erfc<X: Argument>(x: X) -> X::Output {
    Erfc::apply(x)
}

/// From here on the result vanishes in `f64`.
const VANISHING: f64 = 27.5;

impl Rungs for Erfc {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;
    const CROWDED: u32 = 64;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let tail = Tail::new::<T>(&ERFC, x, None);
        let y = (tail.bell.times_sign_of(x)).mul_add(tail.rest, asymptote(x));
        Estimate::within(tail.error + R::UNIT, y)
    }

    #[inline(always)]
    fn fast_double<R: Double>(x: Real<R>) -> Estimate<R> {
        let a = x.clamped_magnitude(VANISHING);
        let point = Grid::nearest(a);
        let tail = FastTail::new(point, a - point.value(), Pair::product(-a, a));
        let y = (tail.lifted.times_sign_of(x)).mul_add(tail.rescale, asymptote(x));
        Estimate::within(FastTail::<R>::ERROR + R::UNIT, y)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        // Below -6 the result rounds to 2, so only a positive argument is ever rescaled.
        let saturated = x.magnitude_below(VANISHING).and((-x).less(6.0)).not();
        let tail = PairTail::new(x.abs(), None, saturated);
        PairEstimate::within(tail.error, reflected(x, asymptote(x), tail.value))
            .rescaled(tail.rescale)
            .unless(saturated, asymptote(x))
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let y = normal_shortcut(Real(f64::from(x)) * SQRT_2)? * 2.0;
        Some(Estimate::within(TAIL_SHORTCUT_ERROR, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = ordinary(x, 0.0..24.0)?;
        let (tail, error) = erfc_shortcut(x.abs(), None);
        // The same as `asymptote`, with no selection.
        let asymptote = Real(1.0) - Real(1.0).times_sign_of(x);
        Some(PairEstimate::within(error, reflected(x, asymptote, tail)))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        erfc_wide(Wide::from_f64(Real(x).clamped(VANISHING).0))
    }
}

/// Returns the result from the tail at `|x|`.
#[inline(always)]
fn reflected<R: Double>(x: Real<R>, asymptote: Real<R>, tail: Pair<R>) -> Pair<R> {
    Pair::ordered_sum(asymptote, tail.high.times_sign_of(x)).plus_low(tail.low.times_sign_of(x))
}

/// Returns 2 where the sign bit is set, and otherwise 0.
#[inline(always)]
fn asymptote<R: Register>(x: Real<R>) -> Real<R> {
    x.splat(0.0).replace(x.0.bits_less(x.splat(0.0).0), 2.0)
}
