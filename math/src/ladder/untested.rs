//! The `fast` tier: an estimate on repeatable registers, stored as it is.

use core::marker::PhantomData;

use super::method::{Group, Method, settled_estimate};
use super::{Arity, Ladder, Rungs};
use crate::arithmetic::{Float, Real, Register, Repeatable, Single};

/// The method for the `fast` tier of [`Rungs`].
pub struct Untested<F>(PhantomData<F>);

impl<A: Arity, F: Rungs<A>> Method<A> for Untested<F> {
    const FAST: bool = true;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
        if const { T::BITS == 16 && !F::FAST_HALVES } {
            Ladder::<F>::evaluate::<T, R>(machine, group);
        } else if const { T::BITS < 64 } {
            let x = repeatable::<A, R>(group.singles::<A, R>(machine));
            let estimate = if const { T::BITS == 16 } {
                F::fast_half::<T, _>(x)
            } else {
                F::fast(x)
            };
            let y = settled_estimate::<A, T, Repeatable<R>>(estimate, x);
            T::store_single(y.0, group.output);
        } else {
            let x = repeatable::<A, R::Double>(group.doubles::<A, R>(machine));
            let y = settled_estimate::<A, T, Repeatable<R::Double>>(F::fast_double(x), x);
            T::store_double::<R>(y.0, group.output);
        }
    }
}

#[inline(always)]
fn repeatable<A: Arity, R: Register>(x: A::Of<Real<R>>) -> A::Of<Real<Repeatable<R>>> {
    A::map(
        x,
        #[inline(always)]
        |x: Real<R>| Real(Repeatable(x.0)),
    )
}
