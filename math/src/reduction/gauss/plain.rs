//! The tail in `f32` or `f64`.
//!
//! The slow factor, times `a + shift`, is nearly a polynomial in `a / (a + shift)` on the whole half
//! line. See Shepherd and Laframboise, *Chebyshev approximation of (1 + 2x) exp(x²) erfc x* (1981).

use crate::arithmetic::{Float, Grid, Mask, Real, Register};
use crate::generated::exp::GROWTH;
use crate::generated::gauss::{Fit, Fits, LIFT_BITS, RoughFit};
use crate::reduction::exp::{Base, Exponential};

/// A tail as the product of two normal numbers, so that only the caller's last step can underflow.
#[derive(Clone, Copy)]
pub struct Tail<R> {
    /// `|x|`, or the point from which the result vanishes.
    pub a: Real<R>,
    /// The factor that falls fast. In `f32` it is a power of two, or zero if the result vanishes.
    pub bell: Real<R>,
    pub rest: Real<R>,
    /// The product's relative error.
    pub error: f64,
}

impl<R: Register> Tail<R> {
    /// Evaluates at `|x|`, for a result of type `T`. The slow factor sees at least `floor`.
    #[inline(always)]
    pub fn new<T: Float>(fits: &Fits, x: Real<R>, floor: Option<f64>) -> Self {
        let fit = Self::fit::<T>(fits);
        let a = x.clamped_magnitude(fit.limit);
        let floored = floor.map_or(a, |floor| a.max(floor));
        let t = (floored + fit.shift).reciprocal();
        let slow = t * fit.polynomial.at(floored.mul_add(t, -fit.centre));
        // 4 units come from `t`, whose error the polynomial passes on or damps, 3 from the
        // polynomial, and 1 from the product. The floor moves a tail by less than itself.
        let error = fit.polynomial.error + 8.0 * R::UNIT + floor.unwrap_or(0.0);

        // The square of a narrower type is exact.
        let z = a.square();
        if !R::SINGLE {
            return Self {
                a,
                bell: Exponential::near(z * -fit.rate, Base::TWO).value(),
                rest: slow,
                // The product rounds an exponent of up to 104 natural units.
                error: error + Exponential::<R>::ERROR + 104.0 * R::UNIT,
            };
        }

        // Here the bell 2^k (1 + growth) could underflow, and rounding it would cost a unit. So
        // the lifted power stays apart, and the growth joins the slow factor.
        let (lifted_k, k) = Grid::<R, 0>::nearest_biased(z, -fit.rate, LIFT_BITS);
        let mut f = z.mul_add(-fit.rate, -k);
        if R::FAST {
            f = a.mul_add(a, -z).mul_add(-fit.rate, f);
        }
        let mut bell = lifted_k.scale(a.splat(1.0));
        if R::ON_CPU && T::MIN_EXPONENT == R::Element::MIN_EXPONENT {
            // The result vanishes in any case, and this way with no delay.
            bell = bell.replace(a.less(fit.limit).not(), 0.0);
        }
        Self {
            a,
            bell,
            rest: slow.mul_add(f * GROWTH.single.at(f), slow),
            error: error + 0.42 * GROWTH.single.error + 3.0 * R::UNIT,
        }
    }

    /// Evaluates in `f32` to about an ulp of a half type, with no division.
    #[inline(always)]
    pub fn rough(fit: &RoughFit, x: Real<R>) -> Self {
        let a = x.clamped_magnitude(fit.limit);
        let exponent = fit.exponent.at(a);
        let (lifted_k, k) = Grid::<R, 0>::nearest_biased(exponent, 1.0, LIFT_BITS);
        let mut bell = lifted_k.scale(a.splat(1.0));
        if R::ON_CPU {
            bell = bell.replace(a.less(fit.limit).not(), 0.0);
        }
        Self {
            a,
            bell,
            rest: fit.power.at(exponent - k),
            // Horner's rule rounds an exponent of up to 142.
            error: fit.exponent.error + fit.power.error + 1000.0 * R::UNIT,
        }
    }

    #[inline(always)]
    const fn fit<T: Float>(fits: &Fits) -> Fit {
        match (R::SINGLE, T::PRECISION) {
            (true, 8) => fits.bf16,
            (true, 11) => fits.f16,
            (true, _) => fits.single,
            (false, _) => fits.double,
        }
    }
}
