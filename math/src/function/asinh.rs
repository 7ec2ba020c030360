//! The inverse hyperbolic sine.
//!
//! With `a = |x|`, it is `ln(1 + a + a^2 / (1 + √(1 + a^2)))`, in which nothing cancels.

use super::{Asinh, Function};
use crate::argument::Argument;
use crate::arithmetic::{Double, Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::ladder::{Estimate, PairEstimate, Rungs, Test};
use crate::reduction::log::{Octaves, PairOctaves, log1p_wide};
use crate::reduction::root::sqrt_wide;

/// Returns the inverse hyperbolic sine of `x`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `±0`, `±inf` | `x` |
///
/// ```
/// assert_eq!(math::asinh(1.0_f64), 0.881373587019543);
/// assert_eq!(math::asinh(f32::MAX), 89.415985);
/// ```
#[inline(always)]
pub fn asinh<X: Argument>(x: X) -> X::Output {
    Asinh::apply(x)
}

impl Rungs for Asinh {
    const F16_TEST: Test = Test::Within(2);
    const BF16_TEST: Test = Test::Never;

    #[inline(always)]
    fn estimate<T: Float, R: Register>(x: Real<R>) -> Estimate<R> {
        let a = x.abs();
        let excess = a.mul_add(a.quotient(a.mul_add(a, 1.0).sqrt() + 1.0), a);
        log_of_growth(a, excess).times_sign_of(x)
    }

    #[inline(always)]
    fn pair<R: Double>(x: Real<R>) -> PairEstimate<R> {
        let a = x.abs();
        let square = Pair::product(a, a);
        let excess = square.divided_by(square.plus(1.0).sqrt().plus(1.0)).plus(a);
        log_of_growth_pair(a, excess).times_sign_of(x)
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>(x: f64) -> Wide<LIMBS> {
        let (a, one) = (Wide::from_f64(x.abs()), Wide::from_integer(1));
        log1p_wide(a + a * a / (sqrt_wide(a * a + one) + one)).negated_if(x.is_sign_negative())
    }
}

/// From here on, `a + √(a^2 ± 1)` is `2 a` to 2^-102. Its square may overflow.
const LARGE: f64 = power_of_two(50);

/// Estimates `ln(1 + excess)`, where that sum is `a + √(a^2 ± 1)` and `excess` is good to 4 units.
#[inline(always)]
pub(super) fn log_of_growth<R: Register>(a: Real<R>, excess: Real<R>) -> Estimate<R> {
    let large = a.magnitude_below(LARGE).not();
    let y = Octaves::of_one_plus(excess.replace(large, a - 1.0))
        .doubled_in(large)
        .log();
    Estimate::within(
        Octaves::<R>::ERROR + 7.0 * R::UNIT,
        y.replace(a.less(f64::INFINITY).not(), a),
    )
}

/// Does the same in pairs.
#[inline(always)]
pub(super) fn log_of_growth_pair<R: Double>(a: Real<R>, excess: Pair<R>) -> PairEstimate<R> {
    let large = a.magnitude_below(LARGE).not();
    let excess = excess.replace(
        large,
        Pair {
            high: a,
            low: a.splat(-1.0),
        },
    );
    let value = PairOctaves::of_one_plus(excess).doubled_in(large).log();
    PairEstimate::relative(PairOctaves::<R>::ERROR, value).unless(a.less(f64::INFINITY).not(), a)
}
