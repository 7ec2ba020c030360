//! The hyperbolic tangent.
//!
//! With `m = e^(2 |x|) - 1`, it is `m / (m + 2)`, which damps the error in `m`.

use super::sigmoid::logistic_shortcut;
use super::sinh::CANCELLING;
use super::{Function, Tanh};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, Exponential, Reduced, Shortcut, expm1_wide, ordinary};

/// Returns the hyperbolic tangent of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±inf` | `±1` |
///
/// ```
/// assert_eq!(math::tanh(0.5_f32), 0.46211717);
/// ```
#[inline(always)]
pub fn tanh<X: Argument>(x: X) -> X::Output {
    Tanh::apply(x)
}

/// From 19.1 on, the result rounds to 1 in every type.
const SATURATED: f64 = 20.0;

impl Rungs for Tanh {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let m = Exponential::near(x.clamped_magnitude(SATURATED) * 2.0, Base::E).less_one();
        let y = if R::FAST {
            // The step that finishes the quotient also makes up for rounding the divisor.
            let inverse = (m + 2.0).rough_reciprocal();
            let rough = m * inverse;
            inverse.mul_add((-rough).mul_add(m, rough.mul_add(-2.0, m)), rough)
        } else {
            m.quotient(m + 2.0)
        };
        Estimate::within(
            Exponential::<R>::LESS_ONE_ERROR + 4.0 * R::UNIT,
            y.times_sign_of(x),
        )
        .safe_if_subnormal()
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let doubled = x.clamped_magnitude(SATURATED) * 2.0;
        let m = Reduced::near(doubled, Base::E)
            .less_one_if_growing()
            .normalised();
        PairEstimate::relative(Reduced::<R>::LESS_ONE_ERROR, m.divided_by(m.plus(2.0)))
            .times_sign_of(x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        let power = Shortcut::new(ordinary(x, 0.0..44.0)? * 2.0, Base::E);
        let y = power.less_one().quotient(power.plus_one());
        Some(Estimate::within(Shortcut::LESS_ONE_ERROR + Shortcut::ERROR, y).safe_if_subnormal())
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        // The gap to 1 is 2 / (1 + e^(2 |x|)), and its error is all there is.
        let x = ordinary(x, CANCELLING..18.0)?;
        let gap = logistic_shortcut(x.abs() * -2.0, Real(2.0));
        let y = Pair::ordered_sum(Real(1.0), -gap.value.high).plus_low(-gap.value.low);
        Some(PairEstimate::within(gap.error, y).times_sign_of(x))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let m = expm1_wide(2.0 * Real(x).clamped_magnitude(SATURATED).0);
        (m / (m + Wide::from_integer(2))).negated_if(x.is_sign_negative())
    }
}
