//! The logarithm in pairs, by Tang's method.
//!
//! A number is `2^n m`, with `m` within about `√2` of 1. A table has a `w` near `1 / m`, with so
//! few bits that `r = m w - 1` is exact. The logarithm is then `n ln(2) - ln(w) + ln(1 + r)`.
//!
//! Around 1, `w` is 1. Elsewhere `r` is at most 0.61 of the logarithm, so little cancels.

use crate::arithmetic::{Double, Grid, Pair, Real, power_of_two};
use crate::generated::log::*;

const EXPONENT: u64 = 0x7ff << 52;
/// How many bits number a row.
pub(super) const ROW_BITS: u32 = INVERSES.len().ilog2();
/// How many bits `w / 2` has after the point.
pub(super) const W_BITS: u32 = 11;

/// Returns `ln(1 + x) + addend` for `x` in `[-0.3, 1]`, and a bound on its error.
///
/// The low part of `x` may be up to 2^-20 of the high one. The addend does not cancel the logarithm
/// by more than half.
#[inline(always)]
pub fn log1p_by_table<R: Double>(x: Pair<R>, addend: Pair<R>) -> (Pair<R>, Real<R>) {
    let x = x.normalised();
    let sum = Pair::ordered_sum(x.high.splat(1.0), x.high);
    let mut octaves = PairOctaves::of_pair(sum);
    // As part of the sum, this would be lost wherever `x` is tiny.
    octaves.r_low = octaves.r_low.map(
        #[inline(always)]
        |r_low| x.low.mul_add(octaves.factor, r_low),
    );
    let mut curved = octaves.r;
    if R::ON_CPU && R::LANES > 1 {
        // Higher powers are lost in any case, and this way they do not delay the other lanes.
        curved = curved.replace(curved.magnitude_below(power_of_two(-120)), 0.0);
    }
    let log = octaves.log_with(curved);
    (
        addend.plus(log.high).plus_low(log.low),
        log.high.abs() * PairOctaves::<R>::ERROR,
    )
}

/// A positive number as `2^doublings (1 + r + r_low) / w`.
///
/// Any other argument gives some wrong logarithm, and no panic.
#[derive(Clone, Copy)]
pub struct PairOctaves<R> {
    doublings: Real<R>,
    /// `-ln(w)`, with the low part 2^32 times too large.
    row: Pair<R>,
    /// `w / 2^doublings`, or zero at the top of the range, where no low part matters.
    factor: Real<R>,
    r: Real<R>,
    /// At most 2^-50 of the logarithm.
    r_low: Option<Real<R>>,
}

impl<R: Double> PairOctaves<R> {
    /// The relative error of [`Self::log`], about 2^-70: ten roundings of `r^3 / 3`, counting three
    /// for a caller's product and test, and what [`Self::fine_log`] has too.
    pub const ERROR: f64 =
        REACH * REACH / 3.0 * (10.0 * R::UNIT + LOG1P_TAIL.error) + Self::FINE_ERROR;

    /// The relative error of [`Self::fine_log`], about 2^-76: the table's, eight roundings of
    /// `r^4 / 4`, and `r_low r^3` left out.
    pub const FINE_ERROR: f64 = ROW_ERROR
        + REACH * REACH * REACH * ((8.0 * R::UNIT + FINE_LOG1P_TAIL.error) / 4.0 + 8.0 * R::UNIT);

    /// Splits a value that may be subnormal.
    #[inline(always)]
    pub fn of(mut x: Real<R>) -> Self {
        let mut bias = x.splat(Self::BIAS);
        if x.any_irregular() {
            let subnormal = x.less(f64::MIN_POSITIVE);
            x = x * x.splat(1.0).replace(subnormal, power_of_two(64));
            bias = bias.replace(subnormal, Self::BIAS + 64.0);
        }
        Self::with_bias(x, bias)
    }

    #[inline(always)]
    pub fn of_normal(x: Real<R>) -> Self {
        Self::with_bias(x, x.splat(Self::BIAS))
    }

    /// Splits a normal value below 2^1023, with a low part of up to 2^-45 of it.
    #[inline(always)]
    pub fn of_pair(x: Pair<R>) -> Self {
        let high = Self::of_normal(x.high);
        // If `r` is too small for this to be exact, it is zero or negligible, or the factor is 1.
        let r = Pair::product_plus(x.low, high.factor, high.r);
        Self {
            r: r.high,
            r_low: Some(r.low),
            ..high
        }
    }

