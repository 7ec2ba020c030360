//! What a function can be called with.

use crate::arithmetic::{Float, Scalar, Strict};
use crate::ladder::{
    Arity, Method, TwinMethod, map_array, map_array_twice, map_one, map_one_twice,
};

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
    fn evaluate<A: Arity, M: Method<A>>(x: A::Of<Self>) -> Self::Output;

    #[doc(hidden)]
    fn evaluate_twins<M: TwinMethod>(self) -> (Self::Output, Self::Output);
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
    fn evaluate<A: Arity, M: Method<A>>(x: A::Of<Self>) -> X::Float {
        map_one::<A, M, X::Float>(A::map(x, X::promote))
    }

    #[inline(always)]
    fn evaluate_twins<M: TwinMethod>(self) -> (X::Float, X::Float) {
        map_one_twice::<M, X::Float>(self.promote())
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
    fn evaluate<A: Arity, M: Method<A>>(x: A::Of<Self>) -> [X::Float; N] {
        map_array::<A, M, X::Float, N>(A::map(
            x,
            #[inline(always)]
            |x: Self| x.map(X::promote),
        ))
    }

    #[inline(always)]
    fn evaluate_twins<M: TwinMethod>(self) -> ([X::Float; N], [X::Float; N]) {
        map_array_twice::<M, X::Float, N>(self.map(X::promote))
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
    fn evaluate<A: Arity, M: Method<A>>(x: A::Of<Self>) -> Self {
        Self::new(T::evaluate::<A, M>(A::map(x, operand::<A, M, T>)))
    }

    #[inline(always)]
    fn evaluate_twins<M: TwinMethod>(self) -> (Self, Self) {
        let (first, second) = self.unsettled().evaluate_twins::<M>();
        (Self::new(first), Self::new(second))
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
    fn evaluate<A: Arity, M: Method<A>>(x: A::Of<Self>) -> Self {
        let x = A::map(
            x,
            #[inline(always)]
            |x: Self| x.map(operand::<A, M, T>),
        );
        <[T; N]>::evaluate::<A, M>(x).map(Strict::new)
    }

    #[inline(always)]
    fn evaluate_twins<M: TwinMethod>(self) -> (Self, Self) {
        let (first, second) = self.map(Strict::unsettled).evaluate_twins::<M>();
        (first.map(Strict::new), second.map(Strict::new))
    }
}

/// Returns the float, with a NaN made canonical only if `M` could tell.
#[inline(always)]
fn operand<A: Arity, M: Method<A>, T: Float>(x: Strict<T>) -> T {
    if const { M::READS_NAN_SIGN } {
        x.get()
    } else {
        x.unsettled()
    }
}
