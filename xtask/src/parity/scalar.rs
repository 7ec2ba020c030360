//! The scalar operators, conversions, intrinsics and `Strict` on a device.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use math_gpu::device::Device;
use math_tests::approximation::APPROXIMATIONS;
use math_tests::parity::ScalarSuite;

use super::Verdicts;
use crate::report;

/// What `--function` calls these checks.
pub const NAME: &str = "scalar_operators";

/// Fails if a bit differs, or if an approximation's error is over `allowance` times its bound.
pub fn compare(device: &impl Device, folders: &[PathBuf], allowance: f64) -> Result<()> {
    let suite = ScalarSuite::load(device, folders)?;
    let mut bits = Verdicts::new(folders);
    let title = "operators, conversions, exact intrinsics, Strict";
    bits.require(title, || suite.exact())?;
    let title = "for contrast, a * b + c in plain f32";
    bits.observe(title, || suite.unguarded(), |_| "differs".into())?;

    let header = ["worst error / CUDA's bound", "host"].map(String::from);
    let mut errors = report::table(header.iter().chain(&bits.builds));
    let mut beyond = Vec::new();
    for approximation in &APPROXIMATIONS {
        let (host, builds) = (
            approximation.worst_host_error(),
            suite.worst_errors(approximation)?,
        );
        if host > 1.0 || builds.iter().any(|&share| share > allowance) {
            beyond.push(approximation.name);
        }
        let shares = [host]
            .into_iter()
            .chain(builds)
            .map(|share| format!("{share:.2}"));
        errors.add_row([approximation.name.into()].into_iter().chain(shares));
    }
    println!("Scalar calls on {}\n\n{bits}\n\n{errors}\n", device.name()?);
    bits.conclude()?;
    ensure!(
        beyond.is_empty(),
        "beyond their error bounds: {}",
        beyond.join(", ")
    );
    Ok(())
}
