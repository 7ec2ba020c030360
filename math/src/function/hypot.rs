//! The length of a vector, as `√(x² + y²)`.
//!
//! Results can be ties, and can lie within 2^-106 of one. But the square of a tie is short, so the
//! cold step compares it with `x² + y²` exactly.

use super::{BinaryFunction, Hypot};
use crate::argument::Argument;
use crate::arithmetic::{
    Double, Float, LIFT, Mask, Pair, Real, Register, Wide, convert, power_of_two,
};
use crate::ladder::{Binary, Estimate, PairEstimate, Rungs};
use crate::reduction::root::sqrt_wide;

/// Returns `√(x² + y²)`, correctly rounded. The squares neither overflow nor underflow.
///
/// | `x` | `y` | result |
/// |---|---|---|
/// | anything | `±0` | `abs(x)` |
/// | anything, even NaN | `±inf` | `+inf` |
///
/// The same holds with the arguments swapped.
///
/// ```
/// assert_eq!(math::hypot(3.0_f32, -4.0), 5.0);
/// assert_eq!(math::hypot(3e-320, 4e-320), 5e-320);
/// ```
#[inline(always)]
pub fn hypot<X: Argument>(x: X, y: X) -> X::Output {
    Hypot::apply(x, y)
}

impl Rungs<Binary> for Hypot {
    /// A CPU takes a vector's roots in `f32` at over three times the rate of `f64`.
    #[inline(always)]
    fn direct<T: Float, R: Register>([x, y]: [Real<R>; 2]) -> Option<Real<R>> {
        if const { T::BITS == 32 && R::ON_CPU && R::LANES > 1 } {
            in_own_lanes(x.abs(), y.abs())
        } else {
            None
        }
    }

    // The squares are exact. Error: half a unit from their sum, and 2 from the root.
    #[inline(always)]
    fn estimate<T: Float, R: Register>([x, y]: [Real<R>; 2]) -> Estimate<R> {
        let sum = x.mul_add(x, y * y);
        let cramped = T::MIN_EXPONENT == R::Element::MIN_EXPONENT;
        let unusual = match cramped {
            true => extreme(sum),
            false => sum.less(f64::INFINITY).not(),
        };
        let root = if !unusual.rarely_any() {
            sum.near_sqrt()
        } else if !cramped || !unusual.and(ordinary(x, y)).any() {
            sum.near_sqrt()
                .replace(either_infinite(x, y), f64::INFINITY)
        } else {
            let (scale, rescale) = scales(sum);
            let (a, b) = (x * scale, y * scale);
            let root = a.mul_add(a, b * b).near_sqrt();
            root.replace(either_infinite(x, y), f64::INFINITY) * rescale
        };
        // A subnormal result is the exact root of a whole number below 2^(2 PRECISION - 2), in
        // ulps. That is over 2^(-2 PRECISION - 1) of itself from a tie, which is 2 units at least.
        Estimate::within(2.51 * R::UNIT, root)
            .safe_if_subnormal()
            .computing_nans()
    }

    #[inline(always)]
    fn pair<R: Double>([x, y]: [Real<R>; 2]) -> PairEstimate<R> {
        let sum = sum_of_squares(x, y);
        let unusual = extreme(sum.high);
        if !unusual.rarely_any() {
            return PairEstimate::relative(0.0, sum.sqrt());
        }
        let estimate = if unusual.and(ordinary(x, y)).any() {
            let (scale, rescale) = scales(sum.high);
            let root = sum_of_squares(x * scale, y * scale).sqrt();
            PairEstimate::relative(0.0, root).rescaled(Some(rescale))
        } else {
            PairEstimate::relative(0.0, sum.sqrt())
        };
        estimate.unless(either_infinite(x, y), x.splat(f64::INFINITY))
    }

    #[inline(always)]
    fn outright<T: Float>([x, y]: [f64; 2]) -> Option<T> {
        let (x, y) = (Real(x).abs(), Real(y).abs());
        let (long, short) = (x.max(y), y.replace(x.less(y), x));
        Some(match T::BITS {
            64 => beside_root(long, short).round(),
            _ => convert(odd_root(long, short)),
        })
    }

    #[inline(always)]
    fn wide<const LIMBS: usize>([x, y]: [f64; 2]) -> Wide<LIMBS> {
        let (x, y) = (Wide::from_f64(x), Wide::from_f64(y));
        sqrt_wide(x * x + y * y)
    }
}

