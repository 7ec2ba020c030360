//! Lanes of floats with operators, which is how algorithms see a register.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::format::{Float, power_of_two};
use super::register::{Mask, Native, Register, Row};

/// Some lanes of `f32` or `f64`. Each operator rounds once, on every target.
#[derive(Clone, Copy)]
pub struct Real<R>(pub R);

/// Other lanes, or a constant for all lanes that their type holds exactly.
pub trait Operand<R>: Copy {
    fn lanes(self, like: R) -> R;
}

impl<R: Register> Operand<R> for Real<R> {
    #[inline(always)]
    fn lanes(self, _: R) -> R {
        self.0
    }
}

impl<R: Register> Operand<R> for f64 {
    #[inline(always)]
    fn lanes(self, like: R) -> R {
        like.splat(R::Element::constant(self))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<R: Register, O: Operand<R>> $operator<O> for Real<R> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: O) -> Self {
                Self(self.0.$method(other.lanes(self.0)))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl<R: Register> Neg for Real<R> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0.neg())
    }
}

/// Defines methods of one operand that a register has under the same name.
macro_rules! forward {
    ($($name:ident)*) => {$(
        #[inline(always)]
        pub fn $name(self) -> Self {
            Self(self.0.$name())
        }
    )*};
}

/// Arithmetic. [`Arithmetic`](super::register::Arithmetic) has the terms of its namesakes.
impl<R: Register> Real<R> {
    /// Returns `value` in as many lanes as `self` has.
    #[inline(always)]
    pub fn splat(self, value: impl Operand<R>) -> Self {
        Self(value.lanes(self.0))
    }

    #[inline(always)]
    pub fn mul_add(self, factor: impl Operand<R>, addend: impl Operand<R>) -> Self {
        Self(self.0.mul_add(factor.lanes(self.0), addend.lanes(self.0)))
    }

    /// Returns the square as a polynomial's variable: in `f32`, plus a trifle that keeps it normal.
    #[inline(always)]
    pub fn square(self) -> Self {
        if R::SINGLE {
            self.mul_add(self, power_of_two(-60))
        } else {
            self * self
        }
    }

    forward!(abs sqrt ceil floor trunc round_ties_even);
    forward!(reciprocal rough_reciprocal reciprocal_sqrt near_sqrt);

    /// Does [`Self::floor`] with sums alone, for a magnitude that is infinite or below 2^22.
    #[inline(always)]
    pub fn short_floor(self) -> Self {
        let whole = 1.5 * power_of_two(R::Element::PRECISION as i32 - 1);
        let nearest = self + whole - whole;
        let floor = nearest.replace(self.less(nearest), nearest - 1.0);
        floor.abs().with_sign_of(self)
    }

    #[inline(always)]
    pub fn max(self, other: impl Operand<R>) -> Self {
        Self(self.0.max(other.lanes(self.0)))
    }

    /// Returns `max(self, 0)`, or a NaN as it is.
    #[inline(always)]
    pub fn ramp(self) -> Self {
        self.replace(self.less(0.0), 0.0)
    }

    #[inline(always)]
    pub fn quotient(self, divisor: Self) -> Self {
        Self(self.0.quotient(divisor.0))
    }

    #[inline(always)]
    pub fn clamped_magnitude(self, limit: f64) -> Self {
        Self(self.0.clamped_magnitude(limit.lanes(self.0)))
    }

    /// Returns [`Self::clamped_magnitude`] with the sign of `self`.
    #[inline(always)]
    pub fn clamped(self, limit: f64) -> Self {
        self.clamped_magnitude(limit).times_sign_of(self)
    }
}

/// Tests and choices.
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

    /// Tests for a magnitude in `[least, limit)` with one comparison of integers, on a CPU.
    #[inline(always)]
    pub(super) fn magnitude_within(self, least: f64, limit: f64) -> R::Mask {
        let doubled = |bound| R::Element::constant(bound).to_raw() << 1;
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
        self.replace(self.0.unordered(argument.0), self.canonical_nan::<T>())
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

/// Bits.
impl<R: Register> Real<R> {
    const SIGN: u64 = 1 << (R::Element::BITS - 1);

    #[inline(always)]
    pub(super) fn pattern(self, bits: u64) -> R {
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
        let bits = |value| R::Element::constant(value).to_raw();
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
