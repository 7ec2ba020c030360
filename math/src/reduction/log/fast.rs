//! The logarithm for the `fast` tier, to the precision of the working type.

use super::Octaves;
use crate::arithmetic::{Real, Register};
use crate::generated::exp::{LN_2, LOG2_E};
use crate::generated::log::*;

impl<R: Register> Octaves<R> {
    /// The relative error of [`Self::fast_log`] and [`Self::fast_log2`].
    pub const FAST_ERROR: f64 = 4.0 * R::UNIT;

    /// Returns the natural logarithm. A zero `excess` keeps its sign.
    #[inline(always)]
    pub fn fast_log(self) -> Real<R> {
        let Self {
            halvings, excess, ..
        } = self;
        if R::SINGLE {
            // On a GPU, an exactly rounded division costs more than the terms that it saves.
            return excess.mul_add(NATURAL_SLOPE.at(excess), halvings * -LN_2[0]);
        }
        halvings.mul_add(-LN_2[0], log1p(excess))
    }

    /// Returns the base-2 logarithm.
    #[inline(always)]
    pub fn fast_log2(self) -> Real<R> {
        let Self {
            halvings, excess, ..
        } = self;
        if R::SINGLE {
            return excess.mul_add(BINARY_SLOPE.at(excess), -halvings);
        }
        log1p(excess).mul_add(LOG2_E.double[0], -halvings)
    }
}

/// Returns `ln(1 + x)` in `f64`, for `1 + x` within `√2` of 1.
///
/// As `2 s = x - s x`, the series is `x - s (x - s^2 tail)`, which damps the roundings of `s` five
/// times over.
#[inline(always)]
fn log1p<R: Register>(x: Real<R>) -> Real<R> {
    // A GPU's division has a slow path for a zero or tiny dividend.
    let s = x * (x.splat(1.0) / (x + 2.0));
    let square = s.square();
    (-s).mul_add((-square).mul_add(ATANH_TAIL.at(square), x), x)
}
