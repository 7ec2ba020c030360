//! Two functions of the same argument, evaluated together.

use core::marker::PhantomData;

use super::method::{Group, Method, settled_estimate};
use super::tested::{finish_double, finish_single};
use super::{Binary, Estimate, Ladder, PairEstimate, Rungs, Unary, Untested};
use crate::arithmetic::{Double, Float, Real, Register, Repeatable, Single};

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

/// The method that rounds [`Twins`] correctly.
pub struct TwinLadder<F>(PhantomData<F>);

impl<F: Twins> Method<Unary, Binary> for TwinLadder<F> {
    const CROWDED: u32 = 32 + 64;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
        let (x, first, second) = apart(group);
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

impl<F: Twins> Method<Unary, Binary> for UntestedTwins<F> {
    const CROWDED: u32 = 64;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
        let (x, first, second) = apart(group);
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

/// Returns the arguments, and each function's own group.
#[inline(always)]
fn apart<T: Float>(group: Group<'_, T>) -> (&[T], Group<'_, T>, Group<'_, T>) {
    let x = group.first.expect("twins never work in place");
    (
        x,
        Group::new(Some(x), x, group.output, &mut []),
        Group::new(Some(x), x, group.twin, &mut []),
    )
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
