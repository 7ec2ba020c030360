//! The scalar operators, conversions, intrinsics and `Strict` on a device.

use std::path::Path;

use anyhow::{Result, ensure};
use math_gpu::device::Device;
use math_tests::approximation::{APPROXIMATIONS, SIMULATED_ALLOWANCE};
use math_tests::parity::{ScalarSuite, Target};

pub fn agree_with_the_host(folder: &Path) -> Result<()> {
    match Target::best()? {
        Target::Gpu(gpu) => check(&gpu, folder, 1.0),
        Target::Simulator(ends) => ends
            .iter()
            .try_for_each(|end| check(end, folder, SIMULATED_ALLOWANCE)),
    }
}

fn check(device: &impl Device, folder: &Path, allowance: f64) -> Result<()> {
    let suite = ScalarSuite::load(device, &[folder.into()])?;
    crate::agreed(device, &suite.exact()?)?;
    for approximation in &APPROXIMATIONS {
        let (name, share) = (approximation.name, suite.worst_errors(approximation)?[0]);
        ensure!(
            share <= allowance,
            "the error of {name} is {share} times its bound"
        );
    }
    Ok(())
}
