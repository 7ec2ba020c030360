//! The values at which an implementation changes its behaviour, or forgets to.

use std::f64::consts::{FRAC_PI_4, LN_2};

use math::Float;

use super::with_both_signs;
use crate::format::{Format, power_of_two};

/// Zeros, the ends of the subnormal and normal ranges, infinities, and quiet and signalling NaNs
/// with their least and greatest payloads, all in both signs.
pub fn specials<T: Float>() -> Vec<T> {
    let quiet = T::INFINITY_BITS | T::LEAST_NORMAL_BITS >> 1;
    let magnitudes = [
        0,
        1,
        T::LEAST_NORMAL_BITS - 1,
        T::LEAST_NORMAL_BITS,
        T::INFINITY_BITS - 1,
        T::INFINITY_BITS,
        T::INFINITY_BITS + 1,
        quiet - 1,
        quiet,
        T::NAN_BITS,
    ];
    with_both_signs(magnitudes.map(T::from_raw))
}

/// The [`specials`], and the neighbours in both signs of every power of two, of multiples of pi/4
/// and of 1/2, and of the points where `e^x` overflows, underflows or vanishes beside 1.
pub fn edges<T: Float>() -> Vec<T> {
    let precision = T::PRECISION as i32;
    let powers = (T::LEAST_EXPONENT..=T::GREATEST_EXPONENT).map(power_of_two);
    let multipliers = (1..=64)
        .map(f64::from)
        .chain((7..=precision).map(|exponent| power_of_two(exponent) - 1.0));
    let multiples = multipliers.flat_map(|k| [k * FRAC_PI_4, 2.0 * k * FRAC_PI_4, k / 2.0]);
    let thresholds = [precision, T::GREATEST_EXPONENT, -T::LEAST_EXPONENT]
        .into_iter()
        .flat_map(|exponent| exponent - 1..=exponent + 1)
        .map(|exponent| f64::from(exponent) * LN_2);

    let centres = powers.chain(multiples).chain(thresholds).map(T::nearest);
    let neighbours = centres.flat_map(|x| [-1, 0, 1].map(|steps| x.stepped(steps)));
    [specials(), with_both_signs(neighbours)].concat()
}

/// The integers of type `X` next to zero, to each power of two, and to the ties at which a
/// conversion to `f64` rounds down and up. The type's limits are among them.
pub fn integer_edges<X: TryFrom<u128> + TryFrom<i128>>() -> Vec<X> {
    let centres = (0..u128::BITS).flat_map(|exponent| {
        let power = 1_u128 << exponent;
        let half_ulp = power >> f64::MANTISSA_DIGITS;
        [power, power + half_ulp, power + 3 * half_ulp]
    });
    let mut magnitudes: Vec<u128> = centres.flat_map(|n| n - 1..=n + 1).collect();
    magnitudes.push(u128::MAX);
    magnitudes.sort_unstable();
    magnitudes.dedup();

    let positive = magnitudes.iter().filter_map(|&n| X::try_from(n).ok());
    let negative = magnitudes[1..]
        .iter()
        .filter_map(|&n| X::try_from(0_i128.checked_sub_unsigned(n)?).ok());
    positive.chain(negative).collect()
}
