//! The logarithm, for each kind of rung.

mod fast;
mod lone;
mod pair;
mod plain;
mod wide;

pub use lone::{LONE_ERROR, lone_log, lone_pair_log};
pub use pair::{PairOctaves, log1p_by_table};
pub use plain::{Octaves, twice_atanh_error, twice_atanh_plus};
pub use wide::{log_wide, log1p_wide};

use crate::arithmetic::{Float, Mask, Native, Real, Register, power_of_two};

/// Returns the lanes in which `x` is not positive and finite, and its logarithm there.
#[inline(always)]
pub fn special_log<R: Register>(x: Real<R>) -> (R::Mask, Real<R>) {
    let least = power_of_two(R::Element::MIN_EXPONENT + 1) * R::UNIT;
    let vanishes = x.less(least);
    let result = x
        .replace(vanishes, f64::NEG_INFINITY)
        .replace(x.less(0.0), f64::NAN);
    (vanishes.or(x.less(f64::INFINITY).not()), result)
}

/// Returns the lanes that are not in `[least, limit)`, for bounds of at most 21 bits that are not
/// negative. A NaN is outside, and so is `-0`.
#[inline(always)]
pub fn outside<R: Register>(x: Real<R>, least: f64, limit: f64) -> R::Mask {
    // The shift makes `least` the least signed integer, and all below it wrap around.
    let shift = bits_of::<R>(-0.0) - bits_of::<R>(least);
    let limit = pattern(x, bits_of::<R>(limit) + shift);
    x.0.add_bits(pattern(x, shift)).bits_less(limit).not()
}

/// Tells whether any lane is not a positive normal number, which should be rare.
#[inline(always)]
pub fn any_irregular<R: Register>(x: Real<R>) -> bool {
    outside(x, power_of_two(R::Element::MIN_EXPONENT), f64::INFINITY).rarely_any()
}

#[inline(always)]
fn bits_of<R: Register>(value: f64) -> u64 {
    R::Element::constant(value).to_raw()
}

/// Returns `bits` in as many lanes as `like` has.
#[inline(always)]
fn pattern<R: Register>(like: Real<R>, bits: u64) -> R {
    like.0.splat(R::Element::from_raw(bits))
}
