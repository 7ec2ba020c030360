//! The error function and its complement on the integer rungs.

use crate::arithmetic::Wide;
use crate::generated::gauss::*;
use crate::reduction::exp::exp_wide;
use crate::reduction::series::series;

#[inline(always)]
fn constant<const LIMBS: usize>((digits, exponent): ([u32; 8], i32)) -> Wide<LIMBS> {
    Wide::from_digits(digits, exponent)
}

/// Returns `erf(x)` for `|x| <= 6`.
///
/// `erf(x) = 2 / √π * x * e^(-x^2) * (1 + 2 x^2 / 3 + (2 x^2)^2 / (3 * 5) + ...)`, all positive.
#[inline(always)]
pub fn erf_wide<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    let slope = constant(WIDE_SLOPE) * exp_wide(-(x * x));
    slope * x * series((x * x).scaled(1), |n| (1, 2 * n + 1))
}

/// Returns `erfc(x)` for `|x| <= 45`.
#[inline(always)]
pub fn erfc_wide<const LIMBS: usize>(x: Wide<LIMBS>) -> Wide<LIMBS> {
    if x.exponent() < 0 {
        return Wide::from_integer(1) - erf_wide(x);
    }
    let negative = x.round::<f64>() < 0.0;
    let tail = trapezoids(x.negated_if(negative));
    if negative {
        Wide::from_integer(2) - tail
    } else {
        tail
    }
}

/// Returns `erfc(a)` for `a >= 1/2`, where the series would cancel and a continued fraction crawl.
///
/// This is the trapezoidal rule with a step of `1 / s`, and a term for the integrand's pole (Chiarella
/// and Reichel, 1968). With `b = a s`, and within about `e^(-π^2 s^2)` of itself,
///
/// ```text
/// erfc(a) = 2 / π * b e^(-a^2) (1 / (2 b^2) + Σ e^(-n^2 / s^2) / (b^2 + n^2)) - 2 / (e^(2 π b) - 1).
/// ```
#[inline(always)]
fn trapezoids<const LIMBS: usize>(a: Wide<LIMBS>) -> Wide<LIMBS> {
    // The rule is good to 120 or 350 bits, and the sum is cut at 108 or 244.
    let (s, bell, terms) = match LIMBS {
        ..=4 => (3, WIDE_BELL_AT_THIRD, 25),
        _ => (5, WIDE_BELL_AT_FIFTH, 64),
    };
    let one = Wide::from_integer(1);
    let b = a * Wide::from_integer(s);
    let b_squared = b * b;
    // The sum stays over a common denominator, so only one division is needed.
    let (mut sum, mut denominator) = (one, b_squared.scaled(1));
    let (mut weight, mut ratio) = (one, constant(bell));
    let ratio_step = ratio * ratio;
    for n in 1..terms + 1 {
        weight = weight * ratio;
        ratio = ratio * ratio_step;
        let distance = b_squared + Wide::from_integer(n * n);
        sum = sum * distance + weight * denominator;
        denominator = denominator * distance;
    }
    let rule = constant(WIDE_TWO_OVER_PI) * b * exp_wide(-(a * a)) * sum / denominator;
    // The pole counts only below `a = π s`, near which its term is as small as the rule's error.
    if a.round::<f64>() >= f64::from(3 * s) {
        return rule;
    }
    rule - one.scaled(1) / (exp_wide(constant(WIDE_TWO_PI) * b) - one)
}
