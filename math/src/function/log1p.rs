//! The logarithm of one more than the argument.

use super::log::fast_estimate;
use super::{Function, Log1p};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{
    LONE_ERROR, Octaves, PairOctaves, log1p_wide, lone_log, lone_pair_log, special_log,
};

/// Returns `ln(1 + x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | `-1` | `-inf` |
/// | below -1 | NaN |
///
/// ```
/// assert_eq!(math::log1p(1e-10_f32), 1e-10); // log(1 + x) gives 0
/// ```
#[inline(always)]
pub fn log1p<X: Argument>(x: X) -> X::Output {
    Log1p::apply(x)
}

/// Below this, the result rounds to `x`.
const TINY: f64 = power_of_two(-60);

impl Rungs for Log1p {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        // A subnormal result is the argument itself.
        Estimate::within(Octaves::<R>::ERROR, Octaves::of_one_plus(x).log())
            .safe_if_subnormal()
            .computing_nans()
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let y = Octaves::of_one_plus(x).fast_log();
        fast_estimate(x + 1.0, y)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let lanes = unusual(x, TINY);
        let rare = lanes.rarely_any();
        // Powers of a tiny argument would underflow, which delays a CPU.
        let usual = if rare { x.replace(lanes, 0.0) } else { x };
        let y = PairOctaves::of_pair(Pair::sum(usual, x.splat(1.0))).log();
        let estimate = PairEstimate::relative(PairOctaves::<R>::ERROR, y);
        if rare {
            let (special, result) = special_log(x + 1.0);
            return estimate.unless(lanes, x.replace(special, result));
        }
        estimate
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        // For an `x` of 24 bits that is not tiny, the sum is exact wherever that matters.
        if unusual(Real(x), power_of_two(-29)).rarely_any() {
            return None;
        }
        Some(Estimate::within(LONE_ERROR, lone_log(x.widen() + 1.0)).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let sum = Pair::ordered_sum(Real(1.0), Real(x));
        // Further out, that sum is not exact.
        if sum
            .high
            .outside(f64::MIN_POSITIVE, power_of_two(52))
            .rarely_any()
        {
            return None;
        }
        let (y, error) = lone_pair_log(sum.high.0, Some(sum.low.quotient(sum.high)));
        Some(PairEstimate::bounded(error, y))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log1p_wide(Wide::from_f64(x))
    }
}

/// Returns the lanes with a special value, or a magnitude below `tiny`.
#[inline(always)]
fn unusual<R: Register>(x: Real<R>, tiny: f64) -> R::Mask {
    let inside = x.splat(-1.0).less(x);
    x.abs().outside(tiny, f64::INFINITY).or(inside.not())
}
