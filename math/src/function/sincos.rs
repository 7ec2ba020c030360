//! The sine and the cosine from one reduction.

use super::cos::fast_cosine;
use super::sin::{FAST_UNITS, rotated, sine_of_radians};
use super::{Cos, Sin};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Row};
use crate::generated::sin::{COSINE_OF_QUADRANT, SINE_OF_QUADRANT};
use crate::ladder::{Binary, Estimate, PairEstimate, TwinLadder, Twins, Unary, UntestedTwins};
use crate::reduction::angle::{HalfTurns, Steps};
use crate::reduction::point::{Quadrant, SineZero};
use crate::reduction::radians::Radians;

/// Returns [`sin`](crate::sin()) and [`cos`](crate::cos()) of `x`, in less time than both take.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `(±0, 1)` |
/// | `±inf` | both NaN |
///
/// ```
/// let x = 1e22_f64;
/// assert_eq!(math::sincos(x), (math::sin(x), math::cos(x)));
///
/// let (sines, cosines) = math::sincos([0.0, core::f32::consts::FRAC_PI_6]);
/// assert_eq!((sines, cosines), ([0.0, 0.5], [1.0, 0.8660254]));
/// ```
#[inline(always)]
pub fn sincos<X: Argument>(x: X) -> (X::Output, X::Output) {
    X::evaluate::<Unary, Binary, TwinLadder<SinCos>>(x).into()
}

/// Returns [`fast::sin`](crate::fast::sin()) and [`fast::cos`](crate::fast::cos()) of `x`.
///
/// ```
/// let x = 2.5_f32;
/// assert_eq!(math::fast::sincos(x), (math::fast::sin(x), math::fast::cos(x)));
/// ```
#[inline(always)]
pub fn fast_sincos<X: Argument>(x: X) -> (X::Output, X::Output) {
    X::evaluate::<Unary, Binary, UntestedTwins<SinCos>>(x).into()
}

/// The sine and the cosine together.
pub struct SinCos;

impl Twins for SinCos {
    type First = Sin;
    type Second = Cos;

    // The angle is k / 2 + f half turns with |f| <= 1/4, and each step of k takes (sin, cos) to
    // (cos, -sin). Error: 18 units from the reduction and 5 from evaluating.
    #[inline(always)]
    fn double<T: Float, R: Double>(x: Real<R>) -> [Estimate<R>; 2] {
        let HalfTurns { point: k, rest: f } = HalfTurns::<R, Quadrant<R>>::new::<T>(x);
        let z = f.square();
        let (s, c) = (f * SINE_OF_QUADRANT.at(z), COSINE_OF_QUADRANT.at(z));
        let (sine, cosine) = if R::LONE_ON_CPU {
            // A choice between two floats would become a branch that no CPU can predict.
            let (turn_s, turn_c) = k.look_up(&QUADRANTS);
            (
                s.mul_add(turn_c, c * turn_s),
                c.mul_add(turn_c, -(s * turn_s)),
            )
        } else {
            let odd = k.bit_as_sign(0).0.bits_less(x.splat(0.0).0);
            let sign = k.bit_as_sign(1);
            let cosine = k.alternate(c.replace(odd, s));
            (
                s.replace(odd, c).times_sign_of(sign),
                cosine.times_sign_of(sign),
            )
        };
        let error = SINE_OF_QUADRANT.error.max(COSINE_OF_QUADRANT.error) + 23.0 * R::UNIT;
        // A result is subnormal only where it equals the argument.
        [
            Estimate::within(error, sine).safe_if_subnormal(),
            Estimate::within(error, cosine).safe_if_subnormal(),
        ]
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> [PairEstimate<R>; 2] {
        let angle = Steps::of_magnitude(x);
        let (s, c) = angle.sine_and_cosine();
        [
            rotated(angle, s, c).times_sign_of(x),
            rotated(angle, c, s.negated()),
        ]
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> [Estimate<R>; 2] {
        let (for_sine, for_cosine) = Radians::<R, SineZero<R>>::twice(x);
        let error = FAST_UNITS * R::UNIT;
        [
            Estimate::within(error, sine_of_radians(for_sine)).computing_nans(),
            Estimate::within(error, fast_cosine(x, for_cosine)).computing_nans(),
        ]
    }
}

/// The sine and the cosine of whole quadrants. Adding the first zero keeps another's sign.
const QUADRANTS: [Row<f64>; 4] = [
    Row([-0.0, 1.0]),
    Row([1.0, 0.0]),
    Row([0.0, -1.0]),
    Row([-1.0, 0.0]),
];
