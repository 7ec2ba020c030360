//! Coefficients and tables. `cargo xtask generate` writes each from its namesake in `sollya/`.

#![allow(clippy::approx_constant, clippy::excessive_precision)]

pub mod angle;
pub mod arc;
pub mod erf;
pub mod exp;
pub mod gamma;
pub mod gauss;
pub mod gelu_tanh;
pub mod log;
pub mod normal;
pub mod pow;
pub mod radians;
pub mod roots;
pub mod sin;
pub mod softplus;
pub mod tan;
