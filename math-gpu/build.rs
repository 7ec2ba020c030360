//! With the `embed` feature, compiles the kernels to PTX, unless `LOCKSTEP_EMBED_PTX` names a
//! folder of them.

// `build` means these for the library, but a feature turns on a name in every table that has it.
#[cfg(feature = "build")]
use {anyhow as _, dirs as _, toml as _, xshell as _};

#[cfg(feature = "embed")]
#[expect(dead_code, reason = "the library exports more than embedding needs")]
#[path = "src/build/mod.rs"]
mod build;
#[cfg(feature = "embed")]
#[path = "src/catalogue.rs"]
mod catalogue;

#[cfg(feature = "embed")]
fn main() -> anyhow::Result<()> {
    use std::path::PathBuf;

    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-env-changed=LOCKSTEP_EMBED_PTX");
    let mut folder = PathBuf::from(std::env::var_os("LOCKSTEP_EMBED_PTX").unwrap_or_default());
    if folder.as_os_str().is_empty() {
        folder = std::env::var("OUT_DIR")?.into();
        build::Builder::new(build::Backend::Rustc, folder.join("work"))
            .array_kernels()
            .build(&folder)?;
    }
    anyhow::ensure!(
        folder.is_absolute() && folder.is_dir(),
        "LOCKSTEP_EMBED_PTX must be a folder's absolute path, and {folder:?} is not one"
    );
    println!("cargo::rustc-env=PTX_FOLDER={}", folder.display());
    Ok(())
}

#[cfg(not(feature = "embed"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
