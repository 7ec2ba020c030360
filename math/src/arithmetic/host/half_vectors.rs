//! Conversions between a vector of `f32` and the other floats. `fearless_simd` leaves those of 16 bits
//! to each instruction set.

use fearless_simd::{Simd, kernel, prelude::*};
use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use super::vector::Vector;
use crate::arithmetic::register::{Register, Single};
use crate::arithmetic::two::Two;

/// Conversions between a vector of `f32` and as many 16-bit patterns.
pub trait HalfVectors: Simd {
    type Halves: SimdBase<Self, Element = u16>;

    fn widen_f16(self, halves: Self::Halves) -> Self::f32s;
    /// Rounds to nearest.
    fn narrow_f16(self, x: Self::f32s) -> Self::Halves;
    fn extend(self, halves: Self::Halves) -> Self::u32s;
    /// Narrows lanes that are all below 2^16.
    fn pack(self, x: Self::u32s) -> Self::Halves;
}

impl<S: HalfVectors> Vector<S, S::f32s> {
    #[inline(always)]
    fn load_halves(simd: S, patterns: &[u16]) -> S::Halves {
        let mut halves = S::Halves::splat(simd, 0);
        halves.as_mut_slice()[..Self::LANES].copy_from_slice(&patterns[..Self::LANES]);
        halves
    }

    #[inline(always)]
    fn store_halves(halves: S::Halves, patterns: &mut [u16]) {
        patterns[..Self::LANES].copy_from_slice(&halves.as_slice()[..Self::LANES]);
    }
}

impl<S: HalfVectors> Single for Vector<S, S::f32s> {
    type Double = Two<Vector<S, S::f64s>>;

    #[inline(always)]
    fn widen(self) -> Self::Double {
        let (lower, upper) = self.0.widen();
        Two(Vector::new(lower), Vector::new(upper))
    }

    #[inline(always)]
    fn narrow(Two(lower, upper): Self::Double) -> Self {
        Self::new(lower.0.narrow(upper.0))
    }

    #[inline(always)]
    fn load_f16(simd: S, values: &[f16]) -> Self {
        Self::new(simd.widen_f16(Self::load_halves(simd, values.reinterpret_cast())))
    }

    #[inline(always)]
    fn store_f16(self, values: &mut [f16]) {
        Self::store_halves(
            self.0.token().narrow_f16(self.0),
            values.reinterpret_cast_mut(),
        );
    }

    #[inline(always)]
    fn load_bf16(simd: S, values: &[bf16]) -> Self {
        Self::from_bits(simd.extend(Self::load_halves(simd, values.reinterpret_cast())) << 16)
    }

    #[inline(always)]
    fn store_bf16(self, values: &mut [bf16]) {
        let halves = self.0.token().pack((self.0.to_bits() + 0x8000) >> 16);
        Self::store_halves(halves, values.reinterpret_cast_mut());
    }
}

/// Defines each conversion as an expression of the instruction set's intrinsics.
macro_rules! conversions {
    ($set:ident: $($name:ident($x:ident: $from:ty) -> $to:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, x: $from) -> $to {
            kernel!(
                #[inline(always)]
                fn convert(simd: $set, $x: $from) -> $to {
                    $body.simd_into(simd)
                }
            );
            convert(self, x)
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::*;

    use fearless_simd::{Avx2, Avx512, f32x8, f32x16, u16x8, u16x16, u32x8, u32x16};

    use super::*;

    impl HalfVectors for Avx512 {
        type Halves = u16x16<Self>;

        conversions! { Avx512:
            widen_f16(x: u16x16<Avx512>) -> f32x16<Avx512> = _mm512_cvtph_ps(x.into());
            narrow_f16(x: f32x16<Avx512>) -> u16x16<Avx512> =
                _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(x.into());
            extend(x: u16x16<Avx512>) -> u32x16<Avx512> = _mm512_cvtepu16_epi32(x.into());
            pack(x: u32x16<Avx512>) -> u16x16<Avx512> = _mm512_cvtepi32_epi16(x.into());
        }
    }

    impl HalfVectors for Avx2 {
        type Halves = u16x8<Self>;

        conversions! { Avx2:
            widen_f16(x: u16x8<Avx2>) -> f32x8<Avx2> = _mm256_cvtph_ps(x.into());
            narrow_f16(x: f32x8<Avx2>) -> u16x8<Avx2> =
                _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(x.into());
            extend(x: u16x8<Avx2>) -> u32x8<Avx2> = _mm256_cvtepu16_epi32(x.into());
            pack(x: u32x8<Avx2>) -> u16x8<Avx2> =
                _mm_packus_epi32(x.split().0.into(), x.split().1.into());
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use core::arch::aarch64::*;

    use fearless_simd::{Neon, f32x4, u16x8, u32x4};

    use super::*;

    // The narrowest vector has eight patterns, of which these use the lower four.
    impl HalfVectors for Neon {
        type Halves = u16x8<Self>;

        conversions! { Neon:
            widen_f16(x: u16x8<Neon>) -> f32x4<Neon> =
                vcvt_f32_f16(vreinterpret_f16_u16(vget_low_u16(x.into())));
            narrow_f16(x: f32x4<Neon>) -> u16x8<Neon> =
                vcombine_u16(vreinterpret_u16_f16(vcvt_f16_f32(x.into())), vdup_n_u16(0));
            extend(x: u16x8<Neon>) -> u32x4<Neon> = vmovl_u16(vget_low_u16(x.into()));
            pack(x: u32x4<Neon>) -> u16x8<Neon> = vcombine_u16(vmovn_u32(x.into()), vdup_n_u16(0));
        }
    }
}
