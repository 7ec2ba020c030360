//! `e^-|x|`, of which the activations are made.

use super::plain::{binades_of, fraction};
use super::{Base, Exponent, Reduced, Tails};
use crate::arithmetic::{Double, Float, Grid, Mask, Pair, Real, Register, power_of_two};
use crate::generated::exp::{COTANGENT, LOG2_E};

/// `e^-a` as a fraction in `f32` or `f64`, for callers that divide in any case.
///
/// Both parts are lifted by 2^64, so that the numerator stays normal and only that division can
/// underflow.
#[derive(Clone, Copy)]
pub struct Decay<R> {
    pub numerator: Real<R>,
    /// Yet to be lifted.
    denominator: Real<R>,
}

impl<R: Register> Decay<R> {
    /// The fraction's relative error: the polynomial's, which it damps, and that of rounding.
    pub const ERROR: f64 =
        0.36 * COTANGENT.on::<R>().error + if R::SINGLE { 3.0 } else { 230.0 } * R::UNIT;

    /// Returns `|x|`, or from where `|x| e^-|x|` vanishes in `T`, that point.
    #[inline(always)]
    pub fn clamp<T: Float>(x: Real<R>) -> Real<R> {
        x.clamped_magnitude(Base::E.spanning(binades_of::<T, R>()))
    }

    /// Takes an `a` from [`Self::clamp`], or one as small with a low part below 2^-17.
    #[inline(always)]
    pub fn new<T: Float>(a: impl Exponent<R>) -> Self {
        let (x, low) = a.negated().parts();
        // e^-a = 2^k 2^f with |f| <= 1/2, and 2^f = (c + f) / (c - f) with c = f coth(f ln(2) / 2),
        // which is even and nearly constant.
        let (lifted_k, k) = Grid::<R, 0>::nearest_biased(x, LOG2_E.on::<R>()[0], 64.0);
        let f = fraction((x, low), LOG2_E.on::<R>(), k);
        let c = COTANGENT.on::<R>().at(f.square());
        let mut numerator = if R::LONE_ON_CPU {
            (c + f) * lifted_k.scale(x.splat(1.0))
        } else {
            lifted_k.scale(c + f)
        };
        if R::ON_CPU && T::MIN_EXPONENT == R::Element::MIN_EXPONENT {
            // The quotient vanishes in any case, and this way with no delay.
            numerator = numerator.replace(k.less(-143.0), 0.0);
        }
        Self {
            numerator,
            denominator: c - f,
        }
    }

    /// Returns the numerator of `addend + e^-a`.
    #[inline(always)]
    pub fn plus(self, addend: f64) -> Real<R> {
        self.denominator
            .mul_add(addend * power_of_two(64), self.numerator)
    }

    /// Returns `e^-a / (addend + e^-a)`.
    #[inline(always)]
    pub fn over_itself_plus(self, addend: f64) -> Real<R> {
        self.numerator.quotient(self.plus(addend))
    }
}

/// `e^-a` in a pair, for an activation of `x`.
#[derive(Clone, Copy)]
pub struct PairDecay<R: Double> {
    /// Its low part is up to 2^-20 of the high one.
    pub value: Pair<R>,
    /// As in [`Tails`]. Only a negative `x` is ever rescaled.
    pub rescale: Option<Real<R>>,
    /// The lanes outside `(-760, 64)`, where an activation has reached its asymptote.
    pub saturated: R::Mask,
}

impl<R: Double> PairDecay<R> {
    /// The value's relative error.
    pub const ERROR: f64 = Reduced::<R>::ERROR;

    /// Takes an `a` that is `|x|`, or as good. A low part is below 2^-39.
    #[inline(always)]
    pub fn new(x: Real<R>, a: impl Exponent<R>) -> Self {
        let saturated = x.magnitude_below(760.0).and(x.less(64.0)).not();
        let tails = Tails::new(a.negated(), Base::E, saturated);
        Self {
            value: tails.reduced(Base::E).value(),
            rescale: tails.rescale,
            saturated,
        }
    }
}
