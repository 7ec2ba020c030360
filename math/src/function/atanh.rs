//! The inverse hyperbolic tangent.
//!
//! It is half the logarithm of `(1 + x) / (1 - x)`.

use super::asinh::{SMALL, TINY, bounded, pair_estimate, rough_log};
use super::{Atanh, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{Octaves, PairOctaves, log1p_wide, lone_pair_log};

/// Returns the inverse hyperbolic tangent of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±1` | `±inf` |
/// | beyond ±1 | NaN |
///
/// ```
/// assert_eq!(math::atanh(0.5_f64), 0.5493061443340549);
/// ```
#[inline(always)]
pub fn atanh<X: Argument>(x: X) -> X::Output {
    Atanh::apply(x)
}

impl Rungs for Atanh {
    const F16_TEST: Test = Test::Never;
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let mut octaves = Octaves::of_normal((x + 1.0).quotient(-x + 1.0));
        let beyond = x.magnitude_below(1.0).not();
        if beyond.rarely_any() {
            octaves = octaves.unless(beyond, at_the_ends(x));
        }
        // In the octave of 1, the series' variable is `x` itself.
        let s = octaves.ratio().replace(octaves.is_first(), x);
        bounded(octaves.log_from(s) * 0.5).computing_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let unusual = x.abs().outside(TINY, 1.0);
        let rare = unusual.rarely_any();
        // Powers of a tiny argument would underflow, which delays a CPU.
        let (usual, one) = (if rare { x.replace(unusual, 0.0) } else { x }, x.splat(1.0));
        let ratio = Pair::ordered_sum(one, usual).divided_by(Pair::ordered_sum(one, -usual));
        let estimate = pair_estimate(PairOctaves::of_pair(ratio).log().scaled(0.5));
        if rare {
            return estimate.unless(unusual, at_the_ends(x).replace(x.magnitude_below(TINY), x));
        }
        estimate
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        if Real(x).abs().outside(SMALL, 1.0).rarely_any() {
            return None;
        }
        let x = Real(x.widen());
        let mut estimate = rough_log((x + 1.0).quotient(-x + 1.0));
        estimate.value = estimate.value * 0.5;
        Some(estimate)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let (x, one) = (Real(x), Real(1.0));
        if x.abs().outside(TINY, 1.0).rarely_any() {
            return None;
        }
        let (above, below) = (Pair::ordered_sum(one, x), Pair::ordered_sum(one, -x));
        let y = above.high.quotient(below.high);
        let remainder = (-y).mul_add(below.high, above.high) + (-y).mul_add(below.low, above.low);
        let (log, error) = lone_pair_log(y.0, Some(remainder.quotient(above.high)));
        Some(PairEstimate::bounded(error, log.scaled(0.5)))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let a = Wide::from_f64(x.abs());
        log1p_wide(a.scaled(1) / (Wide::from_integer(1) - a))
            .scaled(-1)
            .negated_if(x.is_sign_negative())
    }
}

/// Returns the result for an `x` that is not within `(-1, 1)`.
#[inline(always)]
fn at_the_ends<R: Register>(x: Real<R>) -> Real<R> {
    (x * f64::INFINITY).replace(x.splat(1.0).less(x.abs()), f64::NAN)
}
