//! The gamma function in pairs.

use super::{Descent, SERIES_VANISHES, STEPS};
use crate::arithmetic::{Double, LIFT, Mask, Pair, Real, power_of_two};
use crate::generated::gamma::*;
use crate::reduction::log::PairOctaves;

/// Below this, the low parts of a pair would come near to underflow, and `Γ(x)` is `1 / x`.
pub const TINY: f64 = power_of_two(-800);

impl<R: Double> Descent<R> {
    /// Returns `|Γ(x)|` for a magnitude in `[TINY, FAR)`, or `|Γ(x)| Γ(a)` for `x <= -FAR`, with a
    /// low part of a few ulps. Also returns its relative error, but for 2^-96 from pair arithmetic.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pair_fraction(self) -> (Pair<R>, Real<R>) {
        let (a, negative) = (self.x.abs(), self.x.less(0.0));
        let mut product = self.pair_product();
        let mut error = self.offset.abs() * ERROR_PER_OFFSET;
        let reflected = self.is_reflected();
        if reflected.rarely_any() {
            product = product.replace(reflected, reciprocal_gamma(-self.offset).times_exact(a));
            error = error.replace(reflected, error + error);
        }
        let numerator = product.replace(negative, Pair::exactly(a.splat(1.0)));
        let rest = Pair::exactly(a).replace(negative, product.times_exact(self.offset.abs()));
        let denominator = rest.multiplied_by(reciprocal_gamma(self.offset));
        (numerator.divided_by(denominator), error)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pair_product(self) -> Pair<R> {
        let a = self.x.abs();
        let mut product = Pair::product(a.max(1.0), (a - 1.0).max(1.0));
        for step in 2..STEPS {
            product = product.times_exact((a - f64::from(step)).max(1.0));
        }
        product.times_exact(self.least_factor())
    }
}

impl<R: Double> Pair<R> {
    /// Returns `self * factor`, for a factor with no low part.
    #[inline(always)]
    pub(super) fn times_exact(self, factor: Real<R>) -> Self {
        let Self { high, low } = Self::product(self.high, factor);
        Self::from((high, self.low.mul_add(factor, low)))
    }

    /// Returns `self * other` but for the product of the lows.
    #[inline(always)]
    pub fn multiplied_by(self, other: Self) -> Self {
        let Self { high, low } = self.times_exact(other.high);
        Self::from((high, self.high.mul_add(other.low, low)))
    }
}

#[inline(always)]
fn constant<R: Double>(like: Real<R>, [high, low]: [f64; 2]) -> Pair<R> {
    Pair::from((like.splat(high), like.splat(low)))
}

/// The relative error of [`reciprocal_gamma`] over `|f|`, since `G >= 0.56`. The polynomial is at
/// most 0.88. Its tail is below 2^-12.7, meets 3 roundings, and is multiplied by `f^9`.
const ERROR_PER_OFFSET: f64 = (0.88 * SECANT_TAIL.error + 3.7 * power_of_two(-22 - 53)) / 0.56;

/// Returns `G(f)`, by Horner's rule with its last ten steps in pairs.
#[cfg_attr(not(debug_assertions), inline(always))]
fn reciprocal_gamma<R: Double>(f: Real<R>) -> Pair<R> {
    let mut sum = Pair::exactly(SECANT_TAIL.at(f));
    let mut power = SECANT_HEAD.len();
    while power > 0 {
        power -= 1;
        let coefficient = constant(f, SECANT_HEAD[power]);
        // Only this small coefficient can be so far from the next sum that the difference rounds.
        let next = if power == 2 {
            Pair::product(f, sum.high).plus(coefficient.high)
        } else {
            Pair::product_plus(f, sum.high, coefficient.high)
        };
        sum = next.plus_low(f.mul_add(sum.low, coefficient.low));
    }
    sum.horner_step(f, f.splat(1.0))
}

/// `ln Γ(a)` with the sign of `x`, for an `a` from [`FAR`] on.
#[derive(Clone, Copy)]
pub struct Stirling<R> {
    /// Normalised.
    pub value: Pair<R>,
    /// A bound on the absolute error.
    pub error: Real<R>,
    /// [`LIFT`] in the lanes that were kept from overflow, if there are any.
    pub rescale: Option<Real<R>>,
}

impl<R: Double> Stirling<R> {
    /// From here on, all but `a (ln a - 1)` is lost even if only that is scaled down.
    const HUGE: f64 = power_of_two(900);

    /// Evaluates `(a - 1/2) (ln a - 1) + (ln √(2 π) - 1/2) + 1 / (12 a) + tail / a^3`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(x: Real<R>) -> Self {
        let a = x.abs();
        let (mut scaled, mut rescale) = (a, None);
        if a.any_finite_beyond(Self::HUGE) {
            let huge = a.magnitude_below(Self::HUGE).not();
            scaled = a.replace(huge, a * (1.0 / LIFT));
            rescale = Some(a.splat(1.0).replace(huge, LIFT));
        }
        let log = PairOctaves::of_normal(a).fine_log();
        let leading = Pair::from((log.high - 1.0, log.low))
            .multiplied_by(Pair::ordered_sum(scaled, a.splat(-0.5)));

        let a = a.clamped_magnitude(SERIES_VANISHES);
        let q = a.reciprocal();
        let inverse = Pair::from((q, (-a).mul_add(q, 1.0) * q));
        let small = inverse.mul_add(constant(a, TWELFTH), constant(a, STIRLING_CONSTANT));
        let cube = q * q * q;
        let low = cube.mul_add(STIRLING_TAIL.at(q * q), small.low);
        let value = Pair::ordered_sum(leading.high, small.high)
            .plus_low(leading.low + low)
            .normalised();
        // The value is at least 1 / 1.7 of (a - 1/2) ln a. The tail is below 1 / 360, and 13 units
        // come from `q` and its own roundings.
        let tail_error = (13.0 * R::UNIT + STIRLING_TAIL.error) / 360.0;
        let error = cube.mul_add(
            tail_error,
            value.high * (1.8 * PairOctaves::<R>::FINE_ERROR),
        );
        Self {
            value: Pair::from((value.high.times_sign_of(x), value.low.times_sign_of(x))),
            error,
            rescale,
        }
    }
}
