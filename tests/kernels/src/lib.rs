//! Device code that calls `math` as a user's kernel would, for `xtask parity` and `xtask bench`.
//!
//! Each macro here is the whole source of a PTX module. Every kernel takes an input, an output and
//! a length, and gives each thread one item.

#![no_std]

pub mod rate;
pub mod scalar;

use math::function::Function;
pub use math_facts as facts;
use math_gpu::kernel::Thread;

/// Does one thread's share of `output[i] = body(input[i])`.
///
/// # Safety
///
/// `input` must be readable and `output` writable for `len` items, and no other thread may have
/// the same item.
#[inline(always)]
pub unsafe fn each<X: Copy, Y>(
    thread: Thread,
    input: *const X,
    output: *mut Y,
    len: usize,
    body: impl Fn(X) -> Y,
) {
    let item = thread.item();
    if item < len {
        // SAFETY: the item is in bounds, and is this thread's alone.
        unsafe { output.add(item).write(body(*input.add(item))) }
    }
}

/// Passes every primitive integer type to `$callback`.
#[macro_export]
macro_rules! for_each_integer {
    ($callback:ident) => {
        $callback! { i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize }
    };
}

macro_rules! define_of_integers {
    ($($integer:ident)*) => {
        /// The number of primitive integer types.
        pub const INTEGERS: usize = [$($integer::BITS),*].len();

        /// `F` of the low part of `bits`, read as each integer type in turn. One kernel takes all
        /// the types because the driver compiles the cold step anew for every kernel.
        #[inline(always)]
        #[allow(clippy::unnecessary_cast, reason = "one of the types is that of `bits`")]
        pub fn of_integers<F: Function>(bits: u128) -> [f64; INTEGERS] {
            [$(F::apply(bits as $integer)),*]
        }
    };
}
for_each_integer!(define_of_integers);

/// Scalar calls of one function, such as `unary erf Erf`: `erf_call_f32` and so on, and
/// `erf_integers`. A `binary` function's inputs are pairs, as are the results of `twins`, and
/// neither has a kernel for integers.
#[macro_export]
macro_rules! call_kernels {
    (twins $name:ident $fast:literal) => {
        use math_gpu::kernel::{Mapping, SinCos, Thread};

        math_gpu::paste! {
            math_gpu::float_kernels! {
                unsafe fn [<$name _call>]<T>(input: *const T, output: *mut [T; 2], len: usize) {
                    let both = |x| SinCos::<$fast>::results(x).into();
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { $crate::each(Thread::current(), input, output, len, both) }
                }
            }
        }
    };
    (binary $name:ident $function:ident) => {
        use math::function::{BinaryFunction, $function as F};
        use math_gpu::kernel::Thread;

        math_gpu::paste! {
            math_gpu::float_kernels! {
                unsafe fn [<$name _call>]<T>(input: *const [T; 2], output: *mut T, len: usize) {
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { $crate::each(Thread::current(), input, output, len, |[x, y]| F::apply(x, y)) }
                }
            }
        }
    };
    (unary $name:ident $function:ident) => {
        use math::function::{Function, $function as F};
        use math_gpu::kernel::Thread;
        use $crate::{INTEGERS, each, of_integers};

        math_gpu::paste! {
            math_gpu::float_kernels! {
                unsafe fn [<$name _call>]<T>(input: *const T, output: *mut T, len: usize) {
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { each(Thread::current(), input, output, len, F::apply) }
                }
            }
            math_gpu::kernel! {
                unsafe fn [<$name _integers>](
                    input: *const u128,
                    output: *mut [f64; INTEGERS],
                    len: usize
                ) {
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { each(Thread::current(), input, output, len, of_integers::<F>) }
                }
            }
        }
    };
}

/// The trigonometric [`facts`]: `facts_f32` and so on.
#[macro_export]
macro_rules! fact_kernels {
    () => {
        use math_gpu::kernel::Thread;
        use $crate::facts::{ARGUMENTS, check};

        math_gpu::float_kernels! {
            unsafe fn facts<T>(input: *const [T; ARGUMENTS], output: *mut u32, len: usize) {
                // SAFETY: the launcher takes on the conditions of `each`.
                unsafe { $crate::each(Thread::current(), input, output, len, check) }
            }
        }
    };
}
