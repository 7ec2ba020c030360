//! A group of lanes, and what the ways to evaluate one have in common.

#[cfg(feature = "probe")]
use super::Rungs;
use super::{Arity, Estimate, Unary};
use crate::arithmetic::{Float, Real, Register, Single};

/// The values of as many lanes as a register has.
pub struct Group<'a, T> {
    /// The first arguments, or none if they are in the output.
    pub first: Option<&'a [T]>,
    /// The second arguments, if the function takes two.
    pub second: &'a [T],
    pub output: &'a mut [T],
    /// The second results, if the function gives two.
    pub twin: &'a mut [T],
}

impl<'a, T: Float> Group<'a, T> {
    #[inline(always)]
    pub fn new(
        first: Option<&'a [T]>,
        second: &'a [T],
        output: &'a mut [T],
        twin: &'a mut [T],
    ) -> Self {
        Self {
            first,
            second,
            output,
            twin,
        }
    }

    /// Returns `len` lanes from `start` on, of a function with `A` arguments and `B` results.
    #[inline(always)]
    pub fn part<A: Arity, B: Arity>(&mut self, start: usize, len: usize) -> Group<'_, T> {
        let lanes = |used: bool| if used { start..start + len } else { 0..0 };
        Group::new(
            self.first.map(|first| &first[lanes(true)]),
            &self.second[lanes(A::COUNT == 2)],
            &mut self.output[lanes(true)],
            &mut self.twin[lanes(B::COUNT == 2)],
        )
    }

    /// Makes something of each argument's values.
    #[inline(always)]
    pub fn read<A: Arity, X: Copy>(&self, make: impl Fn(&[T]) -> X) -> A::Of<X> {
        A::from_fn(
            #[inline(always)]
            |index| match index {
                0 => make(self.first.unwrap_or(self.output)),
                _ => make(self.second),
            },
        )
    }

    #[inline(always)]
    pub fn singles<A: Arity, R: Single>(&self, machine: R::Machine) -> A::Of<Real<R>> {
        self.read::<A, _>(
            #[inline(always)]
            |values| Real(T::load_single::<R>(machine, values)),
        )
    }

    #[inline(always)]
    pub fn doubles<A: Arity, R: Single>(&self, machine: R::Machine) -> A::Of<Real<R::Double>> {
        self.read::<A, _>(
            #[inline(always)]
            |values| Real(T::load_double::<R>(machine, values)),
        )
    }
}

/// A way to evaluate one group of lanes, from `A` arguments to `B` results.
pub trait Method<A: Arity = Unary, B: Arity = Unary> {
    const EXACT: bool = false;
    const FAST: bool = false;
    /// Whether it is a plain loop. On a CPU that takes a group of any length, and a scalar call is
    /// not worth a test for newer instructions.
    const LANEWISE: bool = false;
    /// As [`Rungs::CROWDED`](super::Rungs::CROWDED).
    const CROWDED: u32 = 0;
    /// As [`Lanewise::READS_NAN_SIGN`](super::Lanewise::READS_NAN_SIGN).
    const READS_NAN_SIGN: bool = false;

    /// Maps as many values as `R` has lanes.
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>);

    /// Shows the function's rungs to `inspector`, if it has any.
    #[cfg(feature = "probe")]
    fn inspect<I: Inspector<A>>(_inspector: I) -> Option<I::Finding> {
        None
    }
}

/// Looks at the rungs of a function.
#[cfg(feature = "probe")]
pub trait Inspector<A: Arity> {
    type Finding;

    fn inspect<F: Rungs<A>>(self) -> Option<Self::Finding>;
}

/// Makes `y` the canonical NaN wherever it is NaN, or a lone argument is.
#[inline(always)]
pub fn settled<A: Arity, T: Float, R: Register>(y: Real<R>, x: A::Of<Real<R>>) -> Real<R> {
    y.with_canonical_nans::<T>(if A::COUNT == 1 { A::nth(x, 0) } else { y })
}

/// Does the same for an estimate in the arguments' own register, which may need less.
#[inline(always)]
pub fn settled_estimate<A: Arity, T: Float, R: Register>(
    estimate: Estimate<R>,
    x: A::Of<Real<R>>,
) -> R {
    let y = estimate.value;
    match estimate.computes_nans {
        _ if estimate.has_canonical_nans && T::BITS == R::Element::BITS => y.0,
        false => settled::<A, T, R>(y, x).0,
        // A GPU's `f32` arithmetic gives the canonical NaN by itself.
        true if R::SINGLE && !R::ON_CPU => y.0,
        true => y.with_canonical_nans::<T>(y).0,
    }
}
