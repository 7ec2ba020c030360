//! The GPU's part of the [basic operations](crate::arithmetic::basic).

use core::arch::asm;

use half::bf16;

pub use super::convert::{f16_to_f32, f32_to_f16};
use crate::arithmetic::basic::{Ieee, canonical};
use crate::arithmetic::format::Float;

macro_rules! ieee {
    ($($float:ident $class:ident $suffix:literal),*) => {$(
        impl Ieee for $float {
            instructions! { $class $suffix:
                greater(other) = "max" "{}, {}, {}";
                lesser(other) = "min" "{}, {}, {}";
            }

            #[inline(always)]
            fn saturating_i32(self) -> i32 {
                ptx!(concat!("cvt.rzi.s32", $suffix, " {}, {};"), reg32 <- $class self)
            }

            #[inline(always)]
            fn saturating_i64(self) -> i64 {
                ptx!(concat!("cvt.rzi.s64", $suffix, " {}, {};"), reg64 <- $class self)
            }
        }
    )*};
}

ieee!(f32 reg32 ".f32", f64 reg64 ".f64");

/// Rounds to nearest, with ties to even, and gives the canonical NaN. sm_75 has no such instruction.
///
/// Selections, shifts to the right and masks run at half rate, so this leans on products and sums.
#[inline(always)]
pub fn f32_to_bf16(x: f32) -> bf16 {
    // The limit keeps the NaN from rounding up into the sign bit.
    let bits = canonical(x).to_bits().cast_signed().min(0x7fff_0000);
    let plus_last_bit: u32 =
        ptx!("mad.hi.u32 {}, {}, 2, {};", reg32 <- reg32 bits << 15, reg32 bits);
    bf16::from_bits(((plus_last_bit + 0x7fff) >> 16) as u16)
}

/// Returns the bit pattern, and hides that it is a float's.
///
/// An optimiser that knew could turn a mask into `abs` or a comparison of floats. Those flush
/// subnormals under `ftz`, and `abs` replaces a NaN.
#[inline(always)]
pub fn pattern<T: Float>(x: T) -> u64 {
    match T::BITS {
        64 => ptx!("mov.b64 {}, {};", reg64 <- reg64 x.to_raw()),
        32 => {
            let bits: u32 = ptx!("mov.b32 {}, {};", reg32 <- reg32 x.to_raw() as u32);
            bits.into()
        }
        _ => x.to_raw(),
    }
}
