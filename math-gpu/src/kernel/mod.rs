//! Device code, the same for both back ends.
//!
//! A kernel's body is an ordinary generic function of a [`Thread`], so the host can run it too.
//! The macros only give it an entry point.

/// Stamps out `body` for each index below a constant of at most 16. A loop that stayed rolled would
/// index its arrays, and so move them to local memory.
macro_rules! each_lane {
    ($index:ident < $count:ident => $body:expr) => {{
        #[allow(unused_mut, reason = "not every body assigns")]
        let mut step = core::convert::identity(#[inline(always)] |$index: usize| $body);
        each_lane!(step $count 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    }};
    ($step:ident $count:ident $($index:literal)*) => {
        $(if const { $index < $count } { $step($index) })*
    };
}

mod entry;
mod map;
mod vector;
#[doc(hidden)]
pub mod zip;

pub use entry::limit_registers;
// Only the ready kernels' entry points, and their checks, need these.
#[doc(hidden)]
pub use map::{Mapping, SinCos, TILE_ALIGNMENT, map, map_grid, tile_len};
pub use vector::{Vector, lanes};

/// Threads in each block of this crate's kernels.
pub const BLOCK_THREADS: usize = 256;

/// Whether a function's arithmetic on floats of `bits` leaves no registers for vectors that wait
/// their turn. The audit finds these: they would spill, or take more than 64 registers. List
/// no others: `atan2` of `f32`, for one, would lose 6% by not asking ahead.
const fn is_crowded(function: &str, bits: u32) -> bool {
    matches!(
        (function.as_bytes(), bits),
        (b"pow" | b"fast_pow", _)
            | (b"atan2" | b"fast_atan2", 16)
            | (b"lgamma", 32)
            | (b"hypot" | b"sincos" | b"tan", 64)
    )
}

/// The size of a one-dimensional launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The number of blocks.
    pub blocks: usize,
    /// The number of threads in each block.
    pub threads: usize,
}

impl Grid {
    /// The least grid of [`BLOCK_THREADS`]-thread blocks with a thread for each of `len` items.
    pub const fn covering(len: usize) -> Self {
        Self {
            blocks: len.div_ceil(BLOCK_THREADS),
            threads: BLOCK_THREADS,
        }
    }
}

/// A thread's place in its [`Grid`].
#[derive(Clone, Copy, Debug)]
pub struct Thread {
    /// The block's index in the grid.
    pub block: usize,
    /// The thread's index in the block.
    pub index: usize,
    /// The number of threads in each block.
    pub threads: usize,
}

impl Thread {
    /// The calling thread. This exists only on the device.
    #[cfg(any(target_arch = "nvptx64", doc))]
    #[inline(always)]
    pub fn current() -> Self {
        #[cfg(target_arch = "nvptx64")]
        use core::arch::nvptx::{_block_dim_x, _block_idx_x, _thread_idx_x};
        // SAFETY: these read special registers that every thread has.
        let (block, index, threads) = unsafe {
            (
                _block_idx_x() as u32,
                _thread_idx_x() as u32,
                _block_dim_x() as u32,
            )
        };
        Self {
            block: block as usize,
            index: index as usize,
            threads: threads as usize,
        }
    }

    /// The thread's index in the whole grid, whatever the size of its blocks.
    #[inline(always)]
    pub const fn item(self) -> usize {
        self.block * self.threads + self.index
    }
}
