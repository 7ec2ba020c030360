//! What `num_traits` asks of any number: identities, constants and casts.

use core::f64::consts;

use num_traits::{
    FloatConst, FromPrimitive, Inv, MulAdd, MulAddAssign, Num, NumCast, One, ParseFloatError,
    Signed, ToPrimitive, Zero,
};

use super::constant;
use crate::arithmetic::basic::is_zero;
use crate::arithmetic::{Float, Strict, convert};

impl<T: Float> Zero for Strict<T> {
    #[inline(always)]
    fn zero() -> Self {
        constant(0.0)
    }

    #[inline(always)]
    fn is_zero(&self) -> bool {
        is_zero(self.unsettled())
    }
}

impl<T: Float> One for Strict<T> {
    #[inline(always)]
    fn one() -> Self {
        constant(1.0)
    }
}

/// A half type is read as an `f64`, and then rounded.
impl<T: Float> Num for Strict<T> {
    type FromStrRadixErr = ParseFloatError;

    fn from_str_radix(text: &str, radix: u32) -> Result<Self, ParseFloatError> {
        Ok(Self::new(match T::BITS {
            32 => convert(f32::from_str_radix(text, radix)?),
            _ => convert(f64::from_str_radix(text, radix)?),
        }))
    }
}

impl<T: Float> Signed for Strict<T> {
    #[inline(always)]
    fn abs(&self) -> Self {
        Self::abs(*self)
    }

    #[inline(always)]
    fn abs_sub(&self, other: &Self) -> Self {
        crate::fdim(*self, *other)
    }

    #[inline(always)]
    fn signum(&self) -> Self {
        if self.is_nan() {
            *self
        } else {
            Self::one().copysign(*self)
        }
    }

    #[inline(always)]
    fn is_positive(&self) -> bool {
        !self.is_sign_negative()
    }

    #[inline(always)]
    fn is_negative(&self) -> bool {
        self.is_sign_negative()
    }
}

impl<T: Float> Inv for Strict<T> {
    type Output = Self;

    #[inline(always)]
    fn inv(self) -> Self {
        Self::one() / self
    }
}

impl<T: Float> MulAdd for Strict<T> {
    type Output = Self;

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        crate::fma(self, factor, addend)
    }
}

impl<T: Float> MulAddAssign for Strict<T> {
    #[inline(always)]
    fn mul_add_assign(&mut self, factor: Self, addend: Self) {
        *self = crate::fma(*self, factor, addend);
    }
}

macro_rules! constants {
    ($($name:ident)*) => {
        impl<T: Float> FloatConst for Strict<T> {$(
            #[inline(always)]
            fn $name() -> Self {
                constant(consts::$name)
            }
        )*}
    };
}

constants! {
    E FRAC_1_PI FRAC_1_SQRT_2 FRAC_2_PI FRAC_2_SQRT_PI FRAC_PI_2 FRAC_PI_3 FRAC_PI_4 FRAC_PI_6
    FRAC_PI_8 LN_10 LN_2 LOG10_2 LOG10_E LOG2_10 LOG2_E PI SQRT_2 TAU
}

macro_rules! integer_casts {
    ($($integer:ident)*) => {pastey::paste! {
        // No build setting changes a comparison of `f64`, which is how `num_traits` tests the range.
        impl<T: Float> ToPrimitive for Strict<T> {
            $(#[inline]
            fn [<to_ $integer>](&self) -> Option<$integer> {
                self.unsettled().widen().[<to_ $integer>]()
            })*

            #[inline]
            fn to_f32(&self) -> Option<f32> {
                Some(convert(self.unsettled()))
            }

            #[inline]
            fn to_f64(&self) -> Option<f64> {
                Some(convert(self.unsettled()))
            }
        }

        /// An integer becomes an `f64` first, as it does for the functions.
        impl<T: Float> FromPrimitive for Strict<T> {
            $(#[inline]
            fn [<from_ $integer>](n: $integer) -> Option<Self> {
                Self::from_f64(crate::Scalar::promote(n))
            })*

            #[inline]
            fn from_f32(x: f32) -> Option<Self> {
                Some(Strict::new(x).convert())
            }

            #[inline]
            fn from_f64(x: f64) -> Option<Self> {
                Some(Strict::new(x).convert())
            }
        }
    }};
}

integer_casts!(i64 u64 i128 u128);

/// An integer becomes an `f64` first, as it does for the functions.
impl<T: Float> NumCast for Strict<T> {
    #[inline]
    fn from<N: ToPrimitive>(n: N) -> Option<Self> {
        match n.to_f64()? {
            // Under `ftz`, this may have been a subnormal `f32`.
            0.0 => Self::from_f32(n.to_f32()?),
            x => Self::from_f64(x),
        }
    }
}
