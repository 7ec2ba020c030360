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
    with_widest(
        #[inline(always)]
        || pairs::<O, T>(left, right, output),
    );
}

/// As parameters, unlike captures, the slices are known not to alias.
#[inline(always)]
fn pairs<O: Binary<T>, T: Copy>(left: Option<&[T]>, right: &[T], output: &mut [T]) {
    if let Some(left) = left {
        for ((y, &a), &b) in output.iter_mut().zip(left).zip(right) {
            *y = O::apply(a, b);
        }
    } else {
        for (y, &b) in output.iter_mut().zip(right) {
            *y = O::apply(*y, b);
        }
    }
}

/// The first index at which `O` fails, and why.
pub fn first_failure<O: Binary<T>, T: Copy>(
    left: &[T],
    right: &[T],
) -> Option<(usize, DivisionError)> {
    let mut fails = false;
    with_widest(
        #[inline(always)]
        || {
            let pairs = left.iter().zip(right);
            fails = pairs.fold(false, |any, (&a, &b)| any | O::failure(a, b).is_some());
        },
    );
    let mut pairs = left.iter().zip(right).enumerate();
    fails.then(|| pairs.find_map(|(index, (&a, &b))| Some((index, O::failure(a, b)?))))?
}
