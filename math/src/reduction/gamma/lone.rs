//! `1 / Γ(x)` for one moderate number on a CPU, where a table costs less than the product.
//!
//! It is `x - pole`, which is exact, times a Taylor series about the nearest multiple of 1/8. The
//! pole is the nearest one.

use super::TINY;
use crate::arithmetic::{Mask, Pair, Polynomial, Real, Register, power_of_two};
use crate::generated::gamma::{ERROR_PER_CUBE, EXPANSIONS, FAR, ROUGH_ERROR};

/// An argument and its row of [`EXPANSIONS`].
#[derive(Clone, Copy)]
pub struct Expansion {
    from_pole: Real<f64>,
    /// The distance from the row's point: exact, and at most 1/16.
    r: Real<f64>,
    coefficients: &'static [f64; 14],
    low_parts: &'static [f64; 3],
}

impl Expansion {
    /// The relative error of [`Self::rough`], and of one more operation.
    pub const ROUGH_ERROR: f64 = ROUGH_ERROR + 8.0 * f64::UNIT;

    /// Declines a number that is NaN, tiny, a pole, or beyond the table.
    #[inline(always)]
    pub fn new(x: f64) -> Option<Self> {
        // A sum with this is a multiple of 1/8, and its pattern counts rows.
        const OFFSET: f64 = 1.5 * power_of_two(52 - 3);
        let sum = Real(x) + (OFFSET + FAR);
        let number = sum.0.to_bits().wrapping_sub(OFFSET.to_bits());
        let (pole, coefficients, low_parts) = EXPANSIONS.get(usize::try_from(number).ok()?)?;
        let from_pole = Real(x) - *pole;
        (!from_pole.magnitude_below(TINY).rarely_any()).then_some(Self {
            from_pole,
            r: Real(x) - (sum - (OFFSET + FAR)),
            coefficients,
            low_parts,
        })
    }

    /// Returns `1 / Γ(x)`, closely enough for an `f32`.
    #[inline(always)]
    pub fn rough(self) -> Real<f64> {
        self.sum_of(&self.coefficients[..9]) * self.from_pole
    }

    /// Returns `1 / Γ(x)` with a low part of a few ulps, and a bound on its relative error.
    #[inline(always)]
    pub fn fine(self) -> (Pair<f64>, Real<f64>) {
        let (r, c, low_parts) = (self.r, self.coefficients, self.low_parts);
        let mut sum = Pair::product(r, self.sum_of(&c[3..]));
        for (power, factor) in [(2, r), (1, r), (0, self.from_pole)] {
            let next = Pair::ordered_sum(Real(c[power]), sum.high);
            sum = next
                .plus_low(sum.low + low_parts[power])
                .times_exact(factor);
        }
        (
            sum,
            (r * r * r).abs().mul_add(ERROR_PER_CUBE, power_of_two(-80)),
        )
    }

    #[inline(always)]
    fn sum_of(self, coefficients: &'static [f64]) -> Real<f64> {
        // The table has the bounds.
        let error = 0.0;
        Polynomial {
            coefficients,
            error,
        }
        .at(self.r)
    }
}
