//! Runs device code, and compares the bits of its results with the host's.
//!
//! A [`Suite`] holds several builds of the PTX. Each check draws its inputs and computes the host's
//! results once, and holds every build to them.

mod arrays;
mod calls;
mod rig;
mod scalar;
mod shaped;
mod target;
mod twins;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use math::{Float, bf16, f16};
use math_gpu::device::{Device, read_ptx};
use rayon::prelude::*;
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::arguments::Arguments;
use crate::inputs;
use crate::subject::{Subject, names};

pub use arrays::with_host;
pub(crate) use rig::{decode, upload};
pub use scalar::ScalarSuite;
pub use shaped::compare_arrays;
pub use target::Target;

/// Names the seeded inputs.
const SEED: u32 = 75;

/// A comparison of a device with the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// The array kernels on edge cases, every half input, and seeded `f32` and `f64` inputs.
    Arrays,
    /// The array kernels at awkward lengths and offsets, and in place.
    Layouts,
    /// Scalar calls, on the inputs of [`Self::Arrays`] or on pairs like them.
    Calls,
    /// Scalar calls with every integer type.
    Integers,
    /// The array kernels and scalar calls of `sincos`.
    Twins,
    /// The trigonometric facts.
    Facts,
    /// The array kernels on all 2^32 `f32` inputs.
    EveryF32,
    /// The array kernels on over 10^9 seeded `f64` inputs.
    BillionF64,
    /// Scalar calls with two arguments, on over 10^9 seeded pairs that the types share.
    BillionPairs,
}

impl Check {
    /// The checks that take moments.
    pub const QUICK: [Self; 6] = [
        Self::Arrays,
        Self::Layouts,
        Self::Calls,
        Self::Integers,
        Self::Twins,
        Self::Facts,
    ];

    /// The checks that need a real GPU.
    pub const EXHAUSTIVE: [Self; 3] = [Self::EveryF32, Self::BillionF64, Self::BillionPairs];

    /// A few words for a report.
    pub fn title(self) -> &'static str {
        match self {
            Self::Arrays => "array kernels",
            Self::Layouts => "lengths, offsets, in place",
            Self::Calls => "scalar calls",
            Self::Integers => "integer arguments",
            Self::Twins => "sincos",
            Self::Facts => "trigonometric facts",
            Self::EveryF32 => "all 2^32 f32 inputs",
            Self::BillionF64 => "10^9 f64 inputs",
            Self::BillionPairs => "10^9 pairs",
        }
    }
}

/// What a check found.
#[derive(Debug)]
pub struct Outcome {
    /// How many results of each build were compared.
    pub compared: u64,
    /// For each build, a report on each kernel that differed from the host.
    pub differences: Vec<Vec<String>>,
}

impl Outcome {
    /// Gathers parts, each a count of results and a report, or none, for each of `builds`.
    fn of_parts(parts: &[(u64, Vec<Option<String>>)], builds: usize) -> Self {
        let of_build = |build: usize| parts.iter().filter_map(move |part| part.1[build].clone());
        Self {
            compared: parts.iter().map(|(compared, _)| compared).sum(),
            differences: (0..builds).map(|build| of_build(build).collect()).collect(),
        }
    }
}

/// One folder's modules, by name.
type Build<D> = HashMap<String, <D as Device>::Module>;

/// Loads the modules called `names` from each of `folders`.
fn load<D: Device>(device: &D, folders: &[PathBuf], names: &[String]) -> Result<Vec<Build<D>>> {
    let load = |folder: &PathBuf, name: &String| {
        let module = device.load(&read_ptx(folder, name)?);
        let context = || format!("cannot load {name}.ptx from {}", folder.display());
        Ok((name.clone(), module.with_context(context)?))
    };
    let build = |folder| names.par_iter().map(|name| load(folder, name)).collect();
    folders.par_iter().map(build).collect()
}

/// Builds of the PTX, loaded on a device.
pub struct Suite<'a, D: Device> {
    device: &'a D,
    functions: Vec<&'static str>,
    builds: Vec<Build<D>>,
}

