//! Arithmetic on an NVIDIA GPU, as inline PTX that sm_75 accepts.
//!
//! A back end may fuse, flush or approximate Rust's own operators, but leaves these as written,
//! and `ptxas` never fuses an instruction that names its rounding.

use core::arch::asm;

use super::register::{Arithmetic, Job};

/// Runs `work`. Every GPU has FMA.
#[inline(always)]
pub fn with_fma<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Runs `work`. A thread has only scalars.
#[inline(always)]
pub fn with_widest(mut work: impl FnMut()) {
    work();
}

/// Runs `job` on those.
#[inline(always)]
pub fn widest_within(_lanes: usize, job: &mut impl Job) {
    job.run::<f32>(());
}

/// Evaluates PTX whose operand 0 is the result.
macro_rules! ptx {
    ($text:expr, $output:ident <- $($class:ident $operand:expr),+) => {{
        let result;
        // SAFETY: every use computes its result from its operands, and touches nothing else.
        unsafe {
            asm!($text, out($output) result, $(in($class) $operand,)+ options(pure, nomem, nostack));
        }
        result
    }};
}

/// Defines methods that are one instruction each.
macro_rules! instructions {
    ($class:ident $suffix:literal: $($name:ident($($operand:ident),*) = $opcode:literal $list:literal;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $operand: Self)*) -> Self {
            ptx!(concat!($opcode, $suffix, " ", $list, ";"), $class <- $class self $(, $class $operand)*)
        }
    )*};
}

// Declared here to see the macros above.
pub mod approximate;
pub mod basic;
mod directed;

/// Defines methods that round to an integer.
macro_rules! roundings {
    ($class:ident $suffix:literal: $($name:ident = $mode:literal),*) => {$(
        #[inline(always)]
        fn $name(self) -> Self {
            ptx!(concat!("cvt.", $mode, $suffix, $suffix, " {}, {};"), $class <- $class self)
        }
    )*};
}

/// Defines comparisons. Rust has no predicate operands; `ptxas` removes the detour.
macro_rules! comparisons {
    ($class:ident $suffix:literal: $($name:ident = $test:literal;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> bool {
            let truth: u32 = ptx!(
                concat!("set.", $test, ".u32", $suffix, " {}, {}, {};"),
                reg32 <- $class self, $class other
            );
            truth != 0
        }
    )*};
}

/// Defines the methods that both widths spell alike.
macro_rules! common {
    ($class:ident $suffix:literal) => {
        type Mask = bool;

        const ON_CPU: bool = false;

        instructions! { $class $suffix:
            add(other) = "add.rn" "{}, {}, {}";
            sub(other) = "sub.rn" "{}, {}, {}";
            mul(other) = "mul.rn" "{}, {}, {}";
            div(other) = "div.rn" "{}, {}, {}";
            mul_add(factor, addend) = "fma.rn" "{}, {}, {}, {}";
            neg() = "neg" "{}, {}";
            abs() = "abs" "{}, {}";
            sqrt() = "sqrt.rn" "{}, {}";
        }

        roundings!($class $suffix: ceil = "rpi", floor = "rmi", trunc = "rzi", round_ties_even = "rni");

        comparisons! { $class $suffix:
            less = "lt";
            unordered = "nan";
        }
    };
}

impl Arithmetic for f32 {
    common!(reg32 ".f32");

    instructions! { reg32 ".f32":
        max(other) = "max" "{}, {}, {}";
        reciprocal() = "rcp.approx.ftz" "{}, {}";
        near_sqrt() = "sqrt.approx.ftz" "{}, {}";
    }

    #[inline(always)]
    fn clamped_magnitude(self, limit: f32) -> f32 {
        ptx!("min.f32 {}, {}, {};", reg32 <- reg32 Arithmetic::abs(self), reg32 limit)
    }

    #[inline(always)]
    fn add_bits(self, other: f32) -> f32 {
        f32::from_bits(self.to_bits().wrapping_add(other.to_bits()))
    }

    #[inline(always)]
    fn bits_less(self, limit: f32) -> bool {
        // As plain Rust, this would be widened again for an `f64`.
        let truth: u32 = ptx!("set.lt.u32.s32 {}, {}, {};", reg32 <- reg32 self, reg32 limit);
        truth != 0
    }
}

