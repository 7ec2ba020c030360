//! Moving a sign.

use super::{BinaryFunction, Copysign};
use crate::argument::Argument;
use crate::arithmetic::Float;
use crate::arithmetic::basic::bits;
use crate::ladder::{Binary, Definition, EachLane, Lanewise};

/// Returns `x` with the sign bit of `sign`.
///
/// | Case | result |
/// |---|---|
/// | `x` is NaN | a NaN with the same payload |
/// | `sign` is `-0` | negative |
/// | `sign` is NaN | by its sign bit, which is clear in a [`Strict`](crate::Strict) |
///
/// ```
/// assert_eq!(math::copysign(2.5_f32, -0.0), -2.5);
/// ```
#[inline(always)]
pub fn copysign<X: Argument>(x: X, sign: X) -> X::Output {
    Copysign::apply(x, sign)
}

impl Definition<Binary> for Copysign {
    type Method = EachLane<Self>;
}

impl Lanewise<Binary> for Copysign {
    const READS_NAN_SIGN: bool = true;

    #[inline(always)]
    fn each<T: Float>([x, sign]: [T; 2]) -> T {
        bits::copysign(x, sign)
    }
}
