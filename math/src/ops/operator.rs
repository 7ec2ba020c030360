//! Each operator as a type, for code that is generic over the operator.

use crate::error::DivisionError;

pub trait Sealed {}

/// An operator's type.
pub trait Operator: Sealed + Copy + Default + Send + Sync + 'static {
    /// The operator's name, such as `"shift_left"`.
    const NAME: &str;
}

/// Computes an output from operands of its length. A first operand that is absent is the output
/// itself, and an operation of one operand ignores the second.
#[doc(hidden)]
pub type Routine<T> = fn(Option<&[T]>, &[T], &mut [T]);

/// An operator that takes one `T`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not accept `{T}`",
    note = "`logical_not` accepts `bool`, and `bit_not` also the integers of 8 to 64 bits"
)]
pub trait Unary<T>: Operator {
    /// Returns the result.
    fn apply(a: T) -> T;
}

/// An operator that takes two of `T`.
///
/// The result and the failure are separate, so that a loop over either has no branch.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not accept `{T}`",
    note = "the accepted types are those of `bool`, the integers of 8 to 64 bits, `f16`, `bf16`, `f32`, `f64`, `Strict` and `Complex` that the table in `math::ops` gives this operator"
)]
pub trait Binary<T>: Operator {
    /// What the operator's function returns: `T`, or a `Result` if it can fail.
    type Output: Outcome<T>;

    /// Whether any operands have a [failure](Self::failure).
    const CAN_FAIL: bool = Self::Output::CAN_FAIL;

    /// SIMD code of the operator's own, which arrays on the host then use in place of a loop.
    #[doc(hidden)]
    const SLICES: Option<Routine<T>> = None;

    /// Returns the result, or `a` if there is none.
    fn apply(a: T, b: T) -> T;

    /// Tells why there is no result, if there is none.
    #[inline(always)]
    fn failure(_a: T, _b: T) -> Option<DivisionError> {
        None
    }

    /// Returns the result or the failure.
    #[inline(always)]
    fn call(a: T, b: T) -> Self::Output
    where
        T: Copy,
    {
        Outcome::new(Self::apply(a, b), Self::failure(a, b))
    }
}

/// `T` or `Result<T, DivisionError>`.
pub trait Outcome<T> {
    const CAN_FAIL: bool;

    fn new(value: T, failure: Option<DivisionError>) -> Self;
}

impl<T> Outcome<T> for T {
    const CAN_FAIL: bool = false;

    #[inline(always)]
    fn new(value: T, _: Option<DivisionError>) -> T {
        value
    }
}

impl<T> Outcome<T> for Result<T, DivisionError> {
    const CAN_FAIL: bool = true;

    #[inline(always)]
    fn new(value: T, failure: Option<DivisionError>) -> Self {
        failure.map_or(Ok(value), Err)
    }
}

/// Implements operators that cannot fail, as `impl[generics] Type: Operator(a, b) = result; ...`.
macro_rules! total {
    (impl[$($generics:tt)*] $element:ty:) => {};
    (impl[$($generics:tt)*] $element:ty: $operator:ident($a:ident, $b:ident) = $result:expr; $($rest:tt)*) => {
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> $crate::ops::Binary<$element> for $crate::ops::$operator {
            type Output = $element;

            #[inline(always)]
            fn apply($a: $element, $b: $element) -> $element {
                $result
            }
        }

        total!(impl[$($generics)*] $element: $($rest)*);
    };
}

pub(super) use total;
