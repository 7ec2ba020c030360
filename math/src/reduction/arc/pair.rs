//! The angle of a point, in pairs.

use super::{Point, Slope};
use crate::arithmetic::{Double, Pair, Real, power_of_two};
use crate::generated::arc::{ANGLES, ARCTANGENT_TAIL};

/// An angle in `[0, π]`.
#[derive(Clone, Copy)]
pub struct PairAngle<R> {
    pub value: Pair<R>,
    /// A bound on the error, but for that of the pair arithmetic.
    pub error: Real<R>,
}

impl<R: Double> PairAngle<R> {
    /// A sum with this is rounded to a multiple of 1/128, and its low bits count them.
    const GRID: f64 = 1.5 * power_of_two(45);

    /// Returns the angle of a point as for [`Slope::of`], plus a `correction` of a few ulps.
    ///
    /// With `c` the multiple of 1/128 nearest to `rise / run`, turning the point back by `atan(c)`
    /// leaves the slope `t = (rise - c run) / (run + c rise)`, which is at most 2^-8.
    #[inline(always)]
    pub fn of<const LEFT: bool>(point: Point<R>, correction: Option<Real<R>>) -> Self {
        let Slope { rise, run, axis } = Slope::of::<LEFT>(point, Self::GRID, 2.0);
        // Shrinking the quotient makes sure that `c` is zero unless `|rise| >= |run| / 256`. So the
        // numerator loses as many bits as it gains, and is exact.
        let row = rise.quotient(run).mul_add(1.0 - power_of_two(-40), axis);
        let c = row - axis;
        let (numerator, denominator) = ((-c).mul_add(run, rise), Pair::product_plus(c, rise, run));
        let inverse = denominator.high.reciprocal();
        let t = numerator * inverse;
        let remainder = (-t).mul_add(denominator.low, (-t).mul_add(denominator.high, numerator));

        let (high, low) = row.0.look_up(0, &ANGLES);
        let low = correction.map_or(Real(low), |correction| correction + Real(low));
        let sum = Pair::ordered_sum(Real(high), t).plus_low(remainder.mul_add(inverse, low));
        let square = t * t;
        let cube = t * square;
        Self {
            value: Pair {
                low: cube.mul_add(ARCTANGENT_TAIL.at(square), sum.low),
                ..sum
            },
            // Five roundings of t^3 / 3, and thrice the 4 units by which `t` is off.
            error: cube.abs() * ((17.5 * R::UNIT + ARCTANGENT_TAIL.error) / 3.0),
        }
    }
}

/// Returns `√(1 - x^2)` to a few ulps, or NaN beyond ±1, and `x` times what that falls short by.
///
/// On the unit circle, the latter is the angle by which the shortfall moves the point.
#[inline(always)]
pub fn other_leg<R: Double>(x: Real<R>) -> (Real<R>, Real<R>) {
    const TRIFLE: f64 = power_of_two(-500);
    let square = (-x).mul_add(x, 1.0);
    // Sterbenz's lemma does not hold for the difference of that from 1, but does for this from 2.
    let raised = Pair::product_plus(-x, x, x.splat(2.0));
    let square_low = ((raised.high - 1.0) - square) + raised.low;
    let (leg, inverse) = if R::ON_CPU {
        let leg = square.sqrt();
        (leg, (leg + TRIFLE).reciprocal())
    } else {
        let inverse = (square + TRIFLE).reciprocal_sqrt();
        (square * inverse, inverse)
    };
    let remainder = (-leg).mul_add(leg, square) + square_low;
    (leg, remainder * (x * 0.5) * inverse)
}
