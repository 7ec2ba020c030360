//! The inverse hyperbolic tangent.
//!
//! With `a = |x|`, it is `ln(1 + 2 a / (1 - a)) / 2`.

use super::{Atanh, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{Octaves, PairOctaves, log1p_wide, special_log};

/// Returns the inverse hyperbolic tangent of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `±0` |
/// | `±1` | `±inf` |
/// | beyond ±1 | NaN |
///
/// ```
/// assert_eq!(math::atanh(0.5_f64), 0.5493061443340549);
/// ```
#[inline(always)]
pub fn atanh<X: Argument>(x: X) -> X::Output {
    Atanh::apply(x)
}

impl Rungs for Atanh {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let (a, rest) = (x.abs(), -x.abs() + 1.0);
        let y = Octaves::of_one_plus((a * 2.0).quotient(rest)).log() * 0.5;
        let (special, result) = special_log(-a, -1.0);
        Estimate::within(Octaves::<R>::ERROR + 7.0 * R::UNIT, y)
            .unless(special, -result)
            .times_sign_of(x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let (a, rest) = (x.abs(), Pair::ordered_sum(x.splat(1.0), -x.abs()));
        let value = PairOctaves::of_one_plus(Pair::exactly(a * 2.0).divided_by(rest)).log();
        let (special, result) = special_log(-a, -1.0);
        PairEstimate::relative(PairOctaves::<R>::ERROR, value.scaled(0.5))
            .unless(special, -result)
            .times_sign_of(x)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let a = Wide::from_f64(x.abs());
        log1p_wide(a.scaled(1) / (Wide::from_integer(1) - a))
            .scaled(-1)
            .negated_if(x.is_sign_negative())
    }
}
