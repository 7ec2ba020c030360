//! Inputs that other libraries have got wrong, and then the whole kind of each.

use std::f64::consts::LN_2;
use std::ops::RangeInclusive;

use anyhow::Result;
use math::{Float, f16};
use math_tests::format::Format;
use math_tests::inputs::with_both_signs;

use crate::{check_rule, subject};

fn check_bits<T: Float>(name: &str, input: u64, result: u64) -> Result<()> {
    Ok(subject(name).check_every_path(&[T::from_raw(input)], "MPFR", &[T::from_raw(result)])?)
}

#[test]
fn known_inputs() -> Result<()> {
    check_bits::<f32>("softplus", 0x42c8_0000, 0x42c8_0000)?; // 100
    check_bits::<f32>("softplus", 0xc296_0000, 0x095e_884f)?; // -75
    check_bits::<f16>("softplus", 0x4a00, 0x4a00)?; // 12
    check_bits::<f32>("erf", 0x4079_a0a0, 0x3f7f_ffff)?; // 3.9004288
    check_bits::<f16>("erf", 0x7bff, 0x3c00)?; // 65504
    check_bits::<f32>("cos", 0x5015_02f9, 0x3f5f_84c5)?; // 1e10
    check_bits::<f32>("tan", 0x5863_5fa9, 0x4117_046b)?; // 1e15
    check_bits::<f32>("hsigmoid", 0x7fc0_0000, 0x7fff_ffff)?; // NaN
    check_bits::<f32>("log", 0x0001_16c2, 0xc2b8_34f2)?; // 1e-40
    check_bits::<f32>("silu", 0x0000_0001, 0x0000_0001)?; // 1e-45
    check_bits::<f32>("gelu", 0xc0c0_0000, 0xb1cb_64b3)?; // -6
    check_bits::<f16>("gelu", 0xfc00, 0x8000)?; // -inf
    check_bits::<f64>("ceil", 0xbfe0_51eb_851e_b852, 0x8000_0000_0000_0000) // -0.51
}

test_types!(
    softplus_does_not_overflow,
    softplus_keeps_its_negative_tail,
    erf_reaches_one_and_stays_there,
    hsigmoid_sends_ties_to_even,
    huge_angles_are_reduced,
    ceil_keeps_the_sign_of_zero,
    logarithms_read_subnormals,
    silu_breaks_ties_upward,
    whole_powers_round_to_even,
);

/// Both ends of `range`, and about 1,000 values evenly spaced among the finite ones between.
fn spaced<T: Float>(range: RangeInclusive<f64>) -> Vec<T> {
    let [first, last] =
        [range.start(), range.end()].map(|&x| T::nearest(x).to_raw().min(T::INFINITY_BITS - 1));
    let step = ((last - first) / 1000) | 1;
    (first..last)
        .step_by(step as usize)
        .chain([last])
        .map(T::from_raw)
        .collect()
}

fn negated<T: Float>(values: Vec<T>) -> Vec<T> {
    values.into_iter().map(T::negated).collect()
}

/// From where `e^-x` is under half an ulp of 1, past where `e^x` overflows, to the greatest value.
fn softplus_does_not_overflow<T: Float>() -> Result<()> {
    let start = f64::from(T::PRECISION) * LN_2;
    let inputs = [spaced::<T>(start..=1000.0), spaced(1000.0..=f64::MAX)].concat();
    check_rule("softplus", &inputs, "x", |x| x)
}

/// Down through the subnormal results to zero. In f64 the plain formula is good for the narrower
/// types throughout, and for f64 itself once the logarithm changes nothing.
fn softplus_keeps_its_negative_tail<T: Float>() -> Result<()> {
    let start = if T::BITS == 64 { 100.0 } else { 1.0 };
    let end = f64::from(3 - T::LEAST_EXPONENT) * LN_2;
    let inputs = negated([spaced::<T>(start..=end), spaced(end..=f64::MAX)].concat());
    check_rule("softplus", &inputs, "ln(1 + e^x)", |x| {
        pxfm::f_log1p(pxfm::f_exp(x))
    })
}

fn erf_reaches_one_and_stays_there<T: Float>() -> Result<()> {
    check_rule(
        "erf",
        &with_both_signs(spaced::<T>(2.0..=6.0)),
        "pxfm",
        pxfm::f_erf,
    )?;
    check_rule(
        "erf",
        &with_both_signs(spaced::<T>(6.0..=f64::MAX)),
        "±1",
        f64::signum,
    )
}

/// Each tie between neighbours near 1/2 is the value at a small `x`, and the neighbours of that `x`
/// decide it either way.
fn hsigmoid_sends_ties_to_even<T: Float>() -> Result<()> {
    let (mut inputs, mut expected) = (Vec::new(), Vec::new());
    for steps in -20..20 {
        let [below, above] = [steps, steps + 1].map(|steps| T::nearest(0.5).stepped(steps));
        let x = T::nearest(3.0 * ((below.widen() - 0.5) + (above.widen() - 0.5)));
        let up = if steps < 0 { -1 } else { 1 };
        inputs.extend([x.stepped(-up), x, x.stepped(up)]);
        expected.extend([below, if steps % 2 == 0 { below } else { above }, above]);
    }
    Ok(subject("hsigmoid").check_every_path(&inputs, "ties to even", &expected)?)
}

fn huge_angles_are_reduced<T: Float>() -> Result<()> {
    let inputs = spaced::<T>(100.0..=f64::MAX);
    check_rule("cos", &inputs, "pxfm", pxfm::f_cos)?;
    check_rule("sin", &inputs, "pxfm", pxfm::f_sin)?;
    check_rule("tan", &inputs, "pxfm", pxfm::f_tan)
}

fn ceil_keeps_the_sign_of_zero<T: Float>() -> Result<()> {
    let below_one = T::nearest(1.0).stepped(-1).widen();
    check_rule("ceil", &negated(spaced::<T>(0.0..=below_one)), "-0", |_| {
        -0.0
    })
}

fn logarithms_read_subnormals<T: Float>() -> Result<()> {
    let inputs = spaced::<T>(0.0..=T::from_raw(T::LEAST_NORMAL_BITS).widen());
    check_rule("log", &inputs, "pxfm", pxfm::f_log)?;
    check_rule("log2", &inputs, "pxfm", pxfm::f_log2)?;
    check_rule("log10", &inputs, "pxfm", pxfm::f_log10)
}

/// An odd number of least subnormals halves to a tie, and the next term, `x^2 / 4`, is positive.
fn silu_breaks_ties_upward<T: Float>() -> Result<()> {
    let (mut inputs, mut results) = (Vec::new(), Vec::new());
    for odd in (1..128).step_by(2) {
        inputs.extend([odd, odd | T::SIGN_BIT].map(T::from_raw));
        results.extend([odd / 2 + 1, (odd / 2) | T::SIGN_BIT].map(T::from_raw));
    }
    Ok(subject("silu").check_every_path(&inputs, "x / 2 + x^2 / 4", &results)?)
}

/// These include ties: half the least subnormal, and 10^23 in f64.
fn whole_powers_round_to_even<T: Float>() -> Result<()> {
    let whole = |range: RangeInclusive<i32>| Vec::from_iter(range.map(|n| T::nearest(n.into())));
    let exponents = whole(T::LEAST_EXPONENT - 3..=T::GREATEST_EXPONENT + 2);
    check_rule("exp2", &exponents, "ldexp", |n| libm::ldexp(1.0, n as i32))?;
    check_rule("exp10", &whole(0..=38), "integers", |n| {
        10_u128.pow(n as u32) as f64
    })
}
