//! `plot`: each function's speed, as tables and plots, from what `bench --out` saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use math_tests::inputs::Workload;
use math_tests::ptx::root;
use xshell::Shell;
use xtask_common::speed::geometric_mean;

use super::plot;
use crate::report;

/// Where the timings are.
#[derive(clap::Args)]
pub struct Options {
    /// The folder that `bench --out` wrote, on the host and on the GPU with both back ends
    folder: PathBuf,
}

/// The float types, in the order of a cell's figures.
pub const TYPES: [&str; 4] = ["f16", "bf16", "f32", "f64"];

/// By function, our speed as a multiple of the peer's in each of the [`TYPES`] that was timed.
pub type Ratios = BTreeMap<String, [Option<f64>; 4]>;

/// The files of each table, with the titles of their columns.
const TABLES: [&[(&str, &str)]; 2] = [
    &[
        ("rustc-arrays", "Arrays, to a copy"),
        ("rust-cuda-arrays", "The same by rust-cuda"),
        ("rustc-registers", "In registers, to CUDA"),
        ("rust-cuda-registers", "The same by rust-cuda"),
    ],
    &[
        ("slices", "Slices, to the fastest peer"),
        ("sleef", "Slices, to SLEEF"),
        ("scalars-native", "Scalar calls, to the fastest peer"),
    ],
];

/// The files that are plotted, with whether it is their `fast` functions, and a title.
const PLOTS: [(&str, bool, &str); 4] = [
    (
        "rustc-arrays",
        false,
        "GPU arrays, beside a device-to-device copy",
    ),
    (
        "slices",
        false,
        "Host slices, beside the fastest correctly rounded crate",
    ),
    (
        "rustc-registers",
        true,
        "The fast tier in a GPU's registers, beside CUDA",
    ),
    ("sleef", true, "The fast tier on host slices, beside SLEEF"),
];

/// Rewrites `docs/speeds.md` and `docs/plots`.
pub fn run(Options { folder }: &Options) -> Result<()> {
    let [gpu, host] = TABLES.map(|columns| table(folder, columns));
    let page = format!(
        "# Each function's speed\n\n\
         <!-- Written by `cargo xtask plot`. Do not edit. -->\n\n\
         Each figure is our speed as a multiple of a peer's. [Performance](performance.md) gives the \
         peers,\nthe hardware and the method.\n\n\
         ## On the GPU\n\nEach cell is `f16` / `bf16` / `f32` / `f64`.\n\n{}\n\n\
         ## On the host\n\nEach cell is `f32` / `f64`.\n\n{}\n",
        gpu?, host?
    );
    let shell = Shell::new()?;
    shell.change_dir(root().join("docs"));
    shell.write_file("speeds.md", page)?;
    for (name, fast, title) in PLOTS {
        let mut ratios = read(folder, name)?;
        ratios.retain(|function, _| function.starts_with("fast_") == fast);
        shell.write_file(format!("plots/{name}.svg"), plot::draw(title, &ratios)?)?;
    }
    Ok(())
}

fn table(folder: &Path, columns: &[(&str, &str)]) -> Result<String> {
    let all: Vec<Ratios> = columns
        .iter()
        .map(|(name, _)| read(folder, name))
        .collect::<Result<_>>()?;
    let mut table = report::table(
        ["Function"]
            .into_iter()
            .chain(columns.iter().map(|column| column.1)),
    );
    for function in BTreeSet::from_iter(all.iter().flat_map(Ratios::keys)) {
        let cell = |ratios: &Ratios| {
            let timed = ratios.get(function).into_iter().flatten().flatten();
            Vec::from_iter(timed.map(|ratio| format!("{ratio:.2}"))).join(" / ")
        };
        let name = format!("`{}`", function.replace("fast_", "fast::"));
        table.add_row([name].into_iter().chain(all.iter().map(cell)));
    }
    Ok(table.to_string())
}

/// Takes the mean over the ordinary kinds of data.
fn read(folder: &Path, name: &str) -> Result<Ratios> {
    let file = folder.join(format!("{name}.tsv"));
    let ordinary = Workload::ORDINARY.map(|data| data.to_string());
    let mut all: BTreeMap<String, [Vec<f64>; 4]> = BTreeMap::new();
    for row in Shell::new()?.read_file(&file)?.lines() {
        let mut add = || {
            let [function, type_name, data, ratio] =
                Vec::from_iter(row.split('\t')).try_into().ok()?;
            let column = TYPES.iter().position(|&known| known == type_name)?;
            if ordinary.iter().any(|known| known == data) {
                all.entry(function.into()).or_default()[column].push(ratio.parse().ok()?);
            }
            Some(())
        };
        add().with_context(|| format!("{} has a malformed row: {row}", file.display()))?;
    }
    Ok(all
        .into_iter()
        .map(|(function, ratios)| (function, ratios.map(geometric_mean)))
        .collect())
}
