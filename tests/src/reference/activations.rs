//! The activations' formulas, each enclosed step by step.

use std::f32::consts::LN_2;

use rug::Float as Big;
use rug::float::Constant;
use rug::ops::{AddAssignRound, DivAssignRound, MulAssignRound};

use super::Interval;

pub fn hsigmoid(x: &Big, precision: u32) -> Interval {
    Interval::of(precision, &x.clone().clamp(&-3, &3) + 3_u32).then_increasing(|sum, round| {
        // Rounded down, -3 + 3 is -0.
        sum.abs_mut();
        sum.div_assign_round(6_u32, round)
    })
}

/// As `max(x, 0) + ln(1 + e^-|x|)`, because `e^x` overflows even MPFR's exponent.
pub fn softplus(x: &Big, precision: u32) -> Interval {
    let ramp = x.clone().max(&Big::new(1));
    Interval::of(precision, (-x.clone().abs()).exp_ref())
        .then_increasing(Big::ln_1p_round)
        .then_increasing(|sum, round| sum.add_assign_round(&ramp, round))
}

pub fn softplus_class(x: f32) -> Option<f32> {
    match x {
        // The value is below e^-104 < 2^-150, which is half the least subnormal.
        ..=-104.0 => Some(0.0),
        // ln 2 is 0.46 ulp from a tie, and x / 2 is under 0.1 ulp.
        -1e-8..=1e-8 => Some(LN_2),
        // The value exceeds x by less than e^-16 < 2^-20, which is half an ulp at 16.
        16.0.. => Some(x),
        _ => None,
    }
}

pub fn sigmoid(x: &Big, precision: u32) -> Interval {
    sigmoid_of(Interval::of(precision, x))
}

/// As `1 / (1 + e^-x)`. Where `e^-x` overflows even MPFR's exponent, the enclosure reaches down to
/// 0.
fn sigmoid_of(x: Interval) -> Interval {
    x.times(&Big::with_val(1, -1))
        .then_increasing(Big::exp_round)
        .then_increasing(|sum, round| sum.add_assign_round(1, round))
        .then_decreasing(Big::recip_round)
}

pub fn silu(x: &Big, precision: u32) -> Interval {
    gated(x, sigmoid(x, precision))
}

/// As `x erfc(-x / √2) / 2`.
pub fn gelu(x: &Big, precision: u32) -> Interval {
    let twice_share = Interval::of(precision, Big::with_val(1, 0.5).sqrt_ref())
        .times(&-x.clone())
        .then_decreasing(Big::erfc_round);
    gated(x, twice_share.times(&Big::with_val(1, 0.5)))
}

/// As `x sigmoid(√(8 / π) (1 + 0.044715 x^2) x)`.
pub fn gelu_tanh(x: &Big, precision: u32) -> Interval {
    let factor = Interval::of(precision, Constant::Pi)
        .then_decreasing(Big::recip_round)
        .then_increasing(|root, round| {
            *root <<= 3;
            root.sqrt_round(round);
            let mut sum = Big::with_val(precision, x.square_ref());
            sum.mul_assign_round(44_715, round);
            sum.div_assign_round(1_000_000, round);
            sum.add_assign_round(1, round);
            root.mul_assign_round(sum, round)
        });
    gated(x, sigmoid_of(factor.times(x)))
}

/// `x` times a share of it, which tends to -0 at `-inf`.
fn gated(x: &Big, share: Interval) -> Interval {
    if x.is_infinite() && x.is_sign_negative() {
        return Interval::of(1, -0.0);
    }
    share.times(x)
}

/// For `silu` and both `gelu`s.
pub fn gated_class(x: f32) -> Option<f32> {
    // Where halving rounds, x / 2 can only be a tie, which a positive multiple of x^2 breaks upward.
    let halved = || f32::from_bits((x.abs().to_bits() + u32::from(x > 0.0)) / 2).copysign(x);
    match x {
        f32::NEG_INFINITY => Some(-0.0),
        _ => (x.abs() < 2.0 * f32::MIN_POSITIVE).then(halved),
    }
}

pub fn logistic(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}
