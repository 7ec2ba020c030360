//! The inverse cosine: the angle of the point `(x, √(1 - x^2))`.

use core::f64::consts::FRAC_PI_2;

use super::{Acos, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::arc::{
    Arcsine, LoneArc, PairAngle, Point, angle_wide, other_leg, other_leg_wide,
};

/// Returns the inverse cosine of `x` in radians, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `1` | `+0` |
/// | `-1` | `π`, rounded |
/// | beyond ±1 | NaN |
///
/// ```
/// assert_eq!(math::acos(-1.0_f64), core::f64::consts::PI);
/// assert_eq!(math::acos(0.99999994_f32), 0.00034526698);
/// ```
#[inline(always)]
pub fn acos<X: Argument>(x: X) -> X::Output {
    Acos::apply(x)
}

impl Rungs for Acos {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    // acos(x) = π / 2 - asin(x), in which the axes cancel exactly near 1. The product is at most
    // the result, and at most half of it where an axis remains. No result is subnormal.
    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let Arcsine {
            axis,
            chord,
            stretch,
        } = Arcsine::of(x);
        let angle = (-chord).mul_add(stretch, x.splat(FRAC_PI_2) - axis);
        Estimate::within(Arcsine::<R>::ERROR + R::UNIT, angle)
            .safe_if_subnormal()
            .computing_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let (sine, correction) = other_leg(x);
        let PairAngle { value, error } =
            PairAngle::of::<true>(Point { y: sine, x }, Some(correction));
        PairEstimate::within(error, value)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        const ARCS: [LoneArc; 4] = LoneArc::all([[-1.0, 1.0], [2.0, 0.0], [1.0, 1.0], [-2.0, 2.0]]);
        Some(PairEstimate::relative(
            LoneArc::ERROR,
            LoneArc::angle(&ARCS, x)?,
        ))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let cosine = Wide::from_f64(x.abs());
        angle_wide(other_leg_wide(cosine), cosine, x.is_sign_negative())
    }
}
