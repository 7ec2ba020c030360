//! Unevaluated sums of two floats. The bounds are given for `f64`.
//!
//! The error-free steps are Dekker's and Knuth's; see Muller et al., *Handbook of Floating-Point
//! Arithmetic*, chapter 4. All assume that no low part underflows.

use super::format::power_of_two;
use super::real::{Operand, Real};
use super::register::{Double, Register};

/// The factor that keeps a pair clear of underflow or, inverted, of overflow.
pub const LIFT: f64 = power_of_two(600);

/// The value `high + low`.
///
/// `low` may exceed an ulp of `high`: a series' small terms go there unnormalised. Each operation
/// is good to 2^-102 of its result, plus a rounding for each use of an operand's `low`.
#[derive(Clone, Copy)]
pub struct Pair<R> {
    pub high: Real<R>,
    pub low: Real<R>,
}

impl<R> From<(Real<R>, Real<R>)> for Pair<R> {
    #[inline(always)]
    fn from((high, low): (Real<R>, Real<R>)) -> Self {
        Self { high, low }
    }
}

impl<R: Register> Pair<R> {
    #[inline(always)]
    pub fn exactly(high: Real<R>) -> Self {
        Self {
            high,
            low: high.splat(0.0),
        }
    }

    /// Returns `a * b` exactly.
    #[inline(always)]
    pub fn product(a: Real<R>, b: impl Operand<R>) -> Self {
        let high = a * b;
        Self {
            high,
            low: a.mul_add(b, -high),
        }
    }

    /// Returns `a + b` exactly.
    #[inline(always)]
    pub fn sum(a: Real<R>, b: Real<R>) -> Self {
        let high = a + b;
        let share_of_b = high - a;
        Self {
            high,
            low: (a - (high - share_of_b)) + (b - share_of_b),
        }
    }

    /// Returns `a + b` exactly, if `a` is a multiple of the ulp of `b`, as when it is the larger.
    #[inline(always)]
    pub fn ordered_sum(a: Real<R>, b: Real<R>) -> Self {
        let high = a + b;
        Self {
            high,
            low: (a - high) + b,
        }
    }

    /// Returns `a * b + c`, if `c` is zero or within a factor of two of that.
    ///
    /// Then `c - high` is exact (Sterbenz), and a second FMA recovers what the first rounded off.
    #[inline(always)]
    pub fn product_plus(a: Real<R>, b: impl Operand<R>, c: Real<R>) -> Self {
        let high = a.mul_add(b, c);
        Self {
            high,
            low: a.mul_add(b, c - high),
        }
    }

    #[inline(always)]
    pub fn plus_low(self, small: Real<R>) -> Self {
        Self {
            high: self.high,
            low: self.low + small,
        }
    }

    /// Returns `self + addend`, with the low part no larger than it was, or an ulp.
    #[inline(always)]
    pub fn plus(self, addend: impl Operand<R>) -> Self {
        Self::sum(self.high, self.high.splat(addend)).plus_low(self.low)
    }

    /// Returns the same value with `low` within half an ulp of `high`.
    #[inline(always)]
    pub fn normalised(self) -> Self {
        Self::ordered_sum(self.high, self.low)
    }

    /// Returns `self * factor + addend` but for the product of the lows, on the condition of
    /// [`Self::product_plus`].
    #[inline(always)]
    pub fn mul_add(self, factor: Self, addend: Self) -> Self {
        let Self { high, low } = Self::product_plus(self.high, factor.high, addend.high);
        let low = self.low.mul_add(factor.high, low + addend.low);
        Self {
            high,
            low: self.high.mul_add(factor.low, low),
        }
    }

    /// Returns `self * x + coefficient`, on the condition of [`Self::product_plus`].
    #[inline(always)]
    pub fn horner_step(self, x: Real<R>, coefficient: Real<R>) -> Self {
        let Self { high, low } = Self::product_plus(self.high, x, coefficient);
        Self {
            high,
            low: self.low.mul_add(x, low),
        }
    }

    /// Returns `self * constant` but for the product of the lows.
    #[inline(always)]
    pub fn times(self, [first, second]: [f64; 2]) -> Self {
        let Self { high, low } = Self::product(self.high, first);
        Self {
            high,
            low: self.low.mul_add(first, self.high.mul_add(second, low)),
        }
    }

    /// Returns `self * power`, for a power of two.
    #[inline(always)]
    pub fn scaled(self, power: impl Operand<R>) -> Self {
        Self {
            high: self.high * power,
            low: self.low * power,
        }
    }

    #[inline(always)]
    pub fn negated(self) -> Self {
        Self {
            high: -self.high,
            low: -self.low,
        }
    }

    /// Returns `self / divisor`, to 2^-100 if both lows are within a few ulps.
    #[inline(always)]
    pub fn divided_by(self, divisor: Self) -> Self {
        let reciprocal = divisor.high.reciprocal();
        let high = self.high * reciprocal;
        let remainder =
            (-high).mul_add(divisor.high, self.high) + (-high).mul_add(divisor.low, self.low);
        Self {
            high,
            low: remainder * reciprocal,
        }
    }

    /// Returns `other` in the lanes of `mask`, and `self` elsewhere.
    #[inline(always)]
    pub fn replace(self, mask: R::Mask, other: Self) -> Self {
        Self {
            high: self.high.replace(mask, other.high),
            low: self.low.replace(mask, other.low),
        }
    }
}

impl<R: Double> Pair<R> {
    /// Returns the square root of a value that is not negative, with a low part of a few ulps.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        if R::ON_CPU {
            let high = self.high.sqrt();
            let remainder = (-high).mul_add(high, self.high) + self.low;
            return Self {
                high,
                low: remainder.quotient((high + high).max(f64::MIN_POSITIVE)),
            };
        }
        let inverse = self.high.max(f64::MIN_POSITIVE).reciprocal_sqrt();
        let high = self.high * inverse;
        let remainder = (-high).mul_add(high, self.high) + self.low;
        Self {
            high,
            low: remainder * (inverse * 0.5),
        }
    }
}
