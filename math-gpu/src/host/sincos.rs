//! The one function with two results, over device buffers.

use cudarc::driver::{CudaStream, DevicePtr, DevicePtrMut};
use math::Float;
use math::array::plan::{LEFT, OUTPUT, Plan};
use math::array::{Broadcast, View};
use math::function::{Cos, FastCos, FastSin, Function, Sin};

use super::device::Argument;
use super::index::Kernel;
use super::kernels::same_len;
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
                same_len(input.len(), sines.len())?;
                let len = same_len(input.len(), cosines.len())?;
                // SAFETY: each buffer holds `len` elements.
                unsafe { self.twins::<$sin, $cos, T>(stream, input, sines, cosines, [0; 3], len) }
            }
        }

        impl Arrays<'_> {
            #[doc = concat!("Writes [`", $path, "`] of each element of `input` to two arrays of its shape.")]
            ///
            /// That takes a pass for each, unless all three are dense and in one order. Those go to
            #[doc = concat!("[`Kernels::", stringify!($name), "`].")]
            pub fn $name<T: Float>(
                self,
                input: View<&impl DevicePtr<T>>,
                sines: View<&mut impl DevicePtrMut<T>>,
                cosines: View<&mut impl DevicePtrMut<T>>,
            ) -> Result<(), Error> {
                self.twins::<$sin, $cos, T>(input, sines, cosines)
            }
        }
    )*};
}

forms! {
    sincos = Sin Cos, "math::sincos";
    fast_sincos = FastSin FastCos, "math::fast::sincos";
}

impl Arrays<'_> {
    fn twins<S: Function, C: Function, T: Float>(
        self,
        input: View<&impl DevicePtr<T>>,
        sines: View<&mut impl DevicePtrMut<T>>,
        cosines: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        let from = Some(input.layout.over(input.buffer.len()));
        let plans = [
            Plan::new(
                Broadcast::None,
                from,
                None,
                sines.layout.over(sines.buffer.len()),
            )?,
            Plan::new(
                Broadcast::None,
                from,
                None,
                cosines.layout.over(cosines.buffer.len()),
            )?,
        ];
        let walks @ [first, second] = plans.each_ref().map(Plan::walk);
        let flat = (walks.iter()).all(|walk| walk.is_flat(LEFT) && walk.is_flat(OUTPUT));
        // The offsets of an empty array are not checked.
        if flat && !first.is_empty() {
            let starts = [
                first.starts[LEFT],
                first.starts[OUTPUT],
                second.starts[OUTPUT],
            ];
            let (input, sines, cosines) = (input.buffer, sines.buffer, cosines.buffer);
            // SAFETY: the plans were checked against these buffers, and are flat from `starts`.
            return unsafe {
                (self.kernels).twins::<S, C, T>(
                    self.stream,
                    input,
                    sines,
                    cosines,
                    starts,
                    first.len(),
                )
            };
        }
        // The second pass must not be refused after the first has written.
        (self.kernels).check_contexts(self.stream, [], [cosines.buffer.stream()])?;
        self.map::<S, T>(input, sines)?;
        self.map::<C, T>(input, cosines)
    }
}

impl Kernels {
    /// # Safety
    ///
    /// Each buffer must hold `len` elements from its index in `starts` on.
    unsafe fn twins<S: Function, C: Function, T: Float>(
        &self,
        stream: &CudaStream,
        input: &impl DevicePtr<T>,
        sines: &mut impl DevicePtrMut<T>,
        cosines: &mut impl DevicePtrMut<T>,
        starts: [usize; 3],
        len: usize,
    ) -> Result<(), Error> {
        self.check_contexts(stream, [input.stream()], [sines.stream(), cosines.stream()])?;
        let (input, _reading) = input.device_ptr(stream);
        let (sines, _writing) = sines.device_ptr_mut(stream);
        let (cosines, _writing_too) = cosines.device_ptr_mut(stream);
        let skipped = starts.map(|start| (start * size_of::<T>()) as u64);
        let [input, sines, cosines] =
            [input + skipped[0], sines + skipped[1], cosines + skipped[2]];
        // SAFETY: the caller vouches for the lengths, the borrows make the buffers disjoint, and the
        // guards order the launches among their other uses. The outputs' distance is tested here.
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
