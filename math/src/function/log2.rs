//! The logarithm to base 2.

use super::log::{
    fast_estimate, logarithm, logarithm_pair, logarithm_pair_shortcut, logarithm_shortcut,
};
use super::{Function, Log2};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide};
use crate::generated::exp::{LOG2_E, WIDE_LN_2};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{Octaves, log_wide};

/// Returns the base-2 logarithm of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `1` | `+0` |
/// | `±0` | `-inf` |
/// | `+inf` | `+inf` |
/// | below 0 | NaN |
///
/// ```
/// assert_eq!(math::log2(0.125_f32), -3.0);
/// ```
#[inline(always)]
pub fn log2<X: Argument>(x: X) -> X::Output {
    Log2::apply(x)
}

impl Rungs for Log2 {
    const F16_TEST: Test = Test::Never;
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        logarithm::<T, R>(x, Some(LOG2_E.double))
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let y = Octaves::of_any::<R::Element>(x).fast_log2();
        fast_estimate(x, y)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        logarithm_pair(x, Some(LOG2_E.double))
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        logarithm_shortcut(x, Some(LOG2_E.double))
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        logarithm_pair_shortcut(x, Some(LOG2_E.double))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log_wide(Wide::from_f64(x)) / Wide::constant(WIDE_LN_2)
    }
}
