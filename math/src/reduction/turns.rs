//! A huge angle as a fraction of a turn, in the angle's own type.

use crate::arithmetic::{Float, Mask, Native, Pair, Real, Register, power_of_two};
use crate::generated::angle::*;

/// Returns the lanes with a finite magnitude of at least `limit`, a power of two.
#[inline(always)]
pub fn finite_beyond<R: Register>(x: Real<R>, limit: f64) -> R::Mask {
    // Reusing the test that led here would make the ordinary path keep each lane's answer.
    let beyond = x.splat(limit * (1.0 - R::UNIT)).less(x.abs());
    beyond.and(x.abs().less(f64::INFINITY))
}

/// The angle `first + second + ulps * (third + fourth)` in turns, but for whole turns.
///
/// A table holds the fraction of a turn that an ulp stands for, in four parts. Each part but the
/// last ends at a fixed place, so each product is a multiple of the next one's ulp, and they add
/// with [`Pair::ordered_sum`]. The parts miss less than 2^-75 of a turn in `f32` and 2^-155 in
/// `f64`, where no angle is within 2^-32 and 2^-64 of a multiple of one quarter.
#[derive(Clone, Copy)]
pub struct Turns<R> {
    first: Real<R>,
    pub second: Pair<R>,
    /// The angle as a whole number of ulps. Eight binades of `f64` share the least one's.
    pub ulps: Real<R>,
    pub third: Real<R>,
    fourth: Real<R>,
}

impl<R: Register> Turns<R> {
    /// Converts `|x|`, if that is finite and at least 2.
    #[inline(always)]
    pub fn of_huge(x: Real<R>) -> Self {
        let (fraction_bits, coarseness) = (R::Element::PRECISION - 1, 3 * u32::from(!R::SINGLE));
        let kept = x.pattern((1 << (fraction_bits + coarseness)) - 1);
        let whole = x.splat(power_of_two(fraction_bits as i32));
        let ulps = Real(x.0.and_bits(kept).add_bits(whole.0));
        let upper = R::Element::table(&UPPER_TURNS_OF_F32, &UPPER_TURNS_OF_F64);
        let lower = R::Element::table(&LOWER_TURNS_OF_F32, &LOWER_TURNS_OF_F64);
        let (first, second) = x.look_up_by_exponent(coarseness, upper);
        let (third, fourth) = x.look_up_by_exponent(coarseness, lower);
        Self {
            // This has few enough bits to be exact, as has the difference in `less_parts`.
            first: ulps.mul_add(first, -(ulps * first).ceil()),
            second: Pair::product(ulps, second),
            ulps,
            third,
            fourth,
        }
    }

    /// Returns the angle within 2^-23 in `f32` and 2^-45 in `f64`. Its magnitude is below 128.
    #[inline(always)]
    pub fn roughly(self) -> Real<R> {
        self.first + self.second.high
    }

    /// Returns what [`Self::roughly`] rounds, less a `count` of `1 / per_turn` that is near it.
    #[inline(always)]
    pub fn less_parts(self, count: Real<R>, per_turn: f64) -> Pair<R> {
        Pair::ordered_sum(count.mul_add(-1.0 / per_turn, self.first), self.second.high)
    }

    /// Returns the whole angle less some `half_turns` near it, in radians and within 1.01 units.
    #[inline(always)]
    pub fn radians_beyond(self, half_turns: Real<R>) -> Real<R> {
        let upper = self.less_parts(half_turns, 2.0);
        let third = Pair::product(self.ulps, self.third);
        let lower = Pair::ordered_sum(self.second.low, third.high)
            .plus_low(self.ulps.mul_add(self.fourth, third.low));
        // Where `upper` cancels it is exact, so `low` is far below `high` in any case.
        let [first, second, _] = PI.on::<R>();
        let Pair { high, low } =
            Pair::ordered_sum(upper.high, lower.high).plus_low(upper.low + lower.low);
        high.mul_add(2.0 * first, high.mul_add(2.0 * second, low * (2.0 * first)))
    }
}
