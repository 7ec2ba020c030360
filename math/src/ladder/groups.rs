//! Scalar calls, and arrays cut into groups of scalar lanes.

use super::method::Group;
use super::{Arity, Method};
use crate::arithmetic::{Float, Four, ON_CPU, Single, Two, with_fma};

/// Maps one value. Unlike an array of one, it travels in a float register.
#[inline(always)]
pub fn map_one<A: Arity, B: Arity, M: Method<A, B>, T: Float>(x: A::Of<T>) -> B::Of<T> {
    let (x, last) = (A::nth(x, 0), A::nth(x, A::COUNT - 1));
    let evaluate = core::convert::identity(
        #[inline(always)]
        |x: T, last: T| {
            let (mut y, mut twin) = ([x], [x]);
            M::evaluate::<T, f32>((), Group::new(Some(&[x]), &[last], &mut y, &mut twin));
            B::of(y[0], twin[0])
        },
    );
    // A closure that held one value twice would travel as an integer.
    if const { M::LANEWISE } {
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
pub fn map_array<A: Arity, B: Arity, M: Method<A, B>, T: Float, const N: usize>(
    x: A::Of<[T; N]>,
) -> B::Of<[T; N]> {
    with_fma(
        #[inline(always)]
        move || {
            let (mut values, mut others): ([T; N], [T; N]) =
                (A::nth(x, 0), A::nth(x, A::COUNT - 1));
            let (groups, rest) = values.as_chunks_mut::<8>();
            let (other_groups, other_rest) = others.as_chunks_mut::<8>();
            for (index, group) in groups.iter_mut().enumerate() {
                map_two::<A, B, M, T, Four<f32>>(group, &mut other_groups[index]);
            }
            if const { N % 8 == 1 } {
                map_few::<A, B, M, T, f32>(rest, other_rest);
            } else if const { N % 8 == 2 } {
                map_two::<A, B, M, T, f32>(rest, other_rest);
            } else if const { N % 8 > 4 } {
                map_two::<A, B, M, T, Four<f32>>(rest, other_rest);
            } else if const { N % 8 > 2 } {
                map_two::<A, B, M, T, Two<f32>>(rest, other_rest);
            }
            B::of(values, others)
        },
    )
}

/// Does [`map_few`] on more values than `R` has lanes, and at most twice as many.
#[inline(always)]
fn map_two<A: Arity, B: Arity, M: Method<A, B>, T: Float, R: Single<Machine = ()>>(
    values: &mut [T],
    others: &mut [T],
) {
    // Fewer than 16 bytes of values leave room enough.
    if const { M::CROWDED & T::BITS != 0 && R::LANES * size_of::<T>() >= 8 && !ON_CPU } {
        map_few::<A, B, M, T, R>(&mut values[..R::LANES], &mut others[..R::LANES]);
        map_few::<A, B, M, T, R>(&mut values[R::LANES..], &mut others[R::LANES..]);
    } else {
        map_few::<A, B, M, T, Two<R>>(values, others);
    }
}

/// Replaces at least one value, and at most as many as `R` has lanes, with their results. The
/// `others` give any second arguments, and take any second results.
#[inline(always)]
fn map_few<A: Arity, B: Arity, M: Method<A, B>, T: Float, R: Single<Machine = ()>>(
    values: &mut [T],
    others: &mut [T],
) {
    let (first, second) = (padded(values), padded(others));
    // Not in place: rust-cuda reads a constant `None` from memory, which pins the array there too.
    let (mut output, mut twin) = (first, second);
    let group = Group::new(Some(&first), &second, &mut output, &mut twin);
    M::evaluate::<T, R>((), group);
    values.copy_from_slice(&output[..values.len()]);
    if const { B::COUNT == 2 } {
        others.copy_from_slice(&twin[..others.len()]);
    }
}

/// Spare lanes repeat the first, so the compiler drops their work as redundant.
#[inline(always)]
fn padded<T: Float>(values: &[T]) -> [T; 8] {
    let mut padded = [values[0]; 8];
    padded[..values.len()].copy_from_slice(values);
    padded
}
