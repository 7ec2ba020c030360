//! `pow`, `powi` and `hypot`: ties and near ties, constructed and rounded with integers.

mod hypot;
mod pow;

use math::Float;
use math_tests::format::Format;

/// Two arguments and their result.
type Case<T> = [T; 3];

/// Rounds `n 2^exponent` for a positive `n`, and tells how what was dropped compares with a tie.
fn rounded<T: Float>(n: u128, exponent: i32) -> (T, Option<std::cmp::Ordering>) {
    let ulp = (n.ilog2() as i32 + exponent + 1 - T::PRECISION as i32).max(T::LEAST_EXPONENT);
    let dropped = (ulp - exponent).clamp(0, 127);
    let (kept, rest) = (n >> dropped << (exponent - ulp).max(0), n % (1 << dropped));
    let side = (rest > 0).then(|| (2 * rest).cmp(&(1 << dropped)));
    let up = side.is_some_and(|side| side.is_gt() || side.is_eq() && kept % 2 == 1);
    let bits = (((ulp - T::LEAST_EXPONENT) as u128) << (T::PRECISION - 1)) + kept + u128::from(up);
    (T::from_raw(bits.min(T::INFINITY_BITS.into()) as u64), side)
}

/// Returns `n 2^exponent`, if `T` holds that.
fn exactly<T: Float>(n: u128, exponent: i32) -> Option<T> {
    let (x, side) = rounded::<T>(n, exponent);
    (side.is_none() && x.widen().is_finite()).then_some(x)
}
