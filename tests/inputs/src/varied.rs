//! Seeded inputs that cover the whole range and dwell where the functions have work to do.

use std::f64::consts::{FRAC_PI_2, LN_2};
use std::ops::Range;

use math::Float;
use rand::RngExt;

use super::{Random, random};
use crate::format::{Format, power_of_two};

/// Inputs of one kind come in runs, so that whole vectors and warps take the same path. One kind
/// of run is a mixture, so that they also diverge.
const RUN: usize = 128;

/// Returns chunk number `chunk` of the inputs that `seed` names.
///
/// Chunks are independent, so threads may draw them in any order. Each holds every kind of input
/// once `len` reaches 1,664.
pub fn varied<T: Float>(seed: u32, chunk: u32, len: usize) -> Vec<T> {
    let random = &mut random(seed, chunk);
    let kinds = kinds::<T>();
    (0..len)
        .map(|index| {
            let kind = kinds.get(index / RUN % (kinds.len() + 1));
            let kind = kind.unwrap_or_else(|| &kinds[random.random_range(0..kinds.len())]);
            let sign = random.random::<u64>() & T::SIGN_BIT;
            T::from_raw(kind(random).to_raw() ^ sign)
        })
        .collect()
}

/// Generators of magnitudes.
fn kinds<T: Float>() -> [fn(&mut Random) -> T; 12] {
    [
        // Any bits: mostly huge or tiny.
        |random| T::from_low_bits(random.random()),
        // The range of activations.
        |random| uniform(random, 0.0..10.0),
        |random| T::nearest(log_uniform(random, -6..6)),
        // From where a series has one term to where reductions need many bits of pi.
        |random| T::nearest(log_uniform(random, -precision::<T>() - 8..0)),
        |random| T::nearest(log_uniform(random, 0..precision::<T>() + 8)),
        // Subnormal values, and the least normal ones.
        |random| T::from_raw(random.random_range(0..4 * T::LEAST_NORMAL_BITS)),
        // Up to where e^-x vanishes beside 1, and tails saturate.
        |random| uniform(random, 0.0..f64::from(precision::<T>() + 4) * LN_2),
        // Up to where e^-x underflows, and then the stretch where it is subnormal.
        |random| uniform(random, 0.0..underflow::<T>().end),
        |random| uniform(random, underflow::<T>()),
        // Where a logarithm cancels, and where domains end.
        |random| {
            let side = if random.random() { 1.0 } else { -1.0 };
            T::nearest(1.0 + side * log_uniform(random, -precision::<T>()..0))
        },
        // Where a trigonometric reduction cancels, and where rounding to an integer flips.
        |random| near_multiple(random, FRAC_PI_2),
        |random| near_multiple(random, 0.5),
    ]
}

fn precision<T: Float>() -> i32 {
    T::PRECISION as i32
}

/// The `x` for which `e^-x` is subnormal, with a margin of two binades.
fn underflow<T: Float>() -> Range<f64> {
    f64::from(T::GREATEST_EXPONENT - 3) * LN_2..f64::from(2 - T::LEAST_EXPONENT) * LN_2
}

fn uniform<T: Float>(random: &mut Random, range: Range<f64>) -> T {
    T::nearest(random.random_range(range))
}

/// A value from any of the binades `exponents`, each as likely as the next.
pub fn log_uniform(random: &mut Random, exponents: Range<i32>) -> f64 {
    random.random_range(1.0..2.0) * power_of_two(random.random_range(exponents))
}

fn near_multiple<T: Float>(random: &mut Random, step: f64) -> T {
    let multiple = log_uniform(random, 0..precision::<T>()).floor() * step;
    let reach = 1 << random.random_range(0..T::PRECISION / 2);
    T::nearest(multiple).stepped(random.random_range(-reach..=reach))
}
