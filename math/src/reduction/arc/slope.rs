//! Turning a point by right angles, until it is within 45 degrees of the horizontal.

use crate::arithmetic::{Mask, Real, Register, power_of_two};

/// A point of the upper half plane, whose angle is that of its nearest axis plus
/// `atan(rise / run)`, with `|rise| <= |run|`.
///
/// A NaN coordinate ends up in `rise` or `run`.
#[derive(Clone, Copy)]
pub struct Slope<R: Register> {
    pub rise: Real<R>,
    pub run: Real<R>,
    /// Where the nearest axis is the vertical one.
    pub steep: R::Mask,
    /// A value whose sign bit is set on the left, if the point can be there.
    side: Option<Real<R>>,
}

impl<R: Register> Slope<R> {
    /// Takes a point whose `y` is not negative.
    #[inline(always)]
    pub fn of(y: Real<R>, x: Real<R>) -> Self {
        Self {
            side: Some(x),
            ..Self::turned(x.abs().less(y), y, x)
        }
    }

    /// Takes a point with no negative coordinate.
    #[inline(always)]
    pub fn in_first_quadrant(y: Real<R>, x: Real<R>) -> Self {
        Self::turned(x.less(y), y, x)
    }

    #[inline(always)]
    fn turned(steep: R::Mask, y: Real<R>, x: Real<R>) -> Self {
        Self {
            rise: y.replace(steep, -x),
            run: x.replace(steep, y),
            steep,
            side: None,
        }
    }

    /// Returns `start`, plus a `step` for each right angle to the nearest axis.
    #[inline(always)]
    pub fn axis(self, start: f64, step: f64) -> Real<R> {
        let vertical = self.run.splat(start + step);
        let horizontal = match self.side {
            Some(side) => vertical - self.run.splat(step).times_sign_of(side),
            None => self.run.splat(start),
        };
        horizontal.replace(self.steep, vertical)
    }

    /// Tells whether any `|run|` is outside `[1 / limit, limit)`, which should be rare.
    #[inline(always)]
    pub fn any_outside(self, limit: f64) -> bool {
        let far = self.run.magnitude_below(limit).not();
        far.or(self.run.magnitude_below(1.0 / limit)).rarely_any()
    }

    /// Replaces the origin and the points at infinity with points of the angles that C gives them.
    #[inline(always)]
    pub fn proper(self) -> Self {
        let Self { rise, run, .. } = self;
        let greatest = run.splat(if R::SINGLE { f32::MAX.into() } else { f64::MAX });
        let least = if R::SINGLE {
            f32::from_bits(1).into()
        } else {
            f64::from_bits(1)
        };
        let infinite = greatest.less(run.abs());
        let unit = run.splat(1.0);
        let flattened = (rise * 0.0).replace(greatest.less(rise), unit);
        Self {
            rise: rise.replace(infinite, flattened),
            run: run.replace(infinite.or(run.abs().less(least)), unit.times_sign_of(run)),
            ..self
        }
    }

    /// Returns a power of two that moves a `|run|` outside `[1 / limit, limit)` towards 1, and is 1
    /// in the other lanes.
    #[inline(always)]
    pub fn scale(self, limit: f64) -> Real<R> {
        let factor = power_of_two(if R::SINGLE { 60 } else { 400 });
        (self.run.splat(1.0 / factor))
            .replace(self.run.magnitude_below(limit), 1.0)
            .replace(self.run.magnitude_below(1.0 / limit), factor)
    }
}
