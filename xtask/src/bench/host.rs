//! Builds and runs the host benchmark, once for this CPU and once for the default target.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};
use xtask_common::bench::{Options, Part};

/// Runs the chosen host parts.
pub fn run(options: &Options) -> Result<()> {
    let shell = Shell::new()?;
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("target");
    let forwarded: Vec<_> = env::args_os().skip(2).collect();
    let benchmark = |build: &str| {
        let cargo = "run --quiet --release --package host-bench --features peers".split(' ');
        cmd!(shell, "cargo {cargo...} -- {build}")
            .args(&forwarded)
            .quiet()
    };

    let native_parts = [
        Part::Slices,
        Part::Cliffs,
        Part::ScalarsNative,
        Part::HostSweep,
    ];
    if native_parts.into_iter().any(|part| options.has_part(part)) {
        let (cpu, more) = match options.avx2 {
            true => ("x86-64-v3", " --cfg disable_dispatch_avx512"),
            false => ("native", ""),
        };
        let mut native = benchmark("native")
            .env("RUSTFLAGS", format!("-Ctarget-cpu={cpu}{more}"))
            // For `core-math`'s C.
            .env("TARGET_CPU", cpu)
            .env("CARGO_TARGET_DIR", target.join(cpu));
        if options.has_part(Part::Slices) && options.sleef.is_none() {
            native = native.arg("--sleef").arg(install_sleef(&shell, &target)?);
        }
        native.run()?;
    }
    if options.has_part(Part::ScalarsDefault) {
        benchmark("default").env("RUSTFLAGS", "").run()?;
    }
    Ok(())
}

/// Installs SLEEF under `target` on first use, and returns its library.
fn install_sleef(shell: &Shell, target: &Path) -> Result<PathBuf> {
    let prefix = target.join("sleef");
    let library = prefix.join(format!("lib/libsleef{}", env::consts::DLL_SUFFIX));
    if !library.exists() {
        cmd!(
            shell,
            "micromamba create --quiet --yes --prefix {prefix} -c conda-forge sleef=3.9"
        )
        .run()
        .context("cannot install SLEEF: install micromamba, or pass `--sleef FILE`")?;
    }
    Ok(library)
}
