//! The angle of a point, in pairs.

use super::{Point, Slope};
use crate::arithmetic::{Double, Pair, Polynomial, Real, Register, power_of_two};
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
        let (high, low) = row.0.look_up(0, &ANGLES);
        let known = Pair::from((Real(high), Real(low)));
        let (value, cube) = turned(
            correction.map_or(known, |correction| known.plus_low(correction)),
            (-c).mul_add(run, rise),
            Pair::product_plus(c, rise, run),
            ARCTANGENT_TAIL,
        );
        Self {
            value,
            error: cube.abs() * turning_error(ARCTANGENT_TAIL),
        }
    }
}

/// The error of [`turned`], relative to `t^3`: 5.5 units of `t^3 / 3` from roundings, and the 4
/// units by which `t` is off where its low part is left out.
pub const fn turning_error(tail: Polynomial) -> f64 {
    (17.5 * f64::UNIT + tail.error) / 3.0
}

/// Returns `known + atan(t)` and `t^3`, for a small `t = rise / run`. The known angle is zero, or
/// no smaller than `t`.
#[inline(always)]
pub fn turned<R: Double>(
    known: Pair<R>,
    rise: Real<R>,
    run: Pair<R>,
    tail: Polynomial,
) -> (Pair<R>, Real<R>) {
    let inverse = run.high.reciprocal();
    let t = rise * inverse;
    let remainder = (-t).mul_add(run.low, (-t).mul_add(run.high, rise));
    let Pair { high, low } =
        Pair::ordered_sum(known.high, t).plus_low(remainder.mul_add(inverse, known.low));
    let square = t * t;
    let cube = t * square;
    (
        Pair {
            high,
            low: cube.mul_add(tail.at(square), low),
        },
        cube,
    )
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
