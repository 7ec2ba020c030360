//! C++'s `hypot` of three arguments.
//!
//! An estimate nearly always decides the rounding. Otherwise the square of a tie, which is short,
//! is compared with the sum of squares exactly.

use super::Number;
use crate::arithmetic::basic::{Carried, bits, infinity, less, nan};
use crate::arithmetic::{Float, Pair, Real, Wide, convert, power_of_two, with_fma};
use crate::{isinf, isnan};

/// Returns `√(x² + y² + z²)`, correctly rounded. The squares neither overflow nor underflow.
///
/// | Case | result |
/// |---|---|
/// | any argument is infinite, even beside a NaN | `+inf` |
/// | all are `±0` | `+0` |
///
/// ```
/// let big = 1e30_f32;
/// assert_eq!(math::hypot3(2.0 * big, -big, 2.0 * big), 3.0 * big);
/// ```
#[inline(always)]
pub fn hypot3<X: Number>(x: X, y: X, z: X) -> X::Output {
    let length = if isinf(x) | isinf(y) | isinf(z) {
        infinity()
    } else if isnan(x) | isnan(y) | isnan(z) {
        nan()
    } else {
        let leg = |x: X| bits::abs(x.operand()).widen();
        let legs = [leg(x), leg(y), leg(z)];
        with_fma(
            #[inline(always)]
            move || of_finite::<X::Float>(legs),
        )
    };
    X::result(length.to_carrier())
}

#[inline(always)]
fn of_finite<T: Float>([x, y, z]: [f64; 3]) -> T {
    let longest = Real(x).max(Real(y)).max(Real(z));
    if !Real(0.0).less(longest) {
        return T::from_raw(0);
    }
    // This brings the longest leg into [2^-400, 2^424], where its square keeps all its bits.
    let lift = match longest {
        _ if T::BITS < 64 => 0,
        _ if longest.less(power_of_two(-400)) => 700,
        _ if longest.less(power_of_two(400)) => 0,
        _ => -600,
    };
    let scale = power_of_two(lift);
    let (a, b, c) = (Real(x) * scale, Real(y) * scale, Real(z) * scale);
    let (root, error) = if T::BITS < 64 {
        // Error: 1 unit from the two sums, 1 from the root, and 1 from rounding each end.
        let root = a.mul_add(a, b.mul_add(b, c * c)).sqrt();
        (Pair::exactly(root), power_of_two(-50))
    } else {
        // Each of the eight roundings of a low part is below 2^-103 of the whole.
        let (a, b, c) = (
            Pair::product(a, a),
            Pair::product(b, b),
            Pair::product(c, c),
        );
        let sum = Pair::sum(a.high, b.high).plus(c.high);
        (
            sum.plus_low(a.low + b.low + c.low).sqrt(),
            power_of_two(-96),
        )
    };
    let end = |error: f64| -> T {
        convert(((root.high + root.high.mul_add(error, root.low)) * power_of_two(-lift)).0)
    };
    let (lower, upper) = (end(-error), end(error));
    // Scaling back has rounded a subnormal `f64` twice.
    if lower.to_raw() == upper.to_raw() && (T::BITS < 64 || less(f64::MIN_POSITIVE, lower.widen()))
    {
        return lower;
    }
    by_ties([x, y, z], lower)
}

/// Takes a guess that is within a step of the result, and tries the ties on both its sides.
#[cold]
#[inline(never)]
fn by_ties<T: Float>([x, y, z]: [f64; 3], guess: T) -> T {
    let sorted = |a: f64, b: f64| if less(a, b) { (b, a) } else { (a, b) };
    let (x, y) = sorted(x, y);
    let (longest, z) = sorted(x, z);
    let (middle, shortest) = sorted(y, z);
    let square = |x: Wide<8>| x * x;
    let value = |pattern: u64| Wide::from_f64(T::from_raw(pattern).widen());

    let mut pattern = guess.to_raw() - 1;
    let last = infinity::<T>().to_raw().min(pattern + 2);
    while pattern < last {
        // An even pattern and its successor are in one binade, and both are finite.
        let ulp = value(pattern | 1) - value(pattern & !1);
        let tie = value(pattern) + ulp.scaled(-1);
        // In this order a sum is exact, or else its newest term is too small to change its sign.
        let excess = square(Wide::from_f64(longest)) - square(tie)
            + square(Wide::from_f64(middle))
            + square(Wide::from_f64(shortest));
        // Only a zero has a lower exponent than this, and it stays zero.
        let side: f64 = excess.scaled(-excess.exponent().max(-5000)).round();
        if less(side, 0.0) || !less(0.0, side) && pattern & 1 == 0 {
            break;
        }
        pattern += 1;
    }
    T::from_raw(pattern)
}
