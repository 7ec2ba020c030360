//! The sine, whose kernels the cosine shares.

use super::{Function, Sin};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Polynomial, Real, Register, Wide};
use crate::generated::radians::SINE_OF_RADIANS;
use crate::generated::sin::*;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::angle::{HalfTurns, Steps, quadrants};
use crate::reduction::point::{Point, SineZero};
use crate::reduction::radians::Radians;
use crate::reduction::series::series;

/// Returns the sine of `x` radians, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±inf` | NaN |
///
/// ```
/// assert_eq!(math::sin(core::f32::consts::FRAC_PI_6), 0.5);
/// assert_eq!(math::sin(1e22_f64), -0.8522008497671888); // huge arguments are no less exact
/// ```
#[inline(always)]
pub fn sin<X: Argument>(x: X) -> X::Output {
    Sin::apply(x)
}

impl Rungs for Sin {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Within(1);

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        sine_of_half_turns(HalfTurns::<R, SineZero<R>>::new::<T>(x))
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let y = Radians::<R, SineZero<R>>::apply(
            x,
            #[inline(always)]
            |angle| sine_of_radians(angle),
        );
        Estimate::within(FAST_UNITS * R::UNIT, y).with_settled_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let angle = Steps::of_magnitude(x);
        let (s, c) = angle.sine_and_cosine();
        rotated(angle, s, c).times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        Some(sine_of_half_turns(
            HalfTurns::<_, SineZero<_>>::of_moderate(x)?,
        ))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let (count, rest) = quadrants(x);
        sine_of_quadrants(count, rest).negated_if(x.is_sign_negative())
    }
}

/// Estimates the sine or the cosine as `±sin(π f)`, at `|f| <= 1/2` half turns from a zero.
///
/// Error in `f64`: 10 units from the reduction and 5 from evaluating. In `f32` it is measured.
#[inline(always)]
pub(super) fn sine_of_half_turns<R: Register>(angle: HalfTurns<R, impl Point<R>>) -> Estimate<R> {
    let HalfTurns { point, rest: f } = angle;
    let sine = SINE_OF_HALF_TURNS.on::<R>();
    let units = if R::SINGLE { 4.5 } else { 15.0 };
    // An `f32` result is subnormal only where it equals the argument.
    Estimate::within(
        sine.error + units * R::UNIT,
        point.oriented(f) * sine.at(f.square()),
    )
    .safe_if_subnormal()
    .computing_nans()
}

/// The error of [`sine_of_radians`] after a reduction: 2.5 ulps of a result just below 1.
pub(super) const FAST_UNITS: f64 = 5.0;

/// Returns the `fast` sine or cosine as `±sin r`, at `|r| <= π / 2` from one of its zeros.
///
/// The error is greatest at the peak, where the square, the cube and the tail round by 0.41, 0.30
/// and 0.56 ulps of the result. The polynomial is a little low there, so that the sum is at most
/// one such ulp over 1, and rounds to 1.
#[inline(always)]
pub(super) fn sine_of_radians<R: Register>(angle: Radians<R, impl Point<R>>) -> Real<R> {
    odd_series(angle.point.oriented(angle.rest), SINE_OF_RADIANS.on::<R>())
}

/// Returns `r + r^3 tail(r^2)`, for a tail that starts out negative.
#[inline(always)]
pub(super) fn odd_series<R: Register>(r: Real<R>, tail: Polynomial) -> Real<R> {
    let z = r.square();
    // The cube of either zero is +0 this way, so the sum keeps the zero's sign.
    r.mul_add(z, 0.0).mul_add(tail.at(z), r)
}

/// Estimates the sine of a reduced angle, given the sine `S` and cosine `C` of its steps but for
/// half turns. The same two of an angle one quadrant further on give the cosine.
///
/// With `r` the rest and `z = r^2 < 2^-16.6`,
///
/// ```text
/// sin = S + C r + z (S (cos r - 1) / z + C r (sin r - r) / r^3).
/// ```
///
/// Only `S + C r` needs pairs. The bracket's first half meets 6 roundings and its second 9, and
/// neither `|S| / 2` nor `|r|` exceeds the result: an error of 7.5 units of `z` times the result.
#[inline(always)]
pub(super) fn rotated<R: Double>(angle: Steps<R>, s: Pair<R>, c: Pair<R>) -> PairEstimate<R> {
    let Pair {
        high: r,
        low: r_low,
    } = angle.rest;
    let (z, cr) = (r * r, c.high * r);
    let bracket = s.high.mul_add(COSINE_TAIL.at(z), cr * SINE_TAIL.at(z));
    let slope = r.mul_add(cr.mul_add(-0.5, -s.high), c.high);
    let Pair { high, low } = Pair::product_plus(c.high, r, s.high);
    let low = z.mul_add(bracket, r_low.mul_add(slope, c.low.mul_add(r, low + s.low)));
    let relative = 7.5 * R::UNIT + COSINE_TAIL.error + SINE_TAIL.error / 6.0;
    let error = (z * high.abs()).mul_add(relative, angle.error);
    PairEstimate::within(error, Pair { high, low }).times_sign_of(angle.count.bit_as_sign(9))
}

/// Returns `sin(count * π / 2 + rest)`, by the Taylor series of the sine or the cosine of `rest`.
#[inline(always)]
pub(super) fn sine_of_quadrants<const LIMBS: usize>(count: u32, rest: Wide<LIMBS>) -> Wide<LIMBS> {
    let even = u32::from(count.is_multiple_of(2));
    let sum = series(-(rest * rest), move |n| {
        (1, (2 * n + even - 1) * (2 * n + even))
    });
    if even == 1 { rest * sum } else { sum }.negated_if(count & 2 != 0)
}
