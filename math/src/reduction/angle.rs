//! Taking whole turns out of an angle, for each kind of rung.
//!
//! A huge angle is a multiple of some power of two, so the leading bits of `1 / π` only add whole
//! turns to the product, and can be left out (Payne and Hanek). Tables indexed by the exponent hold
//! what remains, which lets huge lanes go on with the others.

use super::point::Point;
use super::turns::{Turns, finite_beyond};
use crate::arithmetic::{
    Double, Float, Grid, Mask, Native, Pair, Real, Register, Row, Wide, funnel, integer_parts,
    power_of_two,
};
use crate::generated::angle::*;

/// The angle `point + rest` in half turns, but for whole turns.
///
/// The first step to `rest` is exact where it cancels, so the two cost 2 units. In `f64` the parts
/// of `1 / π` miss less than 2^-81 of a half turn, and no `f32` is within 2^-31 of a multiple of
/// one half: 8 units more. In `f32` only the check of every input gives a useful bound.
#[derive(Clone, Copy)]
pub struct HalfTurns<R, P> {
    /// The nearest point, but for what its search misses, and 2^-9 in `f32` or 2^-28 in `f64`.
    pub point: P,
    pub rest: Real<R>,
}

impl<R: Register, P: Point<R>> HalfTurns<R, P> {
    const HUGE: f64 = power_of_two(if R::SINGLE { 16 } else { 24 });

    /// Reduces a value of the narrow type `T`. A zero angle keeps its sign.
    #[inline(always)]
    pub fn new<T: Float>(x: Real<R>) -> Self {
        let [first, second] = INVERSE_PI.on::<R>();
        let (first, second) = (x.splat(first), x.splat(second));
        let can_be_huge = power_of_two(2 - T::MIN_EXPONENT) > Self::HUGE;
        if !(can_be_huge && x.any_finite_beyond(Self::HUGE)) {
            return Self::of_product(x, first, second);
        }
        let huge = x.magnitude_below(Self::HUGE).not();
        let table = R::Element::table(&INVERSE_PI_FOR_BF16, &INVERSE_PI_FOR_F32);
        let parts = x.look_up_by_exponent(0, table);
        // The `f32` table is scaled up, or its last rows would underflow.
        let x = if R::SINGLE {
            x.replace(huge, x * power_of_two(-32))
        } else {
            x
        };
        Self::of_product(
            x,
            first.replace(huge, parts.0),
            second.replace(huge, parts.1),
        )
    }

    /// Reduces `x * (first + second)`.
    #[inline(always)]
    fn of_product(x: Real<R>, first: Real<R>, second: Real<R>) -> Self {
        let x = P::argument(x);
        let point = P::nearest(x, first);
        Self {
            point,
            rest: x.mul_add(second, x.mul_add(first, -point.half_turns())),
        }
    }
}

impl<P: Point<f64>> HalfTurns<f64, P> {
    /// Reduces a lone `x`, unless it is huge or NaN.
    #[inline(always)]
    pub fn of_moderate(x: f32) -> Option<Self> {
        if Real(x).magnitude_below(Self::HUGE).not().rarely_any() {
            return None;
        }
        let [first, second] = INVERSE_PI.double;
        Some(Self::of_product(Real(x.into()), Real(first), Real(second)))
    }
}

/// The angle `count * π / 512 + rest`, but for whole turns.
#[derive(Clone, Copy)]
pub struct Steps<R> {
    pub count: Grid<R, 0>,
    /// Half a step at most, and 2^-25 of that. Its low part is under 2^-59.
    pub rest: Pair<R>,
    /// A bound on the error of `rest`, and of a few roundings of its low part.
    pub error: Real<R>,
}

impl<R: Double> Steps<R> {
    const HUGE: f64 = power_of_two(20);

