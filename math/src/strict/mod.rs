//! The traits of [`Strict`] that are built on its arithmetic.

mod float;
mod number;

use core::fmt;
use core::iter::{Product, Sum};
use core::ops::{Add, Mul};
use core::str::FromStr;

use half::{bf16, f16};

use crate::arithmetic::{Float, Strict};

/// Rounds a constant, which the optimiser does while compiling.
#[inline(always)]
fn constant<T: Float>(value: f64) -> Strict<T> {
    Strict::new(T::nearest(value))
}

impl<T: Float> From<T> for Strict<T> {
    #[inline(always)]
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

macro_rules! exact_conversions {
    ($($float:ident: $($wider:ident)*;)*) => {$(
        impl From<Strict<$float>> for $float {
            #[inline(always)]
            fn from(value: Strict<$float>) -> Self {
                value.get()
            }
        }

        $(impl From<Strict<$float>> for Strict<$wider> {
            #[inline(always)]
            fn from(value: Strict<$float>) -> Self {
                value.convert()
            }
        })*
    )*};
}

exact_conversions! {
    f16: f32 f64;
    bf16: f32 f64;
    f32: f64;
    f64: ;
}

impl<T: Float + FromStr> FromStr for Strict<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.parse().map(Self::new)
    }
}

macro_rules! formats {
    ($($format:ident)*) => {$(
        impl<T: Float + fmt::$format> fmt::$format for Strict<T> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$format::fmt(&self.get(), formatter)
            }
        }
    )*};
}

formats!(Debug Display LowerExp UpperExp);

macro_rules! folds {
    ($($fold:ident $method:ident = $operator:ident::$step:ident from $start:literal;)*) => {$(
        /// Works from the first item to the last.
        impl<T: Float, Item> $fold<Item> for Strict<T>
        where
            Self: $operator<Item, Output = Self>,
        {
            #[inline]
            fn $method<I: Iterator<Item = Item>>(items: I) -> Self {
                items.fold(constant($start), $operator::$step)
            }
        }
    )*};
}

folds! {
    Sum sum = Add::add from -0.0;
    Product product = Mul::mul from 1.0;
}
