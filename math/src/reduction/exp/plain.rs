//! The exponential in `f32` or `f64`.
//!
//! The exponent is cut into `k` steps and a fraction of one. In `f32` a step is a binade. In `f64`
//! it is a sixteenth, and a table holds the sixteen powers (Tang). The `fast` tier also reads the
//! share that rounding took off each, its shortfall.

use super::{Base, Exponent};
use crate::arithmetic::{ByRung, Float, Grid, Mask, Polynomial, Real, Register, power_of_two};
use crate::generated::exp::*;

/// Returns how many binades it takes for a power to vanish or overflow in `T`, with some to spare.
///
/// `f64` always goes as far as `f32` needs, so that the power is also lost beside its exponent.
pub(super) const fn binades_of<T: Float, R: Register>() -> i32 {
    match (R::SINGLE, T::BITS) {
        (true, _) => T::PRECISION as i32 - T::MIN_EXPONENT + 9,
        (false, 64) => 1087,
        (false, _) => 160,
    }
}

/// Returns `full` for the `fast` tier's `f64`, which needs every bit, and otherwise what `R` uses.
const fn fitting<R: Register>(usual: ByRung<Polynomial>, full: Polynomial) -> Polynomial {
    if R::FAST && !R::SINGLE {
        full
    } else {
        usual.on::<R>()
    }
}

/// Returns `(x + low) * factor - k`. For a narrower result than `f64`, one part of the factor
/// serves, which costs up to 2 units of absolute error for each 1 in `k`.
#[inline(always)]
pub(super) fn fraction<R: Register>(
    (x, low): (Real<R>, Option<Real<R>>),
    [first, second]: [f64; 2],
    k: Real<R>,
) -> Real<R> {
    let mut f = x.mul_add(first, -k);
    if (R::SINGLE || R::FAST) && second != 0.0 {
        f = x.mul_add(second, f);
    }
    match low {
        Some(low) => low.mul_add(first, f),
        None => f,
    }
}

/// A power, as `k` steps and the rest.
#[derive(Clone, Copy)]
pub struct Exponential<R> {
    /// The steps, but for those in `rescale`.
    k: Grid<R, 0>,
    /// The rest in steps, from -1/2 to 1/2.
    f: Real<R>,
    /// The rest as a natural logarithm.
    r: Real<R>,
    /// Where `R` has no more range than the result: 1, or for a far exponent the factor that has
    /// been left out of the power, and its inverse.
    rescale: Option<[Real<R>; 2]>,
}

impl<R: Register> Exponential<R> {
    const STEP_BITS: u32 = if R::SINGLE { 0 } else { 4 };
    const STEPS: f64 = power_of_two(Self::STEP_BITS as i32);
    /// The binades that a near exponent spans at most.
    const NEAR: i32 = if R::SINGLE { 96 } else { 900 };
    /// The binades by which a far power is moved towards 1. It still swamps 1 or is swamped by it.
    const LIFT: i32 = if R::SINGLE { 64 } else { 256 };

    const GROWTH: Polynomial = fitting::<R>(
        ByRung {
            double: STEP_GROWTH,
            ..GROWTH
        },
        FULL_STEP_GROWTH,
    );
    const EXCESS: Polynomial = fitting::<R>(EXCESS, FULL_EXCESS);
    /// In the default tier's `f64`, nearly all of this is from [`fraction`].
    const ROUNDING: f64 = if R::SINGLE || R::FAST { 3.0 } else { 230.0 } * R::UNIT;
    /// The relative error of [`Self::value`], in which the rest has a share of 0.42 or 0.022.
    pub const ERROR: f64 =
        if R::SINGLE { 0.42 } else { 0.022 } * Self::GROWTH.error + Self::ROUNDING;
    /// The relative error of [`Self::less_one`], in which its share is 1.42 at most.
    pub const LESS_ONE_ERROR: f64 = 1.42 * Self::EXCESS.error + 1.5 * Self::ROUNDING;

    /// Returns an exponent from which powers vanish or overflow in `T`.
    pub const fn limit<T: Float>(base: Base) -> f64 {
        base.spanning(binades_of::<T, R>())
    }

    /// Tells whether [`Self::near`] serves every lane, as is to be expected. It does not at a NaN.
    #[inline(always)]
    pub fn is_near(x: Real<R>, base: Base) -> bool {
        !Self::far(x, base).rarely_any()
    }

    #[inline(always)]
    fn far(x: Real<R>, base: Base) -> R::Mask {
        x.magnitude_below(base.spanning(Self::NEAR)).not()
    }

    /// Raises `base` to any `x`, for a result of type `T`.
    ///
    /// A low part is below 2^-17, or else the power is far out of the range of `T`.
    #[inline(always)]
    pub fn new<T: Float>(x: impl Exponent<R>, base: Base) -> Self {
        let ((x, mut low), limit) = (x.parts(), Self::limit::<T>(base));
        if let Some(low) = &mut low {
            *low = low.replace(x.magnitude_below(limit).not(), 0.0);
        }
        Self::limited::<T>((x.clamped(limit), low), base)
    }

    /// Returns `e^|x|` for any `x`.
    #[inline(always)]
    pub fn of_magnitude<T: Float>(x: Real<R>) -> Self {
        Self::limited::<T>(
            (x.clamped_magnitude(Self::limit::<T>(Base::E)), None),
            Base::E,
        )
    }

    /// Does as [`Self::new`] does, for an exponent that needs neither clamping nor rescaling.
    #[inline(always)]
    pub fn near(x: impl Exponent<R>, base: Base) -> Self {
        Self::lifted(x, base, 0.0)
    }

