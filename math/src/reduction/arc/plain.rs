//! Arctangents and arcsines in `f32` or `f64`.

use core::f64::consts::FRAC_PI_4;

use crate::arithmetic::{Real, Register};
use crate::generated::arc::{ARCSINE, ARCTANGENT};

/// The relative error of [`arctangent_plus`], for a `t` that is good to 4 units and the rounded
/// angle of an axis.
///
/// It is worst near `t = -1`, where the slope scales those units by 0.64. Evaluating adds 2.7, and
/// the axis 1.
pub const fn arctangent_error<R: Register>() -> f64 {
    ARCTANGENT.on::<R>().error + if R::SINGLE { 6.5 } else { 12.0 } * R::UNIT
}

/// Returns `atan(t) + axis`, for `|t| <= 1` and a sum that is no smaller than the first term.
#[inline(always)]
pub fn arctangent_plus<R: Register>(t: Real<R>, axis: Real<R>) -> Real<R> {
    t.mul_add(ARCTANGENT.on::<R>().at(t.square()), axis)
}

/// `asin(x)` as `axis + chord * stretch`.
///
/// Up to 1/2 the axis is zero, and `x` stands for the chord. Beyond, the angle is measured back
/// from the vertical, along an arc whose chord is `2 s` with `s^2 = (1 - |x|) / 2`. That arc is
/// `2 asin(s)`, and `s` is below 1/2.
#[derive(Clone, Copy)]
pub struct Arcsine<R> {
    /// `-0` or `±π / 2`.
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
        let near = x.magnitude_below(0.5);
        let square = x.abs().mul_add(-0.5, 0.5);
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
