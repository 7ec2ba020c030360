//! `bench`: our speed as a ratio to our peers', measured in one run.

mod gpu;
mod host;
mod peer;
mod shapes;

use std::sync::Arc;

use anyhow::{Result, ensure};
use math_gpu::cudarc::driver::{CudaSlice, CudaStream, DeviceRepr};
use math_tests::subject;
use xtask_common::bench::{Options, Part};

/// The name of the approximate intrinsics, for `--function` and for their module.
const INTRINSICS: &str = "intrinsics";

/// Runs the chosen comparisons, each of which prints its timings and its targets.
pub fn run(options: &Options) -> Result<()> {
    let names = [subject::names(), math_gpu::TWINS.into(), vec![INTRINSICS]].concat();
    // A sweep also knows the operators, and the functions that are not listed.
    let swept = [Part::HostSweep, Part::GpuSweep]
        .iter()
        .any(|part| options.parts.contains(part));
    for name in options.functions.iter().filter(|_| !swept) {
        ensure!(
            names.contains(&name.as_str()),
            "no function is called {name:?}, only {names:?}"
        );
    }
    host::run(options)?;
    if options.has_part(Part::Gpu) {
        gpu::run(options)?;
    }
    shapes::run(options)
}

/// Fills `buffer` with copies of `period`, by doubling what it holds.
fn repeat<T: DeviceRepr>(
    stream: &Arc<CudaStream>,
    period: &[T],
    buffer: &mut CudaSlice<T>,
) -> Result<()> {
    let mut done = period.len().min(buffer.len());
    stream.memcpy_htod(&period[..done], buffer)?;
    while done < buffer.len() {
        let more = done.min(buffer.len() - done);
        let (head, mut rest) = buffer.split_at_mut(done);
        stream.memcpy_dtod(&head.slice(..more), &mut rest)?;
        done += more;
    }
    Ok(stream.synchronize()?)
}
