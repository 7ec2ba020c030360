//! The flat kernel of a function of one argument.
//!
//! ```text
//! | head | tile | tile | ... | tile | tail |
//! ```
//!
//! The head ends where the output is aligned. Each tile is one block's work, in whole vectors and
//! with no bounds checks. The blocks after the last tile's take the head and the tail at one
//! element a thread, which also spreads a short array over as many threads as possible.

use math::function::Function;
use math::ops::Element;
use math::{Argument, Float};

use super::{BLOCK_THREADS, Grid, Thread, Vector, is_crowded, lanes, limit_registers};

/// Vectors that a thread requests before it computes. At 64 registers a thread, an H100 needs four
/// in flight to keep its memory busy behind the arithmetic.
const LOADS: usize = 4;

/// Tiles of the output start on a cache line, so that no two warps write to the same one.
pub const TILE_ALIGNMENT: usize = 128;

/// The number of elements in a tile.
pub const fn tile_len<T>() -> usize {
    BLOCK_THREADS * LOADS * lanes::<T>()
}

/// The grid that [`map`] needs for `len` elements, wherever they start.
pub fn map_grid<T>(len: usize) -> Grid {
    // A head can leave too few elements for the last tile, which then join the tail.
    let tiles = len.saturating_sub(TILE_ALIGNMENT / size_of::<T>()) / tile_len::<T>();
    let mut grid = Grid::covering(len - tiles * tile_len::<T>());
    grid.blocks += tiles;
    grid
}

/// What a kernel makes of each element: one result or two.
pub trait Mapping {
    /// The function's name.
    const NAME: &str;
    /// Whether there are two.
    const TWINS: bool = false;

    /// Returns both, or the one twice.
    fn results<X: Argument>(x: X) -> (X::Output, X::Output);
}

impl<F: Function> Mapping for F {
    const NAME: &str = <F as Function>::NAME;

    #[inline(always)]
    fn results<X: Argument>(x: X) -> (X::Output, X::Output) {
        let y = F::apply(x);
        (y, y)
    }
}

/// [`math::sincos`], or its `fast` form.
#[derive(Debug)]
pub struct SinCos<const FAST: bool>;

impl<const FAST: bool> Mapping for SinCos<FAST> {
    const NAME: &str = "sincos";
    const TWINS: bool = true;

    #[inline(always)]
    fn results<X: Argument>(x: X) -> (X::Output, X::Output) {
        if const { FAST } {
            math::fast::sincos(x)
        } else {
            math::sincos(x)
        }
    }
}

/// Does one thread's share of `output[i] = F(input[i])`. `N` is [`lanes::<T>()`](lanes). Second
/// results, if `F` has any, go to `twin`.
///
/// # Safety
///
/// `input` must be readable and `output` writable for `len` elements, and the two must be equal or
/// disjoint, and on the device in global memory. `thread` must belong to
/// [`map_grid(len)`](map_grid), and nothing but that grid's threads may use `output` meanwhile.
/// If it is used, `twin` must be another such output, a multiple of 16 bytes from the first.
#[inline(always)]
pub unsafe fn map<F: Mapping, T: Float + Element, const N: usize>(
    thread: Thread,
    input: *const T,
    output: *mut T,
    twin: *mut T,
    len: usize,
) {
    if const { T::BITS == 64 } {
        limit_registers();
    }
    let head = output.addr().wrapping_neg() % TILE_ALIGNMENT / size_of::<T>();
    let tiles = len.saturating_sub(head) / tile_len::<T>();

    if thread.block < tiles {
        let first = head + thread.block * tile_len::<T>() + thread.index * N;
        // SAFETY: the tile lies within the arrays, and `head` aligns the outputs.
        unsafe {
            map_tile::<F, T, N>(
                input.add(first),
                output.add(first).cast(),
                twin.wrapping_add(first).cast(),
            )
        }
    } else {
        let item = (thread.block - tiles) * BLOCK_THREADS + thread.index;
        let skipped = if item < head { 0 } else { tiles };
        let index = item + skipped * tile_len::<T>();
        if index < len {
            // SAFETY: the index is in bounds, and no other thread has it.
            unsafe {
                let (y, second) = F::results(*input.add(index));
                *output.add(index) = y;
                if const { F::TWINS } {
                    *twin.add(index) = second;
                }
            }
        }
    }
}

/// Maps [`LOADS`] vectors that lie a block apart, so that each access of a warp is contiguous.
///
/// # Safety
///
/// Those vectors must be in bounds in each array that is used, and the outputs must be aligned.
#[inline(always)]
unsafe fn map_tile<F: Mapping, T: Float + Element, const N: usize>(
    input: *const T,
    output: *mut Vector,
    twin: *mut Vector,
) {
    let finish = core::convert::identity(
        #[inline(always)]
        |load: usize, x: [T; N]| {
            let (results, seconds) = F::results(x);
            // SAFETY: in bounds and aligned by the caller's word.
            unsafe {
                Vector::pack(results).store(output.add(load * BLOCK_THREADS));
                if const { F::TWINS } {
                    Vector::pack(seconds).store(twin.add(load * BLOCK_THREADS));
                }
            }
        },
    );
    // SAFETY: in bounds by the caller's word, and an array needs only its element's alignment.
    let elements = |load: usize| unsafe { *input.cast::<[T; N]>().add(load * BLOCK_THREADS) };
    if const { is_crowded(F::NAME, T::BITS) } {
        unrolled(
            #[inline(always)]
            |load| finish(load, elements(load)),
        );
        return;
    }
    // Not `is_aligned`: it counts the bits of a 64-bit integer, which rust-cuda miscompiles.
    let vectors = if input.addr().is_multiple_of(align_of::<Vector>()) {
        // SAFETY: in bounds by the caller's word, and aligned as just tested.
        unrolled(|load| unsafe { Vector::load(input.cast::<Vector>().add(load * BLOCK_THREADS)) })
    } else {
        unrolled(|load| Vector::pack(elements(load)))
    };
    unrolled(
        #[inline(always)]
        |load| finish(load, vectors[load].unpack()),
    );
}

/// A loop that stayed rolled would index the waiting vectors, and so move them to local memory.
#[inline(always)]
fn unrolled<R>(step: impl Fn(usize) -> R) -> [R; LOADS] {
    [step(0), step(1), step(2), step(3)]
}
