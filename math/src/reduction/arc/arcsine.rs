//! The arcsine in `f32` or `f64`.

use core::f64::consts::FRAC_PI_4;

use crate::arithmetic::{Real, Register};
use crate::generated::arc::ARCSINE;

/// `asin(x)` as `axis + chord * stretch`.
///
/// Up to 1/2 the axis is zero, and `x` stands for the chord. Beyond, the angle is measured back
/// from the vertical, along an arc whose chord is `2 s` with `s^2 = (1 - |x|) / 2`. That arc is
/// `2 asin(s)`, and `s` is below 1/2.
#[derive(Clone, Copy)]
pub struct Arcsine<R> {
    /// `±π / 2`, or a zero that keeps the sign of a zero product.
    pub axis: Real<R>,
    /// NaN beyond ±1.
    pub chord: Real<R>,
    pub stretch: Real<R>,
}

impl<R: Register> Arcsine<R> {
    /// The relative error of `chord * stretch`: its polynomial's, the root's, and what evaluating
    /// adds.
    pub const ERROR: f64 = ARCSINE.on::<R>().error + if R::SINGLE { 3.25 } else { 8.0 } * R::UNIT;

    #[inline(always)]
    pub fn of(x: Real<R>) -> Self {
        let square = x.abs().mul_add(-0.5, 0.5);
        if R::LONE_ON_CPU && !R::SINGLE {
            // A choice would make a call wait for the last one. The square that is wanted is the
            // lesser, and that of a narrow `x` is exact.
            let square = square.replace((x * x).less(square), x * x);
            let near = x.splat(1.0).times_sign_of(x.splat(0.5) - x.abs());
            return Self {
                axis: near.mul_add(-FRAC_PI_4, FRAC_PI_4).times_sign_of(x),
                chord: near.mul_add(1.5, -0.5).times_sign_of(x) * square.sqrt(),
                stretch: ARCSINE.double.at(square),
            };
        }
        let near = x.magnitude_below(0.5);
        let minus_two = x.splat(-2.0).times_sign_of(x);
        Self {
            axis: (minus_two * -FRAC_PI_4).replace(near, -0.0),
            chord: (minus_two * root(square)).replace(near, x),
            stretch: ARCSINE.on::<R>().at(square.replace(near, x.square())),
        }
    }
}

/// Returns the square root within 2 units in `f32` and 5 in `f64`, and NaN if `x` is negative.
#[inline(always)]
fn root<R: Register>(x: Real<R>) -> Real<R> {
    if R::ON_CPU || R::SINGLE {
        x.near_sqrt()
    } else {
        // That would lose the NaN here.
        x * (x + f64::MIN_POSITIVE).reciprocal_sqrt()
    }
}
