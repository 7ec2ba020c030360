//! The hard sigmoid.
//!
//! A sum and a division by 6 can be rounded outright, exact ties included, so this needs no ladder.

use super::{Function, Hsigmoid};
use crate::argument::Argument;
use crate::arithmetic::{Float, Real, Register};
use crate::ladder::{Definition, Exact, Exactly};

/// Returns `min(max(x + 3, 0), 6) / 6`, correctly rounded.
///
/// | `x` | result |
/// |---|---|
/// | `-3` and below | `+0` |
/// | `3` and above | `1` |
/// | NaN | NaN |
///
/// ```
/// assert_eq!(math::hsigmoid(1.5_f32), 0.75);
/// assert!(math::hsigmoid(f32::NAN).is_nan()); // `min` and `max` would swallow it
/// ```
#[inline(always)]
pub fn hsigmoid<X: Argument>(x: X) -> X::Output {
    Hsigmoid::apply(x)
}

impl Definition for Hsigmoid {
    type Method = Exactly<Self>;
}

impl Exact for Hsigmoid {
    #[inline(always)]
    fn exact<T: Float, R: Register>(x: Real<R>) -> Real<R> {
        // A GPU's `max` would lose a NaN.
        let x = match R::ON_CPU {
            true => x.max(-3.0),
            false => x.replace(x.less(-3.0), -3.0),
        };
        let x = x.replace(x.splat(3.0).less(x), 3.0);
        let sum = x + 3.0;
        // The constant is off by half a unit, which is too little to move a tie off itself.
        let (sixth, sixth_low) = one_sixth::<R>();
        let quotient = sum * sixth;
        match T::PRECISION {
            // A half has bits to spare: any other value is several ulps from a tie.
            11 => quotient,
            8 => rounded_to_bf16(quotient),
            // The remainder is exact, and its sixth is correctly rounded. So that is half an ulp of
            // `quotient` just at a tie, and the last sum rounds as the true value does.
            _ => {
                let remainder = quotient.mul_add(-6.0, sum) + (x - (sum - 3.0));
                quotient + remainder.mul_add(sixth, remainder * sixth_low)
            }
        }
    }
}

/// Returns 1/6 as a high and a low part.
#[inline(always)]
fn one_sixth<R: Register>() -> (f64, f64) {
    // The binary digits repeat, so the rest is a scaled copy. An `f32` has rounded up.
    let (high, side) = match R::SINGLE {
        true => (const { (1.0_f32 / 6.0) as f64 }, -0.5),
        false => (1.0 / 6.0, 0.5),
    };
    (high, high * side * R::UNIT)
}

/// Rounds to 8 bits with ties to even, which storing a `bf16` does not.
#[inline(always)]
fn rounded_to_bf16<R: Register>(y: Real<R>) -> Real<R> {
    let binade = Real(y.0.and_bits(y.splat(f64::INFINITY).0));
    binade.mul_add(-65536.0, binade.mul_add(65536.0, y))
}
