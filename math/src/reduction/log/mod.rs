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

use crate::arithmetic::{Float, Mask, Real, Register, power_of_two};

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
