//! The exponential family: the seams between its paths, and what the `fast` tier keeps exact.

use std::f64::consts::LN_2;

use anyhow::Result;
use math::Float;
use math_tests::format::{Format, power_of_two};
use math_tests::inputs::with_both_signs;

use super::{around, check_paths};
use crate::check_rule;

test_types!(paths_agree_at_the_seams: f32, f64);
test_types!(
    a_far_lane_leaves_its_neighbours_alone,
    fast_powers_of_two_are_exact,
    fast_tails_saturate
);

/// Returns the neighbours of the arguments at which some path, table row or lift takes over.
fn seams<T: Float>() -> Vec<T> {
    let tiny = [power_of_two(-60), 1.0 / 32.0];
    let limits = [
        18, 20, 36, 37, 44, 60, 64, 67, 87, 88, 97, 126, 270, 512, 622, 624, 897, 901,
    ];
    let (top, least) = (T::GREATEST_EXPONENT, T::LEAST_EXPONENT);
    let ends = [top + 1, top + 2, 1 - top, least, least - 1].map(f64::from);
    let half_steps = [1, 3, 16, 256, 496, 511].map(|n| f64::from(n) / 512.0);
    let binades = ends.into_iter().chain(half_steps);
    let middles = tiny
        .into_iter()
        .chain(limits.map(f64::from))
        .chain(binades.flat_map(|n| [n, n * LN_2]));
    with_both_signs(around(middles.map(f64::abs), 2))
}

fn paths_agree_at_the_seams<T: Float>() -> Result<()> {
    let names = [
        "exp", "exp2", "exp10", "expm1", "sinh", "cosh", "tanh", "sigmoid", "silu",
    ];
    check_paths(&names, &seams::<T>())
}

/// One infinity sends a whole group of lanes the long way, which must give the same bits.
fn a_far_lane_leaves_its_neighbours_alone<T: Float>() -> Result<()> {
    let spread = (-200..200).map(|n| T::nearest(f64::from(n) * 0.337));
    let values = seams::<T>().into_iter().chain(spread);
    let inputs: Vec<T> = values
        .flat_map(|x| [x, T::nearest(f64::NEG_INFINITY)])
        .collect();
    let names = [
        "fast_exp",
        "fast_exp2",
        "fast_expm1",
        "fast_sigmoid",
        "fast_silu",
        "fast_softplus",
    ];
    check_paths(&names, &inputs)
}

fn fast_powers_of_two_are_exact<T: Float>() -> Result<()> {
    let whole = (T::LEAST_EXPONENT..=T::GREATEST_EXPONENT).map(|n| T::nearest(n.into()));
    check_rule("fast_exp2", &Vec::from_iter(whole), "2^n", |n| {
        power_of_two(n as i32)
    })
}

fn fast_tails_saturate<T: Float>() -> Result<()> {
    let check = |name, sign: f64, limit: fn(f64) -> f64| {
        let far = (11..=T::GREATEST_EXPONENT).map(|n| T::nearest(sign * power_of_two(n)));
        check_rule(name, &Vec::from_iter(far), "the limit", limit)
    };
    check("fast_exp", 1.0, |_| f64::INFINITY)?;
    check("fast_exp", -1.0, |_| 0.0)?;
    check("fast_expm1", -1.0, |_| -1.0)?;
    check("fast_tanh", -1.0, |_| -1.0)?;
    check("fast_sigmoid", 1.0, |_| 1.0)?;
    check("fast_sigmoid", -1.0, |_| 0.0)?;
    check("fast_silu", 1.0, |x| x)?;
    check("fast_silu", -1.0, |_| -0.0)?;
    check("fast_softplus", 1.0, |x| x)?;
    check("fast_softplus", -1.0, |_| 0.0)
}
