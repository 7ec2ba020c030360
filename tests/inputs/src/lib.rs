//! Input generators. None of them knows which check it feeds.
//!
//! They are a crate of their own, so that a benchmark need not compile the checks.

mod edges;
pub mod format;
mod operands;
mod pairs;
mod spread;
mod steps;
mod timed;
mod varied;
mod workload;

use std::ops::Range;

use math::Float;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::format::Format;

pub use edges::{edges, integer_edges, specials};
pub use operands::{Operand, around_ties};
pub use pairs::{edge_pairs, special_pairs, varied_pairs};
pub use spread::{Spread, spread};
pub use steps::beside_steps;
pub use timed::{PERIOD, Swept};
pub use varied::varied;
pub use workload::{Domain, Workload, default_tier};

/// The values whose bits are `bits`, in order.
pub fn consecutive<T: Float>(bits: Range<u64>) -> Vec<T> {
    bits.map(T::from_raw).collect()
}

/// Every value of a half type.
pub fn every_half<T: Float>() -> Vec<T> {
    assert_eq!(T::BITS, 16, "{} is not a half type", T::NAME);
    consecutive(0..1 << 16)
}

/// Each of `values`, followed by its negation.
pub fn with_both_signs<T: Float>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    values.into_iter().flat_map(|x| [x, x.negated()]).collect()
}

type Random = Xoshiro256PlusPlus;

/// One of 2^32 independent generators for `seed`.
fn random(seed: u32, stream: u32) -> Random {
    Random::seed_from_u64(u64::from(seed) << 32 | u64::from(stream))
}
