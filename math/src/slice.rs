//! The functions over slices, on the CPU's widest vectors.
//!
//! AVX-512 or AVX2 is chosen at run time, and aarch64 uses NEON. Each result has the bits of a
//! scalar call, whatever the CPU, the length and the alignment. Nothing is allocated.
//! `--cfg disable_dispatch_avx512` in `RUSTFLAGS` keeps to AVX2.
//!
//! ```
//! let mut values = [0.0_f32; 3];
//! math::slice::erf(&[-1.0_f32, 0.0, 1.0], &mut values)?;
//! math::slice::ceil_in_place(&mut values);
//! assert_eq!(values, [-0.0, 0.0, 1.0]);
//! # Ok::<(), math::slice::LengthMismatch>(())
//! ```

use crate::argument::Argument;
use crate::arithmetic::{Float, Scalar, Strict, with_widest};
pub use crate::error::LengthMismatch;
use crate::function::{BinaryFunction, Function};
use crate::ladder::{Binary, Method, Slices, Unary};

/// Defines both forms of a function of one argument, whose scalar form is under `$path`.
macro_rules! unary_forms {
    ($name:ident $function:ident $path:literal) => {
        pastey::paste! {
            #[doc = "Writes [`" $name "`](" $path $name "()) of each input to `output`."]
            ///
            /// # Errors
            ///
            /// If the lengths differ. Nothing is written then.
            #[inline]
            pub fn $name<X: $crate::slice::Item>(
                input: &[X],
                output: &mut [X::Output],
            ) -> Result<(), $crate::slice::LengthMismatch> {
                X::map::<$crate::function::$function>(input, output)
            }

            #[doc = "Replaces each value with its [`" $name "`](" $path $name "())."]
            #[inline]
            pub fn [<$name _in_place>]<T: $crate::slice::Item<Output = T>>(values: &mut [T]) {
                T::map_in_place::<$crate::function::$function>(values);
            }
        }
    };
}

/// Does the same for a function of two.
macro_rules! binary_forms {
    ($name:ident $function:ident $path:literal) => {
        pastey::paste! {
            #[doc = "Writes [`" $name "`](" $path $name "()) of each `first` and `second` to `output`."]
            ///
            /// # Errors
            ///
            /// If the lengths differ. Nothing is written then.
            #[inline]
            pub fn $name<X: $crate::slice::Item>(
                first: &[X],
                second: &[X],
                output: &mut [X::Output],
            ) -> Result<(), $crate::slice::LengthMismatch> {
                X::zip::<$crate::function::$function>(first, second, output)
            }

            #[doc = "Replaces each `first` with [`" $name "`](" $path $name "()) of it and `second`."]
            ///
            /// # Errors
            ///
            /// If the lengths differ. Nothing is written then.
            #[inline]
            pub fn [<$name _in_place>]<T: $crate::slice::Item<Output = T>>(
                first: &mut [T],
                second: &[T],
            ) -> Result<(), $crate::slice::LengthMismatch> {
                T::zip_in_place::<$crate::function::$function>(first, second)
            }
        }
    };
}

/// Defines the form of `sincos` that evaluates by `$method`.
macro_rules! sincos_form {
    ($method:ident $path:literal) => {
        #[doc = concat!("Writes [`sincos`](", $path, "sincos()) of each input to `sines` and `cosines`.")]
        ///
        /// # Errors
        ///
        /// If the lengths differ. Nothing is written then.
        #[inline]
        pub fn sincos<X: $crate::slice::Item>(
            input: &[X],
            sines: &mut [X::Output],
            cosines: &mut [X::Output],
        ) -> Result<(), $crate::slice::LengthMismatch> {
            use $crate::{function::sincos::SinCos, ladder::$method};
            X::map_twice::<$method<SinCos>>(input, [sines, cosines])
        }
    };
}

pub(crate) use {binary_forms, sincos_form, unary_forms};

macro_rules! forms {
    ([] unary [$($a:ident $unary:ident,)*] binary [$($b:ident $binary:ident,)*] $($fast:tt)*) => {
        $(unary_forms!($a $unary "crate::");)*
        $(binary_forms!($b $binary "crate::");)*
    };
}

crate::listed!([forms] []);
sincos_form!(TwinLadder "crate::");

/// Writes each input to `output`, [converted](crate::convert()) to its type.
///
/// # Errors
///
/// If the lengths differ. Nothing is written then.
#[inline]
pub fn convert<T: Float, U: Float>(input: &[T], output: &mut [U]) -> Result<(), LengthMismatch> {
    #[inline(always)]
    fn each<T: Float, U: Float>(input: &[T], output: &mut [U]) {
        for (y, &x) in output.iter_mut().zip(input) {
            *y = crate::convert(x);
        }
    }

    LengthMismatch::check(input.len(), output.len())?;
    with_widest(
        #[inline(always)]
        || each(input, output),
    );
    Ok(())
}

