//! The exponential, for each kind of rung.

mod decay;
mod pair;
mod plain;
mod shortcut;
mod tails;
mod wide;

pub use decay::{Decay, PairDecay};
pub use pair::Reduced;
pub use plain::Exponential;
pub use shortcut::{PairShortcut, Shortcut, ordinary};
pub use tails::Tails;
pub use wide::{decay_wide, exp_wide, expm1_wide, power_wide};

use crate::arithmetic::{ByRung, Pair, Real, Register};
use crate::generated::exp::*;

/// An exponent: a [`Real`], or a [`Pair`] of either width where it comes from a product.
///
/// The error bounds here take it as exact. An absolute error in it adds `ln(b)` times as much to
/// the relative error of the power.
pub trait Exponent<R: Register>: Copy {
    /// Returns the high part, and the low one if there is one.
    fn parts(self) -> (Real<R>, Option<Real<R>>);
    fn negated(self) -> Self;
}

impl<R: Register> Exponent<R> for Real<R> {
    #[inline(always)]
    fn parts(self) -> (Real<R>, Option<Real<R>>) {
        (self, None)
    }

    #[inline(always)]
    fn negated(self) -> Self {
        -self
    }
}

impl<R: Register> Exponent<R> for Pair<R> {
    #[inline(always)]
    fn parts(self) -> (Real<R>, Option<Real<R>>) {
        (self.high, Some(self.low))
    }

    #[inline(always)]
    fn negated(self) -> Self {
        Self {
            high: -self.high,
            low: -self.low,
        }
    }
}

/// The base `b` of an exponential. Each constant has two parts.
#[derive(Clone, Copy)]
pub struct Base {
    /// `log2(b)`
    binades: ByRung<[f64; 2]>,
    /// `log_b(2)`
    per_binade: [f64; 2],
    /// `ln(b)`, unless that is 1.
    natural: Option<[f64; 2]>,
    /// The same, for the integer rungs.
    wide_natural: Option<([u32; 8], i32)>,
}

impl Base {
    pub const E: Self = Self {
        binades: LOG2_E,
        per_binade: LN_2,
        natural: None,
        wide_natural: None,
    };
    pub const TWO: Self = Self {
        binades: ByRung {
            single: [1.0, 0.0],
            double: [1.0, 0.0],
        },
        per_binade: [1.0, 0.0],
        natural: Some(LN_2),
        wide_natural: Some(WIDE_LN_2),
    };
    pub const TEN: Self = Self {
        binades: LOG2_10,
        per_binade: LOG10_2,
        natural: Some(LN_10),
        wide_natural: Some(WIDE_LN_10),
    };

    /// Returns the first whole exponent that spans more than `binades`.
    pub const fn spanning(self, binades: i32) -> f64 {
        ((binades as f64 * self.per_binade[0]) as i32 + 1) as f64
    }
}
