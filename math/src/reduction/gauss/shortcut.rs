//! The tail for a lone scalar on a CPU, where a long table and a second try both cost little.

use super::taylor::Taylor;
use crate::arithmetic::{Grid, Mask, Pair, Real, power_of_two};
use crate::generated::gauss::SLOPE;
use crate::generated::normal::{ERROR, FIRST, LAST, PIECES};
use crate::reduction::exp::{Base, PairShortcut};

/// The relative error of [`normal_shortcut`]: that of its steepest piece, which is more than the
/// tail lacks of 1 at its first. The rest covers 3 units of error in `t`.
pub const TAIL_SHORTCUT_ERROR: f64 = ERROR + power_of_two(-43);

/// Returns `Φ(-t)` for an `f32`, unless that is nearly subnormal or NaN. Each sixteenth of `t` has
/// a polynomial of its own.
#[inline(always)]
pub fn normal_shortcut(t: Real<f64>) -> Option<Real<f64>> {
    if t.less(LAST).not().rarely_any() {
        return None;
    }
    let t = t.max(FIRST);
    let (piece, centre) = Grid::<f64, 4>::nearest_biased(t, 1.0, -FIRST);
    let r = t - centre;
    let z = r * r;
    let terms = |j: usize| {
        let (even, odd) = piece.look_up(&PIECES[j]);
        odd.mul_add(r, even)
    };
    Some((terms(3).mul_add(z, terms(2))).mul_add(z * z, terms(1).mul_add(z, terms(0))))
}

/// Returns `erfc(a)` for an `f64`, and an absolute bound that covers two more roundings of the low
/// part. It takes an `a` in `[0, 24]`, and a low part as [`PairTail`](super::PairTail) does.
#[inline(always)]
pub fn erfc_shortcut(a: Real<f64>, a_low: Option<Real<f64>>) -> (Pair<f64>, Real<f64>) {
    let z = Pair::product(-a, a);
    let PairShortcut { stepped, growth } = PairShortcut::new(z.high, Base::E, 0.0);
    let growth = z.low.mul_add(growth + 1.0, growth);

    let point = Grid::nearest(a);
    let r = a - point.value();
    let Taylor { c0, c1, c2, .. } = Taylor::new(point, r, 9);
    let Pair { high, low } = Pair::product_plus(c1.high, r, c0.high);
    let low = a_low.map_or(low, |a_low| a_low.mul_add(-(SLOPE[0] + SLOPE[1]), low));
    let low = (c2.high + c2.low)
        .mul_add(r, c1.low)
        .mul_add(r, low + c0.low);

    let product = Pair::product(stepped, high);
    let low = stepped.mul_add((high + low).mul_add(growth, low), product.low);
    // The growth meets 2 more roundings alone, and 4 beside the quadratic term. That is under a
    // fifth as large and meets 7 in all, and cutting the series costs less than one more.
    let error = PairShortcut::ERROR + 7.6 * PairShortcut::ROUNDING;
    (Pair::from((product.high, low)), product.high * error)
}
