//! Writes `math`'s coefficients and tables from their Sollya scripts, and the table of functions.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use math_tests::ptx::root;
use rayon::prelude::*;
use xshell::{Shell, cmd};

use crate::manual::functions;
use crate::report;

/// The script that runs before each of the others.
const COMMON: &str = "common.sollya";

const STALE: &str = "stale";

/// The options of `cargo xtask generate`.
#[derive(clap::Args)]
pub struct Options {
    /// Write nothing, and fail if a file is not what its script gives
    #[arg(long)]
    check: bool,
    /// Run only these scripts, such as `erf`
    names: Vec<String>,
}

/// Runs the chosen scripts.
pub fn run(options: &Options) -> Result<()> {
    let mut scripts = Shell::new()?.read_dir(root().join("math/sollya"))?;
    scripts.retain(|script| !script.ends_with(COMMON));
    if !options.names.is_empty() {
        let script = |name| root().join(format!("math/sollya/{name}.sollya"));
        scripts = options.names.iter().map(script).collect();
    }

    let progress = report::progress(scripts.len() as u64);
    let refresh = |script: &PathBuf| {
        let row = refresh(script, options.check);
        progress.inc(1);
        row.with_context(|| format!("in {}", script.display()))
    };
    let mut rows = scripts
        .par_iter()
        .map(refresh)
        .collect::<Result<Vec<_>>>()?;
    drop(progress);
    rows.push(keep(
        functions::FILE.into(),
        &functions::page()?,
        options.check,
    )?);

    let stale = rows.iter().filter(|[_, state]| state == STALE).count();
    println!("{}", report::table(["file", "state"]).add_rows(rows));
    ensure!(
        stale == 0,
        "stale files: {stale}; run `cargo xtask generate`"
    );
    Ok(())
}

/// Brings a script's file up to date as [`keep`] does.
fn refresh(script: &Path, only_check: bool) -> Result<[String; 2]> {
    let shell = Shell::new()?;
    let name = script
        .file_stem()
        .context("the script has no name")?
        .display();
    let source = rust_from(&shell, script)?;
    let source = format!("//! Generated from `sollya/{name}.sollya`. Do not edit.\n\n{source}");
    let source = cmd!(shell, "rustfmt --edition 2024").stdin(source).read()? + "\n";
    keep(format!("math/src/generated/{name}.rs"), &source, only_check)
}

/// Writes `source` to `file` unless `only_check`, and returns the file's name and state.
fn keep(file: String, source: &str, only_check: bool) -> Result<[String; 2]> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    let state = if shell.read_file(&file).is_ok_and(|old| old == source) {
        "current"
    } else if only_check {
        STALE
    } else {
        shell.write_file(&file, source)?;
        "written"
    };
    Ok([file, state.into()])
}

/// Returns what a script prints, with its numbers as Rust literals.
fn rust_from(shell: &Shell, script: &Path) -> Result<String> {
    let common = shell.read_file(script.with_file_name(COMMON))?;
    let output = cmd!(shell, "sollya --warnonstderr")
        .stdin(common + &shell.read_file(script)? + "quit;")
        .quiet()
        .output()
        .context("Sollya did not run; Debian's package is `sollya`")?;
    // Sollya goes on after an error, and only warns.
    let warnings = String::from_utf8_lossy(&output.stderr);
    ensure!(warnings.is_empty(), "Sollya warns:\n{warnings}");
    let text = String::from_utf8(output.stdout)?;
    let pieces = text
        .split('$')
        .enumerate()
        .map(|(index, piece)| match index % 2 {
            0 => Ok(piece.to_owned()),
            _ => literal(piece).with_context(|| format!("`{piece}` is not an f64")),
        });
    pieces.collect()
}

/// Turns Sollya's `3b-2` into the shortest decimal that is the same `f64`, `0.75`.
fn literal(dyadic: &str) -> Option<String> {
    let (significand, exponent) = dyadic.split_once('b').unwrap_or((dyadic, "0"));
    let significand: i64 = significand.parse().ok()?;
    let exact = significand as f64 as i64 == significand;
    let value = significand as f64 * 2_f64.powi(exponent.parse().ok()?);
    (exact && (value.is_normal() || significand == 0)).then(|| format!("{value:?}"))
}
