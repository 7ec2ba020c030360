//! The tail in pairs.

use super::taylor::Taylor;
use crate::arithmetic::{Double, Grid, Pair, Real, Register, power_of_two};
use crate::generated::gauss::SLOPE;
use crate::reduction::exp::{Base, Reduced, Tails};

/// The series' last power. The terms after it stay below 2^-74 of the sum.
const DEGREE: usize = 10;

/// `erfc(a)` in a pair.
#[derive(Clone, Copy)]
pub struct PairTail<R: Double> {
    /// Its low part is up to 2^-18 of the high one.
    pub value: Pair<R>,
    /// An absolute bound, which also covers three more roundings of the low part.
    pub error: Real<R>,
    /// As in [`Tails`].
    pub rescale: Option<Real<R>>,
}

impl<R: Double> PairTail<R> {
    /// Takes an `a` in `[0, 27.6]`, except in lanes with a known result, and a low part of 2 ulps
    /// at most.
    #[inline(always)]
    pub fn new(a: Real<R>, a_low: Option<Real<R>>, saturated: R::Mask) -> Self {
        let tails = Tails::new(Pair::product(-a, a), Base::E, saturated);
        let bell = tails.reduced(Base::E).value();
        let point = Grid::nearest(a);
        let r = a - point.value();
        let Taylor { c0, c1, c2, cubic } = Taylor::new(point, r, DEGREE);
        let mut slow = horner_step(horner_step(c2, r, c1), r, c0);
        if let Some(a_low) = a_low {
            // The slope of `erfc` is the bell times a constant. The next term is below 2^-82.
            slow.low = a_low.mul_add(-(SLOPE[0] + SLOPE[1]), slow.low);
        }
        // Neither low part is small enough to leave their product out.
        let Pair { high, low } = Pair::product(bell.high, slow.high);
        let low = (bell.low).mul_add(slow.high + slow.low, bell.high.mul_add(slow.low, low));

        // The bell's low part, below 2^-20, meets 5 roundings from here on, and the series is cut
        // at half of one more. Its terms from `r^3` on meet 10, and are the difference of two parts
        // that meet 5 and 4 before. Near zero, they and the first part are 0.7 of `cubic`, and the
        // second is nothing. Far out, both parts are 0.85 of it and cancel.
        const STEADY: f64 = 5.5 * power_of_two(-20) * f64::UNIT;
        let steady = slow.high * (Reduced::<R>::ERROR + STEADY);
        Self {
            value: Pair { high, low },
            error: bell.high * cubic.abs().mul_add(11.0 * R::UNIT, steady),
            rescale: tails.rescale,
        }
    }
}

/// Returns `sum * r + coefficient`, in which the coefficient is by far the larger.
#[inline(always)]
fn horner_step<R: Double>(sum: Pair<R>, r: Real<R>, coefficient: Pair<R>) -> Pair<R> {
    let Pair { high, low } = Pair::product_plus(sum.high, r, coefficient.high);
    Pair {
        high,
        low: sum.low.mul_add(r, low + coefficient.low),
    }
}
