//! The natural logarithm, whose kernels the other bases share.

use super::{Function, Log};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{Octaves, PairOctaves, log_wide, special_log};

/// Returns the natural logarithm of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `1` | `+0` |
/// | `±0` | `-inf` |
/// | `+inf` | `+inf` |
/// | below 0 | NaN |
///
/// ```
/// assert_eq!(math::log(2.0_f64), core::f64::consts::LN_2);
/// assert_eq!(math::log(1e-40_f32), -92.10341); // a subnormal
/// ```
#[inline(always)]
pub fn log<X: Argument>(x: X) -> X::Output {
    Log::apply(x)
}

impl Rungs for Log {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Within(0);

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        logarithm::<T, R>(x, None)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        logarithm_pair(x, None)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log_wide(Wide::from_f64(x))
    }
}

/// Estimates `ln(x)`, times a factor that costs 2 more units.
#[inline(always)]
pub(super) fn logarithm<T: Float, R: Register>(
    x: Real<R>,
    factor: Option<[f64; 2]>,
) -> Estimate<R> {
    let (mut y, mut error) = (Octaves::of::<T>(x).log(), Octaves::<R>::ERROR);
    if let Some([first, second]) = factor {
        (y, error) = (y * (first + second), error + 2.0 * R::UNIT);
    }
    let (special, result) = special_log(x, 0.0);
    // The least result, at a neighbour of 1, is normal in every type.
    Estimate::within(error, y.replace(special, result)).safe_if_subnormal()
}

/// Estimates `ln(x)` in a pair, times a factor.
#[inline(always)]
pub(super) fn logarithm_pair<R: Double>(x: Real<R>, factor: Option<[f64; 2]>) -> PairEstimate<R> {
    let mut value = PairOctaves::of(x).log();
    if let Some(factor) = factor {
        value = value.times(factor);
    }
    let (special, result) = special_log(x, 0.0);
    PairEstimate::relative(PairOctaves::<R>::ERROR, value).unless(special, result)
}
