//! The device code that the tests and `xtask` run, and where it is kept.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use math_gpu::build::{Backend, Builder};

use crate::program;

/// Names a folder of PTX for the tests to run as it is, such as another back end's.
const FOLDER_VARIABLE: &str = "LOCKSTEP_PTX";

/// The workspace's folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

/// Where `backend`'s PTX goes by default.
pub fn folder(backend: Backend) -> PathBuf {
    root().join("target/ptx").join(match backend {
        Backend::Rustc => "rustc",
        Backend::RustCuda { fast_math: false } => "rust-cuda",
        Backend::RustCuda { fast_math: true } => "rust-cuda-fast",
    })
}

/// Each function's array, test and benchmark kernels, and the examples.
pub fn builder(backend: Backend) -> Result<Builder> {
    let root = root();
    ensure!(
        root.join("Cargo.toml").exists(),
        "the sources are not in {}: pass prebuilt PTX with --ptx",
        root.display()
    );
    let mut builder = Builder::new(backend, root.join("target/device"))
        .project(&root)
        .array_kernels()
        .dependency("lockstep-math-test-kernels", root.join("tests/kernels"))
        .module_per_function("-call", "test_kernels::call_kernels")
        .module_per_function("-rate", "test_kernels::rate_kernels")
        .module(
            "intrinsics-rate",
            "test_kernels::intrinsic_rate_kernels!();",
        )
        .module("scalar-call", "test_kernels::scalar_kernels!();")
        .module("facts", "test_kernels::fact_kernels!();");
    for name in program::NAMES {
        let source =
            std::fs::read_to_string(root.join(format!("tests/examples/{name}/kernel.rs")))?;
        for (tier, suffix) in program::TIERS {
            builder = builder.module(
                &[name, suffix].concat(),
                &format!("use {tier} as tier;\n{source}"),
            );
        }
    }
    Ok(builder)
}

/// The folders of PTX that a job was given, or else a fresh build, for which it installs what it
/// must.
pub fn given_or_built(folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if !folders.is_empty() {
        return Ok(folders.into());
    }
    let folder = folder(Backend::Rustc);
    builder(Backend::Rustc)?
        .install_toolchain()
        .build(&folder)?;
    Ok(vec![folder])
}

/// What reports call the build in `folder`.
pub fn label(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or(folder.as_os_str());
    name.display().to_string()
}

/// The folder of PTX for a test, or `None` if none has been built.
///
/// An earlier build is first brought up to date, so that no test runs stale code. That takes no
/// time unless a source has changed, and installs nothing.
pub fn for_tests() -> Result<Option<PathBuf>> {
    if let Some(given) = std::env::var_os(FOLDER_VARIABLE) {
        return Ok(Some(root().join(given)));
    }
    let folder = folder(Backend::Rustc);
    if !folder.join("facts.ptx").exists() {
        return Ok(None);
    }
    builder(Backend::Rustc)?.build(&folder)?;
    Ok(Some(folder))
}
