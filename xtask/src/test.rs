//! `test`: the whole default suite, with its set-up done and nothing skipped.

use anyhow::Result;
use math_tests::ptx;
use xshell::{Shell, cmd};

/// What to pass on.
#[derive(clap::Args)]
pub struct Options {
    /// Further arguments for `cargo test`, such as a name to filter by
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

/// Builds the PTX, installing its toolchain if need be, and runs `cargo test`.
pub fn run(Options { arguments }: &Options) -> Result<()> {
    ptx::given_or_built(&[])?;
    let shell = Shell::new()?;
    shell.change_dir(ptx::root());
    let cargo = shell.var_os("CARGO").unwrap_or("cargo".into());
    // Where `CI` is set, a test that cannot run fails instead of being skipped.
    Ok(cmd!(shell, "{cargo} test {arguments...}")
        .env("CI", "true")
        .run()?)
}
