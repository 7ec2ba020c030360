//! Each function as a type, for code that is generic over the function.
//!
//! ```
//! use math::function::{Function, Sin};
//!
//! fn twice<F: Function>(x: f32) -> f32 {
//!     F::apply(F::apply(x))
//! }
//! assert_eq!(twice::<Sin>(1.0), math::sin(math::sin(1.0_f32)));
//! ```

pub(crate) mod abs;
pub(crate) mod acos;
pub(crate) mod acosh;
pub(crate) mod asin;
pub(crate) mod asinh;
pub(crate) mod atan;
pub(crate) mod atan2;
pub(crate) mod atanh;
pub(crate) mod cbrt;
pub(crate) mod ceil;
pub(crate) mod copysign;
pub(crate) mod cos;
pub(crate) mod cosh;
pub(crate) mod erf;
pub(crate) mod erfc;
pub(crate) mod exp;
pub(crate) mod exp10;
pub(crate) mod exp2;
pub(crate) mod expm1;
pub(crate) mod fdim;
pub(crate) mod floor;
pub(crate) mod fmax;
pub(crate) mod fmin;
pub(crate) mod fmod;
pub(crate) mod gelu;
pub(crate) mod gelu_tanh;
pub(crate) mod hsigmoid;
pub(crate) mod hypot;
pub(crate) mod lgamma;
pub(crate) mod log;
pub(crate) mod log10;
pub(crate) mod log1p;
pub(crate) mod log2;
pub(crate) mod logb;
pub(crate) mod nearbyint;
pub(crate) mod nextafter;
pub(crate) mod pow;
pub(crate) mod powi;
pub(crate) mod remainder;
pub(crate) mod rint;
pub(crate) mod round;
pub(crate) mod rsqrt;
pub(crate) mod sigmoid;
pub(crate) mod silu;
pub(crate) mod sin;
pub(crate) mod sincos;
pub(crate) mod sinh;
pub(crate) mod softplus;
pub(crate) mod sqrt;
pub(crate) mod tan;
pub(crate) mod tanh;
pub(crate) mod tgamma;
pub(crate) mod trunc;

mod gated;

use crate::argument::Argument;
use crate::arithmetic::{Float, Scalar};
use crate::error::LengthMismatch;
use crate::ladder::{Binary, Definition, Method, Slices, Unary, Untested};

/// One of this crate's functions of one argument.
pub trait Function: Definition + Copy + Default + Send + Sync + 'static {
    /// The function's name, such as `"erf"`.
    const NAME: &str;
    /// Whether a few operations give the result outright, with no estimate to test.
    const EXACT: bool = Self::Method::EXACT;
    /// Whether it belongs to the [`fast`](crate::fast) tier.
    const FAST: bool = Self::Method::FAST;

    /// Calls the function.
    #[inline(always)]
    fn apply<X: Argument>(x: X) -> X::Output {
        X::evaluate::<Unary, Unary, Self::Method>(x)
    }

    /// Writes the function of each input to `output`, as in [`slice`](crate::slice).
    ///
    /// # Errors
    ///
    /// If the lengths differ. Nothing is written then.
    #[inline]
    fn map<X: Scalar>(input: &[X], output: &mut [X::Float]) -> Result<(), LengthMismatch> {
        LengthMismatch::check(input.len(), output.len())?;
        let floats = X::as_floats(input);
        if floats.is_none() {
            promote(input, output);
        }
        Slices::<Unary, Unary, Self::Method, _>::new(floats, &[], output, &mut []).map();
        Ok(())
    }

    /// Replaces each value with its function, as in [`slice`](crate::slice).
    #[inline]
    fn map_in_place<T: Float>(values: &mut [T]) {
        Slices::<Unary, Unary, Self::Method, _>::new(None, &[], values, &mut []).map();
    }
}

/// One of this crate's functions of two arguments. To arrays it is an
/// [operator](crate::ops::Binary).
pub trait BinaryFunction: Definition<Binary> + Copy + Default + Send + Sync + 'static {
    /// The function's name, such as `"pow"`.
    const NAME: &str;
    /// As [`Function::EXACT`].
    const EXACT: bool = Self::Method::EXACT;
    /// As [`Function::FAST`].
    const FAST: bool = Self::Method::FAST;

    /// Calls the function.
    #[inline(always)]
    fn apply<X: Argument>(x: X, y: X) -> X::Output {
        X::evaluate::<Binary, Unary, Self::Method>([x, y])
    }

    /// Writes the function of each `x` and `y` to `output`, as in [`slice`](crate::slice).
    ///
    /// # Errors
    ///
    /// If the lengths differ. Nothing is written then.
    #[inline]
    fn map<X: Scalar>(x: &[X], y: &[X], output: &mut [X::Float]) -> Result<(), LengthMismatch> {
        const BLOCK: usize = 256;
        LengthMismatch::check(x.len(), output.len())?;
        LengthMismatch::check(y.len(), output.len())?;
        if let Some(y) = X::as_floats(y) {
            binary_routine::<Self, _>(X::as_floats(x), y, output);
            return Ok(());
        }
        promote(x, output);
        let mut promoted = [X::Float::default(); BLOCK];
        for (y, output) in y.chunks(BLOCK).zip(output.chunks_mut(BLOCK)) {
            promote(y, &mut promoted);
            binary_routine::<Self, _>(None, &promoted[..y.len()], output);
        }
        Ok(())
    }

    /// Replaces each `x` with the function of it and `y`.
    ///
    /// # Errors
    ///
    /// If the lengths differ. Nothing is written then.
    #[inline]
    fn map_in_place<T: Float>(x: &mut [T], y: &[T]) -> Result<(), LengthMismatch> {
        LengthMismatch::check(y.len(), x.len())?;
        binary_routine::<Self, T>(None, y, x);
        Ok(())
    }
}

/// Maps slices of one length, in place if there is no `x`.
#[inline]
pub(crate) fn binary_routine<F: BinaryFunction, T: Float>(
    x: Option<&[T]>,
    y: &[T],
    output: &mut [T],
) {
    Slices::<Binary, Unary, F::Method, T>::new(x, y, output, &mut []).map();
}

#[inline]
fn promote<X: Scalar>(integers: &[X], floats: &mut [X::Float]) {
    for (float, integer) in floats.iter_mut().zip(integers) {
        *float = integer.promote();
    }
}

macro_rules! declare {
    ($trait:ident $function:ident $name:ident, $path:expr) => {
        #[doc = concat!("The type of [`", $path, "`](crate::", $path, "()).")]
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $function;

        impl $trait for $function {
            const NAME: &str = stringify!($name);
        }
    };
    (fast $arity:ident $trait:ident $function:ident $name:ident) => {
        pastey::paste! {
            declare!($trait [<Fast $function>] [<fast_ $name>], concat!("fast::", stringify!($name)));

            impl Definition<$arity> for [<Fast $function>] {
                type Method = Untested<$function>;
            }
        }
    };
}

macro_rules! types {
    ([]
        unary [$($a:ident $unary:ident,)*] binary [$($b:ident $binary:ident,)*]
        fast_unary [$($c:ident $fast_unary:ident,)*] fast_binary [$($d:ident $fast_binary:ident,)*]
    ) => {
        $(declare!(Function $unary $a, stringify!($a));)*
        $(declare!(BinaryFunction $binary $b, stringify!($b));)*
        $(declare!(fast Unary Function $fast_unary $c);)*
        $(declare!(fast Binary BinaryFunction $fast_binary $d);)*
    };
}

crate::listed!([types] []);
