//! An input with its right answer, known well enough to measure an estimate's error.

use libm::{frexp, scalbn};
use math::probe::Bounded;

use crate::format::power_of_two;

/// One input of one function, and what the function gives there.
#[derive(Clone, Copy, Debug)]
pub struct Case<T, X = T> {
    /// The arguments.
    pub input: X,
    /// The correctly rounded result.
    pub result: T,
    /// The result before rounding.
    pub value: Unrounded,
}

/// The real number `(high + low) * 2^exponent`, where `high` is in `[1/2, 1]` in magnitude. The
/// exponent is apart so that `low` keeps its bits where the number is subnormal.
#[derive(Clone, Copy, Debug)]
pub struct Unrounded {
    /// The leading 53 bits.
    pub high: f64,
    /// The next 53 bits.
    pub low: f64,
    /// The power of two that scales both.
    pub exponent: i32,
}

impl Unrounded {
    /// How many leading bits of a value from MPFR are right, with room for the arithmetic below.
    pub const PRECISION: i32 = 104;

    /// The error of `estimate`, as a fraction of the bound that it claims. Over 1 breaks the claim.
    ///
    /// `self` is trusted to `precision` bits, and the estimate has the benefit of that doubt.
    pub(crate) fn error_over_bound(self, precision: i32, estimate: Bounded) -> f64 {
        let (sign, scale) = frexp(estimate.scale);
        assert_eq!(sign.abs(), 0.5, "an estimate's scale is a power of two");

        // In units of the larger of the two numbers, nothing overflows and no needed bit is lost.
        let size = frexp(estimate.high.abs() + estimate.error).1 + scale;
        let unit = self.exponent.max(size);
        let [high, low] = [self.high, self.low].map(|part| scalbn(part, self.exponent - unit));
        let rescale = |part: f64| scalbn(part, scale - 1 - unit) * sign.signum();

        let distance = (rescale(estimate.high) - high) + rescale(estimate.low) - low;
        let error = distance.abs() - high.abs() * power_of_two(-precision);
        if error <= 0.0 {
            return 0.0;
        }
        // A NaN anywhere in the estimate must come out as a broken claim.
        let ratio = error / rescale(estimate.error).abs();
        if ratio.is_nan() { f64::INFINITY } else { ratio }
    }
}

impl From<f64> for Unrounded {
    fn from(value: f64) -> Self {
        let (high, exponent) = frexp(value);
        Self {
            high,
            low: 0.0,
            exponent,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_errors_below_the_subnormal_range() {
        let tiny = power_of_two(-80);
        let value = Unrounded {
            high: 0.75,
            low: tiny,
            exponent: -1070,
        };
        let ratio = |high, low, error| {
            let estimate = Bounded {
                high,
                low,
                error,
                scale: power_of_two(-1072),
            };
            value.error_over_bound(200, estimate)
        };
        assert_eq!(ratio(3.0, 4.0 * tiny, 0.0), 0.0);
        assert_eq!(ratio(3.0, 0.0, 8.0 * tiny), 0.5);
        assert_eq!(ratio(3.0, -4.0 * tiny, 4.0 * tiny), 2.0);
        assert_eq!(ratio(3.0, 0.0, 0.0), f64::INFINITY);
        assert_eq!(ratio(3.0, f64::NAN, 1.0), f64::INFINITY);
    }
}
