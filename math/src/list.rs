//! The one list of functions.

/// Calls a macro with `[ARGUMENTS]`, and then with the names and types of each kind of function.
#[doc(hidden)]
#[macro_export]
macro_rules! listed {
    ([$($callback:tt)+] $arguments:tt) => {
        $($callback)+! {
            $arguments
            unary [
                abs Abs,
                acos Acos,
                acosh Acosh,
                asin Asin,
                asinh Asinh,
                atan Atan,
                atanh Atanh,
                cbrt Cbrt,
                ceil Ceil,
                cos Cos,
                cosh Cosh,
                erf Erf,
                erfc Erfc,
                exp Exp,
                exp10 Exp10,
                exp2 Exp2,
                expm1 Expm1,
                floor Floor,
                gelu Gelu,
                gelu_tanh GeluTanh,
                hsigmoid Hsigmoid,
                lgamma Lgamma,
                log Log,
                log10 Log10,
                log1p Log1p,
                log2 Log2,
                logb Logb,
                nearbyint Nearbyint,
                rint Rint,
                round Round,
                rsqrt Rsqrt,
                sigmoid Sigmoid,
                silu Silu,
                sin Sin,
                sinh Sinh,
                softplus Softplus,
                sqrt Sqrt,
                tan Tan,
                tanh Tanh,
                tgamma Tgamma,
                trunc Trunc,
            ]
            binary [
                atan2 Atan2,
                copysign Copysign,
                fdim Fdim,
                fmax Fmax,
                fmin Fmin,
                fmod Fmod,
                hypot Hypot,
                nextafter Nextafter,
                pow Pow,
                remainder Remainder,
            ]
            fast_unary [
                atan Atan,
                cos Cos,
                erf Erf,
                erfc Erfc,
                exp Exp,
                exp2 Exp2,
                expm1 Expm1,
                gelu Gelu,
                log Log,
                log1p Log1p,
                log2 Log2,
                sigmoid Sigmoid,
                silu Silu,
                sin Sin,
                softplus Softplus,
                tan Tan,
                tanh Tanh,
            ]
            fast_binary [
                atan2 Atan2,
                pow Pow,
            ]
        }
    };
}

/// Calls a macro with the name and [type](crate::function) of every function of one argument.
///
/// The [`fast`](crate::fast) tier comes last, with names such as `fast_erf` and `FastErf`. Arrays,
/// kernels, checks and benchmarks are all stamped out from this list.
///
/// ```
/// macro_rules! names {
///     ($($name:ident $function:ident),*) => { [$(stringify!($name)),*] };
/// }
/// assert!(math::for_each_function!(names).contains(&"erf"));
/// ```
#[macro_export]
macro_rules! for_each_function {
    ($($callback:tt)+) => { $crate::listed! { [$crate::both_tiers] [unary $($callback)+] } };
}

/// Does as [`for_each_function`] with every function of two arguments, such as `pow`.
#[macro_export]
macro_rules! for_each_binary_function {
    ($($callback:tt)+) => { $crate::listed! { [$crate::both_tiers] [binary $($callback)+] } };
}

/// Joins the tiers of one arity.
#[doc(hidden)]
#[macro_export]
macro_rules! both_tiers {
    ([unary $($callback:tt)+] unary $default:tt binary $_:tt fast_unary $fast:tt $($rest:tt)*) => {
        $crate::both_tiers! { [$($callback)+] $default $fast }
    };
    ([binary $($callback:tt)+] unary $_:tt binary $default:tt fast_unary $__:tt fast_binary $fast:tt) => {
        $crate::both_tiers! { [$($callback)+] $default $fast }
    };
    ([$($callback:tt)+] [$($name:ident $type:ident,)*] [$($fast:ident $fast_type:ident,)*]) => {
        $crate::paste! {
            $($callback)+! { $($name $type),* $(, [<fast_ $fast>] [<Fast $fast_type>])* }
        }
    };
}
