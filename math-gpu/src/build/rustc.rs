//! The back end that comes with rustc, and the toolchain that it needs.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

use super::{TARGET, Workspace};

/// Where rustup cannot complete the current toolchain, conda-forge supplies this crate's oldest.
const CONDA_RELEASE: &str = concat!(env!("CARGO_PKG_RUST_VERSION"), ".0");

const PRELUDE: &str = "\
#![no_std]
#![allow(unused_features)]
#![feature(abi_ptx, asm_experimental_arch, stdarch_nvptx)]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { core::arch::nvptx::trap() }
}
";

/// Builds every module, and returns the folder of the results.
pub fn build(workspace: &Workspace, install: bool) -> Result<PathBuf> {
    let shell = &workspace.shell;
    let bin = toolchain(shell, install)?.join("bin");
    let (cargo, rustc) = (bin.join("cargo"), bin.join("rustc"));
    let root = workspace.write_modules("rustc", PRELUDE, &[], toml::Table::new())?;
    let _inside = shell.push_dir(&root);
    cmd!(
        shell,
        "{cargo} build --release --target {TARGET} --target-dir target -Zbuild-std=core"
    )
    .env("RUSTC", rustc)
    .env("RUSTC_BOOTSTRAP", "1")
    // This variable overrides every other source of flags, all of them meant for the host.
    .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-cpu=sm_75")
    // Without this, the linker optimises the whole of `core` again for every module.
    .env("CARGO_PROFILE_RELEASE_LTO", "fat")
    // All modules have the same dependencies, and Cargo would list each one's unused ones.
    .env("CARGO_BUILD_WARNINGS", "allow")
    .quiet()
    .run()
    .context("rustc could not build the kernels")?;
    Ok(root.join("target").join(TARGET).join("release"))
}

/// Returns the root of a toolchain that can build PTX: the current one if possible.
fn toolchain(shell: &Shell, install: bool) -> Result<PathBuf> {
    let rustc = shell.var_os("RUSTC").unwrap_or("rustc".into());
    let host = cmd!(shell, "{rustc} --print host-tuple").read()?;
    let current = PathBuf::from(cmd!(shell, "{rustc} --print sysroot").read()?);
    let cache = dirs::cache_dir().unwrap_or(shell.current_dir());
    let conda = cache.join(format!("lockstep-math/rust-{CONDA_RELEASE}"));
    let ready = || {
        [&current, &conda]
            .into_iter()
            .find(|root| is_complete(root, &host))
    };

    let packages = ["rust", "rust-src", &format!("rust-std-{host}")];
    let packages = packages.map(|package| format!("{package}={CONDA_RELEASE}"));
    let installers: [Cmd; 2] = [
        cmd!(
            shell,
            "rustup component add rust-src llvm-tools llvm-bitcode-linker"
        ),
        cmd!(
            shell,
            "micromamba create -y -q -c conda-forge --no-deps -p {conda} {packages...}"
        ),
    ];
    for installer in &installers {
        if install
            && ready().is_none()
            && let Err(error) = installer.run()
        {
            eprintln!("{error}");
        }
    }
    let [rustup, micromamba] = installers;
    match ready() {
        Some(root) => Ok(root.clone()),
        None => bail!(
            "building PTX needs a Rust toolchain with its source and LLVM's tools. Run\n    \
             {rustup}\nor, where rustup cannot download,\n    {micromamba}"
        ),
    }
}

fn is_complete(root: &Path, host: &str) -> bool {
    let components = [
        "src/rust/library/core".into(),
        format!("{host}/bin/llc{EXE_SUFFIX}"),
        format!("{host}/bin/self-contained/llvm-bitcode-linker{EXE_SUFFIX}"),
    ];
    (components.iter()).all(|component| root.join("lib/rustlib").join(component).exists())
}
