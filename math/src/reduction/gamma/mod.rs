//! The gamma function as a fraction and a power of `e`, for each kind of rung.
//!
//! `G(f) = 1 / Γ(1 + f)` is entire, so one polynomial covers `|f| <= 1/2`. Let `a = |x|`, and let
//! `f` and `g` be the offsets of `x` and `a` from their nearest integers. Then
//! `Γ(1 + a) = P / G(g)`, where `P` is the product of `a`, `a - 1` and so on down to `1 + g`, all of
//! them exact. With the reflection formula, and `sin(π f) = π f G(f) G(-f)`,
//!
//! ```text
//! |Γ(x)| = P / (a G(f))        if x > 0,
//! |Γ(x)| = 1 / (P |f| G(f))    if x < 0.
//! ```
//!
//! Far from zero the product grows long. There `P = a G(g) Γ(a)`, and Stirling's series gives
//! `ln Γ(a)`. The two values of `G` take the sine's place, so no angle is reduced.
//!
//! A debug build does not inline the long steps. It gives each temporary its own stack slot, and
//! would need megabytes for them.

mod lone;
mod pair;
mod plain;
mod wide;

pub use lone::Expansion;
pub use pair::{Stirling, TINY};
pub use plain::{Fraction, stirling, stirling_error};
pub use wide::WideFactors;

use crate::arithmetic::{Float, Grid, Mask, Real, Register, power_of_two};
pub use crate::generated::gamma::FAR;

/// How many steps bring a magnitude below [`FAR`] down to 1.
pub const STEPS: u32 = FAR as u32 - 1;

/// A magnitude from which Stirling's series is lost beside the leading terms.
const SERIES_VANISHES: f64 = power_of_two(50);

/// An argument, seen from its nearest integer.
#[derive(Clone, Copy)]
pub struct Descent<R> {
    x: Real<R>,
    /// `f`, which is exact, or NaN at an infinity.
    offset: Real<R>,
}

impl<R: Register> Descent<R> {
    #[inline(always)]
    pub fn new(x: Real<R>) -> Self {
        Self {
            x,
            offset: x - x.round_ties_even(),
        }
    }

    /// Tells which lanes are integers, or not finite.
    #[inline(always)]
    pub fn is_whole(self) -> R::Mask {
        self.x.splat(0.0).less(self.offset.abs()).not()
    }

    /// Tells which lanes are far below zero, and not at a pole.
    #[inline(always)]
    fn is_reflected(self) -> R::Mask {
        self.x.less(-FAR).and(self.is_whole().not())
    }

    /// Returns some value with the sign of `Γ(x)`.
    #[inline(always)]
    pub fn sign(self) -> Real<R> {
        self.x.replace(self.x.less(0.0), self.alternating_offset())
    }

    /// Returns `|f|` with the sign of `Γ(x)`, for a negative `x`.
    #[inline(always)]
    fn alternating_offset(self) -> Real<R> {
        // The bias makes room for every `x` that is not an integer.
        let bias = power_of_two(R::Element::PRECISION as i32 - 2);
        Grid::<R, 0>::nearest_after(self.x, bias).alternate(self.offset)
    }

    /// Returns `g`.
    #[inline(always)]
    fn offset_of_magnitude(self) -> Real<R> {
        self.offset.times_sign_of(self.x)
    }

    /// Returns the one factor of `P` that may be under 1, and otherwise 1.
    #[inline(always)]
    fn least_factor(self) -> Real<R> {
        self.x.splat(1.0) - (-self.offset_of_magnitude()).max(0.0)
    }
}
