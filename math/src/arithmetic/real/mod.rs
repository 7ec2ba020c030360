//! Lanes of floats with operators, which is how algorithms see a register.

mod bits;
mod choices;

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::format::{Float, power_of_two};
use super::register::{Native, Register};

/// Some lanes of `f32` or `f64`. Each operator rounds once, on every target.
#[derive(Clone, Copy)]
pub struct Real<R>(pub R);

/// Other lanes, or a constant for all lanes that their type holds exactly.
pub trait Operand<R>: Copy {
    fn lanes(self, like: R) -> R;
}

impl<R: Register> Operand<R> for Real<R> {
    #[inline(always)]
    fn lanes(self, _: R) -> R {
        self.0
    }
}

impl<R: Register> Operand<R> for f64 {
    #[inline(always)]
    fn lanes(self, like: R) -> R {
        like.splat(R::Element::constant(self))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<R: Register, O: Operand<R>> $operator<O> for Real<R> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: O) -> Self {
                Self(self.0.$method(other.lanes(self.0)))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl<R: Register> Neg for Real<R> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0.neg())
    }
}

/// Defines methods of one operand that a register has under the same name.
macro_rules! forward {
    ($($name:ident)*) => {$(
        #[inline(always)]
        pub fn $name(self) -> Self {
            Self(self.0.$name())
        }
    )*};
}

/// Arithmetic. [`Arithmetic`](super::register::Arithmetic) has the terms of its namesakes.
impl<R: Register> Real<R> {
    /// Returns `value` in as many lanes as `self` has.
    #[inline(always)]
    pub fn splat(self, value: impl Operand<R>) -> Self {
        Self(value.lanes(self.0))
    }

    #[inline(always)]
    pub fn mul_add(self, factor: impl Operand<R>, addend: impl Operand<R>) -> Self {
        Self(self.0.mul_add(factor.lanes(self.0), addend.lanes(self.0)))
    }

    /// Returns the square as a polynomial's variable: in `f32`, plus a trifle that keeps it normal.
    #[inline(always)]
    pub fn square(self) -> Self {
        if R::SINGLE {
            self.mul_add(self, power_of_two(-60))
        } else {
            self * self
        }
    }

    forward!(abs sqrt ceil floor trunc round_ties_even);
    forward!(reciprocal rough_reciprocal reciprocal_sqrt near_sqrt);

    /// Does [`Self::floor`] with sums alone, for a magnitude that is infinite or below 2^22.
    #[inline(always)]
    pub fn short_floor(self) -> Self {
        let whole = 1.5 * power_of_two(R::Element::PRECISION as i32 - 1);
        let nearest = self + whole - whole;
        let floor = nearest.replace(self.less(nearest), nearest - 1.0);
        floor.abs().with_sign_of(self)
    }

    #[inline(always)]
    pub fn max(self, other: impl Operand<R>) -> Self {
        Self(self.0.max(other.lanes(self.0)))
    }

    /// Returns `max(self, 0)`, or a NaN as it is.
    #[inline(always)]
    pub fn ramp(self) -> Self {
        self.replace(self.less(0.0), 0.0)
    }

    #[inline(always)]
    pub fn quotient(self, divisor: Self) -> Self {
        Self(self.0.quotient(divisor.0))
    }

    #[inline(always)]
    pub fn clamped_magnitude(self, limit: f64) -> Self {
        Self(self.0.clamped_magnitude(limit.lanes(self.0)))
    }

    /// Returns [`Self::clamped_magnitude`] with the sign of `self`.
    #[inline(always)]
    pub fn clamped(self, limit: f64) -> Self {
        self.clamped_magnitude(limit).times_sign_of(self)
    }
}
