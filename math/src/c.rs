//! The functions under C's names, with the signatures of the `libm` crate.
//!
//! Replacing `libm::` with `math::c::` makes results correctly rounded, and the same on a GPU. Only
//! the Bessel functions are missing. A few of C's names that `libm` lacks are here too.
//!
//! ```
//! use math::c as libm;
//!
//! assert_eq!(libm::erff(0.5), math::erf(0.5_f32));
//! assert_eq!(libm::frexp(12.0), (0.75, 4));
//! ```

use crate::arithmetic::Float;
use crate::arithmetic::basic::is_zero;

/// Spells a type with `$float` in place of `T`.
macro_rules! on {
    ($float:ident T) => { $float };
    ($float:ident ($($part:tt),+)) => { ($(on!($float $part)),+) };
    ($float:ident $other:ident) => { $other };
}

/// Defines each name for `f64` and, with an `f`, for `f32`. It calls its namesake in the crate's
/// root, unless another function is given.
macro_rules! names {
    ($($parameters:tt -> $result:tt { $($name:ident $(= $($path:ident)::+)?),+ })*) => {$($(
        names!($name $parameters $result $($($path)+)?);
    )+)*};
    ($name:ident $parameters:tt $result:tt) => {
        names!($name $parameters $result $name);
    };
    ($name:ident $parameters:tt $result:tt $($path:ident)+) => {
        names!([f64] $name $parameters $result $($path)+);
        pastey::paste! { names!([f32] [<$name f>] $parameters $result $($path)+); }
    };
    ([$float:ident] $name:ident ($($x:ident: $type:tt),+) $result:tt $($path:ident)+) => {
        #[doc = concat!(
            "Calls [`math", $("::", stringify!($path),)+ "`](crate", $("::", stringify!($path),)+
            "()) on `", stringify!($float), "`."
        )]
        #[inline]
        pub fn $name($($x: on!($float $type)),+) -> on!($float $result) {
            crate$(::$path)+($($x),+)
        }
    };
}

names! {
    (x: T) -> T {
        acos, acosh, asin, asinh, atan, atanh, cbrt, ceil, cos, cosh, erf, erfc, exp, exp10, exp2,
        expm1, fabs, floor, lgamma, log, log10, log1p, log2, logb, nearbyint, rint, round,
        roundeven = rint, rsqrt, sin, sinh, sqrt, tan, tanh, tgamma, trunc
    }
    (x: T, y: T) -> T {
        copysign, fdim, fmax, fmaximum = ops::maximum, fmaximum_num = fmax, fmin,
        fminimum = ops::minimum, fminimum_num = fmin, fmod, hypot, nextafter, pow, remainder
    }
    (y: T, x: T) -> T { atan2 }
    (x: T, y: f64) -> T { nexttoward }
    (x: T, y: T, z: T) -> T { fma }
    (x: T, n: i32) -> T { ldexp, scalbn }
    (x: T, n: i64) -> T { scalbln }
    (x: T) -> i32 { ilogb }
    (x: T) -> i64 { llrint, llround, lrint, lround }
    (x: T) -> (T, T) { modf, sincos }
    (x: T) -> (T, i32) { frexp }
    (x: T, y: T) -> (T, i32) { remquo }
}

/// Returns [`lgamma`](crate::lgamma()), and the sign of `Γ(x)` as -1 or 1.
///
/// The sign is -1 at `-0`, and 1 at the other poles, at `-inf` and at NaN.
#[inline]
pub fn lgamma_r(x: f64) -> (f64, i32) {
    (crate::lgamma(x), sign_of_gamma(x))
}

/// Does as [`lgamma_r`], on `f32`.
#[inline]
pub fn lgammaf_r(x: f32) -> (f32, i32) {
    (crate::lgamma(x), sign_of_gamma(x))
}

#[inline]
fn sign_of_gamma<T: Float>(x: T) -> i32 {
    // Below zero, Γ is negative just where `x` has a fraction and its floor is odd.
    let between_poles = crate::islessgreater(x, crate::floor(x));
    let negative = is_zero(x) || between_poles && crate::lrint(crate::floor(x)) & 1 == 1;
    if crate::signbit(x) && negative { -1 } else { 1 }
}
