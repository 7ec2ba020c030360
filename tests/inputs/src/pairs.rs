//! Inputs for functions of two arguments, whose hard places lie along relations between the two.

use math::Float;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::varied::log_uniform;
use super::{Random, random, specials, varied, with_both_signs};
use crate::format::{Format, power_of_two};

/// Every pair of some special values and the small numbers that Annex F singles out.
pub fn special_pairs<T: Float>() -> Vec<[T; 2]> {
    let small = [0.0, 0.5, 1.0, 2.0, 3.0, f64::INFINITY].map(T::nearest);
    let mut values = with_both_signs(small.into_iter().chain([T::from_raw(1)]));
    values.push(T::from_raw(T::NAN_BITS));
    every_pair(&values)
}

/// Every pair of the [`specials`], and of the neighbours of small numbers, of the last integers
/// that are odd, and of the points where a square leaves the range.
pub fn edge_pairs<T: Float>() -> Vec<[T; 2]> {
    let (precision, top) = (T::PRECISION as i32, T::GREATEST_EXPONENT);
    let bottom = T::LEAST_EXPONENT;
    let exponents = [
        -precision,
        precision - 1,
        precision,
        precision + 1,
        31,
        32,
        63,
        64,
    ];
    let exponents = exponents
        .into_iter()
        .chain([top / 2, top / 2 + 1, top, -top / 2, bottom / 2]);
    let small = [0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 10.0];
    let limits = [top, top + 1, -bottom, 1 - bottom].map(f64::from);
    let centres = exponents.map(power_of_two).chain(small).chain(limits);
    let near = centres.flat_map(|x| [-1, 0, 1].map(|steps| T::nearest(x).stepped(steps)));
    every_pair(&[specials(), with_both_signs(near)].concat())
}

fn every_pair<T: Copy>(values: &[T]) -> Vec<[T; 2]> {
    let row = |&x| values.iter().map(move |&y| [x, y]);
    values.iter().flat_map(row).collect()
}

/// Returns [`varied`] first arguments, with second ones that bear each kind of relation to them.
pub fn varied_pairs<T: Float>(seed: u32, chunk: u32, len: usize) -> Vec<[T; 2]> {
    const RUN: usize = 48;
    let random = &mut random(!seed, chunk);
    let mut others = varied::<T>(!seed, chunk, len);
    others.shuffle(random);
    let pairs = varied(seed, chunk, len).into_iter().zip(others).enumerate();
    let relations = relations::<T>();
    let relate = |(index, (x, other)): (usize, (T, T))| {
        // One kind of run is a mixture, and one leaves the two unrelated.
        let kind = match (index / RUN + chunk as usize) % (relations.len() + 2) {
            0 => random.random_range(0..=relations.len()),
            kind => kind - 1,
        };
        let Some(relation) = relations.get(kind) else {
            return [x, other];
        };
        let [x, y] = relation(random, x.decode()).map(T::nearest);
        [x, if random.random() { y } else { y.negated() }]
    };
    pairs.map(relate).collect()
}

fn relations<T: Float>() -> [fn(&mut Random, f64) -> [f64; 2]; 10] {
    [
        |random, _| [(); 2].map(|()| random.random_range(-10.0..10.0)),
        // Magnitudes that are alike, and ones that are just too far apart to interact.
        |random, x| [x, x * log_uniform(random, -2..2)],
        |random, x| {
            let reach = T::PRECISION as i32 + 4;
            [x, x * log_uniform(random, -reach..reach)]
        },
        // A quotient near the subnormal range, which is a tie if the divisor is short enough.
        |random, _| {
            let divisor =
                short::<T>(random) * power_of_two(random.random_range(0..T::GREATEST_EXPONENT / 4));
            [
                divisor * log_uniform(random, subnormal_binades::<T>()) * 0.5,
                divisor,
            ]
        },
        // Powers anywhere in range, and at its lower end.
        |random, x| {
            let binades = f64::from(T::GREATEST_EXPONENT + 2);
            [
                x.abs(),
                random.random_range(0.0..binades) / libm::log2(x.abs()),
            ]
        },
        |random, x| {
            let binades = f64::from(random.random_range(subnormal_binades::<T>()));
            [
                x.abs(),
                (binades - random.random::<f64>()) / libm::log2(x.abs()),
            ]
        },
        // The steepest powers of numbers near 1, which magnify a logarithm's error the most.
        |random, _| {
            let (x, top) = (
                random.random_range(0.5..2.0),
                f64::from(T::GREATEST_EXPONENT),
            );
            [x, top * random.random_range(0.75..1.0) / libm::log2(x)]
        },
        // Whole exponents, and then powers, roots and remainders that are exact or nearly so.
        |random, x| [x, log_uniform(random, 0..7).floor()],
        |random, _| {
            let (root, squarings) = (short::<T>(random), random.random_range(0..3));
            let scale =
                power_of_two(random.random_range(T::LEAST_EXPONENT / 8..T::GREATEST_EXPONENT / 8));
            let x = (0..squarings).fold(root * scale, |x, _| x * x);
            [
                x,
                log_uniform(random, 0..4).floor() * power_of_two(-squarings),
            ]
        },
        // The legs of a right triangle with whole sides, the longest of which may be a tie.
        |random, _| {
            let half = T::PRECISION as i32 / 2;
            let [m, n] = [(); 2].map(|()| log_uniform(random, half - 1..half + 1).floor());
            [(m + n) * (m - n), 2.0 * m * n]
        },
    ]
}

/// An integer of at most a little over half of `T`'s bits.
fn short<T: Float>(random: &mut Random) -> f64 {
    log_uniform(random, 0..T::PRECISION as i32 / 2 + 2).floor()
}

fn subnormal_binades<T: Float>() -> std::ops::Range<i32> {
    T::LEAST_EXPONENT..T::MIN_EXPONENT + 3
}
