//! `num_traits`' two float traits, so that generic code keeps its bits on a GPU.

use core::f64::consts::PI;
use core::num::FpCategory;

use num_traits::float::FloatCore;
use num_traits::{Inv, Signed};

use super::constant;
use crate::arithmetic::basic::{infinity, nan};
use crate::arithmetic::{Float, Strict, power_of_two};

/// Defines methods as expressions.
macro_rules! methods {
    ($($name:ident $parameters:tt -> $result:ty = $value:expr;)*) => {$(
        #[inline]
        fn $name $parameters -> $result {
            $value
        }
    )*};
}

/// Defines methods that are one of this crate's functions each.
macro_rules! functions {
    ($($name:ident($($other:ident: $type:ty),*) = $function:ident;)*) => {$(
        #[inline]
        fn $name(self $(, $other: $type)*) -> Self {
            crate::$function(self $(, $other)*)
        }
    )*};
}

/// Defines the methods that both traits have.
macro_rules! common {
    () => {
        methods! {
            nan() -> Self = Self::new(nan());
            infinity() -> Self = Self::new(infinity());
            neg_infinity() -> Self = constant(f64::NEG_INFINITY);
            neg_zero() -> Self = constant(-0.0);
            max_value() -> Self = Self::new(T::from_raw(infinity::<T>().to_raw() - 1));
            min_value() -> Self = -<Self as FloatCore>::max_value();
            min_positive_value() -> Self = constant(power_of_two(T::MIN_EXPONENT));
            epsilon() -> Self = constant(power_of_two(1 - T::PRECISION as i32));

            classify(self) -> FpCategory = crate::fpclassify(self);
            is_nan(self) -> bool = crate::isnan(self);
            is_infinite(self) -> bool = crate::isinf(self);
            is_finite(self) -> bool = crate::isfinite(self);
            is_normal(self) -> bool = crate::isnormal(self);
            is_sign_negative(self) -> bool = crate::signbit(self);
            is_sign_positive(self) -> bool = !crate::signbit(self);
            integer_decode(self) -> (u64, i16, i8) = decoded(self.get());

            fract(self) -> Self = self - crate::trunc(self);
            signum(self) -> Self = Signed::signum(&self);
            recip(self) -> Self = self.inv();
            to_degrees(self) -> Self = self * constant::<T>(180.0 / PI);
            to_radians(self) -> Self = self * constant::<T>(PI / 180.0);
        }

        functions! {
            abs() = abs;
            ceil() = ceil;
            floor() = floor;
            round() = round;
            trunc() = trunc;
            max(other: Self) = fmax;
            min(other: Self) = fmin;
            powi(n: i32) = powi;
        }
    };
}

impl<T: Float> FloatCore for Strict<T> {
    common!();
}

/// Every method is correctly rounded but three. `log` divides two rounded logarithms, and
/// `to_degrees` and `to_radians` multiply by a rounded constant.
impl<T: Float> num_traits::Float for Strict<T> {
    common!();

    methods! {
        log(self, base: Self) -> Self = crate::log(self) / crate::log(base);
        sin_cos(self) -> (Self, Self) = crate::sincos(self);
    }

    functions! {
        abs_sub(other: Self) = fdim;
        copysign(sign: Self) = copysign;
        mul_add(factor: Self, addend: Self) = fma;

        sqrt() = sqrt;
        cbrt() = cbrt;
        hypot(other: Self) = hypot;
        powf(n: Self) = pow;

        exp() = exp;
        exp2() = exp2;
        exp_m1() = expm1;
        ln() = log;
        ln_1p() = log1p;
        log2() = log2;
        log10() = log10;

        sin() = sin;
        cos() = cos;
        tan() = tan;
        asin() = asin;
        acos() = acos;
        atan() = atan;
        atan2(other: Self) = atan2;

        sinh() = sinh;
        cosh() = cosh;
        tanh() = tanh;
        asinh() = asinh;
        acosh() = acosh;
        atanh() = atanh;
    }
}

/// Returns `(m, e, s)` with `x = s * m * 2^e`. As for `f32`, a subnormal's `m` is doubled.
#[inline]
fn decoded<T: Float>(x: T) -> (u64, i16, i8) {
    let fraction_bits = T::PRECISION - 1;
    let (magnitude, implicit) = (crate::abs(x).to_raw(), 1 << fraction_bits);
    let (field, fraction) = (magnitude >> fraction_bits, magnitude & (implicit - 1));
    let significand = match field {
        0 => fraction << 1,
        _ => fraction | implicit,
    };
    let exponent = field as i32 + T::MIN_EXPONENT - T::PRECISION as i32;
    let sign = if crate::signbit(x) { -1 } else { 1 };
    (significand, exponent as i16, sign)
}
