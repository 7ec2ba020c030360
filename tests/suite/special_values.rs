//! Zeros, infinities and NaNs, as C's Annex F and the contract state them.

use std::f64::consts::{FRAC_PI_2, LN_2};

use anyhow::{Context, Result};
use math::Float;
use math_tests::format::Format;
use math_tests::inputs::specials;
use math_tests::subject::{default_tier, subjects};

use crate::subject;

const INFINITY: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

const INPUTS: [f64; 4] = [0.0, -0.0, INFINITY, -INFINITY];

const RESULTS: &[(&str, [f64; 4])] = &[
    ("abs", [0.0, 0.0, INFINITY, INFINITY]),
    ("acos", [FRAC_PI_2, FRAC_PI_2, NAN, NAN]),
    ("acosh", [NAN, NAN, INFINITY, NAN]),
    ("asin", [0.0, -0.0, NAN, NAN]),
    ("asinh", [0.0, -0.0, INFINITY, -INFINITY]),
    ("atan", [0.0, -0.0, FRAC_PI_2, -FRAC_PI_2]),
    ("atanh", [0.0, -0.0, NAN, NAN]),
    ("cbrt", [0.0, -0.0, INFINITY, -INFINITY]),
    ("ceil", [0.0, -0.0, INFINITY, -INFINITY]),
    ("cos", [1.0, 1.0, NAN, NAN]),
    ("cosh", [1.0, 1.0, INFINITY, INFINITY]),
    ("erf", [0.0, -0.0, 1.0, -1.0]),
    ("erfc", [1.0, 1.0, 0.0, 2.0]),
    ("exp", [1.0, 1.0, INFINITY, 0.0]),
    ("exp10", [1.0, 1.0, INFINITY, 0.0]),
    ("exp2", [1.0, 1.0, INFINITY, 0.0]),
    ("expm1", [0.0, -0.0, INFINITY, -1.0]),
    ("floor", [0.0, -0.0, INFINITY, -INFINITY]),
    ("gelu", [0.0, -0.0, INFINITY, -0.0]),
    ("gelu_tanh", [0.0, -0.0, INFINITY, -0.0]),
    ("hsigmoid", [0.5, 0.5, 1.0, 0.0]),
    ("lgamma", [INFINITY; 4]),
    ("log", [-INFINITY, -INFINITY, INFINITY, NAN]),
    ("log10", [-INFINITY, -INFINITY, INFINITY, NAN]),
    ("log1p", [0.0, -0.0, INFINITY, NAN]),
    ("log2", [-INFINITY, -INFINITY, INFINITY, NAN]),
    ("logb", [-INFINITY, -INFINITY, INFINITY, INFINITY]),
    ("nearbyint", [0.0, -0.0, INFINITY, -INFINITY]),
    ("rint", [0.0, -0.0, INFINITY, -INFINITY]),
    ("round", [0.0, -0.0, INFINITY, -INFINITY]),
    ("rsqrt", [INFINITY, -INFINITY, 0.0, NAN]),
    ("sigmoid", [0.5, 0.5, 1.0, 0.0]),
    ("silu", [0.0, -0.0, INFINITY, -0.0]),
    ("sin", [0.0, -0.0, NAN, NAN]),
    ("sinh", [0.0, -0.0, INFINITY, -INFINITY]),
    ("softplus", [LN_2, LN_2, INFINITY, 0.0]),
    ("sqrt", [0.0, -0.0, INFINITY, NAN]),
    ("tan", [0.0, -0.0, NAN, NAN]),
    ("tanh", [0.0, -0.0, 1.0, -1.0]),
    ("tgamma", [INFINITY, -INFINITY, INFINITY, NAN]),
    ("trunc", [0.0, -0.0, INFINITY, -INFINITY]),
];

test_types!(
    zeros_and_infinities,
    ends_of_domains,
    every_nan_becomes_the_one_nan,
    subnormals_are_not_flushed
);

fn zeros_and_infinities<T: Float>() -> Result<()> {
    for function in subjects::<T>() {
        let row = RESULTS
            .iter()
            .find(|row| row.0 == default_tier(function.name));
        let (_, results) = row.with_context(|| format!("{} has no row", function.name))?;
        function.check_every_path(&INPUTS.map(T::nearest), "Annex F", &results.map(T::nearest))?;
    }
    Ok(())
}

/// The value at the end of a domain, and NaN one step past it.
fn ends_of_domains<T: Float>() -> Result<()> {
    let ends = [
        ("acos", 1.0, 1, 0.0),
        ("acosh", 1.0, -1, 0.0),
        ("asin", -1.0, 1, -FRAC_PI_2),
        ("atanh", 1.0, 1, INFINITY),
        ("atanh", -1.0, 1, -INFINITY),
        ("log", -0.0, 1, -INFINITY),
        ("log1p", -1.0, 1, -INFINITY),
        ("fast_log", -0.0, 1, -INFINITY),
        ("fast_log1p", -1.0, 1, -INFINITY),
        ("rsqrt", -0.0, 1, -INFINITY),
        ("sqrt", -0.0, 1, -0.0),
    ];
    for (name, end, outward, result) in ends {
        let inputs = [T::nearest(end), T::nearest(end).stepped(outward)];
        subject(name).check_every_path(&inputs, "Annex F", &[result, NAN].map(T::nearest))?;
    }
    Ok(())
}

fn every_nan_becomes_the_one_nan<T: Float>() -> Result<()> {
    let mut nans = specials::<T>();
    nans.retain(|x| x.decode().is_nan());
    let expected = vec![T::from_raw(T::NAN_BITS); nans.len()];
    // `abs` computes nothing: it only clears the sign.
    for function in subjects::<T>()
        .iter()
        .filter(|function| function.name != "abs")
    {
        function.check_every_path(&nans, "contract", &expected)?;
    }
    Ok(())
}

fn subnormals_are_not_flushed<T: Float>() -> Result<()> {
    let least = T::from_raw(1);
    let inputs = [least, least.negated()];
    // The slope of erf at zero, 1.13, still rounds to one unit.
    for name in [
        "asin", "asinh", "atan", "atanh", "erf", "expm1", "log1p", "sin", "sinh", "tan", "tanh",
    ] {
        subject(name).check_every_path(&inputs, "contract", &inputs)?;
    }
    Ok(subject("ceil").check_every_path(&inputs, "contract", &[1.0, -0.0].map(T::nearest))?)
}
