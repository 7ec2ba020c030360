//! The default tier: a first rung, its rounding test, and the cold branch that its lanes share.

use core::marker::PhantomData;

#[cfg(feature = "probe")]
use super::method::Inspector;
use super::method::{Group, Method, settled, settled_estimate};
use super::{Arity, Estimate, PairEstimate, Rungs, Test, climb};
use crate::arithmetic::{Float, Mask, Real, Register, Single};

/// The most lanes that a group has.
const MAX_LANES: usize = 64;

/// The method for [`Rungs`].
pub struct Ladder<F>(PhantomData<F>);

impl<A: Arity, F: Rungs<A>> Method<A> for Ladder<F> {
    const CROWDED: u32 = F::CROWDED;

    #[inline(always)]
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>) {
        if const { T::BITS < 64 }
            && let Some(y) = F::direct::<T, R>(group.singles::<A, R>(machine))
        {
            T::store_single(y.0, group.output);
        } else if const { T::BITS == 64 }
            && let Some(y) = F::direct::<T, R::Double>(group.doubles::<A, R>(machine))
        {
            T::store_double::<R>(y.0, group.output);
        } else if const { R::LONE_ON_CPU && T::BITS > 16 }
            && let Some(y) = by_shortcut::<A, F, T>(&group)
        {
            group.output[0] = y;
        } else if const { T::BITS == 16 } {
            let x = group.singles::<A, R>(machine);
            let estimate = F::estimate::<T, R>(x);
            let test = if T::PRECISION == 8 {
                F::BF16_TEST
            } else {
                F::F16_TEST
            };
            let y = settled_estimate::<A, T, R>(estimate, x);
            finish::<A, F, T, _>(y, T::store_single, estimate.unsure::<T>(test), group);
        } else if const { T::BITS == 32 } {
            let x = group.singles::<A, R>(machine);
            if let Some(estimate) = F::single_pair::<R>(x) {
                let (y, unsure) = estimate.round();
                let y = settled::<A, T, R>(y, x);
                return finish::<A, F, T, _>(y.0, T::store_single, unsure, group);
            }
            let estimate = F::double::<T, R::Double>(group.doubles::<A, R>(machine));
            finish_single::<A, F, T, R>(estimate, machine, group);
        } else {
            let estimate = F::pair::<R::Double>(group.doubles::<A, R>(machine));
            finish_double::<A, F, T, R>(estimate, machine, group);
        }
    }

    #[cfg(feature = "probe")]
    fn inspect<I: Inspector<A>>(inspector: I) -> Option<I::Finding> {
        inspector.inspect::<F>()
    }
}

/// Returns the result of a lone `f32` or `f64`, if the function's shortcut decides it.
#[inline(always)]
fn by_shortcut<A: Arity, F: Rungs<A>, T: Float>(group: &Group<T>) -> Option<T> {
    let (y, unsure) = if const { T::BITS == 32 } {
        let estimate = F::shortcut(group.read::<A, _>(
            #[inline(always)]
            |x| f32::from_raw(x[0].to_raw()),
        ))?;
        let unsure = estimate.unsure::<T>(Test::Bound);
        (f32::narrow(estimate.value.0).to_raw(), unsure)
    } else {
        let (y, unsure) = F::pair_shortcut(group.read::<A, _>(
            #[inline(always)]
            |x| x[0].widen(),
        ))?
        .round();
        (y.0.to_raw(), unsure)
    };
    (!unsure.rarely_any()).then(|| T::from_raw(y))
}

/// Takes `f32` results from their first rung to the output.
#[inline(always)]
pub(super) fn finish_single<A: Arity, F: Rungs<A>, T: Float, R: Single>(
    estimate: Estimate<R::Double>,
    machine: R::Machine,
    group: Group<T>,
) {
    let x = group.singles::<A, R>(machine);
    let y = settled::<A, T, R>(Real(R::narrow(estimate.value.0)), x);
    let unsure = estimate.unsure::<T>(Test::Bound);
    finish::<A, F, T, _>(y.0, T::store_single, unsure, group);
}

/// Does the same for `f64` results.
#[inline(always)]
pub(super) fn finish_double<A: Arity, F: Rungs<A>, T: Float, R: Single>(
    estimate: PairEstimate<R::Double>,
    machine: R::Machine,
    group: Group<T>,
) {
    let (y, unsure) = estimate.round();
    let y = settled::<A, T, _>(y, group.doubles::<A, R>(machine));
    finish::<A, F, T, _>(y.0, T::store_double::<R>, unsure, group);
}

/// Stores the first rung's results, but takes the cold step in the lanes that need it.
#[inline(always)]
fn finish<A: Arity, F: Rungs<A>, T: Float, Y: Register>(
    y: Y,
    store: impl FnOnce(Y, &mut [T]),
    unsure: impl Mask,
    group: Group<T>,
) {
    let Group {
        first,
        second,
        output,
        ..
    } = group;
    if !unsure.rarely_any() {
        return store(y, output);
    }
    let kept = &mut [T::default(); MAX_LANES][..Y::LANES];
    kept.copy_from_slice(&first.unwrap_or(output)[..Y::LANES]);
    store(y, output);
    _ = unsure.for_each(
        0,
        #[inline(always)]
        |lane| {
            let x = A::from_fn(
                #[inline(always)]
                |index| if index == 0 { kept[lane] } else { second[lane] },
            );
            output[lane] = climb::climb::<A, F, T>(x);
        },
    );
}
