//! The loop that measures a function on values in registers. The peers' driver has its twin.

use math::{Float, bf16, f16};
use math_gpu::kernel::Vector;

/// A type on which the loop can do its two additions.
pub trait Addend: Float + math::ops::Element {
    /// The bits of what each round adds to the inputs. The kernel gets it at run time, so that the
    /// compiler cannot hoist the evaluation.
    const STEP: u64;

    /// One instruction's worth of addition.
    fn plus(self, other: Self) -> Self;
}

/// Small enough to leave the distribution as it is, yet every round has new low bits, so that a
/// lane which took a cold step does not take it in every round.
const DRIFT: f64 = core::f64::consts::LN_2 / 4096.0;

impl Addend for f32 {
    const STEP: u64 = (DRIFT as f32).to_bits() as u64;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
}

impl Addend for f64 {
    const STEP: u64 = DRIFT.to_bits();

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
}

/// sm_75 cannot add `bf16`, so the half types add their bits. They are too coarse to drift.
macro_rules! half_addends {
    ($($half:ident)*) => {$(
        impl Addend for $half {
            const STEP: u64 = 0;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self::from_bits(self.to_bits().wrapping_add(other.to_bits()))
            }
        }
    )*};
}
half_addends!(f16 bf16);

/// Evaluates `function` on a vector `rounds` times, and returns the sums that keep the results
/// alive.
#[inline(always)]
pub fn repeat<T: Addend, const N: usize>(
    function: impl Fn([T; N]) -> [T; N],
    start: Vector,
    step: T,
    rounds: u32,
) -> Vector {
    let mut inputs = start.unpack::<T, N>();
    let mut sums = [T::default(); N];
    for _ in 0..rounds {
        let results = function(inputs);
        for lane in 0..N {
            sums[lane] = sums[lane].plus(results[lane]);
            inputs[lane] = inputs[lane].plus(step);
        }
    }
    Vector::pack(sums)
}

/// Adds two results in each lane.
#[inline(always)]
pub fn summed<T: Addend, const N: usize>((mut sums, others): ([T; N], [T; N])) -> [T; N] {
    for lane in 0..N {
        sums[lane] = sums[lane].plus(others[lane]);
    }
    sums
}

/// Moves each lane down by one.
#[inline(always)]
pub fn rotated<T: Copy, const N: usize>(lanes: [T; N]) -> [T; N] {
    let mut rotated = lanes;
    for lane in 0..N {
        rotated[lane] = lanes[(lane + 1) % N];
    }
    rotated
}

/// [`repeat`] for one function, such as `unary erf Erf`: `erf_rate_f32` and so on.
///
/// A `binary` one takes each lane's second argument from the next lane, and `twins` add their
/// results.
#[macro_export]
macro_rules! rate_kernels {
    (unary $name:ident $function:ident) => {
        use math::function::{Function, $function as F};
        $crate::rate_kernels!($name F::apply);
    };
    (twins $name:ident $fast:literal) => {
        use math_gpu::kernel::{Mapping, SinCos};
        $crate::rate_kernels!($name |x| $crate::rate::summed(SinCos::<$fast>::results(x)));
    };
    (binary $name:ident $function:ident) => {
        use math::function::{BinaryFunction, $function as F};
        $crate::rate_kernels!($name |x| F::apply(x, $crate::rate::rotated(x)));
    };
    ($name:ident $function:expr) => {
        use math::Float;
        use math_gpu::kernel::{Thread, Vector, lanes};
        use $crate::rate::repeat;

        math_gpu::paste! {
            math_gpu::float_kernels! {
                unsafe fn [<$name _rate>]<T>(
                    input: *const Vector,
                    output: *mut Vector,
                    len: usize,
                    step: u64,
                    rounds: u64
                ) {
                    let (step, rounds) = (T::from_raw(step), rounds as u32);
                    let body = |start| repeat::<T, { lanes::<T>() }>($function, start, step, rounds);
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { $crate::each(Thread::current(), input, output, len, body) }
                }
            }
        }
    };
}

/// [`repeat`] for each approximate intrinsic: `sinf_rate_f32` and so on. A binary one gets its
/// input as both operands.
#[rustfmt::skip] // It indents the inner macro further on every run.
#[macro_export]
macro_rules! intrinsic_rate_kernels {
    () => {
        use math_gpu::kernel::{Thread, Vector};
        use $crate::rate::{each_lane, repeat};

        macro_rules! call {
            ($name:ident f32: $function:expr) => {
                $crate::intrinsic_rate_kernels!($name $function);
            };
        }
        $crate::approximate_calls!();
    };
    ($name:ident $function:expr) => {
        math_gpu::paste! {
            math_gpu::kernel! {
                unsafe fn [<$name _rate_f32>](
                    input: *const Vector,
                    output: *mut Vector,
                    len: usize,
                    step: u64,
                    rounds: u64
                ) {
                    let (step, rounds) = (f32::from_bits(step as u32), rounds as u32);
                    let body = |start| repeat(|x| each_lane(x, $function), start, step, rounds);
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { $crate::each(Thread::current(), input, output, len, body) }
                }
            }
        }
    };
}

/// Calls `function` on each lane, which is all of its operands.
#[inline(always)]
pub fn each_lane<const N: usize>(
    [a, b, c, d]: [f32; 4],
    function: impl Fn([f32; N]) -> f32,
) -> [f32; 4] {
    [
        function([a; N]),
        function([b; N]),
        function([c; N]),
        function([d; N]),
    ]
}
