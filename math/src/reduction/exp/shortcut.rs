//! The exponential for a lone scalar on a CPU, which is bound by its chain of operations.
//!
//! There a long table costs no more than a short one, and a second try costs little.

use core::ops::Range;

use super::{Base, Reduced};
use crate::arithmetic::{Grid, Mask, Native, Real, Register, power_of_two};
use crate::generated::exp::{POWERS_OF_TWO, SHORT_EXP_TAIL, SHORT_GROWTH};

/// Returns `x` if its magnitude is in `range`, as is to be expected. It takes one comparison of
/// integers, which leaves the float units free.
#[inline(always)]
pub fn ordinary<T: Native>(x: T, range: Range<f64>) -> Option<Real<f64>> {
    let (start, end) = (
        T::constant(range.start).to_raw(),
        T::constant(range.end).to_raw(),
    );
    let magnitude = x.to_raw() & (u64::MAX >> (65 - T::BITS));
    let outside = magnitude.wrapping_sub(start) >= end - start;
    (!outside.rarely_any()).then(|| Real(x.widen()))
}

/// For an `f32`, the power `stepped + rise * slope`, where `stepped` is 2 to a multiple of 1/256,
/// rounded.
#[derive(Clone, Copy)]
pub struct Shortcut {
    stepped: Real<f64>,
    rise: Real<f64>,
    slope: Real<f64>,
}

impl Shortcut {
    /// The relative error of the power: the polynomial's share, and what the fraction of a step
    /// loses by taking `log2(base)` in one part.
    pub const ERROR: f64 = 0.0014 * SHORT_GROWTH.error + 230.0 * f64::UNIT;
    /// The relative error of the power less 1, in which the table's rounding is up to 740 units.
    pub const LESS_ONE_ERROR: f64 = 1.01 * SHORT_GROWTH.error + 1000.0 * f64::UNIT;

    /// Takes an exponent that spans at most 160 binades.
    #[inline(always)]
    pub fn new(x: Real<f64>, base: Base) -> Self {
        let factor = base.binades.double[0];
        let (k, binades) = Grid::<f64, 8>::nearest_biased(x, factor, 0.0);
        let (stepped, f) = (
            k.power(k.look_up(&POWERS_OF_TWO).0, 8),
            x.mul_add(factor, -binades),
        );
        Self {
            stepped,
            rise: stepped * f,
            slope: SHORT_GROWTH.at(f),
        }
    }

    #[inline(always)]
    pub fn value(self) -> Real<f64> {
        self.rise.mul_add(self.slope, self.stepped)
    }

    #[inline(always)]
    pub fn plus_one(self) -> Real<f64> {
        self.rise.mul_add(self.slope, self.stepped + 1.0)
    }

    /// A zero exponent keeps its sign.
    #[inline(always)]
    pub fn less_one(self) -> Real<f64> {
        self.rise.mul_add(self.slope, -(-self.stepped + 1.0))
    }
}

/// For an `f64`, the power `stepped * (1 + growth)`. It leaves about one result in 100 undecided.
#[derive(Clone, Copy)]
pub struct PairShortcut {
    pub stepped: Real<f64>,
    /// Below 2^-9.5.
    pub growth: Real<f64>,
}

impl PairShortcut {
    /// What rounding a term like `stepped * growth` adds to the relative error.
    pub const ROUNDING: f64 = 0.00136 * f64::UNIT;
    /// The relative error: two sums below 2^-9, the shortfall's product with the growth, and a
    /// trifle for the tail.
    pub const ERROR: f64 = 2.05 * power_of_two(-63) + Self::ROUNDING;

    /// Returns `2^doublings base^x`, for an exponent that spans under 900 binades.
    #[inline(always)]
    pub fn new(x: Real<f64>, base: Base, doublings: f64) -> Self {
        let power = Reduced::counting_from(Grid::point(x, doublings), (x, None), base);
        let ((stepped, shortfall), r) = (power.stepped(), power.r.high + power.r.low);
        Self {
            stepped,
            growth: r + (r * r).mul_add(SHORT_EXP_TAIL.at(r), shortfall),
        }
    }
}
