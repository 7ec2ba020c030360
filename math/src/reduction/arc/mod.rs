//! The angle of a point, for each kind of rung.

mod pair;
mod plain;
mod slope;
mod wide;

pub use pair::{PairAngle, other_leg};
pub use plain::{Arcsine, arctangent_error, arctangent_plus};
pub use slope::Slope;
pub use wide::{angle_wide, other_leg_wide};
