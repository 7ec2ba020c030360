//! Rounding to a fixed point, without leaving the float registers.

use super::format::{Float, power_of_two};
use super::real::{Operand, Real};
use super::register::{Line, Native, Register, Row};

/// The point `k / 2^BITS`, for an integer `k` of at most `PRECISION - 2` bits.
///
/// It is held as its sum with an offset whose ulp is `2^-BITS`. Forming that sum does the rounding,
/// and its low bits are `k` in two's complement. No conversion instruction is needed, and a NaN or
/// an overflow only gives some wrong `k`.
#[derive(Clone, Copy)]
pub struct Grid<R, const BITS: u32>(Real<R>);

impl<R: Register, const BITS: u32> Grid<R, BITS> {
    const FRACTION_BITS: u32 = R::Element::PRECISION - 1;
    const OFFSET: f64 = 1.5 * power_of_two((Self::FRACTION_BITS - BITS) as i32);

    #[inline(always)]
    pub fn nearest(x: Real<R>) -> Self {
        Self(x + Self::OFFSET)
    }

    /// Returns the point nearest to `x + bias`, for a bias that is a point itself.
    #[inline(always)]
    pub fn nearest_after(x: Real<R>, bias: f64) -> Self {
        Self(x + (Self::OFFSET + bias))
    }

    /// Returns the point nearest to the exact `x * factor`.
    #[inline(always)]
    pub fn nearest_product(x: Real<R>, factor: impl Operand<R>) -> Self {
        Self(x.mul_add(factor, Self::OFFSET))
    }

    /// Returns the point nearest to `x * factor + bias`, and its value without the bias, which is a
    /// whole number.
    #[inline(always)]
    pub fn nearest_biased(x: Real<R>, factor: f64, bias: f64) -> (Self, Real<R>) {
        Self::point(x, bias).nearest_from(x, factor)
    }

    /// Returns a constant point, in as many lanes as `like` has.
    #[inline(always)]
    pub fn point(like: Real<R>, value: f64) -> Self {
        Self(like.splat(Self::OFFSET + value))
    }

    /// Returns the point nearest to `self + x * factor`, and how far that is from `self`.
    #[inline(always)]
    pub fn nearest_from(self, x: Real<R>, factor: f64) -> (Self, Real<R>) {
        let sum = x.mul_add(factor, self.0);
        (Self(sum), sum - self.0)
    }

    #[inline(always)]
    pub fn value(self) -> Real<R> {
        self.0 - Self::OFFSET
    }

    /// Returns `other` in the lanes of `mask`, and `self` elsewhere.
    #[inline(always)]
    pub fn replace(self, mask: R::Mask, other: Self) -> Self {
        Self(self.0.replace(mask, other.0))
    }

    /// Returns some value whose sign bit is bit number `bit` of `k`.
    #[inline(always)]
    pub fn bit_as_sign(self, bit: u32) -> Real<R> {
        Real(self.0.0.shift_bits_left(R::Element::BITS - 1 - bit))
    }

    /// Returns `(-1)^k * x`.
    #[inline(always)]
    pub fn alternate(self, x: Real<R>) -> Real<R> {
        if R::LONE_ON_CPU {
            return x.times_sign_of(self.bit_as_sign(0));
        }
        Real(x.0.add_bits(self.bit_as_sign(0).0))
    }

    /// Returns the two terms of a fraction that is `a / b` where `k` is even, and `-b / a` where it
    /// is odd. `b` is positive and finite.
    #[inline(always)]
    pub fn alternate_fraction(self, a: Real<R>, b: Real<R>) -> (Real<R>, Real<R>) {
        if R::LONE_ON_CPU {
            // A choice between two floats would become a branch that no CPU can predict.
            let (even, odd) = self.look_up(R::Element::table(
                &[Row([1.0, 0.0]), Row([0.0, 1.0])],
                &[Row([1.0, 0.0]), Row([0.0, 1.0])],
            ));
            return (a.mul_add(even, -(b * odd)), a.mul_add(odd, b * even));
        }
        let odd = self.bit_as_sign(0).0.bits_less(a.pattern(0));
        (self.alternate(a.replace(odd, b)), b.replace(odd, a))
    }

    /// Returns `x * 2^floor(value)`, if both `x` and that are normal.
    #[inline(always)]
    pub fn scale(self, x: Real<R>) -> Real<R> {
        let mut exponent = self.0.0.shift_bits_left(Self::FRACTION_BITS - BITS);
        if BITS > 0 {
            exponent = exponent.and_bits(x.pattern(u64::MAX << Self::FRACTION_BITS));
        }
        Real(x.0.add_bits(exponent))
    }

    /// Returns `2^(k / 2^step_bits)`, if that is normal.
    ///
    /// Adding `k` to the exponent also adds its last `step_bits` bits to the fraction. So `entry`
    /// is the power for those bits alone, with them taken from its fraction.
    #[inline(always)]
    pub fn power(self, entry: Real<R>, step_bits: u32) -> Real<R> {
        let k = self.0.0.shift_bits_left(Self::FRACTION_BITS - step_bits);
        Real(entry.0.add_bits(k))
    }

    /// Drops the last `count` bits of `k`, for [`Self::power`] and [`Self::pick`] alone.
    #[inline(always)]
    pub fn without_last_bits(self, count: u32) -> Self {
        Self(Real(self.0.0.shift_bits_right(count)))
    }

    /// Returns entry `k mod 16` of `line`.
    #[inline(always)]
    pub fn pick(self, line: &Line) -> Real<R> {
        Real(self.0.0.pick(line))
    }

    /// Returns row `k` of `table`, or row `k mod N` if `N` is a power of two.
    #[inline(always)]
    pub fn look_up<const N: usize>(self, table: &[Row<R::Element>; N]) -> (Real<R>, Real<R>) {
        let (first, second) = self.0.0.look_up(0, table);
        (Real(first), Real(second))
    }
}
