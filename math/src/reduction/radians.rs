//! Reducing an angle for the `fast` tier, where the working type has no bits to spare.
//!
//! The other rungs count in turns, which rounds twice more. Here the rest stays in radians, so it is
//! rounded about once, and is itself the leading term of a series.

use super::turns::{Turns, finite_beyond};
use crate::arithmetic::{Float, Grid, Mask, Real, Register, power_of_two};
use crate::generated::angle::{INVERSE_PI, PI};

/// An angle as its distance from the nearest of some evenly spaced points.
pub trait Reduced<R: Register>: Copy {
    /// The magnitude from which an angle is huge. Below it, rounding `1 / π` moves a count by less
    /// than 2^-9 of a half turn in `f32` and 2^-24 in `f64`.
    const HUGE: f64 = power_of_two(if R::SINGLE { 17 } else { 30 });

    /// Reduces the lanes that are not huge.
    fn of_moderate(x: Real<R>) -> Self;

    /// Reduces the huge `lanes` of `x` anew.
    fn or_huge(self, lanes: R::Mask, x: Real<R>, turns: Turns<R>) -> Self;

    /// Reduces any `x`. An infinity leaves a NaN.
    #[inline(always)]
    fn new(x: Real<R>) -> Self {
        let near = Self::of_moderate(x);
        if !x.any_finite_beyond(Self::HUGE) {
            return near;
        }
        near.or_huge(finite_beyond(x, Self::HUGE), x, Turns::of_huge(x))
    }

    /// Returns a `function` of the reduced `x`, with canonical NaNs.
    ///
    /// The test for huge angles finds those too, so ordinary data pays nothing for them.
    #[inline(always)]
    fn apply(x: Real<R>, function: impl Fn(Self) -> Real<R>) -> Real<R> {
        if !x.magnitude_below(Self::HUGE).not().rarely_any() {
            return function(Self::of_moderate(x));
        }
        let y = function(Self::new(x));
        y.with_canonical_nans::<R::Element>(y)
    }
}

/// Returns `x - count * unit * π` (Cody and Waite), for a power of two `unit`.
///
/// The first step is exact but for `|x| < 1`. The last one rounds by no more than its product,
/// which is far below an ulp unless the rest is small.
#[inline(always)]
fn less_multiple<R: Register>(x: Real<R>, count: Real<R>, unit: f64) -> Real<R> {
    let [first, second, third] = PI.on::<R>();
    let rest = count.mul_add(-unit * second, count.mul_add(-unit * first, x));
    count.mul_add(-unit * third, rest)
}

/// The angle `count * π / PARTS + rest`, of whose count only the parity is sure. A zero keeps its
/// sign.
#[derive(Clone, Copy)]
pub struct Radians<R, const PARTS: u32> {
    pub count: Grid<R, 0>,
    pub rest: Real<R>,
}

impl<R: Register, const PARTS: u32> Reduced<R> for Radians<R, PARTS> {
    #[inline(always)]
    fn of_moderate(x: Real<R>) -> Self {
        let parts = f64::from(PARTS);
        let count = Grid::nearest_product(x, parts * INVERSE_PI.on::<R>()[0]);
        Self {
            count,
            rest: less_multiple(x, count.value(), 1.0 / parts),
        }
    }

    #[inline(always)]
    fn or_huge(self, lanes: R::Mask, x: Real<R>, turns: Turns<R>) -> Self {
        let per_turn = f64::from(2 * PARTS);
        let count = Grid::nearest_product(turns.roughly(), per_turn);
        let rest = turns.radians_beyond(count.value(), per_turn);
        Self {
            count: self.count.replace(lanes, count),
            rest: self.rest.replace(lanes, rest.times_sign_of(x)),
        }
    }
}

/// An angle whose sine is the cosine of another. Its magnitude is at most `π / 2`, or a little more.
#[derive(Clone, Copy)]
pub struct Complement<R>(pub Real<R>);

impl<R: Register> Reduced<R> for Complement<R> {
    #[inline(always)]
    fn of_moderate(x: Real<R>) -> Self {
        let zero = CosineZero::nearest_product(x.abs(), INVERSE_PI.on::<R>()[0]);
        Self(zero.oriented(less_multiple(x.abs(), zero.half_turns(), 1.0)))
    }

    #[inline(always)]
    fn or_huge(self, lanes: R::Mask, _: Real<R>, turns: Turns<R>) -> Self {
        let zero = CosineZero::nearest_product(turns.roughly(), 2.0);
        let far = zero.oriented(turns.radians_beyond(zero.half_turns(), 2.0));
        Self(self.0.replace(lanes, far))
    }
}

/// Two reductions of one angle, which share the test and the product for a huge one.
impl<R: Register, A: Reduced<R>, B: Reduced<R>> Reduced<R> for (A, B) {
    #[inline(always)]
    fn of_moderate(x: Real<R>) -> Self {
        (A::of_moderate(x), B::of_moderate(x))
    }

    #[inline(always)]
    fn or_huge(self, lanes: R::Mask, x: Real<R>, turns: Turns<R>) -> Self {
        (
            self.0.or_huge(lanes, x, turns),
            self.1.or_huge(lanes, x, turns),
        )
    }
}

/// The angle of `k + 1/2` half turns, held as `k` plus an offset.
///
/// The nearest such `k` is a floor. Rounding to a fine grid and clearing the fraction finds it in
/// one step more than a [`Grid`] takes, and misses by half a point of that grid at most.
#[derive(Clone, Copy)]
struct CosineZero<R>(Real<R>);

impl<R: Register> CosineZero<R> {
    const FRACTION_BITS: u32 = if R::SINGLE { 7 } else { 20 };
    /// Leaves room for a `k` down to -257. It is odd, since the cosine falls where `k` is even.
    const OFFSET: f64 =
        power_of_two((R::Element::PRECISION - 1 - Self::FRACTION_BITS) as i32) + 257.0;

    #[inline(always)]
    fn nearest_product(x: Real<R>, factor: f64) -> Self {
        let whole =
            x.0.splat(R::Element::from_raw(u64::MAX << Self::FRACTION_BITS));
        Self(Real(x.mul_add(factor, Self::OFFSET).0.and_bits(whole)))
    }

    #[inline(always)]
    fn half_turns(self) -> Real<R> {
        self.0 - (Self::OFFSET - 0.5)
    }

    /// Negates `rest` where the cosine falls.
    #[inline(always)]
    fn oriented(self, rest: Real<R>) -> Real<R> {
        let sign = (self.0.0).shift_bits_left(R::Element::BITS - 1 - Self::FRACTION_BITS);
        if R::LONE_ON_CPU {
            return rest.times_sign_of(Real(sign));
        }
        Real(rest.0.add_bits(sign))
    }
}
