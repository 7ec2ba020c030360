//! IEEE 754's remainder.

use super::{BinaryFunction, Remainder};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Binary, Definition, Exact, Exactly};

/// Returns `x - n * y` exactly, where `n` is the integer nearest to `x / y`, and the even one of two.
///
/// | `x`, `y` | result |
/// |---|---|
/// | `x` is a multiple of `y` | a zero with the sign of `x` |
/// | `x` is infinite, or `y` is `±0` | NaN |
/// | `x` is finite and `y` is infinite | `x` |
///
/// ```
/// assert_eq!(math::remainder([7.0_f32, 6.0, 10.0], [4.0; 3]), [-1.0, -2.0, 2.0]);
/// ```
#[inline(always)]
pub fn remainder<X: Argument>(x: X, y: X) -> X::Output {
    Remainder::apply(x, y)
}

impl Definition<Binary> for Remainder {
    type Method = Exactly<Self>;
}

impl Exact<Binary> for Remainder {
    #[inline(always)]
    fn exact<T: Float, R: Register>([x, y]: [Real<R>; 2]) -> Real<R> {
        x.divided_to_nearest(y).remainder
    }
}
