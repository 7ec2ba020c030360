//! The rungs and host paths one at a time, for this project's own checks.

use core::fmt;

use crate::arithmetic::{
    Float, InstructionSet, Real, Register, power_of_two, widest_within, with_fma,
};
use crate::ladder::{self, Estimate, Inspector, Method, PairEstimate, Rungs, Slices, map_one};
pub use crate::ladder::{Arity, Binary as TwoArguments, Definition, Unary as OneArgument};

/// A rung that states an error bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    /// `f32`, the first rung of the half types, or a pair of `f32` that stands in for `f64`.
    Single,
    /// `f64`, the first rung of `f32` and the cold step of the half types.
    Double,
    /// A pair of `f64`, the first rung of `f64` and the cold step of `f32`.
    Pair,
    /// What a lone `f32` or `f64` tries first on a CPU.
    Shortcut,
}

/// The claim that the exact result is within `error * scale` of `(high + low) * scale`.
#[derive(Clone, Copy, Debug)]
pub struct Bounded {
    /// The estimate's leading part.
    pub high: f64,
    /// The rest of the estimate.
    pub low: f64,
    /// The bound.
    pub error: f64,
    /// A power of two.
    pub scale: f64,
}

/// Returns what `rung` claims of `F(x)`.
///
/// There is no claim for an exact function, a rung that `T` does not use, a special value, or a
/// tail that has been clamped because it rounds to 0 or ±1 in any case.
pub fn estimate<A: Arity, F: Definition<A>, T: Float>(rung: Rung, x: A::Of<T>) -> Option<Bounded> {
    let at = |x| F::Method::inspect(Claim::<A, T>(rung, x));
    let claim = at(x)?;
    let doubled = at(A::map(x, |x: T| T::nearest(2.0 * x.widen())));
    let clamped = A::COUNT == 1
        && A::nth::<T>(x, 0).widen().abs() > 1.0
        && (claim.high == 0.0
            || doubled.is_some_and(|far| (claim.high, claim.low) == (far.high, far.low)));
    // With two arguments, a clamped estimate shows by lying far outside the range of `T`.
    let size = ((claim.high + claim.low) * claim.scale).abs();
    let saturated = A::COUNT == 2
        && T::BITS < 64
        && (T::nearest(4.0 * size).widen() == 0.0 || T::nearest(size / 4.0).widen().is_infinite());
    let finite = (claim.high + claim.low).is_finite() && are_finite::<A, T>(x);
    (finite && !clamped && !saturated).then_some(claim)
}

fn are_finite<A: Arity, T: Float>(x: A::Of<T>) -> bool {
    (0..A::COUNT).all(|index| A::nth::<T>(x, index).widen().is_finite())
}

struct Claim<A: Arity, T: Copy>(Rung, A::Of<T>);

impl<A: Arity, T: Float> Inspector<A> for Claim<A, T> {
    type Finding = Bounded;

    fn inspect<F: Rungs<A>>(self) -> Option<Bounded> {
        let single = A::map(self.1, |x: T| Real(x.widen() as f32));
        let x = A::map(self.1, |x: T| Real(x.widen()));
        with_fma(
            #[inline(always)]
            move || match (self.0, T::BITS) {
                (Rung::Single, 16) => Some(plain_claim(F::estimate::<T, f32>(single))),
                (Rung::Single, 32) => pair_claim(F::single_pair::<f32>(single)?),
                (Rung::Double, 16 | 32) => Some(plain_claim(F::double::<T, f64>(x))),
                (Rung::Pair, 32 | 64) => pair_claim(F::pair::<f64>(x)),
                (Rung::Shortcut, 32) => {
                    F::shortcut(A::map(single, |x: Real<f32>| x.0)).map(plain_claim)
                }
                (Rung::Shortcut, 64) => pair_claim(F::pair_shortcut(A::map(self.1, T::widen))?),
                _ => None,
            },
        )
    }
}

