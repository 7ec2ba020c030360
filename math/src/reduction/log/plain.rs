//! The logarithm in `f32` or `f64`, as `ln(1 + x) = 2 atanh(s)` with `s = x / (2 + x)`.

use super::special_log;
use crate::arithmetic::{Double, Float, Real, Register, power_of_two};
use crate::generated::exp::LN_2;
use crate::generated::log::*;

/// Where an argument's octave starts: near `1 / √2`, so that 1 is in its middle.
const LEAST: f64 = 181.0 / 256.0;

/// The relative error of [`twice_atanh_plus`]: its polynomial's, and 3 units from evaluating.
pub const fn twice_atanh_error<R: Register>() -> f64 {
    TWICE_ATANH.on::<R>().error + 3.0 * R::UNIT
}

/// Returns `ln(1 + x) + addend`, given `s` for an `x` in `[0, 1]`, and an addend that is not
/// negative.
#[inline(always)]
pub fn twice_atanh_plus<R: Register>(s: Real<R>, addend: Real<R>) -> Real<R> {
    s.mul_add(TWICE_ATANH.on::<R>().at(s.square()), addend)
}

/// A positive number as `(1 + excess) / 2^halvings`, with `1 + excess` within `√2` of 1.
#[derive(Clone, Copy)]
pub struct Octaves<R> {
    /// A whole number, whose zero is positive.
    pub halvings: Real<R>,
    pub excess: Real<R>,
    /// `1 + excess`.
    middle: Real<R>,
}

impl<R: Register> Octaves<R> {
    /// The relative error of [`Self::log`]: its polynomial's, 4 units from the quotient, and 4 from
    /// the rest. Nothing cancels by more than half.
    pub const ERROR: f64 = SHORT_TWICE_ATANH.on::<R>().error + 8.0 * R::UNIT;

    /// Splits a value of type `T` exactly.
    #[inline(always)]
    pub fn of<T: Float>(x: Real<R>) -> Self {
        let least_normal = power_of_two(R::Element::MIN_EXPONENT);
        if T::MIN_EXPONENT > R::Element::MIN_EXPONENT {
            return Self::of_normal(x);
        }
        let subnormal = x.less(least_normal);
        let scaled = Self::of_normal(x * x.splat(1.0).replace(subnormal, power_of_two(64)));
        Self {
            halvings: scaled.halvings + x.splat(0.0).replace(subnormal, 64.0),
            ..scaled
        }
    }

    /// Does the same, and sees to it that [`Self::log`] computes its special values too.
    #[inline(always)]
    pub fn of_any<T: Float>(x: Real<R>) -> Self {
        if x.any_irregular() {
            let (special, result) = special_log(x);
            return Self::of::<T>(x).unless(special, result);
        }
        Self::of_normal(x)
    }

    /// Makes the logarithm an infinity or a NaN in `lanes`. As the count, it swamps the series.
    #[inline(always)]
    pub fn unless(self, lanes: R::Mask, result: Real<R>) -> Self {
        Self {
            halvings: self.halvings.replace(lanes, -result),
            ..self
        }
    }

    /// Splits a positive normal number exactly.
    #[inline(always)]
    pub fn of_normal(x: Real<R>) -> Self {
        let (halvings, middle) = x.in_octave_from(LEAST);
        Self {
            halvings,
            excess: middle - 1.0,
            middle,
        }
    }

    /// Splits `1 + x` without rounding that sum, with special values as in [`Self::of_any`].
    #[inline(always)]
    pub fn of_one_plus(x: Real<R>) -> Self {
        let sum = x + 1.0;
        // With `h` halvings, the excess is `2^h x - (1 - 2^h)`. Flipping the sum's exponent field
        // gives `2^(h + 1)`, or a zero where that is too small to matter.
        let bits = Real::<R>::bits_of;
        let exponent = x.pattern(bits(f64::INFINITY));
        let moved = sum.0.add_bits(x.pattern(bits(1.0) - bits(LEAST)));
        let power = moved.and_bits(exponent).xor_bits(exponent);
        let halved = x.pattern(bits(2.0).wrapping_neg());
        let scaled = Real(x.0.add_bits(power).add_bits(halved));
        let mut octaves = Self {
            excess: scaled - Real(power).mul_add(-0.5, 1.0),
            ..Self::of_normal(sum)
        };
        if sum.any_irregular() {
            let (special, result) = special_log(sum);
            octaves.excess = octaves.excess.replace(special, 0.0);
            return octaves.unless(special, result);
        }
        octaves
    }

    /// Doubles the number in `lanes`, where that might overflow.
    #[inline(always)]
    pub fn doubled_in(self, lanes: R::Mask) -> Self {
        Self {
            halvings: self.halvings.replace(lanes, self.halvings - 1.0),
            ..self
        }
    }

    /// Returns the natural logarithm. A zero `excess` keeps its sign.
    #[inline(always)]
    pub fn log(self) -> Real<R> {
        self.log_from(self.ratio())
    }

    /// Returns `s`.
    #[inline(always)]
    pub fn ratio(self) -> Real<R> {
        self.excess.quotient(self.excess + 2.0)
    }

    /// Returns `s`, but `sinh / (cosh + 1)` in the octave of 1, where the rounded `sinh + cosh` has
    /// lost too many bits of its logarithm.
    #[inline(always)]
    pub fn ratio_of_sum(self, sinh: Real<R>, cosh: Real<R>) -> Real<R> {
        let first = self.is_first();
        let divisor = self.middle.replace(first, cosh) + 1.0;
        self.excess.replace(first, sinh).quotient(divisor)
    }

    /// Tells which lanes are in the octave of 1.
    #[inline(always)]
    pub fn is_first(self) -> R::Mask {
        self.halvings.magnitude_below(0.5)
    }

    /// Returns the natural logarithm, given `s`.
    #[inline(always)]
    pub fn log_from(self, s: Real<R>) -> Real<R> {
        let series = SHORT_TWICE_ATANH.on::<R>().at(s.square());
        s.mul_add(series, self.halvings * -LN_2[0])
    }
}

impl<R: Double> Octaves<R> {
    /// The relative error of [`Self::fine_log`], about 2^-49, counted as for [`Self::ERROR`].
    pub const FINE_ERROR: f64 = FINE_TWICE_ATANH.error + 8.0 * R::UNIT;

    /// Returns the natural logarithm, to nearly all the bits of `f64`.
    #[inline(always)]
    pub fn fine_log(self) -> Real<R> {
        let s = self.ratio();
        s.mul_add(FINE_TWICE_ATANH.at(s.square()), self.halvings * -LN_2[0])
    }
}
