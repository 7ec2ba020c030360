//! Slices cut into groups of SIMD lanes.
//!
//! ```text
//! | several vectors | several vectors | vector | vector |
//!                                                 | vector |
//! ```
//!
//! The last vector ends where the slice does, and repeats some lanes of the one before. So nothing
//! is padded or copied. A slice shorter than a vector takes a narrower instruction set, or scalars.

use core::marker::PhantomData;

use super::groups::map_one;
use super::method::Group;
use super::{Arity, Method};
use crate::arithmetic::{Float, Four, Job, ON_CPU, Single, Two, widest_within};

/// The lanes of the narrowest vector, and of the widest.
const NARROWEST: usize = 4;
pub const WIDEST: usize = 16;

/// The job of mapping slices of one length.
pub struct Slices<'a, A, B, M, T>(Group<'a, T>, PhantomData<(A, B, M)>);

impl<'a, A: Arity, B: Arity, M: Method<A, B>, T: Float> Slices<'a, A, B, M, T> {
    /// Works in place if there is no `first`. Only two arguments need a `second`, and only two
    /// results a `twin`.
    #[inline]
    pub fn new(
        first: Option<&'a [T]>,
        second: &'a [T],
        output: &'a mut [T],
        twin: &'a mut [T],
    ) -> Self {
        Self(Group::new(first, second, output, twin), PhantomData)
    }

    /// Does the job on the widest vectors that it fills.
    #[inline(always)]
    pub fn map(mut self) {
        let len = self.0.output.len();
        if len < NARROWEST {
            // Handing the job over would take longer than the work.
            return self.run::<f32>(());
        }
        widest_within(len, &mut self);
    }
}

impl<A: Arity, B: Arity, M: Method<A, B>, T: Float> Job for Slices<'_, A, B, M, T> {
    /// The slices must fill `R`, if that is a vector.
    #[inline(always)]
    fn run<R: Single>(&mut self, machine: R::Machine) {
        let Group {
            first,
            second,
            output,
            twin,
        } = &mut self.0;
        if const { R::LANES == 1 } {
            one_by_one::<A, B, M, T>(*first, second, output, twin);
        } else {
            in_groups::<A, B, M, T, R>(machine, *first, second, output, twin);
        }
    }
}

#[inline(always)]
fn one_by_one<A: Arity, B: Arity, M: Method<A, B>, T: Float>(
    first: Option<&[T]>,
    second: &[T],
    output: &mut [T],
    twin: &mut [T],
) {
    /// Keeps a long function from being compiled again for each caller.
    #[inline(never)]
    fn out_of_line<A: Arity, B: Arity, M: Method<A, B>, T: Float>(x: T, last: T) -> B::Of<T> {
        map_one::<A, B, M, T>(A::of(x, last))
    }

    for (index, y) in output.iter_mut().enumerate() {
        let x = first.map_or(*y, |first| first[index]);
        let last = if A::COUNT == 2 { second[index] } else { x };
        let results = if const { M::EXACT || !ON_CPU } {
            map_one::<A, B, M, T>(A::of(x, last))
        } else {
            out_of_line::<A, B, M, T>(x, last)
        };
        *y = B::nth(results, 0);
        if B::COUNT == 2 {
            twin[index] = B::nth(results, 1);
        }
    }
}

/// As parameters, unlike fields, the slices are known not to alias.
#[inline(always)]
fn in_groups<A: Arity, B: Arity, M: Method<A, B>, T: Float, R: Single>(
    machine: R::Machine,
    first: Option<&[T]>,
    second: &[T],
    output: &mut [T],
    twin: &mut [T],
) {
    let len = output.len();
    let last = len.checked_sub(R::LANES).expect("the slices fill a vector");
    // With every length equal to this one, a loop needs one counter and one test.
    let mut all = Group::new(first, second, output, twin);
    let mut all = all.part::<A, B>(0, len);
    if const { M::LANEWISE } {
        return M::evaluate::<T, R>(machine, all);
    }
    // In place, the last vector's arguments would be overwritten before its turn.
    let kept = &mut [T::default(); WIDEST][..R::LANES];
    kept.copy_from_slice(&all.first.unwrap_or(all.output)[last..]);

    // Several vectors at a time hide the latency of a polynomial.
    let mut done = if const { T::BITS == 64 && B::COUNT == 2 } {
        0
    } else if const { T::BITS == 64 || B::COUNT == 2 } {
        whole_groups::<A, B, M, T, Two<R>>(machine, &mut all)
    } else {
        whole_groups::<A, B, M, T, Four<R>>(machine, &mut all)
    };
    while done < len {
        let mut group = all.part::<A, B>(done.min(last), R::LANES);
        if done > last {
            group.first = Some(kept);
        }
        M::evaluate::<T, R>(machine, group);
        done += R::LANES;
    }
}

/// Maps all the groups that fill `R`, and returns how many values those hold.
#[inline(always)]
fn whole_groups<A: Arity, B: Arity, M: Method<A, B>, T: Float, R: Single>(
    machine: R::Machine,
    all: &mut Group<T>,
) -> usize {
    let count = all.output.len() / R::LANES;
    for index in 0..count {
        M::evaluate::<T, R>(machine, all.part::<A, B>(index * R::LANES, R::LANES));
    }
    count * R::LANES
}
