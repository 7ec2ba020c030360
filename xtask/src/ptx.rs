//! `ptx`: builds the device code.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use math_gpu::build::Backend;
use math_tests::ptx;

use crate::report;

/// Which PTX to build, and where to put it.
#[derive(clap::Args)]
pub struct Options {
    /// The compiler from Rust to PTX
    #[arg(long, value_enum, default_value_t)]
    backend: BackendName,
    /// Turn on rust-cuda's ftz, fast_div and fast_sqrt
    #[arg(long)]
    fast_math: bool,
    /// Where the PTX goes [default: target/ptx/BACKEND]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum BackendName {
    /// rustc's own target; what is missing gets installed
    #[default]
    Rustc,
    /// rust-cuda, from your own `[patch.crates-io]`
    RustCuda,
}

/// Builds, and lists the modules.
pub fn run(options: &Options) -> Result<()> {
    let (folder, files) = build(options)?;
    let mut table = report::table(["module", "kernels", "lines"]);
    for file in files {
        let ptx = std::fs::read_to_string(&file)?;
        table.add_row([
            file.strip_prefix(&folder)?.display().to_string(),
            ptx.matches(".entry ").count().to_string(),
            ptx.lines().count().to_string(),
        ]);
    }
    println!("{table}\n\nThe PTX is in {}", folder.display());
    Ok(())
}

/// Returns the folder, and the files in it.
fn build(options: &Options) -> Result<(PathBuf, Vec<PathBuf>)> {
    let fast_math = options.fast_math;
    let backend = match options.backend {
        BackendName::Rustc => {
            ensure!(!fast_math, "--fast-math needs --backend rust-cuda");
            Backend::Rustc
        }
        BackendName::RustCuda => Backend::RustCuda { fast_math },
    };
    let folder = std::path::absolute(options.out.clone().unwrap_or(ptx::folder(backend)))?;
    let files = ptx::builder(backend)?.install_toolchain().build(&folder)?;
    Ok((folder, files))
}
