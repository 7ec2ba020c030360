//! The remainder of a truncated quotient.

use super::{BinaryFunction, Fmod};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Binary, Definition, Exact, Exactly};

/// Returns `x - n * y` exactly, where `n` is `x / y` truncated. It has the sign of `x`.
///
/// | `x`, `y` | result |
/// |---|---|
/// | `x` is infinite, or `y` is `±0` | NaN |
/// | `x` is finite and `y` is infinite | `x` |
///
/// ```
/// assert_eq!(math::fmod(-7.0_f32, 4.0), -3.0);
/// assert_eq!(math::fmod(1e22, 7.0), 4.0);
/// ```
#[inline(always)]
pub fn fmod<X: Argument>(x: X, y: X) -> X::Output {
    Fmod::apply(x, y)
}

impl Definition<Binary> for Fmod {
    type Method = Exactly<Self>;
}

impl Exact<Binary> for Fmod {
    #[inline(always)]
    fn exact<T: Float, R: Register>([x, y]: [Real<R>; 2]) -> Real<R> {
        x.divided_toward_zero(y).remainder
    }
}
