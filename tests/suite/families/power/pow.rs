//! Exact powers and ties, special values, and the steepest powers.

use anyhow::{Result, ensure};
use math::function::Pow;
use math::probe::{TwoArguments, upper_rungs};
use math::{Float, Strict};
use math_tests::format::{Format, power_of_two};
use math_tests::inputs::{every_half, specials, with_both_signs};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Case, exactly, rounded};
use crate::families::{around, check_cases};

/// Raises `(m 2^e)^(2^k)` to `n / 2^k`, with results of every length up to a few bits past a tie,
/// and at both ends of the range.
fn short_powers_are_rounded_once<T: Float>() -> Result<()> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut cases, mut ties) = (Vec::new(), [0; 2]);
    for (k, n) in (0..=5).flat_map(|k| (1..=36).map(move |n| (k, n))) {
        let greatest = |bits: u32, power: u32| (f64::from(bits) / f64::from(power)).exp2() as u128;
        let limit = greatest(T::PRECISION + 2, n).min(greatest(T::PRECISION, 1 << k));
        let y = T::nearest(f64::from(n) / f64::from(1 << k));
        for draw in 0..60 {
            let m = random.random_range(0..=limit >> (draw / 40 * (draw % 20))) | 1;
            let ends = [
                T::LEAST_EXPONENT - 1,
                T::GREATEST_EXPONENT - T::PRECISION as i32,
            ];
            for e in [
                0,
                -3,
                ends[0] / n as i32,
                ends[0] / n as i32 - 1,
                ends[1] / n as i32,
            ] {
                let Some(x) = exactly::<T>(m.pow(1 << k), e << k) else {
                    continue;
                };
                let (power, side) = rounded::<T>(m.pow(n), e * n as i32);
                cases.push([x, y, power]);
                if k == 0 {
                    let negated = if n % 2 == 1 { power.negated() } else { power };
                    cases.push([x.negated(), y, negated]);
                    assert_eq!(math::powi(x, n as i32).to_raw(), power.to_raw(), "{x}^{n}");
                }
                if side.is_some_and(|side| side.is_eq()) {
                    ties[usize::from(power.to_raw() < T::LEAST_NORMAL_BITS)] += 1;
                }
            }
        }
    }
    ensure!(ties[0] > 30 && ties[1] > 30, "too few ties: {ties:?}");
    check_cases::<T>("pow", &cases)
}

/// Half the least subnormal is a tie, which fractional and negative exponents reach too.
fn powers_of_two_are_exact<T: Float>() -> Result<()> {
    let mut cases = Vec::new();
    for e in (T::LEAST_EXPONENT..=T::GREATEST_EXPONENT).filter(|&e| e != 0) {
        let (least, greatest) = (T::LEAST_EXPONENT, T::GREATEST_EXPONENT);
        for result in [least - 2, least - 1, least, -1, greatest, greatest + 1] {
            let y = T::nearest(f64::from(result) / f64::from(e));
            if y.widen().mul_add(e.into(), (-result).into()) == 0.0 {
                cases.push([T::nearest(power_of_two(e)), y, rounded(1, result).0]);
            }
        }
    }
    check_cases::<T>("pow", &cases)
}

/// With one exponent for all lanes, and with several, which takes another path.
fn every_square_and_cube<T: Float>() -> Result<()> {
    let case = |x: T, n: u8| {
        let power = (0..n).fold(1.0, |power, _| power * x.widen());
        [x, T::nearest(n.into()), T::nearest(power)]
    };
    for exponents in [&[2][..], &[3], &[2, 3], &[2, 3, 4]] {
        let values = every_half::<T>().into_iter();
        let cases = values.flat_map(|x| exponents.iter().map(move |&n| case(x, n)));
        check_cases::<T>("pow", &Vec::from_iter(cases))?;
    }
    Ok(())
}

