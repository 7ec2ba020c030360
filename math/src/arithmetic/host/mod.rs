//! Arithmetic on a CPU, where Rust's own operators already keep IEEE 754.

// Without this, `f32::round_ties_even` would name the method below.
#[cfg(feature = "std")]
extern crate std;

pub mod approximate;
pub mod basic;
mod directed;
mod dispatch;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod half_vectors;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod vector;

#[cfg(feature = "probe")]
pub use dispatch::InstructionSet;
pub use dispatch::{widest_within, with_fma, with_widest};

use super::register::{Arithmetic, Native};

/// Defines methods that `num_traits` has under the same name.
macro_rules! forward {
    ($($name:ident)*) => {$(
        #[inline(always)]
        fn $name(self) -> Self {
            num_traits::Float::$name(self)
        }
    )*};
}

impl<T: Native + num_traits::Float> Arithmetic for T {
    type Mask = bool;

    const ON_CPU: bool = true;

    #[inline(always)]
    fn add(self, other: T) -> T {
        self + other
    }

    #[inline(always)]
    fn sub(self, other: T) -> T {
        self - other
    }

    #[inline(always)]
    fn mul(self, other: T) -> T {
        self * other
    }

    #[inline(always)]
    fn div(self, other: T) -> T {
        self / other
    }

    #[inline(always)]
    fn mul_add(self, factor: T, addend: T) -> T {
        num_traits::Float::mul_add(self, factor, addend)
    }

    #[inline(always)]
    fn neg(self) -> T {
        -self
    }

    forward!(abs sqrt ceil floor trunc);

    #[cfg(feature = "std")]
    #[inline(always)]
    fn round_ties_even(self) -> T {
        // One instruction, which `num_traits` does not offer.
        T::from_raw(match T::BITS {
            32 => f32::from_bits(self.to_raw() as u32)
                .round_ties_even()
                .to_bits()
                .into(),
            _ => f64::from_bits(self.to_raw()).round_ties_even().to_bits(),
        })
    }

    #[cfg(not(feature = "std"))]
    #[inline(always)]
    fn round_ties_even(self) -> T {
        // From `whole` on every value is an integer, so adding it rounds a smaller one.
        let (magnitude, whole) = (Arithmetic::abs(self), T::epsilon().recip());
        if magnitude < whole {
            (magnitude + whole - whole).copysign(self)
        } else {
            self
        }
    }

    #[inline(always)]
    fn max(self, other: T) -> T {
        if self > other { self } else { other }
    }

    #[inline(always)]
    fn reciprocal(self) -> T {
        self.recip()
    }

    #[inline(always)]
    fn quotient(self, divisor: T) -> T {
        self / divisor
    }

    #[inline(always)]
    fn less(self, other: T) -> bool {
        self < other
    }

    #[inline(always)]
    fn unordered(self, other: T) -> bool {
        self.is_nan() | other.is_nan()
    }

    #[inline(always)]
    fn clamped_magnitude(self, limit: T) -> T {
        let magnitude = Arithmetic::abs(self);
        if magnitude < limit { magnitude } else { limit }
    }

    #[inline(always)]
    fn add_bits(self, other: T) -> T {
        T::from_raw(self.to_raw().wrapping_add(other.to_raw()))
    }

    #[inline(always)]
    fn bits_less(self, limit: T) -> bool {
        let signed = |x: T| (x.to_raw() << (64 - T::BITS)).cast_signed();
        signed(self) < signed(limit)
    }
}

/// Conversions between float types, rounding to nearest.
pub mod convert {
    use half::{bf16, f16};

    #[inline(always)]
    pub fn f32_to_f64(x: f32) -> f64 {
        x.into()
    }

    #[inline(always)]
    pub fn f64_to_f32(x: f64) -> f32 {
        x as f32
    }

    #[inline(always)]
    pub fn f16_to_f32(x: f16) -> f32 {
        core::cfg_select! {
            all(target_arch = "x86_64", target_feature = "sse2") => {
                // Left to itself, the compiler inserts the 16 bits into a vector, and so waits for
                // that register's last result. These hide both sides of the conversion from it.
                macro_rules! hidden {
                    ($class:ident $modifier:literal $value:expr) => {{
                        let mut value = $value;
                        // SAFETY: this emits no instruction.
                        unsafe {
                            core::arch::asm!(
                                concat!("/* {", $modifier, "} */"),
                                inout($class) value,
                                options(pure, nomem, nostack, preserves_flags),
                            );
                        }
                        value
                    }};
                }
                let bits = hidden!(reg ":e" u32::from(x.to_bits()));
                hidden!(xmm_reg "" f16::from_bits(bits as u16).to_f32())
            }
            _ => x.to_f32(),
        }
    }

    #[inline(always)]
    pub fn bf16_to_f32(x: bf16) -> f32 {
        f32::from_bits(u32::from(x.to_bits()) << 16)
    }

    #[inline(always)]
    pub fn f32_to_f16(x: f32) -> f16 {
        f16::from_f32(x)
    }
}
