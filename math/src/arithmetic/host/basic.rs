//! The CPU's part of the [basic operations](crate::arithmetic::basic).
//!
//! The `f16` conversions are spelled out, since the compiler cannot vectorise `half`'s.

use core::hint::select_unpredictable;

use half::{bf16, f16};

use crate::arithmetic::basic::Ieee;
use crate::arithmetic::format::Float;
use crate::arithmetic::register::Native;

impl<T: Native + num_traits::Float> Ieee for T {
    // Each choice is one instruction, and the two differ only between zeros.
    #[inline(always)]
    fn greater(self, other: T) -> T {
        let choice = |a: T, b: T| if a > b { a } else { b }.to_raw();
        T::from_raw(choice(self, other) & choice(other, self))
    }

    #[inline(always)]
    fn lesser(self, other: T) -> T {
        let choice = |a: T, b: T| if a < b { a } else { b }.to_raw();
        T::from_raw(choice(self, other) | choice(other, self))
    }

    #[inline(always)]
    fn saturating_i32(self) -> i32 {
        self.widen() as i32
    }

    #[inline(always)]
    fn saturating_i64(self) -> i64 {
        self.widen() as i64
    }
}

/// Returns the bit pattern. A CPU keeps it, whatever instructions the optimiser picks.
#[inline(always)]
pub fn pattern<T: Float>(x: T) -> u64 {
    x.to_raw()
}

/// How many more fraction bits an `f32` has than an `f16`.
const SPARE_BITS: u32 = f32::MANTISSA_DIGITS - f16::MANTISSA_DIGITS;
/// The difference of the exponent biases, in an `f32`'s exponent field.
const REBIAS: u32 = (127 - 15) << 23;
/// The `f32` whose ulp is the least subnormal `f16`.
const SUBNORMAL_ANCHOR: f32 = 0.5;

#[inline(always)]
pub fn f16_to_f32(x: f16) -> f32 {
    let bits = u32::from(x.to_bits());
    let (sign, magnitude) = (bits & 0x8000, bits & 0x7fff);
    let subnormal = f32::from_bits(SUBNORMAL_ANCHOR.to_bits() | magnitude) - SUBNORMAL_ANCHOR;
    let rebias = select_unpredictable(magnitude < 0x7c00, REBIAS, 2 * REBIAS);
    let other = (magnitude << SPARE_BITS) + rebias;
    f32::from_bits(sign << 16 | select_unpredictable(magnitude < 0x400, subnormal.to_bits(), other))
}

/// Rounds to nearest, with ties to even, and gives the canonical NaN.
#[inline(always)]
pub fn f32_to_f16(x: f32) -> f16 {
    let magnitude = x.abs().to_bits();
    let subnormal = (x.abs() + SUBNORMAL_ANCHOR).to_bits() - SUBNORMAL_ANCHOR.to_bits();
    let nudge = (1 << (SPARE_BITS - 1)) - 1 + (magnitude >> SPARE_BITS & 1);
    let normal = ((magnitude + nudge).wrapping_sub(REBIAS) >> SPARE_BITS).min(0x7c00);
    let tiny = x.abs() < const { f16::MIN_POSITIVE.to_f32_const() };
    let bits = x.to_bits() >> 16 & 0x8000 | select_unpredictable(tiny, subnormal, normal);
    f16::from_bits(select_unpredictable(x.is_nan(), 0x7fff, bits) as u16)
}

/// Does the same for `bf16`.
#[inline(always)]
pub fn f32_to_bf16(x: f32) -> bf16 {
    let bits = x.to_bits();
    let rounded = bits.wrapping_add(0x7fff + (bits >> 16 & 1)) >> 16;
    bf16::from_bits(select_unpredictable(x.is_nan(), 0x7fff, rounded) as u16)
}
