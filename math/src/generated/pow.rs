//! Generated from `sollya/pow.sollya`. Do not edit.

use crate::arithmetic::Polynomial;

/// `1 / (2 + f)`, for `f` from -75/256 to 106/256.
pub const INVERSE: Polynomial = Polynomial {
    coefficients: &[
        0.5000002384185791,
        -0.24999397993087769,
        0.12496265023946762,
        -0.06275966018438339,
        0.03229547664523125,
        -0.013682141900062561,
    ],
    error: 8.754432201385498e-7,
};

/// The coefficient of `s` in `2 atanh(s) / ln(2)`, rounded to `f32`.
pub const FIRST: f64 = 2.885390043258667;

/// The rest over `s`, in `s^2`, for `|s| <= 0.1717`. The error is relative to the whole.
pub const REST: Polynomial = Polynomial {
    coefficients: &[
        3.849681817769124e-8,
        0.9617967009544373,
        0.5770795941352844,
        0.41186854243278503,
        0.3376334607601166,
    ],
    error: 9.549694368615746e-12,
};

/// The derivative of the whole, likewise.
pub const SLOPE: Polynomial = Polynomial {
    coefficients: &[2.8850672245025635, 2.972700595855713],
    error: 0.00011205673217773438,
};
