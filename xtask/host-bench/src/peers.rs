//! Each function as our peers offer it, or by its usual formula where they lack it.

use std::f64::consts::{FRAC_1_SQRT_2, PI};
use std::ops::Rem;

use half::slice::HalfFloatSliceExt;
use math::probe::Arity;
use math::{bf16, f16};

use crate::kernel::{Callable, Forms, Kernel};

/// The peers of one function.
pub struct Peers {
    /// The correctly rounded libraries, on f32.
    pub single: Vec<Forms<f32>>,
    /// The same, on f64.
    pub double: Vec<Forms<f64>>,
    /// `half`'s conversions around `libm`'s f32 function.
    pub halves: (AroundLibm<f16>, AroundLibm<bf16>),
}

/// The peers of a formula in `x`, of the type `T`, and in functions that they all have by their C
/// names.
macro_rules! formula {
    ($($name:ident),*: $formula:expr) => {
        pastey::paste! {
            Peers {
                single: vec![
                    Forms::of("core-math", formula!(f32 $($name = core_math::[<$name f>]),*; $formula)),
                    Forms::of("pxfm", formula!(f32 $($name = pxfm::[<f_ $name f>]),*; $formula)),
                    Forms::of("metallic", formula!(f32 $($name = metallic::[<$name f>]),*; $formula)),
                ],
                double: vec![
                    Forms::of("core-math", formula!(f64 $($name = core_math::$name),*; $formula)),
                    Forms::of("pxfm", formula!(f64 $($name = pxfm::[<f_ $name>]),*; $formula)),
                    Forms::of("metallic", formula!(f64 $($name = metallic::$name),*; $formula)),
                ],
                halves: through_f32(formula!(f32 $($name = libm::[<$name f>]),*; $formula)),
            }
        }
    };
    ($float:ident $($name:ident = $function:path),*; $formula:expr) => {{
        #[allow(dead_code, reason = "not every formula names its type")]
        type T = $float;
        $(use $function as $name;)*
        $formula
    }};
}

/// A function that every peer has under its C name.
macro_rules! by_name {
    ($name:ident) => { formula!($name: $name) };
}

/// An exact operation that `libm` has under its C name, and the standard library perhaps as a
/// method.
macro_rules! exact {
    ($name:ident $(, $method:ident)?) => {
        pastey::paste! {
            Peers {
                single: vec![Forms::of("libm", libm::[<$name f>]) $(, Forms::of("std", f32::$method))?],
                double: vec![Forms::of("libm", libm::$name) $(, Forms::of("std", f64::$method))?],
                halves: through_f32(libm::[<$name f>]),
            }
        }
    };
}

/// `libm`, with the usual formulas for what it lacks.
mod libm {
    pub use libm::*;

    pub fn rsqrtf(x: f32) -> f32 {
        x.sqrt().recip()
    }

    pub fn logbf(x: f32) -> f32 {
        ilogbf(x) as f32
    }

    pub fn logb(x: f64) -> f64 {
        ilogb(x).into()
    }
}

impl Peers {
    /// The peers of the function called `name`, if it has been given any.
    #[allow(clippy::unnecessary_cast, reason = "one of the types is `f64`")]
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "abs" => exact!(fabs, abs),
            "acos" => by_name!(acos),
            "acosh" => by_name!(acosh),
            "asin" => by_name!(asin),
            "asinh" => by_name!(asinh),
            "atan" => by_name!(atan),
            "atan2" => by_name!(atan2),
            "atanh" => by_name!(atanh),
            "cbrt" => by_name!(cbrt),
            "ceil" => exact!(ceil, ceil),
            "copysign" => exact!(copysign, copysign),
            "cos" => by_name!(cos),
            "cosh" => by_name!(cosh),
            "erf" => by_name!(erf),
            "erfc" => by_name!(erfc),
            "exp" => by_name!(exp),
            "exp10" => by_name!(exp10),
            "exp2" => by_name!(exp2),
            "expm1" => by_name!(expm1),
            "fdim" => exact!(fdim),
            "floor" => exact!(floor, floor),
            "fmax" => exact!(fmax, max),
            "fmin" => exact!(fmin, min),
            "fmod" => exact!(fmod, rem),
            "gelu" => formula!(erf: |x: T| 0.5 * x * (1.0 + erf(x * FRAC_1_SQRT_2 as T))),
            "gelu_tanh" => formula!(tanh: |x: T| {
                0.5 * x * (1.0 + tanh((2.0 / PI).sqrt() as T * (x + 0.044715 * x * x * x)))
            }),
            "hsigmoid" => formula!(: |x: T| (x + 3.0).clamp(0.0, 6.0) / 6.0),
            "hypot" => by_name!(hypot),
            "lgamma" => by_name!(lgamma),
            "log" => by_name!(log),
            "log10" => by_name!(log10),
            "log1p" => by_name!(log1p),
            "log2" => by_name!(log2),
            "logb" => exact!(logb),
            "nearbyint" | "rint" => exact!(rint, round_ties_even),
            "nextafter" => exact!(nextafter),
            "pow" => by_name!(pow),
            "remainder" => exact!(remainder),
            "round" => exact!(round, round),
            "rsqrt" => by_name!(rsqrt),
            "sigmoid" => formula!(exp: |x: T| 1.0 / (1.0 + exp(-x))),
            "silu" => formula!(exp: |x: T| x / (1.0 + exp(-x))),
            "sin" => by_name!(sin),
            "sinh" => by_name!(sinh),
            "softplus" => formula!(exp, log1p: |x: T| log1p(exp(x))),
            "sqrt" => exact!(sqrt, sqrt),
            "tan" => by_name!(tan),
            "tanh" => by_name!(tanh),
            "tgamma" => by_name!(tgamma),
            "trunc" => exact!(trunc, trunc),
            _ => return None,
        })
    }
}

/// The two ways to put `half` around an f32 function.
pub struct AroundLibm<T> {
    /// Converting one element at a time, as most code does.
    pub singly: Forms<T>,
    /// Converting whole slices, which can be several times as fast.
    pub in_bulk: Kernel<T>,
}

fn through_f32<A: Arity>(function: impl Callable<f32, A>) -> (AroundLibm<f16>, AroundLibm<bf16>) {
    macro_rules! around {
        ($half:ident) => {
            AroundLibm {
                singly: Forms::of("libm", move |x: $half, y: $half| {
                    $half::from_f32(function.call(x.to_f32(), y.to_f32()))
                }),
                in_bulk: in_bulk(function),
            }
        };
    }
    (around!(f16), around!(bf16))
}

fn in_bulk<T, A: Arity>(function: impl Callable<f32, A>) -> Kernel<T>
where
    [T]: HalfFloatSliceExt,
{
    const CHUNK: usize = 512;
    Kernel::new(
        "libm",
        move |first: &[T], second: &[T], output: &mut [T]| {
            let mut buffers = [[0.0; CHUNK]; 2];
            let inputs = first.chunks(CHUNK).zip(second.chunks(CHUNK));
            for ((first, second), to) in inputs.zip(output.chunks_mut(CHUNK)) {
                let [x, y] = buffers.each_mut().map(|buffer| &mut buffer[..to.len()]);
                first.convert_to_f32_slice(x);
                if A::COUNT == 2 {
                    second.convert_to_f32_slice(y);
                }
                x.iter_mut()
                    .zip(y)
                    .for_each(|(x, y)| *x = function.call(*x, *y));
                to.convert_from_f32_slice(x);
            }
        },
    )
}
