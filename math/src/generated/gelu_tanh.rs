//! Generated from `sollya/gelu_tanh.sollya`. Do not edit.

use crate::arithmetic::ByRung;

/// [`LINEAR`] and [`CUBIC`], each in one part.
pub const COEFFICIENTS: ByRung<[f64; 2]> = ByRung {
    single: [1.5957691669464111, 0.07135481387376785],
    double: [1.5957691216057308, 0.07135481627260025],
};

/// `2 √(2 / π)`. The high part is a multiple of 2^-46.
pub const LINEAR: [f64; 2] = [1.595769121605727, 3.675065195634423e-15];

/// `0.044715` times [`LINEAR`].
pub const CUBIC: [f64; 2] = [0.07135481627260025, -6.175149918155315e-19];

/// `2 √(2 / π)`. As digits and an exponent.
pub const WIDE_LINEAR: ([u32; 8], i32) = (
    [
        3426888094, 2712831080, 2119819904, 1566339455, 2802138720, 2723024305, 2156803728,
        80165469,
    ],
    1,
);

/// `0.044715` times [`WIDE_LINEAR`]. As digits and an exponent.
pub const WIDE_CUBIC: ([u32; 8], i32) = (
    [
        2451732818, 1817860004, 3740366219, 2386434661, 2701921217, 3337668328, 3137011922,
        280004687,
    ],
    -3,
);
