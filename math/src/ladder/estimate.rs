//! Values with error bounds, and the tests of whether a bound decides the rounding.

use crate::arithmetic::{Double, Float, LIFT, Mask, Pair, Real, Register, power_of_two};

/// When an estimate is sent to the cold step.
///
/// A half type has so few inputs that the tests try them all, with each approximate instruction at
/// either end of its error. That shows how much of the bound has to be tested for, which is worth
/// knowing: on a GPU, one `f16` in a thousand going cold costs a quarter of the speed.
#[derive(Clone, Copy)]
pub enum Test {
    /// Whenever its bound reaches a tie.
    Bound,
    /// When it is within this many of its own ulps of a tie between normal numbers.
    Within(u64),
    Never,
}

/// A value in `f32` or `f64`, with a relative error bound that is the same for all arguments.
///
/// Where the value is subnormal, the bound is relative to the least normal number.
#[derive(Clone, Copy)]
pub struct Estimate<R> {
    pub value: Real<R>,
    pub error: f64,
    /// Whether each NaN result, as from a NaN argument, comes straight from an arithmetic
    /// operation.
    pub computes_nans: bool,
    /// What the bound is relative to, if not to the value.
    pub scale: Option<Real<R>>,
    /// Whether each NaN result is the working type's canonical NaN already.
    pub has_canonical_nans: bool,
    tests_subnormals: bool,
}

impl<R: Register> Estimate<R> {
    #[inline(always)]
    pub fn within(error: f64, value: Real<R>) -> Self {
        Self {
            value,
            error,
            computes_nans: false,
            scale: None,
            has_canonical_nans: false,
            tests_subnormals: true,
        }
    }

    /// Sets the result in lanes where the value may be anything.
    #[inline(always)]
    pub fn unless(self, lanes: R::Mask, result: Real<R>) -> Self {
        Self {
            value: self.value.replace(lanes, result),
            ..self
        }
    }

    #[inline(always)]
    pub fn times_sign_of(self, sign: Real<R>) -> Self {
        Self {
            value: self.value.times_sign_of(sign),
            ..self
        }
    }

    /// Declares [`Self::computes_nans`], which saves a half type two operations.
    #[inline(always)]
    pub fn computing_nans(self) -> Self {
        Self {
            computes_nans: true,
            ..self
        }
    }

    /// Declares [`Self::has_canonical_nans`], as a path can that no NaN takes.
    #[inline(always)]
    pub fn with_settled_nans(self) -> Self {
        Self {
            has_canonical_nans: true,
            ..self
        }
    }

    /// Declares that no subnormal result needs the cold step, which shortens the test.
    #[inline(always)]
    pub fn safe_if_subnormal(self) -> Self {
        Self {
            tests_subnormals: false,
            ..self
        }
    }

    /// Makes the bound relative to `scale`, for a value that may have cancelled. The scale is at
    /// least the magnitude, and the bound at least the gap between the result's subnormals, or 0.
    ///
    /// [`Test::Within`] then counts units of the scale.
    #[inline(always)]
    pub fn cancelling(self, scale: Real<R>) -> Self {
        Self {
            scale: Some(scale),
            ..self
        }
    }

    /// Tells in which lanes the value may round to the wrong `T`.
    #[inline(always)]
    pub fn unsure<T: Float>(self, test: Test) -> R::Mask {
        let distance = self.value.distance_to_tie::<T>();
        match (test, self.scale) {
            (Test::Bound, None) => self.bound_reaches_tie::<T>(),
            (Test::Within(radius), None) => self.value.near_tie::<T>(radius),
            // The last tie of the binade below may be twice as near.
            (Test::Bound, Some(scale)) => distance.less(scale * (2.0 * self.error)),
            (Test::Within(radius), Some(scale)) => distance.less(scale * (radius as f64 * R::UNIT)),
            (Test::Never, _) => self.value.no_lanes(),
        }
    }

    #[inline(always)]
    fn bound_reaches_tie<T: Float>(self) -> R::Mask {
        let mut aligned = self.value;
        let least = power_of_two(T::MIN_EXPONENT);
        let vanishing = least * power_of_two(-1 - T::PRECISION as i32);
        let differs = self.tests_subnormals && T::MIN_EXPONENT > R::Element::MIN_EXPONENT;
        if differs && (!R::LONE_ON_CPU || aligned.any_tiny(vanishing, least)) {
            // Added to the least normal number of `T`, a subnormal has its ties at the same bit as
            // a normal number, and no more ulps of error.
            aligned = aligned.replace(aligned.magnitude_below(least), aligned.abs() + least);
        }
        // An ulp is at least a unit, and the distance to a tie is a whole number of ulps.
        aligned.near_tie::<T>((self.error / R::UNIT) as u64)
    }
}

