//! What the kernel does to its operands.

use core::marker::PhantomData;

use math::Float;
use math::function::BinaryFunction;
use math::ops::{Binary, DivisionError, Element, Unary};

use super::bytes;
use crate::kernel::{Vector, is_crowded};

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
    const CROWDED: bool = is_crowded(F::NAME, T::BITS);

    #[inline(always)]
    fn apply(a: T, b: T) -> T {
        F::apply(a, b)
    }

    #[inline(always)]
    fn apply_to_vectors<const N: usize>(a: Vector, b: Vector) -> Vector {
        if const { N == 8 && matches!(F::NAME.as_bytes(), b"pow") } {
            return by_halves::<F, T, N>(a, b);
        }
        let (mut a, b) = (a.unpack::<T, N>(), b.unpack::<T, N>());
        if const { !F::EXACT } {
            return Vector::pack(F::apply(a, b));
        }
        // There is no cold step to share, and one lane at a time takes the fewest registers.
        each_lane!(lane < N => a[lane] = F::apply(a[lane], b[lane]));
        Vector::pack(a)
    }
}

/// Maps eight lanes in two turns of a loop, so that the four which wait stay packed.
#[inline(always)]
fn by_halves<F: BinaryFunction, T: Float + Element, const N: usize>(
    mut a: Vector,
    mut b: Vector,
) -> Vector {
    let first_half = |vector: Vector| {
        let lanes = vector.unpack::<T, N>();
        [lanes[0], lanes[1], lanes[2], lanes[3]]
    };
    for _ in 0..2 {
        let results = F::apply(first_half(a), first_half(b));
        let results = Vector::pack::<T, N>(core::array::from_fn(|lane| results[lane % 4]));
        (a, b) = (a.shifted_in(results), b.shifted_in(b));
    }
    a
}
