//! The exponential family: the seams between its paths, and what the `fast` tier keeps exact.

use std::f64::consts::LN_2;

use anyhow::{Result, ensure};
use math::Float;
use math::function::*;
use math::probe::{OneArgument, Path};
use math_tests::format::{Format, power_of_two};
use math_tests::inputs::with_both_signs;
use math_tests::mismatch::show;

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
    with_both_signs(middles.flat_map(|x| (-2..=2).map(move |n| T::nearest(x.abs()).stepped(n))))
}

/// Checks that slices on every path give what scalar calls do, each of which has a lane to itself.
fn check_paths<F: Function, T: Float>(inputs: &[T]) -> Result<()> {
    let mut results = inputs.to_vec();
    for path in Path::available() {
        path.map::<OneArgument, F, T>(inputs, &mut results);
        for (&x, &y) in inputs.iter().zip(&results) {
            let lone: T = F::apply(x);
            ensure!(
                y.to_raw() == lone.to_raw(),
                "{}({}) in {} is {} on {path}, but {} alone",
                F::NAME,
                show(x),
                T::NAME,
                show(y),
                show(lone)
            );
        }
    }
    Ok(())
}

fn paths_agree_at_the_seams<T: Float>() -> Result<()> {
    let inputs = seams::<T>();
    check_paths::<Exp, T>(&inputs)?;
    check_paths::<Exp2, T>(&inputs)?;
    check_paths::<Exp10, T>(&inputs)?;
    check_paths::<Expm1, T>(&inputs)?;
    check_paths::<Sinh, T>(&inputs)?;
    check_paths::<Cosh, T>(&inputs)?;
    check_paths::<Tanh, T>(&inputs)?;
    check_paths::<Sigmoid, T>(&inputs)?;
    check_paths::<Silu, T>(&inputs)
}

/// One infinity sends a whole group of lanes the long way, which must give the same bits.
fn a_far_lane_leaves_its_neighbours_alone<T: Float>() -> Result<()> {
    let spread = (-200..200).map(|n| T::nearest(f64::from(n) * 0.337));
    let values = seams::<T>().into_iter().chain(spread);
    let inputs: Vec<T> = values
        .flat_map(|x| [x, T::nearest(f64::NEG_INFINITY)])
        .collect();
    check_paths::<FastExp, T>(&inputs)?;
    check_paths::<FastExp2, T>(&inputs)?;
    check_paths::<FastExpm1, T>(&inputs)?;
    check_paths::<FastSigmoid, T>(&inputs)?;
    check_paths::<FastSilu, T>(&inputs)?;
    check_paths::<FastSoftplus, T>(&inputs)
}

fn check<F: Function, T: Float>(x: f64, expected: f64) -> Result<()> {
    let [x, expected] = [x, expected].map(T::nearest);
    let y: T = F::apply(x);
    ensure!(
        y.to_raw() == expected.to_raw(),
        "{}({}) in {} is {}, not {}",
        F::NAME,
        show(x),
        T::NAME,
        show(y),
        show(expected)
    );
    Ok(())
}

fn fast_powers_of_two_are_exact<T: Float>() -> Result<()> {
    (T::LEAST_EXPONENT..=T::GREATEST_EXPONENT)
        .try_for_each(|n| check::<FastExp2, T>(n.into(), power_of_two(n)))
}

fn fast_tails_saturate<T: Float>() -> Result<()> {
    for x in (11..=T::GREATEST_EXPONENT).map(power_of_two) {
        check::<FastExp, T>(x, f64::INFINITY)?;
        check::<FastExp, T>(-x, 0.0)?;
        check::<FastExpm1, T>(-x, -1.0)?;
        check::<FastTanh, T>(-x, -1.0)?;
        check::<FastSigmoid, T>(x, 1.0)?;
        check::<FastSigmoid, T>(-x, 0.0)?;
        check::<FastSilu, T>(x, x)?;
        check::<FastSilu, T>(-x, -0.0)?;
        check::<FastSoftplus, T>(x, x)?;
        check::<FastSoftplus, T>(-x, 0.0)?;
    }
    Ok(())
}
