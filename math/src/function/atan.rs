//! The inverse tangent: the angle of the point `(1, x)`.

use core::f64::consts::FRAC_PI_2;

use super::{Atan, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::arc::{
    LoneSlope, PairAngle, Point, Sector, Slope, angle_wide, arctangent_error, arctangent_plus,
};

/// Returns the inverse tangent of `x` in radians, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±inf` | `±π / 2`, rounded |
///
/// ```
/// assert_eq!(math::atan(1.0_f64), core::f64::consts::FRAC_PI_4);
/// assert_eq!(math::atan(f32::NEG_INFINITY), -core::f32::consts::FRAC_PI_2);
/// ```
#[inline(always)]
pub fn atan<X: Argument>(x: X) -> X::Output {
    Atan::apply(x)
}

/// From here on, the angle is a right one to 2^-100.
const VERTICAL: f64 = power_of_two(100);

impl Rungs for Atan {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    // Beyond 1, atan(a) = π / 2 - atan(1 / a). A result is subnormal only where it equals the
    // argument.
    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let (a, one) = (x.abs(), x.splat(1.0));
        let Slope { rise, run, axis } = Slope::of::<false>(Point { y: a, x: one }, 0.0, FRAC_PI_2);
        let t = if R::ON_CPU && !R::FAST {
            rise / run
        } else {
            // On a GPU, a reciprocal that is flushed to zero is too small to matter.
            let far = if R::FAST {
                x.clamped_magnitude(VERTICAL)
            } else {
                a
            };
            a.replace(one.less(a), -far.reciprocal())
        };
        let angle = arctangent_plus(t, axis);
        let angle = if R::ON_CPU {
            angle.times_sign_of(x)
        } else {
            angle * one.times_sign_of(x)
        };
        Estimate::within(arctangent_error::<R>(), angle)
            .safe_if_subnormal()
            .computing_nans()
    }

    #[inline(always)]
    fn double<T: Float, R: Double>(x: Real<R>) -> Estimate<R> {
        let angle = Sector::angle_of_slope(x.clamped_magnitude(VERTICAL));
        Estimate::within(Sector::<R>::ERROR, angle.times_sign_of(x)).safe_if_subnormal()
    }

    #[inline(always)]
    fn fast_double<R: Double>(x: Real<R>) -> Estimate<R> {
        Self::double::<f64, R>(x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let point = Point {
            y: x.clamped_magnitude(VERTICAL),
            x: x.splat(1.0),
        };
        let PairAngle { value, error } = PairAngle::of::<false>(point, None);
        PairEstimate::within(error, value).times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let angle = LoneSlope::of(x.widen())?.angle();
        Some(Estimate::within(LoneSlope::ERROR, angle).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        Some(PairEstimate::relative(
            LoneSlope::PAIR_ERROR,
            LoneSlope::of(x)?.pair_angle(),
        ))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        angle_wide(Wide::from_f64(x.abs()), Wide::from_integer(1), false)
            .negated_if(x.is_sign_negative())
    }
}
