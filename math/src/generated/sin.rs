//! Generated from `sollya/sin.sollya`. Do not edit.

use crate::arithmetic::{ByRung, Polynomial};

/// `sin(π f) / f` in `f^2`, for `|f| <= 1/2`.
pub const SINE_OF_HALF_TURNS: ByRung<Polynomial> = ByRung {
    single: Polynomial {
        coefficients: &[
            3.1415927410125732,
            -5.1677141189575195,
            2.5501198768615723,
            -0.5984468460083008,
            0.07782644778490067,
        ],
        error: 2.7939677238464355e-8,
    },
    double: Polynomial {
        coefficients: &[
            3.1415926535895973,
            -5.167712779977331,
            2.5501640354198547,
            -0.599264425742162,
            0.08214473215343675,
            -0.007363785136851936,
            0.00044720041542974727,
        ],
        error: 6.261657858885883e-14,
    },
};

/// `(sin r - r) / r^3` in `r^2`, for `|r| <= π / 1024`.
pub const SINE_TAIL: Polynomial = Polynomial {
    coefficients: &[
        -0.16666666666666666,
        0.008333333329401454,
        -0.00019807848420240457,
    ],
    error: 5.594483210025203e-17,
};

/// `(cos r - 1) / r^2` in `r^2`, for `|r| <= π / 1024`.
pub const COSINE_TAIL: Polynomial = Polynomial {
    coefficients: &[-0.5, 0.04166666666666571, -0.0013888885622416031],
    error: 1.6345088904047827e-21,
};

/// `sin(π f) / f` in `f^2`, for `|f| <= 1/4`.
pub const SINE_OF_QUADRANT: Polynomial = Polynomial {
    coefficients: &[
        3.141592653589779,
        -5.16771278003386,
        2.5501640369080167,
        -0.5992643283627737,
        0.08213972315095347,
        -0.007283094081709319,
    ],
    error: 4.579669976578771e-15,
};

/// `cos(π f)` in `f^2`, for `|f| <= 1/4`.
pub const COSINE_OF_QUADRANT: Polynomial = Polynomial {
    coefficients: &[
        0.9999999999999344,
        -4.934802200472763,
        4.058712113464463,
        -1.3352619079935928,
        0.2353046030535318,
        -0.025442284541090904,
    ],
    error: 6.572520305780927e-14,
};
