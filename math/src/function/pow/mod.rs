//! Powers, as `|x|^y = e^(y ln |x|)`.
//!
//! The exponential turns an absolute error in its exponent into a relative one. So the logarithm
//! needs as many more bits as the exponent has before its point: up to 7 in `f32` and 10 in `f64`.

mod exact;
mod logarithm;
mod special;

use exact::{plain_product, short_power};
use logarithm::{SPLIT_ERROR, split_log2};
use special::{any_not_finite, any_signed, at_limit, limit, limit_or_one, sign};

use super::{BinaryFunction, Pow};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Binary, Estimate, PairEstimate, Rungs};
use crate::reduction::exp::{
    Base, Exponent, Exponential, Reduced, Shortcut, Tails, exp_wide, ordinary,
};
use crate::reduction::log::{LONE_ERROR, Octaves, PairOctaves, log_wide, lone_log, lone_pair_log};

/// Returns `x` to the power `y`, correctly rounded.
///
/// The first row that fits applies. The result takes the sign of `x` if `y` is an odd integer.
///
/// | `x` | `y` | magnitude |
/// |---|---|---|
/// | anything, even NaN | `±0` | `1` |
/// | `1` | anything, even NaN | `1` |
/// | `-1` | `±inf` | `1` |
/// | finite and below 0 | finite and not an integer | NaN |
/// | `±0` | above 0, or below | `0`, or `inf` |
/// | `±inf` | above 0, or below | `inf`, or `0` |
/// | between -1 and 1 | `+inf`, or `-inf` | `0`, or `inf` |
/// | beyond ±1 | `+inf`, or `-inf` | `inf`, or `0` |
///
/// ```
/// assert_eq!(math::pow(-2.0_f32, 3.0), -8.0);
/// assert_eq!(math::pow(2.0, 0.5), core::f64::consts::SQRT_2);
/// assert_eq!(math::pow(66049.0_f32, 1.5), 16974592.0); // 257^3 is a tie, rounded to even
/// ```
#[inline(always)]
pub fn pow<X: Argument>(x: X, y: X) -> X::Output {
    Pow::apply(x, y)
}

impl Rungs<Binary> for Pow {
    const FAST_HALVES: bool = true;
    const CROWDED: u32 = 16 + 32 + 64;

    #[inline(always)]
    fn direct<T: Float, R: Register>([x, y]: [Real<R>; 2]) -> Option<Real<R>> {
        plain_product::<T, R>(x, y)
    }

    #[inline(always)]
    fn estimate<T: Float, R: Register>([x, y]: [Real<R>; 2]) -> Estimate<R> {
        let irregular = x.any_irregular();
        let log = split_log2(octaves::<T, R>(x, irregular));
        let product = Pair::product(y, log.high);
        // The low part takes the exponential's polynomial 2^-13 past its interval, which adds far
        // less than a tenth of a unit.
        let z = Pair::from((product.high, y.mul_add(log.low, product.low)));
        let error = reach::<T>() * SPLIT_ERROR + 0.1 * R::UNIT;
        raised::<T, R>([x, y], irregular, z, Base::TWO, error)
    }

    #[inline(always)]
    fn double<T: Float, R: Double>([x, y]: [Real<R>; 2]) -> Estimate<R> {
        let irregular = x.any_irregular();
        let z = y * octaves::<T, R>(x, irregular).fine_log();
        let error = reach::<T>() * (Octaves::<R>::FINE_ERROR + R::UNIT);
        raised::<T, R>([x, y], irregular, z, Base::E, error)
    }

    #[inline(always)]
    fn fast_double<R: Double>([x, y]: [Real<R>; 2]) -> Estimate<R> {
        let irregular = x.any_irregular();
        let z = times(pair_octaves(x, irregular).log(), y);
        let error = reach::<f64>() * PairOctaves::<R>::ERROR;
        raised::<f64, R>([x, y], irregular, z, Base::E, error)
    }

    #[inline(always)]
    fn pair<R: Double>([x, y]: [Real<R>; 2]) -> PairEstimate<R> {
        let irregular = x.any_irregular();
        let z = times(pair_octaves(x, irregular).fine_log(), y);
        // The low part of the logarithm is 2^-30 of it, and the product rounds that twice.
        let slope = PairOctaves::<R>::FINE_ERROR + 2.0 * power_of_two(-30) * R::UNIT;
        let error = z.high.abs().mul_add(slope, Reduced::<R>::ERROR);
        let near = !z.high.magnitude_below(NEAR).not().rarely_any();
        let mut estimate = if near {
            within(error, Reduced::near(z, Base::E))
        } else {
            let saturated = z.high.magnitude_below(reach::<f64>()).not();
            let tails = Tails::new(z, Base::E, saturated);
            within(error, tails.reduced(Base::E))
                .rescaled(tails.rescale)
                .unless(saturated, limit(x, y))
        };
        if irregular || !near && any_not_finite(y) {
            let lanes = at_limit(x, y);
            if lanes.any() {
                estimate = estimate.unless(lanes, limit_or_one(x, y));
            }
            if any_signed(x) {
                let (sign, complex) = sign(x, y);
                estimate = estimate
                    .unless(complex, x.splat(f64::NAN))
                    .times_sign_of(sign);
            }
        }
        estimate
    }

