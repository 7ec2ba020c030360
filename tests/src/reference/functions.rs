//! Each function's reference.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use rug::Float as Big;
use rug::float::Round;
use rug::ops::Pow;

use super::activations::*;
use super::{Interval, Reference, Rule};

/// Below 2^-13, a relative term of `x^2 / 2` is under a quarter of an f32's ulp.
const TINY: f32 = 1.0 / 8192.0;

/// The reference of a function that MPFR has.
macro_rules! direct {
    ($operation:ident, $approximate:expr) => {
        Reference::unary(
            |x, precision| Interval::of(precision, x.$operation()),
            $approximate,
        )
    };
    ($operation:ident) => {
        Reference::of(Rule::Binary(|x, y, precision| {
            Interval::of(precision, x.$operation(y))
        }))
    };
}

impl Reference {
    /// The reference for the function called `name`, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "abs" => Self::of(Rule::Bits(|[x, _], [sign, _]| x & !sign)).but(|x| Some(x.abs())),
            "acos" => direct!(acos_ref, libm::acos),
            "acosh" => direct!(acosh_ref, pxfm::f_acosh),
            "asin" => direct!(asin_ref, libm::asin),
            "asinh" => direct!(asinh_ref, libm::asinh),
            "atan" => direct!(atan_ref, libm::atan),
            "atan2" => direct!(atan2_ref),
            "atanh" => direct!(atanh_ref, libm::atanh),
            "cbrt" => direct!(cbrt_ref, libm::cbrt),
            "ceil" => direct!(ceil_ref, f64::ceil),
            "copysign" => Self::of(Rule::Bits(|[x, y], [sign, _]| x & !sign | y & sign)),
            "cos" => direct!(cos_ref, pxfm::f_cos).but(|x| (x.abs() < TINY).then_some(1.0)),
            "cosh" => direct!(cosh_ref, libm::cosh),
            // erfc(4) < 2^-25, which is half the gap below 1.
            "erf" => direct!(erf_ref, libm::erf).but(|x| (x.abs() >= 4.0).then_some(x.signum())),
            "erfc" => direct!(erfc_ref, libm::erfc),
            "exp" => direct!(exp_ref, libm::exp),
            "exp10" => direct!(exp10_ref, libm::exp10),
            "exp2" => direct!(exp2_ref, libm::exp2),
            "expm1" => direct!(exp_m1_ref, libm::expm1),
            "fdim" => direct!(positive_diff_ref),
            "floor" => direct!(floor_ref, f64::floor),
            "fmax" => direct!(max_ref),
            "fmin" => direct!(min_ref),
            "fmod" => Self::of(Rule::Binary(|x, y, precision| {
                Interval::of(precision, x % y)
            })),
            "gelu" => {
                Self::unary(gelu, |x| 0.5 * x * libm::erfc(-x * FRAC_1_SQRT_2)).but(gated_class)
            }
            "gelu_tanh" => Self::unary(gelu_tanh, |x| {
                x * logistic((8.0 / PI).sqrt() * x * (1.0 + 0.044715 * x * x))
            })
            .but(gated_class),
            // x / 6 is under 2^-26, which is half the gap below 1/2.
            "hsigmoid" => Self::unary(hsigmoid, |x| (x.clamp(-3.0, 3.0) + 3.0) / 6.0)
                .but(|x| (x.abs() < 8e-8).then_some(0.5)),
            "hypot" => direct!(hypot_ref),
            // `libm` cancels near the negative zeros.
            "lgamma" => Self::unary(lgamma, |x| match x {
                -20.0..-2.0 => pxfm::f_lgamma(x),
                _ => libm::lgamma(x),
            }),
            "log" => direct!(ln_ref, libm::log),
            "log10" => direct!(log10_ref, libm::log10),
            "log1p" => direct!(ln_1p_ref, libm::log1p),
            "log2" => direct!(log2_ref, libm::log2),
            "logb" => Self::unary(logb, |x| libm::log2(x.abs()).floor()),
            "nearbyint" | "rint" => direct!(round_even_ref, f64::round_ties_even),
            "nextafter" => Self::of(Rule::Bits(nextafter)),
            "pow" => direct!(pow),
            "remainder" => direct!(remainder_ref),
            "round" => direct!(round_ref, f64::round),
            "rsqrt" => Self::unary(rsqrt, |x| x.sqrt().recip()),
            "sigmoid" => Self::unary(sigmoid, logistic),
            "silu" => Self::unary(silu, |x| x * logistic(x)).but(gated_class),
            "sin" => direct!(sin_ref, pxfm::f_sin).but(|x| (x.abs() < TINY).then_some(x)),
            "sinh" => direct!(sinh_ref, libm::sinh),
            "softplus" => {
                Self::unary(softplus, |x| x.max(0.0) + (-x.abs()).exp().ln_1p()).but(softplus_class)
            }
            "sqrt" => direct!(sqrt_ref, f64::sqrt),
            "tan" => direct!(tan_ref, pxfm::f_tan).but(|x| (x.abs() < TINY).then_some(x)),
            "tanh" => direct!(tanh_ref, libm::tanh),
            "tgamma" => direct!(gamma_ref, libm::tgamma),
            "trunc" => direct!(trunc_ref, f64::trunc),
            _ => return None,
        })
    }
}

fn lgamma(x: &Big, precision: u32) -> Interval {
    let mut low = Big::with_val(precision, x);
    let (_, side) = low.ln_abs_gamma_round(Round::Down);
    Interval::from_below(low, side)
}

fn logb(x: &Big, precision: u32) -> Interval {
    match x.get_exp() {
        Some(exponent) => Interval::of(precision, exponent - 1),
        None => Interval::of(precision, x.as_abs().log2_ref()),
    }
}

/// MPFR's is `+inf` at both zeros.
fn rsqrt(x: &Big, precision: u32) -> Interval {
    if x.is_zero() {
        return Interval::of(precision, x.recip_ref());
    }
    Interval::of(precision, x.recip_sqrt_ref())
}

/// Read as a sign and a magnitude, bit patterns are in the order of their values.
fn nextafter([x, y]: [u64; 2], [sign, infinity]: [u64; 2]) -> u64 {
    let rank = |bits: u64| (bits & !sign) as i64 * if bits & sign == 0 { 1 } else { -1 };
    match (rank(x), rank(y)) {
        (from, to) if from.abs().max(to.abs()) > infinity as i64 => sign - 1,
        (from, to) if from == to => y,
        (0, _) => y & sign | 1,
        (from, to) if (from < to) == (from > 0) => x + 1,
        _ => x - 1,
    }
}
