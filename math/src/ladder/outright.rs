//! The functions that need no estimate.

use core::marker::PhantomData;

use super::method::{Group, Method};
use super::slices::WIDEST;
use super::{Arity, Exact, Lanewise, Unary};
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
    y.replace(F::undefined::<T, R>(x, y), y.canonical_nan::<T>())
        .0
}

/// The method for [`Lanewise`] functions: a loop, which the compiler vectorises if it can.
pub struct EachLane<F>(PhantomData<F>);

impl<A: Arity, F: Lanewise<A>> Method<A> for EachLane<F> {
    const EXACT: bool = true;
    const LANEWISE: bool = true;
    const READS_NAN_SIGN: bool = F::READS_NAN_SIGN;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, mut group: Group<T>) {
        if const { F::IN_SINGLES && T::PRECISION == 11 && R::ON_CPU && R::LANES > 1 } {
            let (len, whole) = (group.output.len(), group.output.len() / R::LANES);
            for index in 0..whole {
                let vector = group.part::<A, Unary>(index * R::LANES, R::LANES);
                in_singles::<A, F, T, R>(machine, vector);
            }
            let rest = group.part::<A, Unary>(whole * R::LANES, len % R::LANES);
            return Self::evaluate::<T, f32>((), rest);
        }
        let Group {
            first,
            second,
            output,
            ..
        } = group;
        let each = core::convert::identity(
            #[inline(always)]
            |x: T, lane: usize| {
                F::each::<T>(A::of(x, if A::COUNT == 2 { second[lane] } else { x }))
            },
        );
        if const { !R::ON_CPU } {
            // rust-cuda keeps a loop rolled, and its arrays in local memory. A mask needs no loop.
            let every_lane = Real(T::load_single::<R>(machine, output)).no_lanes().not();
            _ = every_lane.for_each(
                0,
                #[inline(always)]
                |lane| output[lane] = each(first.unwrap_or(output)[lane], lane),
            );
        } else if let Some(first) = first {
            for lane in 0..output.len() {
                output[lane] = each(first[lane], lane);
            }
        } else {
            for (lane, y) in output.iter_mut().enumerate() {
                *y = each(*y, lane);
            }
        }
    }
}

/// Maps as many `f16` as `R` has lanes, by way of `f32`.
#[inline(always)]
fn in_singles<A: Arity, F: Lanewise<A>, T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
    let x = group.singles::<A, R>(machine);
    let (mut first, mut second) = ([0.0; WIDEST], [0.0; WIDEST]);
    A::nth(x, 0).0.store(&mut first);
    A::nth(x, A::COUNT - 1).0.store(&mut second);
    for lane in 0..R::LANES {
        first[lane] = F::each::<f32>(A::of(first[lane], second[lane]));
    }
    T::store_single(R::load(machine, &first), group.output);
}
