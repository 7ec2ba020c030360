//! The logarithm of one more than the argument.

use super::{Function, Log1p};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{Octaves, PairOctaves, log1p_wide, special_log};

/// Returns `ln(1 + x)`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `+inf` | `x` |
/// | `-1` | `-inf` |
/// | below -1 | NaN |
///
/// ```
/// assert_eq!(math::log1p(1e-10_f32), 1e-10); // log(1 + x) gives 0
/// ```
#[inline(always)]
pub fn log1p<X: Argument>(x: X) -> X::Output {
    Log1p::apply(x)
}

impl Rungs for Log1p {
    const F16_TEST: Test = Test::Within(1);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        // The argument has so few bits that `1 + x` is exact wherever that matters.
        let (special, result) = special_log(x, -1.0);
        Estimate::within(
            Octaves::<R>::ERROR,
            Octaves::of_one_plus(x).log().replace(special, result),
        )
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let value = PairOctaves::of_one_plus(Pair::exactly(x)).log();
        let (special, result) = special_log(x, -1.0);
        PairEstimate::relative(PairOctaves::<R>::ERROR, value)
            .unless(special, result)
            .unless(x.magnitude_below(power_of_two(-60)), x)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        log1p_wide(Wide::from_f64(x))
    }
}
