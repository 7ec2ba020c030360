//! Operators over n-dimensional arrays, beside NumPy and PyTorch.

mod cases;
mod first_calls;
mod gpu;
mod host;
mod operators;
mod rig;
mod sweep;

use anyhow::Result;
use math_gpu::Error;
use math_tests::ptx;
use xtask_common::bench::{Options, Part};
use xtask_common::speed::Race;

/// Runs the chosen parts. Having no GPU is an error only if one of its parts was asked for by name.
pub fn run(options: &Options) -> Result<()> {
    if options.parts.is_empty() && !options.functions.is_empty() {
        return Ok(());
    }
    if options.has_part(Part::HostShapes) {
        host::run()?;
    }
    let parts = [
        Part::GpuShapes,
        Part::GpuOperators,
        Part::GpuSweep,
        Part::FirstCalls,
    ];
    if !parts.into_iter().any(|part| options.has_part(part)) {
        return Ok(());
    }
    let context = match math_gpu::context(0) {
        Err(Error::NoDriver | Error::NoDevice) if options.parts.is_empty() => return Ok(()),
        context => context?,
    };
    let folders = ptx::given_or_built(&options.ptx)?;
    if options.has_part(Part::FirstCalls) {
        (folders.iter()).try_for_each(|folder| first_calls::run(&context, folder))?;
    }
    if options.has_part(Part::GpuShapes) {
        gpu::run(&context, &folders)?;
    }
    if options.has_part(Part::GpuOperators) {
        (folders.iter()).try_for_each(|folder| operators::run(&context, folder))?;
    }
    if options.has_part(Part::GpuSweep) {
        sweep::run(&context, &folders, options)?;
    }
    Ok(())
}

/// One addition beside a peer's. The times are for a whole call.
fn race(type_name: &'static str, case: &cases::Case, ours: f64, peer: &str, theirs: f64) -> Race {
    Race {
        function: "add",
        exact: false,
        type_name,
        data: case.to_string(),
        ours,
        peer: peer.into(),
        theirs,
    }
}
