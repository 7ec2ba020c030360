//! The reciprocal of the square root.
//!
//! No result is a tie: `x m^2 = 1` holds only if `m` is a power of two. For a tie `m` between two
//! `f64` that product has 161 bits, so it differs from 1 by enough for the last rung to decide.

use super::{Function, Rsqrt};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::inverse_root::*;

/// Returns `1 / √x`, rounded once.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±inf` |
/// | `+inf` | `+0` |
/// | below 0 | NaN |
///
/// ```
/// assert_eq!(math::rsqrt(2.0_f64), core::f64::consts::FRAC_1_SQRT_2);
/// assert_ne!(1.0 / 2.0_f64.sqrt(), core::f64::consts::FRAC_1_SQRT_2); // two roundings
/// ```
#[inline(always)]
pub fn rsqrt<X: Argument>(x: X) -> X::Output {
    Rsqrt::apply(x)
}

impl Rungs for Rsqrt {
    const F16_TEST: Test = Test::Never;
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let y = if R::LONE_ON_CPU && R::SINGLE {
            // One value does not fill the divider, which needs no branch for special values.
            x.reciprocal_sqrt()
        } else if x.any_irregular() {
            of_positive::<T, R>(x).replace(special_lanes(x), special_result(x))
        } else {
            inverse_square_root(x)
        };
        Estimate::within(square_root_error::<R>(), y).safe_if_subnormal()
    }

    #[inline(always)]
    fn single_pair<R: Register>(x: Real<R>) -> Option<PairEstimate<R>> {
        Some(in_pairs(x))
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        in_pairs(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        if Real(x).any_irregular() {
            return None;
        }
        let y = inverse_square_root(Real(f64::from(x)));
        Some(Estimate::within(square_root_error::<f64>(), y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        if Real(x).any_irregular() {
            return None;
        }
        // One value does not fill the divider, which then gives the shorter chain.
        Some(refined(Real(x), Real(x).reciprocal_sqrt()))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let y = Wide::from_f64(of_positive::<f64, f64>(Real(x)).0);
        y * inverse_root_near_one(Wide::from_f64(x) * y * y, 2)
    }
}

/// Returns [`inverse_square_root`] of an `x` of the type `T` that may be subnormal.
#[inline(always)]
fn of_positive<T: Float, R: Register>(x: Real<R>) -> Real<R> {
    let (normal, factor) = lifted::<T, R>(x, 30);
    inverse_square_root(normal) * factor
}

/// Estimates in a pair of the result's own type.
#[inline(always)]
fn in_pairs<R: Register>(x: Real<R>) -> PairEstimate<R> {
    if x.any_irregular() {
        return refined(x, of_positive::<R::Element, R>(x))
            .exact_in(special_lanes(x), special_result(x));
    }
    refined(x, inverse_square_root(x))
}

/// Takes one of Newton's steps from `y`.
///
/// With `e = 1 - x y^2` the result is `y (1 - e)^(-1/2) = y (1 + e / 2 + 3 e^2 / 8 + ...)`, and `e`
/// is twice the error of `y`. So the third term is 1.5 times that error squared, and four roundings
/// of the second add less than as much again.
#[inline(always)]
fn refined<R: Register>(x: Real<R>, y: Real<R>) -> PairEstimate<R> {
    let error = square_root_error::<R>();
    let low = (y * 0.5) * shortfall(x, y);
    PairEstimate::bounded(y * (3.0 * error * error), Pair { high: y, low })
}

/// Returns the result where `x` is not positive and finite.
#[inline(always)]
fn special_result<R: Register>(x: Real<R>) -> Real<R> {
    // A zero and an infinity differ in just the bits of `+inf`.
    Real(x.0.xor_bits(x.splat(f64::INFINITY).0)).replace(x.less(0.0), f64::NAN)
}
