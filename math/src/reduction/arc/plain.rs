//! Arctangents in `f32` or `f64`.

use super::Point;
use crate::arithmetic::{Double, Line, Real, Register};
use crate::generated::arc::{ARCTANGENT, FINE_SECTOR_ARCTANGENT, SECTOR_ARCTANGENT, SECTORS};

/// Divides. Of the repeatable ways, a true division is the faster on a CPU, and rounds only once.
#[inline(always)]
pub fn repeatable_quotient<R: Register>(a: Real<R>, b: Real<R>) -> Real<R> {
    if R::FAST { a / b } else { a.quotient(b) }
}

/// The relative error of [`arctangent_plus`], for a `t` that is good to 4 units and the rounded
/// angle of an axis.
///
/// It is worst near `t = -1`, where the slope scales those units by 0.64. Evaluating adds 2.7, and
/// the axis 1.
pub const fn arctangent_error<R: Register>() -> f64 {
    ARCTANGENT.error + 6.5 * R::UNIT
}

/// Returns `atan(t) + axis`, for `|t| <= 1` and a sum that is no smaller than the first term.
#[inline(always)]
pub fn arctangent_plus<R: Register>(t: Real<R>, axis: Real<R>) -> Real<R> {
    t.mul_add(ARCTANGENT.at(t.square()), axis)
}

/// One of 16 sectors of the first quadrant, by a slope `c` within it and the angle of that.
///
/// For a slope `q`, each quarter of an octave of `(2 + 5 q) / 8` is a sector, and the last one runs
/// on to the vertical. They overlap enough for that 5 to be as much as 5.29. Turning `(x, y)` back
/// by the angle leaves the slope `(y - c x) / (x + c y)`.
#[derive(Clone, Copy)]
pub struct Sector<R> {
    slope: Real<R>,
    angle: Real<R>,
}

impl<R: Double> Sector<R> {
    /// The relative error of an angle: its polynomial's, 6 units in the slope that is left, and 3
    /// from evaluating. That slope is never more than the angle.
    pub const ERROR: f64 = SECTOR_ARCTANGENT.error + 9.0 * R::UNIT;

    /// Returns the angle of `(1, q)`, for a finite `q` that is not negative.
    #[inline(always)]
    pub fn angle_of_slope(q: Real<R>) -> Real<R> {
        let sector = Self::at(q.mul_add(0.625, 0.25));
        sector.plus(q - sector.slope, q.mul_add(sector.slope, 1.0))
    }

    /// Returns the angle of a [moderate](Point::moderate) point with no sign bit.
    #[inline(always)]
    pub fn angle_of(Point { y, x }: Point<R>) -> Real<R> {
        // Taking the upper half of `x` from a constant gives 5 / (8 x), or up to 1.057 times as
        // much. That stays finite for any tiny `x`.
        const FLIP: f64 = f64::from_bits(u64::MAX << 32);
        const CONSTANT: f64 = f64::from_bits(0.625_f64.to_bits() + 1.0_f64.to_bits());
        let inverse = Real(x.0.xor_bits(x.0.splat(FLIP)).add_bits(x.0.splat(CONSTANT)));
        let sector = Self::at(y.mul_add(inverse, 0.25));
        sector.plus((-sector.slope).mul_add(x, y), sector.slope.mul_add(y, x))
    }

    #[inline(always)]
    fn at(position: Real<R>) -> Self {
        static SLOPES: Line = column(0);
        static ANGLES: Line = column(1);
        let position = position.clamped_magnitude(3.75).0;
        let (slope, angle) = if R::PICKS_AT_ONCE {
            let number = position.shift_bits_right(50);
            (number.pick(&SLOPES), number.pick(&ANGLES))
        } else {
            position.look_up(50, &SECTORS)
        };
        Self {
            slope: Real(slope),
            angle: Real(angle),
        }
    }

    /// Adds `atan(rise / run)` to the sector's angle.
    #[inline(always)]
    fn plus(self, rise: Real<R>, run: Real<R>) -> Real<R> {
        let t = repeatable_quotient(rise, run);
        let polynomial = if R::FAST {
            FINE_SECTOR_ARCTANGENT
        } else {
            SECTOR_ARCTANGENT
        };
        t.mul_add(polynomial.at(t * t), self.angle)
    }
}

/// Returns one column of [`SECTORS`].
const fn column(index: usize) -> Line {
    let (mut line, mut row) = ([0.0; 16], 0);
    while row < line.len() {
        line[row] = SECTORS[row].0[index];
        row += 1;
    }
    Line(line)
}
