//! Classifying and comparing. Unlike Rust's own operators in a kernel that is built with `ftz`,
//! these never take a subnormal for zero.

use core::num::FpCategory;

use super::Number;
use crate::arithmetic::basic::{bits, is_nan, less};

/// Tells which class `x` is in.
///
/// ```
/// use core::num::FpCategory;
///
/// assert_eq!(math::fpclassify(math::f16::from_bits(1)), FpCategory::Subnormal);
/// ```
#[inline(always)]
pub fn fpclassify<X: Number>(x: X) -> FpCategory {
    bits::classify(x.operand())
}

/// Tells whether the sign bit is set, also in a zero or a NaN. It is clear in a
/// [`Strict`](crate::Strict) NaN.
///
/// ```
/// assert!(math::signbit(-0.0_f32));
/// ```
#[inline(always)]
pub fn signbit<X: Number>(x: X) -> bool {
    bits::is_sign_negative(x.settled_operand())
}

/// Defines each predicate on its operands' floats, with one example that holds.
macro_rules! predicates {
    ($($name:ident($($x:ident),+) = $test:expr, $what:literal, $example:literal;)*) => {$(
        #[doc = concat!("Tells whether ", $what, ".")]
        ///
        /// ```
        #[doc = concat!("assert!(math::", stringify!($name), "(", $example, "));")]
        /// ```
        #[inline(always)]
        pub fn $name<X: Number>($($x: X),+) -> bool {
            $(let $x = $x.operand();)+
            $test
        }
    )*};
}

predicates! {
    isnan(x) = is_nan(x), "`x` is NaN", "math::sqrt(-1)";
    isinf(x) = fpclassify(x) == FpCategory::Infinite, "`x` is infinite", "math::log(0)";
    isfinite(x) = !matches!(fpclassify(x), FpCategory::Infinite | FpCategory::Nan),
        "`x` is neither infinite nor NaN", "f32::MAX";
    isnormal(x) = fpclassify(x) == FpCategory::Normal,
        "`x` is finite, and neither zero nor subnormal", "f32::MIN_POSITIVE";

    isunordered(x, y) = is_nan(x) | is_nan(y), "`x` or `y` is NaN", "1.0, f32::NAN";
    isless(x, y) = less(x, y), "`x < y`, which is false of a NaN", "0.0, 1e-45_f32";
    isgreater(x, y) = less(y, x), "`x > y`, which is false of a NaN", "1e-45_f32, 0.0";
    islessequal(x, y) = !(less(y, x) | isunordered(x, y)),
        "`x <= y`, which is false of a NaN", "0.0, -0.0";
    isgreaterequal(x, y) = islessequal(y, x), "`x >= y`, which is false of a NaN", "-0.0, 0.0";
    islessgreater(x, y) = less(x, y) | less(y, x),
        "`x < y` or `x > y`, which is false of a NaN", "1, 2";
}