/// Spells out the cases of C's Annex F in their order there.
fn annex_f(x: f64, y: f64) -> Option<f64> {
    let sign = if y.abs() % 2.0 == 1.0 { x } else { 1.0 };
    let limit = |grows| if grows { f64::INFINITY } else { 0.0 }.copysign(sign);
    Some(match () {
        () if y == 0.0 || x == 1.0 || x == -1.0 && y.is_infinite() => 1.0,
        () if x.is_nan() || y.is_nan() => f64::NAN,
        () if x == 0.0 => limit(y < 0.0),
        () if y.is_infinite() => limit((x.abs() > 1.0) == (y > 0.0)),
        () if x.is_infinite() => limit(y > 0.0),
        () if x < 0.0 && y.fract() != 0.0 => f64::NAN,
        () if x == -1.0 => 1.0_f64.copysign(sign),
        () => return None,
    })
}

fn special_powers<T: Float>() -> Result<()> {
    let last_odd = power_of_two(T::PRECISION as i32) - 1.0;
    let parities = [0.5, 1.0, 2.0, 3.0, last_odd / 2.0, last_odd, last_odd + 3.0];
    let mut values = specials::<T>();
    values.extend(with_both_signs(around::<T>(parities, 1)));
    let pairs = values
        .iter()
        .flat_map(|&x| values.iter().map(move |&y| (x, y)));
    let cases = pairs.filter_map(|(x, y)| Some([x, y, T::nearest(annex_f(x.widen(), y.widen())?)]));
    check_cases::<T>("pow", &Vec::from_iter(cases))
}

/// The power in `f64` rounds again correctly unless it is a tie, and none of these is.
fn long_exponents_count_in_full<T: Float>() -> Result<()> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let drawn = (0..2000).map(|draw| random.random::<i32>() >> (draw % 24));
    for n in drawn.chain([i32::MIN, i32::MAX, -i32::MAX, 0]) {
        let near_one = [-3, -2, -1, 0, 1, 2].map(|steps| T::nearest(-1.0).stepped(steps));
        for x in near_one.into_iter().chain(specials::<T>()) {
            let expected = T::nearest(math::pow(x.widen(), n.into()));
            let results = [math::powi(x, n), math::powi(Strict::new(x), n).get()];
            assert_eq!(results.map(T::to_raw), [expected.to_raw(); 2], "{x}^{n}");
        }
    }
    Ok(())
}

/// The logarithm is weakest at the ends of the octave of 1, and counts most in extreme results.
fn steep_powers<T: Float>() -> Vec<Case<T>> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(5);
    let draw = |_| {
        let x = T::nearest(random.random_range(0.69..1.44));
        let binades = f64::from(T::GREATEST_EXPONENT) * random.random_range(0.9..1.05);
        let y = T::nearest(binades / x.widen().log2());
        let y = if random.random() { y } else { y.negated() };
        [x, y, math::pow(x, y)]
    };
    (0..20_000).map(draw).collect()
}

fn steep_powers_agree_with_the_last_rung<T: Float>() -> Result<()> {
    let cases = steep_powers::<T>();
    for &[x, y, power] in &cases[..500] {
        for upper in upper_rungs::<TwoArguments, Pow, T>([x, y])
            .into_iter()
            .flatten()
        {
            assert_eq!(upper.to_raw(), power.to_raw(), "{x}^{y}");
        }
    }
    check_cases::<T>("pow", &cases)
}

/// Three steps from the rounded power are under 4 ulps from the exact one. A lane's result is the
/// same alone as beside the far and special ones that take its group down another branch.
fn steep_fast_powers_stay_close<T: Float>() -> Result<()> {
    let mut cases = steep_powers::<T>();
    for (i, [x, y, power]) in cases.iter_mut().enumerate() {
        if i % 2 == 0 {
            *y = T::nearest(y.widen() / 2.0);
        }
        if i % 50 == 0 {
            *x = x.negated();
        }
        let rounded = math::pow(*x, *y);
        *power = math::fast::pow(*x, *y);
        assert!(power.to_raw().abs_diff(rounded.to_raw()) <= 3, "{x}^{y}");
    }
    check_cases::<T>("fast_pow", &cases)
}

test_types!(steep_fast_powers_stay_close: f32, f64);
test_types!(
    steep_powers_agree_with_the_last_rung,
    short_powers_are_rounded_once,
    powers_of_two_are_exact,
    special_powers,
);
test_types!(every_square_and_cube: f16, bf16);
test_types!(long_exponents_count_in_full: f16, bf16, f32);