/// Rounds the root of two magnitudes by one step of Newton's, unless a lane is unsure or extreme.
#[inline(always)]
fn in_own_lanes<R: Register>(x: Real<R>, y: Real<R>) -> Option<Real<R>> {
    let long = x.max(y);
    let short = Real(long.0.xor_bits(x.0).xor_bits(y.0));
    let square = Pair::product(long, long);
    let sum = Pair::product_plus(short, short, square.high);
    let root = sum.high.sqrt();
    let remainder = (-root).mul_add(root, sum.high) + (sum.low + square.low);
    // A step that reaches a tie is 2^-25 of the root at least, and so is good to 2^-19 of itself.
    let step = remainder / root;
    let shorter = step.mul_add(0.5 - power_of_two(-18), root);
    let longer = step.mul_add(0.5 + power_of_two(-18), root);
    let unsure = root.splat(0.0).less((longer - shorter).abs());
    let unusual = unsure.or(extreme(sum.high));
    if !unusual.rarely_any() {
        return Some(longer);
    }
    if unusual.and(ordinary(x, y)).any() {
        return None;
    }
    let root = longer
        .replace(unusual, root)
        .replace(either_infinite(x, y), f64::INFINITY);
    Some(root.with_canonical_nans::<R::Element>(root))
}

/// Returns the lanes whose arguments are finite and not both zero.
#[inline(always)]
fn ordinary<R: Register>(x: Real<R>, y: Real<R>) -> R::Mask {
    let (x, y) = (x.abs(), y.abs());
    let finite = x.less(f64::INFINITY).and(y.less(f64::INFINITY));
    finite.and(x.splat(0.0).less(x + y))
}

/// Returns the bound on a sum of squares, and on its inverse, within which it has all its bits.
const fn roomy<R: Register>() -> f64 {
    power_of_two(if R::SINGLE { 100 } else { 800 })
}

#[inline(always)]
fn extreme<R: Register>(sum: Real<R>) -> R::Mask {
    sum.outside(1.0 / roomy::<R>(), roomy::<R>())
}

/// Returns a power of two for the arguments that makes room for `sum`, and its inverse.
#[inline(always)]
fn scales<R: Register>(sum: Real<R>) -> (Real<R>, Real<R>) {
    let lift = if R::SINGLE { power_of_two(90) } else { LIFT };
    let tiny = sum.magnitude_below(1.0 / roomy::<R>());
    let not_huge = sum.magnitude_below(roomy::<R>());
    let either = |low, high| sum.splat(high).replace(not_huge, 1.0).replace(tiny, low);
    (either(lift, 1.0 / lift), either(1.0 / lift, lift))
}

#[inline(always)]
fn either_infinite<R: Register>(x: Real<R>, y: Real<R>) -> R::Mask {
    let greatest = x.splat(if R::SINGLE { f32::MAX.into() } else { f64::MAX });
    greatest.less(x.abs()).or(greatest.less(y.abs()))
}

#[inline(always)]
fn sum_of_squares<R: Double>(x: Real<R>, y: Real<R>) -> Pair<R> {
    let (first, second) = (Pair::product(x, x), Pair::product(y, y));
    Pair::sum(first.high, second.high).plus_low(first.low + second.low)
}

/// Returns an `f64` that any narrower type rounds as it would the root, for legs of such a type.
///
/// A tie and its square are `f64`s, so the two roundings may reach one but never cross it. Then the
/// sign of the remainder is exact, and says to which odd neighbour to step.
#[inline(always)]
fn odd_root(long: Real<f64>, short: Real<f64>) -> f64 {
    let root = long.mul_add(long, short * short).sqrt();
    let remainder = short.mul_add(short, (-root).mul_add(root, long * long)).0;
    let bits = root.0.to_bits();
    f64::from_bits((bits - u64::from(remainder < 0.0)) | u64::from(remainder != 0.0))
}

/// Returns a number that `f64` rounds as it would the root.
#[inline(always)]
fn beside_root(long: Real<f64>, short: Real<f64>) -> Wide<4> {
    let exponent = Wide::<4>::from_f64(long.0).exponent() - 54;
    let [a, b] = [long, short].map(|leg| Wide::<4>::from_f64(leg.0).scaled(-exponent));
    // The root is now at least 2^53, where each tie is a whole number. No other lies between the
    // root and the nearest one, so it remains to find on which side of that it is.
    let Pair { high, low } = sum_of_squares(Real(a.round::<f64>()), Real(b.round())).sqrt();
    let point = Wide::from_f64(high.0) + Wide::from_f64(low.round_ties_even().0);
    // Both products are exact, and so the sign of their difference is right.
    let remainder = b * b - (point - a) * (point + a);
    (point + remainder.scaled(-1 - remainder.exponent())).scaled(exponent)
}
