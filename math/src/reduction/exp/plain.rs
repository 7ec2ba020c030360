//! The exponential in `f32` or `f64`.

use super::{Base, Exponent};
use crate::arithmetic::{Float, Grid, Mask, Real, Register, power_of_two};
use crate::generated::exp::GROWTH;

/// Returns how many binades it takes for a power to vanish or overflow in `T`, with some to spare.
///
/// `f64` always goes as far as `f32` needs, so that the power is also lost beside its exponent.
pub(super) const fn binades_of<T: Float, R: Register>() -> i32 {
    if R::SINGLE {
        T::PRECISION as i32 - T::MIN_EXPONENT + 9
    } else {
        160
    }
}

/// Returns `(x + low) * log2(base) - k`. In `f64` one part of the factor serves, which costs up to 2
/// units of absolute error for each 1 in `k`.
#[inline(always)]
pub(super) fn fraction<R: Register>(
    x: Real<R>,
    low: Option<Real<R>>,
    base: Base,
    k: Real<R>,
) -> Real<R> {
    let [first, second] = base.binades.on::<R>();
    let mut f = x.mul_add(first, -k);
    if R::SINGLE && second != 0.0 {
        f = x.mul_add(second, f);
    }
    match low {
        Some(low) => low.mul_add(first, f),
        None => f,
    }
}

/// A power in the form `2^k (1 + growth)`, with `growth = 2^f - 1` and `|f| <= 1/2`.
#[derive(Clone, Copy)]
pub struct Exponential<R> {
    /// `2^k`, but for `rescale`.
    power: Real<R>,
    growth: Real<R>,
    /// Where `R` has no more range than the result, the last 2^±32 of a power beyond 2^±90.
    rescale: Option<Real<R>>,
}

impl<R: Register> Exponential<R> {
    const ROUNDING: f64 = if R::SINGLE { 3.0 } else { 230.0 } * R::UNIT;
    /// The relative error of [`Self::value`], in which `growth` has a share of 0.42 at most.
    pub const ERROR: f64 = 0.42 * GROWTH.on::<R>().error + Self::ROUNDING;
    /// The relative error of [`Self::less_one`], in which its share is 1.42.
    pub const LESS_ONE_ERROR: f64 = 1.42 * GROWTH.on::<R>().error + 1.5 * Self::ROUNDING;

    /// Raises `base` to any `x`, for a result of type `T`.
    ///
    /// A low part is below 2^-17, or else the power is far out of the range of `T`.
    #[inline(always)]
    pub fn new<T: Float>(x: impl Exponent<R>, base: Base) -> Self {
        let ((x, mut low), limit) = (x.parts(), base.spanning(binades_of::<T, R>()));
        if let Some(low) = &mut low {
            *low = low.replace(x.magnitude_below(limit).not(), 0.0);
        }
        let x = x.clamped(limit);
        let k = Grid::<R, 0>::nearest_product(x, base.binades.on::<R>()[0]);
        let f = fraction(x, low, base, k.value());
        let growth = f * GROWTH.on::<R>().at(f);
        let one = x.splat(1.0);
        if T::MIN_EXPONENT > R::Element::MIN_EXPONENT {
            return Self {
                power: k.scale(one),
                growth,
                rescale: None,
            };
        }
        let (far, negative) = (k.value().magnitude_below(90.0).not(), x.less(0.0));
        let either = |low, high| one.replace(far, one.splat(high).replace(negative, low));
        let mut rescale = either(power_of_two(-32), power_of_two(32));
        if R::ON_CPU {
            // The result vanishes in any case, and this way with no delay.
            rescale = rescale.replace(k.value().less(-140.0), 0.0);
        }
        let power = k.scale(either(power_of_two(32), power_of_two(-32)));
        Self {
            power,
            growth,
            rescale: Some(rescale),
        }
    }

    /// Returns the power, before [`Self::rescaled`].
    #[inline(always)]
    pub fn value(self) -> Real<R> {
        self.power.mul_add(self.growth, self.power)
    }

    /// Returns [`Self::value`] less 1. A zero exponent keeps its sign.
    #[inline(always)]
    pub fn less_one(self) -> Real<R> {
        self.power.mul_add(self.growth, -(-self.power + 1.0))
    }

    /// Finishes a result that is proportional to the power, wherever that is very large or small.
    #[inline(always)]
    pub fn rescaled(self, y: Real<R>) -> Real<R> {
        match self.rescale {
            Some(rescale) => y * rescale,
            None => y,
        }
    }
}
