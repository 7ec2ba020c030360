//! The cold step, for one value that the first rung left unsure.

use core::hint::black_box;

use super::{Arity, Binary, Estimate, PairEstimate, Rungs, Test};
use crate::arithmetic::{Float, Mask, ON_CPU, Pair, Real, Register, Wide, convert, with_fma};

#[inline(always)]
pub fn climb<A: Arity, F: Rungs<A>, T: Float>(x: A::Of<T>) -> T {
    #[cold]
    #[inline(never)]
    fn of_one<A: Arity, F: Rungs<A>, T: Float>(x: A::Of<T>) -> T {
        with_fma(
            #[inline(always)]
            move || upper_rungs::<A, F, T>(A::map(x, T::widen)),
        )
    }

    // rust-cuda would pass an array of two `f64` through local memory.
    #[cold]
    #[inline(never)]
    fn of_two<A: Arity, F: Rungs<A>, T: Float>(x: T, y: T) -> T {
        of_one::<A, F, T>(A::of(x, y))
    }

    if const { A::COUNT == 2 && T::BITS == 64 && !ON_CPU } {
        of_two::<A, F, T>(A::nth(x, 0), A::nth(x, 1))
    } else {
        of_one::<A, F, T>(x)
    }
}

/// Evaluates at arguments that need not be values of `T`.
#[inline(always)]
pub fn of_doubles<F: Rungs<Binary>, T: Float>(x: [f64; 2]) -> T {
    #[cold]
    #[inline(never)]
    fn climb<F: Rungs<Binary>, T: Float>(x: [f64; 2]) -> T {
        with_fma(
            #[inline(always)]
            move || upper_rungs::<Binary, F, T>(x),
        )
    }

    with_fma(
        #[inline(always)]
        move || {
            let lanes = [Real(x[0]), Real(x[1])];
            let (y, unsure) = if const { T::BITS == 64 } {
                let (y, unsure) = F::pair::<f64>(lanes).round();
                (T::nearest(y.0), unsure)
            } else if const { T::BITS == 32 } {
                let estimate = F::double::<T, f64>(lanes);
                (convert(estimate.value.0), estimate.unsure::<T>(Test::Bound))
            } else {
                round_ends(F::double::<T, f64>(lanes))
            };
            if unsure.rarely_any() {
                climb::<F, T>(x)
            } else {
                y
            }
        },
    )
}

#[inline(always)]
fn upper_rungs<A: Arity, F: Rungs<A>, T: Float>(x: A::Of<f64>) -> T {
    if let Some(y) = F::outright::<T>(x) {
        return y;
    }
    let lanes = A::map::<f64, _>(x, Real);
    if const { A::COUNT == 1 && T::BITS == 16 } {
        return T::nearest(F::double::<T, f64>(lanes).value.0);
    } else if const { A::COUNT == 1 && T::BITS == 32 } {
        return T::nearest(round_to_odd(F::pair::<f64>(lanes)));
    } else if const { T::BITS < 64 } {
        let (y, unsure) = if const { T::BITS == 16 } {
            round_ends(F::double::<T, f64>(lanes))
        } else {
            round_pair_ends(F::pair::<f64>(lanes))
        };
        if !unsure {
            return y;
        }
    }
    // `ptxas` gives a kernel all the registers that a direct callee would like, some 110 here. A
    // callee behind a pointer makes do with the kernel's, and spills.
    black_box(wide_rungs::<A, F, T> as fn(A::Of<f64>) -> T)(x)
}

/// Rounds one end of the interval to a narrower type, and tells whether the other end differs.
#[inline(always)]
fn round_ends<T: Float>(estimate: Estimate<f64>) -> (T, bool) {
    let (value, error) = (estimate.value, estimate.error + 4.0 * f64::UNIT);
    match estimate.scale {
        // As a factor, the error leaves a zero or an infinity as it is.
        None => ends((value * (1.0 - error)).0, (value * (1.0 + error)).0),
        Some(scale) => ends((value - scale * error).0, (value + scale * error).0),
    }
}

/// Does the same for a pair.
#[inline(always)]
fn round_pair_ends<T: Float>(estimate: PairEstimate<f64>) -> (T, bool) {
    let (mut lower, mut upper) = (estimate, estimate);
    lower.value = estimate.value.plus_low(-estimate.error);
    upper.value = estimate.value.plus_low(estimate.error);
    ends(round_to_odd(lower), round_to_odd(upper))
}

#[inline(always)]
fn ends<T: Float>(one: f64, other: f64) -> (T, bool) {
    let (one, other): (T, T) = (convert(one), convert(other));
    (one, one.to_raw() != other.to_raw())
}

/// Returns whichever `f64` beside the value is odd, which a narrower type rounds as it would the
/// value itself (Boldo and Melquiond).
#[inline(always)]
fn round_to_odd(estimate: PairEstimate<f64>) -> f64 {
    let Pair { high, low } = estimate.value.normalised();
    let beyond = low.times_sign_of(high).0;
    let truncated = high.0.to_bits() - u64::from(beyond < 0.0);
    let odd = Real(f64::from_bits(truncated | u64::from(beyond != 0.0)));
    let odd = estimate.rescale.map_or(odd, |rescale| odd * rescale);
    let odd = estimate
        .known
        .map_or(odd, |(lanes, known)| odd.replace(lanes, known));
    estimate.sign.map_or(odd, |sign| odd.times_sign_of(sign)).0
}

/// On a GPU, 256 bits take so long that a few such lanes would hold up a kernel, so 128 go first.
fn wide_rungs<A: Arity, F: Rungs<A>, T: Float>(x: A::Of<f64>) -> T {
    short_rung::<A, F, T>(x).unwrap_or_else(|| last_rung::<A, F, T>(x))
}

/// Returns the result if 128 bits decide it.
#[inline(never)]
fn short_rung<A: Arity, F: Rungs<A>, T: Float>(x: A::Of<f64>) -> Option<T> {
    let y = F::wide::<4>(x);
    let error = y.scaled(32 - Wide::<4>::BITS);
    let (nearer, farther) = ((y - error).round::<T>(), (y + error).round::<T>());
    (nearer.to_raw() == farther.to_raw()).then_some(nearer)
}

/// Rounds the value that 256 bits give.
#[inline(never)]
pub fn last_rung<A: Arity, F: Rungs<A>, T: Float>(x: A::Of<f64>) -> T {
    F::wide::<8>(x).round()
}
