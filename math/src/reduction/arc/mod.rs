//! The angle of a point, for each kind of rung.
//!
//! Each rung turns the point back by a known angle, and takes the arctangent of the slope that is
//! left. The more bits it needs, the more angles it knows.
//!
//! | Rung | Known angles | Slope left |
//! |---|---|---|
//! | `f32` | the axes | 1 |
//! | `f64` | 16 sectors of a quadrant | 0.101 |
//! | pairs | 512 steps of a half turn | 2^-8 |
//!
//! In `f32` and `f64`, an arcsine has a shorter way, with no quotient.

mod arcsine;
mod lone;
mod pair;
mod plain;
mod point;
mod wide;

pub use arcsine::Arcsine;
pub use lone::{LoneArc, LoneSlope};
pub use pair::{PairAngle, other_leg};
pub use plain::{Sector, arctangent_error, arctangent_plus, repeatable_quotient};
pub use point::{Point, Slope};
pub use wide::{angle_wide, other_leg_wide};
