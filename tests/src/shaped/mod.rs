//! Calls on n-dimensional arrays, for every function and operator.
//!
//! Elements are bit patterns here, so that only a thin [`Operation`] is compiled for each type.

mod array;
mod case;
mod coverage;
mod operation;

pub use array::Array;
pub use case::Case;
pub use operation::{Operation, operations};
