//! The exponential in pairs.

use super::{Base, Exponent};
use crate::arithmetic::{Double, Grid, LIFT, Mask, Pair, Real, Register, power_of_two};
use crate::generated::exp::*;

/// An exponent, made safe for the ends of the range.
#[derive(Clone, Copy)]
pub struct Tails<R: Double> {
    /// The exponent, or zero in saturated lanes.
    exponent: Real<R>,
    low: Option<Real<R>>,
    /// The power of two that keeps the exponential within 2^±740. Where it is not 1, the product
    /// is still beyond 2^±138, so that it swamps a 1 or is swamped by it.
    power: Real<R>,
    /// The inverse of `power`, if that is not 1 everywhere.
    pub rescale: Option<Real<R>>,
}

impl<R: Double> Tails<R> {
    /// Takes an exponent that spans under 1,100 binades, except in lanes with a known result,
    /// where the power may be anything. Its low part is below 2^-39.
    #[inline(always)]
    pub fn new(exponent: impl Exponent<R>, base: Base, saturated: R::Mask) -> Self {
        let (exponent, low) = exponent.parts();
        let (exponent, one) = (exponent.replace(saturated, 0.0), exponent.splat(1.0));
        let far = exponent.magnitude_below(base.spanning(738)).not();
        if !far.rarely_any() {
            return Self {
                exponent,
                low,
                power: one,
                rescale: None,
            };
        }
        let negative = exponent.less(0.0);
        let (up, down) = (one.splat(LIFT), one.splat(1.0 / LIFT));
        let rescale = Some(one.replace(far, up.replace(negative, down)));
        Self {
            exponent,
            low,
            power: one.replace(far, down.replace(negative, up)),
            rescale,
        }
    }

    #[inline(always)]
    pub fn reduced(self, base: Base) -> Reduced<R> {
        let k = Grid::<R, 8>::nearest_product(self.exponent, base.binades.double[0]);
        let [first, second] = base.per_binade;
        let mut r = Pair {
            high: k.value().mul_add(-first, self.exponent),
            low: match self.low {
                Some(low) => k.value().mul_add(-second, low),
                None => k.value() * -second,
            },
        };
        if let Some(natural) = base.natural {
            r = r.times(natural);
        }
        Reduced {
            base: Pair::from(k.look_up(&POWERS_OF_TWO)).scaled(k.scale(self.power)),
            r,
        }
    }
}

/// The power `base * e^r`, where `base` is 2 to a multiple of 1/256.
#[derive(Clone, Copy)]
pub struct Reduced<R> {
    base: Pair<R>,
    /// The high part is below 2^-9.5, and the low one below 2^-43 plus the exponent's share.
    r: Pair<R>,
}

impl<R: Double> Reduced<R> {
    /// The relative error of [`Self::value`]: seven roundings of terms below 2^-20, and the
    /// polynomial's. Those terms stay 4% short, which covers the square of the low part of `r`.
    pub const ERROR: f64 = power_of_two(-20) * (7.0 * f64::UNIT + EXP_TAIL.error);
    /// The relative error of [`Self::less_one`]: nine roundings of `r^3 / 6`, in a result as small
    /// as `r`, and `r.low r^3 / 6` left out. It holds for an exponent with no low part.
    pub const LESS_ONE_ERROR: f64 =
        power_of_two(-19) / 6.0 * (9.0 * f64::UNIT + FINE_EXP_TAIL.error) + power_of_two(-73);

    /// Returns the power. Its low part is up to 2^-20 of the high one.
    #[inline(always)]
    pub fn value(self) -> Pair<R> {
        // e^(r + r_low) - 1 = r + tail + r_low * (1 + r + tail)
        let Pair {
            high: r,
            low: r_low,
        } = self.r;
        let tail = r * r * EXP_TAIL.at(r);
        let growth = Pair {
            high: r,
            low: r_low.mul_add(r + tail, r_low) + tail,
        };
        self.base.mul_add(growth, self.base)
    }

    /// Returns the power less 1, normalised. This can cancel, so `r^2 / 2` needs a pair too.
    #[inline(always)]
    pub fn less_one(self) -> Pair<R> {
        let Pair {
            high: r,
            low: r_low,
        } = self.r;
        let head = Pair::product_plus(r, r * 0.5, r);
        let low = (r * r * r).mul_add(FINE_EXP_TAIL.at(r), r_low.mul_add(head.high, r_low));
        self.base
            .mul_add(head.plus_low(low), self.base.plus(-1.0))
            .normalised()
    }
}
