//! Every function and operator over n-dimensional arrays on a device.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use math_gpu::device::Device;
use math_tests::parity::compare_arrays;
use math_tests::ptx;

use super::verdicts;
use crate::report;

/// What `--function` calls these checks.
pub const NAME: &str = "arrays";

/// Fails if a bit or an error differs.
pub fn compare(device: &impl Device, folders: &[PathBuf]) -> Result<()> {
    let names: Vec<_> = folders.iter().map(|folder| ptx::label(folder)).collect();
    let start = Instant::now();
    let outcome = compare_arrays(device, folders)?;
    let row = [
        "values, layouts, failures".into(),
        HumanCount(outcome.compared).to_string(),
        format!("{:.1}", start.elapsed().as_secs_f64()),
    ];
    let header = ["check", "results a build", "seconds"].map(String::from);
    let mut table = report::table(header.iter().chain(&names));
    table.add_row(row.into_iter().chain(verdicts(&names, &outcome)));
    println!("N-dimensional arrays on {}\n\n{table}\n", device.name()?);
    ensure!(
        outcome.differences.concat().is_empty(),
        "the device and the host differ"
    );
    Ok(())
}
