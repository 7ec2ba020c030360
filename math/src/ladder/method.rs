//! The ways to evaluate one group of lanes.

use core::marker::PhantomData;

use super::{Arity, Estimate, Exact, Lanewise, MAX_LANES, PairEstimate, Rungs, Test, Unary, climb};
use crate::arithmetic::{Float, Mask, Real, Register, Repeatable, Single};

/// The values of as many lanes as a register has.
pub struct Group<'a, T> {
    /// The first arguments, or none if they are in the output.
    pub first: Option<&'a [T]>,
    /// The second arguments, if the function takes two.
    pub second: &'a [T],
    pub output: &'a mut [T],
}

impl<'a, T: Float> Group<'a, T> {
    #[inline(always)]
    pub fn new(first: Option<&'a [T]>, second: &'a [T], output: &'a mut [T]) -> Self {
        Self {
            first,
            second,
            output,
        }
    }

    /// Makes something of each argument's values.
    #[inline(always)]
    fn read<A: Arity, X: Copy>(&self, make: impl Fn(&[T]) -> X) -> A::Of<X> {
        A::from_fn(
            #[inline(always)]
            |index| match index {
                0 => make(self.first.unwrap_or(self.output)),
                _ => make(self.second),
            },
        )
    }

    #[inline(always)]
    fn singles<A: Arity, R: Single>(&self, machine: R::Machine) -> A::Of<Real<R>> {
        self.read::<A, _>(
            #[inline(always)]
            |values| Real(T::load_single::<R>(machine, values)),
        )
    }

    #[inline(always)]
    fn doubles<A: Arity, R: Single>(&self, machine: R::Machine) -> A::Of<Real<R::Double>> {
        self.read::<A, _>(
            #[inline(always)]
            |values| Real(T::load_double::<R>(machine, values)),
        )
    }
}

/// A way to evaluate one group of lanes.
pub trait Method<A: Arity = Unary> {
    const EXACT: bool = false;
    const FAST: bool = false;
    /// Whether a scalar call is worth a test for the CPU's newer instructions.
    const DISPATCHED: bool = true;
    /// As [`Rungs::CROWDED`].
    const CROWDED: u32 = 0;
    /// As [`Lanewise::READS_NAN_SIGN`].
    const READS_NAN_SIGN: bool = false;

    /// Maps as many values as `R` has lanes.
    fn evaluate<T: Float, R: Single>(machine: R::Machine, group: Group<T>);

    /// Shows the function's rungs to `inspector`, if it has any.
    #[cfg(feature = "probe")]
    fn inspect<I: Inspector<A>>(_inspector: I) -> Option<I::Finding> {
        None
    }
}

/// Looks at the rungs of a function.
#[cfg(feature = "probe")]
pub trait Inspector<A: Arity> {
    type Finding;

    fn inspect<F: Rungs<A>>(self) -> Option<Self::Finding>;
}

/// Makes `y` the canonical NaN wherever it is NaN, or a lone argument is.
#[inline(always)]
fn settled<A: Arity, T: Float, R: Register>(y: Real<R>, x: A::Of<Real<R>>) -> Real<R> {
    y.with_canonical_nans::<T>(if A::COUNT == 1 { A::nth(x, 0) } else { y })
}

/// Does the same for an estimate in the arguments' own register, which may need less.
#[inline(always)]
pub(super) fn settled_estimate<A: Arity, T: Float, R: Register>(
    estimate: Estimate<R>,
    x: A::Of<Real<R>>,
) -> R {
    let y = estimate.value;
    match estimate.computes_nans {
        _ if estimate.has_canonical_nans && T::BITS == R::Element::BITS => y.0,
        false => settled::<A, T, R>(y, x).0,
        // A GPU's `f32` arithmetic gives the canonical NaN by itself.
        true if R::SINGLE && !R::ON_CPU => y.0,
        true => y.with_canonical_nans::<T>(y).0,
    }
}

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
            let y = settled_estimate::<A, T, Repeatable<R>>(F::fast(x), x);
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
