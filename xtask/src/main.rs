//! The project's jobs, run as `cargo xtask JOB`.

mod accuracy;
mod audit;
mod bench;
mod generate;
mod manual;
mod parity;
mod ptx;
mod test;

use clap::Parser;
pub use xtask_common::report;

/// Builds, checks and measures Lockstep Math.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Build the device code: each function's array, test and benchmark kernels
    Ptx(ptx::Options),
    /// Run the device code, and compare its bits with the host's
    Parity(parity::Options),
    /// Assemble the shipped kernels, and check their registers, spills and lengths
    Audit(audit::Options),
    /// Build the device code, and run every default test
    Test(test::Options),
    /// Compare our results with MPFR's
    Accuracy(accuracy::Options),
    /// Compare our speed with our peers'
    Bench(xtask_common::bench::Options),
    /// Write the manual's plots and tables of speeds, from what `bench --out` saved
    Plot(manual::speeds::Options),
    /// Write the coefficients from their Sollya scripts, and the manual's table of functions
    Generate(generate::Options),
}

fn main() -> anyhow::Result<()> {
    match Job::parse() {
        Job::Ptx(options) => ptx::run(&options),
        Job::Parity(options) => parity::run(&options),
        Job::Audit(options) => audit::run(&options),
        Job::Test(options) => test::run(&options),
        Job::Accuracy(options) => accuracy::run(&options),
        Job::Bench(options) => bench::run(&options),
        Job::Plot(options) => manual::speeds::run(&options),
        Job::Generate(options) => generate::run(&options),
    }
}
