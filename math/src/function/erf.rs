//! The error function.

use super::{Erf, Function};
use crate::argument::Argument;
use crate::arithmetic::{
    Double, Float, Grid, LIFT, Mask, Pair, Real, Register, Wide, power_of_two,
};
use crate::generated::erf::*;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Exponential, ordinary};
use crate::reduction::gauss::{erf_wide, hermite_sum};

/// Returns the error function, `2 / √π` times the integral of `e^(-t^2)` from 0 to `x`, correctly
/// rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±inf` | `±1` |
///
/// ```
/// assert_eq!(math::erf(1.0_f64), 0.8427007929497149);
/// assert_eq!(math::erf(3.9004288_f32), 0.99999994);
/// ```
#[inline(always)]
pub fn erf<X: Argument>(x: X) -> X::Output {
    Erf::apply(x)
}

/// The tables' last point. The result rounds to 1 from 5.93 on.
const LAST_POINT: f64 = 767.0 / 128.0;

/// Below this, the low parts of a pair would come near to underflow.
const TINY: f64 = power_of_two(-800);

impl Rungs for Erf {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;
    const CROWDED: u32 = 64;

    // The half types saturate so soon that one polynomial covers them. Centring its variable keeps
    // the terms from cancelling. The error is measured.
    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let a = x.replace(
            x.splat(HALF_LIMIT).less(x.abs()),
            x.splat(HALF_LIMIT).times_sign_of(x),
        );
        let y = a * HALF_QUOTIENT.at(a.mul_add(a, -HALF_CENTRE));
        Estimate::within(HALF_QUOTIENT.error + 4.0 * R::UNIT, y).computing_nans()
    }

    // Four terms of the expansion, and the part of the fifth that matters near zero. What is left
    // out stays below 2^-42.3 of the result.
    #[inline(always)]
    fn double<T: Float, R: Double>(x: Real<R>) -> Estimate<R> {
        let Expansion { point, r, u, z } = Expansion::new(x.clamped_magnitude(LAST_POINT));
        let (value, slope) = point.look_up(&VALUES_AND_SLOPES);
        let constant = z.mul_add(z.mul_add(0.1, -1.0 / 3.0), 1.0);
        let linear = u.mul_add(u.mul_add(-1.0 / 3.0, 2.0 / 3.0), z.mul_add(0.5, -1.0));
        let y = (slope * r).mul_add(u.mul_add(linear, constant), value);
        Estimate::within(power_of_two(-42), y.times_sign_of(x))
    }

    // erf(a) = 1 - e^-s with s = -ln erfc(a), which is nearly a polynomial. The greater `s` is, the
    // less its error matters, so one polynomial covers the range. The error is measured.
    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        let a = x.clamped_magnitude(4.5);
        let exponent = (-a).mul_add(EXPONENT_EXCESS.at(a), -a);
        let y = -Exponential::near(exponent, Base::E).less_one();
        Estimate::within(5.0 * R::UNIT, y.times_sign_of(x))
    }

    // The table, the integral and the terms left out give up to a unit each.
    #[inline(always)]
    fn fast_double<R: Double>(x: Real<R>) -> Estimate<R> {
        let near @ Expansion { point, r, u, .. } = Expansion::new(x.clamped_magnitude(LAST_POINT));
        let (value, slope) = point.look_up(&VALUES_AND_SLOPES);
        let y = slope.mul_add(r.mul_add(near.later_terms(5) - u, r), value);
        Estimate::within(5.0 * R::UNIT, y.times_sign_of(x))
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let mut a = x.clamped_magnitude(LAST_POINT);
        // Lifted, a tiny argument is still where the function is a straight line.
        let mut rescale = None;
        if x.any_tiny(f64::from_bits(1), TINY) {
            let tiny = x.magnitude_below(TINY);
            a = a * a.splat(1.0).replace(tiny, LIFT);
            rescale = Some(a.splat(1.0).replace(tiny, 1.0 / LIFT));
        }
        // The terms from the third on come to less than r (2 u^2 + z) / 3, meet 9 roundings, and
        // are cut where 2 more units remain.
        let near @ Expansion { point, r, u, z } = Expansion::new(a);
        let slope = point.look_up(&VALUES_AND_SLOPES).1;
        let error = (slope * r).abs() * u.mul_add(u, z) * (8.0 * R::UNIT);
        PairEstimate::within(error, near.sum(8))
            .rescaled(rescale)
            .times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let x = ordinary(x, f32::MIN_POSITIVE.into()..f64::INFINITY)?;
        Some(Self::double::<f32, f64>(x).safe_if_subnormal())
    }

    // The roundings and the terms left out each stay below 2^-66.5 of the result.
    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        let x = Real(x);
        if Real(TINY).less(x.abs()).not().rarely_any() {
            return None;
        }
        let sum = Expansion::new(x.clamped_magnitude(LAST_POINT)).sum(6);
        Some(PairEstimate::relative(power_of_two(-65), sum).times_sign_of(x))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        erf_wide(Wide::from_f64(Real(x).clamped(LAST_POINT).0))
    }
}

/// The Taylor series about the nearest multiple of 1/128, a point `p` at the distance `r`.
///
/// The derivatives are the slope times Hermite polynomials, so one table of values and slopes
/// serves:
///
/// ```text
/// erf(p + r) = erf(p) + erf'(p) r Σ (-2)^n / (n + 1)! P(n),
/// P(0) = 1,  P(1) = u,  P(n + 1) = u P(n) - n z / 2 P(n - 1).
/// ```
#[derive(Clone, Copy)]
struct Expansion<R> {
    point: Grid<R, 7>,
    /// Exact, and at most 2^-8.
    r: Real<R>,
    /// `p r`, which is exact too: `r` has lost as many bits as `p` has.
    u: Real<R>,
    /// `r^2`
    z: Real<R>,
}

impl<R: Double> Expansion<R> {
    /// `(-2)^n / (n + 1)!`
    const WEIGHTS: [f64; 9] = [
        1.0,
        -1.0,
        2.0 / 3.0,
        -1.0 / 3.0,
        2.0 / 15.0,
        -2.0 / 45.0,
        4.0 / 315.0,
        -1.0 / 315.0,
        2.0 / 2835.0,
    ];

    #[inline(always)]
    fn new(x: Real<R>) -> Self {
        let point = Grid::nearest(x);
        let r = x - point.value();
        Self {
            point,
            r,
            u: point.value() * r,
            z: r * r,
        }
    }

    /// Sums the terms up to `n = last`. The first two, `r (1 - u)`, need a pair.
    #[inline(always)]
    fn sum(self, last: usize) -> Pair<R> {
        let Self { point, r, u, .. } = self;
        let (value, slope) = point.look_up(&VALUES_AND_SLOPES);
        let (value_low, slope_low) = point.look_up(&LOW_PARTS);
        let Pair { high, low } = Pair::product_plus(r, -u, r);
        let integral = Pair::from((high, r.mul_add(self.later_terms(last), low)));
        Pair::from((slope, slope_low)).mul_add(integral, Pair::from((value, value_low)))
    }

    /// Sums the terms from `n = 2` to `last`.
    #[inline(always)]
    fn later_terms(self, last: usize) -> Real<R> {
        let Self { u, z, .. } = self;
        let (sum, previous) = hermite_sum(u, (-0.5, z), &Self::WEIGHTS[..=last], 2);
        // P(2) sum - z P(1) previous
        sum.mul_add(u.mul_add(u, z * -0.5), -(u * z * previous))
    }
}
