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
    #[cfg(target_arch = "x86_64")]
    if Level::baseline().as_avx512().is_some() {
        // There is nothing wider to look for.
        return Level::baseline();
    }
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

/// Does the same for the widest vectors that have FMA.
#[inline(always)]
pub fn with_widest(mut work: impl FnMut()) {
    widest_within(usize::MAX, &mut work);
}

/// Runs `job` on the widest registers that have FMA, and at most `lanes` of `f32`.
#[inline(always)]
pub fn widest_within(lanes: usize, job: &mut impl Job) {
    InstructionSet::widest_within(lanes).run(job);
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
    Scalars,
}

impl InstructionSet {
    #[inline(always)]
    pub fn widest_within(lanes: usize) -> Self {
        let fits = |set: &Self| set.lanes() <= lanes;
        #[cfg(target_arch = "x86_64")]
        let widest = {
            let level = level();
            // The flag is `fearless_simd`'s own.
            let avx512 = level.as_avx512().filter(|_| !cfg!(disable_dispatch_avx512));
            (avx512.map(Self::Avx512).filter(fits)).or(level.as_avx2().map(Self::Avx2))
        };
        #[cfg(target_arch = "aarch64")]
        let widest = level().as_neon().map(Self::Neon);
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let widest = None;
        widest.filter(fits).unwrap_or(Self::Scalars)
    }

    /// How many `f32` a register holds.
    #[inline(always)]
    pub fn lanes(self) -> usize {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => 16,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => 8,
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => 4,
            Self::Scalars => 1,
        }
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
            Self::Scalars => "no SIMD",
        }
    }

    /// Each arm is out of line, so that a job is compiled once however many callers it has.
    #[inline(always)]
    pub fn run(self, job: &mut impl Job) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => on_vectors(simd, job),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => on_vectors(simd, job),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => on_vectors(simd, job),
            Self::Scalars => on_scalars(job),
        }
    }
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(never)]
fn on_vectors<S: HalfVectors>(simd: S, job: &mut impl Job) {
    Simd::vectorize(
        simd,
        #[inline(always)]
        move || job.run::<Vector<S, S::f32s>>(simd),
    );
}

#[inline(never)]
fn on_scalars(job: &mut impl Job) {
    job.run::<f32>(());
}
