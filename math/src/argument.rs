//! What a function can be called with.

use crate::arithmetic::{Float, Scalar, Strict};
use crate::ladder::{Arity, Method, map_array, map_one};

/// A [`Scalar`] or a [`Strict`], or an array of either.
///
/// An array's elements are evaluated side by side and share one cold branch, which is how a kernel
/// with several values a thread runs fastest. Each result is the same as from a call of its own.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an argument that `math` accepts",
    note = "the accepted types are `f16`, `bf16`, `f32`, `f64`, `Strict` of one of those, the primitive integers, and arrays of any of these"
)]
pub trait Argument: Copy {
    /// The result's type: the same, but with `f64` in place of an integer type.
    type Output: Copy;

    #[doc(hidden)]
    type Float: Float;

    /// Maps each value by itself.
    #[doc(hidden)]
    fn each(self, map: impl Fn(Self::Float) -> Self::Float) -> Self::Output;

    #[doc(hidden)]
    fn evaluate<A: Arity, B: Arity, M: Method<A, B>>(x: A::Of<Self>) -> B::Of<Self::Output>;
}

#[diagnostic::do_not_recommend]
impl<X: Scalar> Argument for X {
    type Output = X::Float;
    type Float = X::Float;

    #[inline(always)]
    fn each(self, map: impl Fn(X::Float) -> X::Float) -> X::Float {
        map(self.promote())
    }

    #[inline(always)]
    fn evaluate<A: Arity, B: Arity, M: Method<A, B>>(x: A::Of<Self>) -> B::Of<X::Float> {
        map_one::<A, B, M, X::Float>(A::map(x, X::promote))
    }
}

#[diagnostic::do_not_recommend]
impl<X: Scalar, const N: usize> Argument for [X; N] {
    type Output = [X::Float; N];
    type Float = X::Float;

    #[inline(always)]
    fn each(self, map: impl Fn(X::Float) -> X::Float) -> [X::Float; N] {
        self.map(
            #[inline(always)]
            |x| map(x.promote()),
        )
    }

    #[inline(always)]
    fn evaluate<A: Arity, B: Arity, M: Method<A, B>>(x: A::Of<Self>) -> B::Of<[X::Float; N]> {
        map_array::<A, B, M, X::Float, N>(A::map(
            x,
            #[inline(always)]
            |x: Self| x.map(X::promote),
        ))
    }
}

#[diagnostic::do_not_recommend]
impl<T: Float> Argument for Strict<T> {
    type Output = Self;
    type Float = T;

    #[inline(always)]
    fn each(self, map: impl Fn(T) -> T) -> Self {
        Self::new(map(self.unsettled()))
    }

    #[inline(always)]
    fn evaluate<A: Arity, B: Arity, M: Method<A, B>>(x: A::Of<Self>) -> B::Of<Self> {
        let y = T::evaluate::<A, B, M>(A::map(x, operand::<A, B, M, T>));
        B::map(y, Self::new)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Float, const N: usize> Argument for [Strict<T>; N] {
    type Output = Self;
    type Float = T;

    #[inline(always)]
    fn each(self, map: impl Fn(T) -> T) -> Self {
        self.map(
            #[inline(always)]
            |x| x.each(&map),
        )
    }

    #[inline(always)]
    fn evaluate<A: Arity, B: Arity, M: Method<A, B>>(x: A::Of<Self>) -> B::Of<Self> {
        let x = A::map(
            x,
            #[inline(always)]
            |x: Self| x.map(operand::<A, B, M, T>),
        );
        B::map(
            <[T; N]>::evaluate::<A, B, M>(x),
            #[inline(always)]
            |y: [T; N]| y.map(Strict::new),
        )
    }
}

/// Returns the float, with a NaN made canonical only if `M` could tell.
#[inline(always)]
fn operand<A: Arity, B: Arity, M: Method<A, B>, T: Float>(x: Strict<T>) -> T {
    if const { M::READS_NAN_SIGN } {
        x.get()
    } else {
        x.unsettled()
    }
}
