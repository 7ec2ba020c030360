//! `lgamma` and `tgamma` where random inputs seldom go: at ties, zeros, poles and thresholds.

use anyhow::Result;
use math::function::{Lgamma, Tgamma};
use math::{Float, bf16, probe};
use math_tests::format::{Format, power_of_two};
use math_tests::inputs::with_both_signs;
use math_tests::mismatch::show;

use super::around;
use crate::check_rule;

test_types!(
    special_values,
    factorials,
    beside_zeros,
    beside_poles_and_seams,
    beside_overflow,
    vanishing_signs,
    tiny_arguments
);

/// Finds where `test` changes between two numbers of one sign, which are not themselves tested.
fn bisect(from: f64, to: f64, test: impl Fn(f64) -> bool) -> f64 {
    let (mut passing, mut failing) = (from.to_bits(), to.to_bits());
    while passing.abs_diff(failing) > 1 {
        let middle = passing.midpoint(failing);
        match test(f64::from_bits(middle)) {
            true => passing = middle,
            false => failing = middle,
        }
    }
    f64::from_bits(passing)
}

/// Checks both functions against a peer.
///
/// Its `tgamma` overflows and vanishes too soon. There our last rung stands in, which multiplies
/// every factor out and so shares nothing with the first.
fn check_both<T: Float>(inputs: &[T]) -> Result<()> {
    check_rule("lgamma", inputs, "metallic", metallic::lgamma)?;
    check_rule("tgamma", inputs, "metallic or the last rung", |x| {
        let rungs =
            (x.abs() > 171.0).then(|| probe::upper_rungs::<probe::OneArgument, Tgamma, f64>(x));
        rungs
            .flatten()
            .map_or(metallic::tgamma(x), |[_, last]| last)
    })
}

fn special_values<T: Float>() -> Result<()> {
    const INF: f64 = f64::INFINITY;
    const NAN: f64 = f64::NAN;
    let rows = [
        (0.0, INF, INF),
        (-0.0, INF, -INF),
        (1.0, 0.0, 1.0),
        (2.0, 0.0, 1.0),
        (-1.0, INF, NAN),
        (-11.0, INF, NAN),
        (-4096.0, INF, NAN),
        (INF, INF, INF),
        (-INF, INF, NAN),
        (NAN, NAN, NAN),
    ];
    for (x, logarithm, gamma) in rows {
        check_rule("lgamma", &[T::nearest(x)], "Annex F", |_| logarithm)?;
        check_rule("tgamma", &[T::nearest(x)], "Annex F", |_| gamma)?;
    }
    Ok(())
}

/// Up to 22!, the product is exact in `f64`.
fn factorials<T: Float>() -> Result<()> {
    let inputs: Vec<T> = (1..=23).map(|n| T::nearest(n.into())).collect();
    check_rule("tgamma", &inputs, "the factorial", |x| {
        (1..x as u32).map(f64::from).product()
    })
}

#[test]
fn ties_go_to_even() {
    // 7! = 315 * 16 and 8! = 315 * 128, and 315 has one bit too many.
    let results = math::tgamma([8.0, 9.0].map(bf16::from_f32));
    assert_eq!(results.map(f32::from), [316.0 * 16.0, 316.0 * 128.0]);
}

/// From -20 down, no `f64` comes between a zero and its pole.
fn beside_zeros<T: Float>() -> Result<()> {
    let negative = (2..20).flat_map(|n| {
        let middle = -f64::from(n) - 0.5;
        [middle + 0.5, middle - 0.5].map(|pole| bisect(pole, middle, |x| metallic::lgamma(x) > 0.0))
    });
    let zeros: Vec<f64> = negative.chain([1.0, 2.0]).collect();
    let inputs = around::<T>(zeros.iter().copied(), 40);
    check_rule("lgamma", &inputs, "metallic", metallic::lgamma)?;
    for x in around::<T>(zeros, 2) {
        let y = math::lgamma(x);
        // The integer rungs' spare bits rest on this.
        assert!(y.widen().abs() >= power_of_two(-54) || [1.0, 2.0].contains(&x.widen()));
        for upper in probe::upper_rungs::<probe::OneArgument, Lgamma, T>(x)
            .into_iter()
            .flatten()
        {
            assert_eq!(upper.to_raw(), y.to_raw(), "lgamma({})", show(x));
        }
    }
    Ok(())
}

/// The reduction steps at each half-integer, and the results turn subnormal on the way.
fn beside_poles_and_seams<T: Float>() -> Result<()> {
    let halves = (1..=520).map(|n| f64::from(n) / 2.0);
    let last_fractions = (-2..=1).map(|shift| power_of_two(T::PRECISION as i32 - 1 + shift));
    check_both(&with_both_signs(around::<T>(
        halves.chain(last_fractions),
        3,
    )))
}

fn beside_overflow<T: Float>() -> Result<()> {
    let finite = |y: f64| T::nearest(y).widen().is_finite();
    let thresholds = [
        bisect(3.0, f64::MAX, |x| finite(metallic::lgamma(x))),
        bisect(3.0, 200.0, |x| finite(metallic::tgamma(x))),
        bisect(1.0, 0.0, |x| finite(metallic::tgamma(x))),
    ];
    check_both(&with_both_signs(around::<T>(thresholds, 20)))
}

#[test]
fn the_last_finite_gamma() {
    let x = 171.6243769563027_f64;
    let results = math::tgamma([x, x.next_up()]);
    assert_eq!(results, [1.7976931348622299e308, f64::INFINITY]);
}

fn vanishing_signs<T: Float>() -> Result<()> {
    let points = (0..T::PRECISION as i32).map(|power| -200.0 - power_of_two(power));
    check_rule("tgamma", &around::<T>(points, 8), "the sign", |x| {
        match (x.fract() == 0.0, x.floor() % 2.0 == 0.0) {
            (true, _) => f64::NAN,
            (false, true) => 0.0,
            (false, false) => -0.0,
        }
    })
}

/// Just under a power of two, `1 / x` is as near to a tie as a reciprocal can be.
fn tiny_arguments<T: Float>() -> Result<()> {
    let powers = (T::LEAST_EXPONENT..0).map(power_of_two);
    check_both(&with_both_signs(around::<T>(powers, 1)))
}
