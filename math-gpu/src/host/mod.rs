//! The host's side: finding a GPU, loading PTX and launching it.

mod array;
pub mod device;
mod driver;
mod error;
mod index;
mod kernels;
#[doc(hidden)]
pub mod mismatch;
pub mod parity;
mod sincos;

#[doc(hidden)]
pub use array::schedule;
pub use array::{Arrays, Stored};
pub use cudarc;
pub use driver::context;
pub use error::Error;
pub use kernels::Kernels;
