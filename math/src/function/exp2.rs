//! Powers of two.

use super::exp::{fast_power, power, power_pair, power_pair_shortcut, power_shortcut};
use super::{Exp2, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, power_wide};

/// Returns `2^x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `-inf` | `+0` |
/// | `+inf` | `+inf` |
///
/// ```
/// assert_eq!(math::exp2(0.5_f32), core::f32::consts::SQRT_2);
/// assert_eq!(math::exp2(-150.0_f32), 0.0); // a tie, rounded to even
/// ```
#[inline(always)]
pub fn exp2<X: Argument>(x: X) -> X::Output {
    Exp2::apply(x)
}

impl Rungs for Exp2 {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Within(0);
    const FAST_HALVES: bool = true;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        power::<T, R>(Base::TWO, x)
    }

    #[inline(always)]
    fn fast<R: Register>(x: Real<R>) -> Estimate<R> {
        fast_power(Base::TWO, x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        power_pair(Base::TWO, x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        power_shortcut(Base::TWO, x)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        power_pair_shortcut(Base::TWO, x)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        // A whole power is exact, and can be the tie below the least subnormal.
        if x.abs() < 2048.0 && Real(x).trunc().0 == x {
            return Wide::from_integer(1).scaled(x as i32);
        }
        power_wide(Base::TWO, x)
    }
}
