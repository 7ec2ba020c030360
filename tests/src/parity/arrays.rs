//! The checks of the array kernels that `math_gpu` ships.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anyhow::Result;
use math_gpu::device::Device;
use math_gpu::kernel::{BLOCK_THREADS, Grid, lanes, map_grid, tile_len};
use zerocopy::IntoBytes;

use super::rig::{Placement, Rig, decode};
use super::{Element, Input, Run, SEED, sample};
use crate::inputs;
use crate::mismatch::Comparison;

/// Elements that a thread of an exhaustive check takes at a time: enough to hide a launch, and few
/// enough to stay near the host's caches.
const CHUNK: usize = 1 << 20;

/// The module and the entry point of a function's kernel for `T`, and the grid for its inputs.
pub type Kernel = fn(function: &str, len: usize) -> (String, String, Grid);

fn array_kernel<T: Element>(function: &str, len: usize) -> (String, String, Grid) {
    let entry = format!("{function}_{}", T::NAME);
    (function.into(), entry, map_grid::<T>(len))
}

/// Draws one chunk of a sweep.
pub fn seeded<T: Element, X: Input<T>>(chunk: u32) -> Vec<X> {
    X::varied(SEED + 1, chunk, CHUNK)
}

impl<D: Device> Run<'_, D> {
    pub(super) fn arrays<T: Element>(&self) -> Result<()> {
        // With whole tiles, every input takes the vector path; `layouts` covers the other.
        let mut inputs = sample::<T>();
        inputs.resize(inputs.len().next_multiple_of(tile_len::<T>()), T::default());
        self.once::<T, T>(array_kernel::<T>, &inputs, Placement::ALIGNED)
    }

    pub(super) fn layouts<T: Element>(&self) -> Result<()> {
        let tile = tile_len::<T>();
        let apart = [(0, 0), (1, 1), (0, 1), (1, 0), (3, 6), (0, lanes::<T>())];
        let apart = apart.map(|(input, output)| Placement::Apart { input, output });
        let lens = [0, 1, 7, BLOCK_THREADS + 1, tile - 1, tile, 2 * tile + 77];
        let inputs = inputs::varied::<T>(SEED, 1, 3 * tile);
        for placement in apart.into_iter().chain([0, 1].map(Placement::InPlace)) {
            for len in lens {
                self.once::<T, T>(array_kernel::<T>, &inputs[..len], placement)?;
            }
        }
        Ok(())
    }

    pub(super) fn every_f32(&self) -> Result<()> {
        self.sweep::<f32, f32>(array_kernel::<f32>, 1 << 32, 1.0, |chunk| {
            let first = u64::from(chunk) * CHUNK as u64;
            inputs::consecutive(first..first + CHUNK as u64)
        })
    }

    pub(super) fn billion_f64(&self) -> Result<()> {
        self.sweep::<f64, f64>(array_kernel::<f64>, 1_000_000_000, 1.0, seeded)
    }

    /// Shares at least `len` inputs among all threads, each of which reuses one rig. They are
    /// the given `share` of their check.
    pub(super) fn sweep<T: Element, X: Input<T>>(
        &self,
        kernel: Kernel,
        len: u64,
        share: f64,
        draw: fn(u32) -> Vec<X>,
    ) -> Result<()> {
        let chunks = len.div_ceil(CHUNK as u64) as u32;
        let next = AtomicU32::new(0);
        let work = || {
            let mut rig = Rig::new::<X, T>(self.suite.device, CHUNK, Placement::ALIGNED)?;
            while let chunk = next.fetch_add(1, Relaxed)
                && chunk < chunks
            {
                self.compare(&mut rig, kernel, &draw(chunk))?;
                (self.progress)(share / f64::from(chunks));
            }
            Ok(())
        };
        rayon::broadcast(|_| work()).into_iter().collect()
    }

    /// [`Self::compare`] on a rig of its own.
    pub(super) fn once<T: Element, X: Input<T>>(
        &self,
        kernel: Kernel,
        inputs: &[X],
        placement: Placement,
    ) -> Result<()> {
        let mut rig = Rig::new::<X, T>(self.suite.device, inputs.len(), placement)?;
        self.compare(&mut rig, kernel, inputs)
    }

    /// Holds every function's `kernel`, in every build, to the host's results for `inputs`.
    fn compare<T: Element, X: Input<T>>(
        &self,
        rig: &mut Rig<D>,
        kernel: Kernel,
        inputs: &[X],
    ) -> Result<()> {
        rig.set_inputs(inputs)?;
        let mut expected = vec![T::default(); inputs.len()];
        for subject in self.subjects::<T, X>() {
            let function = subject.name;
            (subject.slice)(inputs, &mut expected)?;
            let (module, entry, grid) = kernel(function, inputs.len());
            self.on_each_build(&module, &entry, inputs.len(), |module| {
                let actual = rig.run(module, &entry, grid)?;
                if actual == expected.as_bytes() {
                    return Ok(None);
                }
                let mismatch = with_host(function).compare(
                    T::NAME,
                    inputs,
                    |x| x.shown(),
                    &decode(actual),
                    &expected,
                );
                let report = |mismatch| format!("{mismatch}\n  in {entry}, {:?}", rig.placement);
                Ok(mismatch.err().map(report))
            })?;
        }
        Ok(())
    }
}

/// Compares the device's results for `function` with the host's.
pub fn with_host(function: &str) -> Comparison<'_> {
    Comparison {
        function,
        actual: "device",
        expected: "host",
    }
}
