//! The exponential in pairs.

use super::{Base, Exponent};
use crate::arithmetic::{Double, Grid, LIFT, Mask, Pair, Real, Register, power_of_two};
use crate::generated::exp::*;

/// An exponent, made safe for the ends of the range.
#[derive(Clone, Copy)]
pub struct Tails<R: Double> {
    exponent: (Real<R>, Option<Real<R>>),
    /// The binades that keep the exponential within 2^±740. Where there are any, it is still beyond
    /// 2^±138, so that it swamps a 1 or is swamped by it.
    lift: Grid<R, 8>,
    /// The factor that undoes the lift, if any lane has one.
    pub rescale: Option<Real<R>>,
}

impl<R: Double> Tails<R> {
    /// Takes an exponent that spans under 1,200 binades, except in lanes with a known result,
    /// where the power may be anything. Its low part is below 2^-30.
    #[inline(always)]
    pub fn new(exponent: impl Exponent<R>, base: Base, saturated: R::Mask) -> Self {
        let (x, low) = exponent.parts();
        // A CPU could be delayed by what comes of a wild exponent.
        let tame = if R::ON_CPU {
            x.replace(saturated, 0.0)
        } else {
            x
        };
        let mut tails = Self {
            exponent: (tame, low),
            lift: Grid::point(x, 0.0),
            rescale: None,
        };
        let mut far = tame.magnitude_below(base.spanning(738)).not();
        if !R::ON_CPU {
            far = far.and(saturated.not());
        }
        if far.rarely_any() {
            let (negative, binades) = (x.less(0.0), f64::from(LIFT_BINADES));
            let lift = Grid::point(x, -binades).replace(negative, Grid::point(x, binades));
            let rescale = x.splat(LIFT).replace(negative, 1.0 / LIFT);
            tails.lift = tails.lift.replace(far, lift);
            tails.rescale = Some(x.splat(1.0).replace(far, rescale));
        }
        tails
    }

    #[inline(always)]
    pub fn reduced(self, base: Base) -> Reduced<R> {
        Reduced::counting_from(self.lift, self.exponent, base)
    }
}

const LIFT_BINADES: i32 = (LIFT.to_bits() >> 52) as i32 - 1023;

/// The power `stepped * (1 + shortfall) * e^r`.
#[derive(Clone, Copy)]
pub struct Reduced<R> {
    /// 2 to a multiple of 1/256, rounded.
    pub(super) stepped: Real<R>,
    /// What that rounding took off, relatively: at most a unit.
    pub(super) shortfall: Real<R>,
    /// The high part is below 2^-9.5, and the low one below 2^-43 plus the exponent's share.
    pub(super) r: Pair<R>,
}

impl<R: Double> Reduced<R> {
    /// The relative error of [`Self::value`], in roundings of a term of 2^-20: 1.4 from summing `r`,
    /// 3 from the tail, 1 from its product with the shortfall, and 2 from the result's low part.
    pub const ERROR: f64 = power_of_two(-20) * (7.5 * f64::UNIT + EXP_TAIL.error);
    /// The relative error of [`Self::less_one`]: nine roundings of `r^3 / 6`, in a result as small
    /// as `r`, and `r.low r^3 / 6` left out. It holds for an exponent with no low part.
    pub const LESS_ONE_ERROR: f64 =
        power_of_two(-19) / 6.0 * (9.0 * f64::UNIT + FINE_EXP_TAIL.error) + power_of_two(-73);

    /// Takes an exponent that spans under 900 binades, with a low part as for [`Tails`].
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
        let (entry, shortfall) = k.look_up(&POWERS_OF_TWO);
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
        Self {
            stepped: k.power(entry, 8),
            shortfall,
            r,
        }
    }

    /// Returns the power. Its low part is up to 2^-20 of the high one.
    #[inline(always)]
    pub fn value(self) -> Pair<R> {
        // Past the first power, the rounded sum of the two parts serves.
        let r = self.r.high + self.r.low;
        let slight = self.shortfall.mul_add(r, self.r.low + self.shortfall);
        let rest = (r * r).mul_add(EXP_TAIL.at(r), slight);
        self.times_stepped(Pair::from((self.r.high, rest)), self.stepped)
    }

    /// Returns the power less 1, with a low part of up to 2^-21 of the high one.
    ///
    /// This can cancel, so `r^2 / 2` needs a pair too.
    #[inline(always)]
    pub fn less_one(self) -> Pair<R> {
        self.less_one_from(Pair::sum(self.stepped, self.stepped.splat(-1.0)))
    }

    /// Does the same in fewer steps, for an exponent that is not negative.
    #[inline(always)]
    pub fn less_one_if_growing(self) -> Pair<R> {
        self.less_one_from(Pair::ordered_sum(self.stepped, self.stepped.splat(-1.0)))
    }

    /// Does the same for a power below 2^53, of whose ulp 1 is a multiple.
    #[inline(always)]
    pub fn less_one_if_moderate(self) -> Pair<R> {
        self.less_one_from(Pair::ordered_sum(self.stepped.splat(-1.0), self.stepped))
    }

    #[inline(always)]
    fn less_one_from(self, start: Pair<R>) -> Pair<R> {
        let (r, r_low) = (self.r.high, self.r.low + self.shortfall);
        let head = Pair::product_plus(r, r * 0.5, r);
        let low = (r * r * r).mul_add(
            FINE_EXP_TAIL.at(r),
            r_low.mul_add(head.high, r_low + head.low),
        );
        self.times_stepped(Pair::from((head.high, low)), start.high)
            .plus_low(start.low)
    }

    /// Returns `stepped * growth + addend`, on the condition of [`Pair::product_plus`].
    #[inline(always)]
    fn times_stepped(self, growth: Pair<R>, addend: Real<R>) -> Pair<R> {
        let Pair { high, low } = Pair::product_plus(self.stepped, growth.high, addend);
        Pair::from((high, self.stepped.mul_add(growth.low, low)))
    }
}
