//! The command line of `cargo xtask bench`.

use std::path::PathBuf;
use std::{fs, io};

use crate::speed::Race;
use crate::sweep::LENGTHS;

/// Which comparisons to run.
#[derive(clap::Args, Debug)]
pub struct Options {
    /// Time only these functions; `intrinsics` names the GPU's approximate ones
    #[arg(long = "function", value_name = "NAME", value_delimiter = ',')]
    pub functions: Vec<String>,

    /// Run only these parts
    #[arg(long = "part", value_name = "PART", value_delimiter = ',')]
    pub parts: Vec<Part>,

    /// Build the host's native parts, ours and the peers', for AVX2 in place of this CPU
    #[arg(long)]
    pub avx2: bool,

    /// Leave the longer calls out of a sweep
    #[arg(long, value_name = "COUNT", default_value_t = LENGTHS[4])]
    pub longest: usize,

    /// Also save each function's ratios in this folder, for `xtask plot`
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,

    /// SLEEF's shared library [default: conda-forge's, installed with micromamba]
    #[arg(long, value_name = "FILE")]
    pub sleef: Option<PathBuf>,

    /// A folder from `xtask ptx`; repeat it for several builds [default: build with rustc]
    #[arg(long, value_name = "DIR")]
    pub ptx: Vec<PathBuf>,
}

/// A group of comparisons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Host slices, beside correctly rounded peers, SLEEF, and `half` around `libm`
    Slices,
    /// Host slices on awkward data, beside ordinary data
    Cliffs,
    /// Host scalar calls, built for this CPU
    ScalarsNative,
    /// Host scalar calls, built for the default target
    ScalarsDefault,
    /// Every function and operator through each host interface, at five lengths, on untuned data
    HostSweep,
    /// Device arrays beside a copy, and values in registers beside CUDA's functions
    Gpu,
    /// Broadcast addition on one host thread, beside NumPy
    HostShapes,
    /// Broadcast addition on the GPU, beside a copy and PyTorch
    GpuShapes,
    /// Every operator on the GPU, beside a copy
    GpuOperators,
    /// Every function and operator on the GPU, at five lengths and on untuned data, beside PyTorch
    GpuSweep,
    /// The first call of a kernel in a new process
    FirstCalls,
}

impl Options {
    /// Whether to time the function called `name`.
    pub fn has_function(&self, name: &str) -> bool {
        self.functions.is_empty() || self.functions.iter().any(|chosen| chosen == name)
    }

    /// Saves `races` as `NAME.tsv`, if there are any and a folder was given.
    pub fn save(&self, name: &str, races: &[Race]) -> io::Result<()> {
        let Some(folder) = self.out.as_ref().filter(|_| !races.is_empty()) else {
            return Ok(());
        };
        let row = |race: &Race| {
            let Race {
                function,
                type_name,
                data,
                ..
            } = race;
            format!("{function}\t{type_name}\t{data}\t{}\n", race.ratio())
        };
        fs::create_dir_all(folder)?;
        fs::write(
            folder.join(format!("{name}.tsv")),
            String::from_iter(races.iter().map(row)),
        )
    }

    /// The lengths that a sweep times.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        LENGTHS.into_iter().filter(|&length| length <= self.longest)
    }

    /// Whether to run `part`.
    pub fn has_part(&self, part: Part) -> bool {
        self.parts.is_empty() || self.parts.contains(&part)
    }
}
