//! Right triangles whose hypotenuses are ties, or as near as can be.

use anyhow::{Result, ensure};
use math::Float;
use math_tests::format::Format;
use math_tests::inputs::specials;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Case, exactly, rounded};
use crate::families::check_cases;

/// Scales whole legs below 2^55 to the middle and the ends of the range.
fn triangles<T: Float>(a: u128, b: u128) -> impl Iterator<Item = Case<T>> {
    // Some 64 bits of the root, and one that tells whether there are others.
    let places = (a * a + b * b).leading_zeros() as i32 / 2;
    let square = (a * a + b * b) << (2 * places);
    let root = square.isqrt() << 1 | u128::from(square.isqrt().pow(2) != square);
    let (least, top) = (
        T::LEAST_EXPONENT,
        T::GREATEST_EXPONENT - T::PRECISION as i32,
    );
    let exponents = [least, least + 1, least / 2, -20, 0, top / 2, top, top + 1];
    exponents.into_iter().flat_map(move |e| {
        let legs = exactly::<T>(a, e).zip(exactly::<T>(b, e));
        let c = rounded(root, e - places - 1).0;
        legs.into_iter()
            .flat_map(move |(a, b)| [[a, b, c], [b.negated(), a, c]])
    })
}

/// Euclid's formula, and multiples of it, give odd hypotenuses of one bit too many.
fn sends_ties_to_even<T: Float>() -> Result<()> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut cases, mut rounded_up) = (Vec::new(), [0; 2]);
    for multiple in [1, 3].repeat(2000) {
        let limit = ((2_u128 << T::PRECISION) / multiple).isqrt();
        let [p, q] = [(); 2].map(|()| random.random_range(1..=limit));
        let [a, b, c] = [(p * p).abs_diff(q * q), 2 * p * q, p * p + q * q].map(|n| n * multiple);
        if c % 2 == 1 && c >> T::PRECISION == 1 && a >> T::PRECISION == 0 {
            cases.extend(triangles::<T>(a, b));
            rounded_up[usize::from(c % 4 == 3)] += 1;
        }
    }
    ensure!(
        rounded_up.iter().all(|&count| count > 100),
        "{rounded_up:?}"
    );
    check_cases::<T>("hypot", &cases)
}

/// The root of `a^2 + a`, or of one more, is as near to `a + 1/2` as a whole number's can be.
fn tells_the_sides_of_a_tie<T: Float>() -> Result<()> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let limit = (1_u128 << T::PRECISION).isqrt();
    let mut cases = Vec::new();
    for draw in 0..1000 {
        let b = random.random_range(2..=limit >> (draw % 2));
        cases.extend(
            [b * b - 1, b * b, b * b + 1]
                .into_iter()
                .flat_map(|a| triangles::<T>(a, b)),
        );
    }
    check_cases::<T>("hypot", &cases)
}

fn ignores_zeros_and_obeys_infinities<T: Float>() -> Result<()> {
    let [zero, infinity] = [-0.0, f64::INFINITY].map(T::nearest);
    let cases = specials::<T>().into_iter().flat_map(|x| {
        let magnitude = T::nearest(x.widen().abs());
        [
            [x, zero, magnitude],
            [zero, x, magnitude],
            [x, infinity, infinity],
            [infinity.negated(), x, infinity],
        ]
    });
    check_cases::<T>("hypot", &Vec::from_iter(cases))
}

test_types!(
    sends_ties_to_even,
    tells_the_sides_of_a_tie,
    ignores_zeros_and_obeys_infinities,
);
