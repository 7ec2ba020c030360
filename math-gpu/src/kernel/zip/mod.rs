//! The kernel of an operator, for arrays of any shapes and strides.
//!
//! ```text
//! | head | tile | tile | ... | tile | tail |
//! ```
//!
//! As in the flat kernel, a block takes a tile in whole vectors of the output, and the blocks
//! after the last tile's take what is left at one element a thread. An output that has no whole
//! vectors has no tiles. The shapes are data, in a [`Task`], and every branch on them is uniform.

mod bytes;
mod operand;
mod operation;
mod task;

use math::array::plan::{LEFT, OUTPUT, RIGHT};
use math::ops::{DivisionError, Element};

use super::{BLOCK_THREADS, Thread, Vector, limit_registers};
use operand::Operand;
pub use operation::{Identity, OfFloats, OfOne, OfTwo, Operation};
use task::Cursor;
pub use task::{Access, Divisor, SPAN, Task, Term};

/// Vectors that a thread requests of each operand before it computes.
const LOADS: usize = 2;

/// The number of vectors in a tile.
pub const TILE_VECTORS: usize = BLOCK_THREADS * LOADS;

/// What a launch works on. Each array is given by its lowest element.
#[derive(Clone, Copy, Debug)]
pub struct Buffers<T> {
    /// The results.
    pub output: *mut T,
    /// The first operand.
    pub left: *const T,
    /// The second operand, if there is one.
    pub right: *const T,
    /// If the operator can fail, a word that keeps the greatest [`Report`].
    pub status: *mut u64,
}

/// A failure as a number that is never 0, and is greater for a lower address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report(pub u64);

impl Report {
    #[inline(always)]
    fn new(address: usize, cause: DivisionError) -> Self {
        Self(!((address as u64) << 1 | u64::from(cause == DivisionError::Overflow)))
    }

    /// The address in the output, and the cause. They are exact if the launch had no tiles.
    pub fn failure(self) -> Option<(usize, DivisionError)> {
        let cause = [DivisionError::Overflow, DivisionError::ByZero][self.0 as usize % 2];
        (self.0 != 0).then_some(((!self.0 >> 1) as usize, cause))
    }

    /// # Safety
    ///
    /// `status` must be a word of global memory that is only used through this.
    #[inline(always)]
    unsafe fn file(self, status: *mut u64) {
        // SAFETY: the caller vouches for the word. Reading it first keeps an array full of failures
        // from queueing them all on one atomic.
        unsafe {
            core::cfg_select! {
                target_arch = "nvptx64" => if status.read_volatile() < self.0 {
                    core::arch::asm!(
                        "atom.global.max.u64 {}, [{}], {};",
                        out(reg64) _,
                        in(reg64) super::vector::global_address(status),
                        in(reg64) self.0,
                        options(nostack),
                    );
                },
                _ => {
                    use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
                    AtomicU64::from_ptr(status).fetch_max(self.0, Relaxed);
                }
            }
        }
    }
}

/// Does one thread's share of `task`. `N` is [`lanes::<T>()`](super::lanes).
///
/// # Safety
///
/// `address` must be that of `task`: on the device, of the kernel's parameter. The task must
/// describe `buffers` truly, and `thread` must belong to its grid. An operand must be disjoint from
/// the output, or be the output itself. If the task does not write, `output` may be any number.
#[inline(always)]
pub unsafe fn zip<O: Operation<T>, T: Element, const N: usize>(
    thread: Thread,
    buffers: Buffers<T>,
    task: &Task,
    address: usize,
) {
    if const { O::CLIMBS } {
        limit_registers();
    }
    // SAFETY: the caller vouches for the address.
    let cursor = |array| unsafe { Cursor::new(task, address, array) };
    let operand = |lowest, array| Operand {
        lowest,
        cursor: cursor(array),
    };
    let launch = Launch {
        buffers,
        output: cursor(OUTPUT),
        left: operand(buffers.left, LEFT),
        right: operand(buffers.right, RIGHT),
        writes: !O::CAN_FAIL || task.writes != 0,
    };

    let (block, index) = (thread.block as u32, thread.index as u32);
    let tile = (TILE_VECTORS * N) as u32;
    if block < task.tiles {
        // SAFETY: this is the thread's first vector of one of the task's tiles.
        unsafe { launch.tile::<O, N>(task.head + block * tile + index * N as u32) }
    } else {
        let item = (block - task.tiles) * BLOCK_THREADS as u32 + index;
        let position = item
            + if item < task.head {
                0
            } else {
                task.tiles * tile
            };
        if position < task.len {
            // SAFETY: the position is in the launch, and no other thread has it.
            unsafe { launch.element::<O>(position) }
        }
    }
}

struct Launch<T> {
    buffers: Buffers<T>,
    output: Cursor,
    left: Operand<T>,
    right: Operand<T>,
    writes: bool,
}