/// A pair with an absolute error bound for each lane.
#[derive(Clone, Copy)]
pub struct PairEstimate<R: Register> {
    pub value: Pair<R>,
    pub error: Real<R>,
    /// A value whose sign the result takes on.
    pub sign: Option<Real<R>>,
    /// What the value is yet to be multiplied by: 1, [`LIFT`], or its inverse if the value is
    /// positive.
    pub rescale: Option<Real<R>>,
    /// Lanes with a result that is known outright, and that result.
    pub known: Option<(R::Mask, Real<R>)>,
}

impl<R: Double> PairEstimate<R> {
    /// The relative error that is allowed for the pair arithmetic itself.
    const ALLOWANCE: f64 = power_of_two(-96);

    /// Takes a bound that covers one more rounding of `low`, and adds the allowance.
    #[inline(always)]
    pub fn within(error: Real<R>, value: Pair<R>) -> Self {
        Self::bounded(value.high.abs().mul_add(Self::ALLOWANCE, error), value)
    }

    /// Does the same with a bound that is relative to the value.
    #[inline(always)]
    pub fn relative(error: f64, value: Pair<R>) -> Self {
        Self::bounded(value.high.abs() * (error + Self::ALLOWANCE), value)
    }
}

impl<R: Register> PairEstimate<R> {
    /// Takes a bound that needs no allowance.
    #[inline(always)]
    pub fn bounded(error: Real<R>, value: Pair<R>) -> Self {
        Self {
            value,
            error,
            sign: None,
            rescale: None,
            known: None,
        }
    }

    #[inline(always)]
    pub fn rescaled(self, rescale: Option<Real<R>>) -> Self {
        Self { rescale, ..self }
    }

    /// Sets the result, before any sign is applied, in lanes where the value may be anything.
    #[inline(always)]
    pub fn unless(self, lanes: R::Mask, result: Real<R>) -> Self {
        let known = match self.known {
            Some((earlier, theirs)) => (earlier.or(lanes), theirs.replace(lanes, result)),
            None => (lanes, result),
        };
        Self {
            known: Some(known),
            ..self
        }
    }

    /// Does the same in the value itself, so that a path which skips this has no choice to make.
    /// There must be no rescaling.
    #[inline(always)]
    pub fn exact_in(self, lanes: R::Mask, result: Real<R>) -> Self {
        // Adding -0 changes nothing, not even the sign of a zero.
        let low = result.splat(-0.0);
        Self {
            value: self.value.replace(lanes, Pair { high: result, low }),
            error: self.error.replace(lanes, low),
            ..self
        }
    }

    /// Applies a sign after rounding, so that a zero gets it too.
    #[inline(always)]
    pub fn times_sign_of(self, sign: Real<R>) -> Self {
        let sign = match self.sign {
            Some(earlier) => Real(earlier.0.xor_bits(sign.0)),
            None => sign,
        };
        Self {
            sign: Some(sign),
            ..self
        }
    }

    /// Returns the rounded value, and the lanes in which that may be wrong.
    #[inline(always)]
    pub fn round(self) -> (Real<R>, R::Mask) {
        let (mut y, mut unsure) = match self.rescale {
            None => round_both_ends(self.value, self.error),
            Some(rescale) => self.round_rescaled(rescale),
        };
        if let Some((lanes, known)) = self.known {
            (y, unsure) = (y.replace(lanes, known), unsure.and(lanes.not()));
        }
        if let Some(sign) = self.sign {
            y = y.times_sign_of(sign);
        }
        (y, unsure)
    }

    #[inline(always)]
    fn round_rescaled(self, rescale: Real<R>) -> (Real<R>, R::Mask) {
        // Added to the least normal number, a subnormal result rounds at the right bit.
        const LEAST_NORMAL: f64 = f64::MIN_POSITIVE * LIFT;
        let Pair { high, low } = self.value;
        let shrinking = rescale.less(1.0);
        if R::ON_CPU && !shrinking.and(high.less(2.0 * LEAST_NORMAL)).rarely_any() {
            let (y, unsure) = round_both_ends(self.value, self.error);
            return (y * rescale, unsure);
        }
        let subnormal = shrinking.and((high + low).less(LEAST_NORMAL));
        let anchor = high.splat(0.0).replace(subnormal, LEAST_NORMAL);
        let error = anchor.mul_add(power_of_two(-102), self.error);
        let (y, unsure) = round_both_ends(Pair::ordered_sum(anchor, high).plus_low(low), error);
        if !R::ON_CPU {
            return ((y - anchor) * rescale, unsure);
        }
        // A subnormal product would delay a CPU, which a subnormal difference does not.
        let least = high.splat(0.0).replace(subnormal, f64::MIN_POSITIVE);
        (y * rescale - least, unsure)
    }
}

/// Rounds one end of the interval, and tells where the other end differs. A NaN counts as sure.
#[inline(always)]
fn round_both_ends<R: Register>(value: Pair<R>, error: Real<R>) -> (Real<R>, R::Mask) {
    let lower = value.high + (value.low - error);
    let upper = value.high + (value.low + error);
    (upper, lower.less(upper))
}
