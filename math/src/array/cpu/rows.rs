//! The shortcut for an operator whose operands run along each row, or stand still on it.
//!
//! Such rows need no stage. A row is covered by whole vectors, which may overlap, and the one
//! vector of a short row runs on into later rows, which are written afterward. So the output must
//! be flat, and apart from the operands.

use core::array::from_fn;
use core::sync::atomic::{Ordering, compiler_fence};

use super::blocks::corners;
use super::stage::VECTOR;
use crate::arithmetic::with_widest;
use crate::array::plan::{Axis, LEFT, OUTPUT, RIGHT, Walk};
use crate::ops::{Binary, Element};

/// Runs three nested loops, the innermost first, from the arrays' starts.
pub type Rows<T> = fn(&[Axis; 3], [usize; 3], [&[T]; 2], &mut [T]);

/// Whether a walk may take the shortcut, and gains by it.
pub fn suit<T>(walk: &Walk) -> bool {
    let (row, outer) = (walk.axes[0], &walk.axes()[1..]);
    let reach = |array| outer.iter().map(|axis| axis.reach(array)).sum::<usize>() * size_of::<T>();
    let bytes = row.len * size_of::<T>();
    // A short row that never changes is staged only once. And a small operand would too often have
    // less than a vector left in its buffer.
    let suits = |array: usize| match row.strides[array] {
        0 => true,
        1 => bytes >= 8 * VECTOR || reach(array) >= 16 * VECTOR,
        _ => false,
    };
    let moves = row.strides[LEFT] != 0 || row.strides[RIGHT] != 0;
    bytes >= VECTOR / 2 && moves && walk.is_flat(OUTPUT) && suits(LEFT) && suits(RIGHT)
}

/// Runs a walk that [suits](suit) the shortcut.
pub fn compute<T>(rows: Rows<T>, walk: &Walk, inputs: [&[T]; 2], output: &mut [T]) {
    let output = &mut output[..walk.starts[OUTPUT] + walk.len()];
    let inner = from_fn(|axis| *walk.axes().get(axis).unwrap_or(&Axis::UNIT));
    for starts in corners(walk.axes().get(3..).unwrap_or(&[]), walk.starts) {
        rows(&inner, starts, inputs, output);
    }
}

/// The [`Rows`] of `O`.
pub fn of<O: Binary<T>, T: Element>() -> Rows<T> {
    const {
        match size_of::<T>() {
            1 => in_vectors::<O, T, VECTOR>,
            2 => in_vectors::<O, T, { VECTOR / 2 }>,
            4 => in_vectors::<O, T, { VECTOR / 4 }>,
            _ => in_vectors::<O, T, { VECTOR / 8 }>,
        }
    }
}

fn in_vectors<O: Binary<T>, T: Element, const N: usize>(
    axes: &[Axis; 3],
    starts: [usize; 3],
    inputs: [&[T]; 2],
    output: &mut [T],
) {
    with_widest(
        #[inline(always)]
        move || match axes[0].strides {
            [_, 0, _] => loops::<O, T, N>(*axes, [0, 1], starts, inputs, output),
            [_, _, 0] => loops::<O, T, N>(*axes, [1, 0], starts, inputs, output),
            _ => loops::<O, T, N>(*axes, [1, 1], starts, inputs, output),
        },
    );
}

/// `steps` are the operands' strides along a row, as constants.
#[inline(always)]
fn loops<O: Binary<T>, T: Element, const N: usize>(
    [row, column, depth]: [Axis; 3],
    steps: [usize; 2],
    starts: [usize; 3],
    [left, right]: [&[T]; 2],
    output: &mut [T],
) {
    let mut corner = starts;
    for _ in 0..depth.len {
        let mut starts = corner;
        if row.len < N {
            for _ in 0..column.len {
                let whole = window(left, starts[LEFT], steps[0], N)
                    .zip(window(right, starts[RIGHT], steps[1], N))
                    .zip(
                        output
                            .get_mut(starts[OUTPUT]..)
                            .and_then(<[T]>::first_chunk_mut),
                    );
                match whole {
                    Some(((a, b), vector)) => *vector = apply::<O, T, N>([a, b], steps, 0),
                    None => one_by_one::<O, T>(row, starts, [left, right], output),
                }
                starts = column.advance(starts, 1);
            }
        } else {
            for _ in 0..column.len {
                let a = window(left, starts[LEFT], steps[0], row.len).expect(CHECKED);
                let b = window(right, starts[RIGHT], steps[1], row.len).expect(CHECKED);
                long_row::<O, T, N>([a, b], steps, &mut output[starts[OUTPUT]..][..row.len]);
                starts = column.advance(starts, 1);
            }
        }
        corner = depth.advance(corner, 1);
    }
}

const CHECKED: &str = "the plan keeps each row in its buffer";

/// What `len` steps from `start` cover, if that is all in `buffer`.
#[inline(always)]
fn window<T>(buffer: &[T], start: usize, step: usize, len: usize) -> Option<&[T]> {
    buffer.get(start..)?.get(..if step == 0 { 1 } else { len })
}

/// Between its first vector and its last, a row stores whole cache lines.
#[inline(always)]
fn long_row<O: Binary<T>, T: Element, const N: usize>(
    rows: [&[T]; 2],
    steps: [usize; 2],
    output: &mut [T],
) {
    let (last, mut at) = (
        output.len() - N,
        N - output.as_ptr().addr() / size_of::<T>() % N,
    );
    output[..N].copy_from_slice(&apply::<O, T, N>(rows, steps, 0));
    while at < last {
        output[at..][..N].copy_from_slice(&apply::<O, T, N>(rows, steps, at));
        at += N;
        // This emits nothing, but keeps the optimiser from vectorising across the vectors.
        compiler_fence(Ordering::SeqCst);
    }
    output[last..].copy_from_slice(&apply::<O, T, N>(rows, steps, last));
}

/// The results of the vector that is `at` elements along the rows.
#[inline(always)]
fn apply<O: Binary<T>, T: Element, const N: usize>(
    rows: [&[T]; 2],
    steps: [usize; 2],
    at: usize,
) -> [T; N] {
    let part = |side: usize| window(rows[side], at * steps[side], steps[side], N).expect(CHECKED);
    let (a, b, mut results) = (part(0), part(1), [T::default(); N]);
    for (lane, result) in results.iter_mut().enumerate() {
        *result = O::apply(a[lane * steps[0]], b[lane * steps[1]]);
    }
    results
}

/// A short row at the very end of a buffer.
#[cold]
#[inline(never)]
fn one_by_one<O: Binary<T>, T: Element>(
    row: Axis,
    starts: [usize; 3],
    [left, right]: [&[T]; 2],
    output: &mut [T],
) {
    for step in 0..row.len {
        let [to, a, b] = row.advance(starts, step);
        output[to] = O::apply(left[a], right[b]);
    }
}
