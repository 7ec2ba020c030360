//! What `silu` and both `gelu`s share: each is `x` times a gate that passes through 1/2 at zero.
//!
//! So near zero each is `x / 2` and a positive multiple of `x^2`. The first term can be a tie among
//! the subnormals, which the second breaks however small it is. Each rung that must decide such a
//! case gives the gate no less than a floor for its argument: small enough to hide in the error
//! bound, yet above the noise.

use crate::arithmetic::{Double, Float, Real, Register, Wide, power_of_two};
use crate::ladder::PairEstimate;

/// Below this, the low parts of a pair would come near to underflow.
pub const TINY: f64 = power_of_two(-900);

/// Returns `max(x, 0)` with the sign of `x`, or a NaN as it is.
#[inline(always)]
pub fn signed_ramp<R: Register>(x: Real<R>) -> Real<R> {
    x.replace(x.less(0.0), -0.0)
}

/// Returns the floor for a half type, whose ties these rungs decide. It is above each rung's error,
/// and too small to move any other result.
#[inline(always)]
pub const fn tie_floor<T: Float, R: Register>() -> Option<f64> {
    match (T::BITS, R::SINGLE) {
        (16, true) => Some(power_of_two(-5 - T::PRECISION as i32)),
        (16, false) => Some(power_of_two(-32)),
        _ => None,
    }
}

/// Returns `|x|` for the integer rungs, between their floor and `limit`.
#[inline(always)]
pub fn floored_magnitude<const LIMBS: usize>(x: f64, limit: f64) -> Wide<LIMBS> {
    Wide::from_f64(Real(x).clamped_magnitude(limit).max(power_of_two(-100)).0)
}

/// Finishes an estimate of the magnitude of an activation that starts just above `x / 2`.
#[inline(always)]
pub fn signed_like<R: Double>(x: Real<R>, mut estimate: PairEstimate<R>) -> PairEstimate<R> {
    // Halving gives one neighbour of a tie, and the rest the other.
    if x.any_tiny(f64::from_bits(1), TINY) {
        let half = x * 0.5;
        estimate = estimate.unless(x.magnitude_below(TINY), half.max(x - half).abs());
    }
    estimate.times_sign_of(x)
}
