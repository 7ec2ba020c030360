//! The gamma function in pairs.

use super::{Descent, SERIES_VANISHES, STEPS};
use crate::arithmetic::{Double, LIFT, Mask, Pair, Real, power_of_two};
use crate::generated::gamma::*;
use crate::reduction::log::PairOctaves;

/// `|Γ(x)|` as `numerator / denominator * e^exponent`. A factor that is 1 in all lanes is absent.
#[derive(Clone, Copy)]
pub struct PairFactors<R: Double> {
    /// The numerator and the denominator. Their low parts are a few ulps.
    pub fraction: Option<[Pair<R>; 2]>,
    /// The fraction's relative error, but for the 2^-96 that pair arithmetic is allowed.
    pub fraction_error: Real<R>,
    pub exponent: Option<Stirling<R>>,
    /// The lanes, if there are any, whose fraction is [`LIFT`] times too small.
    pub tiny: Option<R::Mask>,
}

impl<R: Double> PairFactors<R> {
    /// Lifted, an argument below this still has `Γ(x) = 1 / x`, to 2^-200.
    const TINY: f64 = power_of_two(-800);

    /// The relative error of [`reciprocal_gamma`] over `|f|`, since `G >= 0.56`. The polynomial is
    /// at most 0.88. Its tail is below 2^-12.7, meets 3 roundings, and is multiplied by `f^9`.
    const ERROR: f64 = (0.88 * SECANT_TAIL.error + 3.7 * power_of_two(-22) * R::UNIT) / 0.56;

    /// Uses Stirling's series if `any_far`, which the caller may deny for lanes that it discards.
    #[inline(always)]
    pub fn new(mut descent: Descent<R>, any_far: bool) -> Self {
        let (x, a) = (descent.x, descent.x.abs());
        let (far, moderate) = (x.magnitude_below(FAR).not(), x.less(FAR));
        let mut factors = Self {
            fraction: None,
            fraction_error: descent.offset.abs() * Self::ERROR,
            exponent: None,
            tiny: None,
        };
        if any_far {
            factors.exponent = Some(Stirling::new(a).signed(x, far));
            if !moderate.any() {
                return factors;
            }
        }
        if x.any_tiny(f64::from_bits(1), Self::TINY) {
            let tiny = x.magnitude_below(Self::TINY);
            let lift = x.splat(1.0).replace(tiny, LIFT);
            (descent.x, descent.offset) = (x * lift, descent.offset * lift);
            factors.tiny = Some(tiny);
        }
        let mut product = descent.pair_product();
        if any_far && far.and(moderate).any() {
            product = product.replace(far, times(reciprocal_gamma(-descent.offset), a));
            let error = factors.fraction_error;
            factors.fraction_error = error.replace(far, error + error);
        }
        let [mut numerator, mut denominator] = descent.pair_fraction(product);
        if any_far {
            let one = Pair::exactly(x.splat(1.0));
            numerator = one.replace(moderate, numerator);
            denominator = one.replace(moderate, denominator);
        }
        factors.fraction = Some([numerator, denominator]);
        factors
    }
}

impl<R: Double> Descent<R> {
    /// Returns the factor `a - step` of `P` if that is over 1, and otherwise 1.
    #[inline(always)]
    fn factor(self, step: u32) -> Real<R> {
        (self.x.abs() - f64::from(step)).max(1.0)
    }

    #[inline(always)]
    fn pair_product(self) -> Pair<R> {
        let mut product = Pair::product(self.factor(0), self.factor(1));
        for step in 2..STEPS {
            product = times(product, self.factor(step));
        }
        times(product, self.least_factor())
    }

    #[inline(always)]
    fn pair_fraction(self, product: Pair<R>) -> [Pair<R>; 2] {
        let negative = self.x.less(0.0);
        let beside_pole = times(product, self.offset.abs());
        let rest = Pair::exactly(self.x.abs()).replace(negative, beside_pole);
        [
            product.replace(negative, Pair::exactly(self.x.splat(1.0))),
            rest.multiplied_by(reciprocal_gamma(self.offset)),
        ]
    }
}

impl<R: Double> Pair<R> {
    /// Returns `self * other` but for the product of the lows.
    #[inline(always)]
    pub fn multiplied_by(self, other: Self) -> Self {
        let Self { high, low } = times(self, other.high);
        Self::from((high, self.high.mul_add(other.low, low)))
    }
}

#[inline(always)]
fn times<R: Double>(pair: Pair<R>, factor: Real<R>) -> Pair<R> {
    let Pair { high, low } = Pair::product(pair.high, factor);
    Pair {
        high,
        low: pair.low.mul_add(factor, low),
    }
}

#[inline(always)]
fn constant<R: Double>(like: Real<R>, [high, low]: [f64; 2]) -> Pair<R> {
    Pair::from((like.splat(high), like.splat(low)))
}

/// Returns `G(f)`, by Horner's rule with its last ten steps in pairs.
#[inline(always)]
fn reciprocal_gamma<R: Double>(f: Real<R>) -> Pair<R> {
    let mut sum = Pair::exactly(SECANT_TAIL.at(f));
    let mut power = SECANT_HEAD.len();
    while power > 0 {
        power -= 1;
        let coefficient = constant(f, SECANT_HEAD[power]);
        // Only this small coefficient is ever so far from the next sum that their difference rounds.
        let next = if power == 2 {
            Pair::product(f, sum.high).plus(coefficient.high)
        } else {
            Pair::product_plus(f, sum.high, coefficient.high)
        };
        sum = next.plus_low(f.mul_add(sum.low, coefficient.low));
    }
    let Pair { high, low } = Pair::product_plus(f, sum.high, f.splat(1.0));
    Pair::from((high, f.mul_add(sum.low, low)))
}

/// `±ln Γ(a)`, for an `a` from [`FAR`] on.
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
    #[inline(always)]
    fn new(a: Real<R>) -> Self {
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
            value,
            error,
            rescale,
        }
    }

    /// Takes on the sign of `x` in the lanes that are `far`, and is zero elsewhere.
    #[inline(always)]
    fn signed(self, x: Real<R>, far: R::Mask) -> Self {
        let (Pair { high, low }, zero) = (self.value, x.splat(0.0));
        let value = Pair::from((high.times_sign_of(x), low.times_sign_of(x)));
        Self {
            value: Pair::exactly(zero).replace(far, value),
            error: zero.replace(far, self.error),
            ..self
        }
    }
}
