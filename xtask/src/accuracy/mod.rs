//! `accuracy`: our results, estimates and last rung beside MPFR.

#[cfg(feature = "mpfr")]
mod complex;
#[cfg(feature = "mpfr")]
mod errors;
#[cfg(feature = "mpfr")]
mod job;
#[cfg(feature = "mpfr")]
mod tally;
#[cfg(feature = "mpfr")]
mod trial;

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
#[cfg(feature = "mpfr")]
pub use job::run;
use math_tests::subject;

/// What `--function` calls complex division.
const COMPLEX_DIVISION: &str = "complex_div";

fn names() -> Vec<&'static str> {
    [subject::names(), vec![COMPLEX_DIVISION]].concat()
}

/// What to check.
#[derive(clap::Args)]
pub struct Options {
    /// Check all 2^32 f32 inputs and 10^7 f64 inputs of each function, instead of a sample
    #[arg(long)]
    exhaustive: bool,

    /// Also check the little-endian f64 inputs in DIR/NAME.f64, in both signs
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,

    /// Check only these functions
    #[arg(
        long = "function",
        value_name = "NAME",
        value_delimiter = ',',
        value_parser = PossibleValuesParser::new(names()),
        default_values = names(),
        hide_default_value = true
    )]
    functions: Vec<String>,

    /// Write the tests' digests and vectors for each function that passes
    #[arg(long, requires = "exhaustive")]
    record: bool,
}

/// Builds `xtask` again with MPFR, which no other job needs, and hands the job over to it.
#[cfg(not(feature = "mpfr"))]
pub fn run(_: &Options) -> anyhow::Result<()> {
    use anyhow::Context;

    let shell = xshell::Shell::new()?;
    let cargo = |verb: &str| {
        xshell::cmd!(
            shell,
            "cargo {verb} --release --package xtask --features mpfr"
        )
        .quiet()
    };
    cargo("build")
        .run()
        .context("cannot build MPFR, which needs m4, make and a C compiler")?;
    Ok(cargo("run")
        .args(["--quiet", "--"])
        .args(std::env::args_os().skip(1))
        .run()?)
}
