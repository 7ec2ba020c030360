//! The logarithm to base 10.

use super::log::{logarithm, logarithm_pair, logarithm_pair_shortcut, logarithm_shortcut};
use super::{Function, Log10};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide};
use crate::generated::exp::WIDE_LN_10;
use crate::generated::log::LOG10_E;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::log_wide;

/// Returns the base-10 logarithm of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `1` | `+0` |
/// | `±0` | `-inf` |
/// | `+inf` | `+inf` |
/// | below 0 | NaN |
///
/// ```
/// assert_eq!(math::log10(1e22_f64), 22.0);
/// ```
#[inline(always)]
pub fn log10<X: Argument>(x: X) -> X::Output {
    Log10::apply(x)
}

impl Rungs for Log10 {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        logarithm::<T, R>(x, Some(LOG10_E))
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        logarithm_pair(x, Some(LOG10_E))
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        logarithm_shortcut(x, Some(LOG10_E))
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        logarithm_pair_shortcut(x, Some(LOG10_E))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log_wide(Wide::from_f64(x)) / Wide::constant(WIDE_LN_10)
    }
}
