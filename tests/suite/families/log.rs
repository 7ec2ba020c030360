//! The logarithms and the inverse hyperbolic functions: exact results, and the seams between paths.

use anyhow::Result;
use math::Float;
use math_tests::format::Format;
use math_tests::inputs::{specials, varied, with_both_signs};
use math_tests::subject::default_tier;

use super::check_paths;
use crate::check_rule;

test_types!(powers_have_whole_logarithms, neighbours_change_nothing);

fn powers_have_whole_logarithms<T: Float>() -> Result<()> {
    let twos: Vec<T> = (T::LEAST_EXPONENT..=T::GREATEST_EXPONENT)
        .map(|exponent| T::nearest(libm::scalbn(1.0, exponent)))
        .collect();
    for name in ["log2", "fast_log2"] {
        check_rule(name, &twos, "the exponent", |x| libm::ilogb(x).into())?;
    }
    let tens: Vec<T> = (0..=22)
        .map(|exponent| 10_u128.pow(exponent) as f64)
        .filter_map(|x| Some(T::nearest(x)).filter(|rounded| rounded.widen() == x))
        .collect();
    check_rule("log10", &tens, "the count of zeros", |x| {
        (x as u128).ilog10().into()
    })
}

/// One unusual lane sends its whole group down another branch.
fn neighbours_change_nothing<T: Float>() -> Result<()> {
    let ordinary = (1..=70).map(|i| T::nearest(f64::from(i) / 48.0));
    let unusual = specials::<T>().into_iter().chain(varied::<T>(0, 0, 24));
    let inputs: Vec<T> = unusual.flat_map(|x| ordinary.clone().chain([x])).collect();
    let fast = ["fast_log", "fast_log1p", "fast_log2"];
    let others = ["acosh", "asinh", "atanh", "log10"];
    check_paths(
        &[&others[..], &fast, &fast.map(default_tier)].concat(),
        &inputs,
    )
}

/// The reduced argument is largest at the ends of the table's rows, where it is only just exact.
#[test]
fn the_ends_of_the_rows_match_a_peer() -> Result<()> {
    let least = (1.0 - 300.25 / 1024.0_f64).to_bits();
    let ends = (0..=512).map(|row| f64::from_bits(least + (row << 43)));
    let ends: Vec<f64> = ends.flat_map(|x| [x.next_down(), x, x.next_up()]).collect();
    let scaled: Vec<f64> = [1.0, 2.0, 0.5, f64::MIN_POSITIVE, f64::MAX / 2.0]
        .iter()
        .flat_map(|scale| ends.iter().map(move |x| x * scale))
        .collect();
    check_rule("log", &scaled, "pxfm", pxfm::f_log)?;
    check_rule("log2", &scaled, "pxfm", pxfm::f_log2)?;

    let less_one: Vec<f64> = scaled.iter().map(|x| x - 1.0).collect();
    check_rule("log1p", &less_one, "pxfm", pxfm::f_log1p)?;
    let sinhs = with_both_signs(ends.iter().map(|y| (y - 1.0 / y) / 2.0));
    check_rule("asinh", &sinhs, "pxfm", pxfm::f_asinh)
}