    /// Reduces `|x|`.
    #[inline(always)]
    pub fn of_magnitude(x: Real<R>) -> Self {
        let near = Self::of_moderate(x.abs());
        if !x.any_finite_beyond(Self::HUGE) {
            return near;
        }
        let huge = finite_beyond(x, Self::HUGE);
        let far = Self::of_huge(x);
        Self {
            count: near.count.replace(huge, far.count),
            rest: near.rest.replace(huge, far.rest),
            error: near.error.replace(huge, far.error),
        }
    }

    /// Subtracts the steps in three parts (Cody and Waite). The second part is so short that, with
    /// a count below 2^28, only the product with the third is rounded.
    #[inline(always)]
    fn of_moderate(x: Real<R>) -> Self {
        let count = Grid::nearest_product(x, STEPS_PER_RADIAN);
        let k = count.value();
        let Pair { high, low } = Pair::product_plus(k, -STEP[1], k.mul_add(-STEP[0], x));
        Self {
            count,
            rest: Pair {
                high,
                low: k.mul_add(-STEP[2], low),
            },
            error: k * power_of_two(-136),
        }
    }

    /// Leaves out the last part of the product, which is below 2^-102 of a turn.
    #[inline(always)]
    fn of_huge(x: Real<R>) -> Self {
        let turns = Turns::of_huge(x);
        let count = Grid::nearest_product(turns.roughly(), 1024.0);
        // The low parts are below 2^-46, so rounding them costs 2^-98 of a turn.
        let rest = turns.less_parts(count.value(), 1024.0);
        let rest = rest.plus_low(turns.ulps.mul_add(turns.third, turns.second.low));
        Self {
            count,
            rest: rest.normalised().times(TURN),
            error: x.splat(power_of_two(-93)),
        }
    }

    /// Returns the sine and the cosine of `count mod 512` steps.
    #[inline(always)]
    pub fn sine_and_cosine(self) -> (Pair<R>, Pair<R>) {
        const SINE: &[Row<f64>; 512] = SINE_OF_STEPS.first_chunk().unwrap();
        const COSINE: &[Row<f64>; 512] = SINE_OF_STEPS.last_chunk().unwrap();
        (
            self.count.look_up(SINE).into(),
            self.count.look_up(COSINE).into(),
        )
    }
}

/// Returns `(count, rest)` with `|x| = count * π / 2 + rest` but for whole turns,
/// `|rest| <= π / 4`.
#[inline(never)]
pub fn quadrants<const LIMBS: usize>(x: f64) -> (u32, Wide<LIMBS>) {
    // Of these 384 bits, the product spoils 53, and up to 64 cancel for an `f64`.
    const DIGITS: usize = 12;

    if x.abs() < 0.5 {
        return (0, Wide::from_f64(x.abs()));
    }
    let (significand, exponent) = integer_parts(x);
    let skipped = (exponent + 64).clamp(0, 1035) as u32;
    let (word, bit) = ((skipped / 32) as usize, skipped % 32);
    // Every index is in bounds, but rust-cuda cannot see that, and would keep a panic.
    let digit = |i: usize| TURNS_PER_RADIAN.get(word + i).map_or(0, |&digit| digit);
    let mut turns = [0; DIGITS];
    let mut carry = 0;
    for i in (0..DIGITS).rev() {
        let digit = u64::from(funnel(digit(i), digit(i + 1), 32 - bit));
        let column = digit * (significand & 0xffff_ffff) + (carry & 0xffff_ffff);
        turns[i] = column as u32;
        carry = digit * (significand >> 32) + (carry >> 32) + (column >> 32);
    }
    let count = turns[0].wrapping_add(1 << 29) >> 30;
    turns[0] = turns[0].wrapping_sub(count << 30);
    let negative = turns[0] >> 31 == 1;
    for digit in &mut turns {
        *digit = if negative { !*digit } else { *digit };
    }
    (
        count,
        Wide::from_digits(turns, 0).negated_if(negative) * Wide::constant(WIDE_TURN),
    )
}
