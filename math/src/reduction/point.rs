//! The evenly spaced angles from which a reduction measures its rest.

use crate::arithmetic::{Float, Grid, Real, Register, power_of_two};

/// One angle of such a set.
pub trait Point<R: Register>: Copy {
    /// Whether the set serves an even function, whose argument may lose its sign.
    const EVEN: bool = false;

    /// Returns the argument as the set takes it.
    #[inline(always)]
    fn argument(x: Real<R>) -> Real<R> {
        if Self::EVEN { x.abs() } else { x }
    }

    /// Returns the point nearest to `x * factor` half turns.
    fn nearest(x: Real<R>, factor: Real<R>) -> Self;

    fn half_turns(self) -> Real<R>;

    /// Negates `rest` at every other point. At a zero of the sine or the cosine, the sine of the
    /// result is then that function's value.
    fn oriented(self, rest: Real<R>) -> Real<R>;

    /// Returns `other` in the lanes of `mask`, and `self` elsewhere.
    fn replace(self, mask: R::Mask, other: Self) -> Self;
}

/// A whole number of half turns.
pub type SineZero<R> = Grid<R, 0>;

/// A whole number of right angles.
pub type Quadrant<R> = Grid<R, 1>;

impl<R: Register, const BITS: u32> Point<R> for Grid<R, BITS> {
    #[inline(always)]
    fn nearest(x: Real<R>, factor: Real<R>) -> Self {
        Self::nearest_product(x, factor)
    }

    #[inline(always)]
    fn half_turns(self) -> Real<R> {
        self.value()
    }

    #[inline(always)]
    fn oriented(self, rest: Real<R>) -> Real<R> {
        self.alternate(rest)
    }

    #[inline(always)]
    fn replace(self, mask: R::Mask, other: Self) -> Self {
        Self::replace(self, mask, other)
    }
}

/// The angle of `k + 1/2` half turns, held as `k` plus an offset.
///
/// The nearest such `k` is a floor. Rounding to a fine grid and clearing the fraction finds it in
/// one step more than a [`Grid`] takes, and misses by 2^-8 at most in `f32` and 2^-21 in `f64`.
#[derive(Clone, Copy)]
pub struct CosineZero<R>(Real<R>);

impl<R: Register> CosineZero<R> {
    const FRACTION_BITS: u32 = if R::SINGLE { 7 } else { 20 };
    /// Leaves room for the negative `k` that a huge angle may give: -257 in `f32`, and -2^31 in
    /// `f64`. It is odd, since the cosine falls where `k` is even.
    const OFFSET: f64 = power_of_two((R::Element::PRECISION - 1 - Self::FRACTION_BITS) as i32)
        + power_of_two(if R::SINGLE { 8 } else { 31 })
        + 1.0;
}

impl<R: Register> Point<R> for CosineZero<R> {
    const EVEN: bool = true;

    #[inline(always)]
    fn nearest(x: Real<R>, factor: Real<R>) -> Self {
        let whole = x.pattern(u64::MAX << Self::FRACTION_BITS);
        Self(Real(x.mul_add(factor, Self::OFFSET).0.and_bits(whole)))
    }

    #[inline(always)]
    fn half_turns(self) -> Real<R> {
        self.0 - (Self::OFFSET - 0.5)
    }

    #[inline(always)]
    fn oriented(self, rest: Real<R>) -> Real<R> {
        let sign = (self.0.0).shift_bits_left(R::Element::BITS - 1 - Self::FRACTION_BITS);
        if R::LONE_ON_CPU {
            return rest.times_sign_of(Real(sign));
        }
        Real(rest.0.add_bits(sign))
    }

    #[inline(always)]
    fn replace(self, mask: R::Mask, other: Self) -> Self {
        Self(self.0.replace(mask, other.0))
    }
}