#[inline(always)]
fn plain_claim<R: Float>(estimate: Estimate<R>) -> Bounded {
    let high = Float::widen(estimate.value.0);
    let scale = estimate
        .scale
        .map_or(high.abs(), |scale| Float::widen(scale.0));
    let error = estimate.error * scale.max(power_of_two(R::MIN_EXPONENT));
    Bounded {
        high,
        low: 0.0,
        error,
        scale: 1.0,
    }
}

#[inline(always)]
fn pair_claim<R: Float + Register<Mask = bool>>(estimate: PairEstimate<R>) -> Option<Bounded> {
    let wide = |part: Real<R>| Float::widen(part.0);
    let sign = estimate.sign.map_or(1.0, |sign| 1_f64.copysign(wide(sign)));
    let known = estimate.known.is_some_and(|(known, _)| known);
    (!known).then_some(Bounded {
        high: sign * wide(estimate.value.high),
        low: sign * wide(estimate.value.low),
        // The bound of a tiny result underflows, as does what it bounds.
        error: wide(estimate.error).max(f64::from_bits(1)),
        scale: estimate.rescale.map_or(1.0, wide),
    })
}

/// Returns `F(x)` from the cold step, whether it needs that or not, and from the 256-bit rung
/// alone.
///
/// There is neither if `F` is exact, or if `x` or the result is not finite, or with two arguments
/// if any of those is zero. A rule for a whole class stands in for the 256-bit rung.
pub fn upper_rungs<A: Arity, F: Definition<A>, T: Float>(x: A::Of<T>) -> Option<[T; 2]> {
    let y = map_one::<A, OneArgument, F::Method, T>(x).widen();
    let zero =
        A::COUNT == 2 && [A::nth::<T>(x, 0).widen(), A::nth::<T>(x, 1).widen(), y].contains(&0.0);
    let ordinary = are_finite::<A, T>(x) && y.is_finite() && !zero;
    ordinary.then(|| F::Method::inspect(UpperRungs::<A, T>(x)))?
}

struct UpperRungs<A: Arity, T: Copy>(A::Of<T>);

impl<A: Arity, T: Float> Inspector<A> for UpperRungs<A, T> {
    type Finding = [T; 2];

    fn inspect<F: Rungs<A>>(self) -> Option<[T; 2]> {
        let x = A::map(self.0, T::widen);
        let last = F::outright::<T>(x).unwrap_or_else(|| ladder::last_rung::<A, F, T>(x));
        Some([ladder::climb::<A, F, T>(self.0), last])
    }
}

/// One of the ways in which the host computes: scalar calls, or slices on an instruction set.
#[derive(Clone, Copy, Debug)]
pub struct Path(Option<InstructionSet>);

impl Path {
    /// Lists the paths that this CPU can take.
    pub fn available() -> impl Iterator<Item = Self> {
        let narrower = |set: &InstructionSet| {
            (set.lanes() > 1).then(|| InstructionSet::widest_within(set.lanes() - 1))
        };
        let widest = InstructionSet::widest_within(usize::MAX);
        let sets = core::iter::successors(Some(widest), narrower);
        sets.map(Some).chain([None]).map(Self)
    }

    /// Writes `F` of each input to `output`.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    pub fn map<A: Arity, F: Definition<A>, T: Float>(self, input: A::Of<&[T]>, output: &mut [T]) {
        let [first, last]: [&[T]; 2] = [0, A::COUNT - 1].map(|index| A::nth(input, index));
        assert_eq!(
            [first.len(), last.len()],
            [output.len(); 2],
            "the lengths of the inputs and the output"
        );
        match self.0 {
            Some(set) => {
                let mut job = Slices::<A, _, F::Method, T>::new(Some(first), last, output, &mut []);
                widest_within(first.len().min(set.lanes()), &mut job);
            }
            None => {
                for (index, y) in output.iter_mut().enumerate() {
                    *y = map_one::<A, OneArgument, F::Method, T>(A::map(input, |x: &[T]| x[index]));
                }
            }
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0.map_or("scalar", InstructionSet::name))
    }
}
