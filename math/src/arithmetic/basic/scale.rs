//! Taking a power of two out of a number, and putting one in.

use crate::arithmetic::format::{Float, power_of_two};
use crate::arithmetic::real::Real;
use crate::arithmetic::register::{Mask, Register};

impl<R: Register> Real<R> {
    /// Returns `(e, m)` with `|self| = m * 2^e` and `m` in `[1, 2)`, unless `self` is zero or is not
    /// finite. A zero `e` is positive.
    #[inline(always)]
    pub fn exponent_and_significand(self) -> (Self, Self) {
        let (magnitude, lift) = (self.abs(), R::Element::PRECISION as i32);
        let subnormal = magnitude.less(power_of_two(R::Element::MIN_EXPONENT));
        let normal = magnitude.replace(subnormal, magnitude * power_of_two(lift));
        let (negated, significand) = normal.in_octave_from(1.0);
        let offset = self.splat(0.0).replace(subnormal, f64::from(-lift));
        (offset - negated, significand)
    }

    /// Returns `floor(log2(|self|))`, for any number.
    #[inline(always)]
    pub fn logb(self) -> Self {
        let magnitude = self.abs();
        if R::LONE_ON_CPU && !magnitude.any_irregular() {
            return self.splat(0.0) - magnitude.in_octave_from(1.0).0;
        }
        let exponent = self.exponent_and_significand().0;
        let finite = self.splat(f64::NEG_INFINITY);
        let finite = finite.replace(self.splat(0.0).less(magnitude), exponent);
        finite.replace(magnitude.less(f64::INFINITY).not(), magnitude)
    }
}
