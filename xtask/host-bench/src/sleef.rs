//! SLEEF's vector functions, loaded at run time so that building needs no SLEEF.

use std::f64::consts::FRAC_1_SQRT_2;
use std::path::Path;
use std::slice;

use anyhow::{Context, Result, bail};
use libloading::Library;
use math_inputs::default_tier;
use num_traits::Float;

use crate::kernel::Kernel;

macro_rules! names {
    ($($name:ident $function:ident),*) => { &[$(stringify!($name)),*] };
}

const BINARY_NAMES: &[&str] = math::for_each_binary_function!(names);

/// SLEEF's library, and the instruction set to take its functions for.
pub struct Sleef {
    library: &'static Library,
    instructions: &'static str,
}

impl Sleef {
    /// Loads `file`, to be compared with our path called `path`.
    pub fn open(file: &Path, path: &str) -> Result<Self> {
        // SAFETY: the user named this file as SLEEF, whose initialisers have no preconditions.
        let library = unsafe { Library::new(file) }
            .with_context(|| format!("cannot load SLEEF from {}", file.display()))?;
        let instructions = match path {
            "AVX-512" => "avx512f",
            "AVX2" => "avx2",
            _ if cfg!(target_arch = "aarch64") => "advsimd",
            _ => "sse2",
        };
        // It is never unloaded, so that its functions outlive every kernel.
        Ok(Self {
            library: Box::leak(Box::new(library)),
            instructions,
        })
    }

    /// SLEEF's forms of the function called `name`: of those within 1.5 ulp or, if the function is
    /// `fast`, within 3.5.
    pub fn kernels<T: Float + 'static>(&self, name: &str) -> Result<Vec<Kernel<T>>> {
        #[cfg(target_arch = "aarch64")]
        use std::arch::aarch64 as arch;
        #[cfg(target_arch = "x86_64")]
        use std::arch::x86_64 as arch;

        // Vectors of f32 and of f64 travel in the same registers, so one type serves both.
        let kernel = match self.instructions {
            #[cfg(target_feature = "avx512f")]
            "avx512f" => Self::kernel::<T, arch::__m512>,
            #[cfg(target_feature = "avx2")]
            "avx2" => Self::kernel::<T, arch::__m256>,
            #[cfg(target_arch = "x86_64")]
            "sse2" => Self::kernel::<T, arch::__m128>,
            #[cfg(target_arch = "aarch64")]
            "advsimd" => Self::kernel::<T, arch::float32x4_t>,
            other => bail!("this build cannot call SLEEF's {other} functions"),
        };
        let grades = ["", "u05", "u10", "u15", "u35"];
        let grades = &grades[..if name == default_tier(name) { 4 } else { 5 }];
        Ok(Vec::from_iter(grades.iter().filter_map(|grade| {
            kernel(self, default_tier(name), grade)
        })))
    }

    /// The function called `name`, or its usual formula, if SLEEF has what that takes in `grade`.
    fn kernel<T: Float + 'static, V: Copy + 'static>(
        &self,
        name: &str,
        grade: &str,
    ) -> Option<Kernel<T>> {
        let unary = |name| self.find::<T, V, extern "C" fn(V) -> V>(name, grade);
        let one = T::one();
        Some(match name {
            "gelu" => {
                let (erf, half, scale) = (unary("erf")?, T::from(0.5)?, T::from(FRAC_1_SQRT_2)?);
                over_vectors(move |x, _| {
                    let erf = erf(each_lane(x, x, |x: T, _| x * scale));
                    each_lane(x, erf, |x, erf| half * x * (one + erf))
                })
            }
            "sigmoid" | "silu" => {
                let (exp, gated) = (unary("exp")?, name == "silu");
                over_vectors(move |x, _| {
                    let decay = exp(each_lane(x, x, |x: T, _| -x));
                    each_lane(
                        x,
                        decay,
                        |x, decay| if gated { x } else { one } / (one + decay),
                    )
                })
            }
            "softplus" => {
                let (exp, log1p) = (unary("exp")?, unary("log1p")?);
                over_vectors(move |x, _| log1p(exp(x)))
            }
            _ if BINARY_NAMES.contains(&name) => {
                let function = self.find::<T, V, extern "C" fn(V, V) -> V>(name, grade)?;
                over_vectors(move |x, y| function(x, y))
            }
            _ => {
                let function = unary(name)?;
                over_vectors(move |x, _| function(x))
            }
        })
    }

    /// `F` must take as many `V` as the function has arguments, and return one.
    fn find<T, V, F: Copy>(&self, name: &str, grade: &str) -> Option<F> {
        let lanes = size_of::<V>() / size_of::<T>();
        let letter = if size_of::<T>() == 4 { 'f' } else { 'd' };
        let symbol = format!("Sleef_{name}{letter}{lanes}_{grade}{}", self.instructions);
        // SAFETY: a SLEEF function so named takes and returns vectors of this width, has no
        // preconditions, and uses instructions that this build assumes anyway.
        unsafe {
            self.library
                .get::<F>(symbol.as_str())
                .ok()
                .map(|found| *found)
        }
    }
}

fn over_vectors<T: Float, V: Copy>(function: impl Fn(V, V) -> V + 'static) -> Kernel<T> {
    Kernel::new(
        "SLEEF",
        move |first: &[T], second: &[T], output: &mut [T]| {
            let vectors = size_of_val(output) / size_of::<V>();
            // SAFETY: any bits are a valid float, and a valid vector of floats.
            let (x, y, to) = unsafe {
                (
                    first.align_to().1,
                    second.align_to().1,
                    output.align_to_mut().1,
                )
            };
            assert_eq!(
                [x.len(), y.len(), to.len()],
                [vectors; 3],
                "slices are aligned"
            );
            for ((&x, &y), result) in x.iter().zip(y).zip(to) {
                *result = function(x, y);
            }
        },
    )
}

/// Plain arithmetic on two vectors, which the compiler keeps in their registers.
#[inline(always)]
fn each_lane<T: Float, V: Copy>(mut a: V, b: V, function: impl Fn(T, T) -> T) -> V {
    let lanes = size_of::<V>() / size_of::<T>();
    // SAFETY: a vector is that many floats, and any bits are valid for both.
    let (results, b) = unsafe {
        (
            slice::from_raw_parts_mut((&raw mut a).cast(), lanes),
            slice::from_raw_parts((&raw const b).cast(), lanes),
        )
    };
    results
        .iter_mut()
        .zip(b)
        .for_each(|(a, &b)| *a = function(*a, b));
    a
}
