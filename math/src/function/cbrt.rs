//! The cube root, as `x s` with `s = |x|^(-2/3)`.
//!
//! No result is a tie, whose cube would have too many bits. For an `f64` it has 162 at most, so it
//! differs from `x` by enough for the last rung to decide.

use super::{Cbrt, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::inverse_root::*;

/// Returns the cube root of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::cbrt(-27.0_f32), -3.0);
/// assert_eq!(math::cbrt(1e15_f64), 1e5); // `pow(x, 1.0 / 3.0)` falls short
/// ```
#[inline(always)]
pub fn cbrt<X: Argument>(x: X) -> X::Output {
    Cbrt::apply(x)
}

impl Rungs for Cbrt {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let s = if x.abs().any_irregular() {
            any_factor::<T, R>(x)
        } else {
            inverse_squared_cube_root(x.abs())
        };
        Estimate::within(cube_root_error::<R>(), x * s)
            .safe_if_subnormal()
            .computing_nans()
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
        if Real(x).abs().any_irregular() {
            return None;
        }
        let x = Real(f64::from(x));
        let y = x * inverse_squared_cube_root(x.abs());
        Some(Estimate::within(cube_root_error::<f64>(), y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        if Real(x).abs().any_irregular() {
            return None;
        }
        Some(refined(Real(x), inverse_squared_cube_root(Real(x).abs())))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        // A zero has a product of 0, at which the series would not converge.
        if x == 0.0 {
            return Wide::from_f64(x);
        }
        let s = Wide::from_f64(any_factor::<f64, f64>(Real(x)).0);
        let y = Wide::from_f64(x) * s;
        y * inverse_root_near_one(y * y * s, 3)
    }
}

/// Returns `s` for any `x` of the type `T`, or 1 where `x` is its own root.
#[inline(always)]
fn any_factor<T: Float, R: Register>(x: Real<R>) -> Real<R> {
    let (normal, factor) = lifted::<T, R>(x.abs(), 40);
    (inverse_squared_cube_root(normal) * factor).replace(special_lanes(x.abs()), 1.0)
}

/// Estimates in a pair of the result's own type.
#[inline(always)]
fn in_pairs<R: Register>(x: Real<R>) -> PairEstimate<R> {
    if x.abs().any_irregular() {
        return refined(x, any_factor::<R::Element, R>(x)).exact_in(special_lanes(x.abs()), x);
    }
    refined(x, inverse_squared_cube_root(x.abs()))
}

/// Takes one of Newton's steps from `x s`, in which nothing underflows.
///
/// With `y = x s` and `e = 1 - s y^2` the root is `y (1 - e)^(-1/3) = y (1 + e / 3 + 2 e^2 / 9 +
/// ...)`, and `e` is three times the error of `s`. Taking `e` from the high part of `y` adds two
/// thirds of the low part, so one third remains. The third term is twice that error squared,
/// and six roundings of the second add less than as much again.
#[inline(always)]
fn refined<R: Register>(x: Real<R>, s: Real<R>) -> PairEstimate<R> {
    let error = cube_root_error::<R>();
    let Pair { high, low } = Pair::product(x, s);
    let low = high.mul_add(shortfall(s, high), low) * (1.0 / 3.0);
    PairEstimate::bounded(high.abs() * (4.0 * error * error), Pair { high, low })
}
