//! Running any PTX over byte buffers, for checks that compare a device with the host.
//!
//! Every operation has finished when it returns. For speed, use [`Kernels`](crate::Kernels).

use std::path::Path;
use std::sync::Arc;

use cudarc::driver::{CudaContext, CudaModule, CudaSlice, DevicePtr, PinnedHostSlice};

use super::{Error, driver};
use crate::kernel::Grid;
use crate::kernel::zip::Task;

/// Something that runs PTX. Threads may share it, each with buffers of its own.
pub trait Device: Sync {
    /// Loaded PTX.
    type Module: Send + Sync;
    /// The device's memory.
    type Buffer: Buffer<Error = Self::Error>;
    /// What can go wrong.
    type Error: std::error::Error + Send + Sync + 'static;

    /// Says what the device is, for reports.
    fn name(&self) -> Result<String, Self::Error>;

    /// Loads a module from its text.
    fn load(&self, ptx: &str) -> Result<Self::Module, Self::Error>;

    /// Allocates `bytes` zeros, at an address that is a multiple of 256.
    fn allocate(&self, bytes: usize) -> Result<Self::Buffer, Self::Error>;

    /// Runs the entry point `entry`.
    ///
    /// # Safety
    ///
    /// The entry must have one parameter of the same size for each argument, and must touch no
    /// memory but its module's and `buffers`.
    unsafe fn launch(
        &self,
        module: &Self::Module,
        entry: &str,
        grid: Grid,
        buffers: &mut [Self::Buffer],
        arguments: &[Argument],
    ) -> Result<(), Self::Error>;
}

/// Bytes on a [`Device`].
pub trait Buffer {
    /// What can go wrong.
    type Error;

    /// Sets every byte to `byte`.
    fn fill(&mut self, byte: u8) -> Result<(), Self::Error>;

    /// Overwrites the bytes from `offset` on. It is an error if they do not fit.
    fn write(&mut self, offset: usize, bytes: &[u8]) -> Result<(), Self::Error>;

    /// Fetches all the bytes.
    fn read(&mut self) -> Result<&[u8], Self::Error>;
}

/// One parameter of an entry point.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    /// An address in one of the launch's buffers.
    Address {
        /// The buffer's index.
        buffer: usize,
        /// Bytes from its start.
        offset: usize,
    },
    /// A number of 64 bits.
    Value(u64),
    /// The shapes for an operator's kernel.
    #[doc(hidden)]
    Task(&'a Task),
}

/// Reads the text of `module` from a folder of PTX.
pub fn read_ptx(folder: &Path, module: &str) -> Result<String, Error> {
    let path = folder.join(format!("{module}.ptx"));
    std::fs::read_to_string(&path).map_err(|source| Error::UnreadablePtx { path, source })
}

/// A GPU as a [`Device`]. Each host thread has its own stream, so their copies overlap.
#[derive(Debug)]
pub struct Gpu(Arc<CudaContext>);

impl Gpu {
    /// Opens GPU number `ordinal`.
    pub fn open(ordinal: usize) -> Result<Self, Error> {
        driver::context(ordinal).map(Self)
    }
}

impl Device for Gpu {
    type Module = Arc<CudaModule>;
    type Buffer = GpuBuffer;
    type Error = Error;

    fn name(&self) -> Result<String, Error> {
        Ok(self.0.name()?)
    }

    fn load(&self, ptx: &str) -> Result<Self::Module, Error> {
        driver::load(&self.0, ptx)
    }

    fn allocate(&self, bytes: usize) -> Result<GpuBuffer, Error> {
        let stream = self.0.per_thread_stream();
        let memory = stream.alloc_zeros(bytes)?;
        stream.synchronize()?;
        Ok(GpuBuffer { memory, copy: None })
    }

    unsafe fn launch(
        &self,
        module: &Self::Module,
        entry: &str,
        grid: Grid,
        buffers: &mut [GpuBuffer],
        arguments: &[Argument],
    ) -> Result<(), Error> {
        let stream = self.0.per_thread_stream();
        let start = |buffer: &GpuBuffer| buffer.memory.device_ptr(&stream).0;
        let starts: Vec<_> = buffers.iter().map(start).collect();
        let entry = driver::entry(module, entry)?;
        // SAFETY: the caller vouches for the entry, and the buffers stay borrowed until it ends.
        unsafe { driver::launch(&stream, &entry, grid, &starts, arguments) }?;
        Ok(stream.synchronize()?)
    }
}

/// The memory of a [`Gpu`].
#[derive(Debug)]
pub struct GpuBuffer {
    memory: CudaSlice<u8>,
    /// Page-locked, so that reads run at the speed of the bus. The first read allocates it.
    copy: Option<PinnedHostSlice<u8>>,
}

impl Buffer for GpuBuffer {
    type Error = Error;

    fn fill(&mut self, byte: u8) -> Result<(), Error> {
        let stream = self.memory.stream();
        stream.context().bind_to_thread()?;
        let (start, _) = self.memory.device_ptr(stream);
        let len = self.memory.len();
        // SAFETY: the range is exactly this buffer, which stays borrowed until the stream is idle.
        unsafe { cudarc::driver::result::memset_d8_async(start, byte, len, stream.cu_stream()) }?;
        Ok(stream.synchronize()?)
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) -> Result<(), Error> {
        let stream = self.memory.stream().clone();
        let misfit = Error::LengthMismatch {
            input: bytes.len(),
            output: self.memory.len().saturating_sub(offset),
        };
        let range = offset..offset.saturating_add(bytes.len());
        stream.memcpy_htod(bytes, &mut self.memory.try_slice_mut(range).ok_or(misfit)?)?;
        Ok(stream.synchronize()?)
    }

    fn read(&mut self) -> Result<&[u8], Error> {
        let stream = self.memory.stream();
        let copy = match &mut self.copy {
            Some(copy) => copy,
            // SAFETY: the transfer below sets every byte. No flags means cached memory; the
            // default is write-combined, which is very slow to read.
            none => none.insert(unsafe {
                (stream.context()).alloc_pinned_with_flags(self.memory.len(), 0)
            }?),
        };
        stream.memcpy_dtoh(&self.memory, copy)?;
        // `as_slice` waits only in a context that has created streams.
        stream.synchronize()?;
        Ok(copy.as_slice()?)
    }
}
