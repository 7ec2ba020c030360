//! The inverse hyperbolic cosine.
//!
//! It is `ln(sinh + cosh)`, where `cosh = x` and `sinh = √(x^2 - 1)`. It shares its steps with
//! `asinh`.

use super::asinh::{LARGE, log_of_sum, log_of_sum_pair, rough_log};
use super::{Acosh, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{log1p_wide, lone_pair_log};
use crate::reduction::root::sqrt_wide;

/// Returns the inverse hyperbolic cosine of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `1` | `+0` |
/// | `+inf` | `+inf` |
/// | below 1 | NaN |
///
/// ```
/// assert_eq!(math::acosh(2.0_f64), 1.3169578969248168);
/// ```
#[inline(always)]
pub fn acosh<X: Argument>(x: X) -> X::Output {
    Acosh::apply(x)
}

impl Rungs for Acosh {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        log_of_sum(x, 1.0, x.mul_add(x, -1.0).near_sqrt(), x).computing_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        // `t` is exact wherever it is used, and the result is zero or at least 2^-26.
        let t = x - 1.0;
        let sinh = Pair::product(t, t).plus(t * 2.0).sqrt();
        log_of_sum_pair(x, 1.0, x.splat(f64::NAN), sinh.plus(x))
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        if Real(x).outside(1.0, f64::INFINITY).rarely_any() {
            return None;
        }
        // An `x` of 24 bits gives zero, or at least 2^-11.
        let x = Real(x.widen());
        Some(rough_log(x + x.mul_add(x, -1.0).sqrt()))
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = Real(x);
        if x.outside(1.0 + power_of_two(-20), LARGE).rarely_any() {
            return None;
        }
        // The exact sum solves `y (2 x - y) - 1 = 0`, so Newton's step corrects the rounded one.
        // That leaves `2^-104 x / sinh`.
        let y = x + x.mul_add(x, -1.0).sqrt();
        let residual = y.mul_add(x.mul_add(2.0, -y), -1.0);
        let (log, error) = lone_pair_log(y.0, Some(residual.quotient(y.mul_add(y, -1.0))));
        Some(PairEstimate::bounded(error, log))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let t = Wide::from_f64(x) - Wide::from_integer(1);
        log1p_wide(t + sqrt_wide(t * t + t.scaled(1)))
    }
}
