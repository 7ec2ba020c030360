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
        acosh, asinh, atanh, ceil, cos, cosh, erf, exp, exp10, exp2,
        expm1, fabs, floor, log, log10, log1p, log2, logb, nearbyint, rint, round,
        roundeven = rint, sin, sinh, sqrt, tan, tanh, trunc
    }
    (x: T, y: T) -> T {
        copysign, fdim, fmax, fmaximum = ops::maximum, fmaximum_num = fmax, fmin,
        fminimum = ops::minimum, fminimum_num = fmin, fmod, nextafter, remainder
    }
    (x: T, y: f64) -> T { nexttoward }
    (x: T, y: T, z: T) -> T { fma }
    (x: T, n: i32) -> T { ldexp, scalbn }
    (x: T, n: i64) -> T { scalbln }
    (x: T) -> i32 { ilogb }
    (x: T) -> i64 { llrint, llround, lrint, lround }
    (x: T) -> (T, T) { modf }
    (x: T) -> (T, i32) { frexp }
    (x: T, y: T) -> (T, i32) { remquo }
}
