//! Floats of any number of 32-bit limbs, computed with integers alone.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::format::{Float, round_parts};

/// The value `±0.limbs * 2^exponent`, with the least significant limb first.
///
/// The top bit is set, except in zero. Operations truncate: a product is within 2 ulps, and a sum
/// within 2 ulps of its larger operand. Limbs are indexed only by loop counters, so that a GPU can
/// keep them in registers.
#[derive(Clone, Copy)]
pub struct Wide<const LIMBS: usize> {
    limbs: [u32; LIMBS],
    exponent: i32,
    negative: bool,
}

/// Zero's exponent: below any other, with room for the sum of two.
const ZERO_EXPONENT: i32 = i32::MIN / 4;

impl<const LIMBS: usize> Wide<LIMBS> {
    /// The significand's length.
    pub const BITS: i32 = 32 * LIMBS as i32;

    /// Returns the leading limbs of `0.digits * 2^exponent`, whose most significant digit is first.
    #[inline(always)]
    pub fn from_digits<const N: usize>(digits: [u32; N], exponent: i32) -> Self {
        let mut all = Wide {
            limbs: digits,
            exponent,
            negative: false,
        };
        for i in 0..N {
            all.limbs[i] = digits[N - 1 - i];
        }
        let all = all.normalised();
        let mut limbs = [0; LIMBS];
        for i in 0..LIMBS.min(N) {
            limbs[LIMBS - 1 - i] = all.limbs[N - 1 - i];
        }
        Self {
            limbs,
            exponent: all.exponent,
            negative: false,
        }
    }

    /// Does the same for a generated constant.
    #[inline(always)]
    pub fn constant((digits, exponent): ([u32; 8], i32)) -> Self {
        Self::from_digits(digits, exponent)
    }

    #[inline(always)]
    pub fn from_integer(value: u32) -> Self {
        Self::from_digits([value], 32)
    }

    /// Converts a finite number.
    #[inline(always)]
    pub fn from_f64(x: f64) -> Self {
        let (significand, exponent) = integer_parts(x);
        let magnitude = Self::from_digits(
            [(significand >> 32) as u32, significand as u32],
            exponent + 64,
        );
        magnitude.negated_if(x.is_sign_negative())
    }

    /// Rounds to nearest, with ties to even.
    #[inline(always)]
    pub fn round<T: Float>(self) -> T {
        let rest = (0..LIMBS - 2).fold(0, |rest, i| rest | self.limbs[i]);
        let top = u64::from(self.limbs[LIMBS - 1]) << 32 | u64::from(self.limbs[LIMBS - 2]);
        round_parts(self.negative, self.exponent - 1, top | u64::from(rest != 0))
    }

    /// Truncates or extends the significand.
    #[inline(always)]
    pub fn resized<const OTHER: usize>(self) -> Wide<OTHER> {
        let mut limbs = [0; OTHER];
        for i in 1..=LIMBS.min(OTHER) {
            limbs[OTHER - i] = self.limbs[LIMBS - i];
        }
        Wide {
            limbs,
            exponent: self.exponent,
            negative: self.negative,
        }
    }

    /// Returns the least `e` with `|self| < 2^e`.
    #[inline(always)]
    pub fn exponent(self) -> i32 {
        self.exponent
    }

    /// Returns `self * 2^power`.
    #[inline(always)]
    pub fn scaled(self, power: i32) -> Self {
        Self {
            exponent: self.exponent + power,
            ..self
        }
    }

    #[inline(always)]
    pub fn negated_if(self, condition: bool) -> Self {
        Self {
            negative: self.negative ^ condition,
            ..self
        }
    }

    #[inline(always)]
    fn normalised(mut self) -> Self {
        for _ in 1..LIMBS {
            if self.limbs[LIMBS - 1] != 0 {
                break;
            }
            for i in (1..LIMBS).rev() {
                self.limbs[i] = self.limbs[i - 1];
            }
            self.limbs[0] = 0;
            self.exponent -= 32;
        }
        self.shifted_left(self.limbs[LIMBS - 1].leading_zeros())
    }

    /// Shifts out `zeros` leading zeros. All 32 of them mean that the value is zero.
    #[inline(always)]
    fn shifted_left(mut self, zeros: u32) -> Self {
        for i in (1..LIMBS).rev() {
            self.limbs[i] = funnel(self.limbs[i], self.limbs[i - 1], 32 - zeros);
        }
        self.limbs[0] = funnel(self.limbs[0], 0, 32 - zeros);
        self.exponent = if zeros == 32 {
            ZERO_EXPONENT
        } else {
            self.exponent - zeros as i32
        };
        self
    }

