//! What the kernel does to its operands.

use core::marker::PhantomData;

use math::Float;
use math::function::BinaryFunction;
use math::ops::{Binary, DivisionError, Element, Unary};

use super::bytes;
use crate::kernel::Vector;

/// An operator of either arity. One that is not binary ignores `b`.
pub trait Operation<T: Element> {
    /// The operator's name.
    const NAME: &str;
    /// Whether there is a second operand.
    const BINARY: bool;
    /// Whether any operands have a [failure](Self::failure).
    const CAN_FAIL: bool = false;
    /// Whether it may call the integer rungs, which take all the registers that they are allowed.
    const CLIMBS: bool = false;
    /// Whether it is binary, cannot fail, and leaves no registers for waiting vectors.
    const CROWDED: bool = false;

    /// Returns the result.
    fn apply(a: T, b: T) -> T;

    /// Tells why there is no result, if there is none.
    #[inline(always)]
    fn failure(_a: T, _b: T) -> Option<DivisionError> {
        None
    }

    /// Whether any of the `N` lanes has no result.
    #[inline(always)]
    fn fails<const N: usize>(a: Vector, b: Vector) -> bool {
        let (a, b, mut fails) = (a.unpack::<T, N>(), b.unpack::<T, N>(), false);
        each_lane!(lane < N => fails |= Self::failure(a[lane], b[lane]).is_some());
        fails
    }

    /// Returns the results of all `N` lanes.
    #[inline(always)]
    fn apply_to_vectors<const N: usize>(a: Vector, b: Vector) -> Vector {
        if const { matches!(T::TYPE_NAME.as_bytes(), b"bool") } {
            let element = |truth: bool| T::from_pattern(truth.into());
            let rule = |a, b| Self::apply(element(a), element(b)) == element(true);
            return a.zip_words(b, |a, b| bytes::logical(a, b, rule));
        }
        if const { matches!((Self::NAME.as_bytes(), size_of::<T>()), (b"add", 1)) } {
            return a.zip_words(b, bytes::add);
        }
        if const { matches!((Self::NAME.as_bytes(), size_of::<T>()), (b"sub", 1)) } {
            return a.zip_words(b, bytes::sub);
        }
        let (mut a, b) = (a.unpack::<T, N>(), b.unpack::<T, N>());
        each_lane!(lane < N => a[lane] = Self::apply(a[lane], b[lane]));
        Vector::pack(a)
    }
}

/// Moves elements unchanged.
#[derive(Debug)]
pub struct Identity;

impl<T: Element> Operation<T> for Identity {
    const NAME: &str = "copy";
    const BINARY: bool = false;

    #[inline(always)]
    fn apply(a: T, _: T) -> T {
        a
    }
}

/// The unary operator `O`.
#[derive(Debug)]
pub struct OfOne<O>(PhantomData<O>);

impl<O: Unary<T>, T: Element> Operation<T> for OfOne<O> {
    const NAME: &str = O::NAME;
    const BINARY: bool = false;

    #[inline(always)]
    fn apply(a: T, _: T) -> T {
        O::apply(a)
    }
}

/// The binary operator `O`.
#[derive(Debug)]
pub struct OfTwo<O>(PhantomData<O>);

impl<O: Binary<T>, T: Element> Operation<T> for OfTwo<O> {
    const NAME: &str = O::NAME;
    const BINARY: bool = true;
    const CAN_FAIL: bool = O::CAN_FAIL;

    #[inline(always)]
    fn apply(a: T, b: T) -> T {
        O::apply(a, b)
    }

    #[inline(always)]
    fn failure(a: T, b: T) -> Option<DivisionError> {
        O::failure(a, b)
    }
}

/// The function `F` of two floats, whose lanes share one cold branch.
#[derive(Debug)]
pub struct OfFloats<F>(PhantomData<F>);

impl<F: BinaryFunction, T: Float + Element> Operation<T> for OfFloats<F> {
    const NAME: &str = F::NAME;
    const BINARY: bool = true;
    const CLIMBS: bool = !F::EXACT;
    // The others fit, and `atan2` of `f32` would lose 6% by not asking ahead.
    const CROWDED: bool = matches!(
        (F::NAME.as_bytes(), T::BITS),
        (b"pow" | b"fast_pow", _) | (b"atan2" | b"fast_atan2", 16)
    );

    #[inline(always)]
    fn apply(a: T, b: T) -> T {
        F::apply(a, b)
    }

    #[inline(always)]
    fn apply_to_vectors<const N: usize>(a: Vector, b: Vector) -> Vector {
        let (mut a, b) = (a.unpack::<T, N>(), b.unpack::<T, N>());
        if const { !F::EXACT } {
            return Vector::pack(F::apply(a, b));
        }
        // There is no cold step to share, and one lane at a time takes the fewest registers.
        each_lane!(lane < N => a[lane] = F::apply(a[lane], b[lane]));
        Vector::pack(a)
    }
}
