//! Keeping an exponential in pairs clear of overflow and underflow.

use super::{Base, Exponent, Reduced};
use crate::arithmetic::{Double, Grid, LIFT, Mask, Real};

/// The binades of [`LIFT`].
const BINADES: f64 = ((LIFT.to_bits() >> 52) - 1023) as f64;

/// An exponent, made safe for the ends of the range.
#[derive(Clone, Copy)]
pub struct Tails<R: Double> {
    exponent: (Real<R>, Option<Real<R>>),
    /// The binades that keep the exponential within 2^±740.
    lift: Grid<R, 8>,
    /// The factor that undoes the lift, if any lane has one.
    pub rescale: Option<Real<R>>,
}

impl<R: Double> Tails<R> {
    /// Takes an exponent that spans under 1,200 binades, except in lanes with a known result,
    /// where the power may be anything. Its low part is below 2^-30.
    ///
    /// A lifted power is still beyond 2^±138, so that it swamps a 1 or is swamped by it.
    #[inline(always)]
    pub fn new(exponent: impl Exponent<R>, base: Base, saturated: R::Mask) -> Self {
        let tails = Self::unlifted(exponent, saturated);
        let x = tails.exponent.0;
        let mut far = x.magnitude_below(base.spanning(738)).not();
        if !R::ON_CPU {
            far = far.and(saturated.not());
        }
        if !far.rarely_any() {
            return tails;
        }
        let (lift, rescale) = Self::towards_one(x);
        Self {
            lift: tails.lift.replace(far, lift),
            rescale: Some(x.splat(1.0).replace(far, rescale)),
            ..tails
        }
    }

    /// Does the same for a result that is the power itself, and so may be lifted anywhere.
    ///
    /// Lifting every lane takes a vector less time than finding the far ones would in a tail.
    #[inline(always)]
    pub fn of_bare_power(exponent: Real<R>, base: Base, saturated: R::Mask) -> Self {
        if !R::ON_CPU {
            return Self::new(exponent, base, saturated);
        }
        let (lift, rescale) = Self::towards_one(exponent);
        Self {
            lift,
            rescale: Some(rescale),
            ..Self::unlifted(exponent, saturated)
        }
    }

    #[inline(always)]
    fn unlifted(exponent: impl Exponent<R>, saturated: R::Mask) -> Self {
        let (x, low) = exponent.parts();
        // What comes of a wild exponent could underflow, and delay a CPU.
        let tame = if R::ON_CPU {
            x.replace(saturated, 0.0)
        } else {
            x
        };
        Self {
            exponent: (tame, low),
            lift: Grid::point(x, 0.0),
            rescale: None,
        }
    }

    /// Returns the lift against the sign of `x`, and the factor that undoes it.
    #[inline(always)]
    fn towards_one(x: Real<R>) -> (Grid<R, 8>, Real<R>) {
        let negative = x.less(0.0);
        (
            Grid::point(x, -BINADES).replace(negative, Grid::point(x, BINADES)),
            x.splat(LIFT).replace(negative, 1.0 / LIFT),
        )
    }

    #[inline(always)]
    pub fn reduced(self, base: Base) -> Reduced<R> {
        Reduced::counting_from(self.lift, self.exponent, base)
    }
}
