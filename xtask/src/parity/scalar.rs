//! The scalar operators, conversions, intrinsics and `Strict` on a device.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use math_gpu::device::Device;
use math_tests::approximation::APPROXIMATIONS;
use math_tests::parity::ScalarSuite;
use math_tests::ptx;

use super::verdicts;
use crate::report;

/// What `--function` calls these checks.
pub const NAME: &str = "scalar_operators";

/// Fails if a bit differs, or if an approximation's error is over `allowance` times its bound.
pub fn compare(device: &impl Device, folders: &[PathBuf], allowance: f64) -> Result<()> {
    let names: Vec<_> = folders.iter().map(|folder| ptx::label(folder)).collect();
    let header = |first: [&str; 2]| report::table(first.map(String::from).iter().chain(&names));
    let suite = ScalarSuite::load(device, folders)?;

    let (exact, unguarded) = (suite.exact()?, suite.unguarded()?);
    let mut bits = header(["check", "results a build"]);
    let title = "operators, conversions, exact intrinsics, Strict";
    let start = [title.into(), HumanCount(exact.compared).to_string()];
    bits.add_row(start.into_iter().chain(verdicts(&names, &exact)));
    let start = [
        "for contrast, a * b + c in plain f32".into(),
        HumanCount(unguarded.compared).to_string(),
    ];
    let contrast = |reports: &Vec<_>| {
        if reports.is_empty() {
            "same bits"
        } else {
            "differs"
        }
        .into()
    };
    bits.add_row(
        start
            .into_iter()
            .chain(unguarded.differences.iter().map(contrast)),
    );

    let mut errors = header(["worst error / CUDA's bound", "host"]);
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
    ensure!(
        exact.differences.concat().is_empty(),
        "the device and the host differ"
    );
    ensure!(
        beyond.is_empty(),
        "beyond their error bounds: {}",
        beyond.join(", ")
    );
    Ok(())
}
