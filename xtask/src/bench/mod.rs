//! `bench`: our speed as a ratio to our peers', measured in one run.

mod gpu;
mod host;
mod peer;
mod shapes;

use anyhow::{Result, ensure};
use math_tests::subject;
use xtask_common::bench::{Options, Part};

/// The name of the approximate intrinsics, for `--function` and for their module.
const INTRINSICS: &str = "intrinsics";

/// Runs the chosen comparisons, each of which prints its timings and its targets.
pub fn run(options: &Options) -> Result<()> {
    let names = [subject::names(), math_gpu::TWINS.into(), vec![INTRINSICS]].concat();
    for name in &options.functions {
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
