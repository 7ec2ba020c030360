//! Runs the kernels' own code on the host, one thread after another. CI runs this under
//! AddressSanitizer, so arrays end with their allocations.

mod arrays;
mod map;
mod own_kernel;

use math_gpu::device::Argument;
use math_gpu::kernel::{Grid, Thread};

fn threads(grid: Grid) -> impl Iterator<Item = Thread> {
    let of_block = move |block| {
        (0..grid.threads).map(move |index| Thread {
            block,
            index,
            threads: grid.threads,
        })
    };
    (0..grid.blocks).flat_map(of_block)
}

/// An argument as a kernel gets it, given where each buffer starts. A task is passed by address.
fn word(argument: Argument, start: impl FnOnce(usize) -> usize) -> usize {
    match argument {
        Argument::Address { buffer, offset } => start(buffer) + offset,
        Argument::Value(value) => value as usize,
        Argument::Task(task) => std::ptr::from_ref(task).expose_provenance(),
    }
}
