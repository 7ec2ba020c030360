//! The angle of a point.
//!
//! A tiny angle is `y / x` less a trifle. That quotient can be a tie among the subnormals, so such
//! a result rounds towards zero. The last rung sees to it.

use core::f64::consts::FRAC_PI_2;

use super::{Atan2, BinaryFunction};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, LIFT, Mask, Real, Register, Wide, power_of_two};
use crate::ladder::{Binary, Estimate, PairEstimate, Rungs};
use crate::reduction::arc::{PairAngle, Slope, angle_wide, arctangent_error, arctangent_plus};

/// Returns the angle of the point `(x, y)` in radians, from `-π` to `π`, correctly rounded.
///
/// The result has the sign of `y`, and is NaN only if an argument is.
///
/// | `y` | `x` | result, rounded |
/// |---|---|---|
/// | `±0` | `+0` or positive | `±0` |
/// | `±0` | `-0` or negative | `±π` |
/// | not zero | `±0` | `±π / 2` |
/// | finite | `+inf` | `±0` |
/// | finite | `-inf` | `±π` |
/// | `±inf` | finite | `±π / 2` |
/// | `±inf` | `+inf` | `±π / 4` |
/// | `±inf` | `-inf` | `±3 π / 4` |
///
/// ```
/// assert_eq!(math::atan2(1.0_f64, -1.0), 2.356194490192345);
/// assert_eq!(math::atan2(-0.0_f32, -0.0), -core::f32::consts::PI);
/// assert_eq!(math::atan2(f32::from_bits(3), 2.0), f32::from_bits(1)); // just under a tie
/// ```
#[inline(always)]
pub fn atan2<X: Argument>(y: X, x: X) -> X::Output {
    Atan2::apply(y, x)
}

impl Rungs<Binary> for Atan2 {
    #[inline(always)]
    fn estimate<T: Float, R: Register>([y, x]: [Real<R>; 2]) -> Estimate<R> {
        // Within this limit a reciprocal is normal. Beyond it, scaling makes `rise` underflow only
        // if the quotient vanishes.
        let limit = power_of_two(if R::SINGLE { 100 } else { 900 });
        let mut slope = Slope::of(y.abs(), x);
        if slope.any_outside(limit) {
            slope = slope.proper();
            let scale = slope.scale(limit);
            (slope.rise, slope.run) = (slope.rise * scale, slope.run * scale);
        }
        let angle = arctangent_plus(slope.rise.quotient(slope.run), slope.axis(0.0, FRAC_PI_2));
        Estimate::within(arctangent_error::<R>(), angle.times_sign_of(y))
    }

    // The low parts are clear of underflow if `rise` is at least 2^-860, and the angle 2^-660.
    #[inline(always)]
    fn pair<R: Double>([y, x]: [Real<R>; 2]) -> PairEstimate<R> {
        const LIMIT: f64 = power_of_two(200);
        const TINY: f64 = power_of_two(-660);
        let (mut slope, mut rescale) = (Slope::of(y.abs(), x), None);
        if slope.any_outside(LIMIT) || slope.rise.any_tiny(f64::from_bits(1), TINY * LIMIT) {
            slope = slope.proper();
            let scale = slope.scale(LIMIT);
            slope.run = slope.run * scale;
            // Lifted, a tiny angle is still its own tangent.
            let tiny = (slope.rise * scale)
                .less(slope.run * TINY)
                .and(slope.steep.not());
            slope.rise = slope.rise * scale.replace(tiny, scale * LIFT);
            rescale = Some(x.splat(1.0).replace(tiny, 1.0 / LIFT));
        }
        let PairAngle { value, error } = PairAngle::of(slope, None);
        PairEstimate::within(error, value)
            .rescaled(rescale)
            .times_sign_of(y)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>([y, x]: [f64; 2]) -> Wide<LIMBS> {
        angle_wide(
            Wide::from_f64(y.abs()),
            Wide::from_f64(x.abs()),
            x.is_sign_negative(),
        )
        .negated_if(y.is_sign_negative())
    }
}
