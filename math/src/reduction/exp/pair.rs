//! The exponential in pairs.

use super::{Base, Exponent};
use crate::arithmetic::{Double, Grid, Pair, Real, Register, power_of_two};
use crate::generated::exp::*;

/// The power `2^k e^r`, where `k` is a multiple of 1/256.
#[derive(Clone, Copy)]
pub struct Reduced<R> {
    k: Grid<R, 8>,
    /// The high part is below 2^-9.5, and the low one below 2^-43 plus the exponent's share.
    pub(super) r: Pair<R>,
}

impl<R: Double> Reduced<R> {
    /// The relative error of [`Self::value`], in roundings of a term of 2^-20: 1.4 from summing
    /// `r`, 3 from the tail, 1 from its product with the shortfall, and 2 from the result's low
    /// part.
    pub const ERROR: f64 = power_of_two(-20) * (7.5 * f64::UNIT + EXP_TAIL.error);
    /// The relative error of [`Self::less_one`]: nine roundings of `r^3 / 6`, in a result as small
    /// as `r`, and `r.low r^3 / 6` left out. It holds for an exponent with no low part.
    pub const LESS_ONE_ERROR: f64 =
        power_of_two(-19) / 6.0 * (9.0 * f64::UNIT + FINE_EXP_TAIL.error) + power_of_two(-73);

    /// Takes an exponent that spans under 900 binades, with a low part as for
    /// [`Tails`](super::Tails).
    #[inline(always)]
    pub fn near(exponent: impl Exponent<R>, base: Base) -> Self {
        Self::counting_from(Grid::point(exponent.parts().0, 0.0), exponent.parts(), base)
    }

    #[inline(always)]
    pub(super) fn counting_from(
        origin: Grid<R, 8>,
        (x, low): (Real<R>, Option<Real<R>>),
        base: Base,
    ) -> Self {
        let (k, binades) = origin.nearest_from(x, base.binades.double[0]);
        let [first, second] = base.per_binade;
        let high = binades.mul_add(-first, x);
        let low = match low {
            Some(low) if second == 0.0 => Some(low),
            Some(low) => Some(binades.mul_add(-second, low)),
            None => (second != 0.0).then_some(binades * -second),
        };
        let r = match (base.natural, low) {
            (None, _) => Pair::from((high, low.unwrap_or(x.splat(0.0)))),
            (Some(natural), Some(low)) => Pair { high, low }.times(natural),
            (Some([first, second]), None) => {
                let product = Pair::product(high, first);
                Pair::from((product.high, high.mul_add(second, product.low)))
            }
        };
        Self { k, r }
    }

    /// Returns `2^k` rounded, and the share that rounding took off, which is at most a unit.
    #[inline(always)]
    pub(super) fn stepped(self) -> (Real<R>, Real<R>) {
        let (entry, shortfall) = self.k.look_up(&POWERS_OF_TWO);
        (self.k.power(entry, 8), shortfall)
    }

    /// Returns the power. Its low part is up to 2^-20 of the high one.
    #[inline(always)]
    pub fn value(self) -> Pair<R> {
        // e^r = 1 + r.high + slight + sum^2 / 2 + ..., where the rounded sum of the parts serves.
        let (stepped, slight, sum);
        if R::PICKS_AT_ONCE {
            // Two short factors have an exact product. They are up to 2^-25.4 off, which `r` takes
            // up.
            let coarse = self.k.without_last_bits(4);
            stepped =
                coarse.power(coarse.pick(&COARSE_POWERS[0]), 4) * self.k.pick(&FINE_POWERS[0]);
            slight = self.r.low + (coarse.pick(&COARSE_POWERS[1]) + self.k.pick(&FINE_POWERS[1]));
            sum = self.r.high + slight;
        } else {
            // The polynomial need not wait for the row.
            let shortfall;
            (stepped, shortfall) = self.stepped();
            sum = self.r.high + self.r.low;
            slight = shortfall.mul_add(sum, self.r.low + shortfall);
        }
        let rest = (sum * sum).mul_add(EXP_TAIL.at(sum), slight);
        grown(stepped, Pair::from((self.r.high, rest)), stepped)
    }

    /// Returns the power less 1, with a low part of up to 2^-21 of the high one.
    ///
    /// This can cancel, so `r^2 / 2` needs a pair too.
    #[inline(always)]
    pub fn less_one(self) -> Pair<R> {
        let row @ (stepped, _) = self.stepped();
        self.less_one_from(row, Pair::sum(stepped, stepped.splat(-1.0)))
    }

    /// Does the same in fewer steps, for an exponent that is not negative.
    #[inline(always)]
    pub fn less_one_if_growing(self) -> Pair<R> {
        let row @ (stepped, _) = self.stepped();
        self.less_one_from(row, Pair::ordered_sum(stepped, stepped.splat(-1.0)))
    }

    /// Does the same for a power below 2^53, of whose ulp 1 is a multiple.
    #[inline(always)]
    pub fn less_one_if_moderate(self) -> Pair<R> {
        let row @ (stepped, _) = self.stepped();
        self.less_one_from(row, Pair::ordered_sum(stepped.splat(-1.0), stepped))
    }

    /// Takes `stepped - 1` as `start`.
    #[inline(always)]
    fn less_one_from(self, (stepped, shortfall): (Real<R>, Real<R>), start: Pair<R>) -> Pair<R> {
        let (r, slight) = (self.r.high, self.r.low + shortfall);
        let head = Pair::product_plus(r, r * 0.5, r);
        let low = (r * r * r).mul_add(
            FINE_EXP_TAIL.at(r),
            slight.mul_add(head.high, slight + head.low),
        );
        grown(stepped, Pair { low, ..head }, start.high).plus_low(start.low)
    }
}

/// Returns `factor * growth + addend`, on the condition of [`Pair::product_plus`].
#[inline(always)]
fn grown<R: Double>(factor: Real<R>, growth: Pair<R>, addend: Real<R>) -> Pair<R> {
    let Pair { high, low } = Pair::product_plus(factor, growth.high, addend);
    Pair::from((high, factor.mul_add(growth.low, low)))
}
