//! The logarithm, for each kind of rung.

mod pair;
mod plain;
mod wide;

pub use pair::{PairOctaves, log1p_by_table};
pub use plain::{Octaves, twice_atanh_error, twice_atanh_plus};
pub use wide::{log_wide, log1p_wide};

use crate::arithmetic::{Float, Mask, Native, Real, Register, power_of_two};

/// Where an argument's octave starts: near `1 / √2`, so that 1 is in its middle.
const LEAST: f64 = 181.0 / 256.0;

/// Returns the lanes in which `x - pole` is not positive and finite, and its logarithm there.
#[inline(always)]
pub fn special_log<R: Register>(x: Real<R>, pole: f64) -> (R::Mask, Real<R>) {
    let positive = x.splat(pole).less(x);
    let result = x
        .replace(positive.not(), f64::NEG_INFINITY)
        .replace(x.less(pole), f64::NAN);
    (positive.and(x.less(f64::INFINITY)).not(), result)
}

/// Tells whether any lane is not a positive normal number, which should be rare.
#[inline(always)]
pub fn any_irregular<R: Register>(x: Real<R>) -> bool {
    // The shift makes the least normal number the least signed integer.
    let least = bits_of::<R>(power_of_two(R::Element::MIN_EXPONENT));
    let shift = bits_of::<R>(-0.0) - least;
    let limit = pattern(x, bits_of::<R>(f64::INFINITY) + shift);
    let regular = x.0.add_bits(pattern(x, shift)).bits_less(limit);
    regular.not().rarely_any()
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
