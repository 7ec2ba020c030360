//! The gamma function on the integer rungs.

use crate::arithmetic::{Real, Wide};
use crate::generated::gamma::{WIDE_SECANT, WIDE_STIRLING, WIDE_STIRLING_CONSTANT};
use crate::reduction::log::log_wide;

/// `|Γ(x)|` as `numerator / denominator`, times `Γ(a)^±1` where [`Self::is_far`].
///
/// Each part is good to all but the last 18 bits. At a positive integer whose factorial fits, the
/// numerator is exact and the denominator is 1.
pub struct WideFactors<const LIMBS: usize> {
    pub numerator: Wide<LIMBS>,
    pub denominator: Wide<LIMBS>,
}

/// `log2` of the magnitude from which the product gives way to Stirling's series.
const FAR_BINADE: i32 = 8;

impl<const LIMBS: usize> WideFactors<LIMBS> {
    #[inline(always)]
    pub fn is_far(x: f64) -> bool {
        x.abs() >= f64::from(1 << FAR_BINADE)
    }

    /// Takes a finite `x` that is not a pole. There are at most 10 limbs.
    #[inline(never)]
    pub fn new(x: f64) -> Self {
        let one = Wide::from_integer(1);
        let whole = Real(x).round_ties_even();
        let (a, f) = (Wide::from_f64(x.abs()), (Real(x) - whole).0);
        // This is `P / a`, unless `P` is empty.
        let mut rest = one;
        if Self::is_far(x) {
            if x > 0.0 {
                return Self::of(one, one);
            }
            rest = reciprocal_gamma(-f);
        } else {
            for step in 1..whole.abs().0 as u32 {
                rest = rest * Wide::from_f64((Real(x).abs() - f64::from(step)).0);
            }
        }
        let g = reciprocal_gamma(f);
        if x.abs() <= 0.5 {
            Self::of(one, a * g)
        } else if x > 0.0 {
            Self::of(rest, g)
        } else {
            Self::of(one, a * rest * Wide::from_f64(f.abs()) * g)
        }
    }

    #[inline(always)]
    fn of(numerator: Wide<LIMBS>, denominator: Wide<LIMBS>) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// Returns `ln Γ(|x|)` where [`Self::is_far`].
    #[inline(never)]
    pub fn stirling(x: f64) -> Wide<LIMBS> {
        let (a, one) = (Wide::from_f64(x.abs()), Wide::from_integer(1));
        let inverse = one.scaled(FAR_BINADE) / a;
        let series = inverse * horner(&WIDE_STIRLING, inverse * inverse, 3 * LIMBS);
        let constant = Wide::constant(WIDE_STIRLING_CONSTANT);
        (a - one.scaled(-1)) * (log_wide(a) - one) + (constant + series)
    }
}

/// Returns `G(f)`. With eight terms a limb, the rest is below the last 18 bits.
#[inline(never)]
fn reciprocal_gamma<const LIMBS: usize>(f: f64) -> Wide<LIMBS> {
    let f = Wide::from_f64(f);
    f * horner(&WIDE_SECANT, f, 8 * LIMBS + 1) + Wide::from_integer(1)
}

/// Sums at most `terms` terms of a series.
#[inline(never)]
fn horner<const LIMBS: usize>(
    coefficients: &[([u32; 10], bool)],
    x: Wide<LIMBS>,
    terms: usize,
) -> Wide<LIMBS> {
    let mut sum = Wide::from_integer(0);
    for &(digits, negative) in coefficients.iter().take(terms).rev() {
        sum = sum * x + Wide::from_digits(digits, 0).negated_if(negative);
    }
    sum
}
