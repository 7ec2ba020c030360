//! Cutting arrays and slices into groups of lanes.

use core::marker::PhantomData;

use super::method::Group;
use super::{Arity, MAX_LANES, Method};
use crate::arithmetic::{Float, Four, Job, ON_CPU, Single, Two, widest, with_fma};

/// Maps one value. Unlike an array of one, it travels in a float register.
#[inline(always)]
pub fn map_one<A: Arity, M: Method<A>, T: Float>(x: A::Of<T>) -> T {
    let (x, last) = (A::nth(x, 0), A::nth(x, A::COUNT - 1));
    let evaluate = core::convert::identity(
        #[inline(always)]
        |x: T, last: T| {
            let mut value = [x];
            M::evaluate::<T, f32>((), Group::new(Some(&[x]), &[last], &mut value));
            value[0]
        },
    );
    // A closure that held one value twice would travel as an integer.
    if const { !M::DISPATCHED } {
        evaluate(x, last)
    } else if const { A::COUNT == 1 } {
        with_fma(
            #[inline(always)]
            move || evaluate(x, x),
        )
    } else {
        with_fma(
            #[inline(always)]
            move || evaluate(x, last),
        )
    }
}

/// Maps arrays on scalars, up to eight of which share each branch.
#[inline(always)]
pub fn map_array<A: Arity, M: Method<A>, T: Float, const N: usize>(x: A::Of<[T; N]>) -> [T; N] {
    with_fma(
        #[inline(always)]
        move || {
            let (mut output, last): ([T; N], [T; N]) = (A::nth(x, 0), A::nth(x, A::COUNT - 1));
            let (groups, rest) = output.as_chunks_mut::<8>();
            let (last_groups, last) = last.as_chunks::<8>();
            for (index, group) in groups.iter_mut().enumerate() {
                map_two::<A, M, T, Four<f32>>(group, &last_groups[index]);
            }
            if const { N % 8 == 1 } {
                map_few::<A, M, T, f32>(rest, last);
            } else if const { N % 8 == 2 } {
                map_two::<A, M, T, f32>(rest, last);
            } else if const { N % 8 > 4 } {
                map_two::<A, M, T, Four<f32>>(rest, last);
            } else if const { N % 8 > 2 } {
                map_two::<A, M, T, Two<f32>>(rest, last);
            }
            output
        },
    )
}

/// Maps more values than `R` has lanes, and at most twice as many.
#[inline(always)]
fn map_two<A: Arity, M: Method<A>, T: Float, R: Single<Machine = ()>>(
    values: &mut [T],
    second: &[T],
) {
    if const { M::CROWDED & T::BITS != 0 && !ON_CPU } {
        let (lower, upper) = values.split_at_mut(R::LANES);
        map_few::<A, M, T, R>(lower, &second[..R::LANES]);
        map_few::<A, M, T, R>(upper, &second[R::LANES..]);
    } else {
        map_few::<A, M, T, Two<R>>(values, second);
    }
}

/// Maps at least one value and at most as many as `R` has lanes.
#[inline(always)]
fn map_few<A: Arity, M: Method<A>, T: Float, R: Single<Machine = ()>>(
    values: &mut [T],
    second: &[T],
) {
    // Spare lanes repeat the first, so the compiler drops their work as redundant.
    let (first, second) = (padded::<T, 8>(values), padded::<T, 8>(second));
    // Not in place: rust-cuda reads a constant `None` from memory, which pins the array there too.
    let mut output = first;
    M::evaluate::<T, R>((), Group::new(Some(&first), &second, &mut output));
    values.copy_from_slice(&output[..values.len()]);
}

/// Returns one to `N` values, followed by copies of the first.
#[inline(always)]
pub(super) fn padded<T: Float, const N: usize>(values: &[T]) -> [T; N] {
    let mut padded = [values[0]; N];
    padded[..values.len()].copy_from_slice(values);
    padded
}

/// The job of mapping slices of one length.
pub struct Slices<'a, A, M, T>(Group<'a, T>, PhantomData<(A, M)>);

impl<'a, A: Arity, M: Method<A>, T: Float> Slices<'a, A, M, T> {
    /// Works in place if there is no `first`, and ignores `second` if there is one argument.
    #[inline]
    pub fn new(first: Option<&'a [T]>, second: &'a [T], output: &'a mut [T]) -> Self {
        Self(Group::new(first, second, output), PhantomData)
    }

    /// Does the job on the widest vectors, or on scalars if it would leave most of a group idle.
    #[inline]
    pub fn map(self) {
        if self.0.output.len() > 32 / size_of::<T>().max(4) {
            return widest(self);
        }
        with_fma(
            #[inline(always)]
            move || self.in_groups::<f32>(()),
        );
    }

    #[inline(always)]
    fn in_groups<R: Single>(self, machine: R::Machine) {
        let Group {
            first,
            second,
            output,
        } = self.0;
        let whole = output.len() / R::LANES * R::LANES;
        let (body, tail) = output.split_at_mut(whole);
        let (mut short, short_second): ([T; MAX_LANES], [T; MAX_LANES]);
        let mut rest: (&[T], &[T], &mut [T]) = (&[], &[], &mut []);
        if !tail.is_empty() {
            short = padded(first.map_or(tail, |first| &first[whole..]));
            rest.2 = &mut short[..R::LANES];
            if A::COUNT == 2 {
                short_second = padded(&second[whole..]);
                rest.1 = &short_second;
            }
        }
        // One loop serves both parts, so that the function is inlined once.
        let mut parts = [(first.unwrap_or_default(), second, body), rest];
        for (first, second, output) in &mut parts {
            // With every length equal to this one, the loop needs one counter and one test.
            let len = output.len();
            let first = first.get(..len);
            let second = &second[..if A::COUNT == 2 { len } else { 0 }];
            for index in 0..len / R::LANES {
                let lanes = index * R::LANES..(index + 1) * R::LANES;
                let first = first.map(|first| &first[lanes.clone()]);
                let second = second.get(lanes.clone()).unwrap_or_default();
                M::evaluate::<T, R>(machine, Group::new(first, second, &mut output[lanes]));
            }
        }
        if !tail.is_empty() {
            tail.copy_from_slice(&parts[1].2[..tail.len()]);
        }
    }
}

impl<A: Arity, M: Method<A>, T: Float> Job for Slices<'_, A, M, T> {
    #[inline(always)]
    fn run<R: Single>(self, machine: R::Machine) {
        // Several vectors at a time hide the latency of a polynomial.
        if const { R::LANES == 1 } {
            self.in_groups::<R>(machine);
        } else if const { T::BITS == 64 } {
            self.in_groups::<Two<R>>(machine);
        } else {
            self.in_groups::<Four<R>>(machine);
        }
    }
}
