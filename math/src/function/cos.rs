//! The cosine, as the sine of the angle from one of its own zeros.

use super::sin::{FAST_UNITS, rotated, sine_of_half_turns, sine_of_quadrants, sine_of_radians};
use super::{Cos, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::angle::{HalfTurns, Steps, quadrants};
use crate::reduction::point::CosineZero;
use crate::reduction::radians::Radians;

/// Returns the cosine of `x` radians, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `±inf` | NaN |
///
/// ```
/// assert_eq!(math::cos(core::f64::consts::PI), -1.0);
/// assert_eq!(math::cos(1e10_f32), 0.87311965);
/// ```
#[inline(always)]
pub fn cos<X: Argument>(x: X) -> X::Output {
    Cos::apply(x)
}

impl Rungs for Cos {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        sine_of_half_turns(HalfTurns::<R, CosineZero<R>>::new::<T>(x))
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let y = Radians::apply(
            x,
            #[inline(always)]
            |angle| fast_cosine(x, angle),
        );
        Estimate::within(FAST_UNITS * R::UNIT, y).with_settled_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let angle = Steps::of_magnitude(x);
        let (s, c) = angle.sine_and_cosine();
        rotated(angle, c, s.negated())
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        Some(sine_of_half_turns(
            HalfTurns::<_, CosineZero<_>>::of_moderate(x)?,
        ))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let (count, rest) = quadrants(x);
        sine_of_quadrants(count + 1, rest)
    }
}

/// Returns the `fast` cosine of `x`, given its reduction.
#[inline(always)]
pub(super) fn fast_cosine<R: Register>(x: Real<R>, angle: Radians<R, CosineZero<R>>) -> Real<R> {
    let y = sine_of_radians(angle);
    if R::SINGLE {
        return y;
    }
    // In `f64`, what keeps the sine from passing 1 leaves it an ulp short at the peak itself.
    y.replace(x.magnitude_below(power_of_two(-27)), 1.0)
}
