//! The tail in the `fast` tier's `f64`: the pair's method, without its low parts.
//!
//! One polynomial for the slow factor would need a degree of 22, and lose twice as much to rounding.

use super::taylor::Taylor;
use crate::arithmetic::{Double, Grid, Pair, Real, Register, power_of_two};
use crate::reduction::exp::{Base, Exponential};

/// The binades that keep the bell normal.
const LIFT: i32 = 256;

/// `erfc` as the product of two numbers, so that only the caller's last step can underflow.
#[derive(Clone, Copy)]
pub struct FastTail<R> {
    pub lifted: Real<R>,
    /// A power of two, or zero where the result vanishes.
    pub rescale: Real<R>,
}

impl<R: Double> FastTail<R> {
    /// The bell and the last sum give a unit each. Cutting the series gives 1.4 near zero, where both
    /// of those are halved, and under 0.5 from 0.6 on.
    pub const ERROR: f64 = 3.0 * f64::UNIT;

    /// Evaluates at `point + r`, whose square is `-exponent`. The point is in `[0, 27.6]`.
    #[inline(always)]
    pub fn new(point: Grid<R, 5>, r: Real<R>, exponent: Pair<R>) -> Self {
        let bell = Exponential::lifted(exponent, Base::E, LIFT.into()).value();
        let Taylor { c0, c1, c2, .. } = Taylor::new(point, r, 7);
        let rest = (c2.high + c2.low)
            .mul_add(r, c1.high + c1.low)
            .mul_add(r, c0.low);
        let mut rescale = r.splat(power_of_two(-LIFT));
        if R::ON_CPU {
            // The result vanishes in any case, and this way with no delay.
            rescale = rescale.replace(exponent.high.less(-750.0), 0.0);
        }
        Self {
            lifted: bell.mul_add(c0.high, bell * rest),
            rescale,
        }
    }
}
