//! Powers of ten.

use super::exp::{power, power_pair, power_pair_shortcut, power_shortcut};
use super::{Exp10, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Real, Register, Wide};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::exp::{Base, power_wide};

/// Returns `10^x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `-inf` | `+0` |
/// | `+inf` | `+inf` |
///
/// ```
/// assert_eq!(math::exp10(-3.0_f32), 0.001);
/// assert_eq!(math::exp10(23.0_f64), 1e23); // a tie, rounded to even
/// ```
#[inline(always)]
pub fn exp10<X: Argument>(x: X) -> X::Output {
    Exp10::apply(x)
}

impl Rungs for Exp10 {
    const F16_TEST: Test = Test::Within(0);
    const BF16_TEST: Test = Test::Within(0);

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        power::<T, R>(Base::TEN, x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        power_pair(Base::TEN, x)
    }

    #[inline(always)]
    fn shortcut(x: f32) -> Option<Estimate<f64>> {
        power_shortcut(Base::TEN, x)
    }

    #[inline(always)]
    fn pair_shortcut(x: f64) -> Option<PairEstimate<f64>> {
        power_pair_shortcut(Base::TEN, x)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        // A small whole power is exact, and can be a tie.
        if (0.0..32.0).contains(&x) && Real(x).trunc().0 == x {
            return (0..x as u32).fold(Wide::from_integer(1), |power, _| {
                power * Wide::from_integer(10)
            });
        }
        power_wide(Base::TEN, x)
    }
}
