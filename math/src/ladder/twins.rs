//! Two functions of the same argument, evaluated together.

use core::marker::PhantomData;

use super::groups::padded;
use super::method::{Group, finish_double, finish_single, settled_estimate};
use super::{Estimate, Ladder, MAX_LANES, Method, PairEstimate, Rungs, Unary, Untested};
use crate::arithmetic::{
    Double, Float, Four, Job, ON_CPU, Real, Register, Repeatable, Single, Two, with_fma,
};

/// Two functions whose first rungs share some work. Each takes its own cold step, and the half
/// types take each function by itself.
pub trait Twins {
    type First: Rungs;
    type Second: Rungs;

    /// Does the work of both [`Rungs::double`].
    fn double<T: Float, R: Double>(x: Real<R>) -> [Estimate<R>; 2];

    /// Does the work of both [`Rungs::pair`].
    fn pair<R: Double>(x: Real<R>) -> [PairEstimate<R>; 2];

    /// Returns the very values of both [`Rungs::fast`].
    fn fast<R: Register>(x: Real<R>) -> [Estimate<R>; 2];
}

/// A way to evaluate two functions on one group of lanes.
pub trait TwinMethod {
    /// As [`Rungs::CROWDED`].
    const CROWDED: u32;

    /// Maps as many values as `R` has lanes.
    fn evaluate<T: Float, R: Single>(machine: R::Machine, x: &[T], outputs: [&mut [T]; 2]);
}

/// The method that rounds [`Twins`] correctly.
pub struct TwinLadder<F>(PhantomData<F>);

impl<F: Twins> TwinMethod for TwinLadder<F> {
    const CROWDED: u32 = 32 + 64;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, x: &[T], outputs: [&mut [T]; 2]) {
        let [first, second] = groups(x, outputs);
        if const { T::BITS == 16 } {
            Ladder::<F::First>::evaluate::<T, R>(machine, first);
            Ladder::<F::Second>::evaluate::<T, R>(machine, second);
        } else if const { T::BITS == 32 } {
            let [a, b] = F::double::<T, _>(Real(T::load_double::<R>(machine, x)));
            finish_single::<Unary, F::First, T, R>(a, machine, first);
            finish_single::<Unary, F::Second, T, R>(b, machine, second);
        } else {
            let [a, b] = F::pair(Real(T::load_double::<R>(machine, x)));
            finish_double::<Unary, F::First, T, R>(a, machine, first);
            finish_double::<Unary, F::Second, T, R>(b, machine, second);
        }
    }
}

/// The method for the `fast` tier of [`Twins`].
pub struct UntestedTwins<F>(PhantomData<F>);

impl<F: Twins> TwinMethod for UntestedTwins<F> {
    const CROWDED: u32 = 64;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, x: &[T], outputs: [&mut [T]; 2]) {
        let [first, second] = groups(x, outputs);
        if const { T::BITS == 16 } {
            Untested::<F::First>::evaluate::<T, R>(machine, first);
            Untested::<F::Second>::evaluate::<T, R>(machine, second);
        } else if const { T::BITS == 32 } {
            let (a, b) = untested::<F, T, R>(T::load_single::<R>(machine, x));
            T::store_single(a, first.output);
            T::store_single(b, second.output);
        } else {
            let (a, b) = untested::<F, T, _>(T::load_double::<R>(machine, x));
            T::store_double::<R>(a, first.output);
            T::store_double::<R>(b, second.output);
        }
    }
}

#[inline(always)]
fn groups<'a, T: Float>(x: &'a [T], [first, second]: [&'a mut [T]; 2]) -> [Group<'a, T>; 2] {
    [
        Group::new(Some(x), x, first),
        Group::new(Some(x), x, second),
    ]
}

#[inline(always)]
fn untested<F: Twins, T: Float, R: Register>(x: R) -> (R, R) {
    let x = Real(Repeatable(x));
    let [a, b] = F::fast(x);
    (
        settled_estimate::<Unary, T, _>(a, x).0,
        settled_estimate::<Unary, T, _>(b, x).0,
    )
}

/// Maps one value to both results.
#[inline(always)]
pub fn map_one_twice<M: TwinMethod, T: Float>(x: T) -> (T, T) {
    with_fma(
        #[inline(always)]
        move || {
            let (mut first, mut second) = ([x], [x]);
            M::evaluate::<T, f32>((), &[x], [&mut first, &mut second]);
            (first[0], second[0])
        },
    )
}

