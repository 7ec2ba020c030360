//! Holding a kernel of your own to the host's bits.

use math::Float;

use super::device::{Argument, Buffer, Device};
use super::mismatch::Comparison;
#[doc(inline)]
pub use super::mismatch::Mismatch;
use crate::kernel::Grid;

/// Fills the output beforehand, so that a result left unwritten cannot pass for a zero.
const POISON: u8 = 0xa5;

/// Why [`same_bits`] did not pass.
#[derive(Debug, thiserror::Error)]
pub enum Failure<E> {
    /// The kernel did not run.
    #[error(transparent)]
    Device(#[from] E),
    /// It ran, and some results differ.
    #[error(transparent)]
    Mismatch(Mismatch),
}

/// Runs the kernel `entry` of `ptx` over `inputs`, and compares each result with `host`'s.
///
/// The launch has a thread for each input, as in [`Grid::covering`]. A mismatch shows the first few
/// inputs whose results differ, with both results in hex and decimal.
///
/// # Safety
///
/// The kernel must take `(input: *const X, output: *mut Y, len: usize)`, and must touch no memory
/// but its module's and the `len` elements of each array.
pub unsafe fn same_bits<D: Device, X: Float, Y: Float>(
    device: &D,
    ptx: &str,
    entry: &str,
    inputs: &[X],
    host: impl Fn(X) -> Y,
) -> Result<(), Failure<D::Error>> {
    let (module, len) = (device.load(ptx)?, inputs.len());
    // The driver refuses to allocate nothing.
    let room = |width| device.allocate(len.max(1) * width);
    let mut buffers = [room(size_of::<X>())?, room(size_of::<Y>())?];
    buffers[0].write(0, &Vec::from_iter(inputs.iter().copied().flat_map(encode)))?;
    buffers[1].fill(POISON)?;

    let start = |buffer| Argument::Address { buffer, offset: 0 };
    let arguments = [start(0), start(1), Argument::Value(len as u64)];
    let grid = Grid::covering(len);
    // SAFETY: the caller vouches for the kernel, and each buffer holds `len` elements.
    unsafe { device.launch(&module, entry, grid, &mut buffers, &arguments) }?;

    let results = buffers[1].read()?.chunks_exact(size_of::<Y>());
    let actual: Vec<Y> = results.take(len).map(decode).collect();
    let expected: Vec<Y> = inputs.iter().copied().map(host).collect();
    let comparison = Comparison {
        function: entry,
        actual: "device",
        expected: "host",
    };
    (comparison.floats(inputs, &actual, &expected)).map_err(Failure::Mismatch)
}

/// A device is little-endian.
fn encode<T: Float>(x: T) -> impl Iterator<Item = u8> {
    x.to_raw().to_le_bytes().into_iter().take(size_of::<T>())
}

fn decode<T: Float>(bytes: &[u8]) -> T {
    let mut raw = [0; 8];
    raw[..bytes.len()].copy_from_slice(bytes);
    T::from_raw(u64::from_le_bytes(raw))
}
