//! The complementary error function.
//!
//! It is the tail at `|x|`, or for a negative `x`, 2 less that, which cancels by half at most.

use super::{Erfc, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide};
use crate::generated::gauss::ERFC;
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::gauss::{PairTail, Tail, erfc_wide};

/// Returns `1 - erf(x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0` | `1` |
/// | `-inf` | `2` |
/// | `+inf` | `+0` |
///
/// ```
/// assert_eq!(math::erfc(1.0_f64), 0.15729920705028513);
/// assert_eq!(math::erfc(10.0_f32), 1e-45); // where `1 - erf(x)` has long been zero
/// ```
#[inline(always)]
pub fn erfc<X: Argument>(x: X) -> X::Output {
    Erfc::apply(x)
}

/// From here on the result vanishes in `f64`.
const VANISHING: f64 = 27.5;

impl Rungs for Erfc {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let tail = Tail::new::<T>(&ERFC, x, None);
        let y = (tail.power.times_sign_of(x)).mul_add(tail.rest, asymptote(x));
        Estimate::within(tail.error + R::UNIT, y)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        // Below -6 the result rounds to 2, so only a positive argument is ever rescaled.
        let saturated = x.magnitude_below(VANISHING).and((-x).less(6.0)).not();
        let tail = PairTail::new(x.abs(), None, saturated);
        let y = Pair::ordered_sum(asymptote(x), tail.value.high.times_sign_of(x))
            .plus_low(tail.value.low.times_sign_of(x));
        PairEstimate::within(tail.error, y)
            .rescaled(tail.rescale)
            .unless(saturated, asymptote(x))
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        erfc_wide(Wide::from_f64(Real(x).clamped(VANISHING).0))
    }
}

/// Returns 2 where the sign bit is set, and otherwise 0.
#[inline(always)]
fn asymptote<R: Register>(x: Real<R>) -> Real<R> {
    x.splat(0.0).replace(x.0.bits_less(x.splat(0.0).0), 2.0)
}
