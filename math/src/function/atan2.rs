//! The angle of a point.
//!
//! A tiny angle is `y / x` less a trifle. That quotient can be a tie among the subnormals, so such
//! a result rounds towards zero. The last rung sees to it.

use core::f64::consts::FRAC_PI_2;

use super::{Atan2, BinaryFunction};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, LIFT, Real, Register, Wide, power_of_two};
use crate::ladder::{Binary, Estimate, PairEstimate, Rungs};
use crate::reduction::arc::{
    PairAngle, Point, Sector, Slope, angle_wide, arctangent_error, arctangent_plus,
    repeatable_quotient,
};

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
    const FAST_HALVES: bool = true;
    const CROWDED: u32 = 16 + 32;

    #[inline(always)]
    fn estimate<T: Float, R: Register>([y, x]: [Real<R>; 2]) -> Estimate<R> {
        let point = Point { y: y.abs(), x }.moderate();
        let Slope { rise, run, axis } = Slope::of::<true>(point, 0.0, FRAC_PI_2);
        let angle = arctangent_plus(repeatable_quotient(rise, run), axis);
        Estimate::within(arctangent_error::<R>(), angle.times_sign_of(y))
    }

    // On the left, the angle is π less that of the mirror image. That costs 2 units.
    #[inline(always)]
    fn double<T: Float, R: Double>([y, x]: [Real<R>; 2]) -> Estimate<R> {
        let point = Point { y: y.abs(), x }.moderate();
        let mirrored = Sector::angle_of(Point {
            x: point.x.abs(),
            ..point
        });
        let side = x.splat(1.0).times_sign_of(x);
        let angle = mirrored.mul_add(side, side.mul_add(-FRAC_PI_2, FRAC_PI_2));
        Estimate::within(Sector::<R>::ERROR + 2.0 * R::UNIT, angle.times_sign_of(y))
    }

    #[inline(always)]
    fn fast_double<R: Double>(arguments: [Real<R>; 2]) -> Estimate<R> {
        Self::double::<f64, R>(arguments)
    }

    // The low parts are clear of underflow if `y` is at least 2^-870, and the angle 2^-660.
    #[inline(always)]
    fn pair<R: Double>([y, x]: [Real<R>; 2]) -> PairEstimate<R> {
        const LIMIT: f64 = power_of_two(200);
        const TINY: f64 = power_of_two(-660);
        let (mut point, mut rescale) = (Point { y: y.abs(), x }, None);
        if point.any_outside(LIMIT) || y.any_tiny(f64::from_bits(1), TINY * LIMIT) {
            point = point.proper();
            let scale = point.scale(LIMIT);
            point.x = point.x * scale;
            // Lifted, a tiny angle is still its own tangent.
            let tiny = (point.y * scale).less(point.x * TINY);
            point.y = point.y * scale.replace(tiny, scale * LIFT);
            rescale = Some(x.splat(1.0).replace(tiny, 1.0 / LIFT));
        }
        let PairAngle { value, error } = PairAngle::of::<true>(point, None);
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
