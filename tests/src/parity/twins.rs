//! The checks of `sincos`, which must give what the host's `sin` and `cos` give.

use anyhow::{Context, Result};
use math_gpu::TWINS;
use math_gpu::device::{Argument, Buffer, Device};
use math_gpu::kernel::{Grid, map_grid};
use zerocopy::IntoBytes;

use super::rig::{Placement, Rig, decode};
use super::{Element, Run, calls, sample, with_host};
use crate::subject::Subject;

impl<D: Device> Run<'_, D> {
    pub(super) fn twins<T: Element>(&self) -> Result<()> {
        let (device, inputs) = (self.suite.device, sample::<T>());
        let (len, bytes) = (inputs.len(), inputs.as_bytes());
        let mut rig = Rig::new::<T, [T; 2]>(device, len, Placement::ALIGNED)?;
        rig.set_inputs(&inputs)?;

        for name in TWINS
            .into_iter()
            .filter(|name| self.suite.functions.contains(name))
        {
            let of =
                |half| Subject::named(&name.replace("sincos", half)).context("it is not listed");
            let expected = [of("sin")?, of("cos")?].map(|function| function.by_slice(&inputs));
            let report = |actual: [Vec<T>; 2]| {
                let mut both = actual.iter().zip(&expected);
                let compared = both.try_for_each(|(actual, expected)| {
                    with_host(name).floats(&inputs, actual, expected)
                });
                compared.err().map(|mismatch| mismatch.to_string())
            };

            let entry = format!("{name}_call_{}", T::NAME);
            self.on_each_build(&calls::module(name), &entry, 2 * len, |module| {
                let rows: Vec<[T; 2]> = decode(rig.run(module, &entry, Grid::covering(len))?);
                Ok(report([0, 1].map(|column| {
                    rows.iter().map(|row| row[column]).collect()
                })))
            })?;

            // Outputs that start past a cache line give the kernel a head, tiles and a tail.
            let (entry, offset) = (format!("{name}_{}", T::NAME), 16);
            self.on_each_build(name, &entry, 2 * len, |module| {
                let room = || device.allocate(offset + bytes.len());
                let mut buffers = [room()?, room()?, room()?];
                buffers[0].write(offset, bytes)?;
                let start = |buffer| Argument::Address { buffer, offset };
                let arguments = [start(0), start(1), Argument::Value(len as u64), start(2)];
                // SAFETY: the kernel takes these parameters, and each buffer holds `len` elements.
                unsafe {
                    device.launch(module, &entry, map_grid::<T>(len), &mut buffers, &arguments)
                }?;
                let [_, sines, cosines] = &mut buffers;
                Ok(report(
                    [sines.read()?, cosines.read()?].map(|read| decode(&read[offset..])),
                ))
            })?;
        }
        Ok(())
    }
}
