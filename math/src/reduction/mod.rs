//! Argument reductions and series that several functions share.
//!
//! Error budgets count in units: the greatest relative error of one rounding in the working type.

pub mod angle;
pub mod arc;
pub mod exp;
pub mod gamma;
pub mod gauss;
pub mod inverse_root;
pub mod log;
pub mod point;
pub mod radians;
pub mod root;
pub mod series;
pub mod turns;
