//! Negative powers that lead to square and cube roots, with no division and no table.
//!
//! The bits of a positive float, less those of 1, follow its logarithm: exactly at each power of
//! two, and in a straight line between. Call that `L`, and take the seed `y` with
//! `L(y) = (1/n - L(x)) / n`. Then `x y^n` is in `[3/2, 27/16]` for `n = 2` and in `[4/3, 128/81]`
//! for `n = 3`, and one polynomial in that product corrects the seed.

use super::series::series;
use crate::arithmetic::{Float, Mask, Pair, Real, Register, Wide, power_of_two};
use crate::generated::roots::*;

/// The relative error of [`inverse_square_root`]: its polynomial's, 1 unit from the polynomial's
/// variable, 3 from evaluating it, and 1 from the product.
pub const fn square_root_error<R: Register>() -> f64 {
    SQUARE_CORRECTION.on::<R>().error + 5.0 * R::UNIT
}

/// The same for [`inverse_squared_cube_root`], with a unit for the square and one for a product
/// with `x`.
pub const fn cube_root_error<R: Register>() -> f64 {
    CUBE_CORRECTION.on::<R>().error + 7.0 * R::UNIT
}

/// Returns `x^(-1/2)`, for a positive normal `x`.
#[inline(always)]
pub fn inverse_square_root<R: Register>(x: Real<R>) -> Real<R> {
    // A GPU has a finer seed for `f64`.
    if !R::ON_CPU && !R::SINGLE {
        return x.reciprocal_sqrt();
    }
    // Flipping the halved bits negates them, and the addend's bits are 3/2 of the bias and 1/4.
    let ones = x.pattern(u64::MAX);
    let addend = x.splat(1.75 * power_of_two(-R::Element::MIN_EXPONENT / 2));
    let y = Real(x.0.shift_bits_right(1).xor_bits(ones).add_bits(addend.0));
    y * SQUARE_CORRECTION.on::<R>().at((x * y).mul_add(y, -1.5))
}

/// Returns `x^(-2/3)`, for a positive normal `x`.
#[inline(always)]
pub fn inverse_squared_cube_root<R: Register>(x: Real<R>) -> Real<R> {
    // The upper bits are divided by 3 as the last bits of a number whose ulp is 1.
    let (fraction_bits, dropped) = (R::Element::PRECISION - 1, if R::SINGLE { 9 } else { 32 });
    let whole = power_of_two(fraction_bits as i32);
    let upper = Real(x.0.shift_bits_right(dropped).xor_bits(x.splat(whole).0));
    let third = if R::SINGLE {
        f64::from(1.0_f32 / 3.0)
    } else {
        1.0 / 3.0
    };
    let bias = f64::from(1 - R::Element::MIN_EXPONENT);
    let addend = (4.0 / 3.0 * bias + 1.0 / 9.0) * power_of_two((fraction_bits - dropped) as i32);
    let quotient = upper.mul_add(-third, whole + whole * third + addend);
    let y = Real(quotient.0.shift_bits_left(dropped));
    let square = y * y;
    square * CUBE_CORRECTION.on::<R>().at((x * y).mul_add(square, -1.5))
}

/// Returns a positive `x` of the type `T` as a normal number, and the factor that a power of that
/// number then needs. The power of 2^-60 is `2^lift`.
#[inline(always)]
pub fn lifted<T: Float, R: Register>(x: Real<R>, lift: i32) -> (Real<R>, Real<R>) {
    let one = x.splat(1.0);
    if T::MIN_EXPONENT > R::Element::MIN_EXPONENT {
        return (x, one);
    }
    let subnormal = x.less(power_of_two(R::Element::MIN_EXPONENT));
    (
        x.replace(subnormal, x * power_of_two(60)),
        one.replace(subnormal, power_of_two(lift)),
    )
}

/// Returns the lanes in which `x` is not positive and finite.
#[inline(always)]
pub fn special_lanes<R: Register>(x: Real<R>) -> R::Mask {
    x.splat(0.0).less(x).and(x.less(f64::INFINITY)).not()
}

/// Returns `1 - a y^2` within 2 units, if that is small.
#[inline(always)]
pub fn shortfall<R: Register>(a: Real<R>, y: Real<R>) -> Real<R> {
    let Pair { high, low } = Pair::product(a, y);
    (-low).mul_add(y, (-high).mul_add(y, 1.0))
}

/// Returns `x^(-1/n)` for an `x` near 1, by the binomial series.
#[inline(always)]
pub fn inverse_root_near_one<const LIMBS: usize>(x: Wide<LIMBS>, n: u32) -> Wide<LIMBS> {
    series(Wide::from_integer(1) - x, move |k| ((k - 1) * n + 1, k * n))
}
