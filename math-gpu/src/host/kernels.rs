//! The functions over device buffers.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use cudarc::driver::{CudaContext, CudaFunction, CudaSlice, CudaStream, DevicePtr, DevicePtrMut};
use math::Float;
use math::function::{self, Function};
use once_cell::sync::OnceCell;

use super::device::{Argument, read_ptx};
use super::index::{Kernel, TYPES, modules};
use super::{Error, driver};
use crate::kernel::map_grid;

/// The kernels of every function and operator, for one CUDA context.
///
/// The methods here take flat buffers, and [`on`](Self::on) takes n-dimensional arrays. A kernel is
/// loaded on its first call. Calls may come from any thread. Those here only queue work on the
/// stream, and allocate no device memory. Buffers and views may have any length and start at any
/// element.
#[derive(Debug)]
pub struct Kernels {
    context: Arc<CudaContext>,
    source: Source,
    /// By [`Kernel`]'s two indices.
    entries: Vec<[OnceCell<CudaFunction>; TYPES.len()]>,
    /// Left by integer divisions that succeeded, for later ones to report to.
    pub(super) zero_words: Mutex<Vec<CudaSlice<u64>>>,
}

#[derive(Debug)]
enum Source {
    #[cfg(feature = "embed")]
    Embedded,
    Folder(PathBuf),
}

impl Kernels {
    /// Uses the PTX that the `embed` feature built into this crate.
    #[cfg(feature = "embed")]
    pub fn embedded(context: &Arc<CudaContext>) -> Self {
        Self::new(context, Source::Embedded)
    }

    /// Uses the PTX in `folder`, such as `erf.ptx` for `erf`.
    ///
    /// # Safety
    ///
    /// The files are run as they are, so they must have been built from this version of the crate,
    /// by `cargo xtask ptx` or `build::Builder::array_kernels`.
    pub unsafe fn from_folder(context: &Arc<CudaContext>, folder: impl Into<PathBuf>) -> Self {
        Self::new(context, Source::Folder(folder.into()))
    }

    fn new(context: &Arc<CudaContext>, source: Source) -> Self {
        Self {
            context: context.clone(),
            source,
            entries: Vec::from_iter(modules().map(|_| Default::default())),
            zero_words: Mutex::default(),
        }
    }

    /// Writes `F` of each element of `input` to `output`, which must have the same length.
    pub fn map<F: Function, T: Float>(
        &self,
        stream: &CudaStream,
        input: &impl DevicePtr<T>,
        output: &mut impl DevicePtrMut<T>,
    ) -> Result<(), Error> {
        let len = same_len(input.len(), output.len())?;
        self.check_contexts(stream, [input.stream()], [output.stream()])?;
        let (input, _reading) = input.device_ptr(stream);
        let (output, _writing) = output.device_ptr_mut(stream);
        // SAFETY: both buffers hold `len` elements, the borrows make them disjoint, and the guards
        // order the launch among their other uses.
        unsafe { self.launch::<F, T>(stream, [input, output], len) }
    }

    /// Replaces each element of `values` with `F` of it.
    pub fn map_in_place<F: Function, T: Float>(
        &self,
        stream: &CudaStream,
        values: &mut impl DevicePtrMut<T>,
    ) -> Result<(), Error> {
        let len = values.len();
        self.check_contexts(stream, [], [values.stream()])?;
        let (start, _writing) = values.device_ptr_mut(stream);
        // SAFETY: the buffer holds `len` elements, the kernel allows equal pointers, and the guard
        // orders the launch among the buffer's other uses.
        unsafe { self.launch::<F, T>(stream, [start, start], len) }
    }

    /// # Safety
    ///
    /// The input and the output must meet the conditions of [`map`](crate::kernel::map), and be in
    /// this context.
    pub(super) unsafe fn launch<F: Function, T: Float>(
        &self,
        stream: &CudaStream,
        [input, output]: [u64; 2],
        len: usize,
    ) -> Result<(), Error> {
        let entry = self.entry(const { Kernel::named(F::NAME, T::NAME) })?;
        let arguments = [input, output, len as u64].map(Argument::Value);
        // SAFETY: the caller vouches for the arguments.
        unsafe { driver::launch(stream, entry, map_grid::<T>(len), &[], &arguments) }
    }

    /// Takes a call's stream, and the streams that own its buffers. It must come before any buffer's
    /// `device_ptr`, whose guard would leave an error in a foreign stream's context.
    pub(super) fn check_contexts<'a>(
        &self,
        stream: &CudaStream,
        inputs: impl IntoIterator<Item = &'a Arc<CudaStream>>,
        outputs: impl IntoIterator<Item = &'a Arc<CudaStream>>,
    ) -> Result<(), Error> {
        let check = |role, stream: &CudaStream| {
            let ours = stream.context() == &self.context;
            ours.then_some(()).ok_or(Error::ForeignContext(role))
        };
        check("stream", stream)?;
        (inputs.into_iter()).try_for_each(|input| check("input", input))?;
        (outputs.into_iter()).try_for_each(|output| check("output", output))
    }

    pub(super) fn entry(&self, kernel: Kernel) -> Result<&CudaFunction, Error> {
        let load = |ptx: &str| driver::load_entry(&self.context, ptx, &kernel.entry());
        self.entries[kernel.module][kernel.element].get_or_try_init(|| match &self.source {
            #[cfg(feature = "embed")]
            Source::Embedded => load(kernel.ptx()),
            Source::Folder(folder) => load(&read_ptx(folder, kernel.module())?),
        })
    }
}

/// Returns the length of both.
pub(super) fn same_len(input: usize, output: usize) -> Result<usize, Error> {
    let mismatch = Error::LengthMismatch { input, output };
    (input == output).then_some(input).ok_or(mismatch)
}

macro_rules! named_functions {
    ($($name:ident $function:ident),* $(,)?) => {
        pastey::paste! {
            impl Kernels {$(
                #[doc = "[`map`](Self::map) with [`function::" $function "`]."]
                pub fn $name<T: Float>(
                    &self,
                    stream: &CudaStream,
                    input: &impl DevicePtr<T>,
                    output: &mut impl DevicePtrMut<T>,
                ) -> Result<(), Error> {
                    self.map::<function::$function, T>(stream, input, output)
                }

                #[doc = "[`map_in_place`](Self::map_in_place) with [`function::" $function "`]."]
                pub fn [<$name _in_place>]<T: Float>(
                    &self,
                    stream: &CudaStream,
                    values: &mut impl DevicePtrMut<T>,
                ) -> Result<(), Error> {
                    self.map_in_place::<function::$function, T>(stream, values)
                }
            )*}
        }
    };
}
math::for_each_function!(named_functions);
