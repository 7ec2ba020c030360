//! Evaluations on values in registers, beside CUDA's functions in the same loop.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use anyhow::{Context, Result};
use math_gpu::device::{Argument, Buffer, Device, Gpu, read_ptx};
use math_gpu::kernel::{Grid, Vector, lanes};
use math_tests::approximation::APPROXIMATIONS;
use math_tests::inputs::{Domain, Workload};
use math_tests::subject::default_tier;
use math_tests::timing::best_time;
use rayon::prelude::*;
use test_kernels::rate::Addend;
use xshell::{Shell, cmd};
use xtask_common::bench::Options;
use xtask_common::speed::{Race, Targets};
use zerocopy::IntoBytes;

use super::{Element, subjects};
use crate::bench::INTRINSICS;

/// Threads in a launch: enough waves that the last, partial one does not count.
const THREADS: usize = 1 << 22;

/// The inputs repeat after this many threads.
const PERIOD: usize = 1 << 18;

/// Evaluations of each loaded value, which make the load and the store negligible.
const ROUNDS: usize = 128;

/// The functions that CUDA builds, in `f32`, on an approximate instruction that we may not use.
const ON_EX2: [&str; 5] = ["exp", "exp2", "sigmoid", "silu", "tanh"];

/// The default tier's functions that have a target here.
const CORE: [&str; 5] = ["cos", "erf", "sin", "softplus", "tan"];

/// One kernel to time.
struct Entrant {
    name: &'static str,
    module: &'static str,
    /// Whether it stays out of the geometric means.
    apart: bool,
}

/// The chosen functions, and for `f32` the approximate intrinsics.
fn entrants<T: Element>(options: &Options) -> Vec<Entrant> {
    let functions = subjects::<T>(options).into_iter().map(|subject| Entrant {
        name: subject.name,
        module: subject.name,
        apart: subject.exact,
    });
    let intrinsics = APPROXIMATIONS.iter().map(|intrinsic| Entrant {
        name: intrinsic.name,
        module: INTRINSICS,
        apart: true,
    });
    let wanted = T::BITS == 32 && options.has_function(INTRINSICS);
    functions.chain(intrinsics.filter(|_| wanted)).collect()
}

type Module = <Gpu as Device>::Module;

pub struct Bench<'a> {
    gpu: &'a Gpu,
    options: &'a Options,
    peers: Module,
    /// Each build's modules, by function.
    builds: Vec<HashMap<&'static str, Module>>,
    /// For each build.
    pub races: Vec<Vec<Race>>,
}

impl<'a> Bench<'a> {
    pub fn new(gpu: &'a Gpu, options: &'a Options, folders: &[PathBuf]) -> Result<Self> {
        let load = |folder: &PathBuf| {
            let functions = BTreeSet::from_iter(
                entrants::<f32>(options)
                    .iter()
                    .map(|entrant| entrant.module),
            )
            .into_par_iter();
            let module = |name| gpu.load(&read_ptx(folder, &format!("{name}-rate"))?);
            functions.map(|name| Ok((name, module(name)?))).collect()
        };
        let (peers, builds) = rayon::join(
            || anyhow::Ok(gpu.load(&compile_peers()?)?),
            || folders.par_iter().map(load).collect::<Result<_>>(),
        );
        Ok(Self {
            gpu,
            options,
            peers: peers?,
            builds: builds?,
            races: vec![Vec::new(); folders.len()],
        })
    }

