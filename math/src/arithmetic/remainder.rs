//! Exact remainders, by long division in digits almost as wide as a significand.
//!
//! For a GPU, Rust's `%` compiles to a formula that is not exact.

use super::basic::Carried;
use super::format::{Float, power_of_two};
use super::real::Real;
use super::register::{Mask, Register};
use super::with_fma;

/// The outcome of a division with a whole quotient.
#[derive(Clone, Copy)]
pub struct Division<R> {
    /// The quotient's magnitude, modulo `2^(PRECISION - 1)` but not always reduced.
    pub quotient: Real<R>,
    /// Exact. It is NaN if the dividend is infinite or the divisor is zero.
    pub remainder: Real<R>,
}

impl<R: Register> Real<R> {
    /// Divides as C's `fmod` does.
    #[inline(always)]
    pub fn divided_toward_zero(self, divisor: Self) -> Division<R> {
        Division::of_magnitudes(self.abs(), divisor.abs()).times_sign_of(self)
    }

    /// Divides as C's `remquo` does: a quotient halfway between two integers goes to the even one.
    #[inline(always)]
    pub fn divided_to_nearest(self, divisor: Self) -> Division<R> {
        let divisor = divisor.abs();
        let Division {
            quotient,
            remainder,
        } = Division::of_magnitudes(self.abs(), divisor);
        // Where doubling overflows, the true double is past any finite divisor too.
        let (twice, half) = (remainder + remainder, quotient * 0.5);
        let odd = half.trunc().less(half);
        let up = divisor.less(twice).or(odd.and(twice.less(divisor).not()));
        let nearest = Division {
            quotient: quotient.replace(up, quotient + 1.0),
            remainder: remainder.replace(up, remainder - divisor),
        };
        nearest.times_sign_of(self)
    }
}

impl<R: Register> Division<R> {
    /// The base of the long division.
    const BASE: f64 = power_of_two(R::Element::PRECISION as i32 - 1);

    /// Takes one digit for ordinary operands, and at most 13 in `f32` and 41 in `f64`.
    #[inline(always)]
    fn of_magnitudes(mut rest: Real<R>, divisor: Real<R>) -> Self {
        let divisor = rest
            .splat(f64::NAN)
            .replace(rest.splat(0.0).less(divisor), divisor);
        // Taking multiples of this away leaves the last digit as it is. It is never subnormal.
        let reach = divisor * Self::BASE;
        while reach.less(rest).rarely_any() {
            let binade = Real(rest.0.and_bits(rest.splat(f64::INFINITY).0));
            let significand = reach.in_octave_from(1.0).1;
            let multiple = (binade * const { 1.0 / Self::BASE } * significand).max(reach);
            rest = Self::one_digit(rest, multiple).remainder;
        }
        Self::one_digit(rest, divisor)
    }

    /// Divides magnitudes whose quotient is below `2 * BASE`.
    #[inline(always)]
    fn one_digit(dividend: Real<R>, divisor: Real<R>) -> Self {
        // The integers on both sides of the quotient are floats, so this is one of the two. Either
        // leaves a multiple of the divisor's ulp that is no larger than the divisor, which is exact.
        let digit = (dividend / divisor).trunc();
        let rest = (-digit).mul_add(divisor, dividend);
        let over = rest.less(0.0);
        let rest = rest.replace(over, rest + divisor);
        Self {
            quotient: digit.replace(over, digit - 1.0),
            // An infinite divisor has made a NaN.
            remainder: rest.replace(dividend.less(divisor), dividend),
        }
    }

    #[inline(always)]
    fn times_sign_of(self, dividend: Real<R>) -> Self {
        Self {
            remainder: self.remainder.times_sign_of(dividend),
            ..self
        }
    }
}

/// Returns C's `fmod`. A NaN is yet to be [settled](super::basic::settled).
#[inline]
pub fn remainder<T: Float>(a: T, b: T) -> T {
    let (a, b) = (Real(a.to_carrier()), Real(b.to_carrier()));
    Carried::from_carrier(with_fma(
        #[inline(always)]
        move || a.divided_toward_zero(b).remainder.0,
    ))
}
