//! The logarithm of one positive normal number on a CPU, where each operation in the chain shows.
//!
//! This is the reduction of [`PairOctaves`](super::PairOctaves), in the integer registers.

use super::pair::{ROW_BITS, W_BITS};
use crate::arithmetic::{Native, Pair, Real, Register, Row, power_of_two};
use crate::generated::log::*;

/// A row of [`INVERSES`], unpacked.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Inverse {
    w: f64,
    /// `-ln(w)`, and the same in two parts.
    log: f64,
    high: f64,
    low: f64,
}

static UNPACKED: [Inverse; 1 << ROW_BITS] = {
    let mut rows = [Inverse {
        w: 0.0,
        log: 0.0,
        high: 0.0,
        low: 0.0,
    }; _];
    let mut i = 0;
    while i < rows.len() {
        let Row([packed, high]) = INVERSES[i];
        let offset = power_of_two(52 - W_BITS as i32);
        let half_w = (packed + offset) - offset;
        let low = (packed - half_w) * power_of_two(-32);
        rows[i] = Inverse {
            w: 2.0 * half_w,
            log: high + low,
            high,
            low,
        };
        i += 1;
    }
    rows
};

/// Returns `n`, the row of `w`, and `r`, where `x = 2^n (1 + r) / w`.
#[inline(always)]
fn reduce<T: Native>(x: T) -> (Real<f64>, &'static Inverse, Real<f64>) {
    let fraction_bits = T::PRECISION - 1;
    let moved = x.to_raw().wrapping_sub(T::constant(FIRST_ROW).to_raw());
    let doublings = moved.cast_signed() >> fraction_bits;
    let m = T::from_raw(
        x.to_raw()
            .wrapping_sub(doublings.cast_unsigned() << fraction_bits),
    );
    let row = &UNPACKED[(moved >> (fraction_bits - ROW_BITS)) as usize % UNPACKED.len()];
    (
        Real(doublings as f64),
        row,
        Real(m.widen()).mul_add(row.w, -1.0),
    )
}

/// The relative error of [`lone_log`], about 2^-42.
pub const LONE_ERROR: f64 = 0.51 * REACH * ROUGH_LOG1P_TAIL.error + 8.0 * f64::UNIT;

/// Returns `ln(x)`, closely enough for an `f32`.
#[inline(always)]
pub fn lone_log<T: Native>(x: T) -> Real<f64> {
    let (doublings, row, r) = reduce(x);
    let whole = doublings.mul_add(core::f64::consts::LN_2, row.log);
    (r * r).mul_add(ROUGH_LOG1P_TAIL.at(r), whole + r)
}

/// Returns `ln(x) + correction`, and a bound on its error that still holds after a product with up
/// to 1.5. The correction is below 2^-48, and good to 2^-90.
#[inline(always)]
pub fn lone_pair_log(x: f64, correction: Option<Real<f64>>) -> (Pair<f64>, Real<f64>) {
    let (doublings, row, r) = reduce(x);
    let sum = Pair::ordered_sum(doublings.mul_add(COARSE_LN_2[0], row.high), r);
    let whole_low = doublings.mul_add(COARSE_LN_2[1] * power_of_two(-32), row.low);
    let low = sum.low + correction.map_or(whole_low, |correction| whole_low + correction);
    // Eight roundings of `r^2 / 2`, and as many of `whole_low`, which is below 2^-33.9.
    let per_square = 0.76 * (8.0 * f64::UNIT + PLAIN_LOG1P_TAIL.error);
    (
        Pair {
            high: sum.high,
            low: (r * r).mul_add(PLAIN_LOG1P_TAIL.at(r), low),
        },
        (r * r).mul_add(per_square, power_of_two(-82)),
    )
}
