//! Generated from `sollya/radians.sollya`. Do not edit.

use crate::arithmetic::{ByRung, Polynomial};

/// `(sin r - r) / r^3` in `r^2`, for `|r| <= π / 2`. The bound is for the sine.
pub const SINE_OF_RADIANS: ByRung<Polynomial> = ByRung {
    single: Polynomial {
        coefficients: &[
            -0.16666659712791443,
            0.008333059959113598,
            -0.00019808880460914224,
            2.6037623683805577e-6,
        ],
        error: 1.4028046280145645e-8,
    },
    double: Polynomial {
        coefficients: &[
            -0.16666666666666666,
            0.00833333333333314,
            -0.0001984126984119376,
            2.755731920891652e-6,
            -2.5052106696642786e-8,
            1.6058931856355284e-10,
            -7.642807333156901e-13,
            2.719404271268257e-15,
        ],
        error: 3.3176586478056436e-17,
    },
};

/// `(D tan r - r) / r^3` in `r^2`, for `|r| <= π / 4`. The bound is for the tangent.
pub const TANGENT_NUMERATOR: ByRung<Polynomial> = ByRung {
    single: Polynomial {
        coefficients: &[-0.09577672183513641],
        error: 2.270098775625229e-8,
    },
    double: Polynomial {
        coefficients: &[
            -0.13338238532270844,
            0.0034247525291622545,
            -1.785943867653422e-5,
        ],
        error: 5.21772295508649e-19,
    },
};

/// The `D` of [`TANGENT_NUMERATOR`], in `r^2`.
pub const TANGENT_DENOMINATOR: ByRung<Polynomial> = ByRung {
    single: Polynomial {
        coefficients: &[1.0, -0.4291105270385742, 0.009707838296890259],
        error: 0.0,
    },
    double: Polynomial {
        coefficients: &[
            1.0,
            -0.4667157186560418,
            0.025663325414509604,
            -0.0003117927242955815,
            4.980854188784342e-7,
        ],
        error: 0.0,
    },
};
