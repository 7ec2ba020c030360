//! Choosing the CPU's instructions, once per call.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::{Level, Simd};

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use super::{half_vectors::HalfVectors, vector::Vector};
use crate::arithmetic::register::Job;

/// Returns what the CPU has or, without `std`, what the build may assume.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Runs `work`, compiled for FMA instructions if the CPU has them. It must be inlined throughout.
#[inline(always)]
pub fn with_fma<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", feature = "std", not(target_feature = "fma")))]
    {
        #[cold]
        #[inline(never)]
        fn without_fma<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        match level().as_avx2() {
            Some(avx2) => avx2.vectorize(work),
            None => without_fma(work),
        }
    }
    #[cfg(not(all(target_arch = "x86_64", feature = "std", not(target_feature = "fma"))))]
    work()
}

/// Runs `job` on the widest registers that have FMA, or else on scalars.
#[inline]
pub fn widest(job: impl Job) {
    let widest = InstructionSet::available().next();
    widest.unwrap_or(InstructionSet::Baseline).run(job);
}

/// A kind of register that this CPU has.
#[derive(Clone, Copy, Debug)]
pub enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    /// Scalars, with only the instructions that the build may assume.
    Baseline,
}

impl InstructionSet {
    /// Lists them, the widest first.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            level().as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            level().as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            level().as_neon().map(Self::Neon),
            Some(Self::Baseline),
        ]
        .into_iter()
        .flatten()
    }

    #[cfg(feature = "probe")]
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "NEON",
            Self::Baseline => "baseline",
        }
    }

    /// Out of line, so that a job is compiled once however many callers it has.
    #[inline(never)]
    pub fn run(self, job: impl Job) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => on_vectors(simd, job),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => on_vectors(simd, job),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => on_vectors(simd, job),
            Self::Baseline => on_scalars(job),
        }
    }
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline]
fn on_vectors<S: HalfVectors>(simd: S, job: impl Job) {
    Simd::vectorize(
        simd,
        #[inline(always)]
        move || job.run::<Vector<S, S::f32s>>(simd),
    );
}

#[inline(never)]
fn on_scalars(job: impl Job) {
    job.run::<f32>(());
}
