//! Whole powers, which climb the ladder of [`pow`](super::pow).

use super::{BinaryFunction, Pow};
use crate::argument::Argument;
use crate::arithmetic::{Float, convert};
use crate::ladder::of_doubles;

/// Returns `x` to the power `n`, correctly rounded.
///
/// Unlike a chain of products, this rounds once. Special values are those of [`pow`](crate::pow()),
/// and `n` counts in full even if the type of `x` could not hold it.
///
/// ```
/// assert_eq!(math::powi(10.0_f64, -300), 1e-300);
/// assert_eq!(math::powi(-1.0_f32, i32::MAX), -1.0); // as an `f32`, that exponent is even
/// ```
#[inline(always)]
pub fn powi<X: Argument>(x: X, n: i32) -> X::Output {
    x.each(
        #[inline(always)]
        |x| whole_power(x, n),
    )
}

#[inline(always)]
fn whole_power<T: Float>(x: T, n: i32) -> T {
    if const { T::BITS == 64 } {
        Pow::apply(x, convert(f64::from(n)))
    } else if u64::from(n.unsigned_abs()) <= 1 << T::PRECISION {
        Pow::apply(x, convert(n as f32))
    } else {
        long_power(x, n)
    }
}

/// Takes an exponent that may have more bits than `T`.
#[cold]
#[inline(never)]
fn long_power<T: Float>(x: T, n: i32) -> T {
    of_doubles::<Pow, T>([x.widen(), n.into()])
}