    #[inline(always)]
    fn shortcut([x, y]: [f32; 2]) -> Option<Estimate<f64>> {
        if Real(x).any_irregular() {
            return None;
        }
        let z = ordinary((lone_log(x) * f64::from(y)).0, 0.0..normal::<f32>())?;
        let error = Shortcut::ERROR + normal::<f32>() * (LONE_ERROR + f64::UNIT);
        Some(Estimate::within(error, Shortcut::new(z, Base::E).value()).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut([x, y]: [f64; 2]) -> Option<PairEstimate<f64>> {
        if Real(x).any_irregular() {
            return None;
        }
        let (log, error) = lone_pair_log(x, None);
        let z = times(log, Real(y));
        ordinary(z.high.0, 0.0..NEAR)?;
        let error = error.mul_add(y.abs(), Reduced::<f64>::ERROR);
        Some(within(error, Reduced::near(z, Base::E)))
    }

    #[inline(always)]
    fn outright<T: Float>([x, y]: [f64; 2]) -> Option<T> {
        Some(signed(short_power::<T>(x, y)?, x, y).round())
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>([x, y]: [f64; 2]) -> Wide<LIMBS> {
        let z = Wide::from_f64(y) * log_wide(Wide::from_f64(x.abs()));
        // From 1024 on, any exponent gives the same result.
        signed(exp_wide(z.scaled((11 - z.exponent()).min(0))), x, y)
    }
}

/// The `|y ln x|` up to which a pair needs no rescaling.
const NEAR: f64 = Base::E.spanning(896);

/// Returns the `|y ln x|` from which the power vanishes or overflows in `T`.
const fn reach<T: Float>() -> f64 {
    Base::E.spanning(T::PRECISION as i32 - T::MIN_EXPONENT)
}

/// Returns one up to which it is normal.
const fn normal<T: Float>() -> f64 {
    Base::E.spanning(-T::MIN_EXPONENT) - 1.0
}

/// Splits `|x|`, given whether any lane is not a positive normal number.
#[inline(always)]
fn octaves<T: Float, R: Register>(x: Real<R>, irregular: bool) -> Octaves<R> {
    match irregular {
        true => Octaves::of::<T>(x.abs()),
        false => Octaves::of_normal(x),
    }
}

#[inline(always)]
fn pair_octaves<R: Double>(x: Real<R>, irregular: bool) -> PairOctaves<R> {
    match irregular {
        true => PairOctaves::of(x.abs()),
        false => PairOctaves::of_normal(x),
    }
}

/// Returns `log * y`, with a low part of an ulp at most.
#[inline(always)]
fn times<R: Double>(log: Pair<R>, y: Real<R>) -> Pair<R> {
    let small = y * log.low;
    let high = y.mul_add(log.high, small);
    Pair::from((high, y.mul_add(log.high, -high) + small))
}

/// Takes a relative bound for each lane.
#[inline(always)]
fn within<R: Double>(error: Real<R>, power: Reduced<R>) -> PairEstimate<R> {
    let value = power.value();
    PairEstimate::bounded(error * value.high, value)
}

/// Estimates `x^y`, given `z = y log |x|` to `base` and what its error does to the power.
#[inline(always)]
fn raised<T: Float, R: Register>(
    [x, y]: [Real<R>; 2],
    irregular: bool,
    z: impl Exponent<R>,
    base: Base,
    error: f64,
) -> Estimate<R> {
    let near = Exponential::is_near(z.parts().0, base);
    let mut value = if near {
        Exponential::near(z, base).value()
    } else {
        let power = Exponential::new::<T>(z, base);
        power.rescaled(power.value())
    };
    if irregular || !near && any_not_finite(y) {
        let lanes = at_limit(x, y);
        if lanes.any() {
            value = value.replace(lanes, limit_or_one(x, y));
        }
        if any_signed(x) {
            let (sign, complex) = sign(x, y);
            value = value * sign.replace(complex, f64::NAN);
        }
        value = value.with_canonical_nans::<T>(value);
    }
    Estimate::within(Exponential::<R>::ERROR + error, value)
        .computing_nans()
        .with_settled_nans()
}

/// Gives `|x|^y` its sign.
#[inline(always)]
fn signed<const LIMBS: usize>(power: Wide<LIMBS>, x: f64, y: f64) -> Wide<LIMBS> {
    power.negated_if(sign(Real(x), Real(y)).0.0 < 0.0)
}
