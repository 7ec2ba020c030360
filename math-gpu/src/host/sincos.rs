//! The one function with two results, over device buffers.

use cudarc::driver::{CudaStream, DevicePtr, DevicePtrMut};
use math::Float;
use math::array::plan::Plan;
use math::array::{Broadcast, View};
use math::function::{Cos, FastCos, FastSin, Function, Sin};

use super::device::Argument;
use super::index::Kernel;
use super::{Arrays, Error, Kernels, driver};
use crate::catalogue::TWINS;
use crate::kernel::{Vector, map_grid};

macro_rules! forms {
    ($($name:ident = $sin:ident $cos:ident, $path:literal;)*) => {$(
        impl Kernels {
            #[doc = concat!("Writes [`", $path, "`] of each element of `input` to two buffers of its length.")]
            ///
            /// That takes one kernel if they are a multiple of 16 bytes apart, and otherwise two.
            pub fn $name<T: Float>(
                &self,
                stream: &CudaStream,
                input: &impl DevicePtr<T>,
                sines: &mut impl DevicePtrMut<T>,
                cosines: &mut impl DevicePtrMut<T>,
            ) -> Result<(), Error> {
                self.twins::<$sin, $cos, T>(stream, input, sines, cosines)
            }
        }

        impl Arrays<'_> {
            #[doc = concat!("Writes [`", $path, "`] of each element of `input` to two arrays of its shape, in a pass each.")]
            pub fn $name<T: Float>(
                self,
                input: View<&impl DevicePtr<T>>,
                sines: View<&mut impl DevicePtrMut<T>>,
                cosines: View<&mut impl DevicePtrMut<T>>,
            ) -> Result<(), Error> {
                // The second pass must not be refused after the first has written.
                let from = input.layout.over(input.buffer.len());
                Plan::new(Broadcast::None, Some(from), None, cosines.layout.over(cosines.buffer.len()))?;
                self.kernels.check_context("output", cosines.buffer.stream())?;
                self.map::<$sin, T>(input, sines)?;
                self.map::<$cos, T>(input, cosines)
            }
        }
    )*};
}

forms! {
    sincos = Sin Cos, "math::sincos";
    fast_sincos = FastSin FastCos, "math::fast::sincos";
}

impl Kernels {
    fn twins<S: Function, C: Function, T: Float>(
        &self,
        stream: &CudaStream,
        input: &impl DevicePtr<T>,
        sines: &mut impl DevicePtrMut<T>,
        cosines: &mut impl DevicePtrMut<T>,
    ) -> Result<(), Error> {
        self.check_pair(input, sines)?;
        let len = self.check_pair(input, cosines)?;
        self.check_context("stream", stream)?;
        let (input, _reading) = input.device_ptr(stream);
        let (sines, _writing) = sines.device_ptr_mut(stream);
        let (cosines, _writing_too) = cosines.device_ptr_mut(stream);
        // SAFETY: the buffers hold `len` elements, the borrows make them disjoint, and the guards
        // order the launches among their other uses. The outputs' distance is tested here.
        unsafe {
            if !sines
                .abs_diff(cosines)
                .is_multiple_of(size_of::<Vector>() as u64)
            {
                self.launch::<S, T>(stream, [input, sines], len)?;
                return self.launch::<C, T>(stream, [input, cosines], len);
            }
            let entry = self.entry(const { Kernel::named(TWINS[S::FAST as usize], T::NAME) })?;
            let arguments = [input, sines, len as u64, cosines].map(Argument::Value);
            driver::launch(stream, entry, map_grid::<T>(len), &[], &arguments)
        }
    }
}
