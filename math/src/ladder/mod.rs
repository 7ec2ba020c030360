//! From a function's estimates to its correctly rounded value.
//!
//! Each type starts on the cheapest rung that nearly always decides its rounding. The lanes left
//! unsure share one cold branch, which takes them up one by one.
//!
//! | Result | First rung | Cold step |
//! |---|---|---|
//! | `f16`, `bf16` | `f32` | `f64` |
//! | `f32` | `f64` | a pair of `f64` |
//! | `f64` | a pair of `f64` | 128 bits, then 256 |
//!
//! With one argument, a cold step has no rounding test at its top. For the narrow types, checking
//! every input shows that none is needed, and their kernels are spared the integer rungs and their
//! registers. With two arguments every type climbs as far as it must.
//!
//! A function that takes only a few steps may give `f32` a pair of `f32` as its first rung.
//!
//! A lone `f32` or `f64` on a CPU may try a shortcut first, which leaves out all that only unusual
//! arguments need. Where that declines or is unsure, the first rung takes over.
//!
//! The `fast` tier stands one rung lower, and has no test.

mod arity;
mod climb;
mod estimate;
mod groups;
mod method;
mod outright;
mod slices;
mod tested;
mod twins;
mod untested;

pub use arity::{Arity, Binary, Unary};
pub use climb::of_doubles;
#[cfg(feature = "probe")]
pub use climb::{climb, last_rung};
pub use estimate::{Estimate, PairEstimate, Test};
pub use groups::{map_array, map_one};
#[cfg(feature = "probe")]
pub use method::Inspector;
pub use method::Method;
pub use outright::{EachLane, Exactly};
pub use slices::Slices;
pub use tested::Ladder;
pub use twins::{TwinLadder, Twins, UntestedTwins};
pub use untested::Untested;

use crate::arithmetic::{Double, Float, Real, Register, Wide};

/// A function that is approximated, once for each kind of rung.
///
/// An estimate must give the special values too. With one argument, it may be anything at a NaN.
pub trait Rungs<A: Arity = Unary> {
    /// The test for the estimate in `f32`, of an `f16`.
    const F16_TEST: Test = Test::Bound;
    /// The same, of a `bf16`.
    const BF16_TEST: Test = Test::Bound;
    /// Whether the `fast` tier's half types round [`Self::fast_half`], and are not the default tier's.
    const FAST_HALVES: bool = false;
    /// The sum of the widths, in bits, of the types whose first rung needs so many registers that a
    /// GPU thread should take half as many values at a time.
    const CROWDED: u32 = 0;

    /// Estimates in `f32` or `f64`, for arguments and a result of the type `T`, which is narrower
    /// except in the `fast` tier.
    fn estimate<T: Float, R: Register>(x: A::Of<Real<R>>) -> Estimate<R>;

    /// Estimates in `f64`, where that calls for a method of its own.
    #[inline(always)]
    fn double<T: Float, R: Double>(x: A::Of<Real<R>>) -> Estimate<R> {
        Self::estimate::<T, R>(x)
    }

    /// Estimates to a few ulps of the working type itself, on a register that is
    /// [repeatable](crate::arithmetic::Repeatable).
    #[inline(always)]
    fn fast<R: Register>(x: A::Of<Real<R>>) -> Estimate<R> {
        Self::estimate::<R::Element, R>(x)
    }

    /// Does the same for the half type `T`, where a rougher estimate is cheaper.
    #[inline(always)]
    fn fast_half<T: Float, R: Register>(x: A::Of<Real<R>>) -> Estimate<R> {
        Self::fast::<R>(x)
    }

    /// Does the same in `f64`, where that calls for a method of its own.
    #[inline(always)]
    fn fast_double<R: Double>(x: A::Of<Real<R>>) -> Estimate<R> {
        Self::fast::<R>(x)
    }

    /// Estimates to some 68 bits.
    fn pair<R: Double>(x: A::Of<Real<R>>) -> PairEstimate<R>;

    /// Estimates an `f32` result in a pair of `f32`, where that is cheaper than [`Self::double`].
    #[inline(always)]
    fn single_pair<R: Register>(_x: A::Of<Real<R>>) -> Option<PairEstimate<R>> {
        None
    }

    /// Estimates for a lone `f32` on a CPU, or declines on a branch that is rarely taken.
    ///
    /// It must decline wherever the result is NaN. Its bound may be looser than the first rung's.
    #[inline(always)]
    fn shortcut(_x: A::Of<f32>) -> Option<Estimate<f64>> {
        None
    }

    /// Does the same for a lone `f64`.
    #[inline(always)]
    fn pair_shortcut(_x: A::Of<f64>) -> Option<PairEstimate<f64>> {
        None
    }

    /// Gives all lanes their results ahead of the first rung, or declines. The lanes are `f64` only
    /// if `T` is. Storing a value as a `T` must round it correctly, and its NaNs must be canonical.
    #[inline(always)]
    fn direct<T: Float, R: Register>(_x: A::Of<Real<R>>) -> Option<Real<R>> {
        None
    }

    /// Gives the cold step its result, in the classes that a rule settles, such as exact ties.
    #[inline(always)]
    fn outright<T: Float>(_x: A::Of<f64>) -> Option<T> {
        None
    }

    /// Evaluates at finite arguments, to all but the last 32 bits.
    fn wide<const LIMBS: usize>(x: A::Of<f64>) -> Wide<LIMBS>;
}

/// A function that gets its result outright: a value that storing as a `T` rounds correctly.
pub trait Exact<A: Arity = Unary> {
    fn exact<T: Float, R: Register>(x: A::Of<Real<R>>) -> Real<R>;

    /// Tells which lanes must be made the canonical NaN. Asked of a lone argument and not of the
    /// result, this becomes a mask on the last instruction.
    ///
    /// As it stands, it needs `y` to be NaN in those lanes on a GPU.
    #[inline(always)]
    fn undefined<T: Float, R: Register>(x: A::Of<Real<R>>, y: Real<R>) -> R::Mask {
        if const { !R::ON_CPU && T::PRECISION == 11 } {
            // A GPU narrows every NaN to the canonical `f16`.
            return y.no_lanes();
        }
        let witness = if A::COUNT == 1 { A::nth(x, 0) } else { y };
        witness.unordered(witness)
    }
}

/// An exact function that works on each value in its own type, and sees to its own NaNs.
pub trait Lanewise<A: Arity = Unary> {
    /// Whether a NaN's sign can reach a result that is not NaN. A `Strict` is then settled first.
    const READS_NAN_SIGN: bool = false;
    /// Whether `each` of `f16` is `each` of `f32`, rounded. A CPU then converts whole vectors, which
    /// the compiler does not do for a loop.
    const IN_SINGLES: bool = false;

    fn each<T: Float>(x: A::Of<T>) -> T;
}

/// Tells how a function is evaluated.
pub trait Definition<A: Arity = Unary> {
    /// That way.
    type Method: Method<A>;
}

impl<A: Arity, F: Rungs<A>> Definition<A> for F {
    type Method = Ladder<F>;
}
