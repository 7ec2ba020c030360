//! Generated from `sollya/softplus.sollya`. Do not edit.

use crate::arithmetic::Polynomial;

/// `(ln(1 + e) - e) / e^2` in `f32`, for `e` in `[0, 1]`. The error is the logarithm's.
pub const LOG1P_TAIL: Polynomial = Polynomial {
    coefficients: &[
        -0.4999993145465851,
        0.3333047926425934,
        -0.2495829313993454,
        0.19694024324417114,
        -0.15351717174053192,
        0.10674694180488586,
        -0.05760939419269562,
        0.020176446065306664,
        -0.0033124347683042288,
    ],
    error: 5.296897143125534e-9,
};

/// `(2 atanh(s) - 2 s) / s^3` in `s^2`, for `s` in `[0, 1/3]`. The error is `atanh`'s.
pub const ATANH_TAIL: Polynomial = Polynomial {
    coefficients: &[
        0.6666666666666631,
        0.4000000000015569,
        0.28571428548056743,
        0.22222223957015305,
        0.181817443711354,
        0.15386550523073295,
        0.13301095113396105,
        0.12105142012711509,
        0.08344147928307269,
        0.1701122564514364,
    ],
    error: 1.3145951341386741e-18,
};