impl<T: Element> Launch<T> {
    /// Computes the element at `position`, which must be in the launch and this thread's alone.
    #[inline(always)]
    unsafe fn element<O: Operation<T>>(&self, position: u32) {
        let [offset] = self.output.locate([position]);
        let target = self.buffers.output.wrapping_add(offset as usize);
        // SAFETY: a position in the launch is in every array.
        unsafe {
            let a = self.left.element(position);
            let b = if O::BINARY {
                self.right.element(position)
            } else {
                a
            };
            if let Some(cause) = O::failure(a, b) {
                Report::new(target.addr(), cause).file(self.buffers.status);
            } else if self.writes {
                target.write(O::apply(a, b));
            }
        }
    }

    /// Computes the vector at `position`, which must be one of a tile's and this thread's alone.
    #[inline(always)]
    unsafe fn vector<O: Operation<T>, const N: usize>(&self, position: u32) {
        // SAFETY: a tile's vector is in every array, and whole in the output.
        unsafe {
            let [a] = self.left.request::<N, 1>([position]);
            let [b] = self.right.request::<N, 1>([position]);
            let a = self.left.complete::<N>(a, position);
            let results = O::apply_to_vectors::<N>(a, self.right.complete::<N>(b, position));
            let [offset] = self.output.locate([position]);
            results.store(self.buffers.output.add(offset as usize).cast());
        }
    }

    /// Computes [`LOADS`] vectors of a tile, a block apart. The one at `first` must be this
    /// thread's.
    #[inline(always)]
    unsafe fn tile<O: Operation<T>, const N: usize>(&self, first: u32) {
        let step = (BLOCK_THREADS * N) as u32;
        // SAFETY: each form is given this thread's vectors of the tile.
        unsafe {
            if const { N == 1 } {
                // Such an element's arithmetic needs the registers that waiting vectors would take.
                for load in 0..LOADS as u32 {
                    self.element::<O>(first + load * step);
                }
            } else if const { O::CROWDED } {
                // So does this operation's.
                let mut position = first;
                for _ in 0..LOADS {
                    self.vector::<O, N>(position);
                    position += step;
                }
            } else {
                self.requested_together::<O, N>(first, step);
            }
        }
    }

    /// Does as [`Self::tile`], but requests all the vectors before it computes any.
    #[inline(always)]
    unsafe fn requested_together<O: Operation<T>, const N: usize>(&self, first: u32, step: u32) {
        let mut positions = [first; LOADS];
        each_lane!(load < LOADS => positions[load] += load as u32 * step);
        // SAFETY: these are a tile's vectors, which are whole in the output.
        unsafe {
            let mut left = self.left.request::<N, LOADS>(positions);
            let mut right = if O::BINARY {
                self.right.request::<N, LOADS>(positions)
            } else {
                left
            };
            let mut offsets = self.output.locate(positions);

            // The loop stays rolled, to keep the module small. Its vectors move up a queue, since
            // an index would put them in local memory.
            let mut position = first;
            while position != first + LOADS as u32 * step {
                let a = self.left.complete::<N>(left[0], position);
                let b = if O::BINARY {
                    self.right.complete::<N>(right[0], position)
                } else {
                    a
                };
                let target = self.buffers.output.wrapping_add(offsets[0] as usize);
                if O::fails::<N>(a, b) {
                    Report::new(0, DivisionError::ByZero).file(self.buffers.status);
                } else if self.writes {
                    O::apply_to_vectors::<N>(a, b).store(target.cast::<Vector>());
                }
                each_lane!(next < LOADS => if next > 0 {
                    (left[next - 1], right[next - 1]) = (left[next], right[next]);
                    offsets[next - 1] = offsets[next];
                });
                position += step;
            }
        }
    }
}

/// One entry point to [`zip`], such as `add_u8` from `add u8 OfTwo<Add>`.
#[doc(hidden)]
#[macro_export]
macro_rules! zip_kernel {
    ($name:ident $element:ident $operation:ty) => {
        const _: () = {
            use $crate::kernel::zip::*;
            use $crate::kernel::{Thread, lanes};
            use $crate::math::ops;
            type T = ops::types::$element;
            $crate::paste! { $crate::kernel! {
                unsafe fn [<$name _ $element>](
                    output: *mut T,
                    left: *const T,
                    right: *const T,
                    status: *mut u64,
                    task: Task,
                ) {
                    let buffers = Buffers { output, left, right, status };
                    let address: u64;
                    // SAFETY: both back ends name a parameter so. The launcher takes on the other
                    // conditions of `zip`.
                    unsafe {
                        ::core::arch::asm!(
                            concat!("mov.u64 {}, ", stringify!([<$name _ $element>]), "_param_4;"),
                            out(reg64) address,
                            options(pure, nomem, nostack),
                        );
                        let thread = Thread::current();
                        zip::<$operation, T, { lanes::<T>() }>(thread, buffers, &task, address as _);
                    }
                }
            }}
        };
    };
}
