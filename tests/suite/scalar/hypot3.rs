//! `hypot3` beside a search among the ties, in integers.

use std::cmp::Ordering;

use anyhow::Result;
use math_tests::format::Format;

use super::{Modelled, SEEDED, check, check_on};

test_types!(rounds_correctly, settles_ties);

/// Returns a finite magnitude's `(m, e)`, where `2^e` is its ulp and `m` counts those.
fn parts<T: Modelled>(pattern: u64) -> (i128, i32) {
    let binade = (pattern / T::LEAST_NORMAL_BITS).saturating_sub(1);
    let significand = pattern - binade * T::LEAST_NORMAL_BITS;
    (significand.into(), T::LEAST_EXPONENT + binade as i32)
}

/// Returns the sign of a sum of terms `m * 2^e`, by carrying from the least exponent up.
fn sign_of_sum(mut terms: [(i128, i32); 4]) -> Ordering {
    terms.sort_by_key(|&(_, exponent)| exponent);
    let (mut sum, mut unit, mut dropped) = (0_i128, terms[0].1, false);
    for (term, exponent) in terms {
        let shift = (exponent - unit).min(120);
        dropped |= sum & ((1 << shift) - 1) != 0;
        (sum, unit) = ((sum >> shift) + term, exponent);
    }
    sum.cmp(&0).then(dropped.cmp(&false))
}

fn model<T: Modelled>(legs: [T; 3]) -> T {
    let patterns = legs.map(|leg| leg.to_raw() & !T::SIGN_BIT);
    if patterns.contains(&T::INFINITY_BITS) {
        return T::from_raw(T::INFINITY_BITS);
    } else if patterns.iter().any(|&pattern| pattern > T::INFINITY_BITS) {
        return T::from_raw(T::NAN_BITS);
    }
    let [x, y, z] = patterns.map(parts::<T>).map(|(m, e)| (m * m, 2 * e));
    let (mut low, mut high) = (0, T::INFINITY_BITS);
    while low < high {
        let middle = low.midpoint(high);
        let (m, e) = parts::<T>(middle);
        let side = sign_of_sum([x, y, z, (-(2 * m + 1).pow(2), 2 * (e - 1))]);
        match side.then((middle & 1).cmp(&0)) {
            Ordering::Greater => low = middle + 1,
            _ => high = middle,
        }
    }
    T::from_raw(low)
}

fn ours<T: Modelled>([x, y, z]: [T; 3]) -> T {
    math::hypot3(x, y, z)
}

fn rounds_correctly<T: Modelled>() -> Result<()> {
    check("hypot3", ours::<T>, model)
}

/// Whole legs with a whole diagonal give ties at many scales. A third leg of any size breaks one.
fn settles_ties<T: Modelled>() -> Result<()> {
    let mut legs = Vec::new();
    for [scale, other] in T::tuples(SEEDED / 4) {
        let times = |length: f64, spare: u32| {
            T::nearest(length * T::from_raw(scale.to_raw() >> spare << spare).decode())
        };
        legs.extend([
            [times(1.0, 0), times(2.0, 0), times(-2.0, 0)],
            [times(2.0, 2), times(6.0, 2), times(3.0, 2)],
            [other, times(3.0, 2), times(4.0, 2)],
        ]);
    }
    check_on(&legs, "hypot3", &ours, &model)
}
