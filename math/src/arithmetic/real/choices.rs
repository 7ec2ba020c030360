//! Tests of each lane, and choices between lanes.

use super::{Operand, Real};
use crate::arithmetic::format::{Float, power_of_two};
use crate::arithmetic::register::{Mask, Register};

impl<R: Register> Real<R> {
    #[inline(always)]
    pub fn less(self, other: impl Operand<R>) -> R::Mask {
        self.0.less(other.lanes(self.0))
    }

    #[inline(always)]
    pub fn unordered(self, other: Self) -> R::Mask {
        self.0.unordered(other.0)
    }

    #[inline(always)]
    pub fn magnitude_below(self, limit: f64) -> R::Mask {
        self.0.magnitude_below(limit.lanes(self.0))
    }

    #[inline(always)]
    pub fn no_lanes(self) -> R::Mask {
        let any_mask = self.less(self);
        any_mask.and(any_mask.not())
    }

    /// Tells whether any lane has a finite magnitude of at least `limit`, which should be rare.
    ///
    /// Ordinary data costs one comparison, and data masked with infinities or NaNs two.
    #[inline(always)]
    pub fn any_finite_beyond(self, limit: f64) -> bool {
        if R::LONE_ON_CPU {
            return self.magnitude_within(limit, f64::INFINITY).rarely_any();
        }
        let beyond = self.magnitude_below(limit).not();
        beyond.rarely_any() && beyond.and(self.abs().less(f64::INFINITY)).rarely_any()
    }

    /// Tells whether any lane has a magnitude in `[least, limit)`, which should be rare.
    #[inline(always)]
    pub fn any_tiny(self, least: f64, limit: f64) -> bool {
        if R::LONE_ON_CPU {
            return self.magnitude_within(least, limit).rarely_any();
        }
        let below = self.magnitude_below(limit);
        below.rarely_any() && below.and(self.abs().less(least).not()).rarely_any()
    }

    /// Returns the lanes that are not in `[least, limit)`, for bounds of at most 21 bits that are not
    /// negative. A NaN is outside, and so is `-0`.
    #[inline(always)]
    pub fn outside(self, least: f64, limit: f64) -> R::Mask {
        // The shift makes `least` the least signed integer, and all below it wrap around.
        let shift = Self::SIGN - Self::bits_of(least);
        let limit = self.pattern(Self::bits_of(limit) + shift);
        self.0.add_bits(self.pattern(shift)).bits_less(limit).not()
    }

    /// Tells whether any lane is not a positive normal number, which should be rare.
    #[inline(always)]
    pub fn any_irregular(self) -> bool {
        self.outside(power_of_two(R::Element::MIN_EXPONENT), f64::INFINITY)
            .rarely_any()
    }

    /// Tests for a magnitude in `[least, limit)` with one comparison of integers, on a CPU.
    #[inline(always)]
    fn magnitude_within(self, least: f64, limit: f64) -> R::Mask {
        let doubled = |bound| Self::bits_of(bound) << 1;
        let shifted = |bits: u64| self.pattern(bits.wrapping_sub(doubled(least)) ^ Self::SIGN);
        self.0
            .shift_bits_left(1)
            .add_bits(shifted(0))
            .bits_less(shifted(doubled(limit)))
    }

    /// Returns `other` in the lanes of `mask`, and `self` elsewhere.
    #[inline(always)]
    pub fn replace(self, mask: R::Mask, other: impl Operand<R>) -> Self {
        Self(R::select(mask, other.lanes(self.0), self.0))
    }

    /// Puts the NaN that stores as the canonical NaN of `T` wherever `self` or `argument` is NaN.
    #[inline(always)]
    pub fn with_canonical_nans<T: Float>(self, argument: Self) -> Self {
        self.replace(self.unordered(argument), self.canonical_nan::<T>())
    }

    /// Returns that NaN in as many lanes as `self` has.
    #[inline(always)]
    pub fn canonical_nan<T: Float>(self) -> Self {
        let spare_bits = R::Element::PRECISION - T::PRECISION;
        Self(self.pattern((Self::SIGN - 1) >> spare_bits << spare_bits))
    }

    /// Returns the distance to the nearest tie of `T` in the same binade, or NaN at an infinity.
    #[inline(always)]
    pub fn distance_to_tie<T: Float>(self) -> Self {
        let dropped = R::Element::PRECISION - T::PRECISION;
        let kept = self.0.and_bits(self.pattern(u64::MAX << dropped));
        (self - Self(kept.xor_bits(self.pattern(1 << (dropped - 1))))).abs()
    }

    /// Tells which lanes are at most `radius` ulps from a tie between two normal numbers of `T`. A
    /// vector of `f64` may add lanes that are up to twice as far.
    #[inline(always)]
    pub fn near_tie<T: Float>(self, radius: u64) -> R::Mask {
        if R::ON_CPU && R::LANES > 1 && !R::SINGLE {
            // A vector tests for zero bits in one step, so the radius goes up to a power of two.
            let (ulp, reach) = (1 << (53 - T::PRECISION), (radius + 1).next_power_of_two());
            let moved = self.0.add_bits(self.pattern(ulp / 2 + reach));
            let distance = moved.and_bits(self.pattern(ulp - 2 * reach));
            return distance.bits_less(self.pattern(1));
        }
        // Move the bits that `T` drops to the top. As a signed integer a tie is then the least
        // there is, and the neighbours below it wrap around to join it once `radius` is added.
        let shift = R::Element::BITS - (R::Element::PRECISION - T::PRECISION);
        let dropped = self
            .0
            .shift_bits_left(shift)
            .add_bits(self.pattern(radius << shift));
        dropped.bits_less(self.pattern(Self::SIGN + ((2 * radius + 1) << shift)))
    }
}