    /// Does the same for `2^doublings base^x`, which must be normal.
    #[inline(always)]
    pub fn lifted(x: impl Exponent<R>, base: Base, doublings: f64) -> Self {
        Self::counting_from(
            Grid::point(x.parts().0, doublings * Self::STEPS),
            x.parts(),
            base,
        )
    }

    #[inline(always)]
    fn limited<T: Float>((x, low): (Real<R>, Option<Real<R>>), base: Base) -> Self {
        let zero = Grid::point(x, 0.0);
        if T::MIN_EXPONENT > R::Element::MIN_EXPONENT {
            return Self::counting_from(zero, (x, low), base);
        }
        let (far, negative) = (Self::far(x, base), x.less(0.0));
        let steps = f64::from(Self::LIFT) * Self::STEPS;
        let lift = Grid::point(x, -steps).replace(negative, Grid::point(x, steps));
        let (one, up, down) = (
            x.splat(1.0),
            power_of_two(Self::LIFT),
            power_of_two(-Self::LIFT),
        );
        let mut factor = one.replace(far, one.splat(up).replace(negative, down));
        let mut inverse = one.replace(far, one.splat(down).replace(negative, up));
        if R::ON_CPU {
            // These results vanish in any case, and this way with no delay.
            inverse = inverse.replace(x.less(Self::limit::<T>(base)).not(), 0.0);
            let vanishing = base.spanning(binades_of::<T, R>() - 3);
            factor = factor.replace(x.less(-vanishing), 0.0);
        }
        Self {
            rescale: Some([factor, inverse]),
            ..Self::counting_from(zero.replace(far, lift), (x, low), base)
        }
    }

    #[inline(always)]
    fn counting_from(origin: Grid<R, 0>, (x, low): (Real<R>, Option<Real<R>>), base: Base) -> Self {
        let [first, second] = base.binades.on::<R>();
        let (k, steps) = origin.nearest_from(x, first * Self::STEPS);
        let f = fraction((x, low), [first * Self::STEPS, second * Self::STEPS], steps);
        let [first, second] = SPLIT_LN_2.on::<R>();
        let r = if base.natural.is_some() || low.is_some() {
            f * (first / Self::STEPS)
        } else if R::SINGLE || R::FAST {
            steps.mul_add(
                -second / Self::STEPS,
                steps.mul_add(-first / Self::STEPS, x),
            )
        } else {
            steps.mul_add(-LN_2[0] / Self::STEPS, x)
        };
        Self {
            k,
            f,
            r,
            rescale: None,
        }
    }

    /// Returns the power that the steps make.
    #[inline(always)]
    fn stepped(self) -> Real<R> {
        let entry = if R::SINGLE {
            self.f.splat(1.0)
        } else {
            self.k.pick(&SIXTEENTHS[0])
        };
        self.k.power(entry, Self::STEP_BITS)
    }

    /// Returns the power, before [`Self::rescaled`].
    #[inline(always)]
    pub fn value(self) -> Real<R> {
        let (f, slope, stepped) = (self.f, Self::GROWTH.at(self.f), self.stepped());
        if R::SINGLE {
            self.k.scale(f.mul_add(slope, 1.0))
        } else if R::FAST {
            stepped.mul_add(f.mul_add(slope, self.k.pick(&SIXTEENTHS[1])), stepped)
        } else {
            (stepped * f).mul_add(slope, stepped)
        }
    }

    /// Takes the value that [`Self::near`] gave in `f32` for any `x` but NaN, and mends the far lanes.
    ///
    /// That value's last step adds to its exponent field, which only wraps around.
    #[inline(always)]
    pub fn stretched(near: Real<R>, x: Real<R>, base: Base) -> Real<R> {
        let (negative, field) = (x.less(0.0), u64::from(Self::LIFT.cast_unsigned()) << 23);
        let lift = Real(x.pattern(field.wrapping_neg())).replace(negative, Real(x.pattern(field)));
        let factor = x
            .splat(power_of_two(Self::LIFT))
            .replace(negative, power_of_two(-Self::LIFT));
        let saturated = x.magnitude_below(Self::limit::<f32>(base)).not();
        let asymptote = x.splat(f64::INFINITY).replace(negative, 0.0);
        Real(near.0.add_bits(lift.0)).replace(saturated, asymptote) * factor
    }

    /// Returns [`Self::value`] less 1, for the base `e`. A zero exponent keeps its sign.
    #[inline(always)]
    pub fn less_one(self) -> Real<R> {
        // With `r` apart, little is lost where the last sum cancels. Both terms of that sum are
        // formed negated, since only -0 leaves either zero as it is.
        let (r, stepped) = (self.r, self.stepped());
        let excess = Self::EXCESS.at(r);
        let fall = if R::FAST && !R::SINGLE {
            let shortfall = self.k.pick(&SIXTEENTHS[1]);
            (-r.mul_add(excess, shortfall)).mul_add(r, -shortfall) - r
        } else {
            (-(r * excess)).mul_add(r, -r)
        };
        stepped.mul_add(-fall, -(-stepped + 1.0))
    }

    /// Finishes a result that is proportional to the power wherever that is very large or small,
    /// and then no more than 4 times the power.
    #[inline(always)]
    pub fn rescaled(self, y: Real<R>) -> Real<R> {
        match self.rescale {
            Some([factor, _]) => y * factor,
            None => y,
        }
    }

    /// Finishes a result that is inversely proportional to it there.
    #[inline(always)]
    pub fn inversely_rescaled(self, y: Real<R>) -> Real<R> {
        match self.rescale {
            Some([_, inverse]) => y * inverse,
            None => y,
        }
    }
}
