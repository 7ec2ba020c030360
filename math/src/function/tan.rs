//! The tangent.

use super::sin::{odd_series, sine_of_quadrants};
use super::{Function, Tan};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::generated::radians::{TANGENT_DENOMINATOR, TANGENT_NUMERATOR};
use crate::generated::tan::*;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::angle::{HalfTurns, Steps, quadrants};
use crate::reduction::point::Quadrant;
use crate::reduction::radians::Radians;

/// Returns the tangent of `x` radians, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±inf` | NaN |
///
/// ```
/// assert_eq!(math::tan(core::f32::consts::FRAC_PI_4), 1.0);
/// assert_eq!(math::tan(1e15_f32), 9.438579);
/// ```
#[inline(always)]
pub fn tan<X: Argument>(x: X) -> X::Output {
    Tan::apply(x)
}

impl Rungs for Tan {
    const F16_TEST: Test = Test::Within(3);
    const BF16_TEST: Test = Test::Within(2);

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        tangent_of_half_turns(HalfTurns::new::<T>(x))
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let y = Radians::apply(
            x,
            #[inline(always)]
            |angle| fast_tangent(angle),
        );
        Estimate::within(8.0 * R::UNIT, y).with_settled_nans()
    }

    // With S and C the sine and cosine of the whole steps, and t the tangent of the rest r,
    // tan = (S + C t) / (C - S t). Six roundings of r^3 / 3 and the reduction put an error in t,
    // which the slope 1 + tan^2 magnifies.
    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let angle = Steps::of_magnitude(x);
        let (s, c) = angle.sine_and_cosine();
        let Pair {
            high: r,
            low: r_low,
        } = angle.rest;
        let z = r * r;
        let cube = r * z;
        let t = Pair::ordered_sum(r, cube.mul_add(TANGENT_TAIL.at(z), r_low.mul_add(z, r_low)));
        let value = c.mul_add(t, s).divided_by(s.negated().mul_add(t, c));
        let error_in_t = cube
            .abs()
            .mul_add((6.0 * R::UNIT + TANGENT_TAIL.error) / 3.0, angle.error);
        PairEstimate::within(error_in_t * value.high.mul_add(value.high, 1.0), value)
            .times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        Some(tangent_of_half_turns(HalfTurns::of_moderate(x)?))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let (count, rest) = quadrants(x);
        let quotient = sine_of_quadrants(count, rest) / sine_of_quadrants(count + 1, rest);
        quotient.negated_if(x.is_sign_negative())
    }
}

/// Estimates the tangent of `k / 2 + f` half turns, for `|f| <= 1/4`.
///
/// Without its nearest poles it is a short polynomial, `tan(π f) = f P(f^2) / (1/4 - f^2)`, and an
/// odd `k` gives `-1 / tan(π f)`.
///
/// Error in `f64`: 16 units from the reduction and 8 from evaluating. In `f32` it is measured.
#[inline(always)]
fn tangent_of_half_turns<R: Register>(angle: HalfTurns<R, Quadrant<R>>) -> Estimate<R> {
    let HalfTurns { point: k, rest: f } = angle;
    let numerator = TANGENT_WITHOUT_POLES.on::<R>();
    let (above, below) = k.alternate_fraction(f * numerator.at(f.square()), f.mul_add(-f, 0.25));
    let units = if R::SINGLE { 6.0 } else { 24.0 };
    // An `f32` result is subnormal only where it equals the argument.
    Estimate::within(numerator.error + units * R::UNIT, above.quotient(below))
        .safe_if_subnormal()
        .computing_nans()
}

/// Returns the tangent of `k π / 2 + r`, by a rational function on `|r| <= π / 4`.
///
/// The rest, the numerator and the denominator cost 1.3 units each at most, and the quotient is
/// rounded once more.
#[inline(always)]
fn fast_tangent<R: Register>(angle: Radians<R, Quadrant<R>>) -> Real<R> {
    let Radians { point: k, rest: r } = angle;
    let (above, below) = k.alternate_fraction(
        odd_series(r, TANGENT_NUMERATOR.on::<R>()),
        TANGENT_DENOMINATOR.on::<R>().at(r.square()),
    );
    if !R::SINGLE {
        return above / below;
    }
    // On a GPU this takes fewer steps than a division, and it adds only a third of a unit.
    let inverse = below.rough_reciprocal();
    let rough = above * inverse;
    (-rough.mul_add(below, -above)).mul_add(inverse, rough)
}
