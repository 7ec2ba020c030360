//! The functions that need no estimate.

use core::marker::PhantomData;

use super::method::{Group, Method};
use super::{Arity, Exact, Lanewise, MAX_LANES};
use crate::arithmetic::{Float, Mask, Real, Register, Single};

/// The method for [`Exact`] functions.
pub struct Exactly<F>(PhantomData<F>);

impl<A: Arity, F: Exact<A>> Method<A> for Exactly<F> {
    const EXACT: bool = true;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
        if const { T::BITS < 64 } {
            let y = exact::<A, F, T, R>(group.singles::<A, R>(machine));
            T::store_single(y, group.output);
        } else {
            let y = exact::<A, F, T, R::Double>(group.doubles::<A, R>(machine));
            T::store_double::<R>(y, group.output);
        }
    }
}

#[inline(always)]
fn exact<A: Arity, F: Exact<A>, T: Float, R: Register>(x: A::Of<Real<R>>) -> R {
    let y = F::exact::<T, R>(x);
    if const { !R::ON_CPU && T::PRECISION == 11 } {
        // A GPU narrows every NaN to the canonical `f16`.
        return y.0;
    }
    y.replace(F::undefined(x, y), y.canonical_nan::<T>()).0
}

/// The method for [`Lanewise`] functions: a loop, which the compiler vectorises if it can.
pub struct EachLane<F>(PhantomData<F>);

impl<A: Arity, F: Lanewise<A>> Method<A> for EachLane<F> {
    const EXACT: bool = true;
    const DISPATCHED: bool = false;
    const READS_NAN_SIGN: bool = F::READS_NAN_SIGN;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
        if const { !R::ON_CPU } {
            // rust-cuda keeps a loop rolled, and its arrays in local memory. A mask needs no loop.
            let every_lane = Real(T::load_single::<R>(machine, group.output))
                .no_lanes()
                .not();
            let Group {
                first,
                second,
                output,
                ..
            } = group;
            _ = every_lane.for_each(
                0,
                #[inline(always)]
                |lane| {
                    let x = first.unwrap_or(output)[lane];
                    output[lane] = F::each::<T>(A::from_fn(
                        #[inline(always)]
                        |index| if index == 0 { x } else { second[lane] },
                    ));
                },
            );
            return;
        }
        // Results wait here, so that the compiler need not fear that they overwrite arguments.
        let results = &mut [T::default(); MAX_LANES][..R::LANES];
        for (lane, y) in results.iter_mut().enumerate() {
            *y = F::each::<T>(group.read::<A, T>(
                #[inline(always)]
                |values| values[..R::LANES][lane],
            ));
        }
        group.output[..R::LANES].copy_from_slice(results);
    }
}
