//! The operations of `<cmath>` that do not map one or two floats to one, and so have only a scalar
//! form. All but `lerp` and `hypot3` are exact, or round once in hardware.

mod exponent;
mod fused;
mod hypot3;
mod parts;
mod predicates;
mod to_integer;

pub use exponent::{frexp, ilogb, ldexp, scalbln, scalbn};
pub use fused::{fma, lerp};
pub use hypot3::hypot3;
pub use parts::{modf, remquo};
pub use predicates::{
    fpclassify, isfinite, isgreater, isgreaterequal, isinf, isless, islessequal, islessgreater,
    isnan, isnormal, isunordered, signbit,
};
pub use to_integer::{llrint, llround, lrint, lround};

use crate::argument::Argument;
use crate::arithmetic::basic::{Carried, infinity, less, select, settled};
use crate::arithmetic::{Float, Real, Scalar, Strict, convert};

/// One [`Argument`] that is not an array: a [`Scalar`] or a [`Strict`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number that `math` accepts",
    note = "the accepted types are `f16`, `bf16`, `f32`, `f64`, `Strict` of one of those, and the primitive integers"
)]
pub trait Number: Argument {
    /// Returns the float, for code whose result does not depend on a NaN's bits.
    #[doc(hidden)]
    fn operand(self) -> Self::Float;

    /// Returns the float, with the same bits on every target.
    #[doc(hidden)]
    #[inline(always)]
    fn settled_operand(self) -> Self::Float {
        self.operand()
    }

    /// Rounds a result that was computed in its carrier, where a NaN may have any bits.
    #[doc(hidden)]
    fn result(y: Carrier<Self>) -> Self::Output;
}

/// The type that computes for `X`: `f32` or `f64`.
type Carrier<X> = <<X as Argument>::Float as Carried>::Carrier;

#[diagnostic::do_not_recommend]
impl<X: Scalar> Number for X {
    #[inline(always)]
    fn operand(self) -> X::Float {
        self.promote()
    }

    #[inline(always)]
    fn result(y: Carrier<X>) -> X::Float {
        settled(Carried::from_carrier(y))
    }
}

#[diagnostic::do_not_recommend]
impl<T: Float> Number for Strict<T> {
    #[inline(always)]
    fn operand(self) -> T {
        self.unsettled()
    }

    #[inline(always)]
    fn settled_operand(self) -> T {
        self.get()
    }

    #[inline(always)]
    fn result(y: T::Carrier) -> Self {
        Self::new(T::from_carrier(y))
    }
}

/// Converts exactly to the type that computes for `X`.
#[inline(always)]
fn carried<X: Number>(x: X) -> Real<Carrier<X>> {
    Real(x.operand().to_carrier())
}

/// Does as [`abs`](crate::abs()).
///
/// ```
/// assert_eq!(math::fabs(-2.5_f32), 2.5);
/// ```
#[inline(always)]
pub fn fabs<X: Argument>(x: X) -> X::Output {
    crate::abs(x)
}

/// Does as [`nextafter`](crate::nextafter()), toward an `f64`, which stands for C's `long double`.
///
/// ```
/// assert_eq!(math::nexttoward(1.0_f32, 1.0 + 1e-12), 1.0 + f32::EPSILON);
/// ```
#[inline(always)]
pub fn nexttoward<X: Number>(x: X, toward: f64) -> X::Output {
    let (x, wide) = (x.operand(), x.operand().widen());
    let target = select(less(wide, toward), infinity(), convert(toward));
    let target = select(less(toward, wide), convert(f64::NEG_INFINITY), target);
    X::result(crate::nextafter(x, target).to_carrier())
}
