//! The layout of an IEEE 754 binary format, derived from its width and precision alone.

use std::cmp::Ordering;

use math::Float;
use math::ops::Element;

/// Bit fields and limits of the four float types.
pub trait Format: Float {
    /// The sign bit.
    const SIGN_BIT: u64 = 1 << (Self::BITS - 1);
    /// The bits of the least normal value, which are also one step of the exponent field.
    const LEAST_NORMAL_BITS: u64 = 1 << (Self::PRECISION - 1);
    /// The bits of positive infinity.
    const INFINITY_BITS: u64 = Self::SIGN_BIT - Self::LEAST_NORMAL_BITS;
    /// The bits of every computed NaN.
    const NAN_BITS: u64 = Self::SIGN_BIT - 1;
    /// The exponent of the greatest binade, `[2^e, 2^(e + 1))`.
    const GREATEST_EXPONENT: i32 = (1 << (Self::BITS - Self::PRECISION - 1)) - 1;
    /// The exponent of the least subnormal value.
    const LEAST_EXPONENT: i32 = 2 - Self::GREATEST_EXPONENT - Self::PRECISION as i32;

    /// Reads the low bits of `bits` and ignores the rest.
    fn from_low_bits(bits: u64) -> Self {
        Self::from_raw(bits & (u64::MAX >> (64 - Self::BITS)))
    }

    /// The value that the bits stand for, found without the conversions that are under test.
    fn decode(self) -> f64 {
        let bits = self.to_raw() & !Self::SIGN_BIT;
        let magnitude = match bits.cmp(&Self::INFINITY_BITS) {
            Ordering::Greater => f64::NAN,
            Ordering::Equal => f64::INFINITY,
            Ordering::Less => {
                let binade = (bits / Self::LEAST_NORMAL_BITS).saturating_sub(1);
                let significand = bits - binade * Self::LEAST_NORMAL_BITS;
                significand as f64 * power_of_two(Self::LEAST_EXPONENT + binade as i32)
            }
        };
        if bits == self.to_raw() {
            magnitude
        } else {
            -magnitude
        }
    }

    /// Flips the sign bit, also of a NaN.
    fn negated(self) -> Self {
        Self::from_raw(self.to_raw() ^ Self::SIGN_BIT)
    }

    /// Moves `steps` values away from zero, and stops at zero and at infinity.
    fn stepped(self, steps: i64) -> Self {
        let sign = self.to_raw() & Self::SIGN_BIT;
        let magnitude = (self.to_raw() ^ sign).saturating_add_signed(steps);
        Self::from_raw(sign | magnitude.min(Self::INFINITY_BITS))
    }
}

impl<T: Float> Format for T {}

/// Returns `2^exponent` exactly, for exponents from -1074 to 1023.
pub fn power_of_two(exponent: i32) -> f64 {
    match exponent {
        -1022.. => f64::from_bits(((exponent + 1023) as u64) << 52),
        _ => f64::from_bits(1 << (exponent + 1074)),
    }
}

/// Writes an operand or a result as its bits in hex and its value in decimal.
pub fn show_element<X: Element>(x: X) -> String {
    let width = 2 + 2 * size_of::<X>();
    format!("{:#0width$x} ({x:?})", x.to_pattern())
}
