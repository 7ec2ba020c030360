//! The inverse sine: the angle of the point `(√(1 - x^2), x)`.

use super::{Asin, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::arc::{
    Arcsine, LoneArc, PairAngle, Point, angle_wide, other_leg, other_leg_wide,
};

/// Returns the inverse sine of `x` in radians, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±1` | `±π / 2`, rounded |
/// | beyond ±1 | NaN |
///
/// ```
/// assert_eq!(math::asin(0.5_f64), core::f64::consts::FRAC_PI_6);
/// assert!(math::asin(1.0000001_f32).is_nan());
/// ```
#[inline(always)]
pub fn asin<X: Argument>(x: X) -> X::Output {
    Asin::apply(x)
}

impl Rungs for Asin {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;
    const CROWDED: u32 = 64;

    // The product is up to twice the result. Rounding the axis costs 1.5 units, and the sum 1.
    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let Arcsine {
            axis,
            chord,
            stretch,
        } = Arcsine::of(x);
        // A result is subnormal only where it equals the argument.
        Estimate::within(
            2.0 * Arcsine::<R>::ERROR + 2.5 * R::UNIT,
            chord.mul_add(stretch, axis),
        )
        .safe_if_subnormal()
        .computing_nans()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let (cosine, correction) = other_leg(-x.abs());
        let point = Point {
            y: x.abs(),
            x: cosine,
        };
        let PairAngle { value, error } = PairAngle::of::<false>(point, Some(correction));
        let mut estimate = PairEstimate::within(error, value);
        if !R::ON_CPU {
            // Here the root of 1 may be an ulp off, and what corrects for that would underflow.
            estimate = estimate.unless(x.magnitude_below(power_of_two(-900)), x.abs());
        }
        estimate.times_sign_of(x)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        const ARCS: [LoneArc; 4] =
            LoneArc::all([[1.0, 0.0], [-2.0, 1.0], [-1.0, 0.0], [2.0, -1.0]]);
        let angle = LoneArc::angle(&ARCS, x)?;
        Some(PairEstimate::relative(2.0 * LoneArc::ERROR, angle))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let sine = Wide::from_f64(x.abs());
        angle_wide(sine, other_leg_wide(sine), false).negated_if(x.is_sign_negative())
    }
}
