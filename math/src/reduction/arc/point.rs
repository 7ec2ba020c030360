//! Points of the upper half plane, and what leaves their angles as they are or moves them by right
//! angles.

use crate::arithmetic::{Mask, Real, Register, power_of_two};

/// A point whose `y` is not negative.
#[derive(Clone, Copy)]
pub struct Point<R> {
    pub y: Real<R>,
    pub x: Real<R>,
}

impl<R: Register> Point<R> {
    #[inline(always)]
    fn size(self) -> Real<R> {
        self.x.abs() + self.y
    }

    /// Tells whether any `|x| + y` is outside `[1 / limit, limit)`, which should be rare.
    #[inline(always)]
    pub fn any_outside(self, limit: f64) -> bool {
        let far = self.size().magnitude_below(limit).not();
        far.or(self.size().magnitude_below(1.0 / limit))
            .rarely_any()
    }

    /// Replaces the origin and the points at infinity with points of the angles that C gives them.
    #[inline(always)]
    pub fn proper(self) -> Self {
        let Self { y, x } = self;
        let greatest = x.splat(if R::SINGLE { f32::MAX.into() } else { f64::MAX });
        let (high, wide) = (greatest.less(y), greatest.less(x.abs()));
        let least = if R::SINGLE {
            f32::from_bits(1).into()
        } else {
            f64::from_bits(1)
        };
        let origin = self.size().less(least);
        Self {
            y: y.replace(wide, y * 0.0).replace(high, 1.0),
            x: (x.replace(high, x * 0.0)).replace(wide.or(origin), x.splat(1.0).times_sign_of(x)),
        }
    }

    /// Returns a power of two that moves a point outside `[1 / limit, limit)` towards 1, and is 1
    /// in the other lanes.
    #[inline(always)]
    pub fn scale(self, limit: f64) -> Real<R> {
        let factor = power_of_two(if R::SINGLE { 60 } else { 400 });
        (self.x.splat(1.0 / factor))
            .replace(self.size().magnitude_below(limit), 1.0)
            .replace(self.size().magnitude_below(1.0 / limit), factor)
    }

    /// Returns a point of the same angle whose size has a normal reciprocal, with room to spare.
    ///
    /// Scaling makes a coordinate underflow only if its quotient by the other one vanishes.
    #[inline(always)]
    pub fn moderate(self) -> Self {
        let limit = power_of_two(if R::SINGLE { 100 } else { 900 });
        if !self.any_outside(limit) {
            return self;
        }
        let point = self.proper();
        let scale = point.scale(limit);
        Self {
            y: point.y * scale,
            x: point.x * scale,
        }
    }
}

/// A point's angle as that of its nearest axis plus `atan(rise / run)`, with `|rise| <= |run|`.
///
/// A NaN coordinate ends up in `rise` or `run`.
#[derive(Clone, Copy)]
pub struct Slope<R> {
    pub rise: Real<R>,
    pub run: Real<R>,
    /// A start, plus a step for each right angle up to that axis.
    pub axis: Real<R>,
}

impl<R: Register> Slope<R> {
    /// Turns a point, whose `x` has no sign bit unless it may be `LEFT`.
    #[inline(always)]
    pub fn of<const LEFT: bool>(Point { y, x }: Point<R>, start: f64, step: f64) -> Self {
        let width = if LEFT { x.abs() } else { x };
        let (steep, vertical) = (width.less(y), x.splat(start + step));
        if R::LONE_ON_CPU {
            // Any choice but of the lesser or the greater would make a call wait for the last one.
            let flat = x.splat(1.0).times_sign_of(width - y);
            let back = flat.mul_add(step / 2.0, step / 2.0);
            return Self {
                rise: y.replace(steep, width) * if LEFT { flat.times_sign_of(x) } else { flat },
                run: width.replace(steep, y),
                axis: vertical - if LEFT { back.times_sign_of(x) } else { back },
            };
        }
        let horizontal = if LEFT {
            vertical - x.splat(step).times_sign_of(x)
        } else {
            x.splat(start)
        };
        Self {
            rise: y.replace(steep, -x),
            run: x.replace(steep, y),
            axis: horizontal.replace(steep, vertical),
        }
    }
}