    /// The exponent field of 1, as the last bits of a number whose ulp is 1.
    const BIAS: f64 = power_of_two(52) + 1023.0;

    #[inline(always)]
    fn with_bias(x: Real<R>, bias: Real<R>) -> Self {
        let bits = |bits| x.pattern(bits);
        // This has `n` in its exponent field, and the number of the row below that.
        let moved = x.0.add_bits(bits(1.0_f64.to_bits() - FIRST_ROW.to_bits()));
        let field = moved
            .shift_bits_right(52)
            .xor_bits(bits(power_of_two(52).to_bits()));
        // Doubling `m` and halving `w` keeps the power between `x` and `m` within the exponents.
        let power = moved.and_bits(bits(EXPONENT)).xor_bits(bits(EXPONENT));
        let twice_m = moved
            .and_bits(bits((1 << 52) - 1))
            .add_bits(bits((2.0 * FIRST_ROW).to_bits()));
        let (packed, high) = moved.look_up(52 - ROW_BITS, &INVERSES);
        let half_w = Grid::<R, W_BITS>::nearest(Real(packed)).value();
        Self {
            doublings: Real(field) - bias,
            row: Pair::from((Real(high), Real(packed) - half_w)),
            factor: half_w * Real(power),
            r: half_w.mul_add(Real(twice_m), -1.0),
            r_low: None,
        }
    }

    /// Doubles the number in `lanes`, where that might overflow.
    #[inline(always)]
    pub fn doubled_in(self, lanes: R::Mask) -> Self {
        Self {
            doublings: self.doublings.replace(lanes, self.doublings + 1.0),
            ..self
        }
    }

    /// Returns `n ln(2) - ln(w)` as an exact multiple of 2^-43, and 2^32 times the rest.
    #[inline(always)]
    fn whole(self) -> (Real<R>, Real<R>) {
        (
            self.doublings.mul_add(COARSE_LN_2[0], self.row.high),
            self.doublings.mul_add(COARSE_LN_2[1], self.row.low),
        )
    }

    /// Returns the natural logarithm. Its low part is up to 2^-20 of the high one.
    #[inline(always)]
    pub fn log(self) -> Pair<R> {
        self.log_with(self.r)
    }

    /// Does the same, with `curved` for `r` in its higher powers.
    #[inline(always)]
    fn log_with(self, curved: Real<R>) -> Pair<R> {
        let (r, (whole, whole_low)) = (self.r, self.whole());
        // The high part takes `r - r^2 / 2`, and two exact steps recover what it rounds off.
        let minus_half = curved * -0.5;
        let high = minus_half.mul_add(r, whole + r);
        let low = minus_half.mul_add(r, (whole - high) + r);
        let low = whole_low.mul_add(power_of_two(-32), low);
        let tail = LOG1P_TAIL.at(curved);
        // The low part of `r` adds `r_low (1 - r + r^2)`.
        let (low, over_square) = match self.r_low {
            Some(r_low) => (low + r_low.mul_add(-curved, r_low), r.mul_add(tail, r_low)),
            None => (low, r * tail),
        };
        Pair {
            high,
            low: (curved * curved).mul_add(over_square, low),
        }
    }

    /// Does the same more closely. The low part is up to 2^-30 of the high one.
    #[inline(always)]
    pub fn fine_log(self) -> Pair<R> {
        let (r, (whole, whole_low)) = (self.r, self.whole());
        // Horner's rule, with its last three steps in pairs.
        let tail = r.mul_add(FINE_LOG1P_TAIL.at(r), THIRD[1]);
        let sum = Pair::from((r.splat(THIRD[0]), tail))
            .horner_step(r, r.splat(-0.5))
            .horner_step(r, r.splat(1.0))
            .horner_step(r, whole);
        let low = whole_low.mul_add(power_of_two(-32), sum.low);
        let low = match self.r_low {
            Some(r_low) => low + r_low.mul_add(r.mul_add(r, -r), r_low),
            None => low,
        };
        Pair { low, ..sum }
    }
}
