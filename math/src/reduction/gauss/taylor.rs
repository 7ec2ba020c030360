//! The slow factor to the full precision of `f64`, or beyond.
//!
//! `M(a) = erfc(a) e^(a^2)` obeys `M' = 2 a M - 2 / √π`. So one table of values gives its whole
//! Taylor series about the nearest multiple of 1/32, a point `p` at the distance `r`:
//!
//! ```text
//! c(0) = M(p),  c(1) = 2 p c(0) - 2 / √π,  c(n + 1) = 2 (p c(n) + c(n - 1)) / (n + 1).
//! ```
//!
//! The recurrence cancels, but a rounding in it grows only as `e^(2 p r)`, which is below 2.4.
//! `|c(n) / c(0)|` is greatest at zero, where it is `1 / Γ(n / 2 + 1)`.

use super::hermite_sum;
use crate::arithmetic::{Double, Grid, Pair, Real};
use crate::generated::gauss::{SCALED_TAILS, SLOPE};

/// `2^(n - 1) / n!`
const WEIGHTS: [f64; 11] = {
    let (mut weights, mut n) = ([0.5; 11], 1);
    while n < weights.len() {
        weights[n] = weights[n - 1] * 2.0 / n as f64;
        n += 1;
    }
    weights
};

/// `M(p + r)` as `c0 + r (c1 + r c2)`, where the low part of `c2` has taken in the later terms.
#[derive(Clone, Copy)]
pub struct Taylor<R> {
    pub c0: Pair<R>,
    pub c1: Pair<R>,
    pub c2: Pair<R>,
    /// `c(1) r^3`, to which the later terms' error is proportional.
    pub cubic: Real<R>,
}

impl<R: Double> Taylor<R> {
    /// Expands up to `r^degree` about a point in `[0, 27.6]`.
    #[inline(always)]
    pub fn new(point: Grid<R, 5>, r: Real<R>, degree: usize) -> Self {
        let p = point.value();
        // The high parts are exact, as multiples of 2^-47 and 2^-52.
        let c0 = Pair::from(point.look_up(&SCALED_TAILS));
        let c1 = Pair {
            high: (p + p).mul_add(c0.high, -SLOPE[0]),
            low: (p + p).mul_add(c0.low, -SLOPE[1]),
        };
        let c2 = Pair {
            high: p.mul_add(c1.high, c0.high),
            low: p.mul_add(c1.low, c0.low),
        };

        // Over its weight, the term c(n) r^n is an H(n) with H(1) = c(1) r and H(2) = c(2) r^2.
        let (u, z, linear) = (p * r, r * r, (c1.high + c1.low) * r);
        let (sum, previous) = hermite_sum(u, (0.5, z), &WEIGHTS[..=degree], 3);
        let per_quadratic = u.mul_add(sum, z * 1.5 * previous);
        let later = (c2.high + c2.low).mul_add(per_quadratic, linear * sum);
        Self {
            c0,
            c1,
            c2: c2.plus_low(later),
            cubic: linear * z,
        }
    }
}
