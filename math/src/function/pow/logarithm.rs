//! The base-2 logarithm in two `f32`, to 30 bits.

use crate::arithmetic::{Pair, Register, power_of_two};
use crate::generated::pow::{FIRST, INVERSE, REST, SLOPE};
use crate::reduction::log::Octaves;

/// The relative error of [`split_log2`].
///
/// `REST` is below 2^-5, so its three last roundings are 2^-30 each, in a whole of 2.88 or more.
/// The low part of `s` is up to 2^-20 of it, and gets the error of the slope and of the inverse.
pub const SPLIT_ERROR: f64 =
    1.05 * power_of_two(-30) + REST.error + power_of_two(-20) * (SLOPE.error + power_of_two(-19));

/// Returns the logarithm, with a low part of up to 2^-20 of the high one.
#[inline(always)]
pub fn split_log2<R: Register>(x: Octaves<R>) -> Pair<R> {
    // log2(1 + f) = 2 atanh(s) / ln(2), with s = f / (2 + f). The remainder makes up for a rough
    // quotient, and a polynomial is the shortest way to one that every target repeats.
    let f = x.excess;
    let inverse = match R::FAST {
        true => INVERSE.at(f),
        false => (f + 2.0).reciprocal(),
    };
    let s = f * inverse;
    let s_low = (-s).mul_add(f, s.mul_add(-2.0, f)) * inverse;
    let square = s.square();
    let head = Pair::product_plus(s, FIRST, -x.halvings);
    Pair::product_plus(s, REST.at(square), head.high)
        .plus_low(s_low.mul_add(SLOPE.at(square), head.low))
}
