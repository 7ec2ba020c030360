//! Functions that are within a few ulps, with the same bits on the CPU and on every GPU.
//!
//! They are for kernels that are bound by arithmetic, and for GPUs with slow FP64: `f32` and the
//! half types compute in `f32`. The whole range works, and special values, signs of zeros and NaNs
//! are those of the correctly rounded functions. A result may change between releases.
//!
//! ```
//! let (fast, exact) = (math::fast::exp(1.0_f32), math::exp(1.0_f32));
//! assert!(fast.to_bits().abs_diff(exact.to_bits()) <= 3);
//! ```

use crate::argument::Argument;
pub use crate::function::sincos::fast_sincos as sincos;
use crate::function::{self, BinaryFunction, Function};

macro_rules! function {
    ($name:ident $type:ident ($($argument:ident),*)) => {
        pastey::paste! {
            #[doc = concat!("Returns [`", stringify!($name), "`](crate::", stringify!($name), "()) within a few ulps.\n")]
            #[doc = include_str!(concat!("errors/", stringify!($name), ".md"))]
            #[inline(always)]
            pub fn $name<X: Argument>($($argument: X),*) -> X::Output {
                function::[<Fast $type>]::apply($($argument),*)
            }
        }
    };
}

macro_rules! functions {
    ([] unary $_:tt binary $__:tt
        fast_unary [$($name:ident $type:ident,)*] fast_binary [$($second:ident $second_type:ident,)*]
    ) => {
        $(function!($name $type (x));)*
        $(function!($second $second_type (x, y));)*

        /// The `fast` functions over slices, on the terms of [`math::slice`](crate::slice).
        pub mod slice {
            crate::slice::sincos_form!(UntestedTwins "crate::fast::");

            pastey::paste! {
                $(crate::slice::unary_forms!($name [<Fast $type>] "crate::fast::");)*
                $(crate::slice::binary_forms!($second [<Fast $second_type>] "crate::fast::");)*
            }
        }
    };
}

crate::listed!([functions] []);
