//! CUDA kernels for [`math`]'s functions, and a safe way to run them on the buffers of
//! [`cudarc`](https://docs.rs/cudarc). The results have the same bits as on the host.
//!
//! ```no_run
//! # #[cfg(feature = "embed")] {
//! let context = math_gpu::context(0)?;
//! let stream = context.default_stream();
//! let kernels = math_gpu::Kernels::embedded(&context);
//!
//! let input = stream.clone_htod(&[0.5_f32, 1.0, 2.0])?;
//! let mut output = stream.alloc_zeros(3)?;
//! kernels.erf(&stream, &input, &mut output)?;
//! assert_eq!(stream.clone_dtoh(&output)?, math::erf([0.5_f32, 1.0, 2.0]));
//! # }
//! # Ok::<(), math_gpu::Error>(())
//! ```
//!
//! [`Kernels::on`] takes n-dimensional arrays, and has the operators too.
//!
//! The crate compiles for the device too, where it holds only [`mod@kernel`] and the macros.

#![cfg_attr(
    target_arch = "nvptx64",
    no_std,
    feature(asm_experimental_arch, stdarch_nvptx)
)]

#[cfg(all(feature = "build", not(target_arch = "nvptx64")))]
pub mod build;
#[cfg(not(target_arch = "nvptx64"))]
mod catalogue;
#[cfg(not(target_arch = "nvptx64"))]
mod host;
pub mod kernel;

#[cfg(not(target_arch = "nvptx64"))]
#[doc(hidden)]
pub use catalogue::TWINS;
#[cfg(not(target_arch = "nvptx64"))]
pub use host::*;
pub use math;
#[doc(hidden)]
pub use pastey::paste;
