//! Operations on three numbers.

use super::{Number, carried};
use crate::arithmetic::basic::{Carried, bits, is_nan, is_zero, select};
use crate::arithmetic::directed::{Directed, Rounding};
use crate::arithmetic::{Float, ON_CPU, Real, convert, power_of_two, with_fma};

/// Returns `x * y + z`, rounded once, in the half types too.
///
/// | Case | result |
/// |---|---|
/// | the terms cancel | `+0` |
/// | zero times infinity, or opposite infinities to add | NaN |
///
/// ```
/// use math::bf16;
///
/// assert_eq!(math::fma(0.1, 10.0, -1.0), 5.551115123125783e-17);
/// // The product is the tie 259. By way of `f32` it would stay one, and go up.
/// let [x, y, z] = [7.0, 37.0, -1e-30].map(bf16::from_f32);
/// assert_eq!(math::fma(x, y, z).to_f32(), 258.0);
/// ```
#[inline(always)]
pub fn fma<X: Number>(x: X, y: X, z: X) -> X::Output {
    let (x, y, z) = (carried(x).0, carried(y).0, carried(z).0);
    X::result(if const { X::Float::BITS > 16 } {
        Directed::fused(Rounding::Nearest, x, y, z)
    } else if ON_CPU {
        convert::<X::Float>(sum_off_ties(x.widen() * y.widen(), z.widen())).to_carrier()
    } else {
        // Rounded to odd, a result rounds again as the true value does (Boldo and Melquiond).
        let below = Directed::fused(Rounding::Down, x, y, z);
        let above = Directed::fused(Rounding::Up, x, y, z);
        select(bits::is_odd(below), below, above)
    })
}

/// Returns a sum that a half type rounds as it would the exact one, on a CPU.
#[inline(always)]
fn sum_off_ties(product: f64, addend: f64) -> f64 {
    // The product has at most 22 bits and the addend 11. Below this, an addend only says on which
    // side of the product the sum is. From there up the sum is exact, until it is so near the
    // addend that it is no tie.
    let least = product.abs() * power_of_two(-30);
    let lost = (addend != 0.0) & (addend.abs() < least) & least.is_finite();
    product + select(lost, least.copysign(addend), addend)
}

/// Interpolates from `a` to `b`, or extrapolates: returns about `a + t * (b - a)`.
///
/// As in C++, this is not correctly rounded, but for finite `a` and `b` it is:
///
/// - **exact** at the ends: `a` for `t = 0`, and `b` for `t = 1`;
/// - **monotonic** in `t`, and so between `a` and `b` for `t` in `[0, 1]`, with no overflow;
/// - **consistent**: `a` for any finite `t`, if `a == b`;
/// - NaN only if `t` is, or if `t` is infinite and `a == b`.
///
/// Any NaN argument gives NaN. The bits are the same on every target.
///
/// ```
/// assert_eq!(math::lerp(1e8_f32, 0.1, 1.0), 0.1); // the formula gives 0
/// assert_eq!(math::lerp(-f32::MAX, f32::MAX, 0.5), 0.0); // and here infinity
/// ```
#[inline(always)]
pub fn lerp<X: Number>(a: X, b: X, t: X) -> X::Output {
    // A half type's last rounding is monotonic, and keeps both ends.
    let (a, b, t) = (carried(a), carried(b), carried(t));
    X::result(with_fma(
        #[inline(always)]
        move || interpolate(a, b, t).0,
    ))
}

/// The cases are those of Herring's proposal for C++, P0811.
#[inline(always)]
fn interpolate<W: Directed>(a: Real<W>, b: Real<W>, t: Real<W>) -> Real<W> {
    let y = if (a.less(0.0) != b.less(0.0)) & t.abs().less(f64::INFINITY) {
        // The difference could overflow, but both of these terms move the same way with `t`.
        t.mul_add(b, (-t).mul_add(a, a))
    } else {
        // The difference is rounded, so this line may meet `b` a little before or after `t = 1`.
        let y = t.mul_add(b - a, a);
        let below_b = a.less(b) == t.less(1.0);
        y.replace(if below_b { b.less(y) } else { y.less(b) }, b)
    };
    let y = y.replace(is_zero(t.0), a).replace(is_zero((t - 1.0).0), b);
    y.replace(is_nan(a.0) | is_nan(b.0), f64::NAN)
}