impl<'a, D: Device> Suite<'a, D> {
    /// Loads each folder's kernels for `functions`, or for all functions if none is named.
    pub fn load(device: &'a D, folders: &[PathBuf], functions: &[String]) -> Result<Self> {
        let mut known = [names(), math_gpu::TWINS.into()].concat();
        for name in functions {
            let exists = known.contains(&name.as_str());
            ensure!(exists, "`{name}` is none of {}", known.join(", "));
        }
        known.retain(|name| functions.is_empty() || functions.contains(&name.to_string()));

        let modules = |name: &&str| [name.to_string(), calls::module(name)];
        let mut modules: Vec<_> = known.iter().flat_map(modules).collect();
        modules.push(calls::FACTS.into());
        Ok(Self {
            device,
            functions: known,
            builds: load(device, folders, &modules)?,
        })
    }

    /// Runs `check`, telling `progress` of each further fraction of it that is done.
    ///
    /// An error means that the device failed. Differing results are part of the outcome.
    pub fn run(&self, check: Check, progress: &(dyn Fn(f64) + Sync)) -> Result<Outcome> {
        let run = Run {
            suite: self,
            progress,
            compared: AtomicU64::new(0),
            differences: Mutex::new(vec![BTreeMap::new(); self.builds.len()]),
        };
        macro_rules! on_each_type {
            ($check:ident) => {{
                let types = [
                    Run::$check::<f16>,
                    Run::$check::<bf16>,
                    Run::$check::<f32>,
                    Run::$check::<f64>,
                ];
                types
                    .par_iter()
                    .try_for_each(|check| check(&run).map(|()| progress(0.25)))
            }};
        }
        match check {
            Check::Arrays => on_each_type!(arrays),
            Check::Layouts => on_each_type!(layouts),
            Check::Calls => on_each_type!(calls),
            Check::Integers => run.integers(),
            Check::Twins => on_each_type!(twins),
            Check::Facts => on_each_type!(facts),
            Check::EveryF32 => run.every_f32(),
            Check::BillionF64 => run.billion_f64(),
            Check::BillionPairs => run.billion_pairs(),
        }?;
        let differences = run.differences.into_inner()?.into_iter();
        Ok(Outcome {
            compared: run.compared.into_inner(),
            differences: Vec::from_iter(differences.map(|reports| reports.into_values().collect())),
        })
    }
}

/// A check under way.
struct Run<'a, D: Device> {
    suite: &'a Suite<'a, D>,
    progress: &'a (dyn Fn(f64) + Sync),
    compared: AtomicU64,
    /// For each build, the first report on each entry point.
    differences: Mutex<Vec<BTreeMap<String, String>>>,
}

impl<D: Device> Run<'_, D> {
    /// The chosen functions.
    fn subjects<T: Float, X: Arguments<T>>(&self) -> impl Iterator<Item = Subject<T, X>> {
        let chosen = |subject: &Subject<T, X>| self.suite.functions.contains(&subject.name);
        X::subjects().into_iter().filter(chosen)
    }

    /// Hands each build of `module` to `compare`, which runs `entry`, compares `results` results,
    /// and returns a report if they differ.
    fn on_each_build(
        &self,
        module: &str,
        entry: &str,
        results: usize,
        mut compare: impl FnMut(&D::Module) -> Result<Option<String>>,
    ) -> Result<()> {
        for (build, modules) in self.suite.builds.iter().enumerate() {
            let context = || format!("cannot run {entry} of build {}", build + 1);
            if let Some(report) = compare(&modules[module]).with_context(context)? {
                let mut differences = self.differences.lock().expect("no thread panics with it");
                differences[build].entry(entry.into()).or_insert(report);
            }
        }
        self.compared.fetch_add(results as u64, Relaxed);
        Ok(())
    }
}

/// A float type that can be viewed as bytes.
trait Element: Float + FromBytes + IntoBytes + Immutable {}
impl<T: Float + FromBytes + IntoBytes + Immutable> Element for T {}

/// Arguments that can be viewed as bytes.
trait Input<T: Float>: Arguments<T> + IntoBytes + Immutable {}
impl<T: Float, X: Arguments<T> + IntoBytes + Immutable> Input<T> for X {}

/// Edge cases and seeded inputs, or every input of a half type.
fn sample<T: Float>() -> Vec<T> {
    match T::BITS {
        16 => inputs::every_half(),
        _ => [inputs::edges(), inputs::varied(SEED, 0, 1 << 16)].concat(),
    }
}