    pub fn time<T: Addend + Element>(&mut self, workloads: &[Workload]) -> Result<()> {
        let bytes = THREADS * size_of::<Vector>();
        let mut buffers = [self.gpu.allocate(bytes)?, self.gpu.allocate(bytes)?];
        let start = |buffer| Argument::Address { buffer, offset: 0 };
        let [len, step, rounds] = [THREADS as u64, T::STEP, ROUNDS as u64].map(Argument::Value);
        let arguments = [start(0), start(1), len, step, rounds];
        let grid = Grid::covering(THREADS);

        for workload in workloads {
            let mut filled = None;
            for entrant in entrants::<T>(self.options) {
                let domain = Domain::of(entrant.name);
                if filled.replace(domain) != Some(domain) {
                    let inputs = workload.generate_in::<T>(domain, PERIOD * lanes::<T>());
                    buffers[0].write(0, inputs.repeat(THREADS / PERIOD).as_bytes())?;
                }
                let mut time = |module, name: &str| {
                    let entry = format!("{name}_rate_{}", T::NAME);
                    best_time(THREADS * lanes::<T>() * ROUNDS, || {
                        // SAFETY: both sides' kernels take these five parameters, and touch one
                        // vector of each buffer a thread.
                        Ok(unsafe {
                            self.gpu
                                .launch(module, &entry, grid, &mut buffers, &arguments)
                        }?)
                    })
                };
                let theirs = time(&self.peers, default_tier(entrant.name))
                    .context("cannot time the peer from peers.cu")?;
                for (modules, races) in self.builds.iter().zip(&mut self.races) {
                    let ours = time(&modules[entrant.module], entrant.name)?;
                    races.push(Race {
                        function: entrant.name,
                        exact: entrant.apart,
                        type_name: T::NAME,
                        data: workload.to_string(),
                        ours,
                        peer: "CUDA".into(),
                        theirs,
                    });
                }
            }
        }
        Ok(())
    }

    pub fn add_targets(&self, build: usize, targets: &mut Targets) {
        let is_intrinsic = |race: &&Race| APPROXIMATIONS.iter().any(|it| it.name == race.function);
        targets.each(
            "approximate intrinsics to CUDA",
            0.97,
            self.races[build].iter().filter(is_intrinsic),
        );
        for (pair, least) in [(["f16", "bf16"], 1.3), (["f32", "f64"], 0.6)] {
            for types in [&pair[..], &pair[..1], &pair[1..]] {
                let races = self.races[build].iter();
                let races = races.filter(|race| {
                    CORE.contains(&race.function) && types.contains(&race.type_name)
                });
                let name = format!("{CORE:?} in registers to CUDA, {}", types.join(" and "));
                targets.mean(&name, least, races);
            }
        }

        let fast = |type_name, keep: fn(&str) -> bool| {
            let races = self.races[build].iter().filter(|race| race.is_fast());
            races.filter(move |race| {
                race.type_name == type_name && keep(default_tier(race.function))
            })
        };
        let on_ex2 = |name: &str| ON_EX2.contains(&name);
        let others = |name: &str| !ON_EX2.contains(&name);
        let waves = |name: &str| matches!(name, "cos" | "sin");
        targets.mean("fast f32 in registers to CUDA", 1.2, fast("f32", others));
        targets.each("fast f32 in registers to CUDA", 0.7, fast("f32", others));
        targets.each("the same, sin and cos", 1.5, fast("f32", waves));
        targets.each(
            "the same, those that CUDA builds on ex2",
            0.5,
            fast("f32", on_ex2),
        );
        targets.mean("fast f64 in registers to CUDA", 1.5, fast("f64", |_| true));
        targets.each("fast f64 in registers to CUDA", 1.0, fast("f64", |_| true));
    }
}

/// Compiles the peers for this very GPU. They stop at PTX, so that one driver assembles both sides.
fn compile_peers() -> Result<String> {
    let (major, minor) = math_gpu::context(0)?.compute_capability()?;
    let architecture = format!("-arch=compute_{major}{minor}");
    let shell = Shell::new()?;
    let folder = shell.create_temp_dir()?;
    shell.change_dir(folder.path());
    shell.write_file("peers.cu", include_str!("peers.cu"))?;
    cmd!(shell, "nvcc -std=c++17 {architecture} -ptx peers.cu")
        .quiet()
        .run()
        .context("cannot compile CUDA's functions: the CUDA toolkit's nvcc must be on PATH")?;
    Ok(shell.read_file("peers.ptx")?)
}
