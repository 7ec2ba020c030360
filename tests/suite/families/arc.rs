//! The inverse trigonometric functions: constructed ties, and identities that rounding keeps.

use std::f64::consts::{FRAC_PI_2, PI};

use anyhow::{Result, ensure};
use math::Float;
use math::function::{Acos, Asin, Atan, Function};
use math_tests::format::{Format, power_of_two};
use math_tests::inputs::{edges, specials, varied, with_both_signs};
use math_tests::mismatch::show;

use super::{around, check_cases};

const CASES: usize = 4096;

test_types!(
    tied_quotients_round_towards_zero,
    scaling_keeps_the_angle,
    a_run_of_one_gives_the_arctangent,
    arcs_are_monotonic_and_in_range,
    fast_arcs_stay_in_range,
);

/// Checks `[y, x, result]`.
fn check_atan2<T: Float>(cases: &[[T; 3]]) -> Result<()> {
    ensure!(cases.len() >= 100, "too few cases of {}", T::NAME);
    check_cases("atan2", cases)
}

/// Returns `value` as a `T`, if that holds it.
fn exactly<T: Float>(value: f64) -> Option<T> {
    Some(T::nearest(value)).filter(|x| value.is_finite() && x.widen() == value)
}

fn tied_quotients_round_towards_zero<T: Float>() -> Result<()> {
    let mut cases = Vec::new();
    // The quotient is `odd` halves of the least subnormal.
    let long = (1..T::PRECISION).flat_map(|bits| [(1_u64 << bits) + 1, (2 << bits) - 1]);
    for odd in (1..32).step_by(2).chain(long) {
        for common in [1.0, 3.0, 7.0] {
            for exponent in [1, 2, 9, T::GREATEST_EXPONENT / 2, T::GREATEST_EXPONENT - 3] {
                let unit = power_of_two(T::LEAST_EXPONENT - 1 + exponent);
                let y = exactly::<T>(odd as f64 * common * unit);
                let fits = (odd * common as u64).ilog2() < T::PRECISION;
                if let Some(y) = y.filter(|_| fits) {
                    let x = T::nearest(common * power_of_two(exponent));
                    let below = T::from_raw(odd / 2);
                    cases.extend([[y, x, below], [y.negated(), x, below.negated()]]);
                }
            }
        }
    }
    check_atan2(&cases)
}

fn scaling_keeps_the_angle<T: Float>() -> Result<()> {
    let mut cases = Vec::new();
    let exponents = T::LEAST_EXPONENT..=T::GREATEST_EXPONENT;
    for scale in exponents.map(power_of_two) {
        for [y, x] in [
            [1.0, 1.0],
            [1.0, -1.0],
            [-3.0, 7.0],
            [113.0, -5.0],
            [0.0, -1.0],
        ] {
            if let (Some(far_y), Some(far_x)) = (exactly(y * scale), exactly(x * scale)) {
                cases.push([far_y, far_x, math::atan2(T::nearest(y), T::nearest(x))]);
            }
        }
    }
    check_atan2::<T>(&cases)
}

fn a_run_of_one_gives_the_arctangent<T: Float>() -> Result<()> {
    let inputs = varied::<T>(1, 0, CASES).into_iter().chain(edges());
    let cases: Vec<_> = inputs
        .map(|y| [y, T::nearest(1.0), math::atan(y)])
        .collect();
    check_atan2(&cases)
}

/// Walks across each point at which a reduction changes its course.
fn arcs_are_monotonic_and_in_range<T: Float>() -> Result<()> {
    let slopes = (1..=256).map(|k| f64::from(k) / 256.0);
    let seams = slopes.flat_map(|q| [q, 1.0 / q, q / q.hypot(1.0), 1.0 / q.hypot(1.0)]);
    let mut inputs = with_both_signs(around::<T>(seams, 2));
    inputs.sort_by(|a, b| a.widen().total_cmp(&b.widen()));
    check_monotonic::<Atan, T>(&inputs, [-FRAC_PI_2, FRAC_PI_2])?;
    inputs.retain(|x| x.widen().abs() <= 1.0);
    check_monotonic::<Asin, T>(&inputs, [-FRAC_PI_2, FRAC_PI_2])?;
    inputs.reverse();
    check_monotonic::<Acos, T>(&inputs, [0.0, PI])
}

fn check_monotonic<F: Function, T: Float>(inputs: &[T], range: [f64; 2]) -> Result<()> {
    let [mut previous, greatest] = range.map(T::nearest);
    for &x in inputs {
        let y = F::apply(x);
        ensure!(
            previous <= y && y <= greatest,
            "{}({}) in {} is {}, after {}",
            F::NAME,
            show(x),
            T::NAME,
            show(y),
            show(previous)
        );
        previous = y;
    }
    Ok(())
}

/// Below 2^-54 the second term only breaks ties, and a divisor whose last bit is set gives none.
#[test]
fn a_tiny_angle_is_the_quotient() -> Result<()> {
    let runs = varied::<f64>(3, 0, 16 * CASES).into_iter();
    let runs = runs.map(|x| f64::from_bits(x.abs().to_bits() | 1));
    let cases: Vec<_> = (varied::<f64>(2, 1, 16 * CASES).into_iter().rev().zip(runs))
        .map(|(y, x)| [y, x, y / x])
        .filter(|[.., quotient]| quotient.abs() < power_of_two(-54))
        .collect();
    check_atan2(&cases)
}

/// Also checks that a lane's result does not depend on the rare steps that its neighbours call for.
fn fast_arcs_stay_in_range<T: Float>() -> Result<()> {
    let [right_angle, half_turn] = [FRAC_PI_2, PI].map(|angle| T::nearest(angle).widen());
    let ys = varied::<T>(4, 0, CASES);
    let mut xs = varied::<T>(5, 1, CASES);
    for (x, special) in xs.iter_mut().step_by(7).zip(specials().into_iter().cycle()) {
        *x = special;
    }
    let mut angles = ys.clone();
    math::fast::slice::atan2(&ys, &xs, &mut angles)?;
    for ((y, x), in_slice) in ys.into_iter().zip(xs).zip(angles) {
        let (angle, arctangent) = (math::fast::atan2(y, x), math::fast::atan(y));
        let beyond = angle.widen().abs() > half_turn || arctangent.widen().abs() > right_angle;
        let [y, x, alone, among, arctangent] = [y, x, angle, in_slice, arctangent].map(show);
        ensure!(
            !beyond && angle.to_raw() == in_slice.to_raw(),
            "fast::atan2({y}, {x}) in {} is {alone}, and {among} in a slice; atan is {arctangent}",
            T::NAME
        );
    }
    Ok(())
}
