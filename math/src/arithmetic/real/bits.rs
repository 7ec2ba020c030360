//! Signs, exponents and other work on the bits of each lane.

use super::{Operand, Real};
use crate::arithmetic::format::{Float, power_of_two};
use crate::arithmetic::register::{Native, Register, Row};

impl<R: Register> Real<R> {
    pub(super) const SIGN: u64 = 1 << (R::Element::BITS - 1);

    /// Returns the pattern of a constant.
    #[inline(always)]
    pub fn bits_of(value: f64) -> u64 {
        R::Element::constant(value).to_raw()
    }

    /// Returns `bits` in as many lanes as `self` has.
    #[inline(always)]
    pub fn pattern(self, bits: u64) -> R {
        self.0.splat(R::Element::from_raw(bits))
    }

    /// Does as [`Self::times_sign_of`] on the bits alone, for a constant or a root.
    #[inline(always)]
    pub fn with_sign_of(self, other: Self) -> Self {
        Self(self.0.xor_bits(other.0.and_bits(self.pattern(Self::SIGN))))
    }

    /// Negates the lanes in which `other` has its sign bit set.
    #[inline(always)]
    pub fn times_sign_of(self, other: Self) -> Self {
        let sign = other.0.and_bits(self.pattern(Self::SIGN));
        if R::LONE_ON_CPU {
            return self * Self(sign.xor_bits(1.0.lanes(sign)));
        }
        Self(self.0.xor_bits(sign))
    }

    /// Returns `(n, m)` with `self = m / 2^n` and `m` in `[least, 2 least)`, if `self` is positive
    /// and normal. `least` is in `[1/2, 1]` and has at most 21 bits. A zero `n` is positive.
    #[inline(always)]
    pub fn in_octave_from(self, least: f64) -> (Self, Self) {
        let bits = Self::bits_of;
        let fraction_bits = R::Element::PRECISION - 1;
        let moved = self.0.add_bits(self.pattern(bits(1.0) - bits(least)));
        let fraction = moved.and_bits(self.pattern((1 << fraction_bits) - 1));
        // The exponent field, as the last bits of a number whose ulp is 1.
        let whole = power_of_two(fraction_bits as i32);
        let field = Self(
            moved
                .shift_bits_right(fraction_bits)
                .xor_bits(self.pattern(bits(whole))),
        );
        let unbiased = self.splat(whole + f64::from(1 - R::Element::MIN_EXPONENT));
        (
            unbiased - field,
            Self(fraction.add_bits(self.pattern(bits(least)))),
        )
    }

    /// Returns row `(e - 1) / 2^coarseness` of `table`, for a magnitude in `[2^e, 2^(e + 1))`.
    #[inline(always)]
    pub fn look_up_by_exponent(
        self,
        coarseness: u32,
        table: &[Row<R::Element>; 128],
    ) -> (Self, Self) {
        let (first, second) = self
            .0
            .look_up(R::Element::PRECISION - 1 + coarseness, table);
        (Self(first), Self(second))
    }
}
