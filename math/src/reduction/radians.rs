//! Reducing an angle for the `fast` tier, where the working type has no bits to spare.
//!
//! The other rungs count in turns, which rounds twice more. Here the rest stays in radians, so it
//! is rounded about once, and is itself the leading term of a series.

use super::point::Point;
use super::turns::{Turns, finite_beyond};
use crate::arithmetic::{Mask, Real, Register, power_of_two};
use crate::generated::angle::{INVERSE_PI, PI};

/// The angle `point + rest`, with the rest in radians. A zero keeps its sign.
///
/// Of a huge angle's point only the parity is right, which is all that the functions need.
#[derive(Clone, Copy)]
pub struct Radians<R, P> {
    pub point: P,
    pub rest: Real<R>,
}

impl<R: Register, P: Point<R>> Radians<R, P> {
    /// The magnitude from which an angle is huge. Below it, rounding `1 / π` moves the point by
    /// less than 2^-9 of a half turn in `f32` and 2^-24 in `f64`.
    const HUGE: f64 = power_of_two(if R::SINGLE { 17 } else { 30 });

    /// Returns a `function` of the reduced `x`, whose last step is arithmetic, with canonical NaNs.
    #[inline(always)]
    pub fn apply(x: Real<R>, function: impl Fn(Self) -> Real<R>) -> Real<R> {
        // A GPU's `f32` arithmetic gives the canonical NaN by itself.
        if R::SINGLE && !R::ON_CPU {
            return function(Self::new(x));
        }
        // The test for huge angles finds the NaNs too, so ordinary data pays nothing for them.
        if !x.magnitude_below(Self::HUGE).not().rarely_any() {
            return function(Self::of_moderate(x));
        }
        let y = function(Self::new(x));
        y.with_canonical_nans::<R::Element>(y)
    }

    #[inline(always)]
    fn new(x: Real<R>) -> Self {
        let angle = Self::of_moderate(x);
        if !x.any_finite_beyond(Self::HUGE) {
            return angle;
        }
        angle.or_huge(finite_beyond(x, Self::HUGE), x, Turns::of_huge(x))
    }

    /// Reduces `x` to this set of points and another, with one test and one product if it is huge.
    #[inline(always)]
    pub fn twice<Q: Point<R>>(x: Real<R>) -> (Self, Radians<R, Q>) {
        let (one, other) = (Self::of_moderate(x), Radians::of_moderate(x));
        if !x.any_finite_beyond(Self::HUGE) {
            return (one, other);
        }
        let (huge, turns) = (finite_beyond(x, Self::HUGE), Turns::of_huge(x));
        (one.or_huge(huge, x, turns), other.or_huge(huge, x, turns))
    }

    /// Subtracts the point in three parts (Cody and Waite).
    ///
    /// The first step is exact but for `|x| < 1`. The last one rounds by no more than its product,
    /// which is far below an ulp unless the rest is small.
    #[inline(always)]
    fn of_moderate(x: Real<R>) -> Self {
        let x = P::argument(x);
        let point = P::nearest(x, x.splat(INVERSE_PI.on::<R>()[0]));
        let (k, [first, second, third]) = (point.half_turns(), PI.on::<R>());
        Self {
            point,
            rest: k.mul_add(-third, k.mul_add(-second, k.mul_add(-first, x))),
        }
    }

    /// Reduces the `huge` lanes of `x` anew.
    #[inline(always)]
    fn or_huge(self, huge: R::Mask, x: Real<R>, turns: Turns<R>) -> Self {
        let point = P::nearest(turns.roughly(), x.splat(2.0));
        let rest = turns.radians_beyond(point.half_turns());
        let rest = if P::EVEN { rest } else { rest.times_sign_of(x) };
        Self {
            point: self.point.replace(huge, point),
            rest: self.rest.replace(huge, rest),
        }
    }
}
