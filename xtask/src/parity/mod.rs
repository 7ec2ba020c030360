//! `parity`: the device's bits beside the host's.

mod digests;
mod scalar;
mod verdicts;

use std::path::PathBuf;

use anyhow::Result;
use math_gpu::device::Device;
use math_tests::approximation::SIMULATED_ALLOWANCE;
use math_tests::parity::{Check, Suite, Target, compare_arrays};
use math_tests::ptx;

use crate::report;
use verdicts::Verdicts;

/// What `--function` calls the checks of n-dimensional arrays.
const ARRAYS: &str = "arrays";

/// The resolution of a check's progress bar.
const STEPS: u64 = 1 << 24;

/// What to compare.
#[derive(clap::Args)]
pub struct Options {
    /// What runs the device code [default: the GPU if there is one, or else the simulator]
    #[arg(long, value_enum)]
    device: Option<DeviceName>,
    /// Also hold all 2^32 f32 results to their digests and, on a GPU, compare those and 10^9 f64
    #[arg(long)]
    exhaustive: bool,
    /// Check only these functions; `scalar_operators` also covers the intrinsics and `Strict`, and
    /// `arrays` is every function and operator over n-dimensional arrays
    #[arg(long = "function", value_name = "NAME", value_delimiter = ',')]
    functions: Vec<String>,
    /// A folder from `xtask ptx`; repeat it for several builds [default: build with rustc]
    #[arg(long = "ptx", value_name = "DIR")]
    folders: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DeviceName {
    /// The first GPU; it is an error if there is none
    Gpu,
    /// The PTX simulator, on the CPU
    Simulator,
}

/// Runs the checks, and fails if any bit differs.
pub fn run(options: &Options) -> Result<()> {
    let target = match options.device {
        None => Target::best()?,
        Some(DeviceName::Gpu) => Target::gpu()?,
        Some(DeviceName::Simulator) => Target::simulator(),
    };
    let folders = ptx::given_or_built(&options.folders)?;
    match target {
        Target::Gpu(gpu) => compare(&gpu, &folders, options, options.exhaustive, 1.0),
        Target::Simulator(ends) => ends
            .iter()
            .try_for_each(|end| compare(end, &folders, options, false, SIMULATED_ALLOWANCE)),
    }?;
    if options.exhaustive {
        digests::check(&options.functions)?;
    }
    Ok(())
}

/// An approximate intrinsic may have `allowance` times its documented error.
fn compare(
    device: &impl Device,
    folders: &[PathBuf],
    options: &Options,
    exhaustive: bool,
    allowance: f64,
) -> Result<()> {
    let mut functions = options.functions.clone();
    let mut take = |part| functions.extract_if(.., |name| name == part).count() > 0;
    let (scalar, arrays) = (take(scalar::NAME), take(ARRAYS));
    let everything = options.functions.is_empty();
    if everything || !functions.is_empty() {
        compare_functions(device, folders, &functions, exhaustive)?;
    }
    if everything || scalar {
        scalar::compare(device, folders, allowance)?;
    }
    if everything || arrays {
        compare_shaped(device, folders)?;
    }
    Ok(())
}

fn compare_functions(
    device: &impl Device,
    folders: &[PathBuf],
    functions: &[String],
    exhaustive: bool,
) -> Result<()> {
    let suite = Suite::load(device, folders, functions)?;
    let mut verdicts = Verdicts::new(folders);
    let longer = Check::EXHAUSTIVE.into_iter().filter(|_| exhaustive);
    for check in Check::QUICK.into_iter().chain(longer) {
        verdicts.require(check.title(), || {
            let bar = report::progress(STEPS).with_message(check.title());
            suite.run(check, &|part| bar.inc((part * STEPS as f64) as u64))
        })?;
    }
    println!("The host beside {}\n\n{verdicts}\n", device.name()?);
    verdicts.conclude()
}

fn compare_shaped(device: &impl Device, folders: &[PathBuf]) -> Result<()> {
    let mut verdicts = Verdicts::new(folders);
    verdicts.require("values, layouts, failures", || {
        compare_arrays(device, folders)
    })?;
    println!("N-dimensional arrays on {}\n\n{verdicts}\n", device.name()?);
    verdicts.conclude()
}
