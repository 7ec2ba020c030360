//! The natural logarithm, whose kernels the other bases share.

use super::{Function, Log};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{
    LONE_ERROR, Octaves, PairOctaves, log_wide, lone_log, lone_pair_log, special_log,
};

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
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let y = Octaves::of_any::<R::Element>(x).fast_log();
        fast_estimate(x, y)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        logarithm_pair(x, None)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        logarithm_shortcut(x, None)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        logarithm_pair_shortcut(x, None)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log_wide(Wide::from_f64(x))
    }
}

/// What a logarithm to another base is of the natural one, as a pair.
type Factor = Option<[f64; 2]>;

/// Estimates `ln(x)`, times a factor.
#[inline(always)]
pub(super) fn logarithm<T: Float, R: Register>(x: Real<R>, factor: Factor) -> Estimate<R> {
    scaled(Octaves::<R>::ERROR, Octaves::of_any::<T>(x).log(), factor).computing_nans()
}

/// Does the same in a pair.
#[inline(always)]
pub(super) fn logarithm_pair<R: Double>(x: Real<R>, factor: Factor) -> PairEstimate<R> {
    let y = scaled_pair(PairOctaves::of(x).log(), factor);
    let estimate = PairEstimate::relative(PairOctaves::<R>::ERROR, y);
    if x.any_irregular() {
        let (special, result) = special_log(x);
        return estimate.unless(special, result);
    }
    estimate
}

/// Takes the `fast` tier's logarithm `y` of `x`.
#[inline(always)]
pub(super) fn fast_estimate<R: Register>(x: Real<R>, y: Real<R>) -> Estimate<R> {
    let estimate = Estimate::within(Octaves::<R>::FAST_ERROR, y);
    if x.any_irregular() {
        return estimate.computing_nans();
    }
    estimate.with_settled_nans()
}

/// A lone scalar is quicker through the table than by a division.
#[inline(always)]
pub(super) fn logarithm_shortcut(x: f32, factor: Factor) -> Option<Estimate<f64>> {
    if Real(x).any_irregular() {
        return None;
    }
    Some(scaled(LONE_ERROR, lone_log(x), factor))
}

#[inline(always)]
pub(super) fn logarithm_pair_shortcut(x: f64, factor: Factor) -> Option<PairEstimate<f64>> {
    if Real(x).any_irregular() {
        return None;
    }
    let (y, error) = lone_pair_log(x, None);
    Some(PairEstimate::bounded(error, scaled_pair(y, factor)))
}

/// Applies the factor, which costs 2 more units.
#[inline(always)]
fn scaled<R: Register>(mut error: f64, mut y: Real<R>, factor: Factor) -> Estimate<R> {
    if let Some([first, second]) = factor {
        (y, error) = (y * (first + second), error + 2.0 * R::UNIT);
    }
    // The least result, at a neighbour of 1, is normal in every type.
    Estimate::within(error, y).safe_if_subnormal()
}

#[inline(always)]
fn scaled_pair<R: Double>(y: Pair<R>, factor: Factor) -> Pair<R> {
    match factor {
        Some(factor) => y.times(factor),
        None => y,
    }
}
