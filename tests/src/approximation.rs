//! The approximate intrinsics, and the errors that CUDA documents for them.
//!
//! As in CUDA's tables, a bound in ulp counts from the correctly rounded result. So do the
//! logarithms' absolute bounds, which are only a few ulp.

use std::f64::consts::{LN_2, PI};

use math::intrinsics::*;

use crate::inputs::{Spread, spread};

/// How many times CUDA's bound the simulator may reach. It takes each instruction to the end of the
/// PTX ISA's bound, which is up to twice as wide, and then a product rounds.
pub const SIMULATED_ALLOWANCE: f64 = 2.1;

/// One intrinsic. A unary one ignores its second operand.
#[derive(Clone, Copy)]
pub struct Approximation {
    /// The intrinsic's name.
    pub name: &'static str,
    /// The intrinsic, on the host.
    pub host: fn(f32, f32) -> f32,
    domain: [Spread; 2],
    /// The value, and the bound on the distance from it.
    claim: fn(f64, f64) -> (f64, f64),
}

const TURN: Spread = Spread::Uniform(-PI, PI);
const POSITIVE: Spread = Spread::Binades(-149, 128);

/// Every approximate intrinsic.
pub const APPROXIMATIONS: [Approximation; 10] = [
    unary("sinf", |x, _| sinf(x), TURN, |x, _| (x.sin(), sine_error())),
    unary(
        "cosf",
        |x, _| cosf(x),
        TURN,
        |x, _| (x.cos(), cosine_error()),
    ),
    unary(
        "tanf",
        |x, _| tanf(x),
        Spread::Uniform(-1.57, 1.57),
        tangent,
    ),
    unary(
        "expf",
        |x, _| expf(x),
        Spread::Uniform(-104.0, 88.0),
        |x, _| within_ulps(x.exp(), 2.0 + (1.173 * x).abs().floor()),
    ),
    unary(
        "exp10f",
        |x, _| exp10f(x),
        Spread::Uniform(-45.0, 38.0),
        |x, _| within_ulps(10_f64.powf(x), 2.0 + (2.97 * x).abs().floor()),
    ),
    unary(
        "logf",
        |x, _| logf(x),
        POSITIVE,
        |x, _| logarithm(x, x.ln(), -21.41, 3.0),
    ),
    unary(
        "log2f",
        |x, _| log2f(x),
        POSITIVE,
        |x, _| binary_logarithm(x),
    ),
    unary(
        "log10f",
        |x, _| log10f(x),
        POSITIVE,
        |x, _| logarithm(x, x.log10(), -24.0, 3.0),
    ),
    Approximation {
        name: "powf",
        host: powf,
        domain: [Spread::Binades(-12, 12), Spread::Uniform(-10.0, 10.0)],
        claim: power,
    },
    Approximation {
        name: "fdividef",
        host: fdividef,
        domain: [Spread::Uniform(-2.0, 2.0), Spread::Binades(-126, 126)],
        claim: |x, y| within_ulps(x / y, 2.0),
    },
];

impl Approximation {
    /// Seeded operands in the range that the bound is for.
    pub fn operands(&self) -> Vec<[f32; 2]> {
        let [x, y] = [0, 1].map(|index| spread(self.domain[index], index as u32, 1 << 16));
        x.into_iter().zip(y).map(Into::into).collect()
    }

    /// Returns the greatest error among `results`, as a share of its bound.
    pub(crate) fn worst_error(
        &self,
        operands: &[[f32; 2]],
        results: impl Iterator<Item = f32>,
    ) -> f64 {
        let share = |(&[x, y], result): (&[f32; 2], f32)| {
            let (value, bound) = (self.claim)(x.into(), y.into());
            let share = (f64::from(result) - value).abs() / bound;
            if share.is_nan() { f64::INFINITY } else { share }
        };
        operands.iter().zip(results).map(share).fold(0.0, f64::max)
    }

    /// The same for the host.
    pub fn worst_host_error(&self) -> f64 {
        let operands = self.operands();
        self.worst_error(&operands, operands.iter().map(|&[x, y]| (self.host)(x, y)))
    }
}

const fn unary(
    name: &'static str,
    host: fn(f32, f32) -> f32,
    domain: Spread,
    claim: fn(f64, f64) -> (f64, f64),
) -> Approximation {
    Approximation {
        name,
        host,
        domain: [domain; 2],
        claim,
    }
}

fn rounded(value: f64) -> f64 {
    f64::from(value as f32)
}

fn ulp(value: f64) -> f64 {
    let magnitude = (value as f32).abs();
    f64::from(magnitude.next_up() - magnitude)
}

fn within_ulps(value: f64, ulps: f64) -> (f64, f64) {
    (rounded(value), ulps * ulp(value))
}

fn sine_error() -> f64 {
    (-21.41_f64).exp2()
}

fn cosine_error() -> f64 {
    (-21.19_f64).exp2()
}

/// The bound is `2^absolute` around 1, and in ulp elsewhere.
fn logarithm(x: f64, value: f64, absolute: f64, ulps: f64) -> (f64, f64) {
    if (0.5..=2.0).contains(&x) {
        (rounded(value), absolute.exp2())
    } else {
        within_ulps(value, ulps)
    }
}

fn binary_logarithm(x: f64) -> (f64, f64) {
    logarithm(x, x.log2(), -22.0, 2.0)
}

/// CUDA gives only the formula, so this adds up the errors of the sine, the cosine and the
/// quotient.
fn tangent(x: f64, _: f64) -> (f64, f64) {
    let value = x.tan();
    let inherited = (sine_error() + value.abs() * cosine_error()) / (x.cos() - cosine_error());
    (value, inherited + 2.5 * ulp(value))
}

/// Likewise for the logarithm, the product and the exponential.
fn power(x: f64, y: f64) -> (f64, f64) {
    let (logarithm, error) = binary_logarithm(x);
    let exponent_error = y.abs() * (error + ulp(logarithm) / 2.0) + ulp(y * logarithm) / 2.0;
    let value = x.powf(y);
    (
        value,
        value * (LN_2 * exponent_error).exp_m1() + 2.5 * ulp(value),
    )
}
