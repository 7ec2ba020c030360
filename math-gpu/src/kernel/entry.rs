//! Entry points: the one thing that the back ends spell differently.

/// Holds the calling kernel to 64 registers a thread, so that four of its blocks fit on one
/// multiprocessor. `ptxas` may then use all 64, so this is not for kernels that need far fewer.
///
/// Neither back end can put a directive on an entry point. So this leaves one in a comment, and
/// `Builder` moves it there.
#[inline(always)]
pub fn limit_registers() {
    // SAFETY: a comment does nothing.
    #[cfg(target_arch = "nvptx64")]
    unsafe {
        core::arch::asm!("// on the entry: .maxnreg 64", options(nomem, nostack));
    }
}

/// Defines a PTX entry point, for whichever back end is compiling.
///
/// ```
/// # #[cfg(target_arch = "nvptx64")]
/// math_gpu::kernel! {
///     unsafe fn erf_in_place(values: *mut f32, len: usize) {
///         let item = math_gpu::kernel::Thread::current().item();
///         if item < len {
///             unsafe { *values.add(item) = math::erf(*values.add(item)) };
///         }
///     }
/// }
/// ```
#[macro_export]
macro_rules! kernel {
    (unsafe fn $name:ident $parameters:tt $body:block) => {
        $crate::entry_point!($name $parameters $body);
    };
}

#[cfg(not(feature = "rust-cuda"))]
#[doc(hidden)]
#[macro_export]
macro_rules! entry_point {
    ($name:ident $parameters:tt $body:block) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "ptx-kernel" fn $name $parameters $body
    };
}

#[cfg(feature = "rust-cuda")]
#[doc(hidden)]
#[macro_export]
macro_rules! entry_point {
    ($name:ident $parameters:tt $body:block) => {
        #[::cuda_std::kernel]
        pub unsafe fn $name $parameters $body
    };
}

/// Defines a [`kernel!`] for each float type: `unsafe fn erf<T>(..) {..}` gives `erf_f16`,
/// `erf_bf16`, `erf_f32` and `erf_f64`.
#[macro_export]
macro_rules! float_kernels {
    (unsafe fn $name:ident<$alias:ident> $parameters:tt $body:block) => {
        $crate::float_kernels!([f16 bf16 f32 f64] $name $alias $parameters $body);
    };
    ([$($float:ident)*] $name:ident $alias:ident $parameters:tt $body:block) => {
        const _: () = {
            use $crate::math::{bf16, f16};
            $(const _: () = {
                type $alias = $float;
                $crate::paste! { $crate::kernel!(unsafe fn [<$name _ $float>] $parameters $body); }
            };)*
        };
    };
}

/// The module of one function, such as `unary erf Erf`: for each float type, an entry point to
/// [`map`](crate::kernel::map) or [`zip`](crate::kernel::zip::zip).
#[doc(hidden)]
#[macro_export]
macro_rules! array_kernels {
    (binary $name:ident $function:ident) => {
        $crate::array_kernels!($name OfFloats<$crate::math::function::$function>: f16 bf16 f32 f64);
    };
    ($name:ident OfFloats<$function:ty>: $($float:ident)*) => {
        $($crate::zip_kernel!($name $float OfFloats<$function>);)*
    };
    (twins $name:ident $fast:literal) => {
        $crate::float_kernels! {
            unsafe fn $name<T>(input: *const T, sines: *mut T, len: usize, cosines: *mut T) {
                use $crate::kernel::{SinCos, Thread, lanes, map};
                // SAFETY: the launcher takes on the conditions of `map`.
                unsafe { map::<SinCos<$fast>, T, { lanes::<T>() }>(Thread::current(), input, sines, cosines, len) }
            }
        }
    };
    (unary $name:ident $function:ident) => {
        $crate::float_kernels! {
            unsafe fn $name<T>(input: *const T, output: *mut T, len: usize) {
                use $crate::kernel::{Thread, lanes, map};
                use $crate::math::function::$function as F;
                // SAFETY: the launcher takes on the conditions of `map`.
                unsafe { map::<F, T, { lanes::<T>() }>(Thread::current(), input, output, output, len) }
            }
        }
    };
}