/// Reads the upper half of `x` as an `f32`.
///
/// Those order as the magnitudes of `x` do, up to 2^1017 where they turn NaN, and comparing them
/// leaves the FP64 unit free.
#[inline(always)]
fn upper_half(x: f64) -> f32 {
    f32::from_bits((x.to_bits() >> 32) as u32)
}

#[inline(always)]
fn lower_half(x: f64) -> f32 {
    f32::from_bits(x.to_bits() as u32)
}

#[inline(always)]
fn from_halves(upper: f32, lower: f32) -> f64 {
    ptx!("mov.b64 {}, {{{}, {}}};", reg64 <- reg32 lower, reg32 upper)
}

impl Arithmetic for f64 {
    common!(reg64 ".f64");

    #[inline(always)]
    fn max(self, other: f64) -> f64 {
        // `max.f64` takes more instructions, for its NaN rules.
        if self.less(other) { other } else { self }
    }

    #[inline(always)]
    fn reciprocal(self) -> f64 {
        // The seed reads and writes 20 fraction bits, so `residual` is under 2^-18, and
        // 1 / self = seed * (1 + residual + residual^2) but for 2^-54 of it.
        let seed: f64 = ptx!("rcp.approx.ftz.f64 {}, {};", reg64 <- reg64 self);
        let residual = Arithmetic::mul_add(self.neg(), seed, 1.0);
        let correction = Arithmetic::mul_add(residual, residual, residual);
        Arithmetic::mul_add(seed, correction, seed)
    }

    #[inline(always)]
    fn reciprocal_sqrt(self) -> f64 {
        // As above, with (1 - residual)^(-1/2). `sqrt.rn` has a subroutine, which costs registers.
        let seed: f64 = ptx!("rsqrt.approx.ftz.f64 {}, {};", reg64 <- reg64 self);
        let residual = Arithmetic::mul_add(self.mul(seed).neg(), seed, 1.0);
        let series = Arithmetic::mul_add(residual, 0.375, 0.5);
        Arithmetic::mul_add(seed.mul(residual), series, seed)
    }

    #[inline(always)]
    fn near_sqrt(self) -> f64 {
        // The same steps, times `self`. The seed of zero is kept finite.
        let seed: f64 = ptx!("rsqrt.approx.ftz.f64 {}, {};", reg64 <- reg64 self);
        let seed = seed.clamped_magnitude(super::power_of_two(600));
        let root = self.mul(seed);
        let residual = Arithmetic::mul_add(root.neg(), seed, 1.0);
        let series = Arithmetic::mul_add(residual, 0.375, 0.5);
        Arithmetic::mul_add(root.mul(residual), series, root)
    }

    #[inline(always)]
    fn magnitude_below(self, limit: f64) -> bool {
        upper_half(self).magnitude_below(upper_half(limit))
    }

    #[inline(always)]
    fn clamped_magnitude(self, limit: f64) -> f64 {
        let upper = upper_half(self).clamped_magnitude(upper_half(limit));
        from_halves(upper, lower_half(self))
    }

    #[inline(always)]
    fn add_bits(self, other: f64) -> f64 {
        let upper = upper_half(self).add_bits(upper_half(other));
        from_halves(upper, lower_half(self).add_bits(lower_half(other)))
    }

    #[inline(always)]
    fn bits_less(self, limit: f64) -> bool {
        upper_half(self).bits_less(upper_half(limit))
    }
}

/// Conversions between float types, rounding to nearest.
pub mod convert {
    use core::arch::asm;

    use half::{bf16, f16};

    #[inline(always)]
    pub fn f32_to_f64(x: f32) -> f64 {
        ptx!("cvt.f64.f32 {}, {};", reg64 <- reg32 x)
    }

    #[inline(always)]
    pub fn f64_to_f32(x: f64) -> f32 {
        ptx!("cvt.rn.f32.f64 {}, {};", reg32 <- reg64 x)
    }

    #[inline(always)]
    pub fn f16_to_f32(x: f16) -> f32 {
        ptx!("cvt.f32.f16 {}, {};", reg32 <- reg16 x.to_bits())
    }

    #[inline(always)]
    pub fn bf16_to_f32(x: bf16) -> f32 {
        ptx!("mov.b32 {}, {{{}, {}}};", reg32 <- reg16 0_u16, reg16 x.to_bits())
    }

    #[inline(always)]
    pub fn f32_to_f16(x: f32) -> f16 {
        f16::from_bits(ptx!("cvt.rn.f16.f32 {}, {};", reg16 <- reg32 x))
    }
}
