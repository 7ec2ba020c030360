//! Stepping to a neighbour.

use super::{BinaryFunction, Nextafter};
use crate::argument::Argument;
use crate::arithmetic::Float;
use crate::arithmetic::basic::{bits, is_nan, nan, select};
use crate::ladder::{Binary, Definition, EachLane, Lanewise};

/// Returns the neighbour of `x` on the side of `toward`.
///
/// | Case | result |
/// |---|---|
/// | `x == toward` | `toward`, which decides a zero's sign |
/// | from the greatest number, outward | an infinity |
/// | from the least subnormal, inward | a zero with the sign of `x` |
/// | either is NaN | NaN |
///
/// ```
/// assert_eq!(math::nextafter(1.0, 2.0), 1.0 + f64::EPSILON);
/// ```
#[inline(always)]
pub fn nextafter<X: Argument>(x: X, toward: X) -> X::Output {
    Nextafter::apply(x, toward)
}

impl Definition<Binary> for Nextafter {
    type Method = EachLane<Self>;
}

impl Lanewise<Binary> for Nextafter {
    #[inline(always)]
    fn each<T: Float>([x, toward]: [T; 2]) -> T {
        select(is_nan(x) | is_nan(toward), nan(), bits::step(x, toward))
    }
}