type Outcome = Result<(), LengthMismatch>;

/// What a slice may hold: a [`Scalar`] or a [`Strict`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number that `math` accepts",
    note = "the accepted types are `f16`, `bf16`, `f32`, `f64`, `Strict` of one of those, and the primitive integers"
)]
pub trait Item: Argument {
    #[doc(hidden)]
    fn map<F: Function>(input: &[Self], output: &mut [Self::Output]) -> Outcome;

    #[doc(hidden)]
    fn map_in_place<F: Function>(values: &mut [Self::Output]);

    #[doc(hidden)]
    fn map_twice<M: Method<Unary, Binary>>(
        input: &[Self],
        outputs: [&mut [Self::Output]; 2],
    ) -> Outcome;

    #[doc(hidden)]
    fn zip<F: BinaryFunction>(x: &[Self], y: &[Self], output: &mut [Self::Output]) -> Outcome;

    #[doc(hidden)]
    fn zip_in_place<F: BinaryFunction>(x: &mut [Self::Output], y: &[Self::Output]) -> Outcome;
}

#[diagnostic::do_not_recommend]
impl<X: Scalar> Item for X {
    #[inline]
    fn map<F: Function>(input: &[X], output: &mut [X::Float]) -> Outcome {
        F::map(input, output)
    }

    #[inline]
    fn map_in_place<F: Function>(values: &mut [X::Float]) {
        F::map_in_place(values);
    }

    #[inline]
    fn map_twice<M: Method<Unary, Binary>>(
        input: &[X],
        [first, second]: [&mut [X::Float]; 2],
    ) -> Outcome {
        const BLOCK: usize = 256;
        LengthMismatch::check(input.len(), first.len())?;
        LengthMismatch::check(input.len(), second.len())?;
        if let Some(floats) = X::as_floats(input) {
            Slices::<_, _, M, _>::new(Some(floats), &[], first, second).map();
            return Ok(());
        }
        let outputs = first.chunks_mut(BLOCK).zip(second.chunks_mut(BLOCK));
        for (integers, (first, second)) in input.chunks(BLOCK).zip(outputs) {
            let promoted = &mut [X::Float::default(); BLOCK][..integers.len()];
            (promoted.iter_mut().zip(integers)).for_each(|(float, n)| *float = n.promote());
            Slices::<_, _, M, _>::new(Some(promoted), &[], first, second).map();
        }
        Ok(())
    }

    #[inline]
    fn zip<F: BinaryFunction>(x: &[X], y: &[X], output: &mut [X::Float]) -> Outcome {
        F::map(x, y, output)
    }

    #[inline]
    fn zip_in_place<F: BinaryFunction>(x: &mut [X::Float], y: &[X::Float]) -> Outcome {
        F::map_in_place(x, y)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Float> Item for Strict<T> {
    #[inline]
    fn map<F: Function>(input: &[Self], output: &mut [Self]) -> Outcome {
        F::map(
            Self::unsettled_slice(input),
            Self::unsettled_slice_mut(output),
        )
    }

    #[inline]
    fn map_in_place<F: Function>(values: &mut [Self]) {
        F::map_in_place(Self::unsettled_slice_mut(values));
    }

    #[inline]
    fn map_twice<M: Method<Unary, Binary>>(input: &[Self], outputs: [&mut [Self]; 2]) -> Outcome {
        T::map_twice::<M>(
            Self::unsettled_slice(input),
            outputs.map(Self::unsettled_slice_mut),
        )
    }

    #[inline]
    fn zip<F: BinaryFunction>(x: &[Self], y: &[Self], output: &mut [Self]) -> Outcome {
        if const { F::Method::READS_NAN_SIGN } {
            LengthMismatch::check(x.len(), output.len())?;
            LengthMismatch::check(y.len(), output.len())?;
            output.copy_from_slice(x);
            return Self::zip_in_place::<F>(output, y);
        }
        let [x, y] = [x, y].map(Self::unsettled_slice);
        F::map(x, y, Self::unsettled_slice_mut(output))
    }

    #[inline]
    fn zip_in_place<F: BinaryFunction>(x: &mut [Self], y: &[Self]) -> Outcome {
        if const { F::Method::READS_NAN_SIGN } {
            LengthMismatch::check(y.len(), x.len())?;
            (x.iter_mut().zip(y)).for_each(|(x, &y)| *x = F::apply(*x, y));
            return Ok(());
        }
        F::map_in_place(Self::unsettled_slice_mut(x), Self::unsettled_slice(y))
    }
}
