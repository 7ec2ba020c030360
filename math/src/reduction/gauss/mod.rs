//! The tail of a bell curve, for each kind of rung.
//!
//! It is `e^(-a^2)` times a factor that falls only as `1 / a`, so each rung takes the exponential of
//! an exact square and approximates the rest.

mod fast;
mod hermite;
mod pair;
mod plain;
mod shortcut;
mod taylor;
mod wide;

pub use fast::FastTail;
pub use hermite::hermite_sum;
pub use pair::PairTail;
pub use plain::Tail;
pub use shortcut::{TAIL_SHORTCUT_ERROR, erfc_shortcut, normal_shortcut};
pub use wide::{erf_wide, erfc_wide};