    /// Returns the limbs that the value has under a greater exponent.
    #[inline(always)]
    fn aligned_to(self, exponent: i32) -> [u32; LIMBS] {
        let count = (exponent - self.exponent).min(Self::BITS) as u32;
        let mut limbs = self.limbs;
        for _ in 0..count / 32 {
            limbs = shifted_right(limbs, 32);
        }
        shifted_right(limbs, count % 32)
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        // One spare bit on top takes the carry, or the sign of a difference.
        let exponent = self.exponent.max(other.exponent) + 1;
        let subtract = self.negative != other.negative;
        let limbs = add_limbs(
            self.aligned_to(exponent),
            other.aligned_to(exponent),
            subtract,
        );
        let crossed_zero = subtract && limbs[LIMBS - 1] >> 31 == 1;
        let limbs = add_limbs([0; LIMBS], limbs, crossed_zero);
        Self {
            limbs,
            exponent,
            negative: self.negative ^ crossed_zero,
        }
        .normalised()
    }

    #[inline(always)]
    #[expect(
        clippy::needless_range_loop,
        reason = "an iterator keeps the limbs in a GPU's local memory"
    )]
    fn product(self, other: Self) -> Self {
        let mut limbs = [0; LIMBS];
        for j in 0..LIMBS {
            let factor = other.limbs[j];
            // limbs = (limbs + self * factor) / 2^32
            let mut carry = 0;
            for i in 0..LIMBS {
                let column =
                    u64::from(self.limbs[i]) * u64::from(factor) + u64::from(limbs[i]) + carry;
                if i > 0 {
                    limbs[i - 1] = column as u32;
                }
                carry = column >> 32;
            }
            limbs[LIMBS - 1] = carry as u32;
        }
        let (exponent, negative) = (
            self.exponent + other.exponent,
            self.negative ^ other.negative,
        );
        Self {
            limbs,
            exponent,
            negative,
        }
        .shifted_left(limbs[LIMBS - 1].leading_zeros())
    }

    /// Returns `1 / self`, to 30 bits a limb.
    #[inline(never)]
    fn reciprocal(self) -> Self {
        // Each of Newton's steps doubles the 30 bits of the seed.
        let seed = (u64::MAX >> 1) / u64::from(self.limbs[LIMBS - 1] | 1 << 31);
        let mut y = Self::from_digits([seed as u32], 1 - self.exponent).negated_if(self.negative);
        // Counted while compiling, since rust-cuda miscounts the bits of a 64-bit integer.
        for _ in 0..const { LIMBS.ilog2() } {
            y = y * (Self::from_integer(2) - self * y);
        }
        y
    }
}

/// Returns `(m, e)` with `|x| = m * 2^e`, for a finite `x`.
#[inline(always)]
pub fn integer_parts(x: f64) -> (u64, i32) {
    let (field, fraction) = (
        (x.to_bits() >> 52) as i32 & 0x7ff,
        x.to_bits() & ((1 << 52) - 1),
    );
    (fraction | u64::from(field > 0) << 52, field.max(1) - 1075)
}

/// Returns the low limb of `high:low` shifted right by at most 32.
#[inline(always)]
pub fn funnel(high: u32, low: u32, count: u32) -> u32 {
    ((u64::from(high) << 32 | u64::from(low)) >> count) as u32
}

#[inline(always)]
fn shifted_right<const LIMBS: usize>(mut limbs: [u32; LIMBS], count: u32) -> [u32; LIMBS] {
    for i in 1..LIMBS {
        limbs[i - 1] = funnel(limbs[i], limbs[i - 1], count);
    }
    limbs[LIMBS - 1] = funnel(0, limbs[LIMBS - 1], count);
    limbs
}

/// Returns `a + b` or `a - b`, wrapping.
#[inline(always)]
fn add_limbs<const LIMBS: usize>(
    mut a: [u32; LIMBS],
    b: [u32; LIMBS],
    subtract: bool,
) -> [u32; LIMBS] {
    let flip = if subtract { u32::MAX } else { 0 };
    let mut carry = u64::from(subtract);
    for i in 0..LIMBS {
        let column = u64::from(a[i]) + u64::from(b[i] ^ flip) + carry;
        (a[i], carry) = (column as u32, column >> 32);
    }
    a
}

/// Defines an operator, out of line for long operands: a kernel has the registers of its hungriest
/// callee, so those wait in memory.
macro_rules! operator {
    ($operator:ident $method:ident $inherent:ident) => {
        impl<const LIMBS: usize> $operator for Wide<LIMBS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                #[inline(never)]
                fn outlined<const LIMBS: usize>(a: &Wide<LIMBS>, b: &Wide<LIMBS>) -> Wide<LIMBS> {
                    a.$inherent(*b)
                }
                if const { LIMBS > 4 } {
                    outlined(&self, &other)
                } else {
                    self.$inherent(other)
                }
            }
        }
    };
}

operator!(Add add sum);
operator!(Mul mul product);

impl<const LIMBS: usize> Neg for Wide<LIMBS> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self.negated_if(true)
    }
}

impl<const LIMBS: usize> Sub for Wide<LIMBS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl<const LIMBS: usize> Div for Wide<LIMBS> {
    type Output = Self;

    #[inline(always)]
    #[expect(
        clippy::suspicious_arithmetic_impl,
        reason = "it multiplies by the reciprocal"
    )]
    fn div(self, divisor: Self) -> Self {
        self * divisor.reciprocal()
    }
}
