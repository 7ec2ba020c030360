//! The hyperbolic cosine, `(e^|x| + 1 / e^|x|) / 2`.

use super::{Cosh, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{
    Base, Exponential, PairShortcut, Reduced, Shortcut, Tails, ordinary, power_wide,
};

/// Returns the hyperbolic cosine of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `±inf` | `+inf` |
///
/// ```
/// assert_eq!(math::cosh(1.0_f64), 1.5430806348152437);
/// ```
#[inline(always)]
pub fn cosh<X: Argument>(x: X) -> X::Output {
    Cosh::apply(x)
}

impl Rungs for Cosh {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let power = Exponential::of_magnitude::<T>(x);
        let e = power.value();
        let y = power.rescaled((e + e.reciprocal()) * 0.5);
        Estimate::within(Exponential::<R>::ERROR + 2.0 * R::UNIT, y).safe_if_subnormal()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let saturated = x.magnitude_below(711.0).not();
        let tails = Tails::new(x.abs(), Base::E, saturated);
        let e = tails.reduced(Base::E).value().normalised();
        let inverse = Pair::exactly(x.splat(1.0)).divided_by(e);
        let sum = Pair::ordered_sum(e.high, inverse.high).plus_low(e.low + inverse.low);
        PairEstimate::relative(Reduced::<R>::ERROR, sum.scaled(0.5))
            .rescaled(tails.rescale)
            .unless(saturated, x.splat(f64::INFINITY))
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let e = Shortcut::new(ordinary(x, 0.0..88.0)?, Base::E).value();
        let y = e.mul_add(0.5, Real(0.5).quotient(e));
        Some(Estimate::within(Shortcut::ERROR + 2.0 * f64::UNIT, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        Some(sum_of_halves(ordinary(x, 0.0..512.0)?, 1.0))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let e = power_wide(Base::E, x.abs());
        (e + Wide::from_integer(1) / e).scaled(-1)
    }
}

/// Estimates `(e^|x| + sign e^-|x|) / 2`. Two look-ups take a lone scalar less time than a
/// division.
#[inline(always)]
pub(super) fn sum_of_halves(x: Real<f64>, sign: f64) -> PairEstimate<f64> {
    let up = PairShortcut::new(x.abs(), Base::E, -1.0);
    let down = PairShortcut::new(-x.abs(), Base::E, -1.0);
    let lesser = down.stepped * sign;
    let Pair { high, low } = Pair::ordered_sum(up.stepped, lesser);
    let low = up
        .stepped
        .mul_add(up.growth, lesser.mul_add(down.growth, low));
    // The low part is rounded here and in the test, and the lesser term's share once more.
    let error = (up.stepped + down.stepped) * (PairShortcut::ERROR + 2.5 * PairShortcut::ROUNDING);
    PairEstimate::bounded(error, Pair { high, low })
}
