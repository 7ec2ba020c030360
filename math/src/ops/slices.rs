//! The operators over slices of one length, as loops that the compiler vectorises.

use super::{Binary, DivisionError, Unary};
use crate::arithmetic::with_widest;

/// Applies `O` to `input`, or else to `output` itself.
pub fn unary<O: Unary<T>, T: Copy>(input: Option<&[T]>, _: &[T], output: &mut [T]) {
    with_widest(
        #[inline(always)]
        || match input {
            Some(input) => (output.iter_mut().zip(input)).for_each(|(y, &a)| *y = O::apply(a)),
            None => output.iter_mut().for_each(|y| *y = O::apply(*y)),
        },
    );
}

/// Applies `O` to `left`, or else to `output` itself, and to `right`.
pub fn binary<O: Binary<T>, T: Copy>(left: Option<&[T]>, right: &[T], output: &mut [T]) {
    zip(
        left,
        right,
        output,
        #[inline(always)]
        |a, b| O::apply(a, b),
    );
}

/// Does the same with any `operation`, which must be inlined throughout.
#[inline(always)]
pub fn zip<T: Copy>(
    left: Option<&[T]>,
    right: &[T],
    output: &mut [T],
    operation: impl Fn(T, T) -> T,
) {
    with_widest(
        #[inline(always)]
        || pairs(left, right, output, &operation),
    );
}

/// As parameters, unlike captures, the slices are known not to alias.
#[inline(always)]
fn pairs<T: Copy>(
    left: Option<&[T]>,
    right: &[T],
    output: &mut [T],
    operation: &impl Fn(T, T) -> T,
) {
    if let Some(left) = left {
        for ((y, &a), &b) in output.iter_mut().zip(left).zip(right) {
            *y = operation(a, b);
        }
    } else {
        for (y, &b) in output.iter_mut().zip(right) {
            *y = operation(*y, b);
        }
    }
}

/// Tells whether any pair passes `test`, in a loop with no branch.
#[inline(always)]
pub fn any<T: Copy>(left: &[T], right: &[T], test: impl Fn(T, T) -> bool) -> bool {
    let mut found = false;
    with_widest(
        #[inline(always)]
        || {
            let mut any = false;
            for (&a, &b) in left.iter().zip(right) {
                any |= test(a, b);
            }
            found = any;
        },
    );
    found
}

/// The first index at which `O` fails, and why.
pub fn first_failure<O: Binary<T>, T: Copy>(
    left: &[T],
    right: &[T],
) -> Option<(usize, DivisionError)> {
    let fails = any(left, right, |a, b| O::failure(a, b).is_some());
    let mut pairs = left.iter().zip(right).enumerate();
    fails.then(|| pairs.find_map(|(index, (&a, &b))| Some((index, O::failure(a, b)?))))?
}
