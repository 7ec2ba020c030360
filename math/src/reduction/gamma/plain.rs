//! The gamma function in `f32` or `f64`.

use super::{Descent, SERIES_VANISHES, STEPS};
use crate::arithmetic::{Mask, Real, Register};
use crate::generated::gamma::*;
use crate::reduction::log::Octaves;

impl<R: Register> Descent<R> {
    /// Returns `Γ(x)`, but for the factors of `P` from number [`STEPS`] on.
    #[inline(always)]
    pub fn fraction(self) -> Fraction<R> {
        self.fraction_from(self.product())
    }

    /// Does the same, but returns `Γ(x) Γ(a)` for `x <= -FAR`.
    #[inline(always)]
    pub fn reflected_fraction(self) -> Fraction<R> {
        let (mut product, reflected) = (self.product(), self.is_reflected());
        if reflected.rarely_any() {
            product = product.replace(reflected, -self.x * reciprocal_gamma(-self.offset));
        }
        self.fraction_from(product)
    }

    /// Returns the factors that [`Self::fraction`] leaves out, at a unit of error each, or 1 in
    /// the lanes to `skip`. Those must include every lane that is huge or infinite.
    #[inline(always)]
    pub fn later_factors(self, skip: R::Mask) -> Real<R> {
        let one = self.x.splat(1.0);
        let (mut product, mut factor) = (one, (self.x.abs() - f64::from(STEPS)).replace(skip, one));
        while one.less(factor).any() {
            (product, factor) = (times_factors(product, factor, 4), factor - 4.0);
        }
        product
    }

    #[inline(always)]
    fn product(self) -> Real<R> {
        times_factors(self.least_factor(), self.x.abs(), STEPS)
    }

    #[inline(always)]
    fn fraction_from(self, product: Real<R>) -> Fraction<R> {
        let negative = self.x.less(0.0);
        let beside_pole = product * self.alternating_offset();
        Fraction {
            numerator: product.replace(negative, 1.0),
            denominator: self.x.replace(negative, beside_pole) * reciprocal_gamma(self.offset),
        }
    }
}

/// Multiplies by `first`, `first - 1` and so on, for an even `count`, but only by those over 1.
#[cfg_attr(not(debug_assertions), inline(always))]
fn times_factors<R: Register>(mut product: Real<R>, first: Real<R>, count: u32) -> Real<R> {
    let mut factor = first;
    // Taking them in twos halves the chain.
    for _ in 0..count / 2 {
        product = product * (factor.max(1.0) * (factor - 1.0).max(1.0));
        factor = factor - 2.0;
    }
    product
}

/// A quotient with a positive numerator. Only its denominator is ever tiny.
#[derive(Clone, Copy)]
pub struct Fraction<R> {
    pub numerator: Real<R>,
    pub denominator: Real<R>,
}

impl<R: Register> Fraction<R> {
    /// The relative error of either quotient: that of `G`, 12 products and a division.
    pub const ERROR: f64 = reciprocal_gamma_error::<R>() + 15.0 * R::UNIT;
    /// The same if it is reflected, with `G` twice and fewer products.
    pub const REFLECTED_ERROR: f64 = Self::ERROR + 0.78 * SECANT.on::<R>().error;
}

/// The relative error of [`reciprocal_gamma`], in which the polynomial has a share of 0.78 at most.
const fn reciprocal_gamma_error<R: Register>() -> f64 {
    0.78 * SECANT.on::<R>().error + 4.0 * R::UNIT
}

/// Returns `G(f)`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn reciprocal_gamma<R: Register>(f: Real<R>) -> Real<R> {
    f.mul_add(SECANT.on::<R>().at(f), 1.0)
}

/// The relative error of [`stirling`], which is at least `1 / 1.7` of `(a - 1/2) ln a`, and 1,900
/// times the series.
pub const fn stirling_error<R: Register>() -> f64 {
    1.7 * Octaves::<R>::ERROR + STIRLING.on::<R>().error / 1900.0 + 3.0 * R::UNIT
}

/// Returns `ln Γ(a)` from [`FAR`] on. Only the last step can overflow.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn stirling<R: Register>(a: Real<R>) -> Real<R> {
    let inverse = a.clamped_magnitude(SERIES_VANISHES).reciprocal();
    let series = STIRLING.on::<R>().at(inverse * inverse);
    let small = inverse.mul_add(series, STIRLING_CONSTANT[0]);
    (a - 0.5).mul_add(Octaves::of_normal(a).log() - 1.0, small)
}
