//! Shortcuts for a lone argument on a CPU.
//!
//! Such a call is bound by its chain of operations, and tables cost it little. So an arcsine takes
//! [`Arcsine`](super::Arcsine)'s way, whose series runs beside the root, and an arctangent finds
//! its row without a quotient.

use super::pair::{turned, turning_error};
use crate::arithmetic::{Grid, Mask, Pair, Real, Row, power_of_two};
use crate::generated::angle::TURN;
use crate::generated::arc::{ANGLES_BY_OCTAVE, LONE_TAIL, STRETCH_SERIES};

/// An angle as `axis + factor * asin(s)`, on one of four stretches of `x`.
///
/// Up to 1/2, `s` is `|x|`. Beyond, it is `√((1 - |x|) / 2)`.
#[derive(Clone, Copy)]
pub struct LoneArc {
    factor: f64,
    axis: [f64; 2],
    /// 1/2 if `s` is rounded, and otherwise 0.
    weight: f64,
}

impl LoneArc {
    /// The error, relative to `factor * asin(s)`.
    ///
    /// The terms after the constant one are below 2^-12.2 of it. They meet 8 roundings, and one
    /// more in `r` or in the root. The series is cut at 2^-73.
    pub const ERROR: f64 = 8.0 * power_of_two(-12 - 53);

    /// Takes a factor and a count of right angles for `x` in `[0, 1/2]`, beyond that, and the same
    /// two negated.
    pub const fn all(forms: [[f64; 2]; 4]) -> [Self; 4] {
        const fn one([factor, right_angles]: [f64; 2], weight: f64) -> LoneArc {
            let turns = right_angles / 4.0;
            LoneArc {
                factor,
                axis: [turns * TURN[0], turns * TURN[1]],
                weight,
            }
        }
        [
            one(forms[0], 0.0),
            one(forms[1], 0.5),
            one(forms[2], 0.0),
            one(forms[3], 0.5),
        ]
    }

    /// Returns the angle, unless `|x|` is tiny or not below 1.
    #[inline(always)]
    pub fn angle(arcs: &[Self; 4], x: f64) -> Option<Pair<f64>> {
        let a = Real(x).abs();
        if a.outside(power_of_two(-200), 1.0).rarely_any() {
            return None;
        }
        let beyond = 0.5_f64.to_bits().wrapping_sub(a.0.to_bits()) >> 63;
        let arc = &arcs[(x.to_bits() >> 63 << 1 | beyond) as usize];

        // s^2 is `a a` or `(1 - a) / 2`. The root of a rounded square is exact.
        let rest = Real(1.0) - a;
        let (first, second) = (rest.replace(a.less(rest), a), a.clamped_magnitude(0.5));
        let square = first * second;
        let s = square.sqrt();

        let point = Grid::<f64, 9>::nearest(square);
        let row = (point.bit_as_sign(7).0.to_bits() >> 56) as usize;
        let [stretch, stretch_low, c @ ..] = STRETCH_SERIES[row.min(STRETCH_SERIES.len() - 1)];
        let r = first.mul_add(second, -point.value());
        let r2 = r * r;
        let upper = r2.mul_add(r.mul_add(c[5], c[4]), r.mul_add(c[3], c[2]));
        let later = r.mul_add(r2.mul_add(upper, r.mul_add(c[1], c[0])), stretch_low);
        // The true root is `s (1 + remainder / (2 s^2))`.
        let later = (-s)
            .mul_add(s, square)
            .mul_add(Real(stretch) * arc.weight / square, later);

        let chord = s * arc.factor;
        let product = Pair::product(chord, stretch);
        let sum = Pair::ordered_sum(Real(arc.axis[0]), product.high);
        Some(sum.plus_low(chord.mul_add(later, product.low + arc.axis[1])))
    }
}

/// `atan(x)` as `atan(c) + atan(t)`, with `c` the nearest number of 6 bits.
///
/// `t = (x - c) / (1 + c x)` has an exact numerator, and is at most 2^-6.99. For `n >= 3`, its
/// `n`-th power is greatest beside the angle near 1, where that is 0.79.
#[derive(Clone, Copy)]
pub struct LoneSlope {
    x: Real<f64>,
    c: Real<f64>,
    angle: Pair<f64>,
}

impl LoneSlope {
    /// The relative error of [`Self::angle`], nearly all of it the `t^5 / 5` that is left out.
    pub const ERROR: f64 = power_of_two(-36);
    /// That of [`Self::pair_angle`], for `|t|^3` below 2^-20 of the angle.
    pub const PAIR_ERROR: f64 = power_of_two(-20) * turning_error(LONE_TAIL);

    /// Declines unless `|c|` is in `[2^-8, 2^8)`.
    #[inline(always)]
    pub fn of(x: f64) -> Option<Self> {
        const DROPPED: u32 = 47;
        let rounded = x.to_bits().wrapping_add(1 << (DROPPED - 1)) >> DROPPED;
        let row = (rounded as u16).wrapping_sub((power_of_two(-8).to_bits() >> DROPPED) as u16);
        let Some(&Row([high, low])) = ANGLES_BY_OCTAVE.get(usize::from(row)) else {
            core::hint::cold_path();
            return None;
        };
        Some(Self {
            x: Real(x),
            c: Real(f64::from_bits(rounded << DROPPED)),
            angle: Pair::from((Real(high), Real(low))).scaled(Real(1.0).times_sign_of(Real(x))),
        })
    }

    #[inline(always)]
    pub fn angle(self) -> Real<f64> {
        let t = (self.x - self.c) / self.x.mul_add(self.c, 1.0);
        (t * t).mul_add(t * (-1.0 / 3.0), t + self.angle.high)
    }

    #[inline(always)]
    pub fn pair_angle(self) -> Pair<f64> {
        // The denominator is below 2^17, so taking 1 from it is exact.
        let run = Pair::product_plus(self.x, self.c, Real(1.0));
        turned(self.angle, self.x - self.c, run, LONE_TAIL).0
    }
}