/// Maps an array to both results, in the groups of [`map_array`](super::map_array).
#[inline(always)]
pub fn map_array_twice<M: TwinMethod, T: Float, const N: usize>(x: [T; N]) -> ([T; N], [T; N]) {
    with_fma(
        #[inline(always)]
        move || {
            let (mut first, mut second) = (x, x);
            let (groups, rest) = first.as_chunks_mut::<8>();
            let (other_groups, other_rest) = second.as_chunks_mut::<8>();
            for (index, group) in groups.iter_mut().enumerate() {
                map_two::<M, T, Four<f32>>(group, &mut other_groups[index]);
            }
            if const { N % 8 == 1 } {
                map_few::<M, T, f32>(rest, other_rest);
            } else if const { N % 8 == 2 } {
                map_two::<M, T, f32>(rest, other_rest);
            } else if const { N % 8 > 4 } {
                map_two::<M, T, Four<f32>>(rest, other_rest);
            } else if const { N % 8 > 2 } {
                map_two::<M, T, Two<f32>>(rest, other_rest);
            }
            (first, second)
        },
    )
}

/// Does [`map_few`] on more values than `R` has lanes, and at most twice as many.
#[inline(always)]
fn map_two<M: TwinMethod, T: Float, R: Single<Machine = ()>>(values: &mut [T], others: &mut [T]) {
    if const { M::CROWDED & T::BITS != 0 && !ON_CPU } {
        map_few::<M, T, R>(&mut values[..R::LANES], &mut others[..R::LANES]);
        map_few::<M, T, R>(&mut values[R::LANES..], &mut others[R::LANES..]);
    } else {
        map_few::<M, T, Two<R>>(values, others);
    }
}

/// Replaces `values` with their first results, and `others` with their second.
#[inline(always)]
fn map_few<M: TwinMethod, T: Float, R: Single<Machine = ()>>(values: &mut [T], others: &mut [T]) {
    let x = padded::<T, 8>(values);
    let (mut first, mut second) = (x, x);
    M::evaluate::<T, R>((), &x, [&mut first, &mut second]);
    values.copy_from_slice(&first[..values.len()]);
    others.copy_from_slice(&second[..others.len()]);
}

/// The job of mapping a slice to two more of its length.
pub struct TwinSlices<'a, M, T> {
    input: &'a [T],
    outputs: [&'a mut [T]; 2],
    method: PhantomData<M>,
}

impl<'a, M: TwinMethod, T: Float> TwinSlices<'a, M, T> {
    #[inline]
    pub fn new(input: &'a [T], outputs: [&'a mut [T]; 2]) -> Self {
        Self {
            input,
            outputs,
            method: PhantomData,
        }
    }

    #[inline(always)]
    fn in_groups<R: Single>(self, machine: R::Machine) {
        let whole = self.input.len() / R::LANES * R::LANES;
        let ((body, tail), [first, second]) = (self.input.split_at(whole), self.outputs);
        let mut short = [T::default(); MAX_LANES];
        short[..tail.len()].copy_from_slice(tail);
        let (mut short_first, mut short_second) = (short, short);
        let rest = &short[..tail.len().next_multiple_of(R::LANES)];
        // One loop serves both parts, so that the function is inlined once.
        for (input, first, second) in [
            (body, &mut *first, &mut *second),
            (rest, &mut short_first, &mut short_second),
        ] {
            let outputs = (first.chunks_exact_mut(R::LANES)).zip(second.chunks_exact_mut(R::LANES));
            for (x, (first, second)) in input.chunks_exact(R::LANES).zip(outputs) {
                M::evaluate::<T, R>(machine, x, [first, second]);
            }
        }
        first[whole..].copy_from_slice(&short_first[..tail.len()]);
        second[whole..].copy_from_slice(&short_second[..tail.len()]);
    }
}

impl<M: TwinMethod, T: Float> Job for TwinSlices<'_, M, T> {
    #[inline(always)]
    fn run<R: Single>(self, machine: R::Machine) {
        // The two results hide each other's latency, so a group is half the usual size.
        if const { R::LANES == 1 || T::BITS == 64 } {
            self.in_groups::<R>(machine);
        } else {
            self.in_groups::<Two<R>>(machine);
        }
    }
}
